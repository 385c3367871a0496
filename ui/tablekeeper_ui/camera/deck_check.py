"""Which of a deck's 52 cards the camera has read."""

from PySide6.QtCore import QRectF

from tablekeeper.game.cards import CARDS, RANKS, RED_SUITS, SUITS, Card
from tablekeeper.text import tr, trn
from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import Brush, split_across
from tablekeeper_ui.kit.canvas import Canvas

_DECK = tuple(CARDS[rank + suit] for suit in SUITS for rank in RANKS)
_MOST_NAMED = 13
_HEIGHT = 112


class DeckCheck(Canvas):
    """A deck laid out by suit. A card turns face up once it has been read as sure."""

    def __init__(self) -> None:
        super().__init__(tr("Deck check"))
        self.setFixedHeight(theme.px(_HEIGHT))
        self._read: set[Card] = set()

    def add(self, cards: list[Card]) -> None:
        self._read.update(cards)
        self.update()

    def start_again(self) -> None:
        self._read.clear()
        self.update()

    def describe(self) -> str:
        unread = [card for card in _DECK if card not in self._read]
        if not unread:
            return tr("All 52 cards were read. This deck is good to use.")
        if len(unread) > _MOST_NAMED:
            return trn("{n} card to go. Lay several at a time.", "{n} cards to go. Lay several at a time.", len(unread))
        return tr("Not read: {cards}.", cards=" ".join(card.face for card in unread))

    def draw(self, brush: Brush) -> None:
        height = self.area.height() / len(SUITS)
        for line, suit in enumerate(SUITS):
            cells = split_across(QRectF(0, line * height, self.area.width(), height), len(RANKS))
            for rank, cell in zip(RANKS, cells, strict=True):
                self._draw_card(brush, cell.adjusted(1, 1, -1, -1), CARDS[rank + suit])

    def _draw_card(self, brush: Brush, place: QRectF, card: Card) -> None:
        if card in self._read:
            brush.box(place, theme.PAPER, radius=3)
            brush.text(place, card.face, 13, theme.RED if card.suit in RED_SUITS else theme.INK, bold=True, narrow=True)
        else:
            brush.box(place, "", theme.OUTLINE, radius=3, dashed=True)
            brush.text(place, card.face, 13, theme.MUTED, narrow=True)
