"""The betting layout: a row for each bet and a column for each seat."""

from collections import defaultdict
from collections.abc import Sequence
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Signal

from tablekeeper.betting.bets import MAIN_BETS, Bet, Spot, Wager
from tablekeeper.betting.settlement import Collect
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.felt.boxes import BoxPainter, box_in, box_touch_area, describe_wagers, places_abreast
from tablekeeper_ui.felt.dragging import BoxCanvas
from tablekeeper_ui.felt.kept_pictures import KeptPictures
from tablekeeper_ui.felt.pieces import draw_frame
from tablekeeper_ui.felt.row_labels import draw_bet_names, draw_name, draw_side_bet_prices
from tablekeeper_ui.felt.scene import Scene
from tablekeeper_ui.felt.sharing import Slot, bet_numbers, share_box, side_bets
from tablekeeper_ui.felt.stakes import ShownStake, shown_stakes
from tablekeeper_ui.felt.viewpoint import from_dealers_side, viewpoint
from tablekeeper_ui.kit.brush import LEFT, RIGHT, Brush, centred_in, cut_top, split_across
from tablekeeper_ui.kit.canvas import TouchArea

# The bet of the one box that holds all of a seat's side bets.
ALL_SIDE_BETS = ""
_LABELS_WIDTH = 138
_CLEAR_OF_BOXES = 4
_MOST_ROWS = 5
_NARROWEST_PAIR_OF_BOXES = 2 * theme.TOUCH + 4
_SEAT_BADGE = 36
_WIDEST_SEAT_BADGE = 84
_SEAT_SIZE = 15
_SEAT_OVER_OWED_HEIGHT = 19
_OWED_SIZE = 12
_CORNER = 8
_DEALERS_EDGE = 18
_DEALERS_PLACE_WIDTH = 150
_DEALER_SIZE = 12


class RowKind(Enum):
    """What a row of the layout holds."""

    # A box at each seat for each of the row's bets.
    BOXES = auto()
    # One box at each seat for all its side bets.
    SIDE_BETS = auto()
    SEATS = auto()


class LayoutRow(NamedTuple):
    """One row of the layout, with the bets that are printed side by side in it."""

    kind: RowKind
    bets: tuple[Bet, ...] = ()

    @property
    def height(self) -> int:
        """In plain rows. A box of side bets holds several stakes and their names."""
        return 2 if self.kind is RowKind.SIDE_BETS else 1


def plan_rows(rules: HouseRules, width: float) -> list[LayoutRow]:
    """The rows of bets. The main bets stay put; side bets get rows while they fit, and are otherwise a touch away."""
    main_rows = [LayoutRow(RowKind.BOXES, (rules.bets[bet],)) for bet in reversed(MAIN_BETS) if bet in rules.bets]
    sides = tuple(side_bets(rules))
    seat_width = (width - _LABELS_WIDTH) / len(rules.seats)
    abreast = 2 if seat_width >= _NARROWEST_PAIR_OF_BOXES else 1
    side_rows = [LayoutRow(RowKind.BOXES, sides[index : index + abreast]) for index in range(0, len(sides), abreast)]
    if len(side_rows) + len(main_rows) <= _MOST_ROWS:
        return side_rows + main_rows
    return [LayoutRow(RowKind.SIDE_BETS), *main_rows]


def rows_high(rules: HouseRules, width: float) -> int:
    """The layout's height in plain rows, with its row of seats."""
    return sum(row.height for row in plan_rows(rules, width)) + 1


def _shown_in_boxes(scene: Scene) -> object:
    return scene.wagers, scene.pending, scene.result, scene.late, scene.real


