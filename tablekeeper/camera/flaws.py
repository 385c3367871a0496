"""What to mend in a picture, so that its cards can be read."""

from statistics import median

import cv2
import numpy as np

from tablekeeper.camera import geometry
from tablekeeper.camera.crops import Picture, Quad
from tablekeeper.camera.outlines import find_outlines, whiteness
from tablekeeper.camera.pictures import shrunk
from tablekeeper.camera.reader import SeenCard
from tablekeeper.camera.sight import Flaw

# In levels of 255: the brightest part of a picture with cards in it, and of one with none.
_DIM_PAPER = 80
_DIM_FELT = 25
_COARSE_SIDE = 160
# In pixels along a card's long side.
_SMALL_CARD = 110
# Ink is at least this share darker than its paper, unless the card shines.
_LEAST_CONTRAST = 0.4
_SHINING_PAPER = 235
# The steepest step from one pixel to the next, as a share of the step from ink to paper, on a card of `_FLAT` size.
_LEAST_SHARPNESS = 0.3
_FLAT = np.array([[0, 0], [100, 0], [100, 140], [0, 140]], np.float32)
_RIM = 5


def flaw_of(picture: Picture, cards: list[SeenCard]) -> Flaw | None:
    """The likeliest cause of trouble, if there is one. Cards that were read as sure need nothing mended."""
    if cards and all(card.sure for card in cards):
        return None
    quads = [card.quad for card in cards if not card.sure and card.outlined] or _card_shapes(picture)
    # Shrinking averages away the sensor's noise, which in the dark is brighter than the cards.
    brightest = float(np.percentile(shrunk(picture, _COARSE_SIDE).max(axis=2), 99.8))
    if brightest < (_DIM_PAPER if quads else _DIM_FELT):
        return Flaw.DARK
    if not quads:
        return None
    if median(max(geometry.sides_of(quad)) for quad in quads) < _SMALL_CARD:
        return Flaw.FAR
    return next(filter(None, (_flaw_of_face(picture, quad) for quad in quads)), None)


def _card_shapes(picture: Picture) -> list[Quad]:
    """Outlines that are white and shaped like a card, though nothing could be made out on them."""
    white = whiteness(picture)
    felt = float(np.median(white[::4, ::4]))
    shapes = []
    for quad in find_outlines(picture):
        short, long = sorted(geometry.sides_of(quad))
        if 1.25 < long / short < 1.65 and np.median(_flattened(white, quad)) > 1.5 * felt + 10:
            shapes.append(quad)
    return shapes


def _flattened(white: Picture, quad: Quad) -> Picture:
    flat = cv2.warpPerspective(white, cv2.getPerspectiveTransform(quad, _FLAT), (100, 140))
    return np.asarray(flat[_RIM:-_RIM, _RIM:-_RIM], np.uint8)


def _flaw_of_face(picture: Picture, quad: Quad) -> Flaw | None:
    face = _flattened(whiteness(picture), quad).astype(np.float32)
    halves = np.array_split(face, 2)
    paper = float(np.percentile(face, 90))
    # Glare often takes one end of a card only.
    ink = max(float(np.percentile(half, 0.7)) for half in halves)
    if paper > _SHINING_PAPER and ink > (1 - _LEAST_CONTRAST) * paper:
        return Flaw.GLARE
    steepest = float(np.percentile(np.abs(np.diff(face, axis=1)), 99.7))
    return Flaw.BLURRED if steepest < _LEAST_SHARPNESS * (paper - float(face.min())) else None
