"""One bettor's side bets, opened over the felt when the layout has no rows for them."""

from math import ceil

from PySide6.QtCore import QPointF, QRectF

from tablekeeper.betting.bets import Bet, Spot, Wager, printed_odds
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.felt.boxes import BoxPainter, box_touch_area, describe_wagers
from tablekeeper_ui.felt.dragging import BoxCanvas
from tablekeeper_ui.felt.scene import Scene
from tablekeeper_ui.felt.sharing import side_bets
from tablekeeper_ui.felt.stakes import ShownStake, shown_stakes
from tablekeeper_ui.kit.brush import LEFT, Brush, centred_in, cut_top
from tablekeeper_ui.kit.canvas import TouchArea

_USUAL_COLUMNS = 5
_TITLE_HEIGHT = 28
_CHIP_WIDTH = 60
_WIDE_CELL = 150
_TEXT_INSET = 9
_LINE_HEIGHT = 17
_NAME_SIZE = 13
_PRICE_SIZE = 12


class SideBets(BoxCanvas):
    """A box for each side bet of one `bettor`, and a button that closes them."""

    def __init__(self, scene: Scene) -> None:
        super().__init__(tr("Side bets"), scene)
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
        room = self.area.adjusted(8, _TITLE_HEIGHT, -8, -6)
        bets = [*side_bets(self.scene.rules), None]
        rows = min(ceil(len(bets) / _USUAL_COLUMNS), max(1, int(room.height() // theme.TOUCH)))
        columns = ceil(len(bets) / rows)
        width = room.width() / columns
        height = room.height() / rows
        return [
            (bet, QRectF(room.left() + index % columns * width, room.top() + index // columns * height, width, height))
            for index, bet in enumerate(bets)
        ]

    def touch_areas(self) -> list[TouchArea]:
        areas = []
        for bet, cell in self._cells():
            if bet is None:
                areas.append(TouchArea(None, cell, self.hide))
            else:
                areas.append(box_touch_area(self, self.scene, Spot(self.bettor, bet.id), cell)._replace(key=bet.id))
        # A touch between the boxes must not reach the hands beneath.
        return [*areas, TouchArea("", self.area, self.update)]

    def wager_at(self, point: QPointF) -> Wager | None:
        touched = self.touch_area_at(point * self.zoom)
        spot = (self.bettor, touched.key if touched else None)
        return next((wager for wager in self.scene.wagers if wager.spot == spot), None)

    def target_at(self, point: QPointF, source: Spot) -> Spot | None:
        if not self.area.contains(point):
            return None
        boxes = [Spot(self.bettor, bet.id) for bet, cell in self._cells() if bet and cell.contains(point)]
        return boxes[0] if boxes else source

    def describe(self) -> str:
        rules = self.scene.rules
        theirs = [wager for wager in self.scene.wagers if wager.seat == self.bettor and not rules.bets[wager.bet].main]
        return describe_wagers(theirs, rules, self.scene.real)

    def draw(self, brush: Brush) -> None:
        rules = self.scene.rules
        boxes = BoxPainter(brush, self.scene)
        stakes = shown_stakes(self.scene)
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
            staked = [stake for stake in stakes if stake.wager.spot == Spot(self.bettor, bet.id)]
            self._draw_bet(boxes, cell, bet, staked)

    def _draw_bet(self, boxes: BoxPainter, cell: QRectF, bet: Bet, staked: list[ShownStake]) -> None:
        """The bet's name over its price. A stake lies beside them, or in a narrow box takes the price's place."""
        if staked and cell.width() < _WIDE_CELL:
            boxes.draw_side_bets(cell, staked)
            return
        chips = _CHIP_WIDTH if staked else 0
        boxes.draw_box(cell, bet, [])
        if staked:
            boxes.draw_box(cell.adjusted(cell.width() - chips, 0, 0, 0), bet, staked)
        room = cell.adjusted(_TEXT_INSET, 0, -_TEXT_INSET / 2 - chips, 0)
        name, price = cut_top(centred_in(room, room.width(), 2 * _LINE_HEIGHT), _LINE_HEIGHT)
        boxes.brush.text(name, self.scene.rules.label(bet.id), _NAME_SIZE, align=LEFT, bold=True, narrow=True)
        boxes.brush.text(price, printed_odds(bet), _PRICE_SIZE, theme.FELT_TEXT, LEFT, narrow=True)
