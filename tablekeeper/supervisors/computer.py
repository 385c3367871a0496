"""The file that holds the computer's supervisors. Several windows may use it at once."""

from collections.abc import Callable
from hashlib import sha256

import msgspec
from filelock import FileLock
from msgspec import Struct

from tablekeeper.errors import Refusal, TablekeeperError
from tablekeeper.files import data_folder, replacing
from tablekeeper.supervisors.listing import SupervisorList
from tablekeeper.text import tr

FORMAT = 1
_LOCK_SECONDS = 5


class UnusableSupervisorList(Refusal):
    """The computer's list cannot be read or written. All that takes a PIN is refused meanwhile."""


class _StoredList(Struct):
    format: int
    sha256: str
    contents: msgspec.Raw


def _checksum(version: int, contents: bytes) -> str:
    return sha256(b"%d|%b" % (version, contents)).hexdigest()


class Computer:
    """Reads and changes this computer's `SupervisorList`. There is no file until it has had a supervisor."""

    def __init__(self) -> None:
        self.path = data_folder() / "supervisors.json"
        self._last_known = SupervisorList()

    def read(self) -> SupervisorList:
        """The list as it is now. If its file is deleted, the list last seen still counts."""
        try:
            self._last_known = self._decode(self.path.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            raise self._unusable(error) from error
        return self._last_known

    def change(self, changed: Callable[[SupervisorList], SupervisorList]) -> SupervisorList:
        """Store the list that `changed` makes of the present one, and return it."""
        listed = self.read()
        is_stored = self.path.exists() or listed == SupervisorList()
        if is_stored and changed(listed) == listed:
            return listed
        # It is read again under the lock, because another window may have changed it meanwhile.
        return self._store(lambda: changed(self.read()))

    def overwrite(self, listed: SupervisorList) -> None:
        """Store a list in place of whatever the file holds."""
        self._store(lambda: listed)

    def _store(self, make: Callable[[], SupervisorList]) -> SupervisorList:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(f"{self.path}.lock", timeout=_LOCK_SECONDS):
                listed = make()
                self._write(listed)
        except OSError as error:
            raise self._unusable(error) from error
        self._last_known = listed
        return listed

    def _write(self, listed: SupervisorList) -> None:
        contents = msgspec.json.encode(listed)
        stored = _StoredList(FORMAT, _checksum(FORMAT, contents), msgspec.Raw(contents))
        try:
            with replacing(self.path) as scratch:
                scratch.write_bytes(msgspec.json.encode(stored))
        except TablekeeperError as error:
            raise UnusableSupervisorList(error.headline, tr("Nothing that takes a PIN can be done.")) from error

    def _decode(self, text: bytes) -> SupervisorList:
        try:
            stored = msgspec.json.decode(text, type=_StoredList)
            if stored.sha256 != _checksum(stored.format, bytes(stored.contents)):
                raise self._damaged()
            if stored.format > FORMAT:
                newer = tr("{file} was written by a newer Tablekeeper.", file=self.path)
                raise UnusableSupervisorList(newer, tr("Update this one to open it."))
            return msgspec.json.decode(stored.contents, type=SupervisorList)
        except (msgspec.MsgspecError, ValueError) as error:
            raise self._damaged() from error

    def _damaged(self) -> UnusableSupervisorList:
        return UnusableSupervisorList(
            tr("The list of supervisors, {file}, is damaged.", file=self.path),
            tr("Dealing goes on, but nothing that takes a PIN can be done until the PINs are reset: see reset-pins."),
        )

    def _unusable(self, error: OSError) -> UnusableSupervisorList:
        return UnusableSupervisorList(
            tr("{file} cannot be used: {cause}.", file=self.path, cause=error.strerror or error),
            tr("Nothing that takes a PIN can be done."),
        )
