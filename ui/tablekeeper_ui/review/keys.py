"""What the keys do anywhere on the Review screen."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from tablekeeper_ui.kit.dialog import ENTER_KEYS

if TYPE_CHECKING:
    from tablekeeper_ui.review.screen import ReviewScreen

_KeyActions = dict[int, Callable[[], object]]


def plain_keys(screen: "ReviewScreen") -> _KeyActions:
    actions: _KeyActions = {}
    if screen.foot.isVisible():
        actions[Qt.Key.Key_Escape] = screen.foot.hide
    focus = screen.focusWidget()
    if isinstance(focus, QPushButton):
        actions |= dict.fromkeys(ENTER_KEYS, focus.click)
    if screen.review:
        actions[Qt.Key.Key_F5] = screen.refresh
        actions[Qt.Key.Key_F6] = screen.show_next_page
    return actions


def control_keys(screen: "ReviewScreen") -> _KeyActions:
    if not screen.review:
        return {}
    return {
        Qt.Key.Key_L: screen.ask_where,
        Qt.Key.Key_F: screen.filters.boxes["date"].setFocus,
        Qt.Key.Key_E: screen.toolbar.save_button.showMenu,
        Qt.Key.Key_S: lambda: screen.saving.shift_report(screen.review),
        Qt.Key.Key_P: lambda: screen.saving.incident(screen.review),
    }
