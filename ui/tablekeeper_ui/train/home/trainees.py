"""The list of who is training."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QListWidget, QScroller, QWidget

from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.kit.forms import button, label
from tablekeeper_ui.kit.layouts import column, row
from tablekeeper_ui.theme import px
from tablekeeper_ui.train.context import TrainingContext
from tablekeeper_ui.train.enrolling import ask_to_enrol, ask_to_remove, ask_to_rename


class Trainees(QFrame):
    """`over` is the page that its forms cover."""

    def __init__(self, school: TrainingContext, over: QWidget) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._school, self._over = school, over
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Trainees"))
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setStyleSheet(
            f"QListView {{ background: transparent; font-weight: bold; }} QListView::item:selected"
            f" {{ background: {theme.GOLD}; color: {theme.INK}; border-radius: {px(7)}px; }}"
        )
        QScroller.grabGesture(self.list.viewport(), QScroller.ScrollerGestureType.TouchGesture)
        self.list.clicked.connect(lambda index: school.choose(school.records.trainees[index.row()]))
        self.note = label(wrap=True)
        self._add = button(tr("New trainee  N"), self.add)
        self._changes = [button(tr("Rename  F2"), self.rename), button(tr("Remove  Del"), self.remove)]
        title = label(tr("WHO IS TRAINING  ↑ ↓"), "heading")
        self.setLayout(box := column(title, self.note, self.list, self._add, row(*self._changes)))
        box.setContentsMargins(px(12), px(12), px(12), px(12))

    def refresh(self) -> None:
        school, chosen = self._school, self._school.trainee
        trainees = [] if school.failure else school.records.trainees
        names = [each.name for each in trainees]
        if names != [self.list.item(place).text() for place in range(self.list.count())]:
            self.list.clear()
            self.list.addItems(names)
        if chosen:
            self.list.setCurrentRow([each.id for each in trainees].index(chosen.id))
        welcome = tr("Nobody yet. Add your name to keep your own progress, or just start: you can name yourself later.")
        self.note.setText(str(school.failure or welcome))
        self.note.setVisible(not trainees)
        self._add.setEnabled(not school.failure)
        for each in self._changes:
            each.setVisible(bool(chosen))

    def step(self, by: int) -> None:
        if self.list.count():
            self._school.choose(self._school.records.trainees[(self.list.currentRow() + by) % self.list.count()])

    def add(self) -> None:
        if not self._school.failure:
            ask_to_enrol(self._school, self._over)

    def rename(self) -> None:
        if trainee := self._school.trainee:
            ask_to_rename(self._school, self._over, trainee)

    def remove(self) -> None:
        if trainee := self._school.trainee:
            ask_to_remove(self._school, self._over, trainee)
