"""Sums on quads."""

from math import dist

import cv2
import numpy as np
from numpy.typing import NDArray

from tablekeeper.camera.crops import Quad

Point = NDArray[np.float32]

_UNIT_SQUARE = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32)


def area_of(quad: Quad) -> float:
    return float(cv2.contourArea(quad))


def sides_of(quad: Quad) -> tuple[float, float]:
    """The mean width and the mean height."""
    corners = quad.tolist()
    top, right, bottom, left = map(dist, corners, corners[1:] + corners[:1])
    return (top + bottom) / 2, (left + right) / 2


def shared_area(one: Quad, other: Quad) -> float:
    return float(cv2.intersectConvexConvex(one, other)[0])


def overlap(one: Quad, other: Quad) -> float:
    """The share of the smaller quad that the other covers."""
    return shared_area(one, other) / max(1.0, min(area_of(one), area_of(other)))


def turned(quad: Quad, quarters: int) -> Quad:
    """The same quad, starting from a later corner."""
    return np.ascontiguousarray(np.roll(quad, -quarters, axis=0))


def part_of(quad: Quad, left: float, top: float, right: float, bottom: float) -> Quad:
    """A rectangle on a card, given in shares of its width and height, as it lies in the picture."""
    corners = np.array([[[left, top], [right, top], [right, bottom], [left, bottom]]], np.float32)
    return np.asarray(cv2.perspectiveTransform(corners, cv2.getPerspectiveTransform(_UNIT_SQUARE, quad))[0], np.float32)


def upright_quad(centre: Point, up: Point, width: float, height: float) -> Quad:
    """A rectangle whose top lies in the direction `up`, which has a length of 1."""
    across = np.array([-up[1], up[0]]) * width / 2
    along = up * height / 2
    return np.array([-across + along, across + along, across - along, -across - along], np.float32) + centre
