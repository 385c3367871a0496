"""The rules that a user can choose from: the shipped ones, and the house's own files."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from tablekeeper.errors import Refusal, RulesError, TablekeeperError
from tablekeeper.files import replacing
from tablekeeper.house.document import to_document
from tablekeeper.house.loading import SHIPPED, load_rules, name_key, named, saved_rules, shelf_folder
from tablekeeper.house.rules import HouseRules
from tablekeeper.house.settings import LONGEST_NAME
from tablekeeper.house.toml_text import write_toml
from tablekeeper.text import quote, tr


class Shelved(NamedTuple):
    """`file` is None for shipped rules."""

    rules: HouseRules
    file: Path | None = None


def shelf() -> tuple[list[Shelved], list[RulesError]]:
    """Every usable set of rules, and the problems of each broken file."""
    usable, broken = [Shelved(load_rules(name)) for name in SHIPPED], []
    for file, rules in saved_rules():
        if isinstance(rules, HouseRules):
            usable.append(Shelved(rules, file))
        else:
            broken.append(rules if rules.source == str(file) else _via(file, rules))
    return usable, broken


def _via(file: Path, error: RulesError) -> RulesError:
    """The problems of a file that `file` extends."""
    name = Path(error.source).name
    return RulesError(str(file), [each._replace(place=f"{name}: {each.place}".rstrip(": ")) for each in error.problems])


def free_name(wanted: str) -> str:
    """The name itself, or with the first number that no rules on the shelf have."""
    taken = _names(shelf()[0])
    names = (wanted[:LONGEST_NAME] if n == 1 else f"{wanted[: LONGEST_NAME - 4]} {n}" for n in count(1))
    return next(name for name in names if name_key(name) not in taken)


def _names(shelved: Iterable[Shelved]) -> set[str]:
    return {name_key(name) for each in shelved for name in (each.rules.name, each.rules.title)}


def save(rules: HouseRules, file: Path | None = None) -> Shelved:
    """Put rules on the shelf, in place of `file` or in a new one."""
    if name_key(rules.name) in _names(each for each in shelf()[0] if file is None or each.file != file):
        raise Refusal(tr("Other rules are already called {name}. Choose another name.", name=quote(rules.name)))
    file = file or _new_file(rules.name)
    export(rules, file)
    return Shelved(named(rules), file)


def _new_file(name: str) -> Path:
    folder = made_folder(shelf_folder())
    stem = "-".join(re.findall(r"[^\W_]+", name.casefold()))[:40] or "rules"
    # Windows keeps these names for devices.
    first = 2 if re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", stem) else 1
    files = (folder / (f"{stem}.toml" if n == 1 else f"{stem}-{n}.toml") for n in count(first))
    return next(file for file in files if not file.exists())


def made_folder(folder: Path) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise TablekeeperError(tr("{file} cannot be written: {cause}.", file=folder, cause=error.strerror)) from error
    return folder


def rules_text(rules: HouseRules) -> str:
    """A rules file that needs no other."""
    return write_toml(to_document(rules))


def export(rules: HouseRules, target: Path) -> None:
    with replacing(target) as scratch:
        scratch.write_text(rules_text(rules), encoding="utf-8")


def bring_in(file: Path) -> Shelved:
    """Import a file with all that it extends. It never replaces rules of the same name."""
    rules = load_rules(file)
    for each in shelf()[0]:
        if each.rules.name.startswith(rules.name) and replace(each.rules, id=rules.id, name=rules.name) == rules:
            return each
    return save(replace(rules, name=free_name(rules.name)))


def delete(file: Path) -> None:
    try:
        file.unlink(missing_ok=True)
    except OSError as error:
        raise TablekeeperError(tr("{file} cannot be deleted: {cause}.", file=file, cause=error.strerror)) from error


def rules_on_offer(*in_use: HouseRules) -> list[HouseRules]:
    """The shelf, after any of the rules in use that are not on it."""
    offered = [each.rules for each in shelf()[0]]
    return [rules for rules in dict.fromkeys(in_use) if rules not in offered] + offered
