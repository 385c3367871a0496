"""Voiding the coup in play."""

from PySide6.QtWidgets import QWidget

from tablekeeper.table.commands import VoidCoup
from tablekeeper.table.corrections import require_voidable
from tablekeeper.text import tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.kit.forms import label, tick_box
from tablekeeper_ui.kit.signing import Reason
from tablekeeper_ui.live_table.dialogs.base import TableDialog

_WIDTH = 720


class VoidDialog(TableDialog):
    """Asks why the coup in play is void, and who says so."""

    def __init__(self, over: QWidget, controller: Controller) -> None:
        require_voidable(controller.table)
        super().__init__(over, controller, tr("Void coup {number}", number=controller.table.number), _WIDTH)
        usual = [tr("The order of the cards is not known"), tr("A card from another deck"), tr("Too few cards left")]
        self.reason = Reason([*usual, tr("It was entered by mistake")])
        self._never_dealt = tick_box(tr("The coup was never dealt"))
        self._effect = label(wrap=True)
        self.body.addWidget(self._effect)
        self.body.addWidget(self.reason)
        self.body.addWidget(self._never_dealt)
        self.ask_signature()
        self.add_button(tr("Void"), self._void, primary=True)
        self._never_dealt.toggled.connect(self._show_effect)
        self._show_effect()
        self.open(self.reason.box)

    def _show_effect(self) -> None:
        if self._never_dealt.isChecked():
            self._effect.setText(tr("Stakes go back, the roads get no mark and the cards return to the shoe."))
        else:
            self._effect.setText(tr("Stakes go back, the roads get no mark and the cards stay out."))

    def _void(self) -> None:
        self.finish(self.attempt(VoidCoup(self.reason.take(), dealt=not self._never_dealt.isChecked())))
