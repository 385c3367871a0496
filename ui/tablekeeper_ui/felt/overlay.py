"""A clear sheet over the betting layout, for marks that the live table does not make."""

from PySide6.QtCore import QRectF, Qt

from tablekeeper_ui import theme
from tablekeeper_ui.felt.layout import MORE, LayoutView
from tablekeeper_ui.kit.brush import Brush
from tablekeeper_ui.kit.canvas import Canvas
from tablekeeper_ui.kit.layouts import column


class Overlay(Canvas):
    def __init__(self, name: str, layout: LayoutView) -> None:
        super().__init__(name)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._bets = layout
        layout.setLayout(column(self))

    def box_of(self, bettor: str, bet: str) -> QRectF:
        """Where a wager lies: in its own box, or else among its seat's side bets."""
        seat, places = (
            self._bets.scene.rules.bettors[bettor],
            {spot.key: spot.place for spot in self._bets.touch_areas()},
        )
        return (places.get((seat, bet)) or places[seat, MORE]).adjusted(1.5, 1.5, -1.5, -1.5)

    def ring(self, brush: Brush, bettor: str, bet: str) -> None:
        """The wager in hand. Gold is left to winning boxes."""
        brush.box(self.box_of(bettor, bet), "", theme.TEXT, 3, 9)
