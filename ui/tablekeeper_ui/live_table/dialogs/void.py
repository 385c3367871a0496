"""Voiding the coup in play."""

from PySide6.QtWidgets import QWidget

from tablekeeper.table.commands import VoidCoup
from tablekeeper.table.corrections import require_voidable
from tablekeeper.text import tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.kit.signing import Reason
from tablekeeper_ui.live_table.dialogs.base import TableDialog


class VoidDialog(TableDialog):
    """Asks why the coup in play is void, and who says so."""

    def __init__(self, over: QWidget, controller: Controller) -> None:
        require_voidable(controller.table)
        super().__init__(over, controller, tr("Void coup {number}", number=controller.table.number))
        usual = [tr("The order of the cards is not known"), tr("A card from another deck"), tr("Too few cards left")]
        self.reason = Reason(usual)
        self.body.addWidget(label(tr("Stakes go back, the roads get no mark and the cards stay out."), wrap=True))
        self.body.addWidget(self.reason)
        self.ask_signature()
        self.add_button(tr("Void"), lambda: self.finish(self.attempt(VoidCoup(self.reason.take()))), primary=True)
        self.open(self.reason.box)
