"""The study's two kinds of chart. Each has the exact figure as a dashed gold line."""

from collections.abc import Sequence
from fractions import Fraction
from html import escape

import pyqtgraph
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QToolTip

from tablekeeper.game.calls import Names
from tablekeeper.game.coup import Hand
from tablekeeper.house.wording import show_percent
from tablekeeper.money import show_number
from tablekeeper.text import tr
from tablekeeper.training.prediction import readings
from tablekeeper.training.prediction.signals import Signal
from tablekeeper.training.prediction.study import Count, Study
from tablekeeper.training.prediction.swings import LENGTHS
from tablekeeper_ui import theme
from tablekeeper_ui.kit.chart import Chart
from tablekeeper_ui.kit.forms import plain_tooltip
from tablekeeper_ui.theme import px

# A narrower axis would make luck look like an effect.
_LEAST_REACH = 0.027


def _title_axes(chart: Chart, across: str, up: str) -> None:
    """At the theme's scale as it is now, which follows the window."""
    for side, name in (("bottom", across), ("left", up)):
        axis = chart.plot.getAxis(side)
        axis.setTickFont(theme.font(px(12)))
        axis.setLabel(escape(name), **axis.labelStyle | {"font-size": f"{px(12)}px"})


def _exact_line(chart: Chart, at: Fraction, angle: int) -> None:
    pen = pyqtgraph.mkPen(theme.GOLD, width=px(2), style=Qt.PenStyle.DashLine)
    chart.plot.addItem(pyqtgraph.InfiniteLine(float(at), angle, pen))


def _bar(across: tuple[float, float], up: tuple[float, float], fill: str) -> object:
    return pyqtgraph.BarGraphItem(x0=across[:1], x1=across[1:], y0=up[:1], y1=up[1:], brush=fill, pen=theme.FELT_LINE)


def _note(chart: Chart, text: str, at: tuple[float, float], anchor: tuple[float, float], colour: str) -> None:
    note = pyqtgraph.TextItem(text, colour, anchor=anchor, fill=theme.PANEL)
    note.setFont(theme.font(px(12), bold=True))
    note.setPos(*at)
    note.setZValue(1)
    chart.plot.addItem(note, ignoreBounds=True)


def _percent_ticks(low: float, high: float) -> list[list[tuple[float, str]]]:
    step = next(step for step in (1, 2, 5, 10, 20, 50, 100, 10**3, 10**5, 10**8) if (high - low) * 100 / step <= 6)
    marks = range(int(low * 100 / step) * step, int(high * 100) + 1, step)
    return [[(mark / 100, f"{show_number(mark)}%") for mark in marks]]


class SignalChart(Chart):
    """A row for each signal: a dot where Banker's share fell, and a bar for its interval."""

    def __init__(self, title: str, up: str, signals: Sequence[Signal]) -> None:
        super().__init__(title, "", up)
        self._signals, self._up = signals, up
        self._study: Study | None = None
        self.counts: dict[int, Count] = {}
        self.plot.invertY()
        self.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.view.viewport().installEventFilter(self)

    def show_chance(self, chance: Fraction, names: Names, reach: float = _LEAST_REACH) -> None:
        """The frame alone, before any coup is dealt."""
        self._study, self.counts = None, {}
        self.plot.clear()
        low, high = max(0, float(chance) - reach), min(1, float(chance) + reach)
        self.plot.setRange(xRange=(low, high), yRange=(-1.4, len(self._signals) - 0.5), padding=0)
        self.plot.getAxis("left").setTicks([[(row, each.label(names)) for row, each in enumerate(self._signals)]])
        self.plot.getAxis("bottom").setTicks(_percent_ticks(low, high))
        _title_axes(self, tr("{banker} wins next", banker=names.of(Hand.BANKER)), self._up)
        _exact_line(self, chance, 90)
        exact = tr("Exact {chance}", chance=show_percent(chance))
        _note(self, exact, (float(chance), -1.4), (0.5, 0), theme.GOLD)

    def show_study(self, study: Study) -> None:
        furthest = max((abs(end - study.chance) for count in study.counts for end in count.interval), default=0)
        self.show_chance(study.chance, study.rules.names, max(_LEAST_REACH, 1.1 * furthest))
        self._study = study
        self.counts = {self._signals.index(each.signal): each for each in study.counts if each.signal in self._signals}
        for row, count in self.counts.items():
            colour, symbol = (theme.TEXT, "o") if count.agrees_with(study.chance) else (theme.BAD, "x")
            self.plot.addItem(_bar(count.interval, (row - 0.12, row + 0.12), theme.FELT_LINE))
            self.plot.plot([count.share], [row], symbol=symbol, symbolSize=px(9), symbolBrush=colour, symbolPen=None)
        self.read_as(readings.spread(list(self.counts.values()), study))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and self._study:
            row = round(self.plot.vb.mapSceneToView(self.view.mapToScene(event.pos())).y())
            if row in self.counts:
                QToolTip.showText(
                    event.globalPos(), plain_tooltip(readings.detail(self.counts[row], self._study)), self
                )
                return True
        return False


class SwingChart(Chart):
    """A column for each length of run: where the house's result fell in half the runs, and in nine of ten."""

    def __init__(self) -> None:
        super().__init__(tr("Short runs stray from the edge"), "", "")
        self.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show_frame(self, bet: str = "", low: float = -0.5, high: float = 0.5) -> None:
        self.plot.clear()
        self.plot.setRange(xRange=(-0.6, len(LENGTHS) - 0.3), yRange=(low, high), padding=0)
        self.plot.getAxis("bottom").setTicks([list(enumerate(map(show_number, LENGTHS)))])
        self.plot.getAxis("left").setTicks(_percent_ticks(low, high))
        name = tr("House win, % of stakes on {bet}", bet=bet) if bet else tr("House win, % of stakes")
        _title_axes(self, tr("Coups in a run"), name)
        self.plot.addItem(pyqtgraph.InfiniteLine(0, 0, theme.OUTLINE))

    def show_study(self, study: Study) -> None:
        self.read_as(readings.swing_reading(study))
        if not study.swings:
            self.show_frame()
            return
        ends = [end for swing in study.swings for end in swing.most]
        margin = max(0.01, 0.08 * (max(ends) - min(ends)))
        low, high, right = min(ends) - margin, max(ends) + margin, len(LENGTHS) - 0.3
        self.show_frame(study.rules.label(study.bet), low, high)
        for column, swing in enumerate(study.swings):
            self.plot.addItem(_bar((column - 0.12, column + 0.12), swing.most, theme.FELT_LINE))
            self.plot.addItem(_bar((column - 0.32, column + 0.32), swing.half, theme.FELT))
        _exact_line(self, study.edge, 0)
        _note(self, tr("Thin bar: 9 runs in 10"), (right, high), (1, 0), theme.TEXT)
        _note(self, tr("Thick bar: half of all runs"), (right, high), (1, -1), theme.TEXT)
        _note(self, tr("Exact edge {edge}", edge=show_percent(study.edge)), (right, high), (1, -2), theme.GOLD)
