"""The sign between the hands that says whether the keys enter bets or cards."""

from PySide6.QtCore import QPointF, QRectF

from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.felt.pieces import draw_blank_chip, draw_card, draw_frame
from tablekeeper_ui.kit.brush import Brush, centred_in, cut_top
from tablekeeper_ui.kit.canvas import Canvas

SIGN_WIDTH = 88
_RADIUS = 12
_PICTURE = 40
_WORDS_HEIGHT = 38
_WORDS_SIZE = 15
_INSET = 5
_CARD_WIDTH = 25
_CARD_HEIGHT = 34
_CHIP = 32
_SPREAD = QPointF(7, 2)


class EntrySign(Canvas):
    """Chips on a light ground while the keys enter bets, and cards on a dark one while they enter cards."""

    def __init__(self) -> None:
        super().__init__(tr("What the keys enter"))
        self.betting: bool | None = None

    def show_betting(self, betting: bool | None) -> None:
        if betting != self.betting:
            self.betting = betting
            self.update()

    def describe(self) -> str:
        if self.betting is None:
            return ""
        return tr("TAKING BETS") if self.betting else tr("TAKING CARDS")

    def draw(self, brush: Brush) -> None:
        if self.betting is None:
            return
        board = self.area.adjusted(0, 2, 0, -2)
        draw_frame(brush, board, theme.ENTERING if self.betting else theme.FELT_SHADE, radius=_RADIUS)
        height = min(board.height(), _PICTURE + _WORDS_HEIGHT)
        # The words go on top, because the bet line covers the foot of a low sign.
        words, picture = cut_top(centred_in(board, board.width() - 2 * _INSET, height), _WORDS_HEIGHT)
        if self.betting:
            self._draw_chips(brush, picture)
        else:
            self._draw_cards(brush, picture)
        ink = theme.INK if self.betting else theme.TEXT
        brush.text(words, self.describe(), _WORDS_SIZE, ink, bold=True, wrap=True, narrow=True)

    def _draw_chips(self, brush: Brush, place: QRectF) -> None:
        draw_blank_chip(brush, place.center() - _SPREAD, _CHIP, "black")
        draw_blank_chip(brush, place.center() + _SPREAD, _CHIP, "red")

    def _draw_cards(self, brush: Brush, place: QRectF) -> None:
        card = centred_in(place, _CARD_WIDTH, _CARD_HEIGHT)
        draw_card(brush, card.translated(-_SPREAD), None)
        draw_card(brush, card.translated(_SPREAD), None)
