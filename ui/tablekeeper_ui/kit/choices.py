"""Controls for choosing one of several options."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QStyle, QStyledItemDelegate, QStyleOptionComboBox, QWidget

from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import LEFT, drawing_on
from tablekeeper_ui.kit.forms import button, escape_mnemonic
from tablekeeper_ui.kit.layouts import ignore_width_hint, row

# Each option is a value with its words.
Options = Sequence[tuple[object, str]]

MOST_OPTIONS_SHOWN = 12
# In letters: a button's share of its row follows the length of its words.
_TICK_AND_PADDING = 8
_TEXT_INSET = 10
_ARROW_WIDTH = 34


class Dropdown(QComboBox):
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

    def paintEvent(self, event: QPaintEvent) -> None:
        """A long option wraps, where Qt would cut it short."""
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        with QPainter(self) as painter:
            self.style().drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option, painter, self)
        with drawing_on(self) as (brush, area):
            words = area.adjusted(_TEXT_INSET, 3, -_ARROW_WIDTH, -3)
            brush.text(words, self.currentText(), 14, theme.TEXT, LEFT, wrap=True)


class OptionButtons(QWidget):
    """Every option as a button in one row. The one in force has a tick as well as its colour."""

    def __init__(self, name: str, options: Options, current: object, chosen: Callable[[object], object]) -> None:
        super().__init__()
        self._options = options
        self._chosen = chosen
        self._buttons = [button(f"{name}: {words}", partial(self._choose, value)) for value, words in options]
        for option_button in self._buttons:
            option_button.setCheckable(True)
            ignore_width_hint(option_button)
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
