"""The edges of a layout's bets, side by side."""

from decimal import Decimal

import pyqtgraph
from PySide6.QtGui import QResizeEvent, QShowEvent

from tablekeeper.money import show_number
from tablekeeper.text import tr, trn
from tablekeeper_ui import theme
from tablekeeper_ui.kit.chart import Chart
from tablekeeper_ui.rules.editing import Editing
from tablekeeper_ui.theme import px

_LONGEST_LABEL = 22


class EdgeChart(Chart):
    """Bets stay in layout order: it compares what the house keeps, and ranks nothing for a bettor."""

    def __init__(self, editing: Editing) -> None:
        super().__init__(tr("House edge of each bet"), tr("House edge (% of the stake)"), tr("Bet"))
        self._editing = editing
        self.plot.invertY(True)
        self.plot.showGrid(x=True, alpha=0.15)
        self.plot.getAxis("left").setStyle(tickLength=0, hideOverlappingLabels=False, textFillLimits=[(0, 9)])
        self.plot.getAxis("bottom").tickStrings = lambda values, *_: [
            show_number(Decimal(f"{each:g}")) for each in values
        ]
        editing.edited.connect(self._redraw)

    def showEvent(self, event: QShowEvent) -> None:
        self._redraw()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._redraw()

    def _redraw(self) -> None:
        if not self.isVisible():
            return
        editing, rules = self._editing, self._editing.draft.rules
        ids = list(editing.odds)
        edges = [float(editing.odds[each].edge * 100) for each in ids]
        font = theme.font(max(7, min(px(14), (self.height() - px(130)) * 8 // (10 * max(1, len(ids))))))
        self.plot.clear()
        self.plot.getAxis("left").setTickFont(font)
        self.plot.getAxis("left").setTicks([[(place, self._name(each)) for place, each in enumerate(ids)]])
        for place, (bet_id, edge) in enumerate(zip(ids, edges, strict=True)):
            colour = theme.BAD if edge < 0 else theme.LIGHT_OF.get(bet_id, theme.GOLD)
            self.plot.addItem(pyqtgraph.BarGraphItem(x0=0, x1=[edge], y=[place], height=0.66, brush=colour, pen=colour))
            words = editing.edge(bet_id) + (f"  {tr('favours the bettor')}" if edge < 0 else "")
            figure = pyqtgraph.TextItem(words, color=theme.TEXT, anchor=(0, 0.5))
            figure.setFont(font)
            figure.setPos(max(0, edge), place)
            self.plot.addItem(figure)
        low, high = min([0, *edges]), max([1, *edges])
        self.plot.setRange(xRange=(low * 1.05, high + (high - low) * 0.25), yRange=(-0.6, len(ids) - 0.4), padding=0)
        reading = trn(
            "Of every 100 staked, the house keeps this much on average, from a full shoe of {n} deck.",
            "Of every 100 staked, the house keeps this much on average, from a full shoe of {n} decks.",
            rules.decks,
        )
        examples = any(bet.example for bet in rules.bets.values())
        self.read_as(f"{reading}   {tr('* example price')}" if examples else reading)

    def _name(self, bet_id: str) -> str:
        """An axis draws its ticks as plain text."""
        rules = self._editing.draft.rules
        name = rules.label(bet_id)
        name = name if len(name) <= _LONGEST_LABEL else name[: _LONGEST_LABEL - 1] + "…"
        return name + ("*" if rules.bets[bet_id].example else "")
