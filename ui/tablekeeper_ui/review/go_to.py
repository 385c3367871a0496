"""Asking for a shoe and a coup by number."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from tablekeeper.text import tr
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.forms import field, label
from tablekeeper_ui.kit.layouts import row


def ask_where(over: QWidget, here: str, go: Callable[[str, str], object]) -> None:
    """`go` takes the shoe and the coup, and returns why not."""
    dialog = Dialog(over, tr("Go to a coup"), 480)
    shoe, coup = field(tr("Shoe"), here), field(tr("Coup"), hint=tr("the last"))
    dialog.body.addLayout(row(label(tr("Shoe")), shoe, label(tr("Coup")), coup))
    dialog.add_button(tr("Go"), lambda: dialog.finish(go(shoe.text().strip(), coup.text().strip())), primary=True)
    dialog.open(shoe)
    shoe.selectAll()
