"""The layout's boxes, from which a disputed wager's bet is picked."""

from functools import partial
from math import ceil

from PySide6.QtCore import QRectF

from tablekeeper.betting.bets import Bet, Spot, printed_odds
from tablekeeper.entry.intents import PointAtSpot
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.felt.boxes import BoxPainter
from tablekeeper_ui.felt.scene import Scene
from tablekeeper_ui.inputs.route import send
from tablekeeper_ui.kit.brush import RIGHT, Brush
from tablekeeper_ui.kit.canvas import Canvas, TouchArea

_BOXES_IN_A_ROW = 7
# The height of a box, when there are one to four rows of them.
_BOX_HEIGHTS = (88, 62, 46, 46)
_TALL_BOX = 60
_NAME_SIZE = 18
_SMALL_NAME_SIZE = 13
_ODDS_TO_NAME = 0.8
_TEXT_INSET = 6
_LINE_GAP = 4
_LEGEND_HEIGHT = 14
_LEGEND_SIZE = 12
_DIMMED = 0.35


class BetBoxes(Canvas):
    """Every bet with its price. Winners are lit, and those that the typing rules out are dimmed."""

    def __init__(self, scene: Scene) -> None:
        super().__init__(tr("Bets"))
        self._scene = scene
        self._offered = list(scene.rules.bets)

    def show_scene(self, scene: Scene, offered: list[str]) -> None:
        self._scene = scene
        self._offered = offered
        self.update()

    @property
    def wanted_height(self) -> int:
        """In theme pixels."""
        return self._legend_height + self._rows * _BOX_HEIGHTS[self._rows - 1]

    @property
    def _rows(self) -> int:
        return min(len(_BOX_HEIGHTS), ceil(len(self._scene.rules.bets) / _BOXES_IN_A_ROW))

    @property
    def _legend_height(self) -> int:
        return _LEGEND_HEIGHT if any(bet.example for bet in self._scene.rules.bets.values()) else 0

    def _boxes(self) -> list[tuple[Bet, QRectF]]:
        bets = self._scene.rules.bets.values()
        columns = ceil(len(bets) / self._rows)
        width = self.area.width() / columns
        height = (self.area.height() - self._legend_height) / self._rows
        first = QRectF(0, self._legend_height, width, height)
        return [
            (bet, first.translated(index % columns * width, index // columns * height))
            for index, bet in enumerate(bets)
        ]

    def touch_areas(self) -> list[TouchArea]:
        return [
            TouchArea(bet.id, box, partial(send, self, PointAtSpot(Spot("", bet.id)))) for bet, box in self._boxes()
        ]

    def describe(self) -> str:
        rules = self._scene.rules
        return "; ".join(f"{rules.label(bet)} {printed_odds(rules.bets[bet])}" for bet in self._offered)

    def draw(self, brush: Brush) -> None:
        if self._legend_height:
            legend = QRectF(0, 0, self.area.width() - _TEXT_INSET, _LEGEND_HEIGHT)
            brush.text(legend, tr("* example price"), _LEGEND_SIZE, theme.FELT_TEXT, RIGHT)
        painter = BoxPainter(brush, self._scene)
        for bet, box in self._boxes():
            brush.painter.setOpacity(1 if bet.id in self._offered else _DIMMED)
            painter.draw_box(box, bet, [])
            self._draw_words(brush, box, bet, painter.wins(bet))

    def _draw_words(self, brush: Brush, box: QRectF, bet: Bet, wins: bool) -> None:
        size = _NAME_SIZE if box.height() > _TALL_BOX else _SMALL_NAME_SIZE
        line_height = size + _LINE_GAP
        room = box.adjusted(_TEXT_INSET, 0, -_TEXT_INSET, 0)
        line = QRectF(room.left(), room.center().y() - line_height, room.width(), line_height)
        name = self._scene.rules.label(bet.id)
        brush.text(line, f"✓ {name}" if wins else name, size, theme.LIGHT_OF.get(bet.id, theme.TEXT), bold=True)
        brush.text(line.translated(0, line_height), printed_odds(bet), size * _ODDS_TO_NAME, theme.FELT_TEXT)
