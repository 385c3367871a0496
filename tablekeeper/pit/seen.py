"""The alerts that a supervisor has marked as seen on this computer. Marking one changes no record."""

from contextlib import suppress
from pathlib import Path

import msgspec

from tablekeeper.files import data_folder, replacing
from tablekeeper.house.available_rules import make_folder

_MOST_KEPT = 5000


def _seen_file() -> Path:
    return data_folder() / "pit-seen.json"


def read_seen() -> dict[str, None]:
    """The keys, oldest first. If they cannot be read, every alert shows again."""
    with suppress(OSError, msgspec.MsgspecError, ValueError):
        return dict.fromkeys(msgspec.json.decode(_seen_file().read_bytes(), type=list[str]))
    return {}


def store_seen(seen: dict[str, None]) -> None:
    make_folder(data_folder())
    with replacing(_seen_file()) as scratch:
        scratch.write_bytes(msgspec.json.encode(list(seen)[-_MOST_KEPT:]))
