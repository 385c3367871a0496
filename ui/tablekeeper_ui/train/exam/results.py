"""The finished tests, to read and to print. Nothing here can change one."""

from collections.abc import Sequence
from typing import Self

from PySide6.QtWidgets import QLabel, QListWidget, QScrollArea

from tablekeeper.errors import TablekeeperError
from tablekeeper.text import tr
from tablekeeper.training.exam import wording
from tablekeeper.training.exam.filing import Filed, filed, finished
from tablekeeper.training.exam.result import ExamResult
from tablekeeper.training.exam.setting import craft_label
from tablekeeper.training.store import TrainingStore
from tablekeeper.training.summary import Trainee
from tablekeeper_ui.kit import files
from tablekeeper_ui.kit.forms import ENTER_KEY, button, label, name_label
from tablekeeper_ui.kit.layouts import PAGE_MARGINS, clear, column, panel, row, scroll_by_touch, scrolling
from tablekeeper_ui.kit.pages import FormPage
from tablekeeper_ui.kit.saved_note import SavedNote
from tablekeeper_ui.language import show_moment
from tablekeeper_ui.paper.exam_record import write_exam_record
from tablekeeper_ui.theme import px, text_size
from tablekeeper_ui.train.exam.paging import scroll_by_page_keys
from tablekeeper_ui.train.scores import ScoreBars, error_list

_LIST_WIDTH = 300
_SUMMARY_SHARE = 4
_ERRORS_SHARE = 5


class ResultsView(FormPage):
    """The list of finished tests, beside one of them. It opens on row `first`."""

    def __init__(self, tests: Sequence[Filed | TablekeeperError], first: int = 0) -> None:
        super().__init__()
        self._tests = tests
        self._scroll_areas: list[QScrollArea] = []
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Finished tests"))
        scroll_by_touch(self.list)
        self.list.addItems([_list_entry(test) for test in tests])
        self._detail = row()
        self.saved = SavedNote(tr("Open it to print"))
        self.primary = button(tr("Save the record as PDF"), self.save, "primary", key=ENTER_KEY)
        self._lay_out()
        self.setFocusProxy(self.list)
        self.list.currentRowChanged.connect(self._show)
        scroll_by_page_keys(self, lambda: self._scroll_areas)
        self.list.setCurrentRow(first)

    @classmethod
    def of_store(cls, store: TrainingStore, whose: Trainee | None) -> Self:
        """This computer's tests, open at the latest, or at the latest of `whose`."""
        tests = [_read(store, number) for number in finished(store)]
        owners = [test.trainee if isinstance(test, Filed) else None for test in tests]
        return cls(tests, owners.index(whose.id) if whose and whose.id in owners else 0)

    def _lay_out(self) -> None:
        tests = panel(column(label(tr("FINISHED TESTS"), "heading"), self.list))
        tests.setFixedWidth(px(_LIST_WIDTH * text_size()))
        footer = row(None, self.saved, self.primary, stretch=(1, 8))
        self.setLayout(row(tests, column(self._detail, footer, stretch=(1, 0)), margins=PAGE_MARGINS))

    def _show(self, index: int) -> None:
        test = self._tests[index]
        clear(self._detail)
        self.saved.hide()
        self.primary.setEnabled(isinstance(test, Filed))
        if not isinstance(test, Filed):
            self._scroll_areas = []
            self._detail.addWidget(panel(column(label(test.detail, "refusal", wrap=True), None)))
            return
        summary = _summary(test)
        self._scroll_areas = [summary]
        self._detail.addWidget(panel(column(summary)), _SUMMARY_SHARE)
        # A test that could not be read has no marks, which is not the same as no errors.
        if test.result.scores:
            errors = error_list(test.result.errors, wording.show_no_errors(test.result))
            self._scroll_areas.append(errors)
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


def _read(store: TrainingStore, number: int) -> Filed | TablekeeperError:
    try:
        return filed(store, number)
    except TablekeeperError as problem:
        return TablekeeperError(tr("Test {number}", number=number), str(problem))


def _list_entry(test: Filed | TablekeeperError) -> str:
    if not isinstance(test, Filed):
        return f"⚠ {test.headline}"
    result = test.result
    return f"{test.sign} {result.name}\n{wording.show_verdict(result)} · {show_moment(result.started)}"


def _summary(test: Filed) -> QScrollArea:
    result = test.result
    alterations = [wording.altered()] if test.altered else []
    parts = column(
        *(label(words, "refusal", wrap=True) for words in alterations),
        _verdict(test),
        name_label("title", result.name),
        *([label(result.remarks, "strong", wrap=True)] if result.remarks else []),
        *(label(words, "warning", wrap=True) for words in wording.conduct(result)),
        ScoreBars(result.scores),
        label("\n".join(_pace_and_crafts(result)), wrap=True),
        label("\n".join(_circumstances(result)), "muted", wrap=True),
        None,
    )
    return scrolling(parts)


def _verdict(test: Filed) -> QLabel:
    words = wording.show_verdict(test.result)
    if test.is_void:
        return label(words, "title")
    return label(f"✓ {words}", "passed") if test.result.passed else label(f"✕ {words}", "failed", wrap=True)


def _pace_and_crafts(result: ExamResult) -> list[str]:
    setting = result.setting
    pace = [wording.show_pace(result.pace, setting)] if setting.coups else []
    crafts = [f"{craft_label(craft)}: {wording.show_craft(craft, result)}" for craft in setting.crafts]
    return pace + crafts


def _circumstances(result: ExamResult) -> list[str]:
    if not result.scores:
        return [wording.show_judge(result)]
    return [
        wording.show_paper(result.setting),
        result.rules,
        wording.show_time_used(result),
        wording.show_ending(result.ending, result.not_reached),
        wording.show_judge(result),
    ]
