"""Rows, columns, panels and scrolling. Measures are in theme pixels."""

from collections.abc import Iterator, Sequence
from functools import cmp_to_key
from typing import NamedTuple, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QScroller,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from tablekeeper_ui.theme import px

# None is empty space that takes up the slack.
Part = QWidget | QLayout | None
_Box = TypeVar("_Box", bound=QBoxLayout)
_Widget = TypeVar("_Widget", bound=QWidget)


class Margins(NamedTuple):
    """The space inside a layout's four edges."""

    left: float = 0
    top: float = 0
    right: float = 0
    bottom: float = 0


SPACING = 8
NO_MARGINS = Margins()
PANEL_MARGINS = Margins(14, 12, 14, 12)
PAGE_MARGINS = Margins(10, 0, 10, 8)


def set_margins(layout: QLayout, margins: Margins) -> None:
    layout.setContentsMargins(*map(px, margins))


def _fill(box: _Box, parts: Sequence[Part], spacing: float, margins: Margins, stretch: Sequence[int]) -> _Box:
    set_margins(box, margins)
    box.setSpacing(px(spacing))
    for part in parts:
        if part is None:
            box.addStretch(1)
        elif isinstance(part, QLayout):
            box.addLayout(part)
        else:
            box.addWidget(part)
    for index, share in enumerate(stretch):
        box.setStretch(index, share)
    return box


def row(
    *parts: Part, spacing: float = SPACING, margins: Margins = NO_MARGINS, stretch: Sequence[int] = ()
) -> QHBoxLayout:
    """Parts side by side. `stretch` gives the first parts' shares of the spare width."""
    return _fill(QHBoxLayout(), parts, spacing, margins, stretch)


def column(
    *parts: Part, spacing: float = SPACING, margins: Margins = NO_MARGINS, stretch: Sequence[int] = ()
) -> QVBoxLayout:
    """Parts one above another. `stretch` gives the first parts' shares of the spare height."""
    return _fill(QVBoxLayout(), parts, spacing, margins, stretch)


def group(layout: QLayout) -> QWidget:
    """A layout as one widget, which can be hidden or placed as a whole."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def panel(layout: QLayout, role: str = "panel", margins: Margins = PANEL_MARGINS) -> QFrame:
    """A layout on a rounded background. Roles: panel, dialog."""
    frame = QFrame()
    frame.setProperty("role", role)
    set_margins(layout, margins)
    frame.setLayout(layout)
    return frame


def centred(part: Part) -> QVBoxLayout:
    return column(None, row(None, part, None), None)


def ignore_width_hint(widget: _Widget) -> _Widget:
    """Make a widget take the width that it is given, so that no wording can widen the window."""
    policy = widget.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    widget.setSizePolicy(policy)
    return widget


def scroll_by_touch(area: QAbstractScrollArea) -> None:
    """Let a finger scroll an area up and down. Nothing scrolls sideways."""
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    QScroller.grabGesture(area.viewport(), QScroller.ScrollerGestureType.TouchGesture)


def scrolling(contents: QWidget | QLayout, area: QScrollArea | None = None) -> QScrollArea:
    """Contents in an area that scrolls up and down, by wheel or by finger."""
    widget = group(contents) if isinstance(contents, QLayout) else contents
    widget.setObjectName("contents")
    area = area or QScrollArea()
    # Asked for a widget that Qt made itself, PySide first sets up every widget class, which delays the launch.
    viewport = QWidget()
    viewport.setObjectName("viewport")
    area.setViewport(viewport)
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(widget)
    scroll_by_touch(area)
    return area


def clear(layout: QLayout) -> None:
    """Discard everything in a layout."""
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)
            inner.deleteLater()


def in_reading_order(parent: QWidget) -> Iterator[QWidget]:
    """The controls that Tab can reach, as they are laid out. Qt's own order is the order they were made in."""
    widgets = [child for child in parent.children() if isinstance(child, QWidget)]
    usable = [widget for widget in widgets if widget.isVisible() and widget.isEnabled()]
    for widget in sorted(usable, key=cmp_to_key(_compare_positions)):
        if widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
            yield widget
        else:
            yield from in_reading_order(widget)


def _compare_positions(one: QWidget, other: QWidget) -> int:
    same_line = one.y() < other.geometry().bottom() and other.y() < one.geometry().bottom()
    return one.x() - other.x() if same_line else one.y() - other.y()