class LayoutView(BoxCanvas):
    """The boxes of every seat, with their chips. `side_bets_wanted` carries a bettor, such as `3` or `3b`.

    Seen from the dealer's side it is turned round: the seats are at the top, and the dealer's place is at the bottom.
    """

    side_bets_wanted = Signal(str)

    def __init__(self, scene: Scene) -> None:
        super().__init__(tr("Betting layout"), scene)
        self._bettor_at: dict[str, str] = {}
        self._kept = KeptPictures()
        self.dealers_side = from_dealers_side()
        viewpoint.turned.connect(self._turn)

    def _turn(self, dealers_side: bool) -> None:
        self.dealers_side = dealers_side
        self.update()

    def show_scene(self, scene: Scene) -> None:
        """Repaints only what has changed. Most cards change nothing here."""
        old = self.scene
        self.scene = scene
        if scene.rules is not old.rules:
            self._bettor_at = {}
        if scene.rules is not old.rules or (scene.owed, scene.seat_in_hand) != (old.owed, old.seat_in_hand):
            self.update()
        elif _shown_in_boxes(scene) != _shown_in_boxes(old):
            # The seats stay as they are, and so do the labels, but for the side bets' prices.
            bands = [(row, band) for row, band in self._bands() if row.kind is not RowKind.SEATS]
            self.redraw(bands[0][1].united(bands[-1][1]).adjusted(-_CLEAR_OF_BOXES, 0, 0, 0))
            for row, band in bands:
                if row.kind is RowKind.SIDE_BETS:
                    self.redraw(QRectF(0, band.top(), _LABELS_WIDTH, band.height()))

    def bettor(self, seat: str) -> str:
        """Whose chips a touch places at this seat."""
        return self._bettor_at.get(seat, seat)

    def _next_bettor(self, seat: str) -> None:
        sharers = [bettor for bettor, their_seat in self.scene.rules.bettors.items() if their_seat == seat]
        self._bettor_at[seat] = sharers[(sharers.index(self.bettor(seat)) + 1) % len(sharers)]
        self.update()

    def _bands(self) -> list[tuple[LayoutRow, QRectF]]:
        """Each row with its place, from the top."""
        area = self.area.adjusted(0, 0, 0, -_DEALERS_EDGE if self.dealers_side else 0)
        rows = [*plan_rows(self.scene.rules, area.width()), LayoutRow(RowKind.SEATS)]
        plain_height = area.height() / sum(row.height for row in rows)
        rest = area.adjusted(_LABELS_WIDTH, 0, 0, 0)
        bands = []
        for row in reversed(rows) if self.dealers_side else rows:
            band, rest = cut_top(rest, row.height * plain_height)
            bands.append((row, band))
        return bands

    def _cells(self, band: QRectF) -> list[tuple[str, QRectF]]:
        """Each seat with its part of a row."""
        seats = self.scene.rules.seats[:: -1 if self.dealers_side else 1]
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
        return [TouchArea(Spot(seat, ALL_SIDE_BETS), cell, partial(self.side_bets_wanted.emit, bettor))]

    def place_of(self, spot: Spot) -> QRectF:
        """Where a wager lies: its box, or its slot if it shares the box with others."""
        seat = self.scene.rules.bettors[spot.seat]
        places = {area.key: area.place for area in self.touch_areas()}
        box = Spot(seat, spot.bet if Spot(seat, spot.bet) in places else ALL_SIDE_BETS)
        slots = self._slots_of(box, places[box])
        own = [slot.place for slot in slots if slot.stake.wager.spot == spot]
        return own[0].adjusted(-3, -1, 3, 1) if own and len(slots) > 1 else places[box]

    def _slots_of(self, box: Spot, place: QRectF) -> list[Slot]:
        long_names = box.bet == ALL_SIDE_BETS and not bet_numbers(self.scene.rules)
        return share_box(box_in(place), self._stakes_by_box()[box], long_names).slots

    def wager_at(self, point: QPointF) -> Wager | None:
        touched = self.touch_area_at(point * self.zoom)
        if not touched or not isinstance(touched.key, Spot):
            return None
        placed = [slot for slot in self._slots_of(touched.key, touched.place) if not slot.stake.pending]
        nearest = min(placed, key=lambda slot: (slot.place.center() - point).manhattanLength(), default=None)
        return nearest.stake.wager if nearest else None

    def target_at(self, point: QPointF, source: Spot) -> Spot | None:
        touched = self.touch_area_at(point * self.zoom)
        if touched is None:
            return None
        # A seat's badge takes a wager on the same bet.
        box = touched.key if isinstance(touched.key, Spot) else Spot(str(touched.key), source.bet)
        same_seat = self.scene.rules.bettors.get(source.seat) == box.seat
        bettor = source.seat if same_seat else self.bettor(box.seat)
        if box.bet != ALL_SIDE_BETS:
            return Spot(bettor, box.bet)
        return source if source.bet in MAIN_BETS else Spot(bettor, source.bet)

    def describe(self) -> str:
        return describe_wagers(self.scene.wagers, self.scene.rules, self.scene.real)

    def _stakes_by_box(self) -> dict[Spot, list[ShownStake]]:
        """Bettors who share a seat share its boxes."""
        placed: dict[Spot, list[ShownStake]] = defaultdict(list)
        for stake in shown_stakes(self.scene):
            wager = stake.wager
            seat = self.scene.rules.bettors.get(wager.seat, wager.seat)
            placed[Spot(seat, wager.bet)].append(stake)
            if wager.bet not in MAIN_BETS:
                placed[Spot(seat, ALL_SIDE_BETS)].append(stake)
        return placed

    def draw(self, brush: Brush) -> None:
        painter = BoxPainter(brush, self.scene)
        placed = self._stakes_by_box()
        self._kept.follow(self.scene.rules)
        self._draw_column_in_hand(brush)
        for row, band in self._bands():
            label = QRectF(2, band.top(), _LABELS_WIDTH - 2 * _CLEAR_OF_BOXES, band.height())
            if self.needs(label.adjusted(0, 0, -2, 0)):
                self._draw_label(painter, row, label)
            # The boxes' repainting reaches a pixel into the row of seats, but seldom to its badges.
            if self.needs(centred_in(band, band.width(), _SEAT_BADGE + 2) if row.kind is RowKind.SEATS else band):
                self._draw_row(painter, row, band, placed)
        if self.dealers_side:
            _, edge = cut_top(self.area.adjusted(_LABELS_WIDTH, 0, 0, 0), self.area.height() - _DEALERS_EDGE)
            _draw_dealers_place(brush, edge.adjusted(4, 2, -4, 0))

    def _draw_column_in_hand(self, brush: Brush) -> None:
        in_hand = self.scene.rules.bettors.get(self.scene.seat_in_hand)
        for seat, column in self._cells(self.area.adjusted(_LABELS_WIDTH, 1, -1, -1)):
            if seat == in_hand:
                draw_frame(brush, column, theme.ENTERING_TINT, theme.ENTERING, 2, _CORNER)

    def _draw_row(
        self, painter: BoxPainter, row: LayoutRow, band: QRectF, placed: dict[Spot, list[ShownStake]]
    ) -> None:
        letters = _letters(row.bets, self.scene.rules)
        for seat, cell in self._cells(band):
            if row.kind is RowKind.SEATS:
                self._draw_seat(painter.brush, seat, cell)
            elif row.kind is RowKind.SIDE_BETS:
                painter.draw_side_bets(cell, placed[Spot(seat, ALL_SIDE_BETS)])
            else:
                for bet, box, letter in zip(row.bets, places_abreast(cell, len(row.bets)), letters, strict=True):
                    self._draw_box(painter, box, bet, tuple(placed[Spot(seat, bet.id)]), letter)

    def _draw_box(
        self, painter: BoxPainter, place: QRectF, bet: Bet, stakes: tuple[ShownStake, ...], letter: str
    ) -> None:
        def draw(brush: Brush, within: QRectF) -> None:
            painter.with_brush(brush).draw_box(within, bet, stakes, letter)

        look = bet.id, painter.wins(bet), stakes, letter, self.scene.real
        self._kept.draw(painter.brush, place, look, draw)

    def _draw_label(self, painter: BoxPainter, row: LayoutRow, place: QRectF) -> None:
        rules = self.scene.rules
        if row.kind is RowKind.SIDE_BETS:
            draw_side_bet_prices(painter, place)
        elif row.kind is RowKind.SEATS:
            marks_commission = rules.terms.collect is Collect.BOXES or self.scene.owed
            note = tr("commission owed") if marks_commission else ""
            draw_name(painter.brush, place, tr("Seat"), note, theme.FELT_TEXT)
        else:
            draw_bet_names(painter.brush, place, row.bets, rules)

    def _draw_seat(self, brush: Brush, seat: str, cell: QRectF) -> None:
        rules = self.scene.rules
        in_hand = rules.bettors.get(self.scene.seat_in_hand) == seat
        bettor = self.scene.seat_in_hand if in_hand else self.bettor(seat)
        owed = sum(amount for debtor, amount in self.scene.owed if rules.bettors.get(debtor) == seat)
        wide = owed or len(bettor) > 2
        badge = centred_in(cell, min(cell.width() - 6, _WIDEST_SEAT_BADGE) if wide else _SEAT_BADGE, _SEAT_BADGE)
        fill = theme.ENTERING if in_hand else theme.FELT_SHADE
        outline = theme.GOLD if bettor != seat else ""
        draw_frame(brush, badge, fill, outline, 2, _CORNER if owed else _SEAT_BADGE / 2)
        number = badge.adjusted(2, 0, -2, 0)
        if owed:
            number, beneath = cut_top(number, _SEAT_OVER_OWED_HEIGHT)
            ink = theme.INK if in_hand else theme.GOLD
            brush.text(beneath.translated(0, -1), rules.currency.show(owed), _OWED_SIZE, ink, bold=True, narrow=True)
        brush.text(number, bettor, _SEAT_SIZE, theme.INK if in_hand else theme.TEXT, bold=True)


def _draw_dealers_place(brush: Brush, edge: QRectF) -> None:
    place = centred_in(edge, _DEALERS_PLACE_WIDTH, edge.height())
    brush.box(place, theme.FELT_TEXT, radius=edge.height() / 2)
    brush.text(place, f"▲ {tr('Dealer').upper()} ▲", _DEALER_SIZE, theme.INK, bold=True)
    brush.text(edge, tr("The dealer’s left"), _DEALER_SIZE, theme.FELT_TEXT, LEFT)
    brush.text(edge, tr("The dealer’s right"), _DEALER_SIZE, theme.FELT_TEXT, RIGHT)


def _letters(bets: Sequence[Bet], rules: HouseRules) -> list[str]:
    """What tells apart the boxes of a shared row: the first word in which their labels differ, or its initial."""
    if len(bets) < 2:
        return [""] * len(bets)
    left, right = (rules.label(bet.id) for bet in bets)
    for left_word, right_word in zip(left.split(), right.split(), strict=False):
        if left_word[0] != right_word[0]:
            return [left_word[0].upper(), right_word[0].upper()]
        if left_word != right_word:
            return [left_word, right_word]
    return [left, right]
