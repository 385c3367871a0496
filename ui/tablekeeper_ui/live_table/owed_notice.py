"""The wrong payments that have not been put right, kept in sight beside the felt."""

from functools import partial

from tablekeeper.table.outstanding import money_owed
from tablekeeper.table.pit import Debt
from tablekeeper.table.state import Table
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.inputs.route import send
from tablekeeper_ui.kit.brush import LEFT, RIGHT, Brush, cut_left, cut_top, text_width
from tablekeeper_ui.kit.canvas import Canvas, TouchArea
from tablekeeper_ui.live_table.actions import OWED

_MOST_LINES = 2
_HEADING_HEIGHT = 19
_LINE_HEIGHT = 17
_INSET = 10
_PADDING = 4
_CORNER = 10
_SIZE = 13
_MOST_OF_A_LINE_FOR_AMOUNT = 0.56


class OwedNotice(Canvas):
    """The oldest debts, and how many there are in all. Touching it lists them, to be put right."""

    def __init__(self, table: Table) -> None:
        super().__init__(tr("Money still owed"))
        self.debts: list[Debt] = []
        self._table = table

    def show_table(self, table: Table) -> None:
        old = self._table
        debts = money_owed(table)
        self._table = table
        if debts != self.debts or table.shoe_number != old.shoe_number or table.rules is not old.rules:
            self.debts = debts
            self.update()

    @property
    def wanted_height(self) -> int:
        """In theme pixels. With nothing owed it takes no room."""
        lines = min(len(self.debts), _MOST_LINES)
        return 2 * _PADDING + _HEADING_HEIGHT + lines * _LINE_HEIGHT if lines else 0

    def touch_areas(self) -> list[TouchArea]:
        return [TouchArea("", self.area, partial(send, self, OWED.intent), explain=self.describe)]

    def describe(self) -> str:
        return "\n".join(f"{self._where(debt)}: {self._who_owes(debt)}" for debt in self.debts)

    def _where(self, debt: Debt) -> str:
        if debt.shoe == self._table.shoe_number:
            return tr("Seat {seat}, coup {coup}", seat=debt.seat, coup=debt.number)
        return tr("Seat {seat}, shoe {shoe}, coup {coup}", seat=debt.seat, shoe=debt.shoe, coup=debt.number)

    def _who_owes(self, debt: Debt) -> str:
        amount = self._table.rules.currency.show(abs(debt.overpaid))
        if debt.overpaid > 0:
            return tr("bettor owes {amount}", amount=amount)
        return tr("house owes {amount}", amount=amount)

    def draw(self, brush: Brush) -> None:
        brush.box(self.area, theme.WARNING, radius=_CORNER)
        heading, rest = cut_top(self.area.adjusted(_INSET, _PADDING, -_INSET, -_PADDING), _HEADING_HEIGHT)
        title, hint = cut_left(heading, heading.width() / 2)
        brush.text(title, f"⚠ {tr('STILL OWED')}", _SIZE, theme.GOLD, LEFT, bold=True, narrow=True)
        unlisted = len(self.debts) - _MOST_LINES
        more = tr("+{count} more", count=unlisted) if unlisted > 0 else tr("Put right")
        brush.text(hint, f"{more}  ›", _SIZE, theme.GOLD, RIGHT, narrow=True)
        for debt in self.debts[:_MOST_LINES]:
            line, rest = cut_top(rest, _LINE_HEIGHT)
            owes = self._who_owes(debt)
            width = min(text_width(owes, _SIZE, bold=True) + _PADDING, line.width() * _MOST_OF_A_LINE_FOR_AMOUNT)
            where, amount = cut_left(line, line.width() - width)
            brush.text(where.adjusted(0, 0, -_PADDING, 0), self._where(debt), _SIZE, align=LEFT, narrow=True)
            brush.text(amount, owes, _SIZE, align=RIGHT, bold=True, narrow=True)
