"""The Review screen. The latest shoe shows at once, and the whole audit follows from a background job."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from tablekeeper.audit.dispute_entry.on_record import audited_coup
from tablekeeper.audit.findings import Where
from tablekeeper.audit.review.browser import Review
from tablekeeper.audit.review.lines import IncidentLine
from tablekeeper.audit.review.survey import FilterValues, Survey
from tablekeeper.audit.sources import AuditFile, AuditSource
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.errors import JournalError, Refusal, TablekeeperError
from tablekeeper.text import tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.foot import Foot
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.kit.layouts import Margins, column
from tablekeeper_ui.language import show_moment
from tablekeeper_ui.review.auditing import AuditToShow, audit_to_show
from tablekeeper_ui.review.filters import FilterBar
from tablekeeper_ui.review.go_to import GoToDialog
from tablekeeper_ui.review.keys import control_keys, plain_keys
from tablekeeper_ui.review.lists import corrections_listing, findings_listing
from tablekeeper_ui.review.opening import Opening
from tablekeeper_ui.review.replay import ShoeReplay
from tablekeeper_ui.review.saving import Saving
from tablekeeper_ui.review.toolbar import ReviewPage, Toolbar
from tablekeeper_ui.review.welcome import Welcome

if TYPE_CHECKING:
    from tablekeeper_ui.review.charts import Charts

_MARGINS = Margins(10, 0, 10, 2)
_SPACING = 6


class ReviewScreen(QWidget):
    """The toolbar and the filters over one of four pages. `check_wanted` carries a `CoupOnRecord` to open in Check."""

    check_wanted = Signal(object)

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.setAccessibleName(tr("Review"))
        self.controller = controller
        self.review: Review | None = None
        # The audit of what the filters keep. It is None until that has finished.
        self.survey: Survey | None = None
        # Kept, so that clearing the filters needs no second audit.
        self._unfiltered_audit: AuditToShow | None = None
        # Why the files could not be audited, if they could not.
        self._failure = ""
        self._filter_values = FilterValues()
        self._page = ReviewPage.COUPS
        self._table_has_changed = False
        self._shows_this_table = False
        # Whether to move to a shoe that the filters keep, once the audit has found one.
        self._seeking_match = False
        self._build()
        self._connect()
        self.show_page(ReviewPage.COUPS)

    def _build(self) -> None:
        self.foot = Foot()
        self.replay = ShoeReplay(self.controller.rules)
        self.opening = Opening(self, self.controller, self.foot, self._begin)
        self.saving = Saving(self, self.foot, self.replay)
        self.toolbar = Toolbar(lambda: self.opening.choices(self.review), lambda: self.saving.choices(self.review))
        self.filters = FilterBar(self)
        self.findings = findings_listing()
        self.corrections = corrections_listing()
        self.charts: Charts | None = None
        self._welcome = Welcome(self.opening.sample, self.opening.ask)
        self._waiting = label(role="title", wrap=True)
        self._waiting.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._pages = QStackedWidget()
        for page in (self._welcome, self.replay, self.findings, self.corrections, self._waiting):
            self._pages.addWidget(page)
        parts = (self.toolbar, self.filters, self._pages, self.foot.job, self.foot)
        self.setLayout(column(*parts, spacing=_SPACING, margins=_MARGINS, stretch=(0, 0, 1)))

    def _connect(self) -> None:
        self.toolbar.chosen.connect(lambda page: self.show_page(ReviewPage(page)))
        self.toolbar.refreshed.connect(self.refresh)
        self.toolbar.report_wanted.connect(lambda: self.saving.shift_report(self.review))
        self.toolbar.audit_bar.failed.connect(self._audit_failed)
        for ending in (self.toolbar.audit_bar.cancelled, self.foot.job.cancelled, self.foot.job.failed):
            ending.connect(lambda: self.show_page(self._page))
        self.filters.changed.connect(self.narrow)
        self.replay.shoe_stepped.connect(self._step_shoe)
        self.replay.check_wanted.connect(self._open_in_check)
        self.replay.coup_list.go_to_pressed.connect(self.ask_where)
        for listing in (self.findings, self.corrections):
            listing.opened.connect(self._open_listed)
        self.controller.changed.connect(self._table_changed)
        self.controller.opened.connect(self._journal_changed)

    def open_files(self, paths: Iterable[Path]) -> None:
        """Review these files. Journals show at once; a spreadsheet may first ask about its columns."""
        self.opening.open(list(paths))

    def go_to(self, shoe: int | str, coup: int | str = "") -> None:
        """Show a coup, by default the shoe's last. Raises `Refusal` if there is none such."""
        review = self.review
        if not review:
            raise Refusal(tr("Open a journal or a spreadsheet first."))
        self._reveal(review, review.show_numbered(str(shoe), str(coup)))

    def open_place(self, where: Where, note: str = "") -> None:
        """Review one journal at this place's coup, or else at its findings. `note` says what to look for."""
        self.open_files([Path(where.file)])
        review = self.review
        if review and review.locate(where):
            if review.wanted:
                self.narrow(Filter())
            with self._showing_refusals():
                self._reveal(review, review.show_place(where))
                if note and not where.coup:
                    self.show_page(ReviewPage.FINDINGS)
                if note:
                    self.foot.warn(note)

    def refresh(self) -> None:
        """Read the files again, keeping the filters and the place."""
        if not self.review:
            return
        # The files may have been damaged since, so the last audit no longer stands.
        self.toolbar.audit_bar.cancel()
        self._forget_audit()
        self.opening.read_again(self.review)
        self.show_page(self._page)

    def _forget_audit(self) -> None:
        self.survey = None
        self._unfiltered_audit = None
        self.toolbar.show_counts(None, failed=bool(self._failure))
        self.show_page(self._page)

    def _audit_failed(self, problem: object) -> None:
        self._failure = str(problem)
        self.toolbar.audit_bar.cancel()
        self.foot.refuse(problem)
        self.replay.mark_audit_failed(True)
        self._forget_audit()

    def narrow(self, wanted: Filter) -> None:
        """Change the filters, and audit what they keep."""
        if review := self.review:
            with self._showing_refusals():
                review.narrow(wanted)
            self._seeking_match = True
            self._show_shoe(self._coup_index)
            self._audit(review)

    def show_page(self, page: ReviewPage) -> None:
        self._page = page
        self.toolbar.mark_page(page)
        bars = (self.toolbar, self.filters)
        for bar in bars:
            bar.setVisible(bool(self.review))
        using_a_bar = any(bar.isAncestorOf(self.focusWidget()) for bar in bars)
        shown = self._widget_for(page)
        self._pages.setCurrentWidget(shown)
        self.setFocusProxy(shown)
        if self.isVisible() and not using_a_bar and not self._dialog_is_open:
            shown.setFocus()

    @property
    def _dialog_is_open(self) -> bool:
        return any(dialog.isVisible() for dialog in self.findChildren(Dialog))

    @property
    def _coup_index(self) -> int | None:
        """The index, in its shoe, of the coup on show."""
        return self.replay.frame.coup.index if self.replay.frame else None

    def _widget_for(self, page: ReviewPage) -> QWidget:
        if not self.review:
            return self._welcome
        if page is ReviewPage.COUPS:
            return self.replay
        if not self.survey:
            self._waiting.setText(self._why_no_audit())
            return self._waiting
        if page is ReviewPage.CHARTS:
            return self._charts_of(self.survey)
        return self.findings if page is ReviewPage.FINDINGS else self.corrections

    def _why_no_audit(self) -> str:
        if self.toolbar.audit_bar.busy or self.foot.job.busy:
            return tr("Auditing…")
        if self._failure:
            return f"✕ {tr('The audit failed, so nothing here is cleared.')}\n\n{self._failure}"
        return tr("The audit was stopped. Refresh starts it again.")

    def _charts_of(self, survey: Survey) -> QWidget:
        if not self.charts:
            # Imported here, because pyqtgraph is slow to load.
            from tablekeeper_ui.review.charts import Charts

            self.charts = Charts()
            self._pages.addWidget(self.charts)
        self.charts.show_survey(survey)
        return self.charts

    def _begin(self, files: Sequence[AuditFile], spreadsheets: Mapping[Path, AuditSource]) -> None:
        """Review these files. If they are the same as before, the filters and the place are kept."""
        old = self.review
        if old and old.asked == list(files):
            try:
                review = Review(files, spreadsheets)
                index = review.resume(old, self._coup_index)
            except TablekeeperError as error:
                self._audit_failed(error)
                return
        else:
            review = Review(files, spreadsheets)
            index = None
            self._filter_values = FilterValues()
            self._page = ReviewPage.COUPS
        if old:
            old.close_journals()
        self.review = review
        self._unfiltered_audit = None
        self._table_has_changed = False
        self._shows_this_table = [file.path for file in files] == [self.controller.journal]
        self._seeking_match = not review.coups
        self._show_shoe(index)
        self._audit(review)

    def _audit(self, review: Review) -> None:
        self.survey = None
        self._failure = ""
        self.replay.mark_audit_failed(False)
        self.toolbar.audit_bar.cancel()
        if self._unfiltered_audit and not review.wanted:
            self._surveyed(self._unfiltered_audit)
            return
        self.toolbar.audit_bar.run(tr("Auditing"), audit_to_show, review.asked, review.wanted, done=self._surveyed)
        self._show_survey(review)

    def _surveyed(self, audited: AuditToShow) -> None:
        review = self.review
        assert review
        survey = audited.survey
        self.survey = survey
        if not review.wanted:
            self._unfiltered_audit = audited
        review.matches = sorted(filter(None, map(review.locate, survey.shoes)))
        self._filter_values.merge(survey.choices)
        self.findings.show_audit(survey.audit, audited.findings)
        self.corrections.show_audit(survey.audit, audited.corrections)
        if self._seeking_match and review.matches and not review.coups:
            with self._showing_refusals():
                review.show(review.matches[-1])
            self._show_shoe(None)
        self._show_survey(review)

    def _show_survey(self, review: Review) -> None:
        if review.shoe:
            self._filter_values.add(review.shoe)
        self.filters.show_filter(review.wanted, self._filter_values)
        self._show_title(review)
        self.toolbar.show_counts(self.survey.audit if self.survey else None, failed=bool(self._failure))
        self.show_page(self._page)

    def _show_shoe(self, index: int | None) -> None:
        review = self.review
        assert review
        shoe = review.shoe
        about = [shoe.where.table_title, show_moment(shoe.where.at)] if shoe else []
        self.replay.show_shoe(shoe, review.coups, "\n".join(filter(None, about)), index)
        self._show_title(review)

    def _show_title(self, review: Review) -> None:
        paths = [file.path for file in review.asked]
        names = ", ".join(self.opening.name_of(path, review.tables.get(path, "")) for path in paths)
        shoe_simulated = bool(review.shoe and review.shoe.simulated)
        any_simulated = bool(self.survey and self.survey.audit.simulated)
        self.toolbar.show_title(names, "\n".join(map(str, paths)), shoe_simulated or any_simulated)

    def _step_shoe(self, step: int) -> None:
        with self._showing_refusals():
            if self.review and self.review.step_shoe(step):
                self._show_shoe(0)

    def _open_listed(self, listed: IncidentLine) -> None:
        review = self.review
        assert review
        where = listed.where
        at = review.locate(where)
        if at is None:
            self.foot.warn(listed.message)
            return
        with self._showing_refusals():
            review.show(at)
            self._reveal(review, review.nearest_coup(where))
            if where.coup_index is None:
                self.foot.warn(" ".join([f"{where.words}:", listed.message, _why_another_coup(where)]).lstrip(": "))

    def _reveal(self, review: Review, index: int | None) -> None:
        """Show a coup that was asked for, even if the filters would hide it."""
        self._seeking_match = False
        self.foot.hide()
        review.include(index)
        self._show_shoe(index)
        self.show_page(ReviewPage.COUPS)
        if not self._dialog_is_open:
            self.replay.setFocus()

    def _open_in_check(self) -> None:
        """Hand over the whole of the coup on show, whatever the filters hide."""
        review = self.review
        index = self._coup_index
        if review and review.at and review.shoe and index is not None:
            with self._showing_refusals():
                last_hash = review.source(review.at.file).last_hash
                self.check_wanted.emit(audited_coup(review.shoe, review.shoe.coups[index], last_hash))

    def ask_where(self) -> None:
        GoToDialog(self, self.replay.shoe.name if self.replay.shoe else "", self.go_to)

    @contextmanager
    def _showing_refusals(self) -> Iterator[None]:
        """Show an error at the foot. A file can be moved or damaged while it is under review."""
        try:
            yield
        except JournalError as error:
            self._audit_failed(error)
        except TablekeeperError as error:
            self.foot.refuse(error)

    def _table_changed(self) -> None:
        self._table_has_changed = True

    def _journal_changed(self) -> None:
        """Review follows the table to its new journal. Any other files stay, and may now be called otherwise."""
        if self.review and self._shows_this_table:
            self.toolbar.audit_bar.cancel()
            self.review.close_journals()
            self.review = None
            self._forget_audit()
        elif self.review:
            self._shows_this_table = [file.path for file in self.review.asked] == [self.controller.journal]
            self._show_title(self.review)

    def showEvent(self, event: QShowEvent) -> None:
        if self.review is None:
            # A journal that would not open is tried too, so that its damage is named.
            if self.opening.table_has_coups or not self.controller.keeper:
                self.opening.this_table()
            return
        if self._shows_this_table and self._table_has_changed:
            self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        if self.review:
            self.review.close_journals()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        with_control = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        actions = control_keys(self) if with_control else plain_keys(self)
        if event.key() in actions:
            actions[event.key()]()
        else:
            event.ignore()

    def show_next_page(self) -> None:
        self.show_page(ReviewPage((self._page + 1) % len(ReviewPage)))


def _why_another_coup(where: Where) -> str:
    if where.coup and where.record:
        return tr("That coup was not settled, so the one before it is shown.")
    return tr("It belongs to no one coup, so the nearest is shown.")
