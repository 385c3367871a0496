"""The list of who is training."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QFrame, QWidget

from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import LEFT, Brush
from tablekeeper_ui.kit.drawn_list import DrawnList
from tablekeeper_ui.kit.forms import button, label, with_key
from tablekeeper_ui.kit.layouts import Margins, column, row
from tablekeeper_ui.kit.pages import keyed_button
from tablekeeper_ui.train.context import TrainingContext
from tablekeeper_ui.train.enrolling import ENROL_KEY, ask_to_enrol, ask_to_remove, ask_to_rename

_MARGINS = Margins(12, 12, 12, 12)
_NAME_INSET = 7


class _NameList(DrawnList):
    row_height = theme.TOUCH

    def draw_row(self, brush: Brush, place: QRectF, index: int, chosen: bool) -> None:
        if chosen:
            brush.box(place, theme.GOLD)
        words = place.adjusted(_NAME_INSET, 0, -_NAME_INSET, 0)
        brush.text(words, self.item(index).text(), 14, theme.INK if chosen else theme.TEXT, LEFT, bold=True)


class TraineesPanel(QFrame):
    """The class's names, with buttons to add and rename one, and for the instructor, to remove one.

    `over` is the page that its dialogs cover.
    """

    def __init__(self, context: TrainingContext, over: QWidget, *, for_instructor: bool = False) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._context = context
        self._over = over
        self._for_instructor = for_instructor
        self.list = _NameList(tr("Trainees"))
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.clicked.connect(lambda index: self._choose(index.row()))
        self._note = label(wrap=True)
        self._add_button = button(tr("New trainee"), self.add, key=ENROL_KEY)
        self._rename_button = keyed_button(over, "F2", self.rename, tr("Rename"))
        self._rename_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        # Keyboards print this key's name in their own language.
        self._remove_button = button(tr("Remove"), self.remove, key=tr("Del"))
        title = label(with_key(tr("WHO IS TRAINING"), "↑ ↓"), "heading")
        changes = row(self._rename_button, self._remove_button)
        self.setLayout(column(title, self._note, self.list, self._add_button, changes, margins=_MARGINS))

    def refresh(self) -> None:
        failure = self._context.failure
        chosen = self._context.trainee
        trainees = [] if failure else self._context.store.trainees
        chosen_row = [trainee.id for trainee in trainees].index(chosen.id) if chosen else -1
        self.list.show_rows([trainee.name for trainee in trainees], chosen_row)
        welcome = tr("Nobody yet. Add your name to keep your own progress, or just start: you can name yourself later.")
        if self._for_instructor:
            welcome = tr("Nobody is enrolled yet. Press N to add a trainee.")
        self._note.setText(str(failure or welcome))
        self._note.setVisible(not trainees)
        self._add_button.setEnabled(not failure)
        self._rename_button.setVisible(bool(chosen))
        self._remove_button.setVisible(self._for_instructor and bool(chosen))

    def step(self, by: int) -> None:
        """Choose the trainee so many rows down, going round at the ends."""
        if count := self.list.count():
            self._choose((self.list.currentRow() + by) % count)

    def _choose(self, index: int) -> None:
        self._context.choose(self._context.store.trainees[index])

    def add(self) -> None:
        if not self._context.failure:
            ask_to_enrol(self._context, self._over)

    def rename(self) -> None:
        if trainee := self._context.trainee:
            ask_to_rename(self._context, self._over, trainee)

    def remove(self) -> None:
        if trainee := self._context.trainee:
            ask_to_remove(self._context, self._over, trainee)
