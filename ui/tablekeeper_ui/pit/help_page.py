"""Who needs help: a period's errors by dealer, table or shift, and the errors behind the chosen row."""

from contextlib import suppress
from datetime import date, datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDate, QLocale, Qt, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QPushButton, QStackedWidget, QWidget

from tablekeeper.journal.writer import local_now
from tablekeeper.pit.drill import can_be_drilled, questions_from
from tablekeeper.pit.figures import FEWEST_TO_COMPARE, FiguresRow, Grouping, PitFigures, count_figures
from tablekeeper.pit.tiles import by_number
from tablekeeper.shifts import Period, Shifts, Span, usual_shifts
from tablekeeper.text import distinct_names, tr
from tablekeeper_ui.controller import Controller, known_journals
from tablekeeper_ui.kit.forms import SignButton, button, label, name_label, relabel, say
from tablekeeper_ui.kit.job_bar import JobBar
from tablekeeper_ui.kit.layouts import column, group, ignore_width_hint, row
from tablekeeper_ui.kit.pages import keyed_button
from tablekeeper_ui.kit.rows import RowsView
from tablekeeper_ui.kit.value_choice import ValueChoice
from tablekeeper_ui.language import show_date
from tablekeeper_ui.pit.help_columns import figures_columns, incident_columns, name_of

_DRILL_KEY = "D"
_MOST_DOUBTS_TOLD = 2


