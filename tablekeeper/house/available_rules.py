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
from tablekeeper.house.loading import SHIPPED, load_rules, name_key, saved_rules, saved_rules_folder, with_house_id
from tablekeeper.house.rules import HouseRules
from tablekeeper.house.settings import LONGEST_NAME
from tablekeeper.house.toml_text import write_toml
from tablekeeper.text import quote, tr

_LONGEST_FILE_STEM = 40
_ROOM_FOR_NUMBER = len(" 999")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


class ListedRules(NamedTuple):
    """Rules that can be chosen, and their file. Shipped rules have none."""

    rules: HouseRules
    file: Path | None = None


def list_rules() -> tuple[list[ListedRules], list[RulesError]]:
    """Every usable set of rules, and the problems of each broken file."""
    usable = [ListedRules(load_rules(name)) for name in SHIPPED]
    broken = []
    for file, loaded in saved_rules():
        if isinstance(loaded, HouseRules):
            usable.append(ListedRules(loaded, file))
        elif loaded.source == str(file):
            broken.append(loaded)
        else:
            broken.append(_blame_extended_file(file, loaded))
    return usable, broken


def _blame_extended_file(file: Path, error: RulesError) -> RulesError:
    """The problems of a file that `file` extends."""
    name = Path(error.source).name
    problems = [problem._replace(place=f"{name}: {problem.place}".rstrip(": ")) for problem in error.problems]
    return RulesError(str(file), problems)


def _usable() -> list[ListedRules]:
    usable, _ = list_rules()
    return usable


def free_name(wanted: str, also_taken: Iterable[str] = ()) -> str:
    """The name itself, or with the first number that no other rules have."""
    taken = _name_keys(_usable()) | set(map(name_key, also_taken))
    stem = wanted[: LONGEST_NAME - _ROOM_FOR_NUMBER]
    names = (wanted[:LONGEST_NAME] if number == 1 else f"{stem} {number}" for number in count(1))
    return next(name for name in names if name_key(name) not in taken)


def _name_keys(choices: Iterable[ListedRules]) -> set[str]:
    return {name_key(name) for choice in choices for name in (choice.rules.name, choice.rules.title)}


def save(rules: HouseRules, file: Path | None = None) -> ListedRules:
    """Save rules among the house's own, in place of `file` or in a new one."""
    others = [choice for choice in _usable() if file is None or choice.file != file]
    if name_key(rules.name) in _name_keys(others):
        raise Refusal(tr("Other rules are already called {name}. Choose another name.", name=quote(rules.name)))
    file = file or _new_file(rules.name)
    export(rules, file)
    return ListedRules(with_house_id(rules), file)


def _new_file(name: str) -> Path:
    folder = make_folder(saved_rules_folder())
    stem = "-".join(re.findall(r"[^\W_]+", name.casefold()))[:_LONGEST_FILE_STEM] or "rules"
    # Windows keeps some names for devices, so those always get a number.
    first = 2 if _WINDOWS_DEVICE.fullmatch(stem) else 1
    stems = (stem if number == 1 else f"{stem}-{number}" for number in count(first))
    files = (folder / f"{numbered}.toml" for numbered in stems)
    return next(file for file in files if not file.exists())


def make_folder(folder: Path) -> Path:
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


def import_rules(file: Path) -> ListedRules:
    """Import a file with all that it extends. It never replaces rules of the same name."""
    rules = load_rules(file)
    return already_listed(rules) or save(replace(rules, name=free_name(rules.name)))


def already_listed(rules: HouseRules) -> ListedRules | None:
    """The same rules among those on offer. An earlier import of them may have had a number added to its name."""
    for choice in _usable():
        if choice.rules.name.startswith(rules.name) and replace(choice.rules, id=rules.id, name=rules.name) == rules:
            return choice
    return None


def delete(file: Path) -> None:
    try:
        file.unlink(missing_ok=True)
    except OSError as error:
        raise TablekeeperError(tr("{file} cannot be deleted: {cause}.", file=file, cause=error.strerror)) from error


def rules_on_offer(*in_use: HouseRules) -> list[HouseRules]:
    """Every usable set of rules, after any of those in use that are not among them."""
    offered = [choice.rules for choice in _usable()]
    return [rules for rules in dict.fromkeys(in_use) if rules not in offered] + offered
