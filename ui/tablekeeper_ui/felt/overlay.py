"""A clear layer over the betting layout, for marks that the live table does not make."""

from PySide6.QtCore import QRectF, Qt

from tablekeeper.betting.bets import Spot
from tablekeeper_ui import theme
from tablekeeper_ui.felt.layout import LayoutView
from tablekeeper_ui.kit.brush import Brush
from tablekeeper_ui.kit.canvas import Canvas
from tablekeeper_ui.kit.layouts import column


class Overlay(Canvas):
    """A canvas that covers a layout, and lets touches through to it."""

    def __init__(self, name: str, layout: LayoutView) -> None:
        super().__init__(name)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._layout_view = layout
        layout.setLayout(column(self))

    def box_of(self, spot: Spot) -> QRectF:
        return self._layout_view.place_of(spot).adjusted(1.5, 1.5, -1.5, -1.5)

    def ring(self, brush: Brush, spot: Spot) -> None:
        """Mark the wager in hand. Gold is left to winning boxes."""
        brush.box(self.box_of(spot), "", theme.TEXT, 3, 9)
