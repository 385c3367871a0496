"""Accuracy and answer time, answer by answer or day by day."""

from collections.abc import Sequence
from datetime import date

import pyqtgraph
from PySide6.QtCore import Qt

from tablekeeper.money import show_number
from tablekeeper.text import tr
from tablekeeper.training.progress import Point
from tablekeeper.training.skills import Skill
from tablekeeper_ui import theme
from tablekeeper_ui.kit.chart import Chart
from tablekeeper_ui.language import show_date
from tablekeeper_ui.train.score_format import show_accuracy, show_seconds

_MOST_TICKS = 4


class _Trend(Chart):
    def __init__(self, title: str, up: str) -> None:
        super().__init__(title, tr("Answers given"), up)
        self.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.view.setMinimumHeight(theme.px(90))
        self.plot.showGrid(y=True, alpha=0.2)
        self.curve = self.plot.plot(pen=pyqtgraph.mkPen(theme.GOLD, width=2), symbolBrush=theme.GOLD, symbolPen=None)

    def draw_line(self, points: Sequence[Point], heights: Sequence[float], top: float, daily: bool) -> None:
        places = [point.at for point in points]
        self.curve.setData(places, heights, symbol="o", symbolSize=theme.px(8 if len(places) < 60 else 3))
        marked = places[:: -(-len(places) // _MOST_TICKS) or 1]
        names = [show_date(date.fromordinal(at).isoformat()) if daily else show_number(at) for at in marked]
        axis = self.plot.getAxis("bottom")
        axis.setTicks([list(zip(marked, names, strict=True))])
        axis.setLabel(tr("Day") if daily else tr("Answers given"), **axis.labelStyle)
        margin = max(1, places[-1] - places[0]) * 0.1 if places else 1
        self.plot.setXRange(min(places, default=0) - margin, max(places, default=0) + margin, padding=0)
        self.plot.setYRange(0, top, padding=0.06)
        if not points:
            self.read_as(tr("No answers yet. Press Enter to start this drill."))


class AccuracyChart(_Trend):
    def __init__(self) -> None:
        super().__init__(tr("Accuracy"), tr("Right (%)"))

    def show_points(self, points: Sequence[Point], daily: bool) -> None:
        self.draw_line(points, [point.tally.percent for point in points], 100, daily)
        if points:
            first, last = show_accuracy(points[0].tally), show_accuracy(points[-1].tally)
            change = tr("{first} right at first, {last} lately.", first=first, last=last)
            self.read_as(change if len(points) > 1 else tr("{last} right so far.", last=last))


class PaceChart(_Trend):
    def __init__(self) -> None:
        super().__init__(tr("Answer time"), tr("Mean (seconds)"))
        pen = pyqtgraph.mkPen(theme.MUTED, style=Qt.PenStyle.DashLine)
        self._slow = self.plot.addLine(y=0, pen=pen)

    def show_points(self, points: Sequence[Point], daily: bool, skill: Skill) -> None:
        times, slow = [point.tally.mean_milliseconds for point in points], skill.slow_after
        self.draw_line(points, [time / 1000 for time in times], max([*times, slow]) / 1000, daily)
        self._slow.setValue(slow / 1000)
        if points:
            first, last = show_seconds(times[0]), show_seconds(times[-1])
            change = tr("{first} an answer at first, {last} lately.", first=first, last=last)
            reading = change if len(points) > 1 else tr("{last} an answer so far.", last=last)
            self.read_as(f"{reading} {tr('Above the dashed line is slow.')}")
