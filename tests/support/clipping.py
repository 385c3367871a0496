"""Finds what a window fails to show whole: words that are cut, and parts that stick out or lie on one another."""

from collections import defaultdict
from itertools import combinations
from math import ceil
from unittest.mock import patch

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QFontMetricsF
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QAbstractSpinBox,
    QApplication,
    QCheckBox,
    QComboBox,
    QGraphicsTextItem,
    QGraphicsView,
    QLabel,
    QLineEdit,
    QMenu,
    QPushButton,
    QRadioButton,
    QScrollArea,
    QStyle,
    QStyleOptionButton,
    QStyleOptionComboBox,
    QStyleOptionFrame,
    QStyleOptionHeader,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from afresh import grab_afresh
from tablekeeper_ui.editors.bet_line import BetLine
from tablekeeper_ui.kit.brush import Brush
from tablekeeper_ui.kit.choices import FittingChoice
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.forms import NameLabel, SharingButton, TickBox
from tablekeeper_ui.kit.notice import Notice
from tablekeeper_ui.kit.rows import FittingCells, FittingHeadings
from tablekeeper_ui.theme import SMALLEST_WINDOW

# Pixels that may be lost to rounding.
SLACK = 1
_WRAP = int(Qt.TextFlag.TextWordWrap)
_Part = QStyle.SubElement
_BUTTON_WORDS = {
    QPushButton: _Part.SE_PushButtonContents,
    QCheckBox: _Part.SE_CheckBoxContents,
    QRadioButton: _Part.SE_RadioButtonContents,
}
# Qt keeps this much clear at each end of a field, and of a cell.
_FIELD_MARGIN = 2
_CELL_MARGIN = 3
_MADE_TO_COVER = (Dialog, Notice, BetLine)
# These hand the brush any words that do not fit, and it is watched.
_FIT_THEIR_OWN = (NameLabel, TickBox, FittingChoice)
_MOST_CONDENSED = 0.7
_DEEPEST_LAYOUTS = 10


def clipped(window):
    """A line for each fault in the window as it stands."""
    # A layout that changes asks the one around it to follow, in the next round of events.
    for _ in range(_DEEPEST_LAYOUTS):
        QApplication.processEvents()
    faults = list(_drawn_faults(window))
    for widget in [window, *window.findChildren(QWidget)]:
        if widget.isVisible():
            faults += [*_word_faults(widget), *_place_faults(widget)]
    return sorted(set(faults))


def _drawn_faults(window):
    """Paint the window, and watch what the brush hands to its painter."""
    faults = []
    letters_on = defaultdict(list)
    draw = Brush.text

    def watch(brush, place, text, *rest, **more):
        painter = brush.painter
        brush.painter = watcher = _Watcher(painter)
        draw(brush, place, text, *rest, **more)
        brush.painter = painter
        if fault := text and watcher.fault(place, text):
            faults.append(f"drawn {text!r} {fault}")
        elif text.strip():
            letters = watcher.letters(place)
            faults.extend(
                f"drawn {text!r} lies on {other!r}" for other, under in letters_on[painter] if _overlap(letters, under)
            )
            letters_on[painter].append((text, letters))

    with patch.object(Brush, "text", watch):
        grab_afresh(window)
    return faults


def _overlap(one, other):
    shared = one.intersected(other)
    return min(shared.width(), shared.height()) > SLACK


class _Watcher:
    """Stands in for a painter during one `Brush.text`. It draws no text, which saves most of the time."""

    def __init__(self, painter):
        self._painter = painter

    def __getattr__(self, name):
        return getattr(self._painter, name)

    def drawText(self, place, flags, shown):
        self._flags = flags
        self._shown = shown

    def letters(self, place):
        """Where the letters fall on the widget, from the top of the capitals to the last baseline."""
        metrics = QFontMetricsF(self._painter.font())
        lines = metrics.boundingRect(place, self._flags, self._shown)
        lines.adjust(0, metrics.ascent() - metrics.capHeight(), 0, -metrics.descent())
        if self._painter.hasClipping():
            lines = lines.intersected(self._painter.clipBoundingRect())
        return self._painter.worldTransform().mapRect(lines)

    def fault(self, place, text):
        painter = self._painter
        if self._shown != text:
            return "is cut short"
        ink = QFontMetricsF(painter.font()).boundingRect(place, self._flags, text)
        # One line needs only the height of its letters, without the space between lines.
        height = ink.height() if self._flags & _WRAP else painter.font().pixelSize()
        if ink.width() > place.width() + SLACK or height > place.height() + SLACK:
            return "overflows its place"
        on_device = painter.worldTransform().mapRect(ink)
        beside = on_device.left() < -SLACK or on_device.right() > painter.device().width() + SLACK
        return "runs off the edge" if beside else ""


def _fits(text, font, room, flags=0):
    needed = QFontMetricsF(font).boundingRect(QRectF(room), flags, text)
    lines = round(needed.height() / QFontMetricsF(font).height())
    low_enough = needed.height() <= room.height() + SLACK if lines > 1 else font.pixelSize() <= room.height()
    return not text or (needed.width() <= room.width() + SLACK and low_enough)


def _word_faults(widget):
    for kind, text, font, room, flags in _words_of(widget):
        if not _fits(text, font, room, flags):
            yield f"{kind} {text!r} does not fit {ceil(room.width())}x{ceil(room.height())}"


