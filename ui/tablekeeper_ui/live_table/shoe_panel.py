"""The shoe, with a button for each thing that is done to it."""

from PySide6.QtWidgets import QFrame

from tablekeeper.game.cards import CARDS
from tablekeeper.table.commands import BurnCards
from tablekeeper.table.decide import refusal
from tablekeeper.table.state import Table
from tablekeeper.text import localise
from tablekeeper_ui.felt.shoe import PROGRESS_HEIGHT, ShoeView
from tablekeeper_ui.inputs.key_buttons import key_button
from tablekeeper_ui.kit.forms import plain_tooltip
from tablekeeper_ui.kit.layouts import Margins, column, row
from tablekeeper_ui.live_table.actions import BURN, CUT_CARD, MISDEAL, NEW_SHOE
from tablekeeper_ui.theme import TOUCH

_MARGINS = Margins(6, 5, 6, 5)
_SPACING = 3
# With room for the progress bar and the buttons, and none for the rank counts.
FOLDED_HEIGHT = _MARGINS.top + PROGRESS_HEIGHT + _SPACING + TOUCH + _MARGINS.bottom


class ShoePanel(QFrame):
    """How far the shoe has gone, over Burn, Cut card, New shoe and Misdeal."""

    def __init__(self, table: Table) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.view = ShoeView(table)
        self.buttons = {
            action: key_button(action.intent, f"{localise(action.name)}\n{action.letter}", "small")
            for action in (BURN, CUT_CARD, NEW_SHOE, MISDEAL)
        }
        self.buttons[CUT_CARD].setCheckable(True)
        buttons = row(*self.buttons.values(), spacing=_SPACING)
        self.setLayout(column(self.view, buttons, spacing=_SPACING, margins=_MARGINS, stretch=(1, 0)))

    def show_table(self, table: Table) -> None:
        self.view.show_table(table)
        no_burn = refusal(table, BurnCards(CARDS["A"]))
        self.buttons[BURN].setEnabled(not no_burn)
        self.buttons[BURN].setToolTip(plain_tooltip(str(no_burn or "")))
        self.buttons[CUT_CARD].setChecked(table.last_coup is not None)
