"""Asking for a shoe and a coup by number."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from tablekeeper.text import tr
from tablekeeper_ui.widgets.forms import field, label, row
from tablekeeper_ui.widgets.sheet import Sheet


def ask_where(over: QWidget, here: str, go: Callable[[str, str], object]) -> None:
    """`go` takes the shoe and the coup, and returns why not."""
    sheet = Sheet(over, tr("Go to a coup"), 480)
    shoe, coup = field(tr("Shoe"), here), field(tr("Coup"), hint=tr("the last"))
    sheet.body.addLayout(row(label(tr("Shoe")), shoe, label(tr("Coup")), coup))
    sheet.add_button(tr("Go"), lambda: sheet.finish(go(shoe.text().strip(), coup.text().strip())), primary=True)
    sheet.open(shoe)
    shoe.selectAll()
