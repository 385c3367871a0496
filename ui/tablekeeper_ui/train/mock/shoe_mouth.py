"""The mouth of the shoe and the table's sign: what a dealer must keep an eye on besides the hands."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from tablekeeper.game.cards import Card
from tablekeeper.game.coup import Hand
from tablekeeper.text import tr, trn
from tablekeeper.training.mock.entry import REFER
from tablekeeper.training.mock.staging import Irregularity
from tablekeeper.training.mock.trainee_coup import Stage, TraineeCoup
from tablekeeper_ui import theme
from tablekeeper_ui.felt.pieces import draw_card
from tablekeeper_ui.inputs.key_buttons import key_button
from tablekeeper_ui.kit.brush import LEFT, Brush, cut_left
from tablekeeper_ui.kit.canvas import Canvas
from tablekeeper_ui.kit.layouts import column
from tablekeeper_ui.theme import px

_HEIGHT = 84
_SHOE = QRectF(8, 7, 84, 70)
_MOUTH = QRectF(42, 12, 44, 60)
# A card that has come out of the shoe lies beside it.
_BESIDE = _MOUTH.translated(56, 0)
_CARD_EDGES = (16, 22, 28, 34)
_SIGN_LEFT = 152


class ShoePicture(Canvas):
    """The next card, face down unless it is exposed, with any turned card or cut card beside it."""

    def __init__(self, coup: TraineeCoup) -> None:
        super().__init__(tr("Shoe"))
        self.coup = coup
        self.setFixedHeight(px(_HEIGHT))

    @property
    def _exposed(self) -> Card | None:
        return self.coup.staging.exposed if self.coup.irregularity is Irregularity.EXPOSED_CARD else None

    @property
    def _turned(self) -> Card | None:
        return self.coup.turned if self.coup.stage is Stage.BURNING else None

    @property
    def _cut_card_is_out(self) -> bool:
        staging = self.coup.staging
        return staging.after_cut_card or (staging.cut_card and self.coup.coup.opened)

    def _sign(self) -> list[str]:
        rules = self.coup.rules
        lines = [trn("{n} deck", "{n} decks", rules.decks)]
        if self.coup.staging.watchful:
            bets = [bet for bet in rules.bets.values() if bet.id in tuple(Hand)] or list(rules.bets.values())
            lines += [f"{rules.label(bet.id)} {rules.limits_of(bet)}" for bet in bets[:2]]
        return lines

    def describe(self) -> str:
        seen = [tr("{card} face up in the shoe", card=self._exposed.face)] if self._exposed else []
        seen += [tr("Cut card")] if self._cut_card_is_out else []
        return "; ".join([*seen, *self._sign()])

    def draw(self, brush: Brush) -> None:
        brush.box(self.area.adjusted(1, 1, -1, -1), theme.FELT, theme.FELT_RIM, radius=10)
        brush.box(_SHOE, theme.INK, theme.OUTLINE)
        for left in _CARD_EDGES:
            brush.box(QRectF(left, _MOUTH.top() + 3, 2, _MOUTH.height() - 6), theme.PAPER, radius=1)
        draw_card(brush, _MOUTH, self._exposed)
        if self._turned:
            draw_card(brush, _BESIDE, self._turned)
        elif self._cut_card_is_out:
            brush.box(_BESIDE, theme.GOLD, radius=5)
            brush.text(_BESIDE.adjusted(2, 2, -2, -2), tr("Cut card"), 12, theme.INK, bold=True, wrap=True)
        _, sign = cut_left(self.area.adjusted(0, 6, -8, -6), _SIGN_LEFT)
        brush.text(sign, "\n".join(self._sign()), 14, theme.TEXT, LEFT, wrap=True)


class ShoeMouth(QWidget):
    """The shoe, over the key that calls the supervisor. It shows only where something is staged."""

    def __init__(self, coup: TraineeCoup) -> None:
        super().__init__()
        self.picture = ShoePicture(coup)
        self._refer = key_button(REFER, tr("Call the supervisor"), "", key=REFER.key)
        self.setLayout(column(self.picture, self._refer, spacing=4))

    def show_coup(self, coup: TraineeCoup, *, has_room: bool) -> None:
        self.picture.coup = coup
        self.picture.update()
        self._refer.setVisible(coup.may_refer)
        self.setVisible(has_room and (coup.staging.watchful or coup.staging.shoe_shown))
