"""The frame of every chart: a title, titled axes and a one-line reading. Import it only when a chart first shows."""

import pyqtgraph
from PySide6.QtWidgets import QFrame

from tablekeeper_ui import theme
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.kit.layouts import Margins, column
from tablekeeper_ui.theme import px

_MARGINS = Margins(14, 10, 14, 10)


class Chart(QFrame):
    """A framed chart. Draw on `plot`, a pyqtgraph `PlotItem`, whose labels obey markup, so escape users' text."""

    def __init__(self, title: str, across: str, up: str) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.setAccessibleName(title)
        pyqtgraph.setConfigOptions(antialias=True, foreground=theme.MUTED, background=theme.PANEL)
        self.view = pyqtgraph.PlotWidget(enableMenu=False)
        self.plot = self.view.getPlotItem()
        self.plot.setMouseEnabled(x=False, y=False)
        self.plot.hideButtons()
        for side, name in (("bottom", across), ("left", up)):
            axis = self.plot.getAxis(side)
            axis.setLabel(name, **{"font-size": f"{px(12)}px", "color": theme.MUTED})
            axis.setTickFont(theme.font(px(12)))
            axis.enableAutoSIPrefix(False)
        self.reading = label(role="muted", wrap=True)
        self.setLayout(column(label(title, "strong"), self.view, self.reading, margins=_MARGINS, stretch=(0, 1)))

    def read_as(self, reading: str) -> None:
        self.reading.setText(reading)
        self.setAccessibleDescription(reading)
