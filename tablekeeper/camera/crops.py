"""The small upright picture of one corner index, which is all that the network sees, in training and in use."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

# Rows of blue, green and red bytes, as OpenCV gives them.
Picture = NDArray[np.uint8]
# Four corners as x and y, clockwise from the top left of what they enclose.
Quad = NDArray[np.float32]

WIDTH = 32
HEIGHT = 48
# A crop is about this many times as tall as the rank and the suit together.
HEIGHT_TO_INDEX = 1.4

_TWICE = np.array([[0, 0], [2 * WIDTH, 0], [2 * WIDTH, 2 * HEIGHT], [0, 2 * HEIGHT]], np.float32) - 0.5
_PAPER_PERCENTILE = 85
_INK_PERCENTILE = 2
# Below this contrast a crop is blank, and stretching it would only show noise.
_LEAST_CONTRAST = 0.12


def cut_crop(picture: Picture, quad: Quad) -> Picture:
    """What lies within a quad, made upright. It is sampled at twice the size, so that fine print does not alias."""
    transform = cv2.getPerspectiveTransform(quad, _TWICE)
    large = cv2.warpPerspective(picture, transform, (2 * WIDTH, 2 * HEIGHT), borderMode=cv2.BORDER_REPLICATE)
    return np.asarray(cv2.resize(large, (WIDTH, HEIGHT), interpolation=cv2.INTER_AREA), np.uint8)


def network_input(crops: Sequence[Picture] | Picture) -> NDArray[np.float32]:
    """Crops with paper at 0 and the darkest ink at 1, whatever the light, in the order: crop, colour, row, column."""
    pixels = np.asarray(crops, np.float32).transpose(0, 3, 1, 2)
    sample = np.sort(pixels[:, :, ::2, ::2].reshape(len(pixels), 3, -1), axis=2)
    paper = sample[:, :, sample.shape[2] * _PAPER_PERCENTILE // 100] + 1
    darkest = sample[:, :, sample.shape[2] * _INK_PERCENTILE // 100]
    contrast = np.maximum((1 - darkest / paper).max(axis=1), _LEAST_CONTRAST)
    ink = (1 - pixels / paper[:, :, None, None]) / contrast[:, None, None, None]
    return np.ascontiguousarray(ink.clip(-1, 1.5), np.float32)
