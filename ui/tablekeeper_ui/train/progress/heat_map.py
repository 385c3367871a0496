"""The 88 Banker decisions, each with how often it was answered rightly."""

from fractions import Fraction
from functools import partial

from PySide6.QtCore import QRectF

from tablekeeper.game.calls import Names, explain_banker
from tablekeeper.text import tr
from tablekeeper.training.coups import DECISIONS, Decision
from tablekeeper.training.memory import Memory
from tablekeeper.training.progress import show_decision
from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import Brush
from tablekeeper_ui.kit.canvas import TouchArea
from tablekeeper_ui.train.tableau_grid import CELL_RADIUS, TableauGrid

# The greatest share of misses that each colour stands for. Above both, a cell is red.
_GOLD_UP_TO = Fraction(1, 4)
_ORANGE_UP_TO = Fraction(1, 2)
# One right answer may be a guess, so a cell is green only after this many quick ones.
_QUICK_IN_A_ROW = 3


class HeatMap(TableauGrid):
    """The tableau, with each cell coloured by how often the trainee missed it."""

    def __init__(self) -> None:
        super().__init__(tr("Heat map of the 88 Banker decisions"), Names())
        self.memories = dict.fromkeys(DECISIONS, Memory())

    def show_memories(self, memories: dict[Decision, Memory], names: Names) -> None:
        self.memories = memories
        self.names = names
        self.update()

    @property
    def decisions_met(self) -> int:
        return len([memory for memory in self.memories.values() if memory.asked])

    def describe(self) -> str:
        met = tr("{seen} of 88 met. Figures are right out of asked.", seen=self.decisions_met)
        missed = [
            f"{show_decision(decision)}: {_right_of_asked(memory)}."
            for decision, memory in self.memories.items()
            if memory.missed
        ]
        return " ".join([met, *missed])

    def touch_areas(self) -> list[TouchArea]:
        return [
            TouchArea(decision, place, explain=partial(explain_banker, *decision, self.names))
            for decision, place in self.cells()
        ]

    def draw_cell(self, brush: Brush, decision: Decision, place: QRectF) -> None:
        memory = self.memories[decision]
        fill = _fill(memory)
        brush.box(place, fill, radius=CELL_RADIUS)
        if memory.missed:
            brush.text(place, _right_of_asked(memory), 13, theme.TEXT if fill == theme.RED else theme.INK, bold=True)
        elif memory.asked:
            brush.text(place, _right_of_asked(memory), 13)


def _right_of_asked(memory: Memory) -> str:
    return f"{memory.asked - memory.missed}/{memory.asked}"


def _fill(memory: Memory) -> str:
    if not memory.asked:
        return theme.RAISED
    if not memory.missed:
        return theme.FELT if memory.streak >= _QUICK_IN_A_ROW else theme.OUTLINE
    share_missed = Fraction(memory.missed, memory.asked)
    if share_missed <= _GOLD_UP_TO:
        return theme.GOLD
    return theme.ORANGE if share_missed <= _ORANGE_UP_TO else theme.RED
