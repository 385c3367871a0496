"""Every mistake, the latest first. Only the rows on screen are read from the file."""

from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QFrame, QListView, QSizePolicy

from tablekeeper.errors import TablekeeperError
from tablekeeper.text import localise, mark, tr
from tablekeeper.training.events import AnswerSource
from tablekeeper.training.questions import AnswerForm, PosedQuestion
from tablekeeper.training.store import TrainingStore
from tablekeeper_ui.kit.forms import button, label
from tablekeeper_ui.kit.layouts import PANEL_MARGINS, column, row, scroll_by_touch
from tablekeeper_ui.language import show_moment
from tablekeeper_ui.train.score_format import show_facts

REPLAY_KEY = "R"

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_SOURCE_NAMES = {AnswerSource.MOCK: mark("Mock table"), AnswerSource.TEST: mark("Table test")}
_ROWS_CACHED = 256


class MistakesModel(QAbstractListModel):
    """Mistakes by their `numbers` in the store. The `mended` ones have since been answered rightly."""

    def __init__(self, store: TrainingStore) -> None:
        super().__init__()
        self._store = store
        # Qt asks for a row at every repaint, and each reading goes to the file.
        self._words = lru_cache(maxsize=_ROWS_CACHED)(self._read)
        self.numbers: list[int] = []
        self.mended: set[int] = set()

    def show_mistakes(self, numbers: list[int], mended: set[int]) -> None:
        self.beginResetModel()
        self.numbers = numbers
        self.mended = mended
        self.endResetModel()

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.numbers)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole or not index.isValid():
            return None
        number = self.numbers[index.row()]
        sign = "✓" if number in self.mended else "✕"
        return f"{sign}  {self._words(number)}"

    def _read(self, number: int) -> str:
        try:
            mistake = self._store.mistake(number)
        except TablekeeperError:
            return tr("This mistake cannot be read.")
        details = [show_moment(mistake.at)]
        if mistake.source in _SOURCE_NAMES:
            details.append(localise(_SOURCE_NAMES[mistake.source]))
        details.append(_what_was_wrong(mistake.posed, mistake.given))
        return f"{show_facts(mistake.posed)}\n{' · '.join(details)}"


def _what_was_wrong(posed: PosedQuestion, given: str) -> str:
    if posed.form is AnswerForm.STEPS:
        return posed.fault(given)
    return tr("Said: {given} · Right: {answer}", given=posed.show(given), answer=posed.solution)


class MistakesPanel(QFrame):
    """The list of mistakes, under their count. `replay` is given the numbers of those to try again."""

    def __init__(self, store: TrainingStore, replay: Callable[[list[int]], object]) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._replay = replay
        self.model = MistakesModel(store)
        self._count = label(role="strong")
        self._hint = label(tr("Touch one to try it again, or choose it with ↑ ↓ and press Enter."), "muted", wrap=True)
        self._hint.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.replay_button = button(tr("Replay all"), self._replay_all, key=REPLAY_KEY, focus=False)
        self._list = self._make_list()
        top = row(column(self._count, self._hint, spacing=0), self.replay_button)
        self.setLayout(column(top, self._list, margins=PANEL_MARGINS))

    def _make_list(self) -> QListView:
        view = QListView()
        view.setAccessibleName(tr("Mistakes"))
        view.setModel(self.model)
        view.setUniformItemSizes(True)
        view.setAlternatingRowColors(True)
        view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroll_by_touch(view)
        view.clicked.connect(lambda index: self._replay_row(index.row()))
        return view

    def show_mistakes(self, numbers: list[int], mended: set[int]) -> None:
        self.model.show_mistakes(numbers, mended)
        if numbers:
            put_right = len(mended.intersection(numbers))
            count = tr("Mistakes: {count}, of which {mended} put right", count=len(numbers), mended=put_right)
        else:
            count = tr("No mistakes in this skill")
        self._count.setText(count)
        self.replay_button.setEnabled(bool(numbers))
        self._hint.setVisible(bool(numbers))

    @property
    def has_choice(self) -> bool:
        """Whether a mistake is highlighted."""
        return self._list.currentIndex().isValid()

    def step(self, by: int) -> None:
        """Move the highlight up or down, stopping at the ends."""
        wanted = self._list.currentIndex().row() + by
        last = len(self.model.numbers) - 1
        self._list.setCurrentIndex(self.model.index(max(0, min(wanted, last))))

    def replay_choice(self) -> None:
        self._replay_row(self._list.currentIndex().row())

    def _replay_row(self, index: int) -> None:
        self._replay([self.model.numbers[index]])

    def _replay_all(self) -> None:
        """Replay those not yet put right, or once they all are, every one."""
        outstanding = [number for number in self.model.numbers if number not in self.model.mended]
        self._replay(outstanding or self.model.numbers)
