"""Who is training: choosing, adding, renaming and removing."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QListWidget, QScroller, QWidget

from tablekeeper.errors import TablekeeperError
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.theme import px
from tablekeeper_ui.train.school import School
from tablekeeper_ui.widgets.forms import button, column, field, label, row
from tablekeeper_ui.widgets.sheet import Sheet, Signing


class Trainees(QFrame):
    """`over` is the page that its forms cover."""

    def __init__(self, school: School, over: QWidget) -> None:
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
            self._ask_name(tr("New trainee"), tr("Add"), "", self._school.enrol)

    def rename(self) -> None:
        if trainee := self._school.trainee:
            records = self._school.records
            self._ask_name(tr("Rename"), tr("Rename"), trainee.name, lambda name: records.rename(trainee.id, name))

    def remove(self) -> None:
        school, trainee = self._school, self._school.trainee
        if trainee is None:
            return
        sheet = Sheet(self._over, tr("Remove {name}?", name=trainee.name))
        words = tr("They and their progress leave the class for good. Their answers stay in the file.")
        signing, enrolled = Signing(school.controller.supervisors), bool(school.controller.supervisors)
        sheet.body.addWidget(label(words, wrap=True))
        sheet.body.addWidget(signing)
        signing.setVisible(enrolled)

        def remove() -> None:
            school.records.remove(trainee.id, school.controller.keeper, signing.take() if enrolled else None)

        # With no PIN to type, a stray Enter must not be enough.
        sheet.add_button(tr("Remove"), lambda: self._attempt(sheet, remove), primary=enrolled)
        sheet.open(signing.pin if enrolled else None)

    def _ask_name(self, title: str, verb: str, name: str, act: Callable[[str], object]) -> None:
        sheet, entry = Sheet(self._over, title, 460), field(tr("Name"), name, tr("Name"))
        entry.selectAll()
        sheet.body.addWidget(entry)
        # By touch alone there is no keyboard, so an empty name is a numbered one.
        spare = name or self._school.spare_name()
        entry.setPlaceholderText(spare)
        sheet.add_button(verb, lambda: self._attempt(sheet, lambda: act(entry.text().strip() or spare)), primary=True)
        sheet.open(entry)

    def _attempt(self, sheet: Sheet, act: Callable[[], object]) -> None:
        try:
            act()
        except TablekeeperError as problem:
            sheet.say(problem)
        else:
            sheet.dismiss()
            self._school.changed.emit()
