"""The one control for saying what is done with a wager: take it, leave it, or pay an amount."""

from collections import Counter
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QFrame, QWidget

from tablekeeper.entry.amounts import AmountSoFar
from tablekeeper.entry.intents import AddChip, Confirm, LeaveStake, TakeStake
from tablekeeper.entry.keys import LEAVE_KEY, TAKE_KEY
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.editors.card_keys import KEY_PANEL_MARGINS
from tablekeeper_ui.felt.pieces import draw_chip
from tablekeeper_ui.inputs.digit_pad import KEY_SPACING, ONE_ROW, DigitPad
from tablekeeper_ui.inputs.key_buttons import key_button
from tablekeeper_ui.inputs.route import send
from tablekeeper_ui.kit.brush import RIGHT, Brush, split_across
from tablekeeper_ui.kit.canvas import Canvas, TouchArea
from tablekeeper_ui.kit.forms import ENTER_KEY, relabel
from tablekeeper_ui.kit.layouts import column, row

_WINDOW_WIDTH = 290
_GAP = 8
# In digit keys: the pad, then Take, Leave and the key that confirms.
_KEY_SHARES = (ONE_ROW, 2, 2, 2)
_COUNT_BADGE = QRectF(4, 8, 28, 17)


class PayingKeys(QFrame):
    """The digits with Take, Leave and a key that confirms, in one row."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.take = key_button(TakeStake(), tr("Take"), "", key=TAKE_KEY)
        self.leave = key_button(LeaveStake(), tr("Leave"), "", key=LEAVE_KEY)
        self.confirm = key_button(Confirm(), tr("Pay"), "primary", key=ENTER_KEY)
        keys = (DigitPad(columns=ONE_ROW), self.take, self.leave, self.confirm)
        self.setLayout(row(*keys, spacing=KEY_SPACING, margins=KEY_PANEL_MARGINS, stretch=_KEY_SHARES))


class AmountDisplay(Canvas):
    """The house's chips, to touch, beside the amount so far."""

    def __init__(self, rules: HouseRules) -> None:
        super().__init__(tr("Amount and chips"))
        self.rules = rules
        self.amount = AmountSoFar()
        self.offers_chips = True

    def _chip_places(self) -> list[tuple[int, QRectF]]:
        if not self.offers_chips:
            return []
        values = sorted((chip.value for chip in self.rules.chips), reverse=True)
        room = self.area.adjusted(0, 0, -_WINDOW_WIDTH - _GAP, 0)
        return list(zip(values, split_across(room, len(values)), strict=True))

    def touch_areas(self) -> list[TouchArea]:
        return [TouchArea(value, place, partial(send, self, AddChip(value))) for value, place in self._chip_places()]

    def describe(self) -> str:
        return self.amount.shown(self.rules.currency)

    def draw(self, brush: Brush) -> None:
        window = self.area.adjusted(1, 1, -1, -1)
        if self.offers_chips:
            self._draw_chips(brush)
            window.setLeft(self.area.right() - _WINDOW_WIDTH)
        brush.box(window, theme.BACKGROUND, theme.GOLD if self.isEnabled() else theme.OUTLINE, 2, 10)
        words = window.adjusted(10, 0, -14, 0)
        if not self.amount.empty:
            brush.text(words, self.describe(), 32, align=RIGHT, bold=True)
        elif self.isEnabled():
            how = tr("Type it, or touch chips") if self.offers_chips else tr("Type the amount")
            brush.text(words, how, 15, theme.MUTED, RIGHT)

    def _draw_chips(self, brush: Brush) -> None:
        brush.box(self.area.adjusted(0, 0, 2 - _WINDOW_WIDTH - _GAP, 0), theme.PANEL, radius=10)
        counts = Counter(self.amount.chips)
        for value, place in self._chip_places():
            centre: QPointF = place.center()
            draw_chip(brush, centre, min(place.width(), place.height()) - _GAP, value, self.rules)
            if counts[value]:
                badge = _COUNT_BADGE.translated(centre)
                brush.box(badge, theme.GOLD, radius=8)
                brush.text(badge, f"×{counts[value]}", 12, theme.INK, bold=True)


class PayingPad(QWidget):
    """The paying keys under chips and the amount so far."""

    def __init__(self, rules: HouseRules) -> None:
        super().__init__()
        self.display = AmountDisplay(rules)
        self.keys = PayingKeys()
        self.setLayout(column(self.display, self.keys, spacing=4, stretch=(1, 0)))

    def show_amount(self, amount: AmountSoFar, rules: HouseRules, *, settling: bool, chips: bool = True) -> None:
        """`settling` offers taking and leaving as well as an amount. Without `chips` there are only digits."""
        self.display.rules = rules
        self.display.amount = amount
        self.display.offers_chips = chips
        self.display.update()
        self.keys.take.setVisible(settling)
        self.keys.leave.setVisible(settling)
        relabel(self.keys.confirm, tr("Pay") if settling else tr("Answer"), ENTER_KEY)
