"""The cards that a program gives to `check`, and the JSON that it gets back. The JSON keys are public."""

from collections.abc import Iterable, Sequence
from typing import Any

from tablekeeper.audit.checks.coup import CheckedCoup, Claim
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


def read_dealt(cards: Cards, player: Cards, banker: Cards) -> Coup | tuple[Card, ...]:
    """Read either `cards` in shoe order or the two hands as they lie. Giving both, or neither, is an error."""
    in_order = _read_cards(cards)
    laid = Coup(_read_cards(player), _read_cards(banker))
    if bool(in_order) == bool(laid.size):
        raise Unreadable(tr("Give the cards in shoe order, or else both hands with --player and --banker."))
    if len(in_order or laid.cards) > MOST_CARDS:
        raise Unreadable(tr("That is more than {most} cards. Check one coup at a time.", most=MOST_CARDS))
    return in_order or laid


def _read_cards(cards: Cards) -> tuple[Card, ...]:
    text = cards if isinstance(cards, str) else " ".join(map(str, cards))
    return read_cards(text)


def check_answer(checked: CheckedCoup, claims: Sequence[Claim], rules: HouseRules) -> dict[str, Any]:
    """What `check --json` prints."""
    coup = checked.coup
    if checked.payouts:
        wagers = [_settled_wager(payout, rules) for payout in checked.payouts]
    else:
        wagers = [_unsettled_wager(claim.wager, rules) for claim in claims]
    return {
        "rules": rules.id,
        "player": _hand(coup, Hand.PLAYER),
        "banker": _hand(coup, Hand.BANKER),
        "winner": coup.winner.value if coup.winner else None,
        "next": coup.next.value if coup.next else None,
        "surplus": list(map(str, checked.surplus)),
        "reason": explain(coup, rules.names),
        "wagers": wagers,
        "findings": [finding.as_json(rules.currency) for finding in checked.findings],
        "notes": list(checked.notes),
    }


def _hand(coup: Coup, hand: Hand) -> dict[str, Any]:
    return {"cards": list(map(str, coup.hand(hand))), "total": coup.total(hand)}


def _unsettled_wager(wager: Wager, rules: HouseRules) -> dict[str, Any]:
    return {
        "bet": wager.bet,
        "stake": rules.currency.plain(wager.stake),
        "example_price": rules.bets[wager.bet].example,
        "outcome": None,
        "commission": None,
        "net": None,
        "due": None,
    }


def _settled_wager(payout: Payout, rules: HouseRules) -> dict[str, Any]:
    plain = rules.currency.plain
    return _unsettled_wager(payout.wager, rules) | {
        "outcome": payout.outcome.value,
        "commission": plain(payout.commission),
        "net": plain(payout.net),
        "due": plain(payout.due),
    }
