"""The finished tests, to read and to print. Nothing here can change one."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListWidget, QScrollArea

from tablekeeper.errors import TablekeeperError
from tablekeeper.text import tr
from tablekeeper.training.exam import wording
from tablekeeper.training.exam.sitting import Filed, filed, finished
from tablekeeper.training.store import TrainingStore
from tablekeeper.training.summary import Trainee
from tablekeeper_ui.kit import files
from tablekeeper_ui.kit.forms import button, label, name_label
from tablekeeper_ui.kit.layouts import clear, column, panel, row, scrolling
from tablekeeper_ui.kit.pages import FormPage
from tablekeeper_ui.kit.saved_note import SavedNote
from tablekeeper_ui.language import show_moment
from tablekeeper_ui.paper.exam_record import write_record
from tablekeeper_ui.theme import BAD, GOOD, px, text_size
from tablekeeper_ui.train.scores import ScoreBars, error_list, turn_page


class Results(FormPage):
    """It opens on the latest test, or on the latest of `whose`."""

    def __init__(self, records: TrainingStore, whose: Trainee | None) -> None:
        super().__init__()
        self._tests: list[Filed | TablekeeperError] = []
        self._areas: list[QScrollArea] = []
        self.list, self._detail, self.saved = QListWidget(), row(), SavedNote(tr("Open it to print"))
        self.list.setAccessibleName(tr("Finished tests"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for number in finished(records):
            self._add(records, number)
        self.primary = button(tr("Save the record as PDF  ⏎"), self.save, "primary")
        tests = panel(column(label(tr("FINISHED TESTS"), "heading"), self.list))
        tests.setFixedWidth(px(300 * text_size()))
        footer = row(None, self.saved, self.primary)
        footer.setStretch(1, 8)
        self.setLayout(box := row(tests, right := column(self._detail, footer)))
        right.setStretch(0, 1)
        box.setContentsMargins(px(10), 0, px(10), px(8))
        self.setFocusProxy(self.list)
        self.list.currentRowChanged.connect(self._show)
        self.list.installEventFilter(self)
        theirs = (whose and isinstance(test, Filed) and test.trainee == whose.id for test in self._tests)
        self.list.setCurrentRow(next((place for place, found in enumerate(theirs) if found), 0))

    def _add(self, records: TrainingStore, number: int) -> None:
        try:
            test = filed(records, number)
        except TablekeeperError as problem:
            self._tests.append(problem)
            self.list.addItem(f"⚠ {tr('Test {number}', number=number)}")
        else:
            self._tests.append(test)
            when, verdict = show_moment(test.result.started), wording.show_verdict(test.result)
            self.list.addItem(f"{test.sign} {test.result.name}\n{verdict} · {when}")

    def _show(self, index: int) -> None:
        test = self._tests[index]
        clear(self._detail)
        self.saved.hide()
        self.primary.setEnabled(isinstance(test, Filed))
        if not isinstance(test, Filed):
            self._areas = []
            self._detail.addWidget(panel(column(label(str(test), "refusal", wrap=True), None)))
            return
        self._areas = summary, errors = [_summary(test), error_list(test.result.errors)]
        self._detail.addWidget(panel(column(summary)), 4)
        self._detail.addWidget(panel(column(label(tr("ERRORS"), "heading"), errors)), 5)

    def save(self) -> None:
        test = self._tests[self.list.currentRow()]
        assert isinstance(test, Filed)
        name = f"{tr('Table test')} {test.result.name} {test.result.started[:10]}.pdf"
        if target := files.ask_to_save(self, tr("Save the record"), name, tr("PDF documents (*.pdf)")):
            try:
                write_record(test, target)
            except TablekeeperError as problem:
                self.saved.refuse(problem)
            else:
                self.saved.show_file(target)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The arrows pick a test, and the page keys scroll it."""
        if not isinstance(event, QKeyEvent) or event.type() is not QEvent.Type.KeyPress:
            return False
        return turn_page(self._areas, event)


def _summary(test: Filed) -> QScrollArea:
    result, setting = test.result, test.result.setting
    verdict = label(f"{'✓' if result.passed else '✕'} {wording.show_verdict(result)}")
    verdict.setStyleSheet(f"font-size: {px(34)}px; font-weight: bold; color: {GOOD if result.passed else BAD}")
    (name := name_label("title")).setText(result.name)
    warnings = [wording.altered()] if test.altered else []
    facts = [wording.show_pace(result.pace, setting)] if setting.coups else []
    facts += [f"{craft.label}: {wording.show_craft(craft, result)}" for craft in setting.crafts]
    notes = [wording.show_paper(setting), result.rules, wording.show_time_used(result)]
    notes += [wording.show_ending(result.ending, result.not_reached), result.remarks]
    parts = column(
        *(label(words, "refusal", wrap=True) for words in warnings),
        verdict,
        name,
        *(label(words, "warning", wrap=True) for words in wording.conduct(result)),
        ScoreBars(result.scores),
        label("\n".join(facts), wrap=True),
        label("\n".join(notes), "muted", wrap=True),
        None,
    )
    return scrolling(parts)
