"""Telling whether the log of an open journal is whole. SQLite drops a log's spoilt end without a word."""

import os
import struct
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from tablekeeper.journal.format import log_file, receipt_file

# A record's id, and the checksum of its digits.
_RECEIPT = struct.Struct(">QI")

# The log's layout is in https://sqlite.org/fileformat.html#the_write_ahead_log.
_LOG_HEADER_BYTES = 32
_BYTE_ORDER = 3
_PAGE_SIZE = slice(8, 12)
_LOG_SALT = slice(16, 24)
_LOG_SUMMED = slice(0, 24)
_LOG_SUM = slice(24, 32)
_FRAME_HEADER_BYTES = 24
_FRAME_SUMMED = slice(0, 8)
_FRAME_SALT = slice(8, 16)
_FRAME_SUM = slice(16, 24)
_WORD = 0xFFFFFFFF


def write_receipt(path: Path, last_id: int) -> None:
    """Note beside the journal that this record is on disk. It is written afterwards, so it never claims too much."""
    # The record is safe whether or not this works.
    with suppress(OSError), os.fdopen(os.open(receipt_file(path), os.O_WRONLY | os.O_CREAT, 0o666), "wb") as file:
        file.write(_RECEIPT.pack(last_id, _checksum(last_id)))


def read_receipt(path: Path) -> int | None:
    """The id on the journal's receipt. None if there is no receipt, or a spoilt one."""
    try:
        last_id, checksum = _RECEIPT.unpack(receipt_file(path).read_bytes())
    except (OSError, struct.error):
        return None
    return int(last_id) if checksum == _checksum(last_id) else None


def _checksum(last_id: int) -> int:
    return crc32(str(last_id).encode())


def has_log(path: Path) -> bool:
    """Whether there is a log with anything in it."""
    try:
        return log_file(path).stat().st_size > 0
    except FileNotFoundError:
        return False


def log_is_spoilt(path: Path) -> bool:
    """Whether the log stops within a frame, or fails a checksum. A cut between two frames cannot be told from it."""
    if not has_log(path):
        return False
    log = log_file(path).read_bytes()
    if len(log) < _LOG_HEADER_BYTES:
        return True
    words = ">II" if log[_BYTE_ORDER] & 1 else "<II"
    total = _add(bytes(8), log[_LOG_SUMMED], words)
    frame_bytes = _FRAME_HEADER_BYTES + int.from_bytes(log[_PAGE_SIZE])
    if total != log[_LOG_SUM] or (len(log) - _LOG_HEADER_BYTES) % frame_bytes:
        return True
    for start in range(_LOG_HEADER_BYTES, len(log), frame_bytes):
        frame = log[start : start + frame_bytes]
        total = _add(total, frame[_FRAME_SUMMED] + frame[_FRAME_HEADER_BYTES:], words)
        right_salt = frame[_FRAME_SALT] == log[_LOG_SALT]
        right_sum = frame[_FRAME_SUM] == total
        if not (right_salt and right_sum):
            # A frame with neither is left over from before the log last started again.
            return right_salt or right_sum
    return False


def _add(total: bytes, data: bytes, words: str) -> bytes:
    """SQLite's running checksum, after `data`."""
    first, second = struct.unpack(">II", total)
    for even, odd in struct.iter_unpack(words, data):
        first = (first + even + second) & _WORD
        second = (second + odd + first) & _WORD
    return struct.pack(">II", first, second)
