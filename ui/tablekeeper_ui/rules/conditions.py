"""Choosing when a pay line applies, by touching what must be true."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from itertools import compress

from PySide6.QtCore import QMarginsF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout

from tablekeeper.betting.conditions import CONDITIONS, Value, When
from tablekeeper.betting.odds import chance_of
from tablekeeper.game.calls import Names
from tablekeeper.house.wording import show_percent, show_value, show_when
from tablekeeper.money import show_number
from tablekeeper.text import localise, tr
from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import LEFT, Brush
from tablekeeper_ui.kit.canvas import Canvas, TouchArea
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.rules.editing import Editing
from tablekeeper_ui.theme import px

_DIALOG_WIDTH = 1250
_ACROSS = 2
_BETWEEN_COLUMNS = 20
_BETWEEN_ROWS = 2
# A chance as small as this is shown to four places.
_SMALL_CHANCE = 0.01
# A chance smaller than this is also given as one in so many.
_UNCOMMON_CHANCE = 0.2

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


class ConditionToggles(Canvas):
    """One condition's values. Left, Right and Space choose among them, and a digit chooses itself."""

    changed = Signal()

    def __init__(self, condition: str, chosen: tuple[Value, ...], names: Names) -> None:
        super().__init__(localise(CONDITIONS[condition].label))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._values = CONDITIONS[condition].values
        self._words = [show_value(value, names) for value in self._values]
        self._is_chosen = [value in chosen for value in self._values]
        self._cursor = 0

    @property
    def chosen(self) -> tuple[Value, ...]:
        return tuple(compress(self._values, self._is_chosen))

    def describe(self) -> str:
        return ", ".join(compress(self._words, self._is_chosen))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(_LEAST_WIDTH), px(_HEIGHT))

    def _place_of(self, index: int) -> QRectF:
        widest = _DIGIT_WIDTH if self._words[0].isdigit() else _WORD_WIDTH
        width = min(widest, (self.area.width() - _CAPTION_WIDTH) / len(self._values))
        return QRectF(_CAPTION_WIDTH + index * width, 0, width, self.area.height())

    def touch_areas(self) -> list[TouchArea]:
        return [
            TouchArea(word, self._place_of(index), partial(self._toggle, index))
            for index, word in enumerate(self._words)
        ]

    def _toggle(self, index: int) -> None:
        self._is_chosen[index] = not self._is_chosen[index]
        self._cursor = index
        self.update()
        self.changed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _CURSOR_STEPS:
            self._cursor = (self._cursor + _CURSOR_STEPS[event.key()]) % len(self._values)
            self.update()
        elif event.key() == Qt.Key.Key_Space:
            self._toggle(self._cursor)
        elif event.text() in self._words:
            self._toggle(self._words.index(event.text()))
        else:
            event.ignore()

    def draw(self, brush: Brush) -> None:
        caption = QRectF(0, 0, _CAPTION_WIDTH - _AFTER_CAPTION, self.area.height())
        in_use = any(self._is_chosen)
        colour = theme.GOLD if in_use else theme.MUTED
        brush.text(caption, self.accessibleName(), _CAPTION_SIZE, colour, LEFT, bold=in_use, wrap=True)
        for index in range(len(self._values)):
            self._draw_value(brush, index)

    def _draw_value(self, brush: Brush, index: int) -> None:
        chosen = self._is_chosen[index]
        box = self._place_of(index).marginsRemoved(_VALUE_MARGINS)
        fill = theme.GOLD if chosen else theme.CONTROL
        ink = theme.INK if chosen else theme.TEXT
        outline = theme.TEXT if self.hasFocus() and index == self._cursor else ""
        brush.box(box, fill, outline, _CURSOR_LINE, _VALUE_RADIUS)
        brush.text(box.marginsRemoved(_VALUE_PADDING), self._words[index], _VALUE_SIZE, ink, bold=chosen)


class ConditionsDialog(Dialog):
    """Toggles for every condition, over what they mean and how often it happens. `accept` gets the choice."""

    def __init__(self, editing: Editing, title: str, when: When, accept: Callable[[When], object]) -> None:
        super().__init__(editing.screen, title, _DIALOG_WIDTH)
        self._names = editing.draft.rules.names
        self._shoe = editing.shoe
        self._accept = accept
        self._toggles = {name: ConditionToggles(name, when.get(name, ()), self._names) for name in _in_grid_order()}
        self._meaning = label(role="strong", wrap=True)
        self._frequency = label(role="muted")
        grid = QGridLayout()
        grid.setHorizontalSpacing(px(_BETWEEN_COLUMNS))
        grid.setVerticalSpacing(px(_BETWEEN_ROWS))
        for index, toggles in enumerate(self._toggles.values()):
            grid.addWidget(toggles, *divmod(index, _ACROSS))
            toggles.changed.connect(self._explain)
        advice = tr("Touch what must be true. Leave the rest alone. Several choices in a row mean any one of them.")
        self.body.addWidget(label(advice, "muted", wrap=True))
        self.body.addLayout(grid)
        self.body.addWidget(self._meaning)
        self.body.addWidget(self._frequency)
        self.add_button(tr("Done"), self._done, primary=True)
        self._explain()
        self.open(self._toggles["winner"])

    @property
    def _when(self) -> When:
        return {name: toggles.chosen for name, toggles in self._toggles.items() if toggles.chosen}

    def _explain(self) -> None:
        self._meaning.setText(show_when(self._when, self._names))
        self._frequency.setText(_show_frequency(chance_of(self._when, self._shoe)))

    def _done(self) -> None:
        self.dismiss()
        self._accept(self._when)


def _in_grid_order() -> list[str]:
    """The conditions' names, ordered so that each of Player's lies left of the same one for Banker."""
    of_a_hand = [name for name in CONDITIONS if name.startswith(("player_", "banker_"))]
    others = [name for name in CONDITIONS if name not in of_a_hand]
    return [*others[:_ACROSS], *of_a_hand, *others[_ACROSS:]]


def _show_frequency(chance: Fraction) -> str:
    if not chance:
        return tr("No coup ends this way.")
    share = show_percent(chance, places=2 if chance > _SMALL_CHANCE else 4)
    if chance >= _UNCOMMON_CHANCE:
        return tr("This happens in {share} of coups.", share=share)
    count = show_number(round(1 / chance))
    return tr("This happens in {share} of coups, about 1 in {count}.", share=share, count=count)
