"""One row of the conditions dialog: a condition's name, and its values to touch."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QMarginsF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent

from tablekeeper.betting.conditions import CONDITIONS, Value
from tablekeeper.game.calls import Names
from tablekeeper.game.cards import RANKS, rank_face
from tablekeeper.game.hand_facts import TWO_RANKS, two_ranks
from tablekeeper.house.wording import show_value
from tablekeeper.text import localise, tr
from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import LEFT, Brush
from tablekeeper_ui.kit.canvas import Canvas, TouchArea
from tablekeeper_ui.theme import px

_LEAST_WIDTH = 200
_HEIGHT = theme.TOUCH + 2
_CAPTION_WIDTH = 142
_AFTER_CAPTION = 8
_CAPTION_SIZE = 14
_DIGIT_WIDTH = 46
_WORD_WIDTH = 120
_VALUE_MARGINS = QMarginsF(2, 2, 2, 2)
_VALUE_PADDING = QMarginsF(3, 0, 3, 0)
_VALUE_RADIUS = 7
_VALUE_SIZE = 15
_CURSOR_LINE = 2
_CURSOR_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_TWO_RANKS_WIDTH = 76
_AFTER_RANKS = 14
_RANK_KEYS = {rank: rank for rank in RANKS} | {"1": "A", "0": "T"}


class _Key(NamedTuple):
    """One thing to touch in a row."""

    words: str
    place: QRectF
    lit: bool
    press: Callable[[], object]


class ConditionRow(Canvas):
    """One condition and the values chosen for it. Left, Right and Space work its keys."""

    changed = Signal()

    def __init__(self, condition: str, chosen: tuple[Value, ...], names: Names) -> None:
        super().__init__(localise(CONDITIONS[condition].label))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._values = CONDITIONS[condition].values
        self._names = names
        self._chosen = list(chosen)
        self._cursor = 0

    @property
    def chosen(self) -> tuple[Value, ...]:
        return tuple(value for value in self._values if value in self._chosen)

    def _keys(self) -> list[_Key]:
        raise NotImplementedError

    def _typed(self, text: str) -> str:
        """The words of the key that this typed text presses."""
        return text

    def describe(self) -> str:
        return ", ".join(show_value(value, self._names) for value in self.chosen)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(_LEAST_WIDTH), px(_HEIGHT))

    def touch_areas(self) -> list[TouchArea]:
        return [TouchArea(key.words, key.place, partial(self._press, index)) for index, key in enumerate(self._keys())]

    def _toggle(self, value: Value) -> None:
        if value in self._chosen:
            self._chosen.remove(value)
        else:
            self._chosen.append(value)

    def _press(self, index: int) -> None:
        self._keys()[index].press()
        self._cursor = min(index, len(self._keys()) - 1)
        self.update()
        self.changed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        words = [key.words for key in self._keys()]
        typed = self._typed(event.text())
        if event.key() in _CURSOR_STEPS:
            self._cursor = (self._cursor + _CURSOR_STEPS[event.key()]) % len(words)
            self.update()
        elif event.key() == Qt.Key.Key_Space:
            self._press(self._cursor)
        elif typed in words:
            self._press(words.index(typed))
        else:
            event.ignore()

    def draw(self, brush: Brush) -> None:
        caption = QRectF(0, 0, _CAPTION_WIDTH - _AFTER_CAPTION, self.area.height())
        in_use = bool(self._chosen)
        colour = theme.GOLD if in_use else theme.MUTED
        brush.text(caption, self.accessibleName(), _CAPTION_SIZE, colour, LEFT, bold=in_use, wrap=True)
        for index, key in enumerate(self._keys()):
            box = key.place.marginsRemoved(_VALUE_MARGINS)
            fill = theme.GOLD if key.lit else theme.CONTROL
            ink = theme.INK if key.lit else theme.TEXT
            outline = theme.TEXT if self.hasFocus() and index == self._cursor else ""
            brush.box(box, fill, outline, _CURSOR_LINE, _VALUE_RADIUS)
            brush.text(box.marginsRemoved(_VALUE_PADDING), key.words, _VALUE_SIZE, ink, bold=key.lit)


class ValuesRow(ConditionRow):
    """A key for each value. A typed digit chooses itself."""

    def _keys(self) -> list[_Key]:
        words = [show_value(value, self._names) for value in self._values]
        widest = _DIGIT_WIDTH if words[0].isdigit() else _WORD_WIDTH
        width = min(widest, (self.area.width() - _CAPTION_WIDTH) / len(words))
        keys = []
        for index, value in enumerate(self._values):
            place = QRectF(_CAPTION_WIDTH + index * width, 0, width, self.area.height())
            keys.append(_Key(words[index], place, value in self._chosen, partial(self._toggle, value)))
        return keys


class RanksRow(ConditionRow):
    """A key for each rank. Two ranks in turn make a choice, which appears beside the keys until it is touched."""

    # The first of two ranks, while the second is awaited.
    first_rank = ""

    @property
    def _choices_area(self) -> QRectF:
        return self.area.adjusted(_CAPTION_WIDTH + len(RANKS) * _DIGIT_WIDTH + _AFTER_RANKS, 0, 0, 0)

    def _keys(self) -> list[_Key]:
        keys = []
        for index, rank in enumerate(RANKS):
            place = QRectF(_CAPTION_WIDTH + index * _DIGIT_WIDTH, 0, _DIGIT_WIDTH, self.area.height())
            keys.append(_Key(rank_face(rank), place, rank == self.first_rank, partial(self._take_rank, rank)))
        return keys + self._choice_keys()

    def _choice_keys(self) -> list[_Key]:
        """The latest choices that there is room for. The dialog's sentence names them all."""
        area = self._choices_area
        room = max(1, int(area.width() // _TWO_RANKS_WIDTH))
        keys = []
        for index, ranks in enumerate(self._chosen[-room:]):
            place = QRectF(area.left() + index * _TWO_RANKS_WIDTH, 0, _TWO_RANKS_WIDTH, area.height())
            keys.append(_Key(f"{show_value(ranks, self._names)} ✕", place, True, partial(self._toggle, ranks)))
        return keys

    def _typed(self, text: str) -> str:
        return rank_face(_RANK_KEYS.get(text.upper(), ""))

    def _take_rank(self, rank: str) -> None:
        if self.first_rank:
            self._toggle(two_ranks(self.first_rank + rank))
            self.first_rank = ""
        else:
            self.first_rank = rank

    def draw(self, brush: Brush) -> None:
        super().draw(brush)
        if not self._chosen:
            hint = tr("Now touch the other rank.") if self.first_rank else tr("Touch two ranks, like K and Q.")
            brush.text(self._choices_area, hint, _CAPTION_SIZE, theme.MUTED, LEFT)


def row_for(condition: str, chosen: tuple[Value, ...], names: Names) -> ConditionRow:
    kind = RanksRow if CONDITIONS[condition].values is TWO_RANKS else ValuesRow
    return kind(condition, chosen, names)
