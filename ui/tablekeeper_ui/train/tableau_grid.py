"""The 88 Banker decisions as a grid: Banker's totals down, Player's third card across."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from tablekeeper.game.calls import Names
from tablekeeper.game.coup import Hand
from tablekeeper.text import tr
from tablekeeper.training.coups import DECISIONS, Decision
from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import LEFT, Brush
from tablekeeper_ui.kit.canvas import Canvas

_COLUMNS, _ROWS, _HEAD, _SIDE = 11, 8, 36, 20


class TableauGrid(Canvas):
    """The rule itself, with one decision ringed. Override `draw_cell` to show something else in the cells."""

    def __init__(self, name: str, names: Names, ringed: Decision | None = None) -> None:
        super().__init__(name)
        self.names, self.ringed = names, ringed

    def cells(self) -> Sequence[tuple[Decision, QRectF]]:
        room = self.area.adjusted(_SIDE, _HEAD, -1, -1)
        width, height = room.width() / _COLUMNS, room.height() / _ROWS
        return [
            (each, QRectF(room.left() + n % _COLUMNS * width, room.top() + n // _COLUMNS * height, width, height))
            for n, each in enumerate(DECISIONS)
        ]

    def draw(self, brush: Brush) -> None:
        who = {"player": self.names.of(Hand.PLAYER), "banker": self.names.of(Hand.BANKER)}
        axes = tr("↓ {banker}’s total    → {player}’s third card (– stood)", **who)
        brush.text(QRectF(0, 0, self.area.width(), 18), axes, 12, theme.MUTED, LEFT)
        for decision, place in self.cells():
            if not decision.total:
                third = "–" if decision.third is None else str(decision.third)
                brush.text(QRectF(place.left(), 18, place.width(), 17), third, 13, theme.LIGHT_OF["player"], bold=True)
            if decision.third is None:
                side = QRectF(0, place.top(), _SIDE - 2, place.height())
                brush.text(side, str(decision.total), 13, theme.LIGHT_OF["banker"], bold=True)
            self.draw_cell(brush, decision, place.adjusted(1, 1, -1, -1))
            if decision == self.ringed:
                brush.box(place, "", theme.GOLD, 2.5, 4)

    def draw_cell(self, brush: Brush, decision: Decision, place: QRectF) -> None:
        brush.box(place, theme.FELT if decision.draws else theme.RAISED, radius=3)
        brush.text(place, "●" if decision.draws else "", 10)
