"""Finding and reading rules files, with their `extends`."""

import codecs
import tomllib
from dataclasses import replace
from decimal import Decimal
from functools import cache
from pathlib import Path

import tablekeeper_resources
from tablekeeper.errors import Problem, RulesError
from tablekeeper.house.document import Document, from_document
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import quote, suggest, tr

DEFAULT = "standard"
SHIPPED = (DEFAULT, "half-on-six", "commission-boxes", "seven-pushes", "side-bets")
SHIPPED_FOLDER = Path(tablekeeper_resources.__file__).parent / "rules"
LARGEST_FILE = 256 * 1024
DEEPEST_EXTENDS = 16


def load_rules(name_or_file: str | Path = DEFAULT) -> HouseRules:
    """Shipped rules by name, or a rules file."""
    if name_or_file in SHIPPED:
        return _shipped(str(name_or_file))
    path = Path(name_or_file)
    problems: list[Problem] = []
    document = _resolve(path, (), problems)
    return named(from_document({"name": path.stem[:60]} | document, "", str(path), problems))


def named(rules: HouseRules) -> HouseRules:
    """Give a house's own rules their id, which never passes for a shipped one."""
    return replace(rules, id=f"{rules.name} (house)" if rules.name.casefold() in SHIPPED else rules.name)


@cache
def _shipped(name: str) -> HouseRules:
    return from_document(_resolve(SHIPPED_FOLDER / f"{name}.toml", (), []), name)


def _resolve(path: Path, children: tuple[Path, ...], problems: list[Problem]) -> Document:
    """The file's document, laid over everything it extends."""
    document = _read(path)
    parent = document.pop("extends", None)
    if parent is None:
        return _merge({}, document, problems)
    if not isinstance(parent, str) or not parent.isprintable():
        raise _fault(path, "extends", tr("{text} must be text, in quotes.", text=quote(parent)))
    target = SHIPPED_FOLDER / f"{parent}.toml" if parent in SHIPPED else path.parent / parent
    chain = (*children, path.resolve())
    if target.resolve() in chain or len(chain) > DEEPEST_EXTENDS:
        names = " → ".join(each.name for each in (*chain, target))
        raise _fault(
            path, "extends", tr("These files extend one another in a loop, or too deeply: {files}", files=names)
        )
    base = _resolve(target, chain, problems)
    base.pop("name", None)
    return _merge(base, document, problems)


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


def _read(path: Path) -> Document:
    try:
        if not path.is_file():
            hint = suggest(path.name, SHIPPED)
            raise _fault(path, "", f"{tr('No shipped rules have this name, and it is not a file.')} {hint}")
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise _fault(path, "", tr("It cannot be read: {cause}.", cause=error.strerror)) from error
    if len(data) > LARGEST_FILE:
        raise _fault(path, "", tr("A rules file is at most {size} KB.", size=LARGEST_FILE // 1024))
    try:
        return tomllib.loads(_decode(data), parse_float=Decimal)
    except (ValueError, RecursionError, ArithmeticError) as error:
        raise _fault(path, "", tr("It is not written as TOML: {cause}.", cause=error)) from error


def _decode(data: bytes) -> str:
    """Every encoding that Notepad offers."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252")


def _fault(path: Path, place: str, message: str) -> RulesError:
    return RulesError(str(path), [Problem(place, message)])
