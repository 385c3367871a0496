"""What the hub's administrator does: prepare the database, and add and remove logins."""

import secrets
from contextlib import suppress
from typing import NamedTuple

from tablekeeper.errors import Refusal
from tablekeeper.hub.address import HubAddress
from tablekeeper.hub.connection import Hub, HubError
from tablekeeper.hub.schema import SCHEMA, SENDERS_FUNCTIONS, VERSION
from tablekeeper.table.words import LONGEST_NAME, plain_words
from tablekeeper.text import quote, tr

_PASSWORD_BYTES = 16
_ROLE_BYTES = 6
# Any number will do. It makes administrators who work at the same moment take turns.
_TURN = 0x544B


class Login(NamedTuple):
    """A login, by the name that people gave it."""

    name: str
    podium: bool


def prepare(hub: Hub) -> None:
    """Make the hub's tables and functions, or leave them as they are."""
    with hub.together():
        _take_turn(hub)
        if hub.ask("SELECT to_regclass('tablekeeper.about')")[0][0]:
            _require_known_version(hub)
        hub.ask(SCHEMA.encode())


def _take_turn(hub: Hub) -> None:
    hub.ask("SELECT pg_advisory_xact_lock(%s::bigint)", _TURN)


def _require_known_version(hub: Hub) -> None:
    if hub.ask("SELECT max(version) FROM tablekeeper.about")[0][0] > VERSION:
        raise HubError(tr("This hub was prepared by a newer Tablekeeper."), tr("Update this one to manage it."))


def list_logins(hub: Hub) -> list[Login]:
    rows = hub.ask("SELECT name, podium FROM tablekeeper.logins WHERE role IS NOT NULL ORDER BY length(name), name")
    return [Login(*row) for row in rows]


def who_is_calling(hub: Hub) -> Login:
    """The login of this connection. The hub notes that a sender was heard from."""
    return Login(*hub.ask("SELECT * FROM tablekeeper.hello()")[0])


def has_other_callers(hub: Hub) -> bool:
    """Whether this connection's login has another connection too."""
    return bool(hub.ask("SELECT 1 FROM pg_stat_activity WHERE usename = session_user AND pid <> pg_backend_pid()"))


def add_login(hub: Hub, text: str, *, podium: bool = False, host: str = "") -> tuple[Login, HubAddress]:
    """Make a login, and return it with its address. `host` is the server's name, if others know it by another."""
    name = plain_words(text, LONGEST_NAME)
    if not name:
        raise Refusal(tr("Give the login a name, such as Table 1."))
    # Roles belong to the whole server, so they are not named after logins, which two hubs on it might share.
    role = f"tablekeeper_{secrets.token_hex(_ROLE_BYTES)}"
    password = secrets.token_hex(_PASSWORD_BYTES)
    info = hub.connection.info
    options = hub.address.options_to_pass_on
    address = HubAddress.of(role, password, host.strip() or info.host, info.port, info.dbname, options)
    HubAddress.read(address.url)
    with hub.together():
        _take_turn(hub)
        _require_known_version(hub)
        known_name, old_role = _find(hub, name)
        if old_role:
            headline = tr("There is already a login called {name}.", name=quote(known_name))
            raise Refusal(headline, tr("For a new password, remove it and add it again. It keeps its files."))
        _create_role(hub, role, password, podium)
        hub.ask(
            "INSERT INTO tablekeeper.logins (name, role, podium) VALUES (%s, %s, %s)"
            " ON CONFLICT (name) DO UPDATE SET role = excluded.role, podium = excluded.podium",
            known_name or name,
            role,
            podium,
        )
    return Login(known_name or name, podium), address


def _find(hub: Hub, name: str) -> tuple[str, str | None]:
    """The name as the hub has it, in upper or lower case, and its role. The name is empty if it is new."""
    logins = hub.ask("SELECT name, role FROM tablekeeper.logins")
    return next(((known, role) for known, role in logins if known.casefold() == name.casefold()), ("", None))


def _create_role(hub: Hub, role: str, password: str, podium: bool) -> None:
    # Only this is sent, so the password cannot reach the server's log.
    verifier = hub.connection.pgconn.encrypt_password(password.encode(), role.encode(), b"scram-sha-256").decode()
    _about_role(hub, role, "CREATE ROLE {role} LOGIN PASSWORD {verifier}", verifier)
    _about_role(hub, role, "GRANT CONNECT ON DATABASE {database} TO {role}")
    _about_role(hub, role, "GRANT USAGE ON SCHEMA tablekeeper TO {role}")
    for function in ("hello",) if podium else SENDERS_FUNCTIONS:
        _about_role(hub, role, f"GRANT EXECUTE ON FUNCTION tablekeeper.{function} TO {{role}}")
    if podium:
        _about_role(hub, role, "GRANT SELECT ON ALL TABLES IN SCHEMA tablekeeper TO {role}")


def remove_login(hub: Hub, text: str) -> str:
    """End a login, also where it is connected now, and return its name. Its files stay on the hub."""
    with hub.together():
        _take_turn(hub)
        name, role = _find(hub, plain_words(text, LONGEST_NAME))
        if role is None:
            known = ", ".join(quote(login.name) for login in list_logins(hub))
            detail = tr("The logins are: {names}.", names=known) if known else ""
            raise Refusal(tr("There is no login called {name}.", name=quote(text)), detail)
        hub.ask("UPDATE tablekeeper.logins SET role = NULL WHERE name = %s", name)
        if not hub.ask("SELECT 1 FROM pg_roles WHERE rolname = %s", role):
            # A database that is restored on another server comes without its roles.
            return name
        for held in ("ALL TABLES IN SCHEMA", "ALL FUNCTIONS IN SCHEMA", "SCHEMA"):
            _about_role(hub, role, f"REVOKE ALL ON {held} tablekeeper FROM {{role}}")
        _about_role(hub, role, "REVOKE ALL ON DATABASE {database} FROM {role}")
        _about_role(hub, role, "ALTER ROLE {role} NOLOGIN PASSWORD NULL")
    # The role can do nothing now. It cannot be dropped if it owns something elsewhere.
    with suppress(HubError):
        _about_role(hub, role, "DROP ROLE {role}")
    return name


def _about_role(hub: Hub, role: str, statement: str, verifier: str = "") -> None:
    from psycopg import sql

    database = sql.Identifier(hub.connection.info.dbname)
    hub.ask(sql.SQL(statement).format(role=sql.Identifier(role), database=database, verifier=sql.Literal(verifier)))
