"""The seal: one row beside the records that says how many there are, so that a lost end can be told."""

import sqlite3
from enum import IntEnum
from typing import NamedTuple

_SCHEMA = "CREATE TABLE seal (last_id INTEGER NOT NULL, state INTEGER NOT NULL)"


class SealState(IntEnum):
    """What was last done to the file."""

    WRITTEN = 0
    # This is folded into the main file, and undone in the log. So it is seen only if the log is lost.
    CONTINUED_IN_LOG = 1
    COPIED = 2


class Seal(NamedTuple):
    """The id of the last record, and a `SealState`."""

    last_id: int
    state: int


def read_seal(connection: sqlite3.Connection) -> Seal | None:
    """The file's seal. The first release wrote none."""
    if not _has_seal(connection):
        return None
    row = connection.execute("SELECT CAST(last_id AS INTEGER), state FROM seal WHERE last_id NOT NULL").fetchone()
    return Seal(*row) if row else None


def write_seal(connection: sqlite3.Connection, state: SealState) -> None:
    """Seal the records as they are now. Call it inside a transaction."""
    if not _has_seal(connection):
        connection.execute(_SCHEMA)
    connection.execute(
        "REPLACE INTO seal (rowid, last_id, state) SELECT 1, coalesce(max(id), 0), ? FROM records", (int(state),)
    )


def _has_seal(connection: sqlite3.Connection) -> bool:
    return bool(connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'seal'").fetchone())
