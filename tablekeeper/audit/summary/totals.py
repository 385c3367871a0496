"""Money added up by bet, seat, dealer, table and shoe, in one currency."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import reduce
from operator import attrgetter
from string import digits
from typing import NamedTuple

from msgspec import Struct

from tablekeeper.audit.audited import AuditedCoup, AuditedShoe, CommissionBoxes
from tablekeeper.audit.findings import Where
from tablekeeper.audit.summary.by_dealer import ByDealer
from tablekeeper.betting.settlement import Payout
from tablekeeper.money import Currency

# It equals `payout.spot`, but is several times quicker to make, and it is made for every wager of an audit.
_spot_key: Callable[[Payout], tuple[str, str]] = attrgetter("seat", "bet")


class MoneyTally(Struct, gc=False):
    """The counts and amounts of some wagers.

    `house_net` is what was due to the house, commission included. `coups` is not counted by bet or seat.
    """

    coups: int = 0
    wagers: int = 0
    staked: int = 0
    house_net: int = 0
    commission: int = 0
    overpaid: int = 0
    underpaid: int = 0

    def add(self, other: "MoneyTally") -> None:
        self.coups += other.coups
        self.wagers += other.wagers
        self.staked += other.staked
        self.house_net += other.house_net
        self.commission += other.commission
        self.overpaid += other.overpaid
        self.underpaid += other.underpaid


class ShoeTotal(NamedTuple):
    """One shoe's line in the totals. `where.at` is the time of its first coup, and `rules` is an id."""

    where: Where
    rules: str
    tally: MoneyTally
    findings: int


def _tallies() -> dict[str, MoneyTally]:
    return defaultdict(MoneyTally)


@dataclass
class Totals:
    """The tallies of all the shoes in one currency. A void coup counts only for what was wrongly paid.

    `by_bet` goes by id, and `labels` has each bet's name. `boxes` goes by seat.
    """

    currency: Currency
    all: MoneyTally = field(default_factory=MoneyTally)
    by_bet: dict[str, MoneyTally] = field(default_factory=_tallies)
    by_seat: dict[str, MoneyTally] = field(default_factory=_tallies)
    by_dealer: dict[str, MoneyTally] = field(default_factory=lambda: ByDealer(MoneyTally))
    by_table: dict[str, MoneyTally] = field(default_factory=_tallies)
    by_shoe: list[ShoeTotal] = field(default_factory=list)
    boxes: dict[str, CommissionBoxes] = field(default_factory=dict)
    labels: dict[str, str] = field(default_factory=dict)

    def add(self, shoe: AuditedShoe) -> None:
        for seat, box in shoe.boxes.items():
            self.boxes[seat] = box.plus(self.boxes.get(seat, CommissionBoxes()))
        if not shoe.coups or not shoe.rules:
            return
        self.labels |= {bet: shoe.rules.label(bet) for bet in shoe.rules.bets}
        shoe_tally = MoneyTally()
        for dealer, coups in _coups_by_dealer(shoe.coups).items():
            tally = self._add_wagers(coups)
            self.by_dealer[dealer].add(tally)
            shoe_tally.add(tally)
        self.all.add(shoe_tally)
        self.by_table[shoe.table_name].add(shoe_tally)
        where = shoe.where._replace(at=shoe.coups[0].at)
        self.by_shoe.append(ShoeTotal(where, shoe.rules.id, shoe_tally, len(shoe.findings)))

    def _add_wagers(self, coups: Sequence[AuditedCoup]) -> MoneyTally:
        """Add the coups' wagers by seat and by bet, and return their sum."""
        total = MoneyTally(coups=len([coup for coup in coups if not coup.void]))
        for (seat, bet), tally in _tally_by_spot(coups).items():
            self.by_seat[seat].add(tally)
            self.by_bet[bet].add(tally)
            self.labels.setdefault(bet, bet)
            total.add(tally)
        return total

    @property
    def all_boxes(self) -> CommissionBoxes:
        """Every seat's commission box added together."""
        return reduce(CommissionBoxes.plus, self.boxes.values(), CommissionBoxes())

    @property
    def seats(self) -> list[str]:
        """The seats that had wagers, in order."""
        return in_seat_order(self.by_seat)

    @property
    def bets(self) -> list[str]:
        """The ids of the bets that had wagers, in the order of the layout."""
        return [bet for bet in self.labels if bet in self.by_bet]


def in_seat_order(seats: Iterable[str]) -> list[str]:
    """Sort seats by number, as in `3`, `3b`, `10`. Those with no number come last."""
    return sorted(seats, key=_seat_sort_key)


def _seat_sort_key(seat: str) -> tuple[bool, int, str]:
    digit_count = len(seat) - len(seat.lstrip(digits))
    return digit_count == 0, digit_count, seat


def _coups_by_dealer(coups: Iterable[AuditedCoup]) -> dict[str, list[AuditedCoup]]:
    by_dealer = defaultdict(list)
    for coup in coups:
        by_dealer[coup.dealer].append(coup)
    return by_dealer


def _tally_by_spot(coups: Iterable[AuditedCoup]) -> dict[tuple[str, str], MoneyTally]:
    tallies: dict[tuple[str, str], MoneyTally] = defaultdict(MoneyTally)
    for coup in coups:
        if not coup.void:
            for payout in coup.payouts:
                tally = tallies[_spot_key(payout)]
                tally.wagers += 1
                tally.staked += payout.stake
                tally.house_net -= payout.net
                tally.commission += payout.commission
        for payment in coup.recorded_payments:
            overpaid = payment.overpaid
            if overpaid > 0:
                tallies[_spot_key(payment.payout)].overpaid += overpaid
            elif overpaid < 0:
                tallies[_spot_key(payment.payout)].underpaid -= overpaid
    return tallies
