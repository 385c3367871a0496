"""Letting a card stand although the shoe cannot hold it."""

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from tablekeeper.errors import Refusal
from tablekeeper.table.commands import DealCard, NameCard, ReplaceCard
from tablekeeper.table.words import required_reason
from tablekeeper.text import tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.kit.signing import Reason
from tablekeeper_ui.live_table.dialogs.base import TableDialog


class AcceptDialog(TableDialog):
    """Asks why the card of a `refused` command should stand."""

    def __init__(self, over: QWidget, controller: Controller, refused: DealCard | NameCard | ReplaceCard) -> None:
        super().__init__(over, controller, tr("Accept the {card}", card=refused.card.face))
        self._refused = refused
        self.reason = Reason([tr("An earlier card was entered wrongly"), tr("A card from another deck")])
        words = tr("The coup goes on with this card. The reason is recorded, and an audit reports the card.")
        self.body.addWidget(label(words, wrap=True))
        self.body.addWidget(self.reason)
        self.add_button(tr("Accept"), self._accept, primary=True)
        self.open(self.reason.box)

    def _accept(self) -> None:
        reason = self.reason.take()
        try:
            self.finish(self.attempt(replace(self._refused, reason=required_reason(reason))))
        except Refusal as refused:
            self.say(refused)
