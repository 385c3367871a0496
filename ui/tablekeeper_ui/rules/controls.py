"""The small controls of the Rules screen. A setting's control follows from its kind."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from enum import StrEnum
from functools import cmp_to_key, partial

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLineEdit,
    QPushButton,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionComboBox,
    QVBoxLayout,
    QWidget,
)

from tablekeeper.house.document import Document
from tablekeeper.house.settings import RuleSetting
from tablekeeper.house.typed import from_field, to_field
from tablekeeper.house.values import Amount, OneOf, Whole, YesNo
from tablekeeper.text import localise
from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import LEFT, Brush
from tablekeeper_ui.kit.forms import button, column, escape_mnemonic, ignore_width_hint, label, plain_tooltip, row
from tablekeeper_ui.rules.editing import Editing
from tablekeeper_ui.theme import px

_LONGEST_DROPDOWN = 12
# In letters: a button's share of its row follows the length of its words.
_TICK_AND_PADDING = 8
# For buttons whose look when checked would hide the keyboard's focus.
FOCUS_RING = f"QPushButton:focus {{ border-color: {theme.TEXT}; }}"


@contextmanager
def drawing_on(widget: QWidget) -> Iterator[tuple[Brush, QRectF]]:
    """A brush for an ordinary widget, and its area, in theme pixels."""
    zoom = theme.scale()
    with QPainter(widget) as painter:
        painter.scale(zoom, zoom)
        yield (
            Brush(painter, zoom * widget.devicePixelRatioF()),
            QRectF(0, 0, widget.width() / zoom, widget.height() / zoom),
        )


class Dropdown(QComboBox):
    """A choice that the wheel scrolls past, so that scrolling a page never changes a rule."""

    def __init__(
        self, name: str, options: Sequence[tuple[object, str]], current: object, chosen: Callable[[object], object]
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setItemDelegate(QStyledItemDelegate(self))
        self.setMaxVisibleItems(_LONGEST_DROPDOWN)
        values = [value for value, _ in options]
        self.addItems([text for _, text in options])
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
            brush.text(area.adjusted(10, 3, -34, -3), self.currentText(), 14, theme.TEXT, LEFT, wrap=True)


class Square(QPushButton):
    """A button with one sign on it."""

    def __init__(self, sign: str, name: str, pressed: Callable[[], object]) -> None:
        super().__init__(sign)
        self.setProperty("role", "key")
        self.setAccessibleName(name)
        self.setToolTip(plain_tooltip(name))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: pressed())

    def sizeHint(self) -> QSize:
        return QSize(px(theme.TOUCH), px(theme.TOUCH))


def captioned(caption: str, control: QWidget) -> QVBoxLayout:
    box = column(ignore_width_hint(label(caption, "muted")), control)
    box.setSpacing(px(2))
    return box


def in_reading_order(parent: QWidget) -> Iterator[QWidget]:
    """The controls that Tab can reach, as they are laid out. Qt's own order is the order they were made in."""
    parts = [each for each in parent.children() if isinstance(each, QWidget) and each.isVisible() and each.isEnabled()]
    for part in sorted(parts, key=cmp_to_key(_reads_later)):
        if part.focusPolicy() & Qt.FocusPolicy.TabFocus:
            yield part
        else:
            yield from in_reading_order(part)


def _reads_later(one: QWidget, other: QWidget) -> int:
    abreast = one.y() < other.geometry().bottom() and other.y() < one.geometry().bottom()
    return one.x() - other.x() if abreast else one.y() - other.y()


class SettingField(QLineEdit):
    """Shows by its border when the value at `place` has a problem."""

    def __init__(self, editing: Editing, place: str, name: str, text: str, typed: Callable[[str], object]) -> None:
        super().__init__(text)
        self._editing, self.place = editing, place
        self.setAccessibleName(name)
        self.setCursorPosition(0)
        self.textEdited.connect(typed)
        editing.edited.connect(self._mark)
        self._mark()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """A figure is typed afresh, so touching it selects it: otherwise 8 typed on "9 to 1" gives 89 to 1."""
        super().focusInEvent(event)
        if event.reason() is Qt.FocusReason.MouseFocusReason and self.text()[:1].isdigit():
            QTimer.singleShot(0, self, self.selectAll)

    def _mark(self) -> None:
        style = f"QLineEdit {{ border: 2px dashed {theme.BAD}; }}" if self._editing.faulty(self.place) else ""
        if style != self.styleSheet():
            self.setStyleSheet(style)


def _spread(
    name: str, options: Sequence[tuple[StrEnum, str]], current: object, chosen: Callable[[object], object]
) -> QWidget:
    """Where there is room, every option shows. The one in force has a tick as well as its colour."""
    holder = QWidget()
    buttons: dict[StrEnum, QPushButton] = {}

    def choose(value: object) -> None:
        tick(value)
        chosen(value)

    def tick(value: object) -> None:
        for option, words in options:
            buttons[option].setChecked(option == value)
            buttons[option].setText(("✓  " if option == value else "") + localise(words))

    for option, words in options:
        buttons[option] = button(f"{name}: {localise(words)}", partial(choose, option.value))
        buttons[option].setCheckable(True)
    holder.setStyleSheet(FOCUS_RING)
    holder.setLayout(box := row())
    for option, words in options:
        box.addWidget(ignore_width_hint(buttons[option]), len(localise(words)) + _TICK_AND_PADDING)
    tick(current)
    return holder


def control_for(
    editing: Editing, setting: RuleSetting, table: Document, prefix: str = "", *, wide: bool = False
) -> QWidget:
    key, name, kind = setting.key.rpartition(".")[2], localise(setting.label), setting.kind
    raw = table.get(key, setting.default)

    def put(value: object) -> None:
        editing.set(table, key, value)

    match kind:
        case OneOf(options) if wide:
            return _spread(name, options, raw, put)
        case OneOf(options):
            return ignore_width_hint(
                Dropdown(name, [(each.value, localise(words)) for each, words in options], raw, put)
            )
        case Whole(low, high) if high - low < _LONGEST_DROPDOWN:
            return ignore_width_hint(Dropdown(name, [(each, str(each)) for each in range(low, high + 1)], raw, put))
        case YesNo():
            box = QCheckBox(escape_mnemonic(name))
            box.setAccessibleName(name)
            box.setChecked(bool(raw))
            box.toggled.connect(put)
            return ignore_width_hint(box)
    made = SettingField(
        editing, prefix + setting.key, name, to_field(kind, raw), lambda text: put(from_field(kind, text))
    )
    if isinstance(kind, Amount):
        made.setPlaceholderText(localise(kind.zero))
    return ignore_width_hint(made)
