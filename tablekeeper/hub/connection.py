"""Talking to the hub. Every failure is a `HubError` in plain words, and no call waits for ever."""

import re
import socket
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from threading import Timer
from typing import TYPE_CHECKING, Any, Self

from tablekeeper.errors import TablekeeperError
from tablekeeper.hub.address import HubAddress
from tablekeeper.text import tr

if TYPE_CHECKING:
    from psycopg import Connection, Error
    from psycopg.abc import QueryNoTemplate

PATIENCE_SECONDS = 20.0
_CONNECTING_SECONDS = 5
# A failure to connect has no code, only the server's words.
_TURNED_AWAY = re.compile(r"password|authentication|does not exist|pg_hba|not permitted|permission denied")
_NOT_PREPARED = ("3F000", "42883", "42P01")
_NOT_ALLOWED = "42501"
# These two are raised in `schema.py`.
_NO_SUCH_LOGIN = "TK001"
_ANOTHERS_FILE = "TK002"
# The classes of SQLSTATE for a lost connection, and for a server that is stopping.
_GONE = ("08", "57")


class HubError(TablekeeperError):
    """The hub would not do what was asked."""


class HubUnreachable(HubError):
    """The hub is down, slow or out of reach. Trying again may be enough."""


class AnothersFile(HubError):
    """The hub holds this file under another login."""


class Hub:
    """One connection, on which each statement is committed by itself. It uses TLS if the server offers it."""

    def __init__(self, address: HubAddress, patience: float = PATIENCE_SECONDS) -> None:
        try:
            import psycopg
        except ImportError as error:
            remedy = tr("Install it with: {command}", command='pip install "psycopg[binary]"')
            raise HubError(tr("The hub needs the package psycopg."), remedy) from error
        self.address = address
        self._patience = patience
        self._failure = psycopg.Error
        timeout = address.options.get("connect_timeout", _CONNECTING_SECONDS)
        try:
            self.connection: Connection[Any] = psycopg.connect(
                address.url, autocommit=True, connect_timeout=timeout, client_encoding="UTF8"
            )
        except (psycopg.ProgrammingError, UnicodeError):
            # The library's own message would quote the address.
            raise HubError(tr("That is not a hub’s address."), tr("One of its options cannot be read.")) from None
        except psycopg.Error as error:
            raise self._explain_connecting(error) from None

    def ask(self, query: "QueryNoTemplate", *values: object) -> Sequence[tuple[Any, ...]]:
        """Run a statement, and return its rows if it has any."""
        with self._guarded():
            cursor = self.connection.execute(query, values or None, binary=bool(values))
            return cursor.fetchall() if cursor.description else []

    @contextmanager
    def together(self) -> Iterator[None]:
        """Do all that is asked inside, or none of it."""
        with self._guarded(), self.connection.transaction():
            yield

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        watchdog = Timer(self._patience, self._hang_up)
        watchdog.daemon = True
        watchdog.start()
        try:
            yield
        except self._failure as error:
            raise self._explain(error) from None
        finally:
            watchdog.cancel()

    def _hang_up(self) -> None:
        """A stalled server's system still acknowledges every packet, so no network timeout would end the wait."""
        with suppress(OSError, self._failure), socket.socket(fileno=socket.dup(self.connection.fileno())) as line:
            line.shutdown(socket.SHUT_RDWR)

    def _cause(self, error: "Error") -> str:
        first_line = (error.diag.message_primary or str(error)).partition("\n")[0]
        return tr("The cause: {cause}.", cause=self.address.without_password(first_line.rpartition("failed: ")[2]))

    def _unreachable(self, detail: str) -> HubError:
        return HubUnreachable(tr("The hub at {place} cannot be reached.", place=self.address.place), detail)

    def _refused(self, detail: str) -> HubError:
        return HubError(tr("The hub at {place} refuses this login.", place=self.address.place), detail)

    def _explain_connecting(self, error: "Error") -> HubError:
        cause = self._cause(error)
        return self._refused(cause) if _TURNED_AWAY.search(str(error)) else self._unreachable(cause)

    def _explain(self, error: "Error") -> HubError:
        code = error.sqlstate or ""
        if code in _NOT_PREPARED:
            headline = tr("The database at {place} is not prepared as a hub.", place=self.address.place)
            return HubError(headline, tr("Its administrator must prepare it first."))
        if code == _NOT_ALLOWED:
            return self._refused(
                tr("A table’s login only sends, a podium’s only fetches, and the rest takes the administrator’s.")
            )
        if code == _NO_SUCH_LOGIN:
            return self._refused(tr("It is not a table’s, a laptop’s or a podium’s login, or it was removed."))
        if code == _ANOTHERS_FILE:
            return AnothersFile(tr("The hub holds this file under another login."))
        if code.startswith(_GONE) or self.connection.closed:
            return self._unreachable(tr("It stopped answering."))
        return HubError(tr("The hub at {place} reports an error.", place=self.address.place), self._cause(error))

    def close(self) -> None:
        self.connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
