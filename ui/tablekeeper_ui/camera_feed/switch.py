"""Turning the camera on and off. Until it is on, nothing else of it is loaded."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from tablekeeper_ui.preferences import recall, remember

if TYPE_CHECKING:
    from tablekeeper_ui.camera_feed.feed import CameraFeed

# A camera's number or name, or a film. An empty name means the first camera.
CameraSource = int | str | Path


def read_source(text: str) -> CameraSource:
    """What `--camera` names."""
    return int(text) if text.isascii() and text.isdigit() else Path(text)


class CameraSwitch(QObject):
    """Holds the `feed` while the camera is on."""

    changed = Signal()
    setup_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.feed: CameraFeed | None = None

    def resume(self) -> None:
        """Turn the camera on if it was on when the window was last closed."""
        if recall("camera_on"):
            self.turn_on(recall("camera"))

    def toggle(self) -> None:
        """As the user asks, so it is remembered."""
        if self.feed:
            self.turn_off()
        else:
            self.turn_on(recall("camera"))
        remember("camera_on", "yes" if self.feed else "")

    def running_feed(self) -> "CameraFeed":
        """The feed, with the camera turned on if it was off."""
        if self.feed is None:
            self.toggle()
        assert self.feed
        return self.feed

    def turn_on(self, source: CameraSource) -> None:
        from tablekeeper_ui.camera_feed.feed import CameraFeed

        self.feed = self.feed or CameraFeed()
        self.feed.start(source)
        self.changed.emit()

    def turn_off(self) -> None:
        if feed := self.feed:
            feed.stop()
            self.feed = None
            self.changed.emit()
