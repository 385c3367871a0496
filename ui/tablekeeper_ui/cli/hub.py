"""Set a hub up, send records to it, or fetch a folder of copies from it. A hub is a PostgreSQL database."""

import re
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from tablekeeper.errors import Unreadable
from tablekeeper.hub.address import HubAddress
from tablekeeper.hub.connection import AnothersFile, Hub
from tablekeeper.hub.fetching import fetch_folder
from tablekeeper.hub.logins import add_login, prepare, remove_login, who_is_calling
from tablekeeper.hub.membership import HUB_VARIABLE, read_membership
from tablekeeper.hub.sending import send_file
from tablekeeper.journal.folder import kind_of
from tablekeeper.text import quote, tr, trn
from tablekeeper_ui.cli.console import hide_addresses_from_process_list
from tablekeeper_ui.cli.output import ALL_WELL, print_answer, progress
from tablekeeper_ui.cli.wildcards import expand_wildcards

_ADDRESS = re.compile(r"\S*://.*")


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("action", choices=("setup", "add", "remove", "send", "fetch"))
    parser.add_argument(
        "names", nargs="*", metavar="NAME", help="for add and remove, a login; for send, files; for fetch, a folder"
    )
    parser.add_argument("--url", help=f"postgresql://... (default: {HUB_VARIABLE}, then the window's setting)")
    parser.add_argument("--podium", action="store_true", help="with add: a login that fetches, and cannot send")
    parser.add_argument("--host", default="", metavar="NAME", help="with add: what other computers call the server")
    refuse = parser.error

    def refuse_without_password(message: str) -> NoReturn:
        refuse(_ADDRESS.sub("...", message))

    parser.error = refuse_without_password  # type: ignore[method-assign]


def run(options: Namespace) -> int:
    hide_addresses_from_process_list()
    _check_arguments(options)
    with Hub(_address(options)) as hub:
        return _ACTIONS[options.action](hub, options)


def _check_arguments(options: Namespace) -> None:
    if any("://" in name for name in options.names):
        raise Unreadable(tr("Give the hub’s address after --url."))
    counts = {"setup": (0, 0), "send": (1, sys.maxsize)}
    least, most = counts.get(options.action, (1, 1))
    is_misplaced = options.action != "add" and (options.podium or options.host)
    if is_misplaced or not least <= len(options.names) <= most:
        usage = "hub setup | add NAME [--podium] [--host NAME] | remove NAME | send FILE... | fetch FOLDER"
        raise Unreadable(tr("Write it as: {usage}", usage=usage))


def _address(options: Namespace) -> HubAddress:
    if options.url is not None:
        return HubAddress.read(options.url)
    if membership := read_membership():
        return HubAddress.read(membership.url)
    remedy = tr("Give --url, set {variable}, or join a hub in the window.", variable=HUB_VARIABLE)
    raise Unreadable(tr("No hub is named."), remedy)


def _setup(hub: Hub, options: Namespace) -> int:
    prepare(hub)
    place = hub.address.place
    return print_answer(options, {"hub": place}, [tr("The hub at {place} is ready.", place=place)])


def _add(hub: Hub, options: Namespace) -> int:
    _, address = add_login(hub, options.names[0], podium=options.podium, host=options.host)
    if not options.json:
        print(tr("This address holds the password, and is shown only once."), file=sys.stderr)
    return print_answer(options, {"url": address.url}, [address.url])


def _remove(hub: Hub, options: Namespace) -> int:
    name = remove_login(hub, options.names[0])
    return print_answer(options, {"removed": name}, [tr("{name} is removed. Its files stay.", name=quote(name))])


def _send(hub: Hub, options: Namespace) -> int:
    files = {path: kind_of(path) for path in map(Path, expand_wildcards(options.names))}
    who_is_calling(hub)
    count = 0
    findings: list[dict[str, object]] = []
    with progress(tr("Sending")) as show:
        for path, kind in files.items():
            try:
                sent = send_file(hub, path, kind, show)
            except AnothersFile as error:
                raise AnothersFile(f"{path}: {error}") from None
            count += sent.records
            if sent.parts_at:
                findings.append(
                    {"kind": "altered", "file": str(path), "record": sent.parts_at, "message": sent.parting}
                )
    lines = [f"! {finding['file']}: {finding['message']}" for finding in findings]
    lines.append(trn("Sent {n} record.", "Sent {n} records.", count))
    return print_answer(options, {"sent": count, "findings": findings}, lines)


def _fetch(hub: Hub, options: Namespace) -> int:
    with progress(tr("Fetching")) as show:
        fetched, news = fetch_folder(hub, Path(options.names[0]), show)
    if fetched.problems:
        raise Unreadable("\n".join(fetched.problems))
    partings = [
        {"login": parting.sender, "file": parting.copy, "record": parting.record, "message": parting.words}
        for parting in news.partings
    ]
    lines = [f"! {message}" for message in (*(parting.words for parting in news.partings), *fetched.set_aside)]
    lines.append(trn("Fetched {n} record.", "Fetched {n} records.", fetched.records))
    print_answer(options, {"fetched": fetched.records, "partings": partings, "notes": fetched.set_aside}, lines)
    return ALL_WELL


_ACTIONS: dict[str, Callable[[Hub, Namespace], int]] = {
    "setup": _setup,
    "add": _add,
    "remove": _remove,
    "send": _send,
    "fetch": _fetch,
}
