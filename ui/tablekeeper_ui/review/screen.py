"""The Review screen. The latest shoe shows at once, and the whole audit follows from a background job."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QPushButton, QStackedWidget, QWidget

from tablekeeper.audit.corrections import Corrected
from tablekeeper.audit.findings import Finding
from tablekeeper.audit.review.browser import Review
from tablekeeper.audit.review.coup import number_of
from tablekeeper.audit.review.survey import FilterValues, Survey, survey_files
from tablekeeper.audit.sources import AuditFile, AuditSource
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.errors import Refusal, TablekeeperError
from tablekeeper.text import quote, tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.kit.layouts import column
from tablekeeper_ui.language import show_moment
from tablekeeper_ui.review.filters import FilterBar
from tablekeeper_ui.review.foot import Foot
from tablekeeper_ui.review.go_to import ask_where
from tablekeeper_ui.review.lists import corrections_listing, findings_listing
from tablekeeper_ui.review.opening import Opening
from tablekeeper_ui.review.replay import ShoeReplay
from tablekeeper_ui.review.saving import Saving
from tablekeeper_ui.review.toolbar import ReviewPage, Toolbar
from tablekeeper_ui.review.welcome import Welcome
from tablekeeper_ui.theme import px

if TYPE_CHECKING:
    from tablekeeper_ui.review.charts import Charts

_K = Qt.Key


class ReviewScreen(QWidget):
    """`survey` is None until the audit of what is chosen has finished."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.setAccessibleName(tr("Review"))
        self.controller = controller
        self.review: Review | None = None
        self.survey: Survey | None = None
        self.charts: Charts | None = None
        self._whole: Survey | None = None
        self._page, self._choices, self._stale, self._follow = ReviewPage.COUPS, FilterValues(), False, False
        self.foot, self.replay = Foot(self), ShoeReplay(controller.rules)
        self.opening = Opening(self, controller, self.foot, self._begin)
        self.saving = Saving(self, self.foot, self.replay)
        self.toolbar = Toolbar(lambda: self.opening.choices(self.review), lambda: self.saving.choices(self.review))
        self.filters, self.findings, self.corrections = FilterBar(self), findings_listing(), corrections_listing()
        self._welcome, self._waiting = Welcome(self.opening.sample, self.opening.ask), label(role="title", wrap=True)
        self._waiting.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._pages = QStackedWidget()
        for page in (self._welcome, self.replay, self.findings, self.corrections, self._waiting):
            self._pages.addWidget(page)
        self.setLayout(box := column(self.toolbar, self.filters, self._pages, self.foot.job, self.foot))
        box.setContentsMargins(px(10), 0, px(10), px(2))
        box.setSpacing(px(6))
        box.setStretch(2, 1)
        self._connect()
        self.show_page(ReviewPage.COUPS)

    def _connect(self) -> None:
        self.toolbar.chosen.connect(lambda page: self.show_page(ReviewPage(page)))
        self.toolbar.refreshed.connect(self.refresh)
        self.toolbar.audit_bar.failed.connect(self.foot.refuse)
        for ending in (self.toolbar.audit_bar.failed, self.toolbar.audit_bar.cancelled):
            ending.connect(lambda: self.show_page(self._page))
        self.filters.changed.connect(self.narrow)
        self.replay.turned.connect(lambda step: self._try(self._turn, step))
        self.replay.sought.connect(self._ask_where)
        for listing in (self.findings, self.corrections):
            listing.opened.connect(lambda listed: self._try(self._open_listed, listed))
        self.controller.changed.connect(self._table_changed)

    def open_files(self, paths: Iterable[Path]) -> None:
        """Journals show before this returns. A spreadsheet is read first, and may ask about its columns."""
        self.opening.open(list(paths))

    def go_to(self, shoe: int | str, coup: int | str = "") -> None:
        """Show a coup, by default the shoe's last. Raises `Refusal` if there is none such."""
        if not (review := self.review):
            raise Refusal(tr("Open a journal or a spreadsheet first."))
        at = review.find(str(shoe))
        found = review.shoe if at == review.at and review.shoe else review.source(at.file).shoe(at.shoe)
        index = next((each.index for each in found.coups if number_of(each) == str(coup)), None)
        if index is None and coup != "":
            raise Refusal(tr("That shoe has no coup {number}.", number=quote(coup)))
        review.take(at, found)
        self._reveal(review, index)

    def refresh(self) -> None:
        """Read the files again, keeping the filters and the place."""
        if self.review:
            self.opening.read_again(self.review)

    def narrow(self, wanted: Filter) -> None:
        if review := self.review:
            self._try(review.narrow, wanted)
            self._follow = True
            self._show_shoe(self._index())
            self._audit(review)

    def show_page(self, page: ReviewPage) -> None:
        self._page = page
        self.toolbar.mark_page(page)
        for bar in (self.toolbar, self.filters):
            bar.setVisible(bool(self.review))
        had_focus = not self.toolbar.isAncestorOf(self.focusWidget()) and not self._filtering
        self._pages.setCurrentWidget(shown := self._widget_for(page))
        self.setFocusProxy(shown)
        if had_focus and self.isVisible() and not self._asking:
            shown.setFocus()

    @property
    def _filtering(self) -> bool:
        return self.filters.isAncestorOf(self.focusWidget())

    @property
    def _asking(self) -> bool:
        return any(each.isVisible() for each in self.findChildren(Dialog))

    def _widget_for(self, page: ReviewPage) -> QWidget:
        if not self.review or page is ReviewPage.COUPS:
            return self.replay if self.review else self._welcome
        if not self.survey:
            busy = self.toolbar.audit_bar.busy
            self._waiting.setText(tr("Auditing…") if busy else tr("The audit was stopped. Refresh starts it again."))
            return self._waiting
        if page is not ReviewPage.CHARTS:
            return self.findings if page is ReviewPage.FINDINGS else self.corrections
        if not self.charts:
            from tablekeeper_ui.review.charts import Charts

            self.charts = Charts()
            self._pages.addWidget(self.charts)
        self.charts.show_survey(self.survey)
        return self.charts

    def _begin(self, files: Sequence[AuditFile], dialogs: Mapping[Path, AuditSource]) -> None:
        old, review, index = self.review, Review(files, dialogs), None
        if old and old.files == review.files:
            index = review.resume(old, self._index())
        else:
            self._choices, self._page = FilterValues(), ReviewPage.COUPS
        if old:
            old.rest()
        self.review, self._whole, self._stale = review, None, False
        self._follow = not review.coups
        self._show_shoe(index)
        self._audit(review)

    def _audit(self, review: Review) -> None:
        self.survey = None
        self.toolbar.audit_bar.cancel()
        if self._whole and not review.wanted:
            self._surveyed(self._whole)
            return
        self.toolbar.audit_bar.run(tr("Auditing"), survey_files, review.files, review.wanted, done=self._surveyed)
        self._show_survey(review)

    def _surveyed(self, survey: Survey) -> None:
        review = self.review
        assert review
        self.survey, self._whole = survey, self._whole if review.wanted else survey
        review.matches = [review.locate(where) for where in survey.shoes]
        self._choices.merge(survey.choices)
        self.findings.show_audit(survey.audit, survey.audit.findings)
        self.corrections.show_audit(survey.audit, survey.audit.corrections)
        if self._follow and review.matches and not review.coups:
            self._try(review.show, review.matches[-1])
            self._show_shoe(None)
        self._show_survey(review)

    def _show_survey(self, review: Review) -> None:
        if review.shoe:
            self._choices.add(review.shoe)
        self.filters.show_filter(review.wanted, self._choices)
        self._show_title(review)
        self.toolbar.show_counts(self.survey.audit if self.survey else None)
        self.show_page(self._page)

    def _index(self) -> int | None:
        return self.replay.frame.coup.index if self.replay.frame else None

    def _show_shoe(self, index: int | None) -> None:
        review = self.review
        assert review
        shoe = review.shoe
        about = [shoe.table_name or Path(shoe.where.file).name, show_moment(shoe.where.at)] if shoe else []
        self.replay.show_shoe(shoe, review.coups, "\n".join(filter(None, about)), index)
        self._show_title(review)

    def _show_title(self, review: Review) -> None:
        paths = [file.path for file in review.files]
        simulated = any(each and each.simulated for each in (review.shoe, self.survey and self.survey.audit))
        self.toolbar.show_title(", ".join(map(self.opening.name_of, paths)), "\n".join(map(str, paths)), simulated)

    def _turn(self, step: int) -> None:
        if self.review and self.review.turn(step):
            self._show_shoe(0)

    def _open_listed(self, listed: Finding | Corrected) -> None:
        if review := self.review:
            review.show(review.locate(listed.where))
            self._reveal(review, listed.where.coup_index)
            if listed.where.coup_index is None:
                shown = tr("It belongs to no one coup, so its shoe is shown.")
                self.foot.warn(f"{listed.where.words}: {listed.message} {shown}")

    def _reveal(self, review: Review, index: int | None) -> None:
        """A coup that was asked for is shown even if the filters would hide it."""
        self._follow = False
        self.foot.hide()
        review.include(index)
        self._show_shoe(index)
        self.show_page(ReviewPage.COUPS)
        if not self._asking:
            self.replay.setFocus()

    def _ask_where(self) -> None:
        def go(shoe: str, coup: str) -> TablekeeperError | None:
            try:
                self.go_to(shoe, coup)
            except TablekeeperError as refused:
                return refused
            return None

        ask_where(self, self.replay.shoe.name if self.replay.shoe else "", go)

    def _try(self, act: Callable[..., object], *details: object) -> None:
        """A file can be moved or damaged while it is under review."""
        try:
            act(*details)
        except TablekeeperError as error:
            self.foot.refuse(error)

    def _table_changed(self) -> None:
        self._stale = True

    def showEvent(self, event: QShowEvent) -> None:
        if self.review is None and self.opening.table_has_coups:
            self.opening.this_table()
        elif self.review and self._stale and [file.path for file in self.review.files] == [self.controller.journal]:
            self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        if self.review:
            self.review.rest()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys: dict[int, Callable[[], object]] = {_K.Key_Escape: self.foot.hide} if self.foot.isVisible() else {}
        if isinstance(focus := self.focusWidget(), QPushButton):
            keys |= dict.fromkeys([_K.Key_Return, _K.Key_Enter], focus.click)
        if self.review:
            keys |= {
                _K.Key_F5: self.refresh,
                _K.Key_F6: lambda: self.show_page(ReviewPage((self._page + 1) % len(ReviewPage))),
            }
        if self.review and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            keys = {
                _K.Key_L: self._ask_where,
                _K.Key_F: self.filters.boxes["date"].setFocus,
                _K.Key_E: self.toolbar.save_button.showMenu,
                _K.Key_P: lambda: self.saving.incident(self.review),
            }
        keys.get(event.key(), event.ignore)()
