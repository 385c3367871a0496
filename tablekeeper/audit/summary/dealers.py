"""Each dealer's coups and errors. An error that was put right or signed for still counts."""

from collections import defaultdict
from dataclasses import dataclass

from tablekeeper.audit.audited import AuditedCoup, AuditedShoe
from tablekeeper.audit.corrections import CORRECTION_KINDS, LATE_WAGER
from tablekeeper.audit.findings import FindingKind
from tablekeeper.table.events import MisdealRuled
from tablekeeper.table.payments import spots_put_right

_MISDEAL, _ = CORRECTION_KINDS[MisdealRuled]
_WRONGLY_DEALT = (FindingKind.MISSING_CARD, FindingKind.EXTRA_CARD)


@dataclass
class DealerTally:
    """One dealer's work. The last two count wagers, and the others coups. Void coups are not among the `coups`."""

    coups: int = 0
    misdeals: int = 0
    voids: int = 0
    payment_errors: int = 0
    late_wagers: int = 0


def tally_dealers(tallies: defaultdict[str, DealerTally], shoe: AuditedShoe) -> None:
    """Add a shoe to the tallies, which go by name."""
    for coup in shoe.coups:
        tally = tallies[coup.dealer]
        if coup.void:
            tally.voids += 1
        else:
            tally.coups += 1
        if coup.recorded_payments or (coup.played and coup.played.corrections):
            tally.payment_errors += payment_errors(coup)
    misdealt = [each.where for each in shoe.findings if each.kind in _WRONGLY_DEALT]
    misdealt += [each.where for each in shoe.corrections if each.kind == _MISDEAL]
    for dealer, _ in {(where.dealer, where.coup_index) for where in misdealt}:
        tallies[dealer].misdeals += 1
    late = [each.where for each in shoe.findings if each.kind is FindingKind.LATE_WAGER]
    late += [each.where for each in shoe.corrections if each.kind == LATE_WAGER]
    for where in late:
        tallies[where.dealer].late_wagers += 1


def payment_errors(coup: AuditedCoup) -> int:
    """How many of a coup's wagers were wrongly paid or taken, whether or not they still are."""
    wrong = [payment.payout.spot for payment in coup.recorded_payments if payment.overpaid]
    if coup.played is None:
        # A spreadsheet that names no seats can have two wagers on one spot.
        return len(wrong)
    filtered_out = {payout.spot for payout in coup.played.payouts} - {payout.spot for payout in coup.payouts}
    return len(set(wrong) | (spots_put_right(coup.played) - filtered_out))
