"""A row for each trainee and a column for each skill, with their latest table test."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QHeaderView, QScroller, QTableWidget, QTableWidgetItem, QWidget

from tablekeeper.errors import TablekeeperError
from tablekeeper.money import show_number
from tablekeeper.text import tr
from tablekeeper.training import progress
from tablekeeper.training.exam.sitting import Filed
from tablekeeper.training.exam.wording import show_verdict
from tablekeeper.training.roster import export_class, tests_by_trainee
from tablekeeper.training.skills import Skill
from tablekeeper.training.summary import Trainee
from tablekeeper_ui import theme
from tablekeeper_ui.kit import files
from tablekeeper_ui.kit.brush import colour_of
from tablekeeper_ui.kit.forms import button, label
from tablekeeper_ui.kit.layouts import column, panel
from tablekeeper_ui.kit.pages import page_layout
from tablekeeper_ui.kit.saved_note import SavedNote
from tablekeeper_ui.language import show_date
from tablekeeper_ui.theme import px
from tablekeeper_ui.train import keys
from tablekeeper_ui.train.context import TrainingContext
from tablekeeper_ui.train.enrolling import ask_to_enrol
from tablekeeper_ui.train.frame import heading
from tablekeeper_ui.train.score_format import score_colour, show_accuracy, show_seconds

_BEFORE_SKILLS = 2
_WEAKEST = _BEFORE_SKILLS + len(Skill)
_TEST = _WEAKEST + 1
# The skills share what these columns leave.
_WIDTHS = {0: 150, 1: 104, _WEAKEST: 140, _TEST: 116}


class RosterPage(QWidget):
    def __init__(self, school: TrainingContext) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.school, self.table, self.note = school, _class_table(), label(role="muted", wrap=True)
        self._saved = SavedNote(tr("Open it"))
        self._add = button(tr("New trainee  N"), lambda: ask_to_enrol(school, self), focus=False)
        self._export = button(tr("Export  E"), self._save, "primary", focus=False)
        top = heading(school, label(tr("The class"), "title"), None, self._add, self._export)
        self.setLayout(page_layout(top, panel(column(self.note, self.table, self._saved))))
        self.table.cellClicked.connect(self._open)
        school.changed.connect(self._fill)

    def showEvent(self, event: QShowEvent) -> None:
        self._fill()

    def _fill(self) -> None:
        if not self.isVisible():
            return
        trainees, tests = self.school.records.trainees, tests_by_trainee(self.school.records)
        self.table.setRowCount(len(trainees))
        self.table.verticalHeader().setDefaultSectionSize(px((theme.TOUCH + 2) * theme.text_size()))
        for place, width in _WIDTHS.items():
            self.table.setColumnWidth(place, px(width * theme.text_size()))
        for row, trainee in enumerate(trainees):
            for place, item in enumerate([*_items(trainee), _last_test(tests.get(trainee.id, []))]):
                self.table.setItem(row, place, item)
        self._export.setEnabled(bool(trainees))
        self._saved.hide()
        reading = tr(
            "Each skill shows the share right and the mean time over the last {count} or so answers. Touch for more.",
            count=progress.RECENT_ANSWERS,
        )
        self.note.setText(reading if trainees else tr("Nobody is enrolled yet. Press N to add a trainee."))

    def _open(self, row: int, place: int) -> None:
        self.school.choose(self.school.records.trainees[row])
        if place == _TEST:
            self.school.show_results()
        else:
            self.school.show_progress(dict(enumerate(Skill, _BEFORE_SKILLS)).get(place))

    def _save(self) -> None:
        name = f"{tr('class')}-{self.school.records.today.isoformat()}.xlsx"
        if target := files.ask_to_save(self, tr("Export the class"), name, tr("Spreadsheets (*.xlsx *.csv)")):
            try:
                export_class(self.school.records, target)
            except TablekeeperError as problem:
                self._saved.refuse(problem)
            else:
                self._saved.show_file(target)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, row = keys.typed(event), self.table.currentRow()
        if key in (keys.UP, keys.DOWN):
            self.table.selectRow(max(0, row + (1 if key == keys.DOWN else -1)))
        elif key == keys.ENTER and row >= 0:
            self._open(row, 0)
        elif key in ("E", "N"):
            (self._export if key == "E" else self._add).click()
        else:
            event.ignore()


def _class_table() -> QTableWidget:
    titles = [
        tr("Trainee"),
        tr("Answers, and last day"),
        *(skill.label for skill in Skill),
        tr("Weakest Banker decisions"),
        tr("Table test"),
    ]
    table = QTableWidget(0, len(titles))
    table.setAccessibleName(tr("The class"))
    table.setHorizontalHeaderLabels(titles)
    table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
    table.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
    table.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
    table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    table.verticalHeader().hide()
    header = table.horizontalHeader()
    header.setStyleSheet(f"QHeaderView::section {{ padding: 0 {px(2)}px; font-size: {px(13)}px; }}")
    header.setDefaultAlignment(Qt.AlignmentFlag.AlignCenter | Qt.AlignmentFlag(Qt.TextFlag.TextWordWrap.value))
    header.setMinimumHeight(px(52))
    header.setHighlightSections(False)
    for place in range(_BEFORE_SKILLS, _WEAKEST):
        header.setSectionResizeMode(place, QHeaderView.ResizeMode.Stretch)
    QScroller.grabGesture(table.viewport(), QScroller.ScrollerGestureType.TouchGesture)
    return table


def _items(trainee: Trainee) -> list[QTableWidgetItem]:
    name, days = QTableWidgetItem(trainee.name), progress.days_practised(trainee)
    name.setFont(theme.font(px(14), bold=True))
    practice = f"{show_number(progress.overall(trainee).asked)}\n{show_date(days[-1])}" if days else "–"
    items = [name, _centred(practice, theme.TEXT)]
    for skill in Skill:
        score = progress.recent(trainee, skill)
        words = f"{show_accuracy(score)}\n{show_seconds(score.mean_milliseconds)}"
        items.append(_centred(words, score_colour(score)) if score.asked else _centred("–", theme.MUTED))
        if score.asked:
            items[-1].setBackground(colour_of(f"#24{score_colour(score)[1:]}"))
    return [*items, _centred("\n".join(map(progress.show_decision, progress.weakest(trainee, 2))) or "–", theme.MUTED)]


def _last_test(tests: list[Filed]) -> QTableWidgetItem:
    if not tests:
        return _centred("–", theme.MUTED)
    test = tests[0]
    colour = theme.GOLD if test.altered else theme.GOOD if test.result.passed else theme.BAD
    return _centred(f"{test.sign} {show_verdict(test.result)}\n{show_date(test.result.started[:10])}", colour)


def _centred(words: str, colour: str) -> QTableWidgetItem:
    item = QTableWidgetItem(words)
    item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
    item.setForeground(colour_of(colour))
    return item
