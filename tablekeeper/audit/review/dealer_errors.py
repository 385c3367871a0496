"""Each error that a dealer made, whether or not it was put right or signed for."""

from collections.abc import Iterator
from enum import StrEnum

from msgspec import Struct

from tablekeeper.audit.audited import AuditedCoup, AuditedShoe
from tablekeeper.audit.checks.coup import payment_findings
from tablekeeper.audit.corrections import CORRECTION_KINDS, LATE_WAGER
from tablekeeper.audit.findings import Finding, FindingKind, Where
from tablekeeper.betting.bets import Spot, Wager
from tablekeeper.betting.settlement import Payment, returned
from tablekeeper.game.coup import Coup
from tablekeeper.house.rules import HouseRules
from tablekeeper.table.events import MisdealRuled, PaymentsPutRight
from tablekeeper.text import at_seat, localise, mark, tr


class ErrorKind(StrEnum):
    """What a dealer can get wrong."""

    MISDEAL = "misdeal"
    VOID = "void"
    OVERPAID = "overpaid"
    UNDERPAID = "underpaid"
    LATE_WAGER = "late_wager"
    LIMIT = "limit"
    COMMISSION = "commission"

    @property
    def label(self) -> str:
        return localise(_LABELS[self])


_LABELS = {
    ErrorKind.MISDEAL: mark("Misdeal"),
    ErrorKind.VOID: mark("Void coup"),
    ErrorKind.OVERPAID: mark("Overpaid"),
    ErrorKind.UNDERPAID: mark("Underpaid"),
    ErrorKind.LATE_WAGER: mark("Late wager"),
    ErrorKind.LIMIT: mark("Out of limit"),
    ErrorKind.COMMISSION: mark("Commission"),
}
_KIND_OF_FINDING = {
    FindingKind.LATE_WAGER: ErrorKind.LATE_WAGER,
    FindingKind.LIMIT: ErrorKind.LIMIT,
    FindingKind.COMMISSION: ErrorKind.COMMISSION,
}
_MISDEAL, _ = CORRECTION_KINDS[MisdealRuled]
_WRONGLY_DEALT = (FindingKind.MISSING_CARD, FindingKind.EXTRA_CARD)


class DealerError(Struct, frozen=True, omit_defaults=True):
    """One error. `cards` are a misdeal's as they lay, or those that a wrongly paid `wager` settles on."""

    kind: ErrorKind
    where: Where
    message: str
    put_right: bool = False
    cards: Coup | None = None
    wager: Wager | None = None


def errors_in(shoe: AuditedShoe) -> list[DealerError]:
    """A journal's shoe's errors. A coup that was voided for a misdeal is one error, and so are a shoe's boxes."""
    if shoe.rules is None:
        return []
    errors = list(_misdeals(shoe))
    misdealt = {error.where.coup_index for error in errors}
    for coup in shoe.coups:
        if coup.void and coup.index not in misdealt:
            reasons = " ".join(correction.account for correction in shoe.corrections_of(coup))
            errors.append(DealerError(ErrorKind.VOID, shoe.place_of(coup), reasons))
        if coup.recorded_payments or (coup.played and coup.played.corrections):
            errors += _wrong_payments(shoe, coup)
    errors += _found(shoe.findings)
    signed = [correction for correction in shoe.corrections if correction.kind == LATE_WAGER]
    return errors + [DealerError(ErrorKind.LATE_WAGER, each.where, each.account, put_right=True) for each in signed]


def _misdeals(shoe: AuditedShoe) -> Iterator[DealerError]:
    told = [(each.where, each.message, False) for each in shoe.findings if each.kind in _WRONGLY_DEALT]
    told += [(each.where, each.message, True) for each in shoe.corrections if each.kind == _MISDEAL]
    # A later ruling on a coup replaces an earlier one.
    latest = {where.coup_index: (where, message, ruled) for where, message, ruled in told}
    for index, (where, message, ruled) in latest.items():
        if index is not None:
            coup = shoe.coups[index]
            yield DealerError(ErrorKind.MISDEAL, shoe.place_of(coup), message, ruled, coup.laid)
        elif shoe.table and (ruling := shoe.table.last_ruling(shoe.table.number)):
            in_play = where._replace(coup=str(shoe.table.number))
            yield DealerError(ErrorKind.MISDEAL, in_play, message, ruled, ruling.misdeal.laid)


def _wrong_payments(shoe: AuditedShoe, coup: AuditedCoup) -> list[DealerError]:
    assert shoe.rules
    payouts = {payout.spot: payout for payout in coup.payouts}
    wrong: dict[Spot, tuple[Payment, bool]] = {}
    for correction in coup.played.corrections if coup.played else ():
        if isinstance(correction.event, PaymentsPutRight):
            for moved in correction.event.moved:
                payout = payouts.get(moved.spot) or returned(Wager(*moved.spot, 0))
                wrong[moved.spot] = (Payment(payout, moved.gain), True)
    wrong |= {payment.payout.spot: (payment, False) for payment in coup.recorded_payments if payment.overpaid}
    cards = coup.coup if coup.winner else None
    return [
        wrong_payment(payment, cards, shoe.place_of(coup), shoe.rules, put_right)
        for payment, put_right in wrong.values()
        if payment.overpaid
    ]


def wrong_payment(
    payment: Payment, cards: Coup | None, where: Where, rules: HouseRules, put_right: bool
) -> DealerError:
    """The error of a payment that differs from what was due."""
    payout = payment.payout
    (finding,) = payment_findings(payment, rules)
    message = finding.message
    if put_right:
        facts = {"bet": rules.label(payout.bet), "amount": rules.currency.show(abs(payment.overpaid))}
        if payment.overpaid > 0:
            message = at_seat(payout.seat, tr("{bet} was overpaid by {amount}.", **facts))
        else:
            message = at_seat(payout.seat, tr("{bet} was underpaid by {amount}.", **facts))
    return DealerError(ErrorKind(finding.kind.value), where, message, put_right, cards, payout.wager)


def _found(findings: list[Finding]) -> Iterator[DealerError]:
    boxes = [finding for finding in findings if finding.kind is FindingKind.COMMISSION and not finding.where.coup]
    for finding in findings:
        if finding.kind in _KIND_OF_FINDING and finding not in boxes:
            yield DealerError(_KIND_OF_FINDING[finding.kind], finding.where, finding.message)
    if boxes:
        message = " ".join(finding.message for finding in boxes)
        yield DealerError(ErrorKind.COMMISSION, boxes[0].where, message, all(each.collected_at for each in boxes))
