"""The finished tests, to read and to print. Nothing here can change one."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLabel, QListWidget, QScrollArea

from tablekeeper.entry.intents import TurnPage
from tablekeeper.entry.keys import Expecting, meaning_of
from tablekeeper.errors import TablekeeperError
from tablekeeper.text import tr
from tablekeeper.training.exam import wording
from tablekeeper.training.exam.result import ExamResult
from tablekeeper.training.exam.sitting import Filed, filed, finished
from tablekeeper.training.store import TrainingStore
from tablekeeper.training.summary import Trainee
from tablekeeper_ui.inputs.keyboard import read_key
from tablekeeper_ui.kit import files
from tablekeeper_ui.kit.forms import ENTER_KEY, button, label, name_label
from tablekeeper_ui.kit.layouts import PAGE_MARGINS, clear, column, panel, row, scroll_by_touch, scrolling
from tablekeeper_ui.kit.pages import FormPage
from tablekeeper_ui.kit.saved_note import SavedNote
from tablekeeper_ui.language import show_moment
from tablekeeper_ui.paper.exam_record import write_exam_record
from tablekeeper_ui.theme import px, text_size
from tablekeeper_ui.train.scores import ScoreBars, error_list

_LIST_WIDTH = 300
_SUMMARY_SHARE = 4
_ERRORS_SHARE = 5
# Less than a whole page, so that the reader keeps their place.
_SHARE_SCROLLED = 0.8


class ResultsView(FormPage):
    """The list of finished tests, beside one of them. It opens on the latest, or on the latest of `whose`."""

    def __init__(self, store: TrainingStore, whose: Trainee | None) -> None:
        super().__init__()
        self._tests: list[Filed | TablekeeperError] = []
        self._scroll_areas: list[QScrollArea] = []
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Finished tests"))
        scroll_by_touch(self.list)
        for number in finished(store):
            self._add(store, number)
        self._detail = row()
        self.saved = SavedNote(tr("Open it to print"))
        self.primary = button(tr("Save the record as PDF"), self.save, "primary", key=ENTER_KEY)
        self._lay_out()
        self.setFocusProxy(self.list)
        self.list.currentRowChanged.connect(self._show)
        self.list.installEventFilter(self)
        self.list.setCurrentRow(self._latest_row_of(whose) if whose else 0)

    def _lay_out(self) -> None:
        tests = panel(column(label(tr("FINISHED TESTS"), "heading"), self.list))
        tests.setFixedWidth(px(_LIST_WIDTH * text_size()))
        footer = row(None, self.saved, self.primary, stretch=(1, 8))
        self.setLayout(row(tests, column(self._detail, footer, stretch=(1, 0)), margins=PAGE_MARGINS))

    def _add(self, store: TrainingStore, number: int) -> None:
        try:
            test = filed(store, number)
        except TablekeeperError as problem:
            self._tests.append(problem)
            self.list.addItem(f"⚠ {tr('Test {number}', number=number)}")
        else:
            result = test.result
            self._tests.append(test)
            self.list.addItem(
                f"{test.sign} {result.name}\n{wording.show_verdict(result)} · {show_moment(result.started)}"
            )

    def _latest_row_of(self, trainee: Trainee) -> int:
        for index, test in enumerate(self._tests):
            if isinstance(test, Filed) and test.trainee == trainee.id:
                return index
        return 0

    def _show(self, index: int) -> None:
        test = self._tests[index]
        clear(self._detail)
        self.saved.hide()
        self.primary.setEnabled(isinstance(test, Filed))
        if not isinstance(test, Filed):
            self._scroll_areas = []
            self._detail.addWidget(panel(column(label(str(test), "refusal", wrap=True), None)))
            return
        summary = _summary(test)
        errors = error_list(test.result.errors)
        self._scroll_areas = [summary, errors]
        self._detail.addWidget(panel(column(summary)), _SUMMARY_SHARE)
        self._detail.addWidget(panel(column(label(tr("ERRORS"), "heading"), errors)), _ERRORS_SHARE)

    def save(self) -> None:
        """Ask where, and save the chosen test's record as a PDF."""
        test = self._tests[self.list.currentRow()]
        assert isinstance(test, Filed)
        day = test.result.started.partition("T")[0]
        name = f"{tr('Table test')} {test.result.name} {day}.pdf"
        target = files.ask_to_save(self, tr("Save the record"), name, tr("PDF documents (*.pdf)"))
        if not target:
            return
        try:
            write_exam_record(test, target)
        except TablekeeperError as problem:
            self.saved.refuse(problem)
        else:
            self.saved.show_file(target)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Take the page keys from the list, to scroll the chosen test. The arrows still choose one."""
        if not isinstance(event, QKeyEvent) or event.type() is not QEvent.Type.KeyPress:
            return False
        press = read_key(event)
        intent = meaning_of(press, Expecting.CHOICE) if press else None
        if not isinstance(intent, TurnPage):
            return False
        for area in self._scroll_areas:
            bar = area.verticalScrollBar()
            bar.setValue(bar.value() + intent.pages * round(bar.pageStep() * _SHARE_SCROLLED))
        return True


def _summary(test: Filed) -> QScrollArea:
    result = test.result
    alterations = [wording.altered()] if test.altered else []
    parts = column(
        *(label(words, "refusal", wrap=True) for words in alterations),
        _verdict(result),
        name_label("title", result.name),
        *(label(words, "warning", wrap=True) for words in wording.conduct(result)),
        ScoreBars(result.scores),
        label("\n".join(_pace_and_crafts(result)), wrap=True),
        label("\n".join(_circumstances(result)), "muted", wrap=True),
        None,
    )
    return scrolling(parts)


def _verdict(result: ExamResult) -> QLabel:
    words = wording.show_verdict(result)
    return label(f"✓ {words}", "passed") if result.passed else label(f"✕ {words}", "failed")


def _pace_and_crafts(result: ExamResult) -> list[str]:
    setting = result.setting
    pace = [wording.show_pace(result.pace, setting)] if setting.coups else []
    crafts = [f"{craft.label}: {wording.show_craft(craft, result)}" for craft in setting.crafts]
    return pace + crafts


def _circumstances(result: ExamResult) -> list[str]:
    return [
        wording.show_paper(result.setting),
        result.rules,
        wording.show_time_used(result),
        wording.show_ending(result.ending, result.not_reached),
        result.remarks,
    ]
