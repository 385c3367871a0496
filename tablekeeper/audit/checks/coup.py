"""Check one coup: how it should have been dealt, and what was paid against what was due."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tablekeeper.audit.findings import Finding, FindingKind
from tablekeeper.betting.bets import Outcome, Wager
from tablekeeper.betting.settlement import Payment, Payout, gain_recorded
from tablekeeper.errors import Unreadable
from tablekeeper.game.calls import explain
from tablekeeper.game.cards import Card, show_cards
from tablekeeper.game.coup import Coup, Hand, deal, restore
from tablekeeper.game.shoe import CardCount
from tablekeeper.house.limits import Breach, breaches
from tablekeeper.house.payment_words import who_owes
from tablekeeper.house.rules import HouseRules
from tablekeeper.spreadsheets.cells import read_bet
from tablekeeper.text import at_seat, quote, tr

MOST_IN_A_HAND = 3
_COLLECTED = {"taken": True, "left": False}


class Claim(NamedTuple):
    """A wager with what is said to have happened to it. None is "not recorded"."""

    wager: Wager
    paid: int | None = None
    collected: bool | None = None

    @property
    def recorded(self) -> bool:
        """Whether it says anything about the payment."""
        return self.paid is not None or self.collected is not None

    def payment(self, payout: Payout, assumed_taken: bool | None = None) -> Payment:
        """The payout with what this claim says was paid. `assumed_taken` stands in for a blank `collected`."""
        if not self.recorded:
            return Payment(payout)
        return Payment(payout, gain_recorded(payout, self.paid, self.collected, assumed_taken))


@dataclass(frozen=True)
class CheckedCoup:
    """The result of checking one coup.

    `coup` is as it should have been dealt. `payouts` follow the claims, and are empty while a card is owed.
    """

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
    bet, stake, paid, collected = parts + [""] * (4 - len(parts))
    if collected and collected.lower() not in _COLLECTED:
        raise Unreadable(tr("{text} must be “taken” or “left”.", text=quote(collected)))
    wager = Wager("", read_bet(bet, rules), rules.currency.read_stake(stake))
    amount_paid = rules.currency.read(paid) if paid else None
    return Claim(wager, amount_paid, _COLLECTED.get(collected.lower()))


def check_coup(dealt: Coup | Sequence[Card], claims: Sequence[Claim], rules: HouseRules) -> CheckedCoup:
    """Check hands as they lie, or cards in shoe order. Raises `Undetermined` for want of a rank or suit."""
    laid: Coup | None = None
    if isinstance(dealt, Coup):
        laid = dealt
        coup, surplus = restore(laid)
    else:
        coup, surplus = deal(dealt)
    findings = dealing_findings(laid, coup, surplus, rules)
    findings += impossible_cards((*coup.cards, *surplus), CardCount(rules.decks))
    notes = assumed_order_notes(laid, coup) if laid else []

    wagers = [claim.wager for claim in claims]
    payouts: tuple[Payout, ...] = ()
    if coup.complete:
        payouts = rules.settle(wagers, coup)
        for claim, payout in zip(claims, payouts, strict=True):
            findings += claim_findings(claim, claim.payment(payout), rules)
    elif wagers:
        notes.append(tr("Nothing is due until the coup is complete."))
    findings += limit_findings([wager for wager in wagers if wager.stake], rules)
    return CheckedCoup(coup, surplus, payouts, tuple(findings), tuple(notes))


def assumed_order_notes(laid: Coup, restored: Coup) -> list[str]:
    """Say which order of cards was assumed, if the hands as they lay had to be restored."""
    if laid == restored or not laid.opened:
        return []
    return [tr("The cards are taken to have left the shoe in this order: {cards}.", cards=show_cards(laid.cards))]


def dealing_findings(laid: Coup | None, coup: Coup, surplus: tuple[Card, ...], rules: HouseRules) -> list[Finding]:
    """Find extra and missing cards. `laid` is the hands as they lay, if known, and `coup` is as restored."""
    faults: list[tuple[FindingKind, str]] = []
    if laid is not None:
        faults += _misplaced_cards(laid, coup, rules)
    elif surplus:
        faults.append((FindingKind.EXTRA_CARD, tr("Surplus: {cards}.", cards=show_cards(surplus))))
    if owed_to := coup.next:
        faults.append((FindingKind.MISSING_CARD, tr("{hand} is owed a card.", hand=rules.names.of(owed_to))))
    return [Finding(kind, f"{fault} {explain(coup, rules.names)}") for kind, fault in faults]


def _misplaced_cards(laid: Coup, coup: Coup, rules: HouseRules) -> list[tuple[FindingKind, str]]:
    faults = []
    for hand in Hand:
        name = rules.names.of(hand)
        held = laid.hand(hand)
        due = coup.hand(hand)
        # Until both hands have two cards, nobody can tell whether a third card is wrong.
        can_be_judged = coup.opened or len(held) > MOST_IN_A_HAND
        if len(held) > len(due) and can_be_judged:
            extra = show_cards(held[len(due) :])
            faults.append((FindingKind.EXTRA_CARD, tr("{hand} should not hold the {cards}.", hand=name, cards=extra)))
        elif len(held) < len(due):
            missing = due[-1].face
            faults.append((FindingKind.MISSING_CARD, tr("The {card} belongs to {hand}.", card=missing, hand=name)))
    return faults


def impossible_cards(cards: Sequence[Card], count: CardCount) -> list[Finding]:
    """Add cards to a shoe's count, reporting those that it cannot hold."""
    findings = []
    for card in cards:
        if why := count.too_many(card):
            findings.append(Finding(FindingKind.IMPOSSIBLE_CARD, why))
        count.add(card)
    return findings


