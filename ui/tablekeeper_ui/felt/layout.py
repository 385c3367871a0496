"""The betting layout: a row for each bet and a column for each seat."""

from collections import defaultdict
from collections.abc import Sequence
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, Signal

from tablekeeper.betting.bets import MAIN_BETS, Bet, Spot, Wager, printed_odds
from tablekeeper.betting.settlement import Collect
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import localise, tr
from tablekeeper_ui import theme
from tablekeeper_ui.felt.boxes import BoxPainter, box_touch_area, describe_wagers
from tablekeeper_ui.felt.pieces import draw_frame
from tablekeeper_ui.felt.scene import Scene
from tablekeeper_ui.kit.brush import LEFT, Brush, split_across
from tablekeeper_ui.kit.canvas import Canvas, TouchArea

# The bet of the one box that holds all of a seat's side bets.
ALL_SIDE_BETS = ""
_LABELS_WIDTH = 138
_MOST_ROWS = 5
_MOST_PRICES = 10
_NARROWEST_PAIR_OF_BOXES = 2 * theme.TOUCH + 4
_SEAT_BADGE = 36
_WIDEST_SEAT_BADGE = 84
_LETTERS_IN_A_LABEL_LINE = 22


class RowKind(Enum):
    """What a row of the layout holds."""

    # A box at each seat for each of the row's bets.
    BOXES = auto()
    # The side bets' prices, where they have no rows of their own.
    PRICES = auto()
    # One box at each seat for all its side bets.
    SIDE_BETS = auto()
    SEATS = auto()


class LayoutRow(NamedTuple):
    """One row of the layout, with the bets that are printed side by side in it."""

    kind: RowKind
    bets: tuple[Bet, ...] = ()


def side_bets(rules: HouseRules) -> list[Bet]:
    return [bet for bet in rules.bets.values() if not bet.main]


def plan_rows(rules: HouseRules, width: float) -> list[LayoutRow]:
    """The rows of bets. The main bets stay put; side bets get rows while they fit, and are otherwise a touch away."""
    main_rows = [LayoutRow(RowKind.BOXES, (rules.bets[bet],)) for bet in reversed(MAIN_BETS) if bet in rules.bets]
    sides = tuple(side_bets(rules))
    seat_width = (width - _LABELS_WIDTH) / len(rules.seats)
    abreast = 2 if seat_width >= _NARROWEST_PAIR_OF_BOXES else 1
    side_rows = [LayoutRow(RowKind.BOXES, sides[index : index + abreast]) for index in range(0, len(sides), abreast)]
    if len(side_rows) + len(main_rows) <= _MOST_ROWS:
        return side_rows + main_rows
    prices = [LayoutRow(RowKind.PRICES, sides)] if len(sides) <= _MOST_PRICES else []
    return [*prices, LayoutRow(RowKind.SIDE_BETS), *main_rows]


