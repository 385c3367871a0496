"""The public Python interface. Everything else in this package may change between releases.

Each function returns what the command of the same name prints with `--json`.
"""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from tablekeeper.audit.checks.coup import check_coup, read_claim
from tablekeeper.audit.checks.json_output import Cards, check_answer, read_dealt
from tablekeeper.audit.sources import files_of
from tablekeeper.audit.summary.files import audit_files
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.audit.summary.json_output import audit_answer
from tablekeeper.errors import TablekeeperError
from tablekeeper.house.loading import DEFAULT, load_rules
from tablekeeper.house.odds_json import odds_answer
from tablekeeper.roads.boards import build_roads, read_results
from tablekeeper.roads.json_output import roads_answer
from tablekeeper.spreadsheets.reading import ReadingOptions, read_column

__all__ = ["TablekeeperError", "audit", "check", "odds", "roads"]


def check(
    cards: Cards = "", *, player: Cards = "", banker: Cards = "", bets: Iterable[str] = (), rules: str | Path = DEFAULT
) -> dict[str, Any]:
    """Check one coup, from `cards` in shoe order or from the two hands. A bet is `BET:STAKE[:PAID[:taken|left]]`."""
    house = load_rules(rules)
    claims = [read_claim(text, house) for text in _several(bets)]
    checked = check_coup(read_dealt(cards, player, banker), claims, house)
    return check_answer(checked, claims, house)


def roads(results: str) -> dict[str, Any]:
    """The five scoreboards for results such as `BPPTB`."""
    return roads_answer(build_roads(read_results(results)))


def odds(rules: str | Path = DEFAULT, *, decks: int | None = None, seen: str = "") -> dict[str, Any]:
    """Each bet's exact chances and house edge. `seen` lists cards already out of the shoe."""
    return odds_answer(load_rules(rules), decks, seen)


def audit(
    *files: str | Path,
    rules: str | Path | None = None,
    columns: Mapping[str, str | Iterable[str]] | None = None,
    ignore: str | Iterable[str] = (),
    dealer: str = "",
    table: str = "",
) -> dict[str, Any]:
    """Recompute journals or spreadsheets, or only one `dealer`'s or one `table`'s coups.

    The rest is for spreadsheets. `columns` maps a field to a header or headers, or to "" to leave it out.
    `ignore` names the columns and sheets that are meant to be passed over.
    """
    chosen_rules = () if rules is None else (load_rules(rules),)
    matches = [f"{field}={header}" for field, headers in (columns or {}).items() for header in _several(headers)]
    reading = ReadingOptions(rules=chosen_rules, columns=tuple(map(read_column, matches)), ignored=_several(ignore))
    return audit_answer(audit_files(files_of(map(Path, files), reading), Filter(dealer=dealer, table=table)))


def _several(texts: str | Iterable[str]) -> tuple[str, ...]:
    return (texts,) if isinstance(texts, str) else tuple(texts)
