"""The wagers in dispute, a row each, and the layout's boxes from which their bets are picked."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Signal

from tablekeeper.audit.checks.incident import Item, show_due, show_over
from tablekeeper.betting.bets import Bet, printed_odds
from tablekeeper.errors import TablekeeperError
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.check.entry import DisputeEntry, DisputeStep, TypedWager
from tablekeeper_ui.felt.boxes import BoxPainter
from tablekeeper_ui.felt.pieces import draw_chip
from tablekeeper_ui.felt.scene import Scene
from tablekeeper_ui.kit.brush import LEFT, RIGHT, Brush
from tablekeeper_ui.kit.canvas import Canvas, TouchArea

_HEADER = 22
_ROW = 50
_CELLS = (DisputeStep.SEAT, DisputeStep.BET, DisputeStep.STAKE, DisputeStep.PAID)
# Seat, bet, stake, what was done, due, difference.
_SHARES = (7, 20, 18, 21, 17, 17)


class WagerRows(Canvas):
    """`outcomes` has, for each wager, its item, its problem, or None while it is unfinished."""

    touched = Signal(object, int)
    removed = Signal(int)

    def __init__(self, entry: DisputeEntry) -> None:
        super().__init__(tr("Wagers in dispute"))
        self.show_entry(entry, [None])

    def show_entry(self, entry: DisputeEntry, outcomes: Sequence[Item | TablekeeperError | None]) -> None:
        self._entry, self._outcomes = entry, outcomes
        said = ["; ".join(self._words(wager, step) for step in _CELLS) for wager in entry.wagers[:-1]]
        self.setAccessibleDescription("\n".join(said))
        self.update()

    def _rows(self) -> range:
        """The rows that fit. The cursor's neighbours stay in view, so a touch can reach every row."""
        room, count = max(1, int((self.area.height() - _HEADER) // _ROW)), len(self._entry.wagers)
        first = max(0, min(self._entry.row - (room - 1) // 2, count - room))
        return range(first, min(count, first + room))

    def _places(self, top: float, height: float) -> list[QRectF]:
        unit, left, places = (self.area.width() - theme.TOUCH) / sum(_SHARES), 0.0, []
        for share in _SHARES:
            places.append(QRectF(left, top, share * unit, height))
            left += share * unit
        return [*places, QRectF(left, top, theme.TOUCH, height)]

    def _cells(self, row: int) -> list[QRectF]:
        return self._places(_HEADER + (row - self._rows().start) * _ROW, _ROW)

    def touch_areas(self) -> list[TouchArea]:
        spots = []
        for row in self._rows():
            cells = self._cells(row)
            spots += [
                TouchArea((row, step), cell, partial(self.touched.emit, step, row))
                for step, cell in zip(_CELLS, cells, strict=False)
            ]
            explain = partial(str, tr("Take this wager off"))
            spots.append(TouchArea((row, "remove"), cells[-1], partial(self.removed.emit, row), None, explain))
        return spots

    def draw(self, brush: Brush) -> None:
        rows, count = self._rows(), len(self._entry.wagers) - 1
        bet = tr("BET")
        if rows.start or rows.stop < count:
            bet = tr("BETS {first}–{last} OF {count}", first=rows.start + 1, last=min(rows.stop, count), count=count)
        names = (tr("SEAT"), bet, tr("STAKE"), tr("THE DEALER"), tr("DUE"), tr("DIFFERENCE"))
        for name, place in zip(names, self._places(0, _HEADER), strict=False):
            brush.text(place.adjusted(10, 0, -2, 0), name, 12, theme.FELT_TEXT, LEFT, bold=True)
        if any(each.example for each in self._entry.rules.bets.values()):
            legend = self.area.adjusted(0, self.area.height() - 14, -4, 0)
            brush.text(legend, tr("* example price"), 12, theme.FELT_TEXT, RIGHT)
        for row in rows:
            cells = self._cells(row)
            for step, cell in zip(_CELLS, cells, strict=False):
                self._draw_cell(brush, cell.adjusted(2, 2, -2, -2), row, step)
            self._draw_outcome(brush, cells[4].adjusted(10, 2, -2, -2), cells[5].adjusted(10, 2, -2, -2), row)
            if row < count:
                brush.disc(cells[-1].center(), 16, theme.FELT_SHADE)
                brush.text(cells[-1], "✕", 14)

    def _words(self, wager: TypedWager, step: DisputeStep) -> str:
        if step is DisputeStep.BET and wager.bet:
            return self._entry.rules.label(wager.bet)
        if step is not DisputeStep.PAID:
            return wager.text(step)
        if wager.taken and wager.paid:
            return tr("paid {amount}, took the stake", amount=wager.paid)
        if wager.taken:
            return tr("took the stake")
        return tr("left it alone") if wager.paid == "0" else wager.paid and tr("paid {amount}", amount=wager.paid)

    def _draw_cell(self, brush: Brush, box: QRectF, row: int, step: DisputeStep) -> None:
        entry, outcome = self._entry, self._outcomes[row]
        wager, here = entry.wagers[row], (entry.step, entry.row) == (step, row) and not entry.asking
        brush.box(
            box, theme.GOLD_TINT if here else theme.SHADE, theme.GOLD if here else theme.FELT_LINE, 3 if here else 1
        )
        room, words = box.adjusted(9, 0, -6, 0), self._words(wager, step)
        if step is DisputeStep.STAKE and isinstance(outcome, Item):
            draw_chip(brush, QPointF(box.left() + 23, box.center().y()), 36, outcome.wager.stake, entry.rules)
            room.setLeft(box.left() + 48)
        if words:
            colour = theme.LIGHT_OF.get(wager.bet, theme.TEXT) if step is DisputeStep.BET else theme.TEXT
            brush.text(room, words, 18, colour, LEFT, bold=True, wrap=step in (DisputeStep.BET, DisputeStep.PAID))
        elif here:
            brush.text(room, "?", 18, theme.GOLD, LEFT, bold=True)
        elif step is DisputeStep.BET:
            brush.text(room, tr("+ another wager") if row else tr("+ a wager"), 14, theme.FELT_TEXT, LEFT)

    def _draw_outcome(self, brush: Brush, due: QRectF, difference: QRectF, row: int) -> None:
        outcome, rules = self._outcomes[row], self._entry.rules
        if isinstance(outcome, TablekeeperError):
            brush.text(due.united(difference), f"✕ {outcome}", 13, theme.FELT_BAD, LEFT, wrap=True)
        elif outcome and outcome.payout:
            brush.text(due, show_due(outcome.payout.due, rules), 18, theme.TEXT, LEFT, bold=True)
            if outcome.gain is not None:
                sign, colour = ("⚠", theme.FELT_GOLD) if outcome.over else ("✓", theme.LIGHT_OF["tie"])
                brush.text(difference, f"{sign} {show_over(outcome.over, rules)}", 18, colour, LEFT, bold=True)


class BetBoxes(Canvas):
    """Every bet with its price. Winners are lit; those that the typing rules out are dimmed."""

    touched = Signal(str)

    def __init__(self, scene: Scene) -> None:
        super().__init__(tr("Bets"))
        self._scene, self._offered = scene, list(scene.rules.bets)

    def show_scene(self, scene: Scene, offered: list[str]) -> None:
        self._scene, self._offered = scene, offered
        self.update()

    @property
    def rows(self) -> int:
        return min(4, ceil(len(self._scene.rules.bets) / 7))

    def _cells(self) -> list[tuple[Bet, QRectF]]:
        bets = self._scene.rules.bets.values()
        columns = ceil(len(bets) / self.rows)
        width, height = self.area.width() / columns, self.area.height() / self.rows
        return [
            (bet, QRectF(index % columns * width, index // columns * height, width, height))
            for index, bet in enumerate(bets)
        ]

    def touch_areas(self) -> list[TouchArea]:
        return [TouchArea(bet.id, cell, partial(self.touched.emit, bet.id)) for bet, cell in self._cells()]

    def draw(self, brush: Brush) -> None:
        rules, boxes = self._scene.rules, BoxPainter(brush, self._scene)
        for bet, cell in self._cells():
            brush.painter.setOpacity(1 if bet.id in self._offered else 0.35)
            boxes.draw_box(cell, bet, [])
            size = 18 if cell.height() > 60 else 13
            name = QRectF(cell.left() + 6, cell.center().y() - size - 4, cell.width() - 12, size + 4)
            label = ("✓ " if boxes.wins(bet) else "") + rules.label(bet.id)
            brush.text(name, label, size, theme.LIGHT_OF.get(bet.id, theme.TEXT), bold=True)
            brush.text(name.translated(0, size + 3), printed_odds(bet), size * 0.8, theme.FELT_TEXT)
