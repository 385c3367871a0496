"""A question's choices, as large keys."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from tablekeeper.entry.intents import Intent, MoveCursor, Shortcut
from tablekeeper.training.questions import AnswerChoice
from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import LEFT, Brush
from tablekeeper_ui.kit.layouts import clear
from tablekeeper_ui.kit.tile import KEY_CAP, Tile

# In letters: choices that are all this short stand in one row.
_SHORT = 26
# A key taller than this has room for large words.
_TALL = 80
_ARROWS = (MoveCursor(right=-1), MoveCursor(down=1), MoveCursor(right=1))


class ChoiceKey(Tile):
    """One choice. Once revealed, `verdict` is True for the right one and False for a wrong one that was given."""

    verdict: bool | None = None

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # The second touch would answer a question that nobody has read.
        event.accept()

    def draw(self, brush: Brush, area: QRectF) -> None:
        looks = {None: (self.fill, "", ""), True: (theme.FELT, theme.GOOD, "✓"), False: (theme.REFUSAL, theme.BAD, "✕")}
        fill, line, sign = looks[self.verdict]
        brush.box(area, fill, line, 2, 10)
        colour = theme.TEXT if self.isEnabled() or sign else theme.MUTED
        if self.words == self.key:
            brush.text(area, self.words, 40, colour, bold=True)
            brush.text(QRectF(area.right() - 26, 4, 22, 22), sign, 16, colour, bold=True)
            return
        key = QRectF(10, area.center().y() - KEY_CAP / 2, KEY_CAP, KEY_CAP)
        if sign:
            brush.text(key, sign, 24, bold=True)
        else:
            self.draw_key(brush, key)
        if area.height() > _TALL:
            brush.text(area.adjusted(44, 4, -20, -4), self.words, 26, colour, bold=True, wrap=True)
        else:
            brush.text(area.adjusted(46, 2, -6, -2), self.words, 16, colour, LEFT, wrap=True)


class ChoicePad(QWidget):
    """The keys of a question's choices. `chosen` carries a choice's id."""

    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._choices: Sequence[AnswerChoice] = ()
        self.tiles: dict[str, ChoiceKey] = {}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(theme.px(5))

    def offer(self, choices: Sequence[AnswerChoice]) -> None:
        if choices != self._choices:
            self._choices = choices
            clear(self._grid)
            short = all(len(choice.text) <= _SHORT for choice in choices)
            columns = len(choices) if short else (len(choices) + 1) // 2
            self.tiles = {choice.id: ChoiceKey(choice.text, choice.key) for choice in choices}
            for place, (name, tile) in enumerate(self.tiles.items()):
                tile.clicked.connect(lambda _=False, name=name: self.chosen.emit(name))
                self._grid.addWidget(tile, *divmod(place, columns))
        self.reveal(None, None)

    def reveal(self, given: str | None, answer: str | None, correction: str = "") -> None:
        """A `correction` takes the place of the answer's words, so that no wrong call or payment is shown in green."""
        for choice in self._choices:
            tile = self.tiles[choice.id]
            tile.verdict = choice.id == answer if choice.id in (given, answer) else None
            tile.words = correction if correction and tile.verdict else choice.text
            tile.update()

    def press(self, intent: Intent) -> bool:
        """A choice answers to its own key, to its number in the row, and if there are three, to an arrow."""
        by_intent: dict[Intent, AnswerChoice] = {
            Shortcut(str(number)): choice for number, choice in enumerate(self._choices, 1)
        }
        if len(self._choices) == len(_ARROWS):
            by_intent |= dict(zip(_ARROWS, self._choices, strict=True))
        by_intent |= {Shortcut(choice.key): choice for choice in self._choices}
        if intent in by_intent:
            self.chosen.emit(by_intent[intent].id)
        return intent in by_intent
