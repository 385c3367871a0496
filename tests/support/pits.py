"""Small journals for a pit, and what can befall them."""

import shutil

from dealer import play
from tablekeeper.journal.format import TABLE
from tablekeeper.journal.reader import JournalReader
from tablekeeper.keeper import Keeper
from tablekeeper.table.commands import SetDuty

# Player wins with a natural, so each of these coups costs the house its stake.
NATURAL = "9 K K 5"


def deal_at(path, coups, table="", dealer="Dealer 12", stake=10):
    """Play coups on a journal, which is made if it is missing."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with Keeper(path) as keeper:
        if table:
            keeper.do(SetDuty(dealer, table))
        for _ in range(coups):
            play(keeper, NATURAL, f"1 player {stake}")
    return path


def copy_of(path, name):
    target = path.parent / name
    target.parent.mkdir(parents=True, exist_ok=True)
    return shutil.copyfile(path, target)


def records_of(path, kind=TABLE):
    with JournalReader(path, kind) as journal:
        return list(journal.records())


def identity_of(path, kind=TABLE):
    with JournalReader(path, kind) as journal:
        return journal.identity()
