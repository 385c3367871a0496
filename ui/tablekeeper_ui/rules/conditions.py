"""Choosing when a pay line applies, by touching what must be true."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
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
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.rules.editing import Editing
from tablekeeper_ui.theme import px

_CAPTION = 142
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class Toggles(Canvas):
    """One condition's values. Left, Right and Space choose among them, and a digit chooses itself."""

    changed = Signal()

    def __init__(self, name: str, chosen: tuple[Value, ...], names: Names) -> None:
        super().__init__(localise(CONDITIONS[name].label))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._values = CONDITIONS[name].values
        self._words = [show_value(value, names) for value in self._values]
        self._on = [value in chosen for value in self._values]
        self._cursor = 0

    @property
    def chosen(self) -> tuple[Value, ...]:
        return tuple(value for value, on in zip(self._values, self._on, strict=True) if on)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(200), px(theme.TOUCH + 2))

    def touch_areas(self) -> list[TouchArea]:
        width = min((self.area.width() - _CAPTION) / len(self._values), 46 if self._words[0].isdigit() else 120)
        return [
            TouchArea(
                word, QRectF(_CAPTION + index * width, 0, width, self.area.height()), partial(self._toggle, index)
            )
            for index, word in enumerate(self._words)
        ]

    def _toggle(self, index: int) -> None:
        self._on[index], self._cursor = not self._on[index], index
        self.setAccessibleDescription(", ".join(word for word, on in zip(self._words, self._on, strict=True) if on))
        self.update()
        self.changed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            self._cursor = (self._cursor + _STEPS[event.key()]) % len(self._values)
            self.update()
        elif event.key() == Qt.Key.Key_Space:
            self._toggle(self._cursor)
        elif event.text() in self._words:
            self._toggle(self._words.index(event.text()))
        else:
            event.ignore()

    def draw(self, brush: Brush) -> None:
        caption, used = QRectF(0, 0, _CAPTION - 8, self.area.height()), any(self._on)
        brush.text(caption, self.accessibleName(), 14, theme.GOLD if used else theme.MUTED, LEFT, bold=used, wrap=True)
        for index, (spot, on) in enumerate(zip(self.touch_areas(), self._on, strict=True)):
            box, focus = spot.place.adjusted(2, 2, -2, -2), self.hasFocus() and index == self._cursor
            brush.box(box, theme.GOLD if on else theme.CONTROL, theme.TEXT if focus else "", 2, 7)
            brush.text(box.adjusted(3, 0, -3, 0), self._words[index], 15, theme.INK if on else theme.TEXT, bold=on)


def _side_by_side() -> list[str]:
    """Each of Player's conditions lies left of the same one for Banker."""
    sided = [name for name in CONDITIONS if name.startswith(("player_", "banker_"))]
    others = [name for name in CONDITIONS if name not in sided]
    return [*others[:2], *sided, *others[2:]]


def ask_when(editing: Editing, title: str, when: When, chosen: Callable[[When], object]) -> None:
    dialog, names, grid = editing.dialog(title, 1250), editing.draft.rules.names, QGridLayout()
    toggles = {name: Toggles(name, when.get(name, ()), names) for name in _side_by_side()}
    sentence, chance = label(role="strong", wrap=True), label(role="muted")

    def now() -> When:
        return {name: each.chosen for name, each in toggles.items() if each.chosen}

    def describe() -> None:
        sentence.setText(show_when(now(), names))
        if share := chance_of(now(), editing.shoe):
            often = {"share": show_percent(share, 2 if share > 0.01 else 4), "count": show_number(round(1 / share))}
            rare = tr("This happens in {share} of coups, about 1 in {count}.", **often)
            chance.setText(rare if share < 0.2 else tr("This happens in {share} of coups.", **often))
        else:
            chance.setText(tr("No coup ends this way."))

    def finish() -> None:
        dialog.dismiss()
        chosen(now())

    grid.setHorizontalSpacing(px(20))
    grid.setVerticalSpacing(px(2))
    for index, each in enumerate(toggles.values()):
        grid.addWidget(each, index // 2, index % 2)
        each.changed.connect(describe)
    help_text = tr("Touch what must be true. Leave the rest alone. Several choices in a row mean any one of them.")
    dialog.body.addWidget(label(help_text, "muted", wrap=True))
    dialog.body.addLayout(grid)
    dialog.body.addWidget(sentence)
    dialog.body.addWidget(chance)
    dialog.add_button(tr("Done"), finish, primary=True)
    describe()
    dialog.open(toggles["winner"])
