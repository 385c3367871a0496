"""What a file of records is known by, whatever it is called and wherever it is copied.

Its first record names its `origin`. A file that is restored, rescued or saved again keeps that record, so it also
gets one row beside the records, which gives it a name of its own and says what it carries on from.
"""

import os
import sqlite3
from enum import StrEnum
from typing import NamedTuple

import msgspec
from msgspec import Struct

from tablekeeper.journal.format import COLUMNS, Record
from tablekeeper.text import localise, mark

_NAME_BYTES = 16


class CarryReason(StrEnum):
    """Why a file carries on from another. These values are stored."""

    RESTORED = "restored"
    RESCUED = "rescued"
    SAVED_AGAIN = "saved_again"
    RULED = "ruled"

    @property
    def label(self) -> str:
        return localise(_LABELS[self])


_LABELS = {
    CarryReason.RESTORED: mark("restored from a backup"),
    CarryReason.RESCUED: mark("rescued"),
    CarryReason.SAVED_AGAIN: mark("saved again"),
    CarryReason.RULED: mark("carried on as a new file"),
}


class CarriedOn(Struct, frozen=True):
    """The file named `file` carries on from `parent`, and they part after `record`.

    Its records up to `inherited` came as they were, perhaps with gaps. `by` is the supervisor who allowed it.
    """

    file: str
    parent: str
    record: int
    inherited: int
    reason: CarryReason
    by: str = ""


class Identity(NamedTuple):
    """Which file this is. `origin` is shared with all that it carries on from; it is empty if record 1 is lost.

    The first release's simulated journals all start `alike`, so their origin does not tell them apart.
    """

    origin: str
    carried: CarriedOn | None = None
    alike: bool = False

    @property
    def name(self) -> str:
        return self.carried.file if self.carried else self.origin


class _FirstPit(Struct):
    simulated: bool = False


class _FirstBody(Struct):
    file: str = ""
    pit: _FirstPit = msgspec.field(default_factory=_FirstPit)


def new_file_name() -> str:
    """A name that no other file has."""
    return os.urandom(_NAME_BYTES).hex()


def read_identity(connection: sqlite3.Connection) -> Identity:
    carried = _read_carried(connection)
    row = connection.execute(f"SELECT {COLUMNS} FROM records WHERE id = 1").fetchone()
    if row is None:
        return Identity("", carried)
    first = Record(*row)
    try:
        body = msgspec.json.decode(first.body, type=_FirstBody)
    except (msgspec.MsgspecError, ValueError):
        body = _FirstBody()
    return Identity(body.file or first.hash.hex(), carried, alike=body.pit.simulated and not body.file)


def _read_carried(connection: sqlite3.Connection) -> CarriedOn | None:
    if not connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'carried_on'").fetchone():
        return None
    row = connection.execute("SELECT CAST(coalesce(body, '') AS BLOB) FROM carried_on").fetchone()
    return decode_carried(row[0]) if row else None


def decode_carried(body: bytes) -> CarriedOn | None:
    """None if it is unreadable. The file then passes for its origin, and is reported if the two disagree."""
    try:
        return msgspec.json.decode(body, type=CarriedOn)
    except (msgspec.MsgspecError, ValueError):
        return None


def write_carried(connection: sqlite3.Connection, carried: CarriedOn) -> None:
    """Call it inside a transaction."""
    connection.execute("CREATE TABLE IF NOT EXISTS carried_on (body TEXT NOT NULL)")
    connection.execute("REPLACE INTO carried_on (rowid, body) VALUES (1, ?)", (msgspec.json.encode(carried).decode(),))


def carry_on(
    connection: sqlite3.Connection, reason: CarryReason, parent: str = "", record: int | None = None, by: str = ""
) -> None:
    """Make the file a new one. Unless told otherwise, it parts from what it was until now, after its last record."""
    (last_id,) = connection.execute("SELECT coalesce(max(id), 0) FROM records").fetchone()
    parent = parent or read_identity(connection).name
    shared = last_id if record is None else record
    write_carried(connection, CarriedOn(new_file_name(), parent, shared, last_id, reason, by))
