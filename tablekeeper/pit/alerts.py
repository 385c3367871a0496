"""What needs a supervisor at one table."""

from collections.abc import Collection, Iterable, Iterator
from itertools import groupby

from tablekeeper.audit.audited import AuditedShoe
from tablekeeper.audit.findings import BROKEN_RECORD_KINDS, WRONG_PAYMENT_KINDS, FindingKind, Where
from tablekeeper.audit.review.dealer_errors import ErrorKind, errors_in
from tablekeeper.audit.review.lines import finding_lines
from tablekeeper.house.payment_words import who_owes
from tablekeeper.pit.tiles import Alert, AlertKind
from tablekeeper.table.outstanding import money_owed
from tablekeeper.table.state import Table
from tablekeeper.text import at_seat, tr, trn

# These have alerts of their own.
_TOLD_ELSEWHERE = (*BROKEN_RECORD_KINDS, *WRONG_PAYMENT_KINDS, FindingKind.MISSING_CARD, FindingKind.EXTRA_CARD)


def alerts_of_shoe(shoe: AuditedShoe) -> Iterator[Alert]:
    """All but wrong payments and broken records, which outlast their shoe."""
    findings = [each for each in shoe.findings if each.kind not in _TOLD_ELSEWHERE and not each.collected_at]
    for line in finding_lines(findings, several_files=False):
        kind = AlertKind.LATE_WAGER if FindingKind.LATE_WAGER in line.kinds else AlertKind.OTHER_FINDING
        yield Alert(kind, line.label, line.message, line.where)
    for error in errors_in(shoe):
        if error.kind is ErrorKind.MISDEAL:
            yield Alert(AlertKind.MISDEAL, error.kind.label, error.message, error.where)
    for period in shoe.trays:
        if period.gap:
            yield Alert(AlertKind.TRAY_GAP, tr("Tray gap"), period.verdict, shoe.where._replace(at=period.closed))


def differences(table: Table, file: str, places: Iterable[Where]) -> Iterator[Alert]:
    """One for each coup, of any shoe, with a wrong payment that has not been put right.

    It has its time and its dealer if it is among the `places`.
    """
    known = {(place.shoe, place.coup): place for place in places}
    for (shoe, number), debts in groupby(money_owed(table), key=lambda debt: (debt.shoe, debt.number)):
        message = " ".join(at_seat(debt.seat, who_owes(debt.overpaid, table.rules)) for debt in debts)
        place = known.get((str(shoe), str(number)), Where())
        where = Where(file, shoe=str(shoe), coup=str(number), at=place.at, dealer=place.dealer)
        yield Alert(AlertKind.DIFFERENCE, tr("Difference"), message, where)


def unsigned_wagers(table: Table, file: str) -> Iterator[Alert]:
    """One for each coup of an earlier shoe whose late wager still waits for a supervisor."""
    for shoe, number in table.pit.unsigned:
        where = Where(file, shoe=str(shoe), coup=str(number))
        yield Alert(AlertKind.LATE_WAGER, FindingKind.LATE_WAGER.label, tr("Nobody has signed for it."), where)


def broken_chain(message: str, file: str, record: int | None = None) -> Alert:
    return Alert(AlertKind.BROKEN_CHAIN, tr("Broken chain"), message, Where(file, record=record))


def broken_records(records: Collection[int], file: str) -> Alert:
    message = trn(
        "The journal was changed, or cannot be read, at record {first}.",
        "The journal was changed, or cannot be read, in {n} places from record {first} on.",
        len(records),
        first=min(records),
    )
    return broken_chain(message, file, min(records))
