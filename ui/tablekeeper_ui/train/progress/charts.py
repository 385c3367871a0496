"""Accuracy and answer time, answer by answer or day by day."""

from collections.abc import Sequence
from datetime import date
from itertools import pairwise
from math import ceil

import numpy
import pyqtgraph
from PySide6.QtCore import Qt

from tablekeeper.money import show_number
from tablekeeper.text import tr
from tablekeeper.training.progress import Point
from tablekeeper.training.skills import Skill
from tablekeeper_ui import theme
from tablekeeper_ui.kit.chart import Chart
from tablekeeper_ui.language import show_date
from tablekeeper_ui.train.score_format import show_seconds

_LEAST_HEIGHT = 90
_MOST_TICKS = 4
_DOT = 8
_CROWDED_DOT = 3
_CROWDED_FROM = 60
# As shares of each axis.
_MARGIN_ACROSS = 0.1
_MARGIN_UP = 0.06
_SECOND = 1000


class _Trend(Chart):
    """A line through a trainee's points, which are `daily` or else counted in answers."""

    def __init__(self, title: str, up: str) -> None:
        super().__init__(title, tr("Answers given"), up)
        self.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.view.setMinimumHeight(theme.px(_LEAST_HEIGHT))
        self.plot.showGrid(y=True, alpha=0.2)
        self.curve = self.plot.plot(pen=pyqtgraph.mkPen(theme.GOLD, width=2), symbolBrush=theme.GOLD, symbolPen=None)

    def _draw_line(self, points: Sequence[Point], heights: Sequence[float], top: float, daily: bool) -> None:
        places = [point.at for point in points]
        dot = _DOT if len(places) < _CROWDED_FROM else _CROWDED_DOT
        # A point of too few answers shows no trend: it is grey, and the line does not reach it.
        judged = [point.tally.figure.judged for point in points]
        fills = [pyqtgraph.mkBrush(theme.GOLD if enough else theme.DISABLED) for enough in judged]
        joined = numpy.array([this and following for this, following in pairwise([*judged, False])])
        self.curve.setData(places, heights, symbol="o", symbolSize=theme.px(dot), symbolBrush=fills, connect=joined)
        self._label_bottom_axis(places, daily)
        margin = max(1, places[-1] - places[0]) * _MARGIN_ACROSS if places else 1
        self.plot.setXRange(min(places, default=0) - margin, max(places, default=0) + margin, padding=0)
        self.plot.setYRange(0, top, padding=_MARGIN_UP)
        if not points:
            self.read_as(tr("No answers yet. Press Enter to start this drill."))

    def _label_bottom_axis(self, places: Sequence[int], daily: bool) -> None:
        stride = max(1, ceil(len(places) / _MOST_TICKS))
        show_place = _show_day if daily else show_number
        axis = self.plot.getAxis("bottom")
        axis.setTicks([[(place, show_place(place)) for place in places[::stride]]])
        axis.setLabel(tr("Day") if daily else tr("Answers given"), **axis.labelStyle)


def _show_day(ordinal: int) -> str:
    return show_date(date.fromordinal(ordinal).isoformat())


class AccuracyChart(_Trend):
    """The share of answers that were right."""

    def __init__(self) -> None:
        super().__init__(tr("Accuracy"), tr("Right (%)"))

    def show_points(self, points: Sequence[Point], daily: bool) -> None:
        self._draw_line(points, [point.tally.percent for point in points], 100, daily)
        shares = [point.tally.figure.words for point in points]
        if len(shares) > 1:
            self.read_as(tr("At first: {first}. Lately: {last}.", first=shares[0], last=shares[-1]))
        elif shares:
            self.read_as(tr("So far: {last}.", last=shares[0]))


class PaceChart(_Trend):
    """The mean time of an answer, with a dashed line above which it is slow."""

    def __init__(self) -> None:
        super().__init__(tr("Answer time"), tr("Mean (seconds)"))
        self._slow_line = self.plot.addLine(y=0, pen=pyqtgraph.mkPen(theme.MUTED, style=Qt.PenStyle.DashLine))

    def show_points(self, points: Sequence[Point], daily: bool, skill: Skill) -> None:
        times = [point.tally.mean_milliseconds for point in points]
        longest = max([*times, skill.slow_after])
        self._draw_line(points, [time / _SECOND for time in times], longest / _SECOND, daily)
        self._slow_line.setValue(skill.slow_after / _SECOND)
        if len(points) == 1 and not points[0].tally.figure.judged:
            self.read_as(tr("So far: {last}.", last=points[0].tally.figure.reading))
        elif times:
            self.read_as(f"{_pace_reading(times)} {tr('Above the dashed line is slow.')}")


def _pace_reading(times: Sequence[int]) -> str:
    last = show_seconds(times[-1])
    if len(times) == 1:
        return tr("{last} an answer so far.", last=last)
    return tr("{first} an answer at first, {last} lately.", first=show_seconds(times[0]), last=last)
