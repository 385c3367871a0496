"""What the audit found, and what was put right. A click on either opens its coup."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from tablekeeper.audit.audited import TrayPeriod
from tablekeeper.audit.review.assurance import assurance_of_audit
from tablekeeper.audit.review.lines import IncidentLine
from tablekeeper.audit.review.packed_lines import PackedLines
from tablekeeper.audit.summary.files import Audit
from tablekeeper.audit.summary.wording import checked_words
from tablekeeper.table.words import table_title
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.kit.layouts import column, scrolling
from tablekeeper_ui.kit.rows import STRETCH, Column, RowsView
from tablekeeper_ui.language import show_moment
from tablekeeper_ui.review.headlines import Headlines
from tablekeeper_ui.theme import px

_NOTE_HEIGHT = 20
_MOST_NOTES_IN_VIEW = 4
# The latest. A note says how many there are, and the shift report has them all.
_MOST_GAPS_IN_VIEW = 2


class Listing(QWidget):
    """A page that lists findings or corrections under the totals. `opened` carries the line chosen."""

    opened = Signal(object)

    def __init__(self, name: str, heading: str, sign: str, when_empty: Callable[[Audit], str]) -> None:
        super().__init__()
        self._when_empty = when_empty
        columns: list[Column[IncidentLine]] = [
            Column(heading, width=180, text=lambda line: f"{sign} {line.label}", colour=lambda _: theme.GOLD),
            Column(tr("Difference"), width=110, text=lambda line: line.difference, figures=True),
            Column(tr("Where"), width=190, text=_where),
            Column(tr("When"), width=180, text=lambda line: show_moment(line.where.at), colour=lambda _: theme.MUTED),
            Column(tr("Dealer"), width=120, text=lambda line: line.where.dealer),
            Column(tr("What happened"), STRETCH, lambda line: line.message),
        ]
        self.headlines = Headlines()
        self.view = RowsView(name, columns, growing=True)
        self._empty = label(role="title", wrap=True)
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.tray_gaps = label(role="warning", wrap=True)
        self._checked = label(role="strong", wrap=True)
        self._notes = label(role="muted", wrap=True)
        self._notes_area = scrolling(self._notes)
        parts = (self.headlines, self.view, self._empty, self.tray_gaps, self._checked, self._notes_area)
        self.setLayout(column(*parts, stretch=(0, 1, 1)))
        self.setFocusProxy(self.view)
        self.view.chosen.connect(lambda row: self.opened.emit(self.view.rows.rows[row]))

    def show_audit(self, audit: Audit, rows: PackedLines) -> None:
        self.headlines.show_audit(audit)
        self.view.show_rows(rows)
        # A spreadsheet often has no times, dealers or money, and the message can use their room.
        is_used = (True, rows.has_differences, rows.has_places, rows.has_times, rows.has_dealers, True)
        for section, used in enumerate(is_used):
            self.view.setColumnHidden(section, not used)
        self.view.setVisible(bool(rows))
        self._empty.setText("" if rows else self._when_empty(audit))
        self._empty.setVisible(not rows)
        gaps = [_gap_words(period) for period in audit.trays_with_gaps]
        self.tray_gaps.setText("\n".join(gaps[-_MOST_GAPS_IN_VIEW:]))
        self.tray_gaps.setVisible(bool(gaps))
        self._checked.setText(checked_words(audit))
        self._notes.setText("\n".join(audit.notes))
        notes_in_view = min(_MOST_NOTES_IN_VIEW, len(audit.notes))
        self._notes_area.setFixedHeight(px(_NOTE_HEIGHT * theme.text_size() * notes_in_view))


def _gap_words(period: TrayPeriod) -> str:
    place = " · ".join(filter(None, [tr("Tray gap"), table_title(period.table), show_moment(period.closed)]))
    return f"⚠ {place}: {period.verdict}"


def _where(line: IncidentLine) -> str:
    return "\n".join(filter(None, [line.table, line.where.words]))


def findings_listing() -> Listing:
    return Listing(tr("Findings"), tr("Finding"), "⚠", _without_findings)


def _without_findings(audit: Audit) -> str:
    words, complete = assurance_of_audit(audit)
    return f"✓ {words}" if complete and not audit.trays_with_gaps else words


def corrections_listing() -> Listing:
    return Listing(tr("Corrections"), tr("Correction"), "✎", _without_corrections)


def _without_corrections(audit: Audit) -> str:
    if not any(file.last_hash for file in audit.files):
        return tr("A spreadsheet does not record corrections")
    return tr("No void, amendment or ruling is on record")
