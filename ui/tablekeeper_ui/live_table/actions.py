"""The table's lettered keys, once: the keyboard, the menu and the help all read this list."""

from typing import NamedTuple

from tablekeeper.text import mark


class TableAction(NamedTuple):
    id: str
    letter: str
    name: str


TABLE_ACTIONS = (
    TableAction("bet", "B", mark("Type a wager")),
    TableAction("repeat", "R", mark("Repeat the last wagers")),
    TableAction("burn", "U", mark("Burn")),
    TableAction("cut_card", "X", mark("Cut card")),
    TableAction("new_shoe", "N", mark("New shoe")),
    TableAction("paid", "P", mark("Record what was paid")),
    TableAction("misdeal", "M", mark("Misdeal")),
    TableAction("face_up", "F", mark("Card face up in the shoe")),
    TableAction("void", "V", mark("Void the coup")),
    TableAction("amend", "E", mark("Amend a settled coup")),
    TableAction("commission", "O", mark("Commission boxes")),
    TableAction("tray", "Y", mark("Tray")),
    TableAction("staff", "W", mark("Dealer and supervisors")),
)
