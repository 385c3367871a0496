"""What the pages of the Train place have in common: the heading and the choice of level."""

from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QWidget

from tablekeeper.text import tr
from tablekeeper.training.skills import Level
from tablekeeper_ui.kit.forms import ESCAPE_KEY, button, plain_tooltip
from tablekeeper_ui.kit.layouts import Part, row
from tablekeeper_ui.train.context import TrainingContext

LEVEL_KEY = "S"
PROGRESS_KEY = "G"
SKIP_KEY = "F4"
GO_ON_KEY = "F12"
PROMPT_HEIGHT = 68

_HEADING_SPACING = 12


class LevelTabs(QWidget):
    """A tab for each level of stakes."""

    def __init__(self, context: TrainingContext) -> None:
        super().__init__()
        self._context = context
        self._tabs = {
            level: button(level.label, partial(context.choose_level, level), "tab", focus=False) for level in Level
        }
        for tab in self._tabs.values():
            tab.setCheckable(True)
            tab.setToolTip(plain_tooltip(tr("S changes the stakes.")))
        self.setLayout(row(*self._tabs.values(), spacing=0))
        context.changed.connect(self._refresh)
        self._refresh()

    def choose_next(self) -> None:
        """Go up a level, or from the last to the first."""
        levels = list(Level)
        following = levels.index(self._context.level) + 1
        self._context.choose_level(levels[following % len(levels)])

    def _refresh(self) -> None:
        for level, tab in self._tabs.items():
            tab.setChecked(level is self._context.level)


def heading(context: TrainingContext, *parts: Part, widest: QWidget | None = None) -> QHBoxLayout:
    """A page's top line: the way back, then `parts`. The `widest` of them takes the spare width."""
    home = button(tr("‹ Back"), context.go_back, key=ESCAPE_KEY, focus=False)
    line = row(home, *parts, spacing=_HEADING_SPACING)
    if widest:
        line.setStretchFactor(widest, 1)
    return line
