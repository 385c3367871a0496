"""Every mistake, the latest first. Only the rows on screen are read from the file."""

from functools import lru_cache

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt

from tablekeeper.errors import TablekeeperError
from tablekeeper.text import localise, mark, tr
from tablekeeper.training.events import AnswerSource
from tablekeeper.training.questions import AnswerForm
from tablekeeper.training.store import TrainingStore
from tablekeeper_ui.language import show_moment
from tablekeeper_ui.train.drills.score import show_facts

_Index = QModelIndex | QPersistentModelIndex
_PLACES = {AnswerSource.MOCK: mark("Mock table"), AnswerSource.TEST: mark("Table test")}


class Mistakes(QAbstractListModel):
    def __init__(self, records: TrainingStore) -> None:
        super().__init__()
        self._records = records
        self._words = lru_cache(maxsize=256)(self._read)
        self.numbers: list[int] = []
        self.mended: set[int] = set()

    def show_mistakes(self, numbers: list[int], mended: set[int]) -> None:
        self.beginResetModel()
        self.numbers, self.mended = numbers, mended
        self.endResetModel()

    def rowCount(self, parent: _Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self.numbers)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole or not index.isValid():
            return None
        number = self.numbers[index.row()]
        return f"{'✓' if number in self.mended else '✕'}  {self._words(number)}"

    def _read(self, number: int) -> str:
        try:
            mistake = self._records.mistake(number)
        except TablekeeperError:
            return tr("This mistake cannot be read.")
        posed, when = mistake.posed, show_moment(mistake.at)
        if mistake.source in _PLACES:
            when += f" · {localise(_PLACES[mistake.source])}"
        if posed.form is AnswerForm.STEPS:
            return f"{show_facts(posed)}\n{when} · {posed.fault(mistake.given)}"
        answers = {"given": posed.show(mistake.given), "answer": posed.show(posed.answer)}
        return f"{show_facts(posed)}\n{when} · {tr('Said: {given} · Right: {answer}', **answers)}"
