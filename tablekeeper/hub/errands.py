"""One short visit to the hub each, for the window to run as jobs."""

from typing import NamedTuple

from tablekeeper.hub.address import HubAddress
from tablekeeper.hub.connection import Hub
from tablekeeper.hub.logins import (
    Login,
    add_login,
    has_other_callers,
    list_logins,
    prepare,
    remove_login,
    who_is_calling,
)
from tablekeeper.hub.membership import Membership
from tablekeeper.progress import Progress


class LoginsNow(NamedTuple):
    """The hub's logins after an errand, with the one that it `added`."""

    logins: list[Login]
    added: Membership | None = None


class TriedLogin(NamedTuple):
    """A login that works, and whether another table or laptop is connected with it now."""

    membership: Membership
    is_in_use: bool


def try_login(address: HubAddress, *, progress: Progress) -> TriedLogin:
    with Hub(address) as hub:
        login = who_is_calling(hub)
        return TriedLogin(Membership(address.url, *login), not login.podium and has_other_callers(hub))


def prepare_hub(admin: HubAddress, *, progress: Progress) -> LoginsNow:
    with Hub(admin) as hub:
        prepare(hub)
        return LoginsNow(list_logins(hub))


def add_to_hub(admin: HubAddress, login: Login, *, progress: Progress) -> LoginsNow:
    with Hub(admin) as hub:
        added, address = add_login(hub, login.name, podium=login.podium)
        return LoginsNow(list_logins(hub), Membership(address.url, *added))


def remove_from_hub(admin: HubAddress, name: str, *, progress: Progress) -> LoginsNow:
    with Hub(admin) as hub:
        remove_login(hub, name)
        return LoginsNow(list_logins(hub))