class HelpPage(QWidget):
    """`opened` carries a `DealerError` to show in Review, and `drill_wanted` a dealer's name and the questions."""

    opened = Signal(object)
    drill_wanted = Signal(str, object)
    failed = Signal(object)

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._folder: Path | None = None
        self._shifts = usual_shifts()
        self.period = Period.around(self._today, Span.DAY)
        # Whether the period is to move on with the clock.
        self._is_current = True
        self.figures: PitFigures | None = None
        self._failure = ""
        self._build()
        self._lay_out()
        for choice in (self.grouping, self.table, self.shift):
            choice.activated.connect(self._show_rows)
        self.job.failed.connect(self._fail)
        self.job.cancelled.connect(lambda: self._fail(tr("The count was stopped. F5 starts it again.")))
        self.rows.current_changed.connect(self._show_errors)
        self.rows.chosen.connect(self._go_to_errors)
        self.errors.chosen.connect(lambda index: self.opened.emit(self.errors.rows.rows[index][0]))

    def _build(self) -> None:
        spans = {Span.DAY: tr("Today"), Span.WEEK: tr("This week"), Span.MONTH: tr("This month")}
        self.spans = {span: button(words, partial(self._show_current, span)) for span, words in spans.items()}
        for tab in self.spans.values():
            tab.setCheckable(True)
        self._dates = name_label("strong")
        self._dates.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.grouping = ValueChoice(tr("Rows"))
        names = {Grouping.DEALER: tr("By dealer"), Grouping.TABLE: tr("By table"), Grouping.SHIFT: tr("By shift")}
        self.grouping.offer({grouping.value: words for grouping, words in names.items()}, Grouping.DEALER)
        self.table = ValueChoice(tr("Table"))
        self.shift = ValueChoice(tr("Shift"))
        self.rows = RowsView(tr("Who needs help"), figures_columns(), two_lines=True)
        self.errors = RowsView(tr("Errors"), incident_columns(), growing=True)
        self._chosen = name_label("strong")
        self.drill = keyed_button(self, _DRILL_KEY, self._drill, tr("Drill these coups"), "primary")
        self.note = label(wrap=True)
        self.job = ignore_width_hint(JobBar())
        self._waiting = label(role="title", wrap=True)
        self._waiting.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.latest: QPushButton = button("", self._show_latest, "primary")

    def _lay_out(self) -> None:
        before = SignButton("◀", tr("The period before"), partial(self._step, -1))
        after = SignButton("▶", tr("The period after"), partial(self._step, 1))
        parts = (*self.spans.values(), before, self._dates, after, self.grouping, self.table, self.shift)
        bar = row(*parts, stretch=(0, 0, 0, 0, 3, 0, 2, 2, 2))
        chosen = row(self._chosen, self.drill, stretch=(1, 0))
        self._lists = group(column(self.rows, chosen, self.errors, spacing=6, stretch=(3, 0, 2)))
        self._nothing = group(column(None, self._waiting, row(None, self.latest, None), None))
        self._body = QStackedWidget()
        self._body.addWidget(self._nothing)
        self._body.addWidget(self._lists)
        self.setLayout(column(bar, self._body, self.note, self.job, spacing=6, stretch=(0, 1)))
        self.setFocusProxy(self._nothing)

    @property
    def _today(self) -> date:
        return self._shifts.day_of(local_now())

    def use(self, folder: Path, shifts: Shifts) -> None:
        if (folder, shifts) != (self._folder, self._shifts):
            self._folder = folder
            self._shifts = shifts
            self.figures = None
            self._show_current(self.period.span)

    def _show_current(self, span: Span) -> None:
        self.show_period(Period.around(self._today, span))

    def _step(self, step: int) -> None:
        self.show_period(self.period.stepped(step))

    @property
    def _latest_day(self) -> date | None:
        with suppress(ValueError, OverflowError):
            return self._shifts.day_of(datetime.fromisoformat(self.figures.latest if self.figures else ""))
        return None

    def _show_latest(self) -> None:
        self.show_period(Period.around(self._latest_day or self._today, self.period.span))

    def show_period(self, period: Period) -> None:
        if period != self.period:
            self.figures = None
        self.period = period
        self._is_current = period == Period.around(self._today, period.span)
        for span, tab in self.spans.items():
            tab.setChecked(self._is_current and span is period.span)
        self._dates.setText(_show_period(period))
        self._count()

    def refresh(self) -> None:
        """Count again. What is on show stays until the new figures come, unless a new day has begun."""
        self.show_period(Period.around(self._today, self.period.span) if self._is_current else self.period)

    def _count(self) -> None:
        self._failure = ""
        if self._folder and self.isVisible():
            own = list(dict.fromkeys([self._controller.journal.resolve(), *known_journals()]))
            job = (count_figures, self._folder, own, self._shifts, self.period)
            self.job.run(tr("Auditing"), *job, done=self._counted)
        self._show_rows()

    def _counted(self, figures: PitFigures) -> None:
        self.figures = figures
        self._show_rows()

    def _fail(self, problem: str) -> None:
        self._failure = problem
        self.figures = None
        self._show_rows()

    def _offer_filters(self, figures: PitFigures) -> None:
        """A choice stays on offer in a period that lacks it, so that stepping through periods keeps it."""
        tables = sorted(distinct_names([self.table.value, *sorted(figures.names(Grouping.TABLE))]), key=by_number)
        self.table.offer({"": tr("All tables")} | {name: name for name in tables if name}, self.table.value)
        shifts = {shift.name: shift.name for shift in self._shifts.named}
        self.shift.offer({"": tr("All shifts")} | shifts, self.shift.value)

    def _show_rows(self) -> None:
        figures = self.figures or PitFigures()
        self._offer_filters(figures)
        chosen = self._row.name if self._row else None
        rows = figures.rows(Grouping(self.grouping.value), self.table.value, self.shift.value)
        self.rows.show_rows(rows, next((index for index, each in enumerate(rows) if each.name == chosen), 0))
        self._show_errors()
        self._show_note(figures)
        waiting = tr("No coups in this period.") if self.figures else tr("Auditing…")
        self._waiting.setText(self._failure or waiting)
        latest = self._latest_day
        self.latest.setVisible(latest is not None and not self.period.first <= latest <= self.period.last)
        relabel(self.latest, tr("Go to the latest: {day}", day=show_date(str(latest))))
        self._show_body(self._lists if rows else self._nothing)

    def _show_body(self, body: QWidget) -> None:
        """The keys go to the rows when there are any, unless a list above is in use."""
        takes_keys = self._body.isAncestorOf(self.window().focusWidget())
        if body is not self._body.currentWidget():
            self._body.setCurrentWidget(body)
            self.setFocusProxy(self.rows if body is self._lists else self._nothing)
            if takes_keys:
                self.setFocus()

    def _show_note(self, figures: PitFigures) -> None:
        if figures.doubts:
            doubts = " ".join(figures.doubts[:_MOST_DOUBTS_TOLD])
            say(self.note, f"⚠ {tr('These figures may be incomplete.')} {doubts}", "warning")
            return
        method = tr(
            "Each figure is errors in 100 coups, with their number below. Errors that were put right count too. "
            "It takes {count} coups to be compared.",
            count=FEWEST_TO_COMPARE,
        )
        say(self.note, f"{tr('SIMULATED')} · {method}" if figures.simulated else method, "muted")

    @property
    def _row(self) -> FiguresRow | None:
        return self.rows.rows.rows[self.rows.current] if self.rows.current >= 0 else None

    def _show_errors(self) -> None:
        chosen = self._row
        errors = chosen.work.errors if chosen else []
        self.errors.show_rows(chosen.work.incidents() if chosen else [])
        self._chosen.setText(tr("Errors of {name}: {count}", name=name_of(chosen), count=len(errors)) if chosen else "")
        self.drill.setVisible(self.grouping.value == Grouping.DEALER)
        self.drill.setEnabled(can_be_drilled(errors))

    def _go_to_errors(self) -> None:
        if self.errors.rows.rows:
            self.errors.choose(0)
            self.errors.setFocus()

    def _drill(self) -> None:
        if not (chosen := self._row):
            return
        if questions := questions_from(chosen.work.errors):
            self.drill_wanted.emit(chosen.name, questions)
        else:
            self.failed.emit(tr("None of these errors makes a question."))

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F5:
            self.refresh()
        else:
            event.ignore()


def _show_period(period: Period) -> str:
    first = period.first
    if period.span is Span.MONTH:
        return QLocale().toString(QDate(first.year, first.month, 1), "MMMM yyyy")
    if period.span is Span.WEEK:
        return (
            f"{QLocale().toString(QDate(first.year, first.month, first.day), 'd MMM')} – {show_date(str(period.last))}"
        )
    return show_date(str(first))
