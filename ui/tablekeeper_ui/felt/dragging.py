"""Telling a tap on a box from a drag of its chip, and carrying the chip under the finger."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QHideEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from tablekeeper.betting.bets import Spot, Wager
from tablekeeper.entry.intents import MoveWager
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import at_seat, tr
from tablekeeper_ui import theme
from tablekeeper_ui.felt.pieces import chip_text, draw_chip, draw_plaque, fits_chip
from tablekeeper_ui.felt.scene import Scene
from tablekeeper_ui.inputs.route import send
from tablekeeper_ui.kit.brush import Brush, centred_in, cut_top, text_width
from tablekeeper_ui.kit.canvas import Canvas
from tablekeeper_ui.theme import px

# A finger may slide this far and still tap.
_SLACK = 14
_CARRIED_WIDTH = 240
_CARRIED_HEIGHT = 92
_CAPTION_HEIGHT = 26
_CAPTION_SIZE = 14
_CAPTION_PADDING = 20
_CHIP = 54
_PLAQUE_WIDTH = 96
_PLAQUE_HEIGHT = 34


class CarriedChip(Canvas):
    """A dragged wager. Over it, clear of the finger, is what letting go would do."""

    def __init__(self, wager: Wager, rules: HouseRules, window: QWidget) -> None:
        super().__init__(tr("Wager in hand"), window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.resize(px(_CARRIED_WIDTH), px(_CARRIED_HEIGHT))
        self._wager = wager
        self._rules = rules
        self._target: Spot | None = wager.spot

    def carry_to(self, finger: QPointF, target: Spot | None) -> None:
        """`finger` is a point of the window."""
        self._target = target
        self.move((finger - self._places()[1].center() * self.zoom).toPoint())
        self.show()
        self.update()

    def _places(self) -> tuple[QRectF, QRectF]:
        """Of the caption and the chip."""
        return cut_top(self.area, _CAPTION_HEIGHT)

    def describe(self) -> str:
        if self._target is None:
            return f"✕ {tr('Take off')}"
        return at_seat(self._target.seat, self._rules.label(self._target.bet))

    def draw(self, brush: Brush) -> None:
        above, beneath = self._places()
        words = self.describe()
        width = min(above.width(), text_width(words, _CAPTION_SIZE, True) + _CAPTION_PADDING)
        caption = centred_in(above, width, above.height())
        brush.box(caption, theme.PAPER if self._target else theme.FELT_BAD)
        brush.text(caption, words, _CAPTION_SIZE, theme.INK, bold=True)
        stake = self._wager.stake
        if fits_chip(chip_text(stake, self._rules), _CHIP):
            draw_chip(brush, beneath.center(), _CHIP, stake, self._rules)
        else:
            draw_plaque(brush, centred_in(beneath, _PLAQUE_WIDTH, _PLAQUE_HEIGHT), stake, self._rules)


class _Press(NamedTuple):
    """Where a finger came down, in theme pixels, and the wager there that it may move."""

    point: QPointF
    wager: Wager | None


class BoxCanvas(Canvas):
    """A canvas of betting boxes. A touch counts when the finger lifts, and only if it was not a drag."""

    def __init__(self, name: str, scene: Scene) -> None:
        super().__init__(name)
        self.scene = scene
        self._press: _Press | None = None
        self._carried: CarriedChip | None = None

    def wager_at(self, point: QPointF) -> Wager | None:
        """The wager that a drag from this point picks up."""
        raise NotImplementedError

    def target_at(self, point: QPointF, source: Spot) -> Spot | None:
        """Where a wager let go at this point lands: `source` if it stays, and None if it comes off."""
        raise NotImplementedError

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._let_go()
        if event.button() is not Qt.MouseButton.LeftButton:
            super().mousePressEvent(event)
            return
        point = event.position() / self.zoom
        movable = self.scene.betting is not None
        self._press = _Press(point, self.wager_at(point) if movable else None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position() / self.zoom
        if not (self._press and self._press.wager and self._is_drag(self._press, point)):
            return
        wager = self._press.wager
        self._carried = self._carried or CarriedChip(wager, self.scene.rules, self.window())
        self._carried.carry_to(self.mapTo(self.window(), event.position()), self.target_at(point, wager.spot))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        press = self._press
        if press is None:
            return
        point = event.position() / self.zoom
        dragged = self._is_drag(press, point)
        self._let_go()
        if not dragged:
            self._tap(press.point)
        elif press.wager:
            self._drop(press.wager.spot, point)

    def hideEvent(self, event: QHideEvent) -> None:
        self._let_go()

    def _is_drag(self, press: _Press, point: QPointF) -> bool:
        return self._carried is not None or (point - press.point).manhattanLength() > _SLACK

    def _tap(self, point: QPointF) -> None:
        touched = self.touch_area_at(point * self.zoom)
        if touched and touched.press:
            touched.press()

    def _drop(self, source: Spot, point: QPointF) -> None:
        target = self.target_at(point, source)
        if target != source:
            send(self, MoveWager(source, target))

    def _let_go(self) -> None:
        self._press = None
        if self._carried:
            self._carried.hide()
            self._carried.deleteLater()
            self._carried = None
