"""The public Python interface. Everything else in this package may change between releases.

Each function returns what the command of the same name prints with `--json`.
"""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from tablekeeper.audit.answers import Cards, check_answer, read_dealt
from tablekeeper.audit.check import check_coup, read_claim
from tablekeeper.audit.sources import files_of
from tablekeeper.audit.summary import audit_files
from tablekeeper.audit.summary_answer import audit_answer
from tablekeeper.errors import TablekeeperError
from tablekeeper.house.loading import DEFAULT, load_rules
from tablekeeper.house.odds_answer import odds_answer
from tablekeeper.records.reading import Reading, read_column
from tablekeeper.roads.answers import roads_answer
from tablekeeper.roads.boards import build_roads, read_results

__all__ = ["TablekeeperError", "audit", "check", "odds", "roads"]


def check(
    cards: Cards = "", *, player: Cards = "", banker: Cards = "", bets: Iterable[str] = (), rules: str | Path = DEFAULT
) -> dict[str, Any]:
    """Check one coup, from `cards` in shoe order or from the two hands. A bet is `BET:STAKE[:PAID[:taken|left]]`."""
    house = load_rules(rules)
    claims = [read_claim(bet, house) for bet in ([bets] if isinstance(bets, str) else bets)]
    return check_answer(check_coup(read_dealt(cards, player, banker), claims, house), claims, house)


def roads(results: str) -> dict[str, Any]:
    """The five scoreboards for results such as `BPPTB`."""
    return roads_answer(build_roads(read_results(results)))


def odds(rules: str | Path = DEFAULT, *, decks: int | None = None, seen: str = "") -> dict[str, Any]:
    """Each bet's exact chances and house edge. `seen` lists cards already out of the shoe."""
    return odds_answer(load_rules(rules), decks, seen)


def audit(
    *files: str | Path, rules: str | Path | None = None, columns: Mapping[str, str] | None = None
) -> dict[str, Any]:
    """Recompute journals or spreadsheets. `rules` and `columns`, from field to header, are for spreadsheets."""
    reading = Reading(
        rules=() if rules is None else (load_rules(rules),),
        columns=tuple(read_column(f"{field}={header}") for field, header in (columns or {}).items()),
    )
    return audit_answer(audit_files(files_of(map(Path, files), reading)))
