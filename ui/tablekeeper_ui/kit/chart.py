"""The frame of every chart: a title, titled axes and a one-line reading. Import it only when a chart first shows."""

import pyqtgraph
from PySide6.QtWidgets import QFrame

from tablekeeper_ui import theme
from tablekeeper_ui.kit.forms import column, label
from tablekeeper_ui.theme import px


class Chart(QFrame):
    """Draw on `plot`, a pyqtgraph `PlotItem`. Its labels and legends obey markup, so escape users' text."""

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
        self.setLayout(box := column(label(title, "strong"), self.view, self.reading))
        box.setContentsMargins(px(14), px(10), px(14), px(10))
        box.setStretch(1, 1)

    def read_as(self, reading: str) -> None:
        self.reading.setText(reading)
        self.setAccessibleDescription(reading)
