"""Finding the supervisors that journals hold, without opening them as a table. A damaged one is read in part."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import MsgspecError
from msgspec.structs import replace

from tablekeeper.errors import DamagedJournal, JournalError
from tablekeeper.history import replay
from tablekeeper.journal.format import Record
from tablekeeper.journal.reader import JournalReader
from tablekeeper.supervisors.computer import Computer
from tablekeeper.supervisors.listing import SupervisorList
from tablekeeper.table.events import SupervisorEnrolled, decode
from tablekeeper.table.pit import Pit, Supervisor
from tablekeeper.table.state import Table

# Only a record that holds a supervisor has this. Looking for it is far quicker than decoding a shoe.
_PIN_FIELD = b'"pin_hash"'


def take_over(computer: Computer, known: Sequence[Path], opened: Path) -> None:
    """While the computer has no supervisors, take those of the journals `known` to it, or else of the one `opened`."""
    listed = computer.read()
    if listed.supervisors:
        return
    known_pits = pits_of(known)
    opened_pits = pits_of([opened])
    if listed.joined_by(known_pits + opened_pits) == listed:
        return
    # One journal may be an old copy of another, from before a PIN was withdrawn.
    withdrawn = [supervisor for journal in dict.fromkeys([*known, opened]) for supervisor in _withdrawn_in(journal)]

    def joined(present: SupervisorList) -> SupervisorList:
        for pits in (known_pits, opened_pits):
            present = present.joined_by(_without(pit, withdrawn) for pit in pits)
        return present.remembering(withdrawn)

    computer.change(joined)


def pits_of(journals: Iterable[Path]) -> list[Pit]:
    """The pit as each journal left it. One whose last shoe never had a supervisor is left out."""
    pits = []
    for journal in journals:
        records = _last_shoe(journal)
        if any(_PIN_FIELD in record.body for record in records) and (table := replay(records).table):
            pits.append(table.pit)
    return pits


def last_table(journal: Path) -> Table | None:
    """The table as a journal left it, if that can be read."""
    return replay(_last_shoe(journal)).table


def _last_shoe(path: Path) -> list[Record]:
    try:
        with JournalReader(path) as journal:
            opening = journal.last_landmark()
            return list(journal.records(opening.id)) if opening else []
    except DamagedJournal:
        return _last_readable_shoe(path)
    except JournalError:
        return []


def _last_readable_shoe(path: Path) -> list[Record]:
    # Imported here because it is seldom needed and would slow every launch.
    from tablekeeper.journal.salvage import salvage

    records: list[Record] = []
    with suppress(JournalError):
        for record in salvage(path):
            if record.landmark:
                records = []
            records.append(record)
    return records


def _withdrawn_in(journal: Path) -> list[Supervisor]:
    """The PINs that were enrolled in a journal, and that it no longer holds."""
    table = last_table(journal)
    if table is None:
        return []
    return [supervisor for supervisor in _ever_enrolled(journal) if supervisor not in table.pit.supervisors]


def _ever_enrolled(path: Path) -> Iterator[Supervisor]:
    with suppress(JournalError, MsgspecError, ValueError), JournalReader(path) as journal:
        for record in journal.records():
            if not record.landmark and _PIN_FIELD in record.body:
                event = decode(record.body)
                if isinstance(event, SupervisorEnrolled):
                    yield event.supervisor


def _without(pit: Pit, withdrawn: list[Supervisor]) -> Pit:
    return replace(pit, supervisors=tuple(supervisor for supervisor in pit.supervisors if supervisor not in withdrawn))
