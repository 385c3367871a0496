"""An audited coup and shoe. They have one shape, whether they come from a journal or a spreadsheet."""

from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec import Struct, structs

from tablekeeper.audit.corrections import ListedCorrection
from tablekeeper.audit.findings import Finding, Where
from tablekeeper.betting.settlement import Payment, Payout
from tablekeeper.game.cards import Card
from tablekeeper.game.coup import Coup, Winner
from tablekeeper.house.rules import HouseRules
from tablekeeper.money import Currency
from tablekeeper.roads.boards import CoupScore
from tablekeeper.table.pit import Tray
from tablekeeper.table.state import PlayedCoup, Table
from tablekeeper.table.tray import tray_verdict


class AuditedCoup(Struct, frozen=True):
    """One coup, recomputed."""

    index: int
    number: str
    at: str = ""
    dealer: str = ""
    # The hands as they lay, and as they should have been dealt. Both are None where a spreadsheet gives no cards.
    laid: Coup | None = None
    coup: Coup | None = None
    # None for a void coup, and for one that is owed a card.
    winner: Winner | None = None
    # What was due.
    payouts: tuple[Payout, ...] = ()
    # One for each payout, or none at all where a journal has nothing to add to them. Most callers want `payments`.
    recorded_payments: tuple[Payment, ...] = ()
    surplus: tuple[Card, ...] = ()
    # Player's and Banker's, for a spreadsheet. Without cards they may be all there is.
    totals: tuple[int, int] | None = None
    void: bool = False
    # Whether a spreadsheet's recorded result was set against its cards or totals.
    result_checked: bool = False
    # A spreadsheet's first row of the coup.
    row: int | None = None
    # The id of the journal's record that ended the coup, and the coup as the journal has it.
    record: int | None = None
    played: PlayedCoup | None = None

    @property
    def house_net(self) -> int:
        """The house's win as due, commission included."""
        return -sum([payout.net for payout in self.payouts])

    @property
    def payments(self) -> tuple[Payment, ...]:
        """Each payout that was due, with what was really paid if that is on record."""
        return self.recorded_payments or tuple(map(Payment, self.payouts))

    @property
    def score(self) -> CoupScore | None:
        """Its mark on the roads, if it gets one."""
        if self.winner is None:
            return None
        if self.coup:
            return CoupScore.of(self.coup)
        winning_total = max(self.totals) if self.totals else None
        return CoupScore(self.winner, winning_total)


class CommissionBoxes(NamedTuple):
    """Commission that was marked in the boxes, and what became of it. Only a journal records that."""

    marked: int = 0
    collected: int = 0
    written_off: int = 0

    @property
    def owed(self) -> int:
        return self.marked - self.collected - self.written_off

    def plus(self, other: "CommissionBoxes") -> "CommissionBoxes":
        return CommissionBoxes(
            self.marked + other.marked, self.collected + other.collected, self.written_off + other.written_off
        )


class BoxEntry(NamedTuple):
    """One collection from a seat's commission box, or one write-off, with its time and dealer."""

    seat: str
    amounts: CommissionBoxes
    where: Where


class TrayPeriod(NamedTuple):
    """A tray from one count to the next. A time is empty if that count lies outside what was read."""

    tray: Tray
    currency: Currency
    opened: str = ""
    closed: str = ""
    table: str = ""

    def going_on_from(self, earlier: "TrayPeriod") -> "TrayPeriod":
        """This period, joined to its part in the shoe before. The first release did not carry slips over."""
        known = earlier.tray.slips
        slips = (*known, *(slip for slip in self.tray.slips if slip not in known))
        return self._replace(opened=earlier.opened, tray=structs.replace(self.tray, slips=slips))

    @property
    def gap(self) -> int | None:
        """How far the closing count is from what the journal expects. None while the tray is open."""
        return None if self.tray.closing is None else self.tray.gap(self.tray.closing)

    @property
    def verdict(self) -> str:
        """The gap in words. Empty while the tray is open."""
        return "" if self.tray.closing is None else tray_verdict(self.tray, self.tray.closing, self.currency)


@dataclass
class AuditedShoe:
    """One shoe's recomputed coups, with all that was found in it."""

    # Its file, index and name.
    where: Where
    # None only where a journal's record of them is lost. There are then no coups.
    rules: HouseRules | None
    coups: list[AuditedCoup] = field(default_factory=list)
    # These two include those of its coups.
    findings: list[Finding] = field(default_factory=list)
    corrections: list[ListedCorrection] = field(default_factory=list)
    # By seat.
    boxes: dict[str, CommissionBoxes] = field(default_factory=dict)
    box_entries: list[BoxEntry] = field(default_factory=list)
    trays: list[TrayPeriod] = field(default_factory=list)
    # Each thing that could not be checked, with the rows it is true of.
    notes: dict[str, list[int]] = field(default_factory=dict)
    table_name: str = ""
    simulated: bool = False
    # A journal's shoe after its last record.
    table: Table | None = None
    # The whole shoe, if a filter has narrowed this one.
    unfiltered: "AuditedShoe | None" = None

    @property
    def name(self) -> str:
        """The shoe's number or name. It is empty where a spreadsheet names no shoes."""
        return self.where.shoe

    @property
    def currency(self) -> Currency:
        return self.rules.currency if self.rules else Currency()

    def place_of(self, coup: AuditedCoup) -> Where:
        """Where one of its coups is in the file."""
        return Where(
            file=self.where.file,
            shoe_index=self.where.shoe_index,
            shoe=self.where.shoe,
            sheet=self.where.sheet,
            coup_index=coup.index,
            coup=coup.number,
            at=coup.at,
            dealer=coup.dealer,
            row=coup.row,
            record=coup.record,
            table=self.where.table,
        )

    def findings_of(self, coup: AuditedCoup) -> list[Finding]:
        return [finding for finding in self.findings if finding.where.coup_index == coup.index]

    def corrections_of(self, coup: AuditedCoup) -> list[ListedCorrection]:
        return [correction for correction in self.corrections if correction.where.coup_index == coup.index]

    def scores(self, count: int | None = None) -> list[CoupScore]:
        """The marks on the roads after the first `count` coups of the whole shoe, or at its end."""
        whole = self.unfiltered or self
        return [score for coup in whole.coups[:count] if (score := coup.score)]

    def report(self, findings: list[Finding], where: Where) -> None:
        """Add findings, placed at `where`."""
        self.findings += [finding.placed(where, self.currency) for finding in findings]
