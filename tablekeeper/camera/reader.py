"""The cards in one picture. A wrong card is far worse than an unread one, so `sure` takes two opposite corners."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

import cv2
import numpy as np

from tablekeeper.camera import geometry
from tablekeeper.camera.crops import Picture, Quad
from tablekeeper.camera.indices import IndexPlace, find_indices
from tablekeeper.camera.network import DECK, Chances, IndexNetwork
from tablekeeper.camera.outlines import Mask, find_outlines, whiteness
from tablekeeper.camera.pictures import could_show_a_card, shrunk
from tablekeeper.game.cards import Card

# A larger picture is read at this size.
LONGEST_SIDE = 1280
# Where a deck's index may be, as left, top, right and bottom in shares of the card: from small to super-jumbo.
_INDEX_FRAMES = (
    (0.0, 0.005, 0.2, 0.22),
    (-0.03, 0.0, 0.22, 0.28),
    (-0.02, 0.0, 0.29, 0.35),
    (-0.02, -0.02, 0.38, 0.46),
    (-0.04, -0.04, 0.46, 0.58),
)
# Some decks have an index in the other two corners as well.
_MIRRORED_FRAMES = tuple((1 - right, top, 1 - left, bottom) for left, top, right, bottom in _INDEX_FRAMES)
# Of the two opposite corners of a sure card, the better must be read with the first chance, the other with the second.
_SURE_BETTER = 0.9
_SURE_WORSE = 0.5
_WORTH_A_GUESS = 0.5
_LONE_INDEX = 0.97
# Two readings that overlap by more than this are of one card.
_ONE_CARD = 0.45
_MOST_OUTLINES = 40
# A card's long side, in pixels.
_SMALLEST_READABLE = 56
# Seen from above, a card is this much taller than it is wide. Beyond `_PLAINLY_UPRIGHT`, it is not on its side.
_CARD_SHAPE = (1.25, 1.65)
_PLAINLY_UPRIGHT = 1.3
# The share of a card's width and height that lies between the centres of its two indices.
_BETWEEN_INDICES = (0.82, 0.72)


class SeenCard(NamedTuple):
    """A card in a picture. Unless it is `sure`, `card` is a guess or None. `quad` starts at a corner with an index.

    It is `outlined` if the quad follows its edges, and was not worked out from its indices.
    """

    card: Card | None
    sure: bool
    quad: Quad
    chance: float = 0
    outlined: bool = False

    @property
    def box(self) -> tuple[int, int, int, int]:
        """Its x, y, width and height."""
        x, y, width, height = cv2.boundingRect(self.quad)
        return x, y, width, height


class _ReadIndex(NamedTuple):
    candidate: IndexPlace
    chances: Chances


class CardReader:
    """Reads pictures, with one network for them all."""

    def __init__(self) -> None:
        self._network = IndexNetwork()

    def read(self, picture: Picture) -> list[SeenCard]:
        """Each card once, from left to right."""
        scale = min(1.0, LONGEST_SIDE / max(picture.shape[:2]))
        picture = shrunk(picture, LONGEST_SIDE)
        if not could_show_a_card(picture):
            return []
        outlined = self._read_outlines(picture)
        sure = _without_overlaps([seen for seen in outlined if seen.sure])
        indices = self._read_indices(picture, [seen.quad for seen in sure])
        doubtful = sorted((seen for seen in outlined if not seen.sure), key=lambda seen: -seen.chance)
        cards = _without_overlaps([*sure, *_paired(indices), *doubtful, *_unpaired(indices)])
        cards.sort(key=lambda seen: seen.box)
        return [seen._replace(quad=seen.quad / np.float32(scale)) for seen in cards]

    def _read_outlines(self, picture: Picture) -> list[SeenCard]:
        found: list[SeenCard] = []
        for outline in find_outlines(picture)[:_MOST_OUTLINES]:
            if any(seen.sure and geometry.overlap(outline, seen.quad) > _ONE_CARD for seen in found):
                continue
            seen = self._read_outline(picture, outline)
            if seen.card or _looks_like_a_face(picture, seen.quad):
                found.append(seen)
        return found

    def _read_outline(self, picture: Picture, outline: Quad) -> SeenCard:
        ways = _ways_up(outline)
        # Letters and boxes printed on the felt are outlines too, and would take the network longer than the cards do.
        if max(geometry.sides_of(outline)) < _SMALLEST_READABLE or _is_mostly_dark(picture, outline):
            return SeenCard(None, False, ways[0], outlined=True)
        return max((self._read_card(picture, quad) for quad in ways), key=lambda reading: reading.chance)

    def _read_card(self, picture: Picture, quad: Quad) -> SeenCard:
        """Read a card that is upright or upside down in its quad."""
        seen = self._read_corners(picture, quad, _INDEX_FRAMES)
        if seen.card and not seen.sure:
            again = self._read_corners(picture, quad, _MIRRORED_FRAMES)
            if again.sure and again.card == seen.card:
                return again
        return seen

    def _read_corners(self, picture: Picture, quad: Quad, frames: Sequence[tuple[float, ...]]) -> SeenCard:
        """Read two opposite corners, at the size of index that suits the deck best."""
        corners = (quad, geometry.turned(quad, 2))
        parts = [geometry.part_of(corner, *frame) for corner in corners for frame in frames]
        first, second = np.split(self._network.read(picture, parts), 2)
        # Far too large a frame misleads: with the card's edge round it, a 9 looks like a Q. So only neighbours vote.
        neighbours = [slice(size, size + 2) for size in range(len(frames) - 1)]
        readings = [_judged(_best_of(first[sizes]), _best_of(second[sizes]), quad) for sizes in neighbours]
        best = max(readings, key=lambda reading: reading.chance)
        contradicted = any(reading.sure and reading.card != best.card for reading in readings)
        return best._replace(sure=best.sure and not contradicted, outlined=True)

    def _read_indices(self, picture: Picture, explained: list[Quad]) -> list[_ReadIndex]:
        candidates = find_indices(picture, explained)
        chances = self._network.read(picture, [candidate.frame for candidate in candidates])
        read = map(_ReadIndex, candidates, chances)
        return [index for index in read if index.chances.max() >= _SURE_WORSE]


def _ways_up(outline: Quad) -> list[Quad]:
    """A slanting view can make a card look square, and then either pair of sides may be its long ones."""
    width, height = geometry.sides_of(outline)
    ways = [outline, geometry.turned(outline, 1)]
    if height < width:
        ways.reverse()
    plainly_upright = _PLAINLY_UPRIGHT < max(width, height) / min(width, height) < _CARD_SHAPE[1]
    return ways[:1] if plainly_upright else ways


def _best_of(framings: Chances) -> Chances:
    """One corner's chances, from several crops of it. A crop counts for more the likelier it is to hold an index."""
    holds_index = framings.sum(axis=1)
    weights = holds_index**4 + 1e-12
    return np.asarray(weights @ framings / weights.sum(), np.float32)


