"""Training samples: the corner of a drawn card as a poor camera sees it, and things that only look like one."""

from random import Random
from typing import NamedTuple

import cv2
import numpy as np

from reader import shapes
from reader.fonts import Mask
from tablekeeper.camera import crops
from tablekeeper.camera.crops import Picture
from tablekeeper.game.cards import RANKS, RED_SUITS, SUITS

Colour = tuple[int, int, int]
Font = dict[str, Mask]

NO_RANK = len(RANKS)
# What is refused has no suit to learn.
ANY_SUIT = -1
_SIZE = 144
_CENTRE = _SIZE // 2
# The rank and the suit together are this tall on the canvas.
_INDEX_HEIGHT = 64
_WHITE = (255, 255, 255)
_ART_COLOURS = ((30, 30, 200), (40, 200, 240), (150, 70, 30), (25, 25, 25), (255, 255, 255), (70, 140, 40))
# How often each kind of sample is drawn. Only `index` is to be read; the rest are to be refused.
_KINDS = {"index": 62, "foreign": 10, "turned": 6, "askew": 4, "text": 5, "no rank": 4, "no suit": 2, "clutter": 7}


class Sample(NamedTuple):
    """A crop with the numbers of its rank and its suit."""

    crop: Picture
    rank: int
    suit: int


