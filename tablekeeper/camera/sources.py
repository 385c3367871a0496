"""Where pictures come from: one of the computer's cameras, or a film that stands in for one."""

import os
import sys
import time
from collections import Counter
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from cv2_enumerate_cameras import enumerate_cameras

from tablekeeper.camera.crops import Picture
from tablekeeper.errors import TablekeeperError
from tablekeeper.text import quote, tr

# Pictures that come sooner than this after the last was dealt with are passed over.
_BETWEEN_PICTURES_SECONDS = 0.05
# A working sensor is never free of noise, so a picture that repeats exactly for this long is a stale one.
_FROZEN_SECONDS = 5
_WIDTH = 1280
_HEIGHT = 720
_USUAL_FILM_RATE = 25
_BACKEND = {"win32": cv2.CAP_DSHOW, "darwin": cv2.CAP_AVFOUNDATION}.get(sys.platform, cv2.CAP_V4L2)


class CameraError(TablekeeperError):
    """A camera or a film that gives no picture."""


class Device(NamedTuple):
    """One of the computer's cameras. `path` is its device file, on systems that have them."""

    number: int
    name: str
    path: str = ""


class TimedPicture(NamedTuple):
    """A picture, with its time in seconds."""

    picture: Picture
    at: float


def list_devices() -> list[Device]:
    """The cameras, each with a name of its own: a second of the same make is numbered."""
    named: Counter[str] = Counter()
    devices = []
    for camera in sorted(enumerate_cameras(_BACKEND), key=lambda camera: camera.index):
        named[camera.name] += 1
        name = camera.name if named[camera.name] == 1 else f"{camera.name} ({named[camera.name]})"
        devices.append(Device(camera.index, name, camera.path or ""))
    return devices


def find_device(wanted: int | str, devices: list[Device]) -> Device:
    """The camera with this number or name. An empty name means the first."""
    for device in devices:
        if wanted in ("", device.number, device.name):
            return device
    if wanted == "":
        raise CameraError(tr("No camera was found."), tr("Plug one in."))
    raise CameraError(tr("The camera {name} was not found.", name=quote(str(wanted))), tr("Check its cable."))


def camera_pictures(device: Device) -> Iterator[TimedPicture]:
    """The newest picture, each time that one is asked for. It ends only by raising a `CameraError`."""
    capture = cv2.VideoCapture(device.number, _BACKEND)
    try:
        # Most webcams send 720p at full speed only when it is compressed.
        capture.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))
        capture.set(cv2.CAP_PROP_FRAME_WIDTH, _WIDTH)
        capture.set(cv2.CAP_PROP_FRAME_HEIGHT, _HEIGHT)
        last = _newest_picture(capture)
        if last is None:
            raise _will_not_open(device)
        changed_at = time.monotonic()
        while (picture := _newest_picture(capture)) is not None:
            now = time.monotonic()
            if not np.array_equal(picture[::8, ::8], last[::8, ::8]):
                changed_at = now
            elif now - changed_at > _FROZEN_SECONDS:
                headline = tr("The picture from {name} has frozen.", name=quote(device.name))
                raise CameraError(headline, tr("Uncover the camera, or unplug it and plug it in again."))
            last = picture
            yield TimedPicture(picture, now)
        raise CameraError(tr("The camera {name} was unplugged.", name=quote(device.name)), tr("Check its cable."))
    finally:
        capture.release()


def _newest_picture(capture: cv2.VideoCapture) -> Picture | None:
    """The driver queues pictures while one is read. Those are stale, and come at once."""
    due = time.monotonic() + _BETWEEN_PICTURES_SECONDS
    while capture.grab():
        if time.monotonic() >= due:
            works, picture = capture.retrieve()
            return np.asarray(picture, np.uint8) if works else None
    return None


def _will_not_open(device: Device) -> CameraError:
    name = quote(device.name)
    if device.path.startswith("/dev/") and not os.access(device.path, os.R_OK | os.W_OK):
        return CameraError(tr("This user may not use the camera {name}.", name=name), tr("Ask for access to it."))
    return CameraError(
        tr("The camera {name} is busy.", name=name),
        tr("Close the program that is using it, and check that the computer’s privacy settings allow cameras."),
    )


def film_pictures(file: Path) -> Iterator[TimedPicture]:
    """A film, once, at its own speed. Pictures that are late are passed over, as a camera's would be."""
    if not file.is_file():
        raise CameraError(tr("There is no file {file}.", file=file))
    capture = cv2.VideoCapture(str(file.resolve()))
    try:
        if not capture.grab():
            raise CameraError(tr("{file} is not a film that can be played.", file=file))
        rate = capture.get(cv2.CAP_PROP_FPS)
        step = 1 / (rate if 0 < rate < 1000 else _USUAL_FILM_RATE)
        started = time.monotonic()
        due = 0.0
        for number in count():
            at = number * step
            early = started + at - time.monotonic()
            if at >= due and early > -step:
                time.sleep(max(0, early))
                works, picture = capture.retrieve()
                if works:
                    yield TimedPicture(np.asarray(picture, np.uint8), at)
                due = at + _BETWEEN_PICTURES_SECONDS
            if not capture.grab():
                return
    finally:
        capture.release()
