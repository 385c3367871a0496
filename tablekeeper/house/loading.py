"""Finding rules by name or file, with all the files that they extend."""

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
from tablekeeper.house.merging import merge_documents
from tablekeeper.house.rules import HouseRules
from tablekeeper.house.settings import LONGEST_NAME
from tablekeeper.house.toml_text import file_error, read_toml
from tablekeeper.text import quote, suggest, tr

DEFAULT = "standard"
SHIPPED = (DEFAULT, "half-on-six", "commission-boxes", "seven-pushes", "side-bets")
SHIPPED_FOLDER = Path(tablekeeper_resources.__file__).parent / "rules"
DEEPEST_EXTENDS = 16
_LONGEST_NAME_SHOWN = 200


def load_rules(name_or_file: str | Path = DEFAULT) -> HouseRules:
    """Shipped rules by name, a rules file, or the house's saved rules by name: in that order."""
    if name_or_file in SHIPPED:
        return _load_shipped(str(name_or_file))
    return _load_file(Path(name_or_file)) if _is_file(name_or_file) else _load_by_name(str(name_or_file))


def with_house_id(rules: HouseRules) -> HouseRules:
    """Give a house's own rules their id, which never passes for a shipped one."""
    return replace(rules, id=f"{rules.name} (house)" if name_key(rules.name) in SHIPPED else rules.name)


def name_key(name: str) -> str:
    """A name for comparing: names that differ only in case, spaces or hyphens are one name."""
    return "-".join(normalize("NFKC", name).casefold().replace("-", " ").replace("_", " ").split())


def saved_rules_folder() -> Path:
    return data_folder() / "rules"


def saved_rules() -> Iterator[tuple[Path, HouseRules | RulesError]]:
    """Each of the house's saved files, with its rules or with what is wrong with it."""
    for file in sorted(saved_rules_folder().glob("[!.]*.toml")):
        try:
            if _is_file(file):
                yield file, _load_file(file)
        except RulesError as error:
            yield file, error


def _is_file(path: str | Path) -> bool:
    # Unlike Path.is_file, this takes a name that is too long, or a folder that may not be entered, as no.
    return os.path.isfile(path)  # noqa: PTH113


def _load_by_name(name: str) -> HouseRules:
    key = name_key(name)
    if key in SHIPPED:
        return _load_shipped(key)
    saved = dict(saved_rules())
    usable = {file: rules for file, rules in saved.items() if isinstance(rules, HouseRules)}
    found = [file for file, rules in usable.items() if name_key(rules.id) == key]
    if len(found) == 1:
        return usable[found[0]]
    if found:
        message = tr("Several saved rules have this name. Give the file: {files}", files=", ".join(map(str, found)))
        raise RulesError(name[:_LONGEST_NAME_SHOWN], [Problem("", message)])
    for file, error in saved.items():
        if isinstance(error, RulesError) and name_key(file.stem) == key:
            raise error
    message = _not_found(name, [*SHIPPED, *(rules.id for rules in usable.values())])
    raise RulesError(name[:_LONGEST_NAME_SHOWN], [Problem("", message)])


def _not_found(name: str | Path, known: list[str]) -> str:
    # Notepad adds .txt to a name, and Windows hides it.
    nearby = [Path(file).name for file in (f"{name}.toml", f"{name}.txt") if _is_file(file)]
    hint = tr("Did you mean {word}?", word=quote(nearby[0])) if nearby else suggest(Path(name).name, known)
    return " ".join([tr("No rules have this name, and it is not a file."), hint])


@cache
def _load_shipped(name: str) -> HouseRules:
    chain = _read_with_parents(SHIPPED_FOLDER / f"{name}.toml", problems=[])
    return from_document(merge_documents(list(chain.values()), problems=[]), name)


def _load_file(path: Path) -> HouseRules:
    problems: list[Problem] = []
    chain = _read_with_parents(path, problems)
    stem = "".join(filter(str.isprintable, path.stem))[:LONGEST_NAME]
    document = merge_documents(list(chain.values()), problems)
    # A name is never inherited.
    document["name"] = chain[path].get("name", stem)
    try:
        return with_house_id(from_document(document, "", str(path), problems))
    except RulesError as error:
        raise RulesError(error.source, [_name_source_file(problem, chain) for problem in error.problems]) from None


def _read_with_parents(path: Path, problems: list[Problem]) -> dict[Path, Document]:
    """The file's document, then that of everything it extends."""
    chain = {path: read_toml(path)}
    while (parent := chain[path].pop("extends", None)) is not None:
        target = _parent_file(path, parent, problems)
        if any(target.samefile(file) for file in chain) or len(chain) > DEEPEST_EXTENDS:
            names = " → ".join(file.name for file in (*chain, target))
            message = tr("These files extend one another in a loop, or too deeply: {files}", files=names)
            raise file_error(path, "extends", message)
        chain[target] = read_toml(target)
        path = target
    return chain


def _parent_file(path: Path, parent: object, problems: list[Problem]) -> Path:
    if not isinstance(parent, str):
        raise file_error(path, "extends", tr("{text} must be text, in quotes.", text=quote(parent)))
    # A file written on Windows has \ between folders.
    beside = path.parent / parent.replace("\\", "/")
    if parent not in SHIPPED and _is_file(beside):
        return beside
    name = name_key(parent)
    if name not in SHIPPED:
        message = f"{quote(parent)}: {_not_found(beside, list(SHIPPED))}"
        near = get_close_matches(name[:LONGEST_NAME], SHIPPED, n=1)
        if not near:
            raise file_error(path, "extends", message)
        # The file is refused all the same; the likely parent only lets its other problems show.
        problems.append(Problem("extends", message))
        name = near[0]
    return SHIPPED_FOLDER / f"{name}.toml"


def _name_source_file(problem: Problem, chain: dict[Path, Document]) -> Problem:
    """Name the file, if the faulty key comes from one that is extended."""
    keys = problem.place.partition("[")[0].split(".")
    for depth, (file, document) in enumerate(chain.items()):
        if _has_key(document, keys):
            inherited = depth > 0 and file.parent != SHIPPED_FOLDER
            return Problem(f"{file.name}: {problem.place}", problem.message) if inherited else problem
    return problem


def _has_key(document: Document, keys: list[str]) -> bool:
    table: object = document
    for key in keys:
        table = table.get(key) if isinstance(table, dict) else None
    return table is not None
