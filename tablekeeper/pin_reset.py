"""The cure for a lost PIN: every supervisor is removed, from a journal and from the computer, on record."""

from collections.abc import Sequence
from pathlib import Path

from tablekeeper.errors import Refusal
from tablekeeper.journal.reader import JournalReader
from tablekeeper.keeper import Keeper
from tablekeeper.supervisors.computer import Computer, UnusableSupervisorList
from tablekeeper.supervisors.journals import pits_of, take_over
from tablekeeper.supervisors.listing import SupervisorList
from tablekeeper.table.words import required_reason
from tablekeeper.text import tr


def reset_pins(journal: Path, reason: str, known: Sequence[Path]) -> list[str]:
    """Remove every supervisor, and return their names. `known` are the other journals used on this computer.

    The reset is recorded in `journal` now, and in each other journal that held one of the PINs when it is next opened.
    """
    # A keeper would create a journal that is not there.
    JournalReader(journal).close()
    computer = Computer()
    listed = _readable_list(computer, known, journal)
    in_other_journals = [supervisor for pit in pits_of(known) for supervisor in pit.supervisors]
    with Keeper(journal) as keeper:
        removed = keeper.table.pit.supervisors + (listed.supervisors if listed else ())
        if listed and not removed:
            raise Refusal(tr("No supervisor is enrolled."))
        words = required_reason(reason)
        # The record comes first, so that no PIN is ever lifted without one.
        keeper.record_reset(words)
    computer.overwrite((listed or SupervisorList()).after_reset(words, [*removed, *in_other_journals]))
    return list(dict.fromkeys(supervisor.name for supervisor in removed))


def _readable_list(computer: Computer, known: Sequence[Path], journal: Path) -> SupervisorList | None:
    """None if the list is damaged, which a reset also cures."""
    try:
        take_over(computer, known, journal)
        return computer.read()
    except UnusableSupervisorList:
        return None
