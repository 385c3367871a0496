"""Money added up by bet, seat, dealer and shoe, in one currency."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec import Struct

from tablekeeper.audit.audited import AuditedCoup, AuditedShoe, CommissionBoxes
from tablekeeper.audit.findings import Where
from tablekeeper.betting.settlement import Payout
from tablekeeper.money import Currency


class MoneyTally(Struct, gc=False):
    """`house_net` is what was due to the house, commission included. `coups` is not counted by bet or seat."""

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
    """`where.at` is the time of its first coup, and `rules` their id."""

    where: Where
    rules: str
    tally: MoneyTally
    findings: int


def _tallies() -> dict[str, MoneyTally]:
    return defaultdict(MoneyTally)


@dataclass
class Totals:
    """`by_bet` goes by id, and `labels` has each bet's name. A void coup counts only for what was wrongly paid."""

    currency: Currency
    all: MoneyTally = field(default_factory=MoneyTally)
    by_bet: dict[str, MoneyTally] = field(default_factory=_tallies)
    by_seat: dict[str, MoneyTally] = field(default_factory=_tallies)
    by_dealer: dict[str, MoneyTally] = field(default_factory=_tallies)
    by_shoe: list[ShoeTotal] = field(default_factory=list)
    boxes: dict[str, CommissionBoxes] = field(default_factory=dict)
    labels: dict[str, str] = field(default_factory=dict)

    def add(self, shoe: AuditedShoe) -> None:
        for seat, boxes in shoe.boxes.items():
            self.boxes[seat] = CommissionBoxes(
                *map(sum, zip(boxes, self.boxes.get(seat, CommissionBoxes()), strict=True))
            )
        if not shoe.coups or not shoe.rules:
            return
        dealt: dict[str, list[AuditedCoup]] = defaultdict(list)
        for coup in shoe.coups:
            dealt[coup.dealer].append(coup)
        self.labels |= {bet: shoe.rules.label(bet) for bet in shoe.rules.bets}
        whole = MoneyTally()
        for dealer, coups in dealt.items():
            tally = MoneyTally(sum(not coup.void for coup in coups))
            for (seat, bet), spot in _by_spot(coups).items():
                self.by_seat[seat].add(spot)
                self.by_bet[bet].add(spot)
                tally.add(spot)
                self.labels.setdefault(bet, bet)
            self.by_dealer[dealer].add(tally)
            whole.add(tally)
        self.all.add(whole)
        self.by_shoe.append(
            ShoeTotal(shoe.where._replace(at=shoe.coups[0].at), shoe.rules.id, whole, len(shoe.findings))
        )

    @property
    def all_boxes(self) -> CommissionBoxes:
        return CommissionBoxes(*map(sum, zip(*self.boxes.values(), strict=True)))

    @property
    def seats(self) -> list[str]:
        return in_seat_order(self.by_seat)

    @property
    def bets(self) -> list[str]:
        """In the order of the layout."""
        return [bet for bet in self.labels if bet in self.by_bet]


def in_seat_order(seats: Iterable[str]) -> list[str]:
    """`3`, `3b`, `10`."""
    return sorted(seats, key=lambda seat: (len(seat) - len(seat.lstrip("0123456789")) or 99, seat))


def _by_spot(coups: Iterable[AuditedCoup]) -> dict[tuple[str, str], MoneyTally]:
    spots: dict[tuple[str, str], MoneyTally] = defaultdict(MoneyTally)
    for coup in coups:
        payouts: tuple[Payout, ...] = () if coup.void else coup.payouts
        for payout in payouts:
            spot = spots[payout.seat, payout.bet]
            spot.wagers += 1
            spot.staked += payout.stake
            spot.house_net -= payout.net
            spot.commission += payout.commission
        for payout, gain in coup.paid if coup.gains else ():
            if gain is not None and gain != payout.due:
                spot = spots[payout.seat, payout.bet]
                spot.overpaid += max(0, gain - payout.due)
                spot.underpaid += max(0, payout.due - gain)
    return spots
