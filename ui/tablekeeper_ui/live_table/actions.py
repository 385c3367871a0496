"""The table's lettered keys, once: the keyboard, the buttons, the menu and the help all read this list."""

from typing import NamedTuple

from tablekeeper.entry.intents import Shortcut
from tablekeeper.entry.keys import BET_KEY, CORRECT_KEY, LATE_KEY, REPEAT_KEY, UNDO_KEY
from tablekeeper.text import mark


class TableAction(NamedTuple):
    """Something that the dealer can ask for by one letter, or without one, from the menu.

    `name` is marked for translation.
    """

    id: str
    letter: str
    name: str

    @property
    def intent(self) -> Shortcut:
        return Shortcut(self.letter or self.id)


BET = TableAction("bet", BET_KEY, mark("Type wagers"))
REPEAT = TableAction("repeat", REPEAT_KEY, mark("Repeat the last wagers"))
UNDO = TableAction("undo", UNDO_KEY, mark("Undo the last change of wagers"))
LATE = TableAction("late", LATE_KEY, mark("Enter a wager late"))
CORRECT = TableAction("correct", CORRECT_KEY, mark("Correct one card"))
SIGN_LATE = TableAction("sign_late", "I", mark("Sign late wagers"))
OWED = TableAction("owed", "", mark("Money still owed"))
BURN = TableAction("burn", "U", mark("Burn"))
CUT_CARD = TableAction("cut_card", "X", mark("Cut card"))
NEW_SHOE = TableAction("new_shoe", "N", mark("New shoe"))
PAID = TableAction("paid", "P", mark("Record what was paid"))
MISDEAL = TableAction("misdeal", "M", mark("Misdeal"))
FACE_UP = TableAction("face_up", "F", mark("Card face up in the shoe"))
VOID = TableAction("void", "V", mark("Void the coup"))
AMEND = TableAction("amend", "E", mark("Amend a settled coup"))
COMMISSION = TableAction("commission", "O", mark("Commission boxes"))
TRAY = TableAction("tray", "Y", mark("Tray"))
STAFF = TableAction("staff", "W", mark("Dealer and supervisors"))
WAGER_ACTIONS = (BET, REPEAT, UNDO, LATE, SIGN_LATE)
SHOE_ACTIONS = (BURN, CUT_CARD, NEW_SHOE)
OTHER_ACTIONS = (CORRECT, PAID, OWED, MISDEAL, FACE_UP, VOID, AMEND, COMMISSION, TRAY, STAFF)
TABLE_ACTIONS = WAGER_ACTIONS + SHOE_ACTIONS + OTHER_ACTIONS
# Offered only just after a card that the shoe cannot hold. Its letter then means this, and not SIGN_LATE.
ACCEPT = TableAction("accept", "I", mark("It is there"))
