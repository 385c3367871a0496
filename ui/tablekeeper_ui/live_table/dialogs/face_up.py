"""A card found face up in the shoe."""

from PySide6.QtWidgets import QWidget

from tablekeeper.game.misdeal import describe_remedy
from tablekeeper.table.commands import RuleFaceUp
from tablekeeper.table.rulings import face_up_ruling
from tablekeeper.text import tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.editors.card_list import CardListEditor
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.live_table.dialogs.base import CARD_DIALOG_WIDTH, TableDialog
from tablekeeper_ui.live_table.dialogs.drawn import DrawnCards


class FaceUpDialog(TableDialog):
    """Takes the one card, and says what the house rules do with it."""

    def __init__(self, over: QWidget, controller: Controller) -> None:
        super().__init__(over, controller, tr("Card face up in the shoe"), CARD_DIALOG_WIDTH)
        self._picture = DrawnCards(None)
        self._card = CardListEditor(self.rules, self._picture, most=1)
        self._ruling = label(role="strong", wrap=True)
        self._card.changed.connect(self._show)
        self._card.said.connect(self.say)
        self.body.addWidget(self._card)
        self.body.addWidget(self._ruling)
        self._record = self.add_button(tr("Record the ruling"), self._rule, primary=True)
        self._show()
        self.open(self._card)

    def _show(self) -> None:
        cards = self._card.list.cards
        self._picture.show_list(self._card.list)
        self._record.setEnabled(bool(cards))
        self.say(None)
        if not cards:
            self._ruling.setText(tr("Enter the card."))
            return
        ruled, how_entered = face_up_ruling(self.table, cards[0])
        self._ruling.setText(f"{describe_remedy(ruled.remedy, ruled.burn_more)} {how_entered}".strip())

    def _rule(self) -> None:
        self.finish(self.attempt(RuleFaceUp(self._card.list.cards[0])))
