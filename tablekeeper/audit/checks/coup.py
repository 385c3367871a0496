"""One coup checked: how it should have been dealt, and what was paid against what was due."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tablekeeper.audit.findings import Finding, FindingKind
from tablekeeper.betting.bets import Outcome, Wager
from tablekeeper.betting.settlement import Payout, gain_recorded
from tablekeeper.errors import Unreadable
from tablekeeper.game.calls import explain
from tablekeeper.game.cards import Card, show_cards
from tablekeeper.game.coup import Coup, Hand, deal, restore
from tablekeeper.game.shoe import CardCount
from tablekeeper.house.limits import breaches
from tablekeeper.house.rules import HouseRules
from tablekeeper.spreadsheets.cells import read_bet
from tablekeeper.text import at_seat, quote, tr

_COLLECTED = {"taken": True, "left": False}


class Claim(NamedTuple):
    """A wager with what is said to have happened to it. None is "not recorded"."""

    wager: Wager
    paid: int | None = None
    collected: bool | None = None

    @property
    def recorded(self) -> bool:
        return self.paid is not None or self.collected is not None


@dataclass(frozen=True)
class Checked:
    """`coup` is as it should have been dealt. `payouts` follow the claims, and are empty while a card is owed."""

    coup: Coup
    surplus: tuple[Card, ...]
    payouts: tuple[Payout, ...]
    findings: tuple[Finding, ...]
    notes: tuple[str, ...]


def read_claim(text: str, rules: HouseRules) -> Claim:
    """Read `BET:STAKE[:PAID[:taken|left]]`."""
    parts = [part.strip() for part in text.split(":")]
    if not 2 <= len(parts) <= 4:
        raise Unreadable(tr("{text} is not a wager. Write it like banker:100 or banker:100:95.", text=quote(text)))
    bet, stake, paid, collected = (*parts, "", "")[:4]
    if collected and collected.lower() not in _COLLECTED:
        raise Unreadable(tr("{text} must be “taken” or “left”.", text=quote(collected)))
    wager = Wager("", read_bet(bet, rules), rules.currency.read_stake(stake))
    return Claim(wager, rules.currency.read(paid) if paid else None, _COLLECTED.get(collected.lower()))


def check_coup(dealt: Coup | Sequence[Card], claims: Sequence[Claim], rules: HouseRules) -> Checked:
    """Check hands as they lie, or cards in shoe order. Raises `Undetermined` for want of a rank or suit."""
    coup, surplus = restore(dealt) if isinstance(dealt, Coup) else deal(dealt)
    findings = [
        *dealing_findings(dealt if isinstance(dealt, Coup) else None, coup, surplus, rules),
        *impossible_cards((*coup.cards, *surplus), CardCount(rules.decks)),
    ]
    notes = []
    if isinstance(dealt, Coup) and dealt != coup and dealt.opened:
        order = show_cards(dealt.cards)
        notes.append(tr("The cards are taken to have left the shoe in this order: {cards}.", cards=order))
    wagers = [claim.wager for claim in claims]
    payouts = rules.settle(wagers, coup) if coup.complete else ()
    if wagers and not coup.complete:
        notes.append(tr("Nothing is due until the coup is complete."))
    for claim, payout in zip(claims, payouts, strict=False):
        if claim.recorded:
            findings += claim_findings(claim, payout, rules)
    return Checked(coup, surplus, payouts, (*findings, *limit_findings(wagers, rules)), tuple(notes))


def dealing_findings(laid: Coup | None, coup: Coup, surplus: tuple[Card, ...], rules: HouseRules) -> list[Finding]:
    """Set the hands as they lay, if known, against the restored `coup`."""
    if coup.complete and not surplus and laid in (None, coup):
        return []
    names, rule = rules.names, explain(coup, rules.names)
    findings = []
    if laid is None and surplus:
        findings.append(Finding(FindingKind.EXTRA_CARD, f"{tr('Surplus: {cards}.', cards=show_cards(surplus))} {rule}"))
    for hand in Hand if laid else ():
        held, due = (laid or coup).hand(hand), coup.hand(hand)
        if len(held) > len(due) and (coup.opened or len(held) > 3):
            message = tr("{hand} should not hold the {cards}.", hand=names.of(hand), cards=show_cards(held[len(due) :]))
            findings.append(Finding(FindingKind.EXTRA_CARD, f"{message} {rule}"))
        elif len(held) < len(due):
            message = tr("The {card} belongs to {hand}.", card=due[-1].face, hand=names.of(hand))
            findings.append(Finding(FindingKind.MISSING_CARD, f"{message} {rule}"))
    if coup.next:
        findings.append(
            Finding(FindingKind.MISSING_CARD, f"{tr('{hand} is owed a card.', hand=names.of(coup.next))} {rule}")
        )
    return findings


def impossible_cards(cards: Sequence[Card], count: CardCount) -> list[Finding]:
    """Add cards to a shoe's count, reporting those that it cannot hold."""
    findings = []
    for card in cards:
        if why := count.too_many(card):
            findings.append(Finding(FindingKind.IMPOSSIBLE_CARD, why))
        count.add(card)
    return findings


def limit_findings(wagers: Sequence[Wager | Payout], rules: HouseRules) -> list[Finding]:
    return [
        Finding(FindingKind.LIMIT, message, None, wager.seat if wager else "", wager.bet if wager else "")
        for wager, message in breaches(wagers, rules)
    ]


def claim_findings(claim: Claim, payout: Payout, rules: HouseRules, assumed_taken: bool | None = None) -> list[Finding]:
    """`assumed_taken` is what the recorded winner implies for a stake whose fate is not recorded."""
    gain = gain_recorded(payout, claim.paid, claim.collected, assumed_taken)
    note = ""
    if claim.collected is None and not claim.paid:
        note = (
            tr("The stake is assumed to have been taken.") if gain < 0 else tr("The stake is assumed to have stayed.")
        )
    return payment_findings(payout, gain, rules, note)


def payment_findings(payout: Payout, gain: int, rules: HouseRules, note: str = "") -> list[Finding]:
    """`gain` is what the bettor really gained."""
    over, show = gain - payout.due, rules.currency.show
    if not over:
        return []
    due = {
        Outcome.WIN: tr("wins {amount}", amount=show(payout.due)),
        Outcome.LOSE: tr("loses {amount}", amount=show(-payout.due)),
        Outcome.PUSH: tr("pushes"),
    }[payout.outcome]
    if gain:
        done = tr("{amount} was paid", amount=show(gain)) if gain > 0 else tr("{amount} was taken", amount=show(-gain))
    else:
        done = tr("nothing was paid or taken")
    facts = tr(
        "{bet} {stake} {due}, but {done}.", bet=rules.label(payout.bet), stake=show(payout.stake), due=due, done=done
    )
    message = " ".join(filter(None, [facts, who_owes(over, rules), note]))
    message = at_seat(payout.seat, message)
    return [
        Finding(
            FindingKind.OVERPAID if over > 0 else FindingKind.UNDERPAID, message, abs(over), payout.seat, payout.bet
        )
    ]


def who_owes(over: int, rules: HouseRules) -> str:
    """`over` is how much too much the bettor got."""
    amount = rules.currency.show(abs(over))
    if over > 0:
        return tr("The bettor owes the house {amount}.", amount=amount)
    return tr("The house owes the bettor {amount}.", amount=amount)
