"""What Review's charts share: axes, legends and bars."""

from collections.abc import Sequence
from html import escape
from math import ceil

import pyqtgraph
from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QBrush

from tablekeeper.money import show_number
from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import colour_of
from tablekeeper_ui.kit.chart import Chart
from tablekeeper_ui.theme import px

SECOND_COLOUR = theme.LIGHT_OF["player"]
_MOST_NAMES_ON_AXIS = 8
_LONGEST_NAME = 13
_LEGEND_HEIGHT = 26
_LEGEND_WIDTH = 400
_LEGEND_TEXT_SIZE = 12
# Each name has a width of 1 along the axis.
_BARS_WIDTH = 0.72
_AXIS_OVERHANG = 0.6
_GRID_OPACITY = 0.15


def new_chart(title: str, across: str, up: str) -> Chart:
    """An empty chart whose upright axis has the language's own figures."""
    chart = Chart(title, across, escape(up))
    chart.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    axis = chart.plot.getAxis("left")
    axis.tickStrings = lambda values, *_: [_figure(value) for value in values]
    axis.setStyle(maxTickLevel=1, maxTextLevel=1)
    return chart


def count_along_bottom(chart: Chart) -> None:
    """Label only whole numbers on the lower axis."""
    axis = chart.plot.getAxis("bottom")
    axis.tickStrings = lambda values, *_: ["" if value % 1 else _figure(value) for value in values]


def _figure(value: float) -> str:
    return show_number(round(value)) if value == round(value) else QLocale().toString(value, "g", 6)


def add_legend(chart: Chart) -> None:
    """Put a legend above the plot, where it can hide nothing."""
    text_size = f"{px(_LEGEND_TEXT_SIZE)}px"
    legend = pyqtgraph.LegendItem(colCount=3, labelTextColor=theme.TEXT, labelTextSize=text_size, verSpacing=0)
    chart.plot.legend = legend
    chart.plot.layout.removeItem(chart.plot.titleLabel)
    chart.plot.layout.addItem(legend, 0, 1, Qt.AlignmentFlag.AlignRight)
    chart.plot.layout.setRowFixedHeight(0, px(_LEGEND_HEIGHT))
    legend.layout.setContentsMargins(0, 0, 0, 0)
    legend.setMaximumWidth(px(_LEGEND_WIDTH))


def add_bars(chart: Chart, names: Sequence[str], series: dict[str, list[float]]) -> None:
    """Draw one or two series of bars. The second is hatched, so that colour is not all that tells it apart."""
    if len(series) > 1:
        add_legend(chart)
    width = _BARS_WIDTH / len(series)
    brushes = (QBrush(colour_of(theme.GOLD)), QBrush(colour_of(SECOND_COLOUR), Qt.BrushStyle.Dense4Pattern))
    for number, (name, heights) in enumerate(series.items()):
        offset = (number + 0.5) * width - _BARS_WIDTH / 2
        centres = [place + offset for place in range(len(names))]
        brush = brushes[number]
        bars = pyqtgraph.BarGraphItem(x=centres, height=heights, width=width, brush=brush, pen=brush.color(), name=name)
        chart.plot.addItem(bars)
    ticks = list(enumerate(map(_shortened, names)))
    step = ceil(len(names) / _MOST_NAMES_ON_AXIS)
    chart.plot.getAxis("bottom").setTicks([ticks[::step]])
    chart.plot.setXRange(-_AXIS_OVERHANG, len(names) - 1 + _AXIS_OVERHANG, padding=0)
    chart.plot.showGrid(y=True, alpha=_GRID_OPACITY)


def _shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"
