"""A check as programs ask for it and read it. The JSON keys are public."""

from collections.abc import Iterable, Sequence
from typing import Any

from tablekeeper.audit.checks.coup import Checked, Claim
from tablekeeper.betting.bets import Wager
from tablekeeper.betting.settlement import Payout
from tablekeeper.errors import Unreadable
from tablekeeper.game.calls import explain
from tablekeeper.game.cards import Card, read_cards
from tablekeeper.game.coup import Coup, Hand
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr

MOST_CARDS = 100
Cards = str | Iterable[str]


def _read(cards: Cards) -> tuple[Card, ...]:
    return read_cards(cards if isinstance(cards, str) else " ".join(map(str, cards)))


def read_dealt(cards: Cards, player: Cards, banker: Cards) -> Coup | tuple[Card, ...]:
    in_order, laid = _read(cards), Coup(_read(player), _read(banker))
    if bool(in_order) == bool(laid.size):
        raise Unreadable(tr("Give the cards in shoe order, or else both hands with --player and --banker."))
    if len(in_order) + laid.size > MOST_CARDS:
        raise Unreadable(tr("That is more than {most} cards. Check one coup at a time.", most=MOST_CARDS))
    return in_order or laid


def check_answer(checked: Checked, claims: Sequence[Claim], rules: HouseRules) -> dict[str, Any]:
    coup = checked.coup
    hands = {hand.value: {"cards": list(map(str, coup.hand(hand))), "total": coup.total(hand)} for hand in Hand}
    return {
        "rules": rules.id,
        **hands,
        "winner": coup.winner and coup.winner.value,
        "next": coup.next and coup.next.value,
        "surplus": list(map(str, checked.surplus)),
        "reason": explain(coup, rules.names),
        "wagers": [_wager(each, rules) for each in checked.payouts or [claim.wager for claim in claims]],
        "findings": [finding.as_json(rules.currency) for finding in checked.findings],
        "notes": list(checked.notes),
    }


def _wager(wager: Payout | Wager, rules: HouseRules) -> dict[str, Any]:
    plain = rules.currency.plain
    placed = {"bet": wager.bet, "stake": plain(wager.stake), "example_price": rules.bets[wager.bet].example}
    if isinstance(wager, Wager):
        return placed | dict.fromkeys(["outcome", "commission", "net", "due"])
    amounts = {"commission": plain(wager.commission), "net": plain(wager.net), "due": plain(wager.due)}
    return placed | {"outcome": wager.outcome.value} | amounts
