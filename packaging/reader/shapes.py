"""Ranks and suits as masks: from fonts, and from outlines of our own in the styles that only cards use."""

from random import Random

import cv2
import numpy as np

from reader.fonts import Mask

RANK_CHARACTERS = "A23456789JQK"
# The indices of French, German, Dutch, Nordic and Russian decks. The network learns to refuse them.
FOREIGN_CHARACTERS = "1VDRBHEFCTДВ"
OTHER_CHARACTERS = "GLMNPSUWXYZO0aeghkmnrstuy$%&*#"
SUIT_CHARACTERS = dict(zip("shdc", "♠♥♦♣", strict=True))
ALL_CHARACTERS = RANK_CHARACTERS + FOREIGN_CHARACTERS + OTHER_CHARACTERS + "I♠♥♦♣"

Points = list[tuple[float, float]]
_CANVAS = 96


def _arc(x: float, y: float, across: float, down: float, start: int, end: int) -> Points:
    angles = np.radians(np.linspace(start, end, 14))
    return list(zip(x + across * np.cos(angles), y + down * np.sin(angles), strict=True))


def _loop(top: float, bottom: float, bend: float, left: float = 0, right: float = 1) -> Points:
    """A ring with straight sides and rounded ends."""
    middle = (left + right) / 2
    upper = _arc(middle, top + bend, middle - left, bend, 180, 360)
    return [*upper, *_arc(middle, bottom - bend, middle - left, bend, 0, 180), upper[0]]


def _strokes(rank: str, chance: Random) -> list[Points]:
    """A rank as lines of even width in a unit square, as on the commonest decks."""
    bend = chance.uniform(0.16, 0.3)
    serif = chance.choice([0, 0.12, 0.2])
    six: list[Points] = [_loop(chance.uniform(0.34, 0.45), 1, bend), [(0, 0.7), *_arc(0.8, 0.5, 0.8, 0.5, 180, 270)]]
    flat_three = [[(0.05, 0.12), (0.05, 0), (0.95, 0), (0.45, 0.39), *_arc(0.5, 0.69, 0.5, 0.31, 270, 510)]]
    tail = chance.choice([[(0.45, 0.72), (1.15, 1.05)], [(-0.15, 0.62), (0.4, 0.66), (0.9, 0.95), (1.2, 0.9)]])
    bars: list[Points] = [[(0, 0), (0, 1)], [(-0.15, 0.12), (0, 0), (0, 1)]]
    bar = chance.choice(bars)
    strokes: dict[str, list[Points]] = {
        "A": [[(0, 1), (0.5, 0), (1, 1)], [(0.17, 0.7), (0.83, 0.7)], *_serifs([0, 1], [1], serif)],
        "2": [[*_arc(0.5, 0.25, 0.48, 0.25, 180, 390), (0, 1), (1, 1), (1, 1 - serif)]],
        "3": flat_three,
        "4": [[(0.75, 1), (0.75, 0), (0, 0.7), (1.05, 0.7)], *_serifs([0.75], [1], serif)],
        "5": [[(0.92, 0), (0.1, 0), (0.05, 0.48), *_arc(0.5, 0.68, 0.5, 0.32, 225, 510)]],
        "6": six,
        "7": [[(0, serif), (0, 0), (1, 0), (chance.uniform(0.55, 0.7), 0.45), (0.38, 1)]],
        "8": [_loop(0, 0.44, 0.22, 0.08, 0.92), _loop(0.44, 1, bend * 0.9)],
        "9": [[(1 - x, 1 - y) for x, y in stroke] for stroke in six],
        "T": [bar, _loop(0, 1, bend, chance.uniform(0.3, 0.45))],
        "J": [[(0.8, 0), *_arc(0.4, 1 - bend, 0.4, bend, 0, 180), (0, 0.65)], *_serifs([0.8], [0], 1.5 * serif)],
        "Q": [_loop(0, 0.95, bend), tail],
        "K": [
            [(0.1, 0), (0.1, 1)],
            [(0.9, 0), (0.1, 0.62)],
            [(0.42, 0.38), (0.95, 1)],
            *_serifs([0.1, 0.9], [0, 1], serif),
        ],
    }
    return strokes[rank]


def _serifs(across: list[float], down: list[float], length: float) -> list[Points]:
    return [[(x - length, y), (x + length, y)] for x in across for y in down]


def _cut_to_ink(canvas: Mask) -> Mask:
    x, y, width, height = cv2.boundingRect(canvas)
    return canvas[y : y + height, x : x + width]


def stroked_rank(rank: str, chance: Random) -> Mask:
    canvas = np.zeros((_CANVAS, _CANVAS), np.uint8)
    width = 46 if rank == "T" else 38
    for stroke in _strokes(rank, chance):
        points = np.array([(24 + x * width, 12 + y * 66) for x, y in stroke], np.int32)
        cv2.polylines(canvas, [points], False, 255, 2, cv2.LINE_AA)
    weight = chance.randint(3, 10)
    return _cut_to_ink(np.asarray(cv2.dilate(canvas, np.ones((weight, weight), np.uint8)), np.uint8))


def font_rank(rank: str, font: dict[str, Mask], chance: Random) -> Mask:
    """Many decks print a ten's 1 as a bare bar."""
    if rank != "T":
        return font[rank]
    zero = font["0"]
    height = len(zero)
    one = chance.choice([font["1"], font["1"], font["I"], np.full((height, chance.randint(5, 11)), 255, np.uint8)])
    gap = np.zeros((height, chance.randint(2, 10)), np.uint8)
    return np.hstack([cv2.resize(one, (one.shape[1], height)), gap, zero]).astype(np.uint8)


def drawn_suit(suit: str, chance: Random) -> Mask:
    """A suit sign, with its proportions varied."""
    canvas = np.zeros((_CANVAS, _CANVAS), np.uint8)

    def fill(points: Points) -> None:
        cv2.fillPoly(canvas, [np.array([(48 + 40 * x, 48 + 40 * y) for x, y in points], np.int32)], 255, cv2.LINE_AA)

    if suit == "d":
        waist = chance.uniform(0.4, 0.52)
        fill([(0, -1), (waist, -waist), (1, 0), (waist, waist), (0, 1), (-waist, waist), (-1, 0), (-waist, -waist)])
    elif suit == "c":
        radius = chance.uniform(0.37, 0.47)
        level = chance.uniform(0.08, 0.25)
        for x, y in ((0, radius - 1), (radius - 1, level), (1 - radius, level)):
            fill(_arc(x, y, radius, radius, 0, 360))
        fill([(0, -0.5), (0.4, level), (-0.4, level)])
    else:
        heart = _heart(chance)
        foot = chance.uniform(0.5, 0.72)
        fill(heart if suit == "h" else [(x, (foot - 1) / 2 - y * (foot + 1) / 2) for x, y in heart])
    if suit in "sc":
        flare = chance.uniform(0.15, 0.42)
        fill([(0.05, 0), (0.09, 0.65), (flare, 1), (-flare, 1), (-0.09, 0.65), (-0.05, 0)])
    return _cut_to_ink(canvas)


def _heart(chance: Random) -> Points:
    lobe = chance.uniform(0.42, 0.62)
    flank = (chance.uniform(0.34, 0.52), 0.42)
    right = [*_arc(0.5, lobe - 1, 0.5, lobe, 180, 395), flank, (0, 1)]
    return [*right, *((-x, y) for x, y in reversed(right))]