class LayoutView(Canvas):
    """The boxes of every seat, with their chips. `side_bets_wanted` carries a bettor, such as `3` or `3b`."""

    side_bets_wanted = Signal(str)

    def __init__(self, scene: Scene) -> None:
        super().__init__(tr("Betting layout"))
        self.scene = scene
        self._bettor_at: dict[str, str] = {}

    def show_scene(self, scene: Scene) -> None:
        old = self.scene
        self.scene = scene
        if scene.rules is not old.rules:
            self._bettor_at = {}
        if scene.rules is not old.rules or scene.owed != old.owed:
            self.update()
        elif (scene.wagers, scene.result) != (old.wagers, old.result):
            # The labels and the seats stay as they are.
            _, seats = self._bands()[-1]
            self.redraw(QRectF(seats.left(), 0, seats.width(), seats.top()))

    def bettor(self, seat: str) -> str:
        """Whose chips a touch places at this seat."""
        return self._bettor_at.get(seat, seat)

    def _next_bettor(self, seat: str) -> None:
        sharers = [bettor for bettor, their_seat in self.scene.rules.bettors.items() if their_seat == seat]
        self._bettor_at[seat] = sharers[(sharers.index(self.bettor(seat)) + 1) % len(sharers)]
        self.update()

    def _bands(self) -> list[tuple[LayoutRow, QRectF]]:
        """Each row with its place, the seats last."""
        area = self.area
        rows = [*plan_rows(self.scene.rules, area.width()), LayoutRow(RowKind.SEATS)]
        top_band = QRectF(_LABELS_WIDTH, 0, area.width() - _LABELS_WIDTH, area.height() / len(rows))
        return [(row, top_band.translated(0, index * top_band.height())) for index, row in enumerate(rows)]

    def _cells(self, band: QRectF) -> list[tuple[str, QRectF]]:
        """Each seat with its part of a row."""
        seats = self.scene.rules.seats
        return list(zip(seats, split_across(band, len(seats)), strict=True))

    def touch_areas(self) -> list[TouchArea]:
        return [
            area
            for row, band in self._bands()
            for seat, cell in self._cells(band)
            for area in self._touch_areas_of(row, seat, cell)
        ]

    def _touch_areas_of(self, row: LayoutRow, seat: str, cell: QRectF) -> list[TouchArea]:
        bettor = self.bettor(seat)
        if row.kind is RowKind.SEATS:
            shared = self.scene.rules.bettors_per_seat > 1
            advice = tr("Touch to bet for another bettor at this seat.") if shared else ""
            return [TouchArea(seat, cell, partial(self._next_bettor, seat), explain=lambda: advice)]
        if row.kind is RowKind.BOXES:
            boxes = zip(row.bets, split_across(cell, len(row.bets)), strict=True)
            return [
                box_touch_area(self, self.scene, Spot(bettor, bet.id), box)._replace(key=Spot(seat, bet.id))
                for bet, box in boxes
            ]
        key = Spot(seat, ALL_SIDE_BETS) if row.kind is RowKind.SIDE_BETS else None
        return [TouchArea(key, cell, partial(self.side_bets_wanted.emit, bettor))]

    def place_of(self, spot: Spot) -> QRectF:
        """Where a wager lies: in its own box, or else among its seat's side bets."""
        seat = self.scene.rules.bettors[spot.seat]
        places = {area.key: area.place for area in self.touch_areas()}
        return places.get(Spot(seat, spot.bet)) or places[Spot(seat, ALL_SIDE_BETS)]

    def describe(self) -> str:
        return describe_wagers(self.scene.wagers, self.scene.rules)

    def _wagers_by_box(self) -> dict[Spot, list[Wager]]:
        """Bettors who share a seat share its boxes."""
        rules = self.scene.rules
        placed: dict[Spot, list[Wager]] = defaultdict(list)
        for wager in sorted(self.scene.wagers, key=rules.layout_order):
            seat = rules.bettors.get(wager.seat, wager.seat)
            placed[Spot(seat, wager.bet)].append(wager)
            if wager.bet not in MAIN_BETS:
                placed[Spot(seat, ALL_SIDE_BETS)].append(wager)
        return placed

    def draw(self, brush: Brush) -> None:
        painter = BoxPainter(brush, self.scene)
        placed = self._wagers_by_box()
        for row, band in self._bands():
            label = QRectF(2, band.top(), _LABELS_WIDTH - 8, band.height())
            if self.needs(label):
                self._draw_label(brush, row, label)
            if self.needs(band.adjusted(0, 2, 0, -2)):
                self._draw_row(painter, row, band, placed)

    def _draw_row(self, painter: BoxPainter, row: LayoutRow, band: QRectF, placed: dict[Spot, list[Wager]]) -> None:
        if row.kind is RowKind.PRICES:
            for bet, box in zip(row.bets, split_across(band, len(row.bets)), strict=True):
                painter.draw_price(box, bet)
            return
        letters = _letters(row.bets, self.scene.rules)
        for seat, cell in self._cells(band):
            if row.kind is RowKind.SEATS:
                self._draw_seat(painter.brush, seat, cell)
            elif row.kind is RowKind.SIDE_BETS:
                painter.draw_side_bets(cell, placed[Spot(seat, ALL_SIDE_BETS)])
            else:
                for bet, box, letter in zip(row.bets, split_across(cell, len(row.bets)), letters, strict=True):
                    painter.draw_box(box, bet, placed[Spot(seat, bet.id)], letter)

    def _draw_label(self, brush: Brush, row: LayoutRow, place: QRectF) -> None:
        rules = self.scene.rules
        if row.kind is RowKind.PRICES:
            groups = {bet.group for bet in row.bets}
            shared_name = localise(groups.pop()) if len(groups) == 1 else ""
            legend = tr("* example price") if any(bet.example for bet in row.bets) else ""
            _draw_name(brush, place, shared_name or tr("Side bets"), legend)
        elif row.kind is RowKind.SIDE_BETS:
            _draw_name(brush, place, tr("Side bets"), tr("touch a box to open"))
        elif row.kind is RowKind.SEATS:
            marks_commission = rules.terms.collect is Collect.BOXES or self.scene.owed
            _draw_name(brush, place, tr("Seat"), tr("commission owed") if marks_commission else "", theme.FELT_TEXT)
        elif len(row.bets) == 1:
            bet = row.bets[0]
            _draw_name(brush, place, rules.label(bet.id), printed_odds(bet), theme.LIGHT_OF.get(bet.id, theme.TEXT))
        else:
            line = QRectF(place.left(), place.top() + 4, place.width(), place.height() / 2 - 4)
            for index, bet in enumerate(row.bets):
                words = f"{rules.label(bet.id)}  {printed_odds(bet)}"
                brush.text(line.translated(0, index * line.height()), words, 12, align=LEFT)

    def _draw_seat(self, brush: Brush, seat: str, cell: QRectF) -> None:
        rules = self.scene.rules
        bettor = self.bettor(seat)
        owed = sum(amount for debtor, amount in self.scene.owed if rules.bettors.get(debtor) == seat)
        wide = owed or len(bettor) > 2
        badge = QRectF(0, 0, min(cell.width() - 6, _WIDEST_SEAT_BADGE) if wide else _SEAT_BADGE, _SEAT_BADGE)
        badge.moveCenter(cell.center())
        outline = theme.GOLD if bettor != seat else ""
        draw_frame(brush, badge, theme.FELT_SHADE, outline, 2, 8 if owed else _SEAT_BADGE / 2)
        brush.text(badge.adjusted(2, 0, -2, -16 if owed else 0), bettor, 15, bold=True)
        if owed:
            brush.text(badge.adjusted(2, 18, -2, -2), rules.currency.show(owed), 12, theme.GOLD, bold=True)


def _draw_name(brush: Brush, place: QRectF, name: str, note: str, colour: str = theme.TEXT) -> None:
    """A row's name in capitals, over its note if it has one."""
    middle = place.center().y()
    name_place = QRectF(place.left(), middle - (18 if note else 9), place.width(), 18)
    brush.text(name_place, name.upper(), 14, colour, LEFT, bold=True)
    note_height = 24 if len(note) > _LETTERS_IN_A_LABEL_LINE else 20
    brush.text(QRectF(place.left(), middle - 2, place.width(), note_height), note, 12, theme.FELT_TEXT, LEFT, wrap=True)


def _letters(bets: Sequence[Bet], rules: HouseRules) -> list[str]:
    """What tells apart the empty boxes of a shared row: the first word in which their labels differ, or its initial."""
    if len(bets) < 2:
        return [""] * len(bets)
    left, right = (rules.label(bet.id) for bet in bets)
    for left_word, right_word in zip(left.split(), right.split(), strict=False):
        if left_word[0] != right_word[0]:
            return [left_word[0].upper(), right_word[0].upper()]
        if left_word != right_word:
            return [left_word, right_word]
    return [left, right]
