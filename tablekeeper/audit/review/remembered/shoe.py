"""An audited shoe boiled down: its coups and wagers as arrays, and in full only what is out of the ordinary."""

from collections.abc import Hashable
from typing import Generic, TypeVar

import numpy as np
from msgspec import Struct

from tablekeeper.audit.audited import AuditedCoup, AuditedShoe, TrayPeriod
from tablekeeper.audit.corrections import ListedCorrection
from tablekeeper.audit.findings import Finding, FindingKind, Where
from tablekeeper.audit.review.dealer_errors import DealerError, errors_in
from tablekeeper.audit.review.pace import waits_of
from tablekeeper.audit.summary.checked import with_payment_recorded
from tablekeeper.audit.summary.filter import is_dated
from tablekeeper.betting.settlement import Payment, Payout
from tablekeeper.game.coup import Winner
from tablekeeper.house.rules import HouseRules

WINNERS = (*Winner, None)
# `wait` is the milliseconds since the coup before, and `wagers` is how many it has.
COUP_ROW = np.dtype(
    [
        ("at", "S32"),
        ("dated", "?"),
        ("void", "?"),
        ("winner", "i1"),
        ("index", "<i4"),
        ("dealer", "<i4"),
        ("wait", "<i4"),
        ("wagers", "<i4"),
    ]
)
PAYOUT_NUMBER = np.dtype("<i4")

_Value = TypeVar("_Value", bound=Hashable)


class Numbering(Generic[_Value]):
    """Gives each value its position in a list, which grows as new ones come."""

    def __init__(self, values: list[_Value]) -> None:
        self._values = values
        self._numbers = {value: number for number, value in enumerate(values)}

    def of(self, value: _Value) -> int:
        number = self._numbers.get(value)
        if number is None:
            number = len(self._values)
            self._numbers[value] = number
            self._values.append(value)
        return number


class NotableCoup(Struct, array_like=True, gc=False):
    """A coup with a finding, a correction or a payment on record. It has what a filter looks at."""

    index: int
    at: str
    dealer: str
    payouts: tuple[int, ...]
    recorded_payments: tuple[Payment, ...]


class RememberedShoe(Struct, array_like=True, gc=False):
    """One shoe. `coups` holds a `COUP_ROW` each, and `wagers` the number of each of their payouts.

    `rules` is a position in its journal's list. `recorded` has the positions of the wagers with a payment on record.
    """

    where: Where
    rules: int | None = None
    simulated: bool = False
    coups: bytes = b""
    wagers: bytes = b""
    recorded: tuple[int, ...] = ()
    notable: tuple[NotableCoup, ...] = ()
    findings: tuple[Finding, ...] = ()
    corrections: tuple[ListedCorrection, ...] = ()
    tray_gaps: tuple[TrayPeriod, ...] = ()
    errors: tuple[DealerError, ...] = ()
    # What auditing it added to its journal's notes.
    notes: tuple[str, ...] = ()

    @property
    def coup_count(self) -> int:
        return len(self.coups) // COUP_ROW.itemsize

    @property
    def is_ordinary(self) -> bool:
        return not (self.notable or self.findings or self.corrections or self.tray_gaps)

    @property
    def awaits_commission(self) -> bool:
        """Whether a later record could change what is found here."""
        return any(finding.kind is FindingKind.COMMISSION and not finding.collected_at for finding in self.findings)

    def outline(self, rules: HouseRules | None, payouts: list[Payout]) -> AuditedShoe:
        """The shoe with only its notable coups, for a `Filter` to narrow."""
        coups = [
            AuditedCoup(
                index=coup.index,
                number="",
                at=coup.at,
                dealer=coup.dealer,
                payouts=tuple([payouts[number] for number in coup.payouts]),
                recorded_payments=coup.recorded_payments,
            )
            for coup in self.notable
        ]
        return AuditedShoe(
            self.where,
            rules,
            coups,
            list(self.findings),
            list(self.corrections),
            trays=list(self.tray_gaps),
            table_name=self.where.table,
        )


def boil_down(
    shoe: AuditedShoe, rules: int | None, dealers: Numbering[str], payouts: Numbering[Payout]
) -> RememberedShoe:
    rows = []
    wagers: list[int] = []
    recorded: list[int] = []
    notable = []
    listed = {finding.where.coup_index for finding in shoe.findings}
    listed |= {correction.where.coup_index for correction in shoe.corrections}
    for coup, wait in zip(shoe.coups, waits_of(shoe.coups), strict=True):
        numbers = tuple(map(payouts.of, coup.payouts))
        recorded += [len(wagers) + position for position in with_payment_recorded(coup)]
        wagers += numbers
        winner = WINNERS.index(coup.winner)
        dealer = dealers.of(coup.dealer)
        at = coup.at.encode("ascii", "replace")
        rows.append((at, is_dated(coup.at), coup.void, winner, coup.index, dealer, wait, len(numbers)))
        if coup.recorded_payments or coup.index in listed:
            notable.append(NotableCoup(coup.index, coup.at, coup.dealer, numbers, coup.recorded_payments))
    return RememberedShoe(
        where=shoe.where,
        rules=rules,
        simulated=shoe.simulated,
        coups=np.array(rows, COUP_ROW).tobytes(),
        wagers=np.array(wagers, PAYOUT_NUMBER).tobytes(),
        recorded=tuple(recorded),
        notable=tuple(notable),
        findings=tuple(shoe.findings),
        corrections=tuple(shoe.corrections),
        tray_gaps=tuple(period for period in shoe.trays if period.gap),
        errors=tuple(errors_in(shoe)),
    )
