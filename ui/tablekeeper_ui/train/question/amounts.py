"""An amount, typed or built from chips."""

from collections import Counter
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from tablekeeper.errors import TablekeeperError
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import language, tr
from tablekeeper_ui import theme
from tablekeeper_ui.felt.pieces import draw_chip
from tablekeeper_ui.kit.brush import RIGHT, Brush
from tablekeeper_ui.kit.canvas import Canvas, TouchArea
from tablekeeper_ui.kit.forms import button, escape_mnemonic
from tablekeeper_ui.kit.layouts import column, row
from tablekeeper_ui.train import keys

TAKE, LEAVE = "T", "L"
_LONGEST = 12
_DISPLAY = 290


class AmountDisplay(Canvas):
    """The amount so far, beside the house's chips. It is either `text` or `chips`, never both."""

    def __init__(self, rules: HouseRules) -> None:
        super().__init__(tr("Amount and chips"))
        self.rules = rules
        self.text = ""
        self.chips: list[int] = []

    @property
    def shown(self) -> str:
        return self.rules.currency.show(sum(self.chips)) if self.chips else self.text

    def set_to(self, text: str = "", *chips: int) -> None:
        self.text, self.chips = text[:_LONGEST], list(chips)
        self.setAccessibleDescription(self.shown)
        self.update()

    def touch_areas(self) -> list[TouchArea]:
        values, area = sorted((chip.value for chip in self.rules.chips), reverse=True), self.area
        width = (area.width() - _DISPLAY - 8) / len(values)
        return [
            TouchArea(value, QRectF(n * width, 0, width, area.height()), partial(self.set_to, "", *self.chips, value))
            for n, value in enumerate(values)
        ]

    def draw(self, brush: Brush) -> None:
        area, counts = self.area, Counter(self.chips)
        brush.box(area.adjusted(0, 0, -_DISPLAY - 6, 0), theme.PANEL, radius=10)
        for spot in self.touch_areas():
            assert isinstance(spot.key, int)
            centre, size = spot.place.center(), min(spot.place.width(), spot.place.height()) - 8
            draw_chip(brush, centre, size, spot.key, self.rules)
            if counts[spot.key]:
                badge = QRectF(centre + QPointF(4, 8), centre + QPointF(32, 25))
                brush.box(badge, theme.GOLD, radius=8)
                brush.text(badge, f"×{counts[spot.key]}", 12, theme.INK, bold=True)
        window = QRectF(area.right() - _DISPLAY, 1, _DISPLAY - 1, area.height() - 2)
        brush.box(window, theme.BACKGROUND, theme.GOLD if self.isEnabled() else theme.OUTLINE, 2, 10)
        words = window.adjusted(10, 0, -14, 0)
        if self.shown:
            brush.text(words, self.shown, 32, align=RIGHT, bold=True)
        elif self.isEnabled():
            brush.text(words, tr("Type it, or touch chips"), 15, theme.MUTED, RIGHT)


class AmountPad(QWidget):
    """`pressed` carries what an on-screen key stands for, as `keys.typed` would."""

    pressed = Signal(str)

    def __init__(self, rules: HouseRules) -> None:
        super().__init__()
        self.display = AmountDisplay(rules)
        signs = [*"1234567890", language().decimal_mark, keys.BACK]
        digits = [button(sign, partial(self.pressed.emit, sign), "key", focus=False) for sign in signs]
        digits[-1].setAccessibleName(tr("Take back"))
        self._take = button(tr("Take  T"), partial(self.pressed.emit, TAKE), focus=False)
        self._leave = button(tr("Leave  L"), partial(self.pressed.emit, LEAVE), focus=False)
        self._enter = button("", partial(self.pressed.emit, keys.ENTER), "primary", focus=False)
        line = row()
        line.setSpacing(theme.px(4))
        for each in (*digits, self._take, self._leave, self._enter):
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
            line.addWidget(each, 1 if each in digits else 2)
        self.setLayout(box := column(self.display, line))
        box.setSpacing(theme.px(6))
        box.setStretch(0, 11)
        box.setStretch(1, 10)

    def start(self, rules: HouseRules, settling: bool) -> None:
        """`settling` offers taking and leaving as well as an amount."""
        self.display.rules = rules
        self.display.set_to()
        self._take.setVisible(settling)
        self._leave.setVisible(settling)
        words = tr("Pay  ⏎") if settling else tr("Answer  ⏎")
        self._enter.setText(escape_mnemonic(words))
        self._enter.setAccessibleName(words)

    def edit(self, key: str) -> bool:
        """Whether the key changed the amount."""
        display = self.display
        if key == keys.BACK and display.shown:
            display.set_to(display.text[:-1], *display.chips[:-1])
        elif key.isdigit() or key in (".", ","):
            display.set_to(display.text + key)
        else:
            return False
        return True

    def amount(self) -> int:
        """Raises a `TablekeeperError` that says what is wrong with it."""
        if not self.display.shown:
            raise TablekeeperError(tr("Type the amount first, or build it from chips."))
        return sum(self.display.chips) or self.display.rules.currency.read(self.display.text)
