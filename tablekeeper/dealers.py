"""The list from which a dealer is picked. Names that differ only in capitals or spaces are one dealer."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from tablekeeper.errors import JournalError, TablekeeperError
from tablekeeper.files import data_folder, replacing
from tablekeeper.house.available_rules import make_folder
from tablekeeper.journal.reader import JournalReader
from tablekeeper.table.events import DutyChanged, decode
from tablekeeper.text import distinct_names, person_key, tr

FORMAT = 1
_DUTY_RECORD = b'{"event":"DutyChanged"'
# About a month of play. Those who have not dealt for longer are not put on a first list.
_RECORDS_SEARCHED = 200_000


class _StoredDealers(Struct):
    format: int
    dealers: list[str]


def dealers_file() -> Path:
    return data_folder() / "dealers.json"


def read_dealers(journal: JournalReader | None = None) -> list[str]:
    """The computer's dealers, in order. Until a list is stored, they are those whom the journal names."""
    path = dealers_file()
    try:
        stored = msgspec.json.decode(path.read_bytes(), type=_StoredDealers)
    except FileNotFoundError:
        return distinct_names(_named_in(journal)) if journal else []
    except (OSError, msgspec.MsgspecError, ValueError) as error:
        advice = tr("Type the dealer’s name. To start the list again, delete that file.")
        raise TablekeeperError(tr("The list of dealers, {file}, cannot be read.", file=path), advice) from error
    if stored.format > FORMAT:
        raise TablekeeperError(tr("{file} was written by a newer Tablekeeper.", file=path))
    return distinct_names(stored.dealers)


def store_dealers(names: Iterable[str]) -> None:
    make_folder(data_folder())
    with replacing(dealers_file()) as scratch:
        scratch.write_bytes(msgspec.json.encode(_StoredDealers(FORMAT, distinct_names(names))))


def as_listed(name: str, dealers: Iterable[str]) -> str | None:
    """The name as the list spells it, if it is there."""
    return next((dealer for dealer in dealers if person_key(dealer) == person_key(name)), None)


def _named_in(journal: JournalReader) -> list[str]:
    names = []
    with suppress(JournalError, msgspec.MsgspecError, ValueError):
        last = journal.last()
        for record in journal.records_beginning(_DUTY_RECORD, last.id - _RECORDS_SEARCHED if last else 0):
            event = decode(record.body)
            if isinstance(event, DutyChanged):
                names.append(event.dealer)
    return names
