"""Count each bet's exact chance of a win, chance of a push and house edge, for a full or a part-dealt shoe."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from typing import Any

from tablekeeper.betting.bets import printed_odds
from tablekeeper.house.odds_json import odds_answer
from tablekeeper.house.rules import HouseRules
from tablekeeper.house.wording import show_percent
from tablekeeper.text import tr, trn
from tablekeeper_ui.cli.options import add_rules, chosen_rules
from tablekeeper_ui.cli.output import print_answer

_PERCENT_PLACES = 4
# Words to the left, figures to the right.
_ALIGNMENTS = "<<>>>"


def configure(parser: ArgumentParser) -> None:
    add_rules(parser)
    parser.add_argument("--decks", type=int, metavar="N", help="1 to 12 (default: as the rules say)")
    parser.add_argument(
        "--seen",
        action="extend",
        nargs="+",
        default=[],
        metavar="CARD",
        help="cards already out of the shoe, like K 5h 0; may be repeated",
    )


def run(options: Namespace) -> int:
    rules = chosen_rules(options)
    data = odds_answer(rules, options.decks, " ".join(options.seen))
    return print_answer(options, data, _lines(data, rules))


def _lines(data: dict[str, Any], rules: HouseRules) -> Iterator[str]:
    title = [tr("Rules: {rules}", rules=rules.title), trn("{n} deck", "{n} decks", data["decks"])]
    if data["seen"]:
        title.append(trn("{n} card seen", "{n} cards seen", data["seen"]))
    yield " · ".join(title)
    rows = [[tr("Bet"), tr("Pays"), tr("Wins"), tr("Pushes"), tr("House edge")]]
    for bet_id, bet in data["bets"].items():
        figures = [_percent(bet[key]) for key in ("win", "push", "edge")]
        rows.append([bet["label"], printed_odds(rules.bets[bet_id]), *figures])
    yield from _aligned(rows)
    yield tr("The edge is per unit staked, pushes included, before rounding to chips.")
    if any(bet.example for bet in rules.bets.values()):
        yield tr("* An example price, not yet confirmed by the house.")
    yield from data["notes"]


def _percent(share: float | None) -> str:
    return "?" if share is None else show_percent(share, _PERCENT_PLACES)


def _aligned(rows: list[list[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(f"{cell:{side}{width}}" for cell, side, width in zip(row, _ALIGNMENTS, widths, strict=True))
