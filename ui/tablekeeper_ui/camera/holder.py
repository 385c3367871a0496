"""The place on a table for the camera's picture. It is empty, and loads nothing, while the camera is off."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tablekeeper_ui.camera_feed.switch import CameraSwitch
from tablekeeper_ui.editors.table_view import Onlooker, TableView
from tablekeeper_ui.kit.layouts import column

if TYPE_CHECKING:
    from tablekeeper_ui.camera.picture import CameraPicture


class CameraHolder(QWidget):
    """Shows the picture while the camera is on, and gives the table the onlooker that `follow` makes for it."""

    switched = Signal()

    def __init__(self, view: TableView, switch: CameraSwitch, follow: Callable[["CameraPicture"], Onlooker]) -> None:
        super().__init__(view)
        self.picture: CameraPicture | None = None
        self._view = view
        self._switch = switch
        self._follow = follow
        self._column = column()
        self.setLayout(self._column)
        self._take_feed()
        switch.changed.connect(self._switch_changed)

    def _switch_changed(self) -> None:
        self._take_feed()
        self.switched.emit()
        self._view.refresh()

    def _take_feed(self) -> None:
        if self.picture:
            self.picture.setParent(None)
            self.picture.deleteLater()
        self.picture = None
        self._view.onlooker = None
        if feed := self._switch.feed:
            from tablekeeper_ui.camera.picture import CameraPicture

            self.picture = CameraPicture(feed, self._view.table.rules.names, self._switch.setup_wanted.emit)
            self._column.addWidget(self.picture)
            self._view.onlooker = self._follow(self.picture)
        self.setVisible(self.picture is not None)
