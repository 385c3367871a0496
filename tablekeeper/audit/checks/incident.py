"""One disputed coup: what was dealt and paid, what should have been, and who owes whom."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from msgspec import structs

from tablekeeper.audit.checks.bettors import seats_in_doubt
from tablekeeper.audit.checks.coup import Claim, assumed_order_notes, check_coup
from tablekeeper.audit.findings import FindingKind
from tablekeeper.betting.bets import Outcome, Wager, printed_odds, show_odds
from tablekeeper.betting.settlement import Payment, Payout, returned
from tablekeeper.game.calls import explain
from tablekeeper.game.cards import Card
from tablekeeper.game.coup import Coup, EntryOrder, deal, restore
from tablekeeper.game.misdeal import Misdeal, Ruling, as_drawn, describe_ruling, rule
from tablekeeper.game.shoe import Shoe
from tablekeeper.house.payment_words import who_owes
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import at_seat, tr

# The ruling and the wagers already tell of every other kind of finding.
_REMARKED_ON = (FindingKind.LIMIT, FindingKind.IMPOSSIBLE_CARD)


class DisputedWager(NamedTuple):
    """One wager of a disputed coup. Its `payment` is None while nothing is due."""

    wager: Wager
    payment: Payment | None = None

    @property
    def payout(self) -> Payout | None:
        """What was due, if anything is yet."""
        return self.payment.payout if self.payment else None

    @property
    def gain(self) -> int | None:
        """What the bettor really gained, if that is known."""
        return self.payment.gain if self.payment else None

    @property
    def overpaid(self) -> int:
        """How much too much the bettor got. It is negative for too little."""
        return self.payment.overpaid if self.payment else 0


class Particulars(NamedTuple):
    """What an incident report says besides cards and money. An empty field is printed blank, to fill in by hand."""

    table: str = ""
    shoe: str = ""
    coup: str = ""
    time: str = ""
    dealer: str = ""
    seat: str = ""
    decision: str = ""
    by: str = ""


class Origin(NamedTuple):
    """The file that a coup was read from. A spreadsheet has no hash. `changed` means edited in Check since."""

    file: str
    last_hash: str = ""
    simulated: bool = False
    changed: bool = False


@dataclass(frozen=True)
class Incident:
    """A disputed coup with the ruling on it.

    `laid` is the hands as they lay and `coup` as they should have. `ruling` opens with the decision.
    With `slip`, the table was right and the record wrong: `laid` is then only what was first entered.
    """

    rules: HouseRules
    laid: Coup
    coup: Coup
    items: tuple[DisputedWager, ...]
    ruling: tuple[str, ...]
    remarks: tuple[str, ...] = ()
    void: bool = False
    slip: bool = False
    misdealt: bool = False

    @property
    def dealt_rightly(self) -> bool:
        return self.laid == self.coup and self.coup.complete and not self.void

    @cached_property
    def seats_in_doubt(self) -> set[str]:
        """The seats whose wagers seem to be more than one bettor's."""
        return seats_in_doubt([item.wager for item in self.items], self.rules)

    @property
    def separate_debts(self) -> list[DisputedWager]:
        """The wrongly paid wagers that are netted with no other, because their bettor is not known."""
        return [item for item in self.items if item.overpaid and item.wager.seat in self.seats_in_doubt]

    @property
    def debts(self) -> dict[str, int]:
        """What each seat got too much. One bettor's differences are netted; two bettors' never are."""
        by_seat: Counter[str] = Counter()
        for item in self.items:
            if item.wager.seat not in self.seats_in_doubt:
                by_seat[item.wager.seat] += item.overpaid
        return {seat: overpaid for seat, overpaid in by_seat.items() if overpaid}

    def who_owes(self) -> list[str]:
        """A sentence for each seat that owes or is owed, and for each wager whose bettor is not known."""
        by_seat = [at_seat(seat, who_owes(overpaid, self.rules)) for seat, overpaid in self.debts.items()]
        by_wager = [f"{self.name_of(item)}. {who_owes(item.overpaid, self.rules)}" for item in self.separate_debts]
        return by_seat + by_wager

    def name_of(self, item: DisputedWager) -> str:
        """A wager as a label: `Seat 3: Banker 100.00`."""
        wager = item.wager
        return at_seat(wager.seat, f"{self.rules.label(wager.bet)} {self.rules.currency.show(wager.stake)}")

    def working(self, item: DisputedWager) -> list[str]:
        """The price, the arithmetic and the difference of one wager, a sentence each."""
        if item.payment is None:
            return [tr("Nothing is due until the coup is complete.")]
        payout, gain = item.payment
        steps = self._steps_to_due(payout)
        if gain is not None and item.overpaid:
            steps += [_describe_gain(gain, self.rules), who_owes(item.overpaid, self.rules)]
        return steps

    def _steps_to_due(self, payout: Payout) -> list[str]:
        if not payout.stake:
            return [tr("There is no wager here, so nothing is due.")]
        if self.void:
            return [stake_returned(payout, self.rules)]
        if not self.coup.complete:
            return [_describe_due_without_cards(payout.due, self.rules)]
        steps = self.rules.working(payout, self.coup)
        if payout.outcome is not Outcome.WIN:
            return steps
        bet = self.rules.bets[payout.bet]
        odds = printed_odds(bet) if bet.main else show_odds(bet.result(self.coup).pays)
        return [tr("The price is {odds}.", odds=odds), *steps]


