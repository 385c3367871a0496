"""One bettor's side bets, opened over the felt when the layout has no rows for them."""

from functools import partial
from math import ceil

from PySide6.QtCore import QRectF, Signal

from tablekeeper.betting.bets import Bet, printed_odds
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.felt.boxes import BoxPainter, describe_bet
from tablekeeper_ui.felt.layout import side_bets
from tablekeeper_ui.felt.scene import Scene
from tablekeeper_ui.kit.brush import LEFT, Brush
from tablekeeper_ui.kit.canvas import Canvas, TouchArea


class SideBets(Canvas):
    touched = Signal(str, str)
    cleared = Signal(str, str)

    def __init__(self, scene: Scene) -> None:
        super().__init__(tr("Side bets"))
        self.scene = scene
        self.bettor = ""

    def show_scene(self, scene: Scene) -> None:
        if scene.rules is not self.scene.rules or (scene.coup.size and scene.coup != self.scene.coup):
            self.hide()
        self.scene = scene
        self.update()

    def toggle(self, bettor: str) -> None:
        self.setVisible(self.isHidden() or bettor != self.bettor)
        self.bettor = bettor
        self.update()

    def _cells(self) -> list[tuple[Bet | None, QRectF]]:
        """Each bet with its place. The last place, with no bet, closes the panel."""
        room = self.area.adjusted(8, 28, -8, -6)
        bets = [*side_bets(self.scene.rules), None]
        rows = min(ceil(len(bets) / 5), max(1, int(room.height() // theme.TOUCH)))
        columns = ceil(len(bets) / rows)
        width, height = room.width() / columns, room.height() / rows
        return [
            (bet, QRectF(room.left() + index % columns * width, room.top() + index // columns * height, width, height))
            for index, bet in enumerate(bets)
        ]

    def touch_areas(self) -> list[TouchArea]:
        seat, spots = self.scene.rules.bettors.get(self.bettor, ""), []
        for bet, cell in self._cells():
            if bet is None:
                spots.append(TouchArea(None, cell, self.hide))
            else:
                press, clear = (partial(each.emit, self.bettor, bet.id) for each in (self.touched, self.cleared))
                spots.append(TouchArea(bet.id, cell, press, clear, partial(describe_bet, self.scene, bet, seat)))
        return [*spots, TouchArea("", self.area, self.update)]

    def draw(self, brush: Brush) -> None:
        rules, boxes = self.scene.rules, BoxPainter(brush, self.scene)
        brush.box(self.area.adjusted(1, 1, -1, -1), theme.FELT_EDGE, theme.GOLD, 2, 12)
        title = tr("Side bets for seat {seat}", seat=self.bettor)
        if any(bet.example for bet in rules.bets.values()):
            title += f"    {tr('* example price')}"
        brush.text(QRectF(14, 5, self.area.width() - 28, 22), title, 14, theme.GOLD, LEFT, bold=True)
        for bet, cell in self._cells():
            if bet is None:
                brush.box(cell.adjusted(2, 2, -2, -2), theme.GOLD)
                brush.text(cell, tr("Done"), 15, theme.INK, bold=True)
                continue
            wagers = [wager for wager in self.scene.wagers if (wager.seat, wager.bet) == (self.bettor, bet.id)]
            chips = 52 if wagers else 0
            boxes.draw_box(cell, bet, [])
            if wagers:
                boxes.draw_box(cell.adjusted(cell.width() - chips, 0, 0, 0), bet, wagers)
            words = QRectF(cell.left() + 10, cell.center().y() - 17, cell.width() - 14 - chips, 17)
            brush.text(words, rules.label(bet.id), 13, align=LEFT, bold=True)
            brush.text(words.translated(0, 17), printed_odds(bet), 12, theme.FELT_TEXT, LEFT)
