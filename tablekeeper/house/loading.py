"""Finding rules by name or file, and laying each file over what it extends."""

import os
from collections.abc import Iterator
from dataclasses import replace
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from unicodedata import normalize

import tablekeeper_resources
from tablekeeper.errors import Problem, RulesError
from tablekeeper.files import data_folder
from tablekeeper.house.document import Document, from_document
from tablekeeper.house.rules import HouseRules
from tablekeeper.house.settings import LONGEST_NAME
from tablekeeper.house.toml_text import fault, read_toml
from tablekeeper.text import quote, suggest, tr

DEFAULT = "standard"
SHIPPED = (DEFAULT, "half-on-six", "commission-boxes", "seven-pushes", "side-bets")
SHIPPED_FOLDER = Path(tablekeeper_resources.__file__).parent / "rules"
DEEPEST_EXTENDS = 16


def load_rules(name_or_file: str | Path = DEFAULT) -> HouseRules:
    """Shipped rules by name, a rules file, or the house's saved rules by name: in that order."""
    if name_or_file in SHIPPED:
        return _shipped(str(name_or_file))
    return _load_file(Path(name_or_file)) if _is_file(name_or_file) else _by_name(str(name_or_file))


def named(rules: HouseRules) -> HouseRules:
    """Give a house's own rules their id, which never passes for a shipped one."""
    return replace(rules, id=f"{rules.name} (house)" if name_key(rules.name) in SHIPPED else rules.name)


def name_key(name: str) -> str:
    """Names that differ only in case, spaces or hyphens are one name."""
    return "-".join(normalize("NFKC", name).casefold().replace("-", " ").replace("_", " ").split())


def shelf_folder() -> Path:
    return data_folder() / "rules"


def saved_rules() -> Iterator[tuple[Path, HouseRules | RulesError]]:
    for file in sorted(shelf_folder().glob("[!.]*.toml")):
        try:
            if _is_file(file):
                yield file, _load_file(file)
        except RulesError as error:
            yield file, error


def _is_file(path: str | Path) -> bool:
    # Unlike Path.is_file, this takes a name that is too long, or a folder that may not be entered, as no.
    return os.path.isfile(path)  # noqa: PTH113


def _by_name(name: str) -> HouseRules:
    key = name_key(name)
    if key in SHIPPED:
        return _shipped(key)
    saved = dict(saved_rules())
    usable = {file: rules for file, rules in saved.items() if isinstance(rules, HouseRules)}
    found = [file for file, rules in usable.items() if name_key(rules.id) == key]
    if len(found) == 1:
        return usable[found[0]]
    if found:
        message = tr("Several saved rules have this name. Give the file: {files}", files=", ".join(map(str, found)))
    elif broken := [error for file, error in saved.items() if file not in usable and name_key(file.stem) == key]:
        assert isinstance(broken[0], RulesError)
        raise broken[0]
    else:
        message = _not_found(name, [*SHIPPED, *(rules.id for rules in usable.values())])
    raise RulesError(name[:200], [Problem("", message)])


def _not_found(name: str | Path, known: list[str]) -> str:
    # Notepad adds .txt to a name, and Windows hides it.
    nearby = [Path(each).name for each in (f"{name}.toml", f"{name}.txt") if _is_file(each)]
    hint = tr("Did you mean {word}?", word=quote(nearby[0])) if nearby else suggest(Path(name).name, known)
    return f"{tr('No rules have this name, and it is not a file.')} {hint}"


@cache
def _shipped(name: str) -> HouseRules:
    return from_document(_laid_over(_chain(SHIPPED_FOLDER / f"{name}.toml", []), []), name)


def _load_file(path: Path) -> HouseRules:
    problems: list[Problem] = []
    chain = _chain(path, problems)
    stem = "".join(filter(str.isprintable, path.stem))[:LONGEST_NAME]
    document = _laid_over(chain, problems) | {"name": chain[path].get("name", stem)}
    try:
        return named(from_document(document, "", str(path), problems))
    except RulesError as error:
        raise RulesError(error.source, [_placed(problem, chain) for problem in error.problems]) from None


def _chain(path: Path, problems: list[Problem]) -> dict[Path, Document]:
    """The file's document, then that of everything it extends."""
    chain = {path: read_toml(path)}
    while (parent := chain[path].pop("extends", None)) is not None:
        target = _parent(path, parent, problems)
        if any(target.samefile(each) for each in chain) or len(chain) > DEEPEST_EXTENDS:
            names = " → ".join(each.name for each in (*chain, target))
            message = tr("These files extend one another in a loop, or too deeply: {files}", files=names)
            raise fault(path, "extends", message)
        path, chain[target] = target, read_toml(target)
    return chain


def _parent(path: Path, parent: object, problems: list[Problem]) -> Path:
    if not isinstance(parent, str):
        raise fault(path, "extends", tr("{text} must be text, in quotes.", text=quote(parent)))
    # A file written on Windows has \ between folders.
    beside = path.parent / parent.replace("\\", "/")
    if parent not in SHIPPED and _is_file(beside):
        return beside
    name = name_key(parent)
    if name not in SHIPPED:
        message = f"{quote(parent)}: {_not_found(beside, list(SHIPPED))}"
        if not (near := get_close_matches(name[:LONGEST_NAME], SHIPPED, n=1)):
            raise fault(path, "extends", message)
        # The file is refused all the same; the likely parent only lets its other problems show.
        problems.append(Problem("extends", message))
        name = near[0]
    return SHIPPED_FOLDER / f"{name}.toml"


def _placed(problem: Problem, chain: dict[Path, Document]) -> Problem:
    """Name the file, if the faulty key comes from one that is extended."""
    keys = problem.place.partition("[")[0].split(".")
    for depth, (file, document) in enumerate(chain.items()):
        table: object = document
        for key in keys:
            table = table.get(key) if isinstance(table, dict) else None
        if table is not None:
            inherited = depth and file.parent != SHIPPED_FOLDER
            return Problem(f"{file.name}: {problem.place}", problem.message) if inherited else problem
    return problem


def _laid_over(chain: dict[Path, Document], problems: list[Problem]) -> Document:
    merged: Document = {}
    for document in reversed(chain.values()):
        merged = _merge(merged, document, problems)
    return merged


def _merge(base: Document, own: Document, problems: list[Problem]) -> Document:
    merged = base | own
    for key, table in own.items():
        if key == "bets" and isinstance(table, dict):
            inherited = base.get(key)
            merged[key] = _merge_bets(inherited if isinstance(inherited, dict) else {}, table, problems)
        elif isinstance(table, dict) and isinstance(base.get(key), dict):
            merged[key] = base[key] | table
    return merged


def _merge_bets(base: Document, own: Document, problems: list[Problem]) -> Document:
    bets = dict(base)
    for bet_id, table in own.items():
        inherited = bets.get(bet_id, {})
        if not isinstance(table, dict) or not isinstance(inherited, dict):
            bets[bet_id] = table
            continue
        remove = table.get("remove", False)
        if not isinstance(remove, bool):
            message = tr("{text} must be true or false, without quotes.", text=quote(remove))
            problems.append(Problem(f"bets.{bet_id}.remove", message))
        elif not remove:
            # New lines are the house's own prices: they bring no inherited commission or example mark.
            dropped = ("commission", "example") if "lines" in table else ()
            bets[bet_id] = {key: value for key, value in inherited.items() if key not in dropped} | table
        elif bets.pop(bet_id, None) is None:
            message = f"{tr('There is no such bet to remove.')} {suggest(bet_id, base)}"
            problems.append(Problem(f"bets.{bet_id}", message))
    return bets
