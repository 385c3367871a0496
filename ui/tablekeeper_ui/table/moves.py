"""The table's lettered keys, once: the keyboard, the menu and the help all read this list."""

from typing import NamedTuple

from tablekeeper.text import mark


class Move(NamedTuple):
    id: str
    letter: str
    name: str


MOVES = (
    Move("bet", "B", mark("Type a wager")),
    Move("repeat", "R", mark("Repeat the last wagers")),
    Move("burn", "U", mark("Burn")),
    Move("cut_card", "X", mark("Cut card")),
    Move("new_shoe", "N", mark("New shoe")),
    Move("paid", "P", mark("Record what was paid")),
    Move("misdeal", "M", mark("Misdeal")),
    Move("face_up", "F", mark("Card face up in the shoe")),
    Move("void", "V", mark("Void the coup")),
    Move("amend", "E", mark("Amend a settled coup")),
    Move("commission", "O", mark("Commission boxes")),
    Move("tray", "Y", mark("Tray")),
    Move("staff", "W", mark("Dealer and supervisors")),
)