def stake_returned(payout: Payout, rules: HouseRules) -> str:
    """Say what becomes of a wager on a void coup."""
    return tr("The stake of {stake} goes back.", stake=rules.currency.show(payout.stake))


def _describe_due_without_cards(due: int, rules: HouseRules) -> str:
    amount = rules.currency.show(abs(due))
    if due > 0:
        return tr("By the recorded result: pay {amount}.", amount=amount)
    if due < 0:
        return tr("By the recorded result: take {amount}.", amount=amount)
    return tr("By the recorded result: push.")


def _describe_gain(gain: int, rules: HouseRules) -> str:
    amount = rules.currency.show(abs(gain))
    if gain > 0:
        return tr("{amount} was paid.", amount=amount)
    if gain < 0:
        return tr("{amount} was taken.", amount=amount)
    return tr("Nothing was paid or taken.")


def restore_and_complete(laid: Coup, drawn: Sequence[Card]) -> Coup:
    """The coup as it should have been, with any cards that were `drawn` afterwards because they were owed."""
    coup, _ = restore(laid)
    if drawn:
        coup, _ = deal((*coup.cards, *drawn))
    return coup


def rule_on_dispute(laid: Coup, claims: Sequence[Claim], rules: HouseRules, drawn: Sequence[Card] = ()) -> Incident:
    """Rule on hands as they lie, and on owed cards `drawn` since. Raises `Undetermined` for want of a rank or suit."""
    restored, _ = restore(laid)
    misdeal = Misdeal(as_drawn(laid), money_moved=any(claim.paid or claim.collected for claim in claims))
    misdealt = _is_misdeal(laid, restored, misdeal.money_moved)
    ruling = rule(misdeal, rules.remedies, Shoe(rules.decks).size) if misdealt else Ruling(restored)

    void = ruling.coup is None
    coup = restored
    if not void:
        coup = restore_and_complete(laid, drawn)
        ruling = structs.replace(ruling, coup=coup)
    if laid.opened:
        sentences = describe_ruling(misdeal, ruling, rules.remedies, rules.names)
    else:
        sentences = [tr("Each hand needs two cards."), explain(coup, rules.names)]
    sentences += _describe_late_cards(coup, restored, rules)

    # The hands as they lay still hold any surplus card, which also counts against the decks.
    checked = check_coup(laid if coup == restored else coup, claims, _limits_for(claims, rules))
    payouts = [returned(claim.wager) for claim in claims] if void else checked.payouts
    remarks = [finding.message for finding in checked.findings if finding.kind in _REMARKED_ON]
    remarks += assumed_order_notes(laid, restored)
    items = _items(claims, payouts)
    return Incident(rules, laid, coup, items, tuple(sentences), tuple(remarks), void, misdealt=misdealt)


def rule_void(laid: Coup, claims: Sequence[Claim], rules: HouseRules) -> Incident:
    """The ruling on a coup that its record says is void, whatever its cards."""
    items = _items(claims, [returned(claim.wager) for claim in claims])
    return Incident(rules, laid, laid, items, (tr("The coup is void."),), void=True)


def _limits_for(claims: Sequence[Claim], rules: HouseRules) -> HouseRules:
    """Wagers on both hands break no limit until a seat says that they are one bettor's."""
    if all(claim.wager.seat for claim in claims):
        return rules
    return replace(rules, both_hands=True)


def _is_misdeal(laid: Coup, restored: Coup, money_moved: bool) -> bool:
    if not laid.opened:
        return False
    if laid != restored:
        return True
    # A card that is only late, with no money moved, is no misdeal even where the house never restores.
    return money_moved and not restored.complete


def _describe_late_cards(coup: Coup, restored: Coup, rules: HouseRules) -> list[str]:
    return [
        tr(
            "{hand} was owed a card, and the {card} was drawn afterwards.",
            hand=rules.names.of(place.hand),
            card=coup.card(place).face,
        )
        for place in coup.entered(EntryOrder.SHOE)[restored.size :]
    ]


def _items(claims: Sequence[Claim], payouts: Sequence[Payout]) -> tuple[DisputedWager, ...]:
    if not payouts:
        return tuple(DisputedWager(claim.wager) for claim in claims)
    return tuple(
        DisputedWager(claim.wager, claim.payment(payout)) for claim, payout in zip(claims, payouts, strict=True)
    )
