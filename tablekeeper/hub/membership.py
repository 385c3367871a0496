"""Which hub this computer has joined. The address holds a password, so it is kept apart from the preferences."""

import os
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from tablekeeper.errors import Unreadable
from tablekeeper.files import cannot_write, data_folder, replacing
from tablekeeper.text import tr

HUB_VARIABLE = "TABLEKEEPER_HUB"
_ONLY_THE_USER = 0o600


class Membership(Struct, frozen=True):
    """A login's address. Its `name`, and whether it is a `podium`'s, are as the hub said on joining."""

    url: str
    name: str = ""
    podium: bool = False

    def __repr__(self) -> str:
        return f"Membership({self.name!r})"


def membership_file() -> Path:
    return data_folder() / "hub-login.json"


def podium_folder() -> Path:
    """Where a podium's window keeps its copies."""
    return data_folder() / "hub-copies"


def is_set_by_variable() -> bool:
    return bool(os.environ.get(HUB_VARIABLE))


def read_membership() -> Membership | None:
    """The login in the environment, or else the window's setting."""
    if is_set_by_variable():
        return Membership(os.environ[HUB_VARIABLE])
    try:
        return msgspec.json.decode(membership_file().read_bytes(), type=Membership)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (OSError, msgspec.MsgspecError, ValueError):
        headline = tr("{file} is damaged, or was changed by hand.", file=membership_file())
        raise Unreadable(headline, tr("Join the hub again.")) from None


def save_membership(membership: Membership | None) -> None:
    """Join a hub or, with None, leave it."""
    try:
        if membership is None:
            membership_file().unlink(missing_ok=True)
            return
        data_folder().mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise cannot_write(membership_file(), error) from error
    write_privately(membership_file(), msgspec.json.encode(membership))


def write_privately(path: Path, contents: bytes) -> None:
    """Write a file that only this user can read, where the disk has such rights. A USB stick often has none."""
    with replacing(path) as scratch:
        with suppress(PermissionError):
            scratch.chmod(_ONLY_THE_USER)
        scratch.write_bytes(contents)
