"""The first finder: bright four-sided shapes that could be cards."""

from collections.abc import Iterator

import cv2
import numpy as np
from numpy.typing import NDArray

from tablekeeper.camera.crops import Picture, Quad
from tablekeeper.camera.geometry import area_of, shared_area, sides_of

Mask = NDArray[np.uint8]
Contour = NDArray[np.int32]

# Outlines are looked for in a picture of about this many pixels along its longer side.
_WORKING_SIDE = 640
# Shares of the picture's brightest level. A card in shadow stands out at a low one, and one under glare at a high one.
_LEVELS = (0.2, 0.32, 0.45, 0.6, 0.75, 0.9)
_SHORTEST_SIDE = 16
_MOST_OBLONG = 2.6
# How much of its quad a shape fills, at least. Rounded corners and print at the edge take the rest.
_LEAST_FILL = 0.8
# Two quads that share this much of their area are one.
_SAME = 0.9


def whiteness(picture: Picture) -> Mask:
    """Each pixel's weakest colour, which is high only for paper."""
    blue, green, red = cv2.split(picture)
    return np.asarray(cv2.min(cv2.min(blue, green), red), np.uint8)


def find_outlines(picture: Picture) -> list[Quad]:
    """The quads of card-like shapes, largest first. They may overlap, and most pictures give some that are no card."""
    scale = min(1.0, _WORKING_SIDE / max(picture.shape[:2]))
    small = np.asarray(cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA), np.uint8)
    quads: list[Quad] = []
    for mask in _masks(whiteness(small)):
        for contour in _outer_edges(mask):
            quad = _fitted_quad(contour)
            if quad is not None and not any(_is_same(quad, known) for known in quads):
                quads.append(quad)
    return sorted(((quad + np.float32(0.5)) / np.float32(scale) for quad in quads), key=area_of, reverse=True)


def _masks(white: Mask) -> Iterator[Mask]:
    """The picture parted into bright and dark in several ways."""
    brightest = float(np.percentile(white[::2, ::2], 99.7))
    for level in _LEVELS:
        yield np.asarray(cv2.threshold(white, level * brightest, 255, cv2.THRESH_BINARY)[1], np.uint8)
    # On a pale table no level parts a card from it, but the card's edge still shows.
    edges = cv2.dilate(cv2.Canny(cv2.GaussianBlur(white, (3, 3), 0), 25, 70), np.ones((2, 2), np.uint8))
    yield np.asarray(cv2.bitwise_not(edges), np.uint8)


def _outer_edges(mask: Mask) -> Iterator[Contour]:
    """Of every bright shape, also one inside another, such as a card in a box printed on the felt."""
    contours, hierarchy = cv2.findContours(mask, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    for index, contour in enumerate(contours):
        if len(contour) >= 4 and hierarchy[0, index, 3] < 0 and min(cv2.boundingRect(contour)[2:]) >= _SHORTEST_SIDE:
            yield np.asarray(contour, np.int32)


def _fitted_quad(contour: Contour) -> Quad | None:
    """The smallest quad round a shape, if the shape has four straight sides."""
    hull = cv2.convexHull(contour).astype(np.float32)
    if len(hull) < 4 or cv2.contourArea(contour) < _LEAST_FILL * cv2.contourArea(hull):
        return None
    quad = np.asarray(cv2.approxPolyN(hull, 4), np.float32).reshape(-1, 2)
    if len(quad) != 4 or cv2.contourArea(hull) < 0.92 * area_of(quad):
        return None
    short, long = sorted(sides_of(quad))
    if short < _SHORTEST_SIDE or long > _MOST_OBLONG * short:
        return None
    clockwise = cv2.contourArea(quad, oriented=True) > 0
    return quad if clockwise else np.ascontiguousarray(quad[::-1])


def _is_same(one: Quad, other: Quad) -> bool:
    return shared_area(one, other) >= _SAME * max(area_of(one), area_of(other))
