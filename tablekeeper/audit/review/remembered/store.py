"""What is remembered of one journal, and the file that keeps it. Losing that file costs only time."""

import os
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from time import time
from typing import Any
from zlib import crc32

import msgspec
from msgspec import Struct

import tablekeeper
from tablekeeper.audit.review.remembered.shoe import RememberedShoe
from tablekeeper.audit.sources import AuditFile
from tablekeeper.betting.settlement import Payout
from tablekeeper.errors import TablekeeperError
from tablekeeper.files import data_folder, replacing
from tablekeeper.game.cards import CARDS
from tablekeeper.text import language, tr

_CHECKSUM_BYTES = 4
_KEPT_SECONDS = 60 * 24 * 60 * 60


class RememberedJournal(Struct):
    """The shoes audited so far, by index, with the proofs that the records behind them are unchanged.

    `file_digest` is of the file's bytes, and `fingerprints` are of its records up to `last_record`. `later_changes`
    pairs the opening time of each shoe that was changed after its end with the time of the change.
    """

    program: str = ""
    file_digest: bytes = b""
    fingerprints: list[bytes] = []
    last_record: int = 0
    later_changes: list[tuple[str, str]] = []
    # The id, time and body of each record that files one.
    disputes: list[tuple[int, str, bytes]] = []
    rules: list[tuple[str, bytes]] = []
    dealers: list[str] = []
    payouts: list[Payout] = []
    shoes: dict[int, RememberedShoe] = {}


_encode = msgspec.msgpack.Encoder(enc_hook=str).encode
_decoder: msgspec.msgpack.Decoder[Any] = msgspec.msgpack.Decoder(
    RememberedJournal, dec_hook=lambda _, text: CARDS[text]
)


def memory_folder() -> Path:
    """Hidden, so that a data folder that is read as a pit does not list it."""
    return data_folder() / ".audit-cache"


def _memory_file(file: AuditFile) -> Path:
    """Findings hold their file's name, and are worded in one language."""
    words = (tr("No findings."), language().decimal_mark, language().group_mark)
    key = (str(file.path), os.path.realpath(file.path), file.shared, words)
    return memory_folder() / sha256(ascii(key).encode()).hexdigest()


@cache
def _program() -> str:
    """Differs for any other version of the checks, released or not."""
    sources = sorted(Path(tablekeeper.__file__).parent.rglob("*.py"))
    marks = [(status.st_size, status.st_mtime_ns) for status in map(Path.stat, sources)]
    return f"{tablekeeper.__version__} {crc32(ascii(marks).encode())}"


def blank_memory() -> RememberedJournal:
    return RememberedJournal(_program())


def load_memory(file: AuditFile) -> RememberedJournal:
    """Blank unless the stored one is whole, and this program's."""
    with suppress(OSError, msgspec.MsgspecError, ValueError, KeyError):
        stored = memoryview(_memory_file(file).read_bytes())
        contents = stored[_CHECKSUM_BYTES:]
        if int.from_bytes(stored[:_CHECKSUM_BYTES]) == crc32(contents):
            memory: RememberedJournal = _decoder.decode(contents)
            if memory.program == _program():
                return memory
    return blank_memory()


def save_memory(file: AuditFile, memory: RememberedJournal) -> None:
    """Keep it if that can be done, and drop what has not been renewed for two months."""
    with suppress(OSError, TablekeeperError, OverflowError, UnicodeError):
        contents = _encode(memory)
        memory_folder().mkdir(parents=True, exist_ok=True)
        with replacing(_memory_file(file)) as scratch:
            scratch.write_bytes(crc32(contents).to_bytes(_CHECKSUM_BYTES) + contents)
        for other in memory_folder().iterdir():
            if time() - other.stat().st_mtime > _KEPT_SECONDS:
                other.unlink()
