"""All that the camera's own process does: find the camera, watch it, and tell the window."""

from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

import cv2

from tablekeeper.camera import sources
from tablekeeper.camera.pictures import as_jpeg, shrunk
from tablekeeper.camera.reader import LONGEST_SIDE, CardReader
from tablekeeper.camera.sight import CameraNames, CameraNews, Framing, Glimpse, Sight, Trouble
from tablekeeper.camera.sources import CameraError, TimedPicture
from tablekeeper.camera.watcher import Watcher
from tablekeeper.text import tr

RETRY_SECONDS = 2
# The window is told this often that the camera still works.
_SIGN_OF_LIFE_SECONDS = 1


class PipeToWindow(Protocol):
    """One end of a pipe. Using it raises `EOFError` or `ConnectionError` once the window has closed its own."""

    def send(self, news: CameraNews) -> None: ...

    def poll(self, timeout: float = 0) -> bool: ...

    def recv(self) -> Framing: ...


class Watch:
    """Watches one source until the window closes the pipe."""

    def __init__(self, pipe: PipeToWindow, framing: Framing) -> None:
        # The other core is the dealer's.
        cv2.setNumThreads(1)
        self._pipe = pipe
        self._framing = framing
        self._watcher = Watcher(CardReader())
        self._sight = Sight()

    def film(self, file: Path) -> None:
        try:
            self._pipe.send(CameraNames(tuple(device.name for device in sources.list_devices()), file.name))
            self._follow(sources.film_pictures(file))
            self._pipe.send(Trouble(tr("The film has ended.")))
        except CameraError as error:
            self._pipe.send(Trouble(str(error)))

    def camera(self, wanted: int | str) -> None:
        """Keep trying, so that a camera that is plugged in again simply carries on."""
        while True:
            devices = sources.list_devices()
            names = tuple(device.name for device in devices)
            try:
                device = sources.find_device(wanted, devices)
            except CameraError as error:
                self._pipe.send(CameraNames(names, ""))
                self._report(error)
                continue
            # Another camera must never take its place: that one may be facing the dealer.
            wanted = device.name
            self._pipe.send(CameraNames(names, device.name))
            try:
                self._follow(sources.camera_pictures(device))
            except CameraError as error:
                self._report(error)

    def _report(self, error: CameraError) -> None:
        self._pipe.send(Trouble(str(error)))
        if self._pipe.poll(RETRY_SECONDS):
            self._framing = self._pipe.recv()

    def _follow(self, pictures: Iterator[TimedPicture]) -> None:
        shown_at = None
        for whole, at in pictures:
            while self._pipe.poll():
                self._framing = self._pipe.recv()
                shown_at = None
            picture = shrunk(whole, LONGEST_SIDE)
            self._watcher.areas = self._framing.areas
            sight = self._watcher.watch(picture, at)
            if sight != self._sight:
                self._sight = sight
                self._pipe.send(sight)
            if self._watcher.motion.has_changed or shown_at is None or at - shown_at >= _SIGN_OF_LIFE_SECONDS:
                shown_at = at
                self._pipe.send(Glimpse(as_jpeg(picture, self._framing.picture_width)))
