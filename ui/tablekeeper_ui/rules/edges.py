"""The edges of a layout's bets, side by side."""

from decimal import Decimal

import pyqtgraph
from PySide6.QtGui import QFont, QResizeEvent, QShowEvent

from tablekeeper.money import show_number
from tablekeeper.text import tr, trn
from tablekeeper_ui import theme
from tablekeeper_ui.kit.chart import Chart
from tablekeeper_ui.rules.editing import Editing
from tablekeeper_ui.theme import px

_LONGEST_NAME = 22
_GRID_OPACITY = 0.15
# pyqtgraph drops an axis's labels when they fill more of it than this. Every bet must keep its name.
_NEVER_TOO_CROWDED = [(0, 9)]
_ROOM_AROUND_BARS = 130
_SMALLEST_TEXT = 7
_LARGEST_TEXT = 14
# As shares of one bet's row.
_TEXT_SHARE = 0.8
_BAR_SHARE = 0.66
_END_MARGIN = 0.6
# As shares of the bars' lengths.
_LEFT_MARGIN = 0.05
_ROOM_FOR_FIGURES = 0.25


def _show_ticks(values: list[float], *_: object) -> list[str]:
    return [show_number(Decimal(f"{value:g}")) for value in values]


class EdgeChart(Chart):
    """A bar for each bet's house edge. They stay in layout order, so that it ranks nothing for a bettor."""

    def __init__(self, editing: Editing) -> None:
        super().__init__(tr("House edge of each bet"), tr("House edge (% of the stake)"), tr("Bet"))
        self._editing = editing
        self.plot.invertY(True)
        self.plot.showGrid(x=True, alpha=_GRID_OPACITY)
        self._names_axis = self.plot.getAxis("left")
        self._names_axis.setStyle(tickLength=0, hideOverlappingLabels=False, textFillLimits=_NEVER_TOO_CROWDED)
        self.plot.getAxis("bottom").tickStrings = _show_ticks
        editing.edited.connect(self._redraw)

    def showEvent(self, event: QShowEvent) -> None:
        self._redraw()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._redraw()

    def _redraw(self) -> None:
        if not self.isVisible():
            return
        percents = {bet_id: float(odds.edge * 100) for bet_id, odds in self._editing.odds.items()}
        font = self._font_for(len(percents))
        self.plot.clear()
        self._names_axis.setTickFont(font)
        self._names_axis.setTicks([[(index, self._axis_name(bet_id)) for index, bet_id in enumerate(percents)]])
        for index, (bet_id, percent) in enumerate(percents.items()):
            self._add_bar(index, bet_id, percent, font)
        self._fit_range(list(percents.values()))
        self.read_as(self._reading())

    def _font_for(self, bet_count: int) -> QFont:
        row_height = (self.height() - px(_ROOM_AROUND_BARS)) / max(1, bet_count)
        fitting = min(px(_LARGEST_TEXT), int(row_height * _TEXT_SHARE))
        return theme.font(max(_SMALLEST_TEXT, fitting))

    def _axis_name(self, bet_id: str) -> str:
        """A bet's name, cut short if need be. An axis draws plain text, so it needs no escaping."""
        rules = self._editing.draft.rules
        name = rules.label(bet_id)
        if len(name) > _LONGEST_NAME:
            name = name[: _LONGEST_NAME - 1] + "…"
        return f"{name}*" if rules.bets[bet_id].example else name

    def _add_bar(self, index: int, bet_id: str, percent: float, font: QFont) -> None:
        colour = theme.LIGHT_OF.get(bet_id, theme.GOLD)
        words = self._editing.edge_text(bet_id)
        if self._editing.favours_bettor(bet_id):
            colour = theme.BAD
            words = f"{words}  {tr('favours the bettor')}"
        bar = pyqtgraph.BarGraphItem(x0=0, x1=[percent], y=[index], height=_BAR_SHARE, brush=colour, pen=colour)
        figure = pyqtgraph.TextItem(words, color=theme.TEXT, anchor=(0, 0.5))
        figure.setFont(font)
        figure.setPos(max(0, percent), index)
        self.plot.addItem(bar)
        self.plot.addItem(figure)

    def _fit_range(self, percents: list[float]) -> None:
        lowest = min([0, *percents])
        highest = max([1, *percents])
        across = (lowest * (1 + _LEFT_MARGIN), highest + (highest - lowest) * _ROOM_FOR_FIGURES)
        down = (-_END_MARGIN, len(percents) - 1 + _END_MARGIN)
        self.plot.setRange(xRange=across, yRange=down, padding=0)

    def _reading(self) -> str:
        rules = self._editing.draft.rules
        reading = trn(
            "Of every 100 staked, the house keeps this much on average, from a full shoe of {n} deck.",
            "Of every 100 staked, the house keeps this much on average, from a full shoe of {n} decks.",
            rules.decks,
        )
        has_examples = any(bet.example for bet in rules.bets.values())
        return f"{reading}   {tr('* example price')}" if has_examples else reading