def limit_findings(wagers: Sequence[Wager | Payout], rules: HouseRules) -> list[Finding]:
    """One finding for each house limit that the wagers break."""
    return [limit_finding(breach) for breach in breaches(wagers, rules)]


def limit_finding(breach: Breach) -> Finding:
    """A broken limit as a finding, with its seat and bet if one wager is at fault."""
    if breach.wager is None:
        return Finding(FindingKind.LIMIT, breach.message)
    return Finding(FindingKind.LIMIT, breach.message, seat=breach.wager.seat, bet=breach.wager.bet)


def claim_findings(claim: Claim, payment: Payment, rules: HouseRules) -> list[Finding]:
    """As `payment_findings`, adding what was assumed where the claim does not say what became of the stake."""
    if payment.gain is None or claim.collected is not None or claim.paid:
        return payment_findings(payment, rules)
    if payment.gain < 0:
        return payment_findings(payment, rules, tr("The stake is assumed to have been taken."))
    return payment_findings(payment, rules, tr("The stake is assumed to have stayed."))


def payment_findings(payment: Payment, rules: HouseRules, note: str = "") -> list[Finding]:
    """One finding if the wager was overpaid or underpaid, and otherwise none. `note` ends its message."""
    payout, gain = payment
    overpaid = payment.overpaid
    if gain is None or not overpaid:
        return []
    sentences = [_describe_wrong_payment(payout, gain, rules), who_owes(overpaid, rules)]
    if note:
        sentences.append(note)
    kind = FindingKind.OVERPAID if overpaid > 0 else FindingKind.UNDERPAID
    message = at_seat(payout.seat, " ".join(sentences))
    return [Finding(kind, message, abs(overpaid), payout.seat, payout.bet)]


def _describe_wrong_payment(payout: Payout, gain: int, rules: HouseRules) -> str:
    show = rules.currency.show
    facts = {
        "bet": rules.label(payout.bet),
        "stake": show(payout.stake),
        "due": show(abs(payout.due)),
        "amount": show(abs(gain)),
    }
    match payout.outcome:
        case _ if not payout.stake and gain > 0:
            return tr("No wager stands on {bet}, but {amount} was paid.", **facts)
        case _ if not payout.stake:
            return tr("No wager stands on {bet}, but {amount} was taken.", **facts)
        case Outcome.WIN if gain > 0:
            return tr("{bet} {stake} wins {due}, but {amount} was paid.", **facts)
        case Outcome.WIN if gain < 0:
            return tr("{bet} {stake} wins {due}, but {amount} was taken.", **facts)
        case Outcome.WIN:
            return tr("{bet} {stake} wins {due}, but nothing was paid or taken.", **facts)
        case Outcome.LOSE if gain > 0:
            return tr("{bet} {stake} loses {due}, but {amount} was paid.", **facts)
        case Outcome.LOSE if gain < 0:
            return tr("{bet} {stake} loses {due}, but {amount} was taken.", **facts)
        case Outcome.LOSE:
            return tr("{bet} {stake} loses {due}, but nothing was paid or taken.", **facts)
        case Outcome.PUSH if gain > 0:
            return tr("{bet} {stake} pushes, but {amount} was paid.", **facts)
        case Outcome.PUSH:
            return tr("{bet} {stake} pushes, but {amount} was taken.", **facts)
