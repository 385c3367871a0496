"""The second finder: a suit sign with a rank beside it. It needs no outline, so it copes with cards that touch."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from tablekeeper.camera import crops
from tablekeeper.camera.crops import Picture, Quad
from tablekeeper.camera.geometry import Point, upright_quad
from tablekeeper.camera.outlines import Mask, whiteness

# Ink is darker than this share of the paper round it.
_INK = 0.74
# Paper is at least this share of the picture's brightest level.
_PAPER = 0.3
_SMALLEST_MARK = 5
_LARGEST_MARK_SHARE = 0.12
_SOLID = 0.42
# So that print or woven cloth cannot make a picture slow.
_MOST_MARKS = 700
MOST_CANDIDATES = 192


class IndexPlace(NamedTuple):
    """What may be a corner index: its centre, which way is up, and the height of its rank and suit together."""

    centre: Point
    up: Point
    height: float

    @property
    def frame(self) -> Quad:
        """Where to cut its crop."""
        height = self.height * crops.HEIGHT_TO_INDEX
        return upright_quad(self.centre, self.up, height * crops.WIDTH / crops.HEIGHT, height)


class _Marks(NamedTuple):
    """Patches of ink on paper. `fill` is how much of its bounding box a patch covers."""

    centres: NDArray[np.float32]
    sizes: NDArray[np.float32]
    fill: NDArray[np.float32]
    paper: NDArray[np.float32]


def find_indices(picture: Picture, explained: Sequence[Quad]) -> list[IndexPlace]:
    """The likeliest indices outside the quads that are already `explained`."""
    marks = _find_marks(whiteness(picture), explained)
    if len(marks.sizes) < 2:
        return []
    # Rows are suit signs, and columns the ranks that might stand above them.
    offsets = marks.centres[None] - marks.centres[:, None]
    distances = np.linalg.norm(offsets, axis=2)
    suit_sizes = marks.sizes[:, None]
    ratios = marks.sizes[None] / suit_sizes
    gaps = distances / ((marks.sizes[None] + suit_sizes) / 2)
    plausible = (marks.fill[:, None] > _SOLID) & (ratios > 0.85) & (ratios < 2.4) & (gaps > 0.8) & (gaps < 1.7)
    unusual = np.abs(np.log(ratios / 1.4)) + np.abs(gaps - 1.15) + marks.fill[None] - 2 * marks.paper[:, None]
    suits, ranks = np.nonzero(plausible)
    candidates = []
    for pair in np.argsort(unusual[suits, ranks])[:MOST_CANDIDATES]:
        suit = suits[pair]
        rank = ranks[pair]
        up = offsets[suit, rank] / distances[suit, rank]
        top = marks.centres[rank] + up * marks.sizes[rank] / 2
        bottom = marks.centres[suit] - up * marks.sizes[suit] / 2
        candidates.append(IndexPlace((top + bottom) / 2, up, float(np.linalg.norm(top - bottom))))
    return candidates


def _paper_level(white: Mask) -> Mask:
    """How bright the paper is round each pixel."""
    small = cv2.resize(white, None, fx=0.25, fy=0.25, interpolation=cv2.INTER_AREA)
    level = cv2.blur(cv2.dilate(small, np.ones((9, 9), np.uint8)), (5, 5))
    return np.asarray(cv2.resize(level, white.shape[::-1]), np.uint8)


def _find_marks(white: Mask, explained: Sequence[Quad]) -> _Marks:
    paper = _paper_level(white)
    ink = cv2.compare(white, cv2.convertScaleAbs(paper, alpha=_INK), cv2.CMP_LT)
    for quad in explained:
        cv2.fillConvexPoly(ink, quad.astype(np.int32), 255)
    _, _, boxes, _ = cv2.connectedComponentsWithStats(ink, connectivity=8)
    left, top, width, height, area = boxes[1:].T
    sizes = np.maximum(width, height)
    centres = np.stack([left + width / 2, top + height / 2], axis=1)
    level = paper[top + height // 2, left + width // 2] / max(1, int(paper.max()))
    usable = (sizes >= _SMALLEST_MARK) & (sizes < _LARGEST_MARK_SHARE * max(white.shape)) & (level > _PAPER)
    usable &= area >= 2 * sizes
    kept = np.nonzero(usable)[0]
    kept = kept[np.argsort(-level[kept] * np.minimum(area[kept], 60))[:_MOST_MARKS]]
    columns = (centres, sizes, area / (width * height), level)
    return _Marks(*(column[kept].astype(np.float32) for column in columns))
