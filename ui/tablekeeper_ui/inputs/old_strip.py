"""Every card key as a button, with the chip rack while bets are open and the suits once cards are out."""

from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtWidgets import QFrame, QPushButton, QSizePolicy, QStackedWidget, QWidget

from tablekeeper.game.cards import RANKS, SUIT_SIGNS, rank_face
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import localise, mark, tr
from tablekeeper_ui import theme
from tablekeeper_ui.felt.pieces import draw_chip
from tablekeeper_ui.inputs.old_keys import Means, Press
from tablekeeper_ui.kit.brush import Brush
from tablekeeper_ui.kit.canvas import Canvas, TouchArea
from tablekeeper_ui.kit.forms import button, plain_tooltip
from tablekeeper_ui.kit.layouts import row
from tablekeeper_ui.theme import px

SUIT_NAMES = {"s": mark("Spades"), "h": mark("Hearts"), "d": mark("Diamonds"), "c": mark("Clubs")}


class ChipRack(Canvas):
    """`amount` is the chip in hand, or 0 for the tool that takes a wager off."""

    def __init__(self, rules: HouseRules) -> None:
        super().__init__(tr("Chip rack"))
        self.rules = rules
        self._chosen: int | None = None

    def _values(self) -> list[int]:
        every = sorted(chip.value for chip in self.rules.chips)
        values = [value for value in every if not value % self.rules.currency.unit] or every
        room = max(2, int(self.area.width() // theme.TOUCH) - 1)
        if len(values) > room:
            values = [values[round(index * (len(values) - 2) / (room - 1))] for index in range(room)]
        return [*values, 0]

    @property
    def amount(self) -> int:
        values = self._values()
        return values[min(2, len(values) - 2)] if self._chosen is None or self._chosen not in values else self._chosen

    def choose(self, amount: int) -> None:
        self._chosen = amount
        self.update()

    def touch_areas(self) -> list[TouchArea]:
        values, area, spots = self._values(), self.area, []
        width = area.width() / len(values)
        for index, value in enumerate(values):
            words = tr("Then touch a box to add this chip.") if value else tr("Then touch a wager to take it off.")
            place = QRectF(index * width, 0, width, area.height())
            spots.append(TouchArea(value, place, partial(self.choose, value), None, partial(str, words)))
        return spots

    def draw(self, brush: Brush) -> None:
        for value, spot in zip(self._values(), self.touch_areas(), strict=True):
            size, centre = min(spot.place.width(), spot.place.height()) - 7, spot.place.center()
            if value:
                draw_chip(brush, centre, size, value, self.rules)
            else:
                brush.disc(centre, size / 2, theme.CONTROL)
                brush.text(spot.place, "✕", 16, bold=True)
            if value == self.amount:
                brush.disc(centre, size / 2 + 2.2, "", theme.GOLD, 2.4)


class KeyStrip(QFrame):
    """Emits the same `Press` as the keyboard would."""

    pressed = Signal(object)

    def __init__(self, rules: HouseRules) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.keys: dict[Press, QPushButton] = {}
        self.rack, self._suits, self._right = ChipRack(rules), QWidget(), QStackedWidget()
        ranks = [self._key(Press(Means.RANK, rank), rank_face(rank), rank_face(rank)) for rank in RANKS]
        keys = row(*ranks, self._key(Press(Means.BACK), "⌫", tr("Take back the last card")))
        suits = row(
            *(
                self._key(Press(Means.SUIT, suit), f"{sign}\ufe0e {suit.upper()}", localise(SUIT_NAMES[suit]))
                for suit, sign in SUIT_SIGNS.items()
            )
        )
        self._suits.setLayout(suits)
        self._right.addWidget(self.rack)
        self._right.addWidget(self._suits)
        self._right.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setLayout(box := row())
        box.addLayout(keys, 67)
        box.addWidget(self._right, 32)
        box.setContentsMargins(px(6), px(3), px(6), px(3))
        keys.setSpacing(px(3))
        suits.setSpacing(px(3))

    def _key(self, press: Press, text: str, name: str) -> QPushButton:
        key = self.keys[press] = button(text, partial(self.pressed.emit, press), "key", focus=False)
        key.setAccessibleName(name)
        key.setToolTip(plain_tooltip(name) if name != text else "")
        key.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        return key

    def show_rack(self, rules: HouseRules, betting: bool) -> None:
        if rules is not self.rack.rules:
            self.rack.rules = rules
            self.rack.update()
        self._right.setCurrentWidget(self.rack if betting else self._suits)
