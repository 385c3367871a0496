"""One disputed coup: what was dealt and paid, what should have been, and who owes whom."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import replace

from tablekeeper.audit.checks.coup import Claim, check_coup, who_owes
from tablekeeper.audit.findings import FindingKind
from tablekeeper.betting.bets import Outcome, Wager, printed_odds, show_odds
from tablekeeper.betting.settlement import Payout, gain_recorded, returned
from tablekeeper.game.calls import explain
from tablekeeper.game.cards import Card
from tablekeeper.game.coup import Coup, EntryOrder, deal, restore
from tablekeeper.game.misdeal import Misdeal, Ruling, as_drawn, describe, rule
from tablekeeper.game.shoe import Shoe
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import at_seat, tr


class Item(NamedTuple):
    """`payout` is None while nothing is due. `gain` is what the bettor really gained, if that is known."""

    wager: Wager
    payout: Payout | None = None
    gain: int | None = None

    @property
    def over(self) -> int:
        """How much too much the bettor got."""
        return 0 if self.payout is None or self.gain is None else self.gain - self.payout.due


class Particulars(NamedTuple):
    """What a report says besides cards and money, as it is to be printed. A blank is left for a pen."""

    table: str = ""
    shoe: str = ""
    coup: str = ""
    time: str = ""
    dealer: str = ""
    seat: str = ""
    decision: str = ""
    by: str = ""


@dataclass(frozen=True)
class Incident:
    """`laid` is the hands as they lay and `coup` as they should have. `ruling` opens with the decision.

    With `slip`, the table was right and the record wrong: `laid` is then only what was first entered.
    """

    rules: HouseRules
    laid: Coup
    coup: Coup
    items: tuple[Item, ...]
    ruling: tuple[str, ...]
    remarks: tuple[str, ...] = ()
    void: bool = False
    slip: bool = False

    @property
    def dealt_rightly(self) -> bool:
        return self.laid == self.coup and self.coup.complete and not self.void

    @property
    def debts(self) -> dict[str, int]:
        """What each seat got too much. One bettor's differences are netted; two bettors' never are."""
        debts: dict[str, int] = {}
        for item in self.items:
            debts[item.wager.seat] = debts.get(item.wager.seat, 0) + item.over
        return {seat: over for seat, over in debts.items() if over}

    def who_owes(self) -> list[str]:
        return [at_seat(seat, who_owes(over, self.rules)) for seat, over in self.debts.items()]

    def working(self, item: Item) -> list[str]:
        """The price, the arithmetic and the difference of one wager, a sentence each."""
        rules, payout = self.rules, item.payout
        if payout is None:
            return [tr("Nothing is due until the coup is complete.")]
        if self.void:
            steps = [stake_returned(payout, rules)]
        elif not self.coup.complete:
            steps = [tr("By the recorded result: {due}.", due=show_due(payout.due, rules))]
        else:
            bet = rules.bets[payout.bet]
            odds = printed_odds(bet) if bet.main else show_odds(bet.result(self.coup).pays)
            price = tr("The price is {odds}.", odds=odds)
            steps = [*([price] if payout.outcome is Outcome.WIN else []), *rules.working(payout, self.coup)]
        if item.gain is not None and item.over:
            steps += [tell_gain(item.gain, rules), who_owes(item.over, rules)]
        return steps


def stake_returned(payout: Payout, rules: HouseRules) -> str:
    return tr("The stake of {stake} goes back.", stake=rules.currency.show(payout.stake))


def tell_gain(gain: int, rules: HouseRules) -> str:
    amount = rules.currency.show(abs(gain))
    if not gain:
        return tr("Nothing was paid or taken.")
    return tr("{amount} was paid.", amount=amount) if gain > 0 else tr("{amount} was taken.", amount=amount)


def show_due(due: int, rules: HouseRules) -> str:
    amount = rules.currency.show(abs(due))
    if not due:
        return tr("push")
    return tr("pay {amount}", amount=amount) if due > 0 else tr("take {amount}", amount=amount)


def show_gain(gain: int, rules: HouseRules) -> str:
    amount = rules.currency.show(abs(gain))
    if not gain:
        return tr("left alone")
    return tr("paid {amount}", amount=amount) if gain > 0 else tr("took {amount}", amount=amount)


def show_over(over: int, rules: HouseRules) -> str:
    amount = rules.currency.show(abs(over))
    if not over:
        return tr("none")
    return tr("{amount} over", amount=amount) if over > 0 else tr("{amount} short", amount=amount)


def completed(laid: Coup, drawn: Sequence[Card]) -> Coup:
    """The coup as it should have been, with any cards that were `drawn` afterwards because they were owed."""
    coup = restore(laid)[0]
    return deal((*coup.cards, *drawn))[0] if drawn else coup


def dispute(laid: Coup, claims: Sequence[Claim], rules: HouseRules, drawn: Sequence[Card] = ()) -> Incident:
    """Rule on hands as they lie, and on owed cards `drawn` since. Raises `Undetermined` for want of a rank or suit."""
    misdeal = Misdeal(as_drawn(laid), money_moved=any(claim.paid or claim.collected for claim in claims))
    restored = restore(laid)[0]
    # A card that is only late, with no money moved, is no misdeal even where the house never restores.
    sound = not laid.opened or (laid == restored and (restored.complete or not misdeal.money_moved))
    ruled = Ruling(restored) if sound else rule(misdeal, rules.remedies, Shoe(rules.decks).size)
    void = ruled.coup is None
    coup = restored if void else completed(laid, drawn)
    checked = check_coup(laid if coup == restored else coup, claims, rules)
    ruling = describe(misdeal, ruled if void else replace(ruled, coup=coup), rules.remedies, rules.names)
    if not laid.opened:
        ruling = [tr("Each hand needs two cards."), explain(coup, rules.names)]
    for place in coup.entered(EntryOrder.SHOE)[restored.size :]:
        facts = {"hand": rules.names.of(place.hand), "card": coup.card(place).face}
        ruling.append(tr("{hand} was owed a card, and the {card} was drawn afterwards.", **facts))
    payouts = [returned(claim.wager) for claim in claims] if void else checked.payouts
    items = [
        Item(claim.wager, payout, gain_recorded(payout, claim.paid, claim.collected) if claim.recorded else None)
        for claim, payout in zip(claims, payouts, strict=False)
    ] or [Item(claim.wager) for claim in claims]
    remarks = [
        each.message for each in checked.findings if each.kind in (FindingKind.LIMIT, FindingKind.IMPOSSIBLE_CARD)
    ]
    if laid.opened and laid != restored:
        remarks.append(check_coup(laid, (), rules).notes[0])
    return Incident(rules, laid, coup, tuple(items), tuple(ruling), tuple(remarks), void)
