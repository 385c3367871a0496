"""The 88 Banker decisions, each with how often it was answered rightly."""

from functools import partial

from PySide6.QtCore import QRectF

from tablekeeper.game.calls import Names, explain_banker
from tablekeeper.text import tr
from tablekeeper.training.coups import DECISIONS, Decision
from tablekeeper.training.memory import Memory
from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import Brush
from tablekeeper_ui.kit.canvas import TouchArea
from tablekeeper_ui.train.tableau_grid import TableauGrid


class HeatMap(TableauGrid):
    def __init__(self) -> None:
        super().__init__(tr("Heat map of the 88 Banker decisions"), Names())
        self.memories = dict.fromkeys(DECISIONS, Memory())

    def show_memories(self, memories: dict[Decision, Memory], names: Names) -> None:
        self.memories, self.names = memories, names
        self.update()

    def touch_areas(self) -> list[TouchArea]:
        return [
            TouchArea(decision, place, explain=partial(explain_banker, *decision, self.names))
            for decision, place in self.cells()
        ]

    def draw_cell(self, brush: Brush, decision: Decision, place: QRectF) -> None:
        asked, missed = self.memories[decision].asked, self.memories[decision].missed
        if not asked:
            brush.box(place, theme.RAISED, radius=3)
        elif not missed:
            brush.box(place, theme.FELT, radius=3)
            brush.text(place, "✓", 13)
        else:
            fill = theme.GOLD if missed * 4 <= asked else theme.ORANGE if missed * 2 <= asked else theme.RED
            brush.box(place, fill, radius=3)
            brush.text(
                place, f"{asked - missed}/{asked}", 13, theme.TEXT if fill == theme.RED else theme.INK, bold=True
            )
