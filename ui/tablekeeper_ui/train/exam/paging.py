"""Reading a long result by keyboard."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QScrollArea, QWidget

# Less than a whole page, so that the reader keeps their place.
_SHARE_SCROLLED = 0.8


def scroll_by_page_keys(page: QWidget, areas: Callable[[], Sequence[QScrollArea]]) -> None:
    """Have Page Up and Page Down scroll these areas, whichever control of the page has the focus."""

    def scroll(pages: int) -> None:
        for area in areas():
            bar = area.verticalScrollBar()
            bar.setValue(bar.value() + pages * round(bar.pageStep() * _SHARE_SCROLLED))

    for key, pages in ((Qt.Key.Key_PageUp, -1), (Qt.Key.Key_PageDown, 1)):
        QShortcut(key, page, partial(scroll, pages))
