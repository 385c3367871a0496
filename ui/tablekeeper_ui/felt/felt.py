"""The felt: hands, prompt and layout, sharing whatever height there is."""

from PySide6.QtCore import QMargins, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QRadialGradient, QRegion, QResizeEvent
from PySide6.QtWidgets import QWidget

from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.felt.hands import Hands
from tablekeeper_ui.felt.layout import LayoutView, rows_high
from tablekeeper_ui.felt.pieces import picture
from tablekeeper_ui.felt.prompt import BAR_HEIGHT, PromptBar
from tablekeeper_ui.felt.scene import Scene
from tablekeeper_ui.felt.side_bets import SideBets
from tablekeeper_ui.kit.brush import colour_of, drawing_on, pen_of
from tablekeeper_ui.kit.layouts import Margins
from tablekeeper_ui.theme import px

_MARGINS = Margins(14, 9, 14, 3)
_GAP = 6
_USUAL_HANDS = 160
_LOWEST_HANDS = 72
_TALLEST_ROW = 62
_CORNER = 14
_BETTING_RIM = 4


class Cloth(QWidget):
    """Bare felt, to lay other widgets on."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        # With nothing to show through, Qt paints none of the widgets beneath at each card.
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAccessibleName(tr("Felt"))
        self._cloth: QPixmap | None = None

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._cloth = None

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._cloth is None:
            self._cloth = _render_felt(self.width(), self.height(), self.devicePixelRatioF())
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._cloth)


class Felt(Cloth):
    """The hands, the prompt bar and the layout of one scene. Its rim is lit while the keys enter bets."""

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.scene = scene
        self.hands = Hands(scene)
        self.prompt = PromptBar()
        self.bets = LayoutView(scene)
        self.side_bets = SideBets(scene)
        for part in (self.hands, self.prompt, self.bets, self.side_bets):
            part.setParent(self)
        self.side_bets.hide()
        self.bets.side_bets_wanted.connect(self.side_bets.toggle)

    def show_scene(self, scene: Scene) -> None:
        old = self.scene
        self.scene = scene
        self.hands.show_scene(scene)
        self.bets.show_scene(scene)
        self.side_bets.show_scene(scene)
        if scene.rules is not old.rules:
            self._arrange()
        if bool(scene.betting) != bool(old.betting):
            self.update(self._rim())

    def _rim(self) -> QRegion:
        """The felt's edge and corners. Repainting no more than these keeps a coup's first card fast."""
        edge = px(_BETTING_RIM) + 1
        corner = px(_CORNER)
        whole = self.rect()
        inside = QRegion(whole.adjusted(corner, edge, -corner, -edge))
        return QRegion(whole).subtracted(inside.united(whole.adjusted(edge, corner, -edge, -corner)))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.scene.betting and event.region().intersects(self._rim()):
            with drawing_on(self) as (brush, area):
                half = _BETTING_RIM / 2
                brush.box(area.adjusted(half, half, -half, -half), "", theme.ENTERING, _BETTING_RIM, _CORNER - half)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def _arrange(self) -> None:
        room = self.rect().marginsRemoved(QMargins(*map(px, _MARGINS)))
        gap = px(_GAP)
        prompt = px(BAR_HEIGHT)
        rows = rows_high(self.scene.rules, room.width() / theme.scale())
        shared = room.height() - prompt - 2 * gap
        row = _row_height(shared, rows)
        hands = shared - rows * row
        self.hands.setGeometry(room.left(), room.top(), room.width(), hands)
        self.prompt.setGeometry(room.left() + px(2), room.top() + hands + gap, room.width() - px(4), prompt)
        self.bets.setGeometry(room.left(), room.bottom() - rows * row, room.width(), rows * row)
        self.side_bets.setGeometry(
            QRect(room.topLeft(), self.prompt.geometry().bottomRight()).adjusted(0, -gap, 3, gap)
        )


def _row_height(shared: int, rows: int) -> int:
    """Rows get what the hands leave, and are kept large enough to touch while the hands can still be read."""
    beside_usual_hands = (shared - px(_USUAL_HANDS)) // rows
    beside_lowest_hands = (shared - px(_LOWEST_HANDS)) // rows
    return min(max(px(theme.TOUCH), beside_usual_hands), px(_TALLEST_ROW), beside_lowest_hands)


def _render_felt(width: int, height: int, density: float) -> QPixmap:
    with picture(width, height, density, theme.BACKGROUND) as (made, brush):
        light = QRadialGradient(width / 2, height * 0.35, width * 0.62)
        light.setColorAt(0, colour_of(theme.FELT))
        light.setColorAt(1, colour_of(theme.FELT_EDGE))
        brush.painter.setBrush(light)
        brush.painter.setPen(pen_of(theme.FELT_RIM))
        brush.painter.drawRoundedRect(QRectF(0.5, 0.5, width - 1, height - 1), px(_CORNER), px(_CORNER))
    return made
