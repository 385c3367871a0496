"""A large drawn button, whose words wrap and whose key is printed on it."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import Brush, drawing_on
from tablekeeper_ui.kit.forms import escape_mnemonic

KEY_CAP = 28


def draw_key_cap(brush: Brush, place: QRectF, key: str, colour: str = theme.GOLD) -> None:
    brush.box(place, theme.SHADOW, theme.OUTLINE, 1, 6)
    brush.text(place, key, 14, colour, bold=True)


class Tile(QAbstractButton):
    """A drawn button. Subclasses `draw` it in theme pixels."""

    def __init__(self, words: str, key: str) -> None:
        super().__init__()
        self.words = words
        self.key = key
        self.setText(escape_mnemonic(words))
        self.setAccessibleName(words)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(theme.TOUCH), theme.px(theme.TOUCH))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    @property
    def fill(self) -> str:
        if not self.isEnabled():
            return theme.RAISED
        if self.isDown():
            return theme.OUTLINE
        return theme.CONTROL_HOVER if self.underMouse() else theme.CONTROL

    def draw(self, brush: Brush, area: QRectF) -> None:
        raise NotImplementedError

    def draw_key(self, brush: Brush, place: QRectF) -> None:
        draw_key_cap(brush, place, self.key, theme.GOLD if self.isEnabled() else theme.MUTED)

    def paintEvent(self, event: QPaintEvent) -> None:
        with drawing_on(self) as (brush, whole):
            area = whole.adjusted(1, 1, -1, -1)
            self.draw(brush, area)
            if self.hasFocus():
                brush.box(area, "", theme.TEXT, 2, 10)
