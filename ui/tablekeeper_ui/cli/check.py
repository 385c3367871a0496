"""Check one coup: how it should have been dealt, what each wager is due, and any wrong payment."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from tablekeeper.audit.checks.coup import CheckedCoup, check_coup, read_claim
from tablekeeper.audit.checks.json_output import check_answer, read_dealt
from tablekeeper.game.calls import explain
from tablekeeper.game.cards import show_cards
from tablekeeper.game.coup import Hand
from tablekeeper.game.misdeal import show_result
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper_ui.cli.options import add_rules, chosen_rules
from tablekeeper_ui.cli.output import print_answer

_HAND_WIDTH = len("10♠ 10♠ 10♠")


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("cards", nargs="*", metavar="CARD", help="in shoe order, like 2 K 3 4 7 5")
    parser.add_argument(
        "--player", nargs="+", default=[], metavar="CARD", help='Player\'s hand as it lies, like "K 6 4"'
    )
    parser.add_argument("--banker", nargs="+", default=[], metavar="CARD", help="Banker's hand as it lies")
    parser.add_argument(
        "--bet",
        action="append",
        default=[],
        metavar="BET:STAKE[:PAID[:taken|left]]",
        help="a wager, with the winnings handed over and whether the stake was taken; may be repeated",
    )
    add_rules(parser)


def run(options: Namespace) -> int:
    rules = chosen_rules(options)
    claims = [read_claim(text, rules) for text in options.bet]
    checked = check_coup(read_dealt(options.cards, options.player, options.banker), claims, rules)
    return print_answer(options, check_answer(checked, claims, rules), _lines(checked, rules))


def _lines(checked: CheckedCoup, rules: HouseRules) -> Iterator[str]:
    coup = checked.coup
    names = rules.names
    yield tr("Rules: {rules}", rules=rules.title)
    width = max(len(names.of(hand)) for hand in Hand)
    for hand in Hand:
        yield f"{names.of(hand):{width}}  {show_cards(coup.hand(hand)):{_HAND_WIDTH}} = {coup.total(hand)}"
    if coup.complete:
        yield f"{show_result(coup, names)}. {explain(coup, names)}"
    for payout in checked.payouts:
        working = " ".join(rules.working(payout, coup))
        yield f"{rules.label(payout.bet)} {rules.currency.show(payout.stake)}: {working}"
    yield from (f"! {finding.message}" for finding in checked.findings)
    yield from checked.notes
