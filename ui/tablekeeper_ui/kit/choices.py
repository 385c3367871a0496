"""Controls for choosing one of several options."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QMargins, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QStyle, QStyledItemDelegate, QStyleOptionComboBox, QWidget

from tablekeeper_ui.kit.brush import LEFT
from tablekeeper_ui.kit.fitting import draw_own_words
from tablekeeper_ui.kit.forms import escape_mnemonic, sharing_button
from tablekeeper_ui.kit.layouts import Margins, row
from tablekeeper_ui.theme import px

# Each option is a value with its words.
Options = Sequence[tuple[object, str]]

MOST_OPTIONS_SHOWN = 12
# In letters: a button's share of its row follows the length of its words.
_TICK_AND_PADDING = 8
_AROUND_WORDS = Margins(10, 3, 34, 3)


class FittingChoice(QComboBox):
    """A list that drops down. A long option wraps, where Qt would cut it short."""

    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        with QPainter(self) as painter:
            self.style().drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option, painter, self)
        room = self.rect().marginsRemoved(QMargins(*map(px, _AROUND_WORDS)))
        draw_own_words(self, room, self.currentText(), LEFT)


class Dropdown(FittingChoice):
    """A list that drops down. The wheel scrolls past it, so that scrolling a page never changes a choice."""

    def __init__(self, name: str, options: Options, current: object, chosen: Callable[[object], object]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setItemDelegate(QStyledItemDelegate(self))
        self.setMaxVisibleItems(MOST_OPTIONS_SHOWN)
        values = [value for value, _ in options]
        self.addItems([words for _, words in options])
        self.setCurrentIndex(values.index(current) if current in values else -1)
        self.currentIndexChanged.connect(lambda index: chosen(values[index]))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class OptionButtons(QWidget):
    """Every option as a button in one row. The one in force has a tick as well as its colour."""

    def __init__(self, name: str, options: Options, current: object, chosen: Callable[[object], object]) -> None:
        super().__init__()
        self._options = options
        self._chosen = chosen
        self._buttons = [sharing_button(f"{name}: {words}", partial(self._choose, value)) for value, words in options]
        for option_button in self._buttons:
            option_button.setCheckable(True)
        shares = [len(words) + _TICK_AND_PADDING for _, words in options]
        self.setLayout(row(*self._buttons, stretch=shares))
        self.show_choice(current)

    def _choose(self, value: object) -> None:
        self.show_choice(value)
        self._chosen(value)

    def show_choice(self, current: object) -> None:
        for option_button, (value, words) in zip(self._buttons, self._options, strict=True):
            option_button.setChecked(value == current)
            option_button.setText(escape_mnemonic(f"✓  {words}" if value == current else words))
