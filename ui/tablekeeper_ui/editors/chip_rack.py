"""The chips that a touch places on the layout."""

from functools import partial

from PySide6.QtCore import QRectF

from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.felt.pieces import draw_chip
from tablekeeper_ui.kit.brush import Brush, split_across
from tablekeeper_ui.kit.canvas import Canvas, TouchArea

TAKE_OFF = 0
# Until another is picked, the third smallest chip is in hand.
_USUAL_CHIP = 2
_CLEARANCE = 7


class ChipRack(Canvas):
    """A row of chips. `amount` is the one in hand, or `TAKE_OFF` for the tool that takes a wager off."""

    def __init__(self, rules: HouseRules) -> None:
        super().__init__(tr("Chip rack"))
        self.rules = rules
        self._chosen: int | None = None

    def _chips(self) -> list[int]:
        """The whole-unit chips, thinned out evenly where they would be too small to touch."""
        every = sorted(chip.value for chip in self.rules.chips)
        whole = [value for value in every if not value % self.rules.currency.unit] or every
        room = max(2, int(self.area.width() // theme.TOUCH) - 1)
        if len(whole) <= room:
            return whole
        return [whole[round(index * (len(whole) - 2) / (room - 1))] for index in range(room)]

    @property
    def amount(self) -> int:
        chips = self._chips()
        if self._chosen is not None and self._chosen in (*chips, TAKE_OFF):
            return self._chosen
        return chips[min(_USUAL_CHIP, len(chips) - 1)]

    def choose(self, amount: int) -> None:
        self._chosen = amount
        self.update()

    def _places(self) -> list[tuple[int, QRectF]]:
        values = [*self._chips(), TAKE_OFF]
        return list(zip(values, split_across(self.area, len(values)), strict=True))

    def touch_areas(self) -> list[TouchArea]:
        return [
            TouchArea(value, place, partial(self.choose, value), explain=partial(_how_to_use, value))
            for value, place in self._places()
        ]

    def describe(self) -> str:
        if self.amount == TAKE_OFF:
            return _how_to_use(TAKE_OFF)
        return tr("The chip in hand is {amount}.", amount=self.rules.currency.brief(self.amount))

    def draw(self, brush: Brush) -> None:
        for value, place in self._places():
            size = min(place.width(), place.height()) - _CLEARANCE
            if value == TAKE_OFF:
                brush.disc(place.center(), size / 2, theme.CONTROL)
                brush.text(place, "✕", 16, bold=True)
            else:
                draw_chip(brush, place.center(), size, value, self.rules)
            if value == self.amount:
                brush.disc(place.center(), size / 2 + 2.2, "", theme.GOLD, 2.4)


def _how_to_use(value: int) -> str:
    if value == TAKE_OFF:
        return tr("Then touch a wager to take it off.")
    return tr("Then touch a box to add this chip.")
