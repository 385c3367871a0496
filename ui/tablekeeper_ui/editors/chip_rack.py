"""The chips that a touch places on the layout."""

from functools import partial

from PySide6.QtCore import QRectF

from tablekeeper.entry.intents import KeyInStakes
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.felt.pieces import draw_chip
from tablekeeper_ui.inputs.route import send
from tablekeeper_ui.kit.brush import Brush, split_across
from tablekeeper_ui.kit.canvas import Canvas, TouchArea

TAKE_OFF = 0
KEY_IN = -1
_TOOL_SIGNS = {KEY_IN: "123", TAKE_OFF: "✕"}
# Until another is picked, the third smallest chip is in hand.
_USUAL_CHIP = 2
_CLEARANCE = 7


class ChipRack(Canvas):
    """A row of chips. `amount` is the one in hand, or `TAKE_OFF` for the tool that takes a wager off."""

    def __init__(self, rules: HouseRules) -> None:
        super().__init__(tr("Chip rack"))
        self.rules = rules
        self._chosen: int | None = None

    def _whole_chips(self) -> list[int]:
        every = sorted(chip.value for chip in self.rules.chips)
        return [value for value in every if not value % self.rules.currency.unit] or every

    def _chips(self) -> list[int]:
        """The whole-unit chips that fit at a size to touch. Those under every minimum go first, then the largest."""
        chips = self._whole_chips()
        room = max(2, int(self.area.width() // theme.TOUCH) - len(_TOOL_SIGNS))
        least = min(bet.minimum for bet in self.rules.bets.values())
        while len(chips) > room and chips[1] <= least:
            chips = chips[1:]
        return chips[:room]

    @property
    def amount(self) -> int:
        chips = self._chips()
        if self._chosen is not None and self._chosen in (*chips, TAKE_OFF):
            return self._chosen
        usual = self._whole_chips()[: _USUAL_CHIP + 1][-1]
        return min(chips, key=lambda chip: abs(chip - usual))

    def choose(self, amount: int) -> None:
        if amount == KEY_IN:
            send(self, KeyInStakes())
            return
        self._chosen = amount
        self.update()

    def _places(self) -> list[tuple[int, QRectF]]:
        values = [*self._chips(), *_TOOL_SIGNS]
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
            if value in _TOOL_SIGNS:
                brush.disc(place.center(), size / 2, theme.CONTROL)
                brush.text(place, _TOOL_SIGNS[value], 15, bold=True)
            else:
                draw_chip(brush, place.center(), size, value, self.rules)
            if value == self.amount:
                brush.disc(place.center(), size / 2 + 2.2, "", theme.GOLD, 2.4)


def _how_to_use(value: int) -> str:
    if value == KEY_IN:
        return tr("Key in a stake of any amount.")
    if value == TAKE_OFF:
        return tr("Then touch a wager to take it off.")
    return tr("Then touch a box to add this chip.")
