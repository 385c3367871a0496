"""What the pages of the Train place have in common: the heading and the choice of level."""

from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QWidget

from tablekeeper.text import tr
from tablekeeper.training.skills import Level
from tablekeeper_ui.kit.forms import button, plain_tooltip
from tablekeeper_ui.kit.layouts import Part, row
from tablekeeper_ui.theme import px
from tablekeeper_ui.train.context import TrainingContext


class Levels(QWidget):
    def __init__(self, school: TrainingContext) -> None:
        super().__init__()
        self._school = school
        self._buttons = {
            level: button(level.label, partial(school.choose_level, level), "tab", focus=False) for level in Level
        }
        for each in self._buttons.values():
            each.setCheckable(True)
            each.setToolTip(plain_tooltip(tr("S changes the stakes.")))
        self.setLayout(box := row(*self._buttons.values()))
        box.setSpacing(0)
        school.changed.connect(self._refresh)
        self._refresh()

    def step(self) -> None:
        levels = list(Level)
        self._school.choose_level(levels[(levels.index(self._school.level) + 1) % len(levels)])

    def _refresh(self) -> None:
        for level, each in self._buttons.items():
            each.setChecked(level is self._school.level)


def heading(school: TrainingContext, *parts: Part) -> QHBoxLayout:
    box = row(button(tr("‹ Train  Esc"), school.go_home, focus=False), *parts)
    box.setSpacing(px(12))
    return box
