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
from tablekeeper.training.prediction.study import SignalCount, Study
from tablekeeper.training.prediction.swings import LENGTHS
from tablekeeper_ui import theme
from tablekeeper_ui.kit.chart import Chart
from tablekeeper_ui.kit.forms import plain_tooltip
from tablekeeper_ui.theme import px

_Span = tuple[float, float]

_TEXT_SIZE = 12
_LEVEL = 0
_UPRIGHT = 90
_PERCENT_STEPS = (1, 2, 5, 10, 20, 50, 100, 10**3, 10**5, 10**8)
_MOST_TICKS = 6
# Half a bar's thickness, where rows or columns are 1 apart.
_THIN = 0.12
_THICK = 0.32

# How far the axis reaches either side of the exact chance. A narrower one would make luck look like an effect.
_LEAST_REACH = 0.027
_REACH_BEYOND_BARS = 1.1
# The row above the first signal's, where the exact chance is written.
_NOTE_ROW = -1.4

_SWING_COLUMNS = (-0.6, len(LENGTHS) - 0.3)
_EMPTY_SWING_SPAN = (-0.5, 0.5)
_SWING_MARGIN_SHARE = 0.08
_LEAST_SWING_MARGIN = 0.01


class _StudyChart(Chart):
    """What both kinds of chart draw."""

    def __init__(self, title: str, up: str = "") -> None:
        super().__init__(title, "", up)
        self.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def _title_axes(self, across: str, up: str) -> None:
        # The sizes are set each time, because the theme's scale follows the window.
        for side, name in (("bottom", across), ("left", up)):
            axis = self.plot.getAxis(side)
            axis.setTickFont(theme.font(px(_TEXT_SIZE)))
            axis.setLabel(escape(name), **axis.labelStyle | {"font-size": f"{px(_TEXT_SIZE)}px"})

    def _add_exact_line(self, at: Fraction, angle: int) -> None:
        pen = pyqtgraph.mkPen(theme.GOLD, width=px(2), style=Qt.PenStyle.DashLine)
        self.plot.addItem(pyqtgraph.InfiniteLine(float(at), angle, pen))

    def _add_bar(self, across: _Span, up: _Span, fill: str) -> None:
        left, right = across
        bottom, top = up
        bar = pyqtgraph.BarGraphItem(x0=[left], x1=[right], y0=[bottom], y1=[top], brush=fill, pen=theme.FELT_LINE)
        self.plot.addItem(bar)

    def _add_note(self, text: str, colour: str, at: tuple[float, float], anchor: tuple[float, float]) -> None:
        """`anchor` is the point of the note that lies `at`, in shares of its width and height."""
        note = pyqtgraph.TextItem(text, colour, anchor=anchor, fill=theme.PANEL)
        note.setFont(theme.font(px(_TEXT_SIZE), bold=True))
        note.setPos(*at)
        note.setZValue(1)
        self.plot.addItem(note, ignoreBounds=True)

    def _tick_percentages(self, side: str, span: _Span) -> None:
        low, high = span
        step = next(step for step in _PERCENT_STEPS if (high - low) * 100 / step <= _MOST_TICKS)
        percents = range(int(low * 100 / step) * step, int(high * 100) + 1, step)
        self.plot.getAxis(side).setTicks([[(percent / 100, f"{show_number(percent)}%") for percent in percents]])


def _around(middle: float, reach: float) -> _Span:
    return middle - reach, middle + reach


