"""An audited coup and shoe. They have one shape, whether they come from a journal or a spreadsheet."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec import Struct

from tablekeeper.audit.corrections import Corrected
from tablekeeper.audit.findings import Finding, Where
from tablekeeper.betting.settlement import Payout
from tablekeeper.game.cards import Card
from tablekeeper.game.coup import Coup, Winner
from tablekeeper.house.rules import HouseRules
from tablekeeper.money import Currency
from tablekeeper.roads.boards import CoupScore
from tablekeeper.table.pit import Tray
from tablekeeper.table.state import PlayedCoup, Table
from tablekeeper.table.tray import tray_verdict


class AuditedCoup(Struct, frozen=True):
    """One coup, recomputed.

    `laid` is the hands as they lay, and `coup` as they should have been dealt; both are None where a spreadsheet
    gives no cards, and `totals` (Player's, Banker's) may then be all there is. `winner` is None for a void coup and
    for one that is owed a card. `payouts` are what was due. `gains` follows them with what each bettor really
    gained, None where that is not on record; it is empty if nothing is. `played` is a journal's own account.
    """

    index: int
    number: str
    at: str = ""
    dealer: str = ""
    laid: Coup | None = None
    coup: Coup | None = None
    winner: Winner | None = None
    payouts: tuple[Payout, ...] = ()
    gains: tuple[int | None, ...] = ()
    surplus: tuple[Card, ...] = ()
    totals: tuple[int, int] | None = None
    void: bool = False
    row: int | None = None
    record: int | None = None
    played: PlayedCoup | None = None

    @property
    def house_net(self) -> int:
        return -sum([payout.net for payout in self.payouts])

    @property
    def paid(self) -> Iterator[tuple[Payout, int | None]]:
        """Each payout that was due, with what the bettor really gained if that is on record."""
        return zip(self.payouts, self.gains or [None] * len(self.payouts), strict=True)

    @property
    def score(self) -> CoupScore | None:
        """Its mark on the roads, if it gets one."""
        if self.winner is None:
            return None
        return (
            CoupScore.of(self.coup) if self.coup else CoupScore(self.winner, max(self.totals) if self.totals else None)
        )


class CommissionBoxes(NamedTuple):
    """Commission that was marked in the boxes, and what became of it. Only a journal records that."""

    marked: int = 0
    collected: int = 0
    written_off: int = 0

    @property
    def owed(self) -> int:
        return self.marked - self.collected - self.written_off


class TrayPeriod(NamedTuple):
    """A tray from one count to the next. A time is empty if that count lies outside what was read."""

    tray: Tray
    currency: Currency
    opened: str = ""
    closed: str = ""

    @property
    def gap(self) -> int | None:
        return None if self.tray.closing is None else self.tray.gap(self.tray.closing)

    @property
    def verdict(self) -> str:
        return "" if self.tray.closing is None else tray_verdict(self.tray, self.tray.closing, self.currency)


@dataclass
class AuditedShoe:
    """`where` has its file, index and name. `findings` and `corrections` include those of its coups.

    `rules` is None only where a journal's record of them is lost; there are then no coups. `table` is a journal's
    shoe after its last record. `notes` holds each thing that could not be checked, with the rows it is true of.
    A shoe that a filter has narrowed keeps the whole of itself in `unfiltered`.
    """

    where: Where
    rules: HouseRules | None
    coups: list[AuditedCoup] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    corrections: list[Corrected] = field(default_factory=list)
    boxes: dict[str, CommissionBoxes] = field(default_factory=dict)
    trays: list[TrayPeriod] = field(default_factory=list)
    notes: dict[str, list[int]] = field(default_factory=dict)
    table_name: str = ""
    simulated: bool = False
    table: Table | None = None
    unfiltered: "AuditedShoe | None" = None

    @property
    def name(self) -> str:
        """Empty where a spreadsheet names no shoes."""
        return self.where.shoe

    @property
    def currency(self) -> Currency:
        return self.rules.currency if self.rules else Currency()

    def place_of(self, coup: AuditedCoup) -> Where:
        return Where(*self.where[:4], coup.index, coup.number, coup.at, coup.dealer, coup.row, coup.record)

    def findings_of(self, coup: AuditedCoup) -> list[Finding]:
        return [each for each in self.findings if each.where.coup_index == coup.index]

    def corrections_of(self, coup: AuditedCoup) -> list[Corrected]:
        return [each for each in self.corrections if each.where.coup_index == coup.index]

    def scores(self, count: int | None = None) -> list[CoupScore]:
        """For the roads as they stood after the first `count` coups of the whole shoe, or at its end."""
        return [score for coup in (self.unfiltered or self).coups[:count] if (score := coup.score)]

    def report(self, findings: list[Finding], where: Where) -> None:
        self.findings += [finding.placed(where, self.currency) for finding in findings]