class SampleMaker:
    """Draws samples from a seed."""

    def __init__(self, fonts: list[Font], seed: int) -> None:
        self._chance = Random(seed)
        self._noise = np.random.default_rng(seed)
        self._grain = self._noise.standard_normal((5000, _SIZE), np.float32).repeat(3, axis=1)
        self._fonts = [font for font in fonts if set(shapes.RANK_CHARACTERS + "01I") <= font.keys()]
        self._suits = {
            suit: [font[sign] for font in fonts if sign in font and _is_solid(font[sign])]
            for suit, sign in shapes.SUIT_CHARACTERS.items()
        }

    def sample(self) -> Sample:
        chance = self._chance
        kind = chance.choices(list(_KINDS), list(_KINDS.values()))[0]
        rank = chance.choice(RANKS)
        suit = chance.choice(SUITS)
        canvas = np.full((_SIZE, _SIZE, 3), 255, np.uint8)
        if kind == "clutter":
            self._draw_art(canvas, 0, chance.randint(10, 70))
        else:
            self._draw_corner(canvas, kind, rank, suit)
        crop = self._photograph(canvas, kind)
        if kind == "index":
            return Sample(crop, RANKS.index(rank), SUITS.index(suit))
        return Sample(crop, NO_RANK, ANY_SUIT)

    def _rank_mask(self, rank: str) -> Mask:
        if self._chance.random() < 0.35:
            return shapes.stroked_rank(rank, self._chance)
        return shapes.font_rank(rank, self._chance.choice(self._fonts), self._chance)

    def _suit_mask(self, suit: str) -> Mask:
        if self._chance.random() < 0.6:
            return shapes.drawn_suit(suit, self._chance)
        return self._chance.choice(self._suits[suit])

    def _any_of(self, characters: str) -> Mask:
        font = self._chance.choice(self._fonts)
        return font[self._chance.choice([character for character in characters if character in font])]

    def _masks(self, kind: str, rank: str, suit: str) -> tuple[Mask, Mask]:
        """What is printed above and below."""
        blank = np.zeros((8, 6), np.uint8)
        any_letter = shapes.RANK_CHARACTERS + shapes.OTHER_CHARACTERS
        match kind:
            case "foreign":
                return self._any_of(shapes.FOREIGN_CHARACTERS + "DDBB1V"), self._suit_mask(suit)
            case "text":
                return self._any_of(any_letter), self._any_of(any_letter)
            case "no rank":
                above = [blank, self._suit_mask(suit), self._suit_mask(suit), self._any_of("GMNPSUWXYaem$&*#")]
                return self._chance.choice(above), self._suit_mask(suit)
            case "no suit":
                return self._rank_mask(rank), blank
        return self._rank_mask(rank), self._suit_mask(suit)

    def _draw_corner(self, canvas: Picture, kind: str, rank: str, suit: str) -> None:
        chance = self._chance
        ink = self._ink(suit)
        above, below = self._masks(kind, rank, suit)
        rank_height = _INDEX_HEIGHT * chance.uniform(0.46, 0.62)
        suit_height = _INDEX_HEIGHT * chance.uniform(0.85, 0.96) - rank_height
        rank_width = rank_height * np.clip(above.shape[1] / len(above) * chance.uniform(0.6, 1.1), 0.25, 1.1)
        suit_width = suit_height * chance.uniform(0.68, 1.02)
        half_width = max(rank_width, suit_width) / 2
        top = _CENTRE - _INDEX_HEIGHT / 2
        self._draw_face(canvas, _CENTRE + half_width + chance.uniform(0.5, 16), suit, ink)
        _print(canvas, self._reweighted(above), _CENTRE, top, rank_width, rank_height, ink)
        suit_top = top + _INDEX_HEIGHT - suit_height
        _print(canvas, below, _CENTRE + chance.uniform(-2, 2), suit_top, suit_width, suit_height, ink)
        if kind != "text":
            self._draw_table(
                canvas, int(_CENTRE - half_width - chance.uniform(2, 18)), int(top - chance.uniform(4, 24))
            )

    def _ink(self, suit: str) -> Colour:
        chance = self._chance
        if suit in RED_SUITS:
            return chance.randint(0, 80), chance.randint(0, 65), chance.randint(150, 250)
        grey = chance.randint(0, 55)
        return grey + chance.randint(0, 20), grey + chance.randint(0, 8), grey + chance.randint(0, 10)

    def _reweighted(self, mask: Mask) -> Mask:
        """Bolder, now and then."""
        weight = self._chance.choice([1, 1, 1, 2, 3, 4])
        return np.asarray(cv2.dilate(np.pad(mask, weight // 2), np.ones((weight, weight), np.uint8)), np.uint8)

    def _draw_face(self, canvas: Picture, left: float, suit: str, ink: Colour) -> None:
        """What is printed beside the index: large suit signs, a court figure in its frame, or nothing."""
        chance = self._chance
        style = chance.random()
        top = _CENTRE - chance.uniform(-10, 34)
        if style < 0.4:
            self._draw_art(canvas, int(left + chance.choice([0, 0, 10, 25])), chance.randint(5, 25))
            if chance.random() < 0.75:
                cv2.rectangle(canvas, (int(left), int(top)), (999, 999), chance.choice([ink, *_ART_COLOURS[2:4]]), 1)
        if style < 0.85:
            size = chance.uniform(30, 66)
            sign = self._suit_mask(suit)
            for down in (0, size * chance.uniform(1.05, 2.5)):
                _print(canvas, sign, left + size * 0.42, top + down, size * 0.84, size, ink)

    def _draw_art(self, canvas: Picture, left: int, strokes: int) -> None:
        """Coloured patches, lines and rings, which stand for a court figure, a card's back or a chip."""
        chance = self._chance
        for _ in range(strokes):
            reach = chance.randint(4, 30)
            centre = np.array([chance.randint(left + reach, max(_SIZE, left + reach)), chance.randint(30, _SIZE)])
            points = (centre + self._noise.integers(-reach, reach, (chance.randint(3, 6), 2))).astype(np.int32)
            colour = chance.choice(_ART_COLOURS)
            if chance.random() < 0.25:
                cv2.circle(canvas, centre.tolist(), reach // 2, colour, chance.choice([-1, 1, 3]))
                continue
            if chance.random() < 0.6:
                cv2.fillPoly(canvas, [points], colour)
            cv2.polylines(canvas, [points], chance.random() < 0.5, _ART_COLOURS[3], chance.randint(1, 3))

    def _draw_table(self, canvas: Picture, left: int, top: int) -> None:
        """What lies beyond the card's two edges: cloth, wood, or another card."""
        chance = self._chance
        brightest = chance.choice([70, 130, 200, 255])
        beyond = [chance.randint(brightest // 4, brightest) for _ in range(3)]
        cv2.rectangle(canvas, (0, 0), (_SIZE, top), beyond, cv2.FILLED)
        cv2.rectangle(canvas, (0, 0), (left, _SIZE), beyond, cv2.FILLED)
        if chance.random() < 0.2:
            cv2.rectangle(canvas, (0, 0), (left - chance.randint(1, 6), _SIZE), _WHITE, cv2.FILLED)

    def _frame(self, kind: str) -> crops.Quad:
        """Where the crop is cut: never quite on the index, and for some kinds, nowhere near."""
        chance = self._chance
        height = _INDEX_HEIGHT * crops.HEIGHT_TO_INDEX * np.exp(chance.uniform(-0.22, 0.26))
        width = height * crops.WIDTH / crops.HEIGHT * np.exp(chance.gauss(0, 0.12))
        angle = chance.gauss(0, 6)
        shift = np.array([chance.gauss(0, 0.09) * width, chance.uniform(-0.5, 0.5) * (height - _INDEX_HEIGHT + 4)])
        if kind == "turned":
            angle += chance.choice([180, 180, 180, 90, 270, chance.uniform(55, 305)])
        elif kind == "askew":
            shift[1] = chance.choice([-1, 1]) * (height / 2 - chance.uniform(-14, 2))
        corners = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * [width / 2, height / 2]
        corners[:, 0] += corners[:, 1] * chance.gauss(0, 0.05)
        turn = cv2.getRotationMatrix2D((0, 0), angle, 1)[:, :2]
        return np.asarray(corners @ turn.T + shift + _CENTRE, np.float32)

    def _photograph(self, canvas: Picture, kind: str) -> Picture:
        """Shrink, blur, light, and compress the canvas, then cut the crop from what is left."""
        chance = self._chance
        size = int(_SIZE * np.exp(chance.uniform(np.log(0.27), np.log(0.75))))
        small = cv2.resize(cv2.blur(canvas, (2, 2)), (size, size), interpolation=cv2.INTER_LINEAR)
        blur = chance.uniform(0.3, 0.55 + 1.2 * size / _SIZE)
        blurred = cv2.GaussianBlur(small, (0, 0), blur, sigmaY=blur * chance.uniform(0.7, 1.2))
        if chance.random() < 0.3:
            sharpening = chance.uniform(0.3, 1.2)
            blurred = cv2.addWeighted(blurred, 1 + sharpening, cv2.blur(blurred, (5, 5)), -sharpening, 0)
        lit = self._lit(np.asarray(blurred, np.uint8))
        _, packed = cv2.imencode(".jpg", lit, [cv2.IMWRITE_JPEG_QUALITY, chance.randint(40, 95)])
        photograph = np.asarray(cv2.imdecode(packed, cv2.IMREAD_COLOR), np.uint8)
        return crops.cut_crop(photograph, self._frame(kind) * np.float32(size / _SIZE))

    def _lit(self, picture: Picture) -> Picture:
        """Under a tinted, uneven lamp, with glare and a sensor's noise."""
        chance = self._chance
        size = len(picture)
        glare = chance.choice([0, 0, chance.uniform(0, 0.3), chance.uniform(0.2, 0.72)])
        brightness = chance.choice([chance.uniform(0.25, 1), chance.uniform(0.8, 1.2 - 0.25 * glare)])
        lamp = np.tile(np.exp(self._noise.normal(0, 0.06, 3)) * brightness, size).astype(np.float32)
        slope = 1 + np.linspace(-1, 1, size, dtype=np.float32)[:, None] * chance.uniform(-0.15, 0.15)
        rows = (picture.reshape(size, -1) * np.float32(1 - glare) + np.float32(255 * glare)) * slope * lamp
        top = chance.randrange(len(self._grain) - size)
        rows += self._grain[top : top + size, : 3 * size] * np.float32(chance.uniform(0, 5) * (1 - glare))
        return np.asarray(rows.clip(0, 255), np.uint8).reshape(picture.shape)


def _is_solid(mask: Mask) -> bool:
    return bool(mask.mean() > 110)


def _print(canvas: Picture, mask: Mask, centre: float, top: float, width: float, height: float, ink: Colour) -> None:
    """Print a mask at this size. What falls off the canvas is lost."""
    scaled = cv2.resize(mask, (max(2, round(width)), max(2, round(height))), interpolation=cv2.INTER_AREA)
    left = round(centre - width / 2)
    place = canvas[round(top) : round(top) + len(scaled), left : left + scaled.shape[1]]
    if not place.size:
        return
    cover = scaled[: place.shape[0], : place.shape[1]].astype(np.float32) / 255
    solid = np.tile(np.array(ink, np.uint8), (*cover.shape, 1))
    place[:] = cv2.blendLinear(solid, place, cover, 1 - cover)
