"""Money that is still owed, and commission that came in late, put shortly for a screen or a report."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tablekeeper.audit.findings import Finding
from tablekeeper.audit.summary.files import Audit
from tablekeeper.audit.summary.wording import with_symbol
from tablekeeper.text import tr, trn


def still_owed(audit: Audit) -> list[str]:
    """A sentence for each way that money is owed. Only a journal says whether a wrong payment was put right."""
    if not all(file.last_hash for file in audit.files):
        return []
    sentences = []
    for currency, totals in audit.totals.items():
        if overpaid := totals.all.overpaid:
            sentences.append(tr("Bettors still owe the house {amount}.", amount=with_symbol(overpaid, currency)))
        if underpaid := totals.all.underpaid:
            sentences.append(tr("The house still owes bettors {amount}.", amount=with_symbol(underpaid, currency)))
    return sentences


def with_late_commission_joined(findings: Sequence[Finding], show_moment: Callable[[str], str]) -> list[Finding]:
    """The findings in their order, with one for all of a shoe's commission that was collected late."""
    lines: list[list[Finding]] = []
    late_by_shoe: dict[tuple[str, int], list[Finding]] = {}
    for finding in findings:
        if not finding.collected_at:
            lines.append([finding])
            continue
        late = late_by_shoe.setdefault((finding.where.file, finding.where.shoe_index), [])
        if not late:
            lines.append(late)
        late.append(finding)
    return [_joined(line, show_moment) if line[0].collected_at else line[0] for line in lines]


def _joined(late: Sequence[Finding], show_moment: Callable[[str], str]) -> Finding:
    currency = late[0].currency
    total = sum(finding.difference or 0 for finding in late)
    message = trn(
        "Commission of {amount} was collected late, by {time}, from seat {seats}.",
        "Commission of {amount} was collected late, by {time}, from {n} seats: {seats}.",
        len(late),
        amount=currency.show(total),
        time=show_moment(max(finding.collected_at for finding in late)),
        seats=", ".join(finding.seat for finding in late),
    )
    return replace(late[0], message=message, difference=total, seat="")