def _words_of(widget):
    """Each text that Qt draws in a widget, with its font, its room and how it is laid out."""
    style = widget.style()
    if isinstance(widget, _FIT_THEIR_OWN):
        return
    if isinstance(widget, QLabel) and widget.textFormat() is Qt.TextFormat.PlainText:
        room = widget.contentsRect().adjusted(max(0, widget.indent()), 0, 0, 0)
        # What Qt is given, with the marks at which a path may be broken.
        yield "label", QLabel.text(widget), widget.font(), room, _WRAP * widget.wordWrap()
    elif isinstance(widget, tuple(_BUTTON_WORDS)):
        part = next(part for kind, part in _BUTTON_WORDS.items() if isinstance(widget, kind))
        room = style.subElementRect(part, _option(widget, QStyleOptionButton), widget)
        if isinstance(widget, SharingButton):
            room.setWidth(round(room.width() / _MOST_CONDENSED))
        yield "button", widget.text(), widget.font(), room, int(Qt.TextFlag.TextShowMnemonic)
    elif isinstance(widget, QLineEdit):
        room = style.subElementRect(_Part.SE_LineEditContents, _option(widget, QStyleOptionFrame), widget)
        text = widget.displayText() or widget.placeholderText()
        yield "field", text, widget.font(), room.adjusted(_FIELD_MARGIN, 0, -_FIELD_MARGIN, 0), 0
    elif isinstance(widget, QComboBox) and not widget.isEditable():
        control, field = QStyle.ComplexControl.CC_ComboBox, QStyle.SubControl.SC_ComboBoxEditField
        room = style.subControlRect(control, _option(widget, QStyleOptionComboBox), field, widget)
        yield "choice", widget.currentText(), widget.font(), room, 0
    elif isinstance(widget, QTableView):
        if not isinstance(widget.horizontalHeader(), FittingHeadings):
            yield from _headings_of(widget.horizontalHeader())
        if not isinstance(widget.itemDelegate(), FittingCells):
            yield from _cells_of(widget)


def _option(widget, kind):
    option = kind()
    widget.initStyleOption(option)
    return option


def _headings_of(header):
    for section in range(header.count() if header.isVisible() else 0):
        if not header.isSectionHidden(section):
            option = _option(header, QStyleOptionHeader)
            header.initStyleOptionForIndex(option, section)
            option.rect = QRect(0, 0, header.sectionSize(section), header.height())
            room = header.style().subElementRect(_Part.SE_HeaderLabel, option, header)
            flags = header.model().headerData(section, header.orientation(), Qt.ItemDataRole.TextAlignmentRole)
            yield "heading", option.text, header.font(), room, int(flags or 0) & _WRAP


def _cells_of(table):
    model = table.model()
    first = max(0, table.rowAt(0))
    last = table.rowAt(table.viewport().height())
    for row in range(first, model.rowCount() if last < 0 else last + 1):
        for column in range(model.columnCount()):
            index = model.index(row, column)
            option = QStyleOptionViewItem()
            table.initViewItemOption(option)
            table.itemDelegateForIndex(index).initStyleOption(option, index)
            option.rect = table.visualRect(index)
            if not option.rect.isEmpty():
                room = table.style().subElementRect(_Part.SE_ItemViewItemText, option, table)
                room = room.adjusted(_CELL_MARGIN, 0, -_CELL_MARGIN, 0)
                yield "cell", option.text, option.font, room, _WRAP * table.wordWrap()


def _place_faults(widget):
    if isinstance(widget, QTableView) and widget.horizontalHeader().length() > widget.viewport().width() + SLACK:
        yield f"the columns of {_name(widget)} are wider than it is"
    if isinstance(widget, Dialog) and (hidden := widget.findChild(QScrollArea).verticalScrollBar().maximum()):
        yield f"{_name(widget)} hides {hidden} pixels of its form"
    if isinstance(widget, QMenu) and widget.sizeHint().height() > SMALLEST_WINDOW.height():
        yield f"a menu of {len(widget.actions())} entries is taller than the window"
    if isinstance(widget, QGraphicsView):
        yield from _chart_faults(widget)
    if isinstance(widget, QAbstractScrollArea | QComboBox | QAbstractSpinBox):
        return
    parts = [each for each in widget.children() if isinstance(each, QWidget) and each.isVisible()]
    parts = [each for each in parts if not each.isWindow()]
    scrolls = isinstance(widget.parent(), QScrollArea)
    for part in parts:
        beyond = part.geometry().united(widget.rect()).size() - widget.size()
        if beyond.width() > SLACK or (beyond.height() > SLACK and not scrolls):
            yield f"{_name(part)} sticks out of {_name(widget)} by {beyond.width()}x{beyond.height()}"
    for one, other in combinations([each for each in parts if not isinstance(each, _MADE_TO_COVER)], 2):
        shared = one.geometry().intersected(other.geometry())
        if min(shared.width(), shared.height()) > SLACK:
            yield f"{_name(one)} and {_name(other)} overlap by {shared.width()}x{shared.height()}"


def _chart_faults(chart):
    room = chart.viewport().rect().adjusted(-SLACK, -SLACK, SLACK, SLACK)
    for item in chart.items():
        if isinstance(item, QGraphicsTextItem) and item.isVisible() and item.toPlainText():
            margin = item.document().documentMargin()
            words = item.boundingRect().adjusted(margin, margin, -margin, -margin)
            if not room.contains(item.deviceTransform(chart.viewportTransform()).mapRect(words).toRect()):
                yield f"chart text {item.toPlainText()!r} runs off the edge"


def _name(widget):
    words = widget.text() if isinstance(widget, QLabel) else widget.accessibleName()
    return f"{type(widget).__name__} {words[:40]!r}" if words else type(widget).__name__