class SignalChart(_StudyChart):
    """A row for each signal: a dot where Banker's share fell, and a bar for its interval."""

    def __init__(self, title: str, up: str, signals: Sequence[Signal]) -> None:
        super().__init__(title, up)
        self._signals = signals
        self._up = up
        self._study: Study | None = None
        # By the row that each is drawn in.
        self.counts: dict[int, SignalCount] = {}
        self.plot.invertY()
        self.view.viewport().installEventFilter(self)

    def show_chance(self, chance: Fraction, names: Names, reach: float = _LEAST_REACH) -> None:
        """Show the axes and the exact chance alone, as before any coup is dealt."""
        self._study = None
        self.counts = {}
        self.plot.clear()
        low, high = _around(float(chance), reach)
        shares = (max(0, low), min(1, high))
        self.plot.setRange(xRange=shares, yRange=(_NOTE_ROW, len(self._signals) - 0.5), padding=0)
        self.plot.getAxis("left").setTicks([[(row, signal.label(names)) for row, signal in enumerate(self._signals)]])
        self._tick_percentages("bottom", shares)
        self._title_axes(tr("{banker} wins next", banker=names.of(Hand.BANKER)), self._up)
        self._add_exact_line(chance, _UPRIGHT)
        exact = tr("Exact {chance}", chance=show_percent(chance))
        self._add_note(exact, theme.GOLD, at=(float(chance), _NOTE_ROW), anchor=(0.5, 0))

    def show_study(self, study: Study) -> None:
        furthest = max((abs(end - study.chance) for count in study.counts for end in count.interval), default=0)
        self.show_chance(study.chance, study.rules.names, max(_LEAST_REACH, _REACH_BEYOND_BARS * furthest))
        self._study = study
        own_counts = [count for count in study.counts if count.signal in self._signals]
        self.counts = {self._signals.index(count.signal): count for count in own_counts}
        for row, count in self.counts.items():
            agrees = count.agrees_with(study.chance)
            colour = theme.TEXT if agrees else theme.BAD
            symbol = "o" if agrees else "x"
            self._add_bar(count.interval, _around(row, _THIN), theme.FELT_LINE)
            self.plot.plot([count.share], [row], symbol=symbol, symbolSize=px(9), symbolBrush=colour, symbolPen=None)
        self.read_as(readings.spread(own_counts, study))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Pointing at a row shows its figures."""
        if not isinstance(event, QHelpEvent) or not self._study:
            return False
        row = round(self.plot.vb.mapSceneToView(self.view.mapToScene(event.pos())).y())
        if row not in self.counts:
            return False
        QToolTip.showText(event.globalPos(), plain_tooltip(readings.detail(self.counts[row], self._study)), self)
        return True


class SwingChart(_StudyChart):
    """A column for each length of run: where the house's result fell in half the runs, and in nine of ten."""

    def __init__(self) -> None:
        super().__init__(tr("Short runs stray from the edge"))

    def show_axes(self, bet: str = "", span: _Span = _EMPTY_SWING_SPAN) -> None:
        """Show the axes alone. `span` is that of the house's win, as shares of the stakes."""
        self.plot.clear()
        self.plot.setRange(xRange=_SWING_COLUMNS, yRange=span, padding=0)
        self.plot.getAxis("bottom").setTicks([list(enumerate(map(show_number, LENGTHS)))])
        self._tick_percentages("left", span)
        up = tr("House win, % of stakes on {bet}", bet=bet) if bet else tr("House win, % of stakes")
        self._title_axes(tr("Coups in a run"), up)
        self.plot.addItem(pyqtgraph.InfiniteLine(0, _LEVEL, theme.OUTLINE))

    def show_study(self, study: Study) -> None:
        self.read_as(readings.swing_reading(study))
        if not study.swings:
            self.show_axes()
            return
        ends = [end for swing in study.swings for end in swing.most]
        margin = max(_LEAST_SWING_MARGIN, _SWING_MARGIN_SHARE * (max(ends) - min(ends)))
        top = max(ends) + margin
        self.show_axes(study.rules.label(study.bet), (min(ends) - margin, top))
        for column, swing in enumerate(study.swings):
            self._add_bar(_around(column, _THIN), swing.most, theme.FELT_LINE)
            self._add_bar(_around(column, _THICK), swing.half, theme.FELT)
        self._add_exact_line(study.edge, _LEVEL)
        self._add_legend(study.edge, top)

    def _add_legend(self, edge: Fraction, top: float) -> None:
        lines = [
            (tr("Thin bar: 9 runs in 10"), theme.TEXT),
            (tr("Thick bar: half of all runs"), theme.TEXT),
            (tr("Exact edge {edge}", edge=show_percent(edge)), theme.GOLD),
        ]
        _, right = _SWING_COLUMNS
        for index, (text, colour) in enumerate(lines):
            self._add_note(text, colour, at=(right, top), anchor=(1, -index))
