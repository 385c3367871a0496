"""The public Python interface. Everything else in this package may change between releases.

Each function returns what the command of the same name prints with `--json`.
"""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from tablekeeper.audit.answers import check_answer, read_dealt
from tablekeeper.audit.check import check_coup, read_claim
from tablekeeper.errors import TablekeeperError
from tablekeeper.house.loading import DEFAULT, load_rules
from tablekeeper.roads.answers import roads_answer
from tablekeeper.roads.boards import build_roads, read_results

__all__ = ["TablekeeperError", "check", "roads"]


def check(
    cards: str = "", *, player: str = "", banker: str = "", bets: Iterable[str] = (), rules: str | Path = DEFAULT
) -> dict[str, Any]:
    """Check one coup, from `cards` in shoe order or from the two hands. A bet is `BET:STAKE[:PAID[:taken|left]]`."""
    house = load_rules(rules)
    claims = [read_claim(bet, house) for bet in bets]
    return check_answer(check_coup(read_dealt(cards, player, banker), claims, house), claims, house)


def roads(results: str) -> dict[str, Any]:
    """The five scoreboards for results such as `BPPTB`."""
    return roads_answer(build_roads(read_results(results)))
