"""The Table place."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from tablekeeper_ui.controller import Controller
from tablekeeper_ui.kit.main_and_side import GAP
from tablekeeper_ui.live_table.view import LiveTable
from tablekeeper_ui.theme import px

_PICTURE_SHAPE = 16 / 9


class TableScreen(LiveTable):
    """The table on this computer's own journal. While the camera is on, its picture stands beside the roads."""

    def __init__(self, controller: Controller) -> None:
        self.picture: QWidget | None = None
        super().__init__(controller)
        controller.camera.changed.connect(self._follow_camera)
        if controller.camera.feed:
            self._follow_camera()

    def _follow_camera(self) -> None:
        if self.picture:
            self.picture.setParent(None)
            self.picture.deleteLater()
        self.picture = None
        self.onlooker = None
        if feed := self.controller.camera.feed:
            from tablekeeper_ui.camera.picture import CameraPicture
            from tablekeeper_ui.table.camera import LiveCamera

            picture = CameraPicture(feed, self.table.rules.names, self.controller.camera.setup_wanted.emit)
            picture.setParent(self)
            # A dialog may be open, and must stay on top.
            picture.lower()
            picture.show()
            self.picture = picture
            self.onlooker = LiveCamera(self, feed, picture)
        self.resizeEvent(QResizeEvent(self.size(), self.size()))
        self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.picture:
            roads = self.roads.geometry()
            width = round(roads.height() * _PICTURE_SHAPE)
            self.picture.setGeometry(QRect(roads.right() + 1 - width, roads.top(), width, roads.height()))
            self.roads.setGeometry(roads.adjusted(0, 0, -width - px(GAP), 0))
