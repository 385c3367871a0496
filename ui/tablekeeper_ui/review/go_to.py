"""Asking for a shoe and a coup by number."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from tablekeeper.errors import TablekeeperError
from tablekeeper.text import tr
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.forms import field, label
from tablekeeper_ui.kit.layouts import row

_WIDTH = 480


class GoToDialog(Dialog):
    """Asks for a shoe and a coup, and hands them to `go`. If that refuses, it stays open and says why."""

    def __init__(self, over: QWidget, shoe_on_show: str, go: Callable[[str, str], object]) -> None:
        super().__init__(over, tr("Go to a coup"), _WIDTH)
        self._go = go
        self._shoe = field(tr("Shoe"), shoe_on_show)
        self._coup = field(tr("Coup"), hint=tr("the last"))
        self.body.addLayout(row(label(tr("Shoe")), self._shoe, label(tr("Coup")), self._coup))
        self.add_button(tr("Go"), self._confirm, primary=True)
        self.open(self._shoe)
        self._shoe.selectAll()

    def _confirm(self) -> None:
        try:
            self._go(self._shoe.text().strip(), self._coup.text().strip())
        except TablekeeperError as refused:
            self.say(refused)
        else:
            self.dismiss()
