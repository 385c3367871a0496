"""Beside a replayed coup: when and by whom it was dealt, what the audit found, and what was put right."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QFrame

from tablekeeper.audit.audited import AuditedCoup, AuditedShoe
from tablekeeper.audit.checks.incident import show_due
from tablekeeper.audit.review.coup import amended_wagers
from tablekeeper.text import at_seat, tr
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.kit.layouts import clear, column, scrolling
from tablekeeper_ui.language import show_moment
from tablekeeper_ui.theme import px


class CoupNotes(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.setAccessibleName(tr("About this coup"))
        self._lines = column()
        self._lines.setSpacing(px(4))
        self.scroll_area = scrolling(self._lines)
        self.setLayout(box := column(self.scroll_area))
        box.setContentsMargins(px(14), px(8), px(8), px(8))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def height_for(self, width: int) -> int:
        return self._lines.heightForWidth(width - px(32)) + px(18)

    def show_coup(self, shoe: AuditedShoe | None, coup: AuditedCoup | None) -> None:
        clear(self._lines)
        for text, role in _lines(shoe, coup) if shoe and coup else ():
            self._lines.addWidget(line := label(text, role, wrap=True))
            line.show()
        self._lines.addStretch(1)


def _lines(shoe: AuditedShoe, coup: AuditedCoup) -> list[tuple[str, str]]:
    rules = shoe.rules
    assert rules
    row = tr("row {number}", number=coup.row) if coup.row else ""
    lines = [(" · ".join(filter(None, [show_moment(coup.at), coup.dealer, row, rules.title])), "muted")]
    findings = shoe.findings_of(coup)
    for finding in findings:
        amount = "" if finding.difference is None else rules.currency.show(finding.difference)
        lines += [(f"⚠ {finding.kind.label} {amount}", "strong" if findings[1:] else "title"), (finding.message, "")]
    if not findings:
        lines.append((f"✓ {tr('No findings on this coup')}", "good"))
    for correction in shoe.corrections_of(coup):
        lines += [(f"✎ {correction.label}", "strong"), (correction.account, "")]
    lines += [(sentence, "warning") for sentence in amended_wagers(coup, rules)]
    # The settlement panel needs cards for its arithmetic.
    for payout in () if coup.coup else coup.payouts:
        wager = f"{rules.label(payout.bet)} {rules.currency.show(payout.stake)}, {show_due(payout.due, rules)}"
        lines.append((at_seat(payout.seat, wager), ""))
    return lines