def _judged(first: Chances, second: Chances, quad: Quad) -> SeenCard:
    """What two opposite corners say together."""
    best = int((first + second).argmax())
    worse, better = sorted([float(first[best]), float(second[best])])
    sure = better >= _SURE_BETTER and worse >= _SURE_WORSE
    return SeenCard(DECK[best] if better >= _WORTH_A_GUESS else None, sure, quad, (better + worse) / 2)


def _looks_like_a_face(picture: Picture, quad: Quad) -> bool:
    """Whether an unread outline has a card's shape, and is mostly paper with some ink, as a card's back is not."""
    width, height = geometry.sides_of(quad)
    if not _CARD_SHAPE[0] < height / width < _CARD_SHAPE[1]:
        return False
    inside = _whiteness_inside(picture, quad)
    paper = float(np.percentile(inside, 95))
    return bool((inside > 0.8 * paper).mean() > 0.4 and inside.min() < 0.75 * paper)


def _is_mostly_dark(picture: Picture, quad: Quad) -> bool:
    """Whether it is felt, with perhaps some cards on it. Even a court card has paper round its picture."""
    inside = _whiteness_inside(picture, quad)
    rim = np.concatenate([inside[0], inside[-1], inside[:, 0], inside[:, -1]])
    return bool(np.percentile(rim, 75) < 0.4 * inside.max())


def _whiteness_inside(picture: Picture, quad: Quad) -> Mask:
    upright = np.array([[0, 0], [32, 0], [32, 44], [0, 44]], np.float32)
    flat = cv2.warpPerspective(picture, cv2.getPerspectiveTransform(quad, upright), (32, 44))
    return whiteness(np.asarray(flat, np.uint8))[2:-2, 2:-2]


def _paired(indices: list[_ReadIndex]) -> list[SeenCard]:
    """Cards made of two indices that agree and lie as one card's opposite corners do, the best fitting first."""
    cards = []
    for one, other in combinations(indices, 2):
        if one.chances.argmax() != other.chances.argmax():
            continue
        quad = _card_between(one.candidate, other.candidate)
        if quad is not None and (seen := _judged(one.chances, other.chances, quad)).sure:
            cards.append(seen)
    return sorted(cards, key=_misfit)


def _misfit(seen: SeenCard) -> float:
    width, height = geometry.sides_of(seen.quad)
    return abs(height / width - sum(_CARD_SHAPE) / 2)


def _card_between(one: IndexPlace, other: IndexPlace) -> Quad | None:
    """The card that has these two indices at its top left and bottom right, if one could."""
    up = one.up - other.up
    if np.linalg.norm(up) < 1.9 or not 0.7 < one.height / other.height < 1.43:
        return None
    up /= np.linalg.norm(up)
    diagonal = other.centre - one.centre
    width = float(diagonal @ np.array([-up[1], up[0]])) / _BETWEEN_INDICES[0]
    height = float(diagonal @ -up) / _BETWEEN_INDICES[1]
    if not (1.05 * width < height < 2 * width and 2.2 < height / one.height < 9):
        return None
    return geometry.upright_quad((one.centre + other.centre) / 2, up, width, height)


def _unpaired(indices: list[_ReadIndex]) -> list[SeenCard]:
    """A guess at each card that shows one clear index, as when another card lies over it."""
    cards = []
    for candidate, chances in indices:
        if chances.max() >= _LONE_INDEX:
            # Only the corner is known, so the card is taken to be the top left part of a usual one.
            corner = geometry.part_of(candidate.frame, 0, 0, 1.5, 1.5)
            cards.append(SeenCard(DECK[int(chances.argmax())], False, corner, float(chances.max()) / 2))
    return cards


def _without_overlaps(cards: list[SeenCard]) -> list[SeenCard]:
    """Of readings in one place, only the first."""
    kept: list[SeenCard] = []
    for seen in cards:
        if all(geometry.overlap(seen.quad, other.quad) <= _ONE_CARD for other in kept):
            kept.append(seen)
    return kept
