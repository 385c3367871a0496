"""The rules that a user can choose from: the shipped ones, and the house's own files."""

from pathlib import Path
from typing import NamedTuple

from tablekeeper.errors import RulesError
from tablekeeper.files import data_folder
from tablekeeper.house.loading import SHIPPED, load_rules
from tablekeeper.house.rules import HouseRules


class Shelved(NamedTuple):
    """`file` is None for shipped rules."""

    rules: HouseRules
    file: Path | None = None


def shelf_folder() -> Path:
    return data_folder() / "rules"


def shelf() -> tuple[list[Shelved], list[RulesError]]:
    """Every usable set of rules, and the problems of each broken file."""
    usable, broken = [Shelved(load_rules(name)) for name in SHIPPED], []
    for file in sorted(shelf_folder().glob("*.toml")):
        try:
            usable.append(Shelved(load_rules(file), file))
        except RulesError as error:
            broken.append(error)
    return usable, broken
