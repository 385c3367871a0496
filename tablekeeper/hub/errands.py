"""One short visit to the hub each, for the window to run as jobs."""

from typing import NamedTuple

from tablekeeper.hub.address import HubAddress
from tablekeeper.hub.connection import Hub
from tablekeeper.hub.logins import Login, add_login, list_logins, prepare, remove_login, who_is_calling
from tablekeeper.hub.membership import Membership
from tablekeeper.progress import Progress


class LoginsNow(NamedTuple):
    """The hub's logins after an errand, with the one that it `added`."""

    logins: list[Login]
    added: Membership | None = None


def try_login(address: HubAddress, *, progress: Progress) -> Membership:
    with Hub(address) as hub:
        return Membership(address.url, *who_is_calling(hub))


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
