"""The 88 Banker decisions as a grid: Banker's totals down, Player's third card across."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from tablekeeper.game.calls import Names, explain_banker
from tablekeeper.game.coup import Hand
from tablekeeper.text import tr
from tablekeeper.training.coups import DECISIONS, Decision
from tablekeeper.training.progress import show_decision
from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import LEFT, Brush
from tablekeeper_ui.kit.canvas import Canvas

_COLUMNS = 11
_ROWS = 8
_CAPTION_HEIGHT = 18
_COLUMN_HEADING_HEIGHT = 18
_ROW_HEADING_WIDTH = 20
CELL_RADIUS = 3


class TableauGrid(Canvas):
    """Banker's drawing rule, with one decision ringed. Override `draw_cell` to show something else in the cells."""

    def __init__(self, name: str, names: Names, ringed: Decision | None = None) -> None:
        super().__init__(name)
        self.names = names
        self.ringed = ringed

    def cells(self) -> Sequence[tuple[Decision, QRectF]]:
        """Each decision, with its place in the grid."""
        room = self.area.adjusted(_ROW_HEADING_WIDTH, _CAPTION_HEIGHT + _COLUMN_HEADING_HEIGHT, -1, -1)
        width = room.width() / _COLUMNS
        height = room.height() / _ROWS
        cells = []
        for index, decision in enumerate(DECISIONS):
            row, column = divmod(index, _COLUMNS)
            cells.append((decision, QRectF(room.left() + column * width, room.top() + row * height, width, height)))
        return cells

    def describe(self) -> str:
        if self.ringed:
            return explain_banker(self.ringed.total, self.ringed.third, self.names)
        drawing = ", ".join(show_decision(decision) for decision in DECISIONS if decision.draws)
        return tr("{banker} draws on: {decisions}.", banker=self.names.of(Hand.BANKER), decisions=drawing)

    def draw(self, brush: Brush) -> None:
        caption = tr(
            "↓ {banker}’s total    → {player}’s third card (– stood)",
            player=self.names.of(Hand.PLAYER),
            banker=self.names.of(Hand.BANKER),
        )
        brush.text(QRectF(0, 0, self.area.width(), _CAPTION_HEIGHT), caption, 12, theme.MUTED, LEFT)
        for decision, place in self.cells():
            _draw_headings(brush, decision, place)
            self.draw_cell(brush, decision, place.adjusted(1, 1, -1, -1))
            if decision == self.ringed:
                brush.box(place, line=theme.GOLD, width=2.5, radius=CELL_RADIUS + 1)

    def draw_cell(self, brush: Brush, decision: Decision, place: QRectF) -> None:
        brush.box(place, theme.FELT if decision.draws else theme.RAISED, radius=CELL_RADIUS)
        if decision.draws:
            brush.text(place, "●", 10)


def _draw_headings(brush: Brush, decision: Decision, cell: QRectF) -> None:
    """Draw the heading above a cell of the first row, and beside a cell of the first column."""
    if decision.total == 0:
        above = QRectF(cell.left(), _CAPTION_HEIGHT, cell.width(), _COLUMN_HEADING_HEIGHT - 1)
        third = "–" if decision.third is None else str(decision.third)
        brush.text(above, third, 13, theme.LIGHT_OF["player"], bold=True)
    if decision.third is None:
        beside = QRectF(0, cell.top(), _ROW_HEADING_WIDTH - 2, cell.height())
        brush.text(beside, str(decision.total), 13, theme.LIGHT_OF["banker"], bold=True)
