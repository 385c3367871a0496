"""One recorded amount that is for several wagers together, such as a row's net."""

from collections.abc import Sequence

from tablekeeper.audit.checks.coup import payment_findings
from tablekeeper.audit.findings import Finding, FindingKind
from tablekeeper.betting.settlement import Payment
from tablekeeper.house.payment_words import who_owes
from tablekeeper.house.rules import HouseRules
from tablekeeper.spreadsheets.recorded import RecordedSum
from tablekeeper.text import at_seat, tr


def check_sum(
    recorded: RecordedSum, payments: Sequence[Payment], rules: HouseRules
) -> tuple[list[Payment], list[Finding]]:
    """Return the wagers' payments as the sum shows them, and what is wrong with it.

    Nothing says which of several wagers was wrongly paid, so the difference is put on the one that won most.
    """
    assumed = [Payment(payout, payout.due if gain is None else gain) for payout, gain in payments]
    difference = _difference(recorded, assumed)
    if not difference:
        return assumed, []
    unrecorded = [place for place, payment in enumerate(payments) if payment.gain is None]
    if not unrecorded:
        # It may be a formula for what was due. The wrong payment is then already reported.
        as_due = [Payment(payout, payout.due) for payout, _ in payments]
        return assumed, [_disagreement(recorded, difference, rules)] if _difference(recorded, as_due) else []
    place = max(unrecorded, key=lambda place: payments[place].payout.due)
    payout = payments[place].payout
    assumed[place] = Payment(payout, payout.due + difference)
    if len(payments) == 1:
        return assumed, payment_findings(assumed[place], rules)
    return assumed, [_wrong_sum(recorded, assumed[place], rules)]


def _difference(recorded: RecordedSum, payments: Sequence[Payment]) -> int:
    """How much more the sum is than these payments come to."""
    gains = [payment.gain or 0 for payment in payments]
    if not recorded.is_net:
        return recorded.amount - sum(gain for gain in gains if gain > 0)
    difference = recorded.amount - sum(gains)
    # Commission that is marked in the boxes may or may not have been taken off.
    marked = sum(payment.payout.marked for payment in payments)
    return difference + marked if difference else 0


def _wrong_sum(recorded: RecordedSum, payment: Payment, rules: HouseRules) -> Finding:
    difference = payment.overpaid
    show = rules.currency.show
    facts = {"due": show(recorded.amount - difference), "amount": show(recorded.amount)}
    if recorded.is_net:
        wrong = tr("Together the wagers bring the bettor {due}, but the row shows {amount}.", **facts)
    else:
        wrong = tr("Together the wagers win {due}, but {amount} was paid.", **facts)
    seats = {wager.wager.seat for wager in recorded.wagers}
    message = at_seat(seats.pop() if len(seats) == 1 else "", f"{wrong} {who_owes(difference, rules)}")
    kind = FindingKind.OVERPAID if difference > 0 else FindingKind.UNDERPAID
    return Finding(kind, message, abs(difference), payment.payout.seat, payment.payout.bet)


def _disagreement(recorded: RecordedSum, difference: int, rules: HouseRules) -> Finding:
    message = tr(
        "The payments come to {total} for the bettor, but the row also shows {amount}.",
        total=rules.currency.show(recorded.amount - difference),
        amount=rules.currency.show(recorded.amount),
    )
    return Finding(FindingKind.UNREADABLE, message)
