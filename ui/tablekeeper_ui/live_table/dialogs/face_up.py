"""A card found face up in the shoe."""

from PySide6.QtWidgets import QWidget

from tablekeeper.game.cards import CARDS, Card
from tablekeeper.game.misdeal import DrawnCard, describe_remedy
from tablekeeper.table.commands import RuleFaceUp
from tablekeeper.table.rulings import face_up_ruling
from tablekeeper.text import tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.inputs.keyboard import Means, Press
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.live_table.dialogs.drawn import DrawnCards
from tablekeeper_ui.live_table.dialogs.parts import CardPad, TableDialog


class FaceUpDialog(TableDialog):
    def __init__(self, over: QWidget, controller: Controller) -> None:
        super().__init__(over, controller, tr("Card face up in the shoe"), 1020)
        self._card: Card | None = None
        self._cards, self._ruling = DrawnCards(None), label(role="strong", wrap=True)
        pad = CardPad(self.rules, self._cards)
        pad.pressed.connect(self._press)
        self.body.addWidget(pad)
        self.body.addWidget(self._ruling)
        self._record = self.add_button(tr("Record the ruling"), self._rule, primary=True)
        self._show()
        self.open(pad)

    def _press(self, press: Press) -> None:
        if press.means is Means.RANK:
            self._card = CARDS[press.value]
        elif press.means is Means.SUIT and self._card:
            self._card = CARDS[self._card.rank + press.value]
        elif press.means is Means.BACK:
            self._card = None
        self._show()

    def _show(self) -> None:
        self._cards.show_drawn((DrawnCard(self._card),) if self._card else ())
        self._record.setEnabled(bool(self._card))
        if self._card is None:
            self._ruling.setText(tr("Enter the card."))
            return
        ruled, entered = face_up_ruling(self.controller.table, self._card)
        self._ruling.setText(f"{describe_remedy(ruled.remedy, ruled.burn_more)} {entered}".strip())

    def _rule(self) -> None:
        if self._card:
            self.finish(self.attempt(RuleFaceUp(self._card)))


open_dialog = FaceUpDialog
