"""Cards in the order they left the shoe, each with where it was put."""

from functools import partial

from PySide6.QtCore import QRectF, Signal

from tablekeeper.game.calls import Names
from tablekeeper.game.misdeal import DrawnCard
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.felt.pieces import draw_card
from tablekeeper_ui.kit.brush import Brush
from tablekeeper_ui.kit.canvas import Canvas, TouchArea

MOST_DRAWN = 10
_STEP = 88


class DrawnCards(Canvas):
    """With no `names` it shows one bare card. `touched` carries a card's index."""

    touched = Signal(int)

    def __init__(self, names: Names | None) -> None:
        super().__init__(tr("Cards in shoe order"))
        self.setFixedHeight(theme.px(112))
        self._names = names
        self.drawn: tuple[DrawnCard, ...] = ()

    def show_drawn(self, drawn: tuple[DrawnCard, ...]) -> None:
        self.drawn = drawn
        self.update()

    def _place(self, index: int) -> QRectF:
        return QRectF(8 + index * _STEP, 0, _STEP, self.area.height())

    def touch_areas(self) -> list[TouchArea]:
        return [
            TouchArea(index, self._place(index), partial(self.touched.emit, index)) for index in range(len(self.drawn))
        ]

    def draw(self, brush: Brush) -> None:
        brush.box(self.area, theme.FELT_EDGE, radius=10)
        for index in range(min(len(self.drawn) + 1, MOST_DRAWN if self._names else 1)):
            place = self._place(index)
            card = place.adjusted(15, 8, -15, -26)
            if index == len(self.drawn):
                brush.box(card, "", theme.GOLD, 2, 6, dashed=True)
                continue
            draw_card(brush, card, self.drawn[index].card)
            if self._names:
                put = self.drawn[index].put
                words, colour = (self._names.of(put), theme.LIGHT_OF[put]) if put else (tr("Neither"), theme.TEXT)
                brush.text(place.adjusted(2, place.height() - 24, -2, -3), words, 13, colour, bold=True)
