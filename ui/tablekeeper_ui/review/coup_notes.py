"""Beside a replayed coup: when and by whom it was dealt, what the audit found, and what was put right."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QFrame

from tablekeeper.audit.audited import AuditedCoup, AuditedShoe
from tablekeeper.audit.findings import Finding
from tablekeeper.audit.review.assurance import assurance_of_coup, doubts_about
from tablekeeper.audit.review.coup import amended_wagers
from tablekeeper.house.payment_words import show_due
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import at_seat, tr
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.kit.layouts import Margins, clear, column, scrolling
from tablekeeper_ui.language import show_moment
from tablekeeper_ui.theme import px

_MARGINS = Margins(14, 8, 8, 8)
_SPACING = 4
# The margins, with room for a scroll bar.
_FRAME_WIDTH = 32
_FRAME_HEIGHT = 18


class _Note(NamedTuple):
    words: str
    role: str = ""


class CoupNotes(QFrame):
    """A scrolling panel of notes on one coup."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.setAccessibleName(tr("About this coup"))
        # Whether the file could not be read to its end, so that no coup of it is cleared.
        self.audit_failed = False
        self._lines = column(spacing=_SPACING)
        self._scroll_area = scrolling(self._lines)
        self.setLayout(column(self._scroll_area, margins=_MARGINS))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def height_for(self, width: int) -> int:
        """The height at which every note shows without scrolling."""
        return self._lines.heightForWidth(width - px(_FRAME_WIDTH)) + px(_FRAME_HEIGHT)

    def turn_page(self, pages: int) -> None:
        bar = self._scroll_area.verticalScrollBar()
        bar.setValue(bar.value() + pages * bar.pageStep())

    def show_coup(self, shoe: AuditedShoe | None, coup: AuditedCoup | None) -> None:
        clear(self._lines)
        if shoe and coup:
            for note in _notes(shoe, coup, self.audit_failed):
                line = label(note.words, note.role, wrap=True)
                self._lines.addWidget(line)
                # Shown now, so that `height_for` counts it.
                line.show()
        self._lines.addStretch(1)


def _notes(shoe: AuditedShoe, coup: AuditedCoup, audit_failed: bool) -> Iterator[_Note]:
    rules = shoe.rules
    assert rules
    row = tr("row {number}", number=coup.row) if coup.row else ""
    yield _Note(" · ".join(filter(None, [show_moment(coup.at), coup.dealer, row, rules.title])), "muted")
    findings = shoe.findings_of(coup)
    if audit_failed:
        yield _Note(f"⚠ {tr('The audit failed, so this coup is in doubt.')}", "warning")
    elif not findings:
        words, complete = assurance_of_coup(shoe, coup)
        if complete:
            yield _Note(f"✓ {words}", "good")
        elif words:
            yield _Note(words)
    yield from _on_findings(findings, rules)
    for sentence in doubts_about(shoe, coup):
        yield _Note(sentence, "warning")
    for correction in shoe.corrections_of(coup):
        yield _Note(f"✎ {correction.label}", "strong")
        yield _Note(correction.account)
    for sentence in amended_wagers(coup, rules):
        yield _Note(sentence, "warning")
    # The settlement panel needs cards for its arithmetic, so without them the wagers are listed here.
    if not coup.coup:
        for payout in coup.payouts:
            wager = f"{rules.label(payout.bet)} {rules.currency.show(payout.stake)}, {show_due(payout.due, rules)}"
            yield _Note(at_seat(payout.seat, wager))


def _on_findings(findings: list[Finding], rules: HouseRules) -> Iterator[_Note]:
    role = "title" if len(findings) == 1 else "strong"
    for finding in findings:
        amount = "" if finding.difference is None else rules.currency.show(finding.difference)
        yield _Note(f"⚠ {finding.kind.label} {amount}", role)
        yield _Note(finding.message)
