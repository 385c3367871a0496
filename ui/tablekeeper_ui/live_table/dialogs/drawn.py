"""Cards in the order they left the shoe, each with where it was put."""

from functools import partial

from PySide6.QtCore import QRectF, Signal

from tablekeeper.entry.cards import CardList
from tablekeeper.game.calls import Names
from tablekeeper.game.misdeal import DrawnCard
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.felt.pieces import draw_card
from tablekeeper_ui.kit.brush import Brush
from tablekeeper_ui.kit.canvas import Canvas, TouchArea

_HEIGHT = 112
_SLOT_WIDTH = 88
_CAPTION_HEIGHT = 24
_RIM = 4


class DrawnCards(Canvas):
    """A row of cards, captioned with their hands unless `names` is None. `touched` carries a card's index."""

    touched = Signal(int)

    def __init__(self, names: Names | None) -> None:
        super().__init__(tr("Cards in shoe order"))
        self.setFixedHeight(theme.px(_HEIGHT))
        self.names = names
        self._list = CardList(most=1)
        self._chosen: int | None = None

    def show_list(self, cards: CardList, chosen: int | None = None) -> None:
        """Show the cards, with a rim round the `chosen` one."""
        self._list = cards
        self._chosen = chosen
        self.update()

    def _slot(self, index: int) -> QRectF:
        return QRectF(8 + index * _SLOT_WIDTH, 0, _SLOT_WIDTH, self.area.height())

    def _card_place(self, index: int) -> QRectF:
        return self._slot(index).adjusted(15, 8, -15, -_CAPTION_HEIGHT - 2)

    def _caption(self, drawn: DrawnCard) -> str:
        if self.names is None:
            return ""
        return self.names.of(drawn.put) if drawn.put else tr("Neither")

    def touch_areas(self) -> list[TouchArea]:
        indexes = range(len(self._list.drawn))
        return [TouchArea(index, self._slot(index), partial(self.touched.emit, index)) for index in indexes]

    def describe(self) -> str:
        faces = [drawn.card.face if drawn.card else tr("an unseen card") for drawn in self._list.drawn]
        captions = map(self._caption, self._list.drawn)
        return "; ".join(f"{face} {caption}".strip() for face, caption in zip(faces, captions, strict=True))

    def draw(self, brush: Brush) -> None:
        brush.box(self.area, theme.FELT_EDGE, radius=10)
        for index, drawn in enumerate(self._list.drawn):
            draw_card(brush, self._card_place(index), drawn.card)
            caption = self._slot(index).adjusted(2, self.area.height() - _CAPTION_HEIGHT, -2, -3)
            colour = theme.LIGHT_OF[drawn.put] if drawn.put else theme.TEXT
            brush.text(caption, self._caption(drawn), 13, colour, bold=True)
        if self._chosen is not None:
            rim = self._card_place(self._chosen).adjusted(-_RIM, -_RIM, _RIM, _RIM)
            brush.box(rim, "", theme.GOLD, _RIM, 9)
        elif len(self._list.drawn) < self._list.most:
            brush.box(self._card_place(len(self._list.drawn)), "", theme.GOLD, 2, 6, dashed=True)
