"""Pictures from files, and small ones for the window."""

from pathlib import Path

import cv2
import numpy as np

from tablekeeper.camera import MOST_MEGAPIXELS
from tablekeeper.camera.crops import Picture
from tablekeeper.errors import Unreadable
from tablekeeper.text import tr

_MOST_BYTES = 200_000_000
_SHORTEST_SIDE = 16
_QUALITY = 80


def load_picture(file: Path) -> Picture:
    """A still picture, turned as its camera was held."""
    if not file.exists():
        raise Unreadable(tr("There is no file {file}.", file=file))
    if not file.is_file():
        raise _not_a_picture(file)
    if file.stat().st_size > _MOST_BYTES:
        raise _too_large(file)
    try:
        # OpenCV cannot open every path that Windows allows, so it is given the bytes.
        picture = cv2.imdecode(np.frombuffer(file.read_bytes(), np.uint8), cv2.IMREAD_COLOR)
    except cv2.error as error:
        raise (_too_large(file) if "CV_IO_MAX_IMAGE" in str(error) else _not_a_picture(file)) from error
    if picture is None:
        raise _not_a_picture(file)
    return np.asarray(picture, np.uint8)


def _too_large(file: Path) -> Unreadable:
    return Unreadable(
        tr("{file} is too large a picture.", file=file),
        tr("Save it with at most {most} megapixels.", most=MOST_MEGAPIXELS),
    )


def _not_a_picture(file: Path) -> Unreadable:
    return Unreadable(
        tr("{file} is not a picture, or it is damaged.", file=file), tr("JPEG, PNG, WebP, BMP and TIFF can be read.")
    )


def shrunk(picture: Picture, longest_side: int) -> Picture:
    """The picture, made smaller if either side is longer than this."""
    height, width = picture.shape[:2]
    scale = longest_side / max(height, width)
    if scale >= 1:
        return picture
    size = max(1, round(width * scale)), max(1, round(height * scale))
    return np.asarray(cv2.resize(picture, size, interpolation=cv2.INTER_AREA), np.uint8)


def could_show_a_card(picture: Picture) -> bool:
    return bool(min(picture.shape[:2]) >= _SHORTEST_SIDE)


def as_jpeg(picture: Picture, longest_side: int) -> bytes:
    return cv2.imencode(".jpg", shrunk(picture, longest_side), [cv2.IMWRITE_JPEG_QUALITY, _QUALITY])[1].tobytes()
