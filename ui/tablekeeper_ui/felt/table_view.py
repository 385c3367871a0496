"""The whole table as the dealer sees it. The live table and the mock table both use it."""

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from tablekeeper_ui.felt.felt import Felt
from tablekeeper_ui.felt.roads import RoadsPanel
from tablekeeper_ui.felt.scene import Scene
from tablekeeper_ui.inputs.card_keys import KeyStrip
from tablekeeper_ui.inputs.keyboard import CardKeys, Means, Press
from tablekeeper_ui.theme import px


class TableView(QWidget):
    """`side` fills the right-hand column. `pressed` carries each `Press`, from the keyboard or a touch."""

    pressed = Signal(object)

    def __init__(self, scene: Scene, side: QWidget) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.felt, self.strip, self.side, self.roads = Felt(scene), KeyStrip(scene.rules), side, RoadsPanel()
        for part in (self.felt, self.strip, self.side, self.roads):
            part.setParent(self)
        self._keys = CardKeys()
        self.strip.pressed.connect(self.pressed)
        self.felt.hands.touched.connect(lambda hand: self.pressed.emit(Press(Means.AIM, hand)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if press := self._keys.read(event):
            self.pressed.emit(press)
        else:
            event.ignore()

    def focusNextPrevChild(self, forward: bool) -> bool:
        # Tab must not carry the card keys away.
        return not self.hasFocus() and super().focusNextPrevChild(forward)

    def resizeEvent(self, event: QResizeEvent) -> None:
        room, gap, strip = self.rect().adjusted(px(10), 0, -px(10), -px(8)), px(7), px(54)
        roads = max(px(124), min(int(room.height() * 0.22), room.height() - px(540)))
        side = max(px(326), int(room.width() * 0.245))
        left = QRect(room.left(), room.top(), room.width() - side - gap, room.height() - roads - gap)
        self.felt.setGeometry(left.adjusted(0, 0, 0, -strip - gap))
        self.strip.setGeometry(left.adjusted(0, left.height() - strip, 0, 0))
        self.side.setGeometry(left.right() + 1 + gap, room.top(), side, left.height())
        self.roads.setGeometry(room.adjusted(0, room.height() - roads, 0, 0))
