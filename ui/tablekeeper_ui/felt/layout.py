"""The betting layout: a row for each bet and a column for each seat."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QRectF, Signal

from tablekeeper.betting.bets import MAIN_BETS, Bet, Wager, printed_odds
from tablekeeper.betting.settlement import Collect
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import localise, tr
from tablekeeper_ui import theme
from tablekeeper_ui.felt.boxes import BoxPainter, describe_bet
from tablekeeper_ui.felt.pieces import draw_frame
from tablekeeper_ui.felt.scene import Scene
from tablekeeper_ui.kit.brush import LEFT, Brush
from tablekeeper_ui.kit.canvas import Canvas, TouchArea

LABELS = 138
MOST_ROWS = 5
MOST_PRINTED = 10

# A row is the bets printed side by side in it, or one of these two.
PRINTED, MORE = "printed", "more"
Row = tuple[Bet, ...] | str


def side_bets(rules: HouseRules) -> list[Bet]:
    return [bet for bet in rules.bets.values() if not bet.main]


def plan_rows(rules: HouseRules, width: float) -> list[Row]:
    """The main bets stay put. Side bets get rows while they fit, and are otherwise one touch away."""
    mains: list[Row] = [(rules.bets[bet],) for bet in reversed(MAIN_BETS) if bet in rules.bets]
    sides = side_bets(rules)
    abreast = 2 if (width - LABELS) / len(rules.seats) >= 2 * theme.TOUCH + 4 else 1
    rows: list[Row] = [tuple(sides[index : index + abreast]) for index in range(0, len(sides), abreast)]
    if len(rows) + len(mains) > MOST_ROWS:
        rows = [PRINTED, MORE] if len(sides) <= MOST_PRINTED else [MORE]
    return rows + mains


class LayoutView(Canvas):
    """Signals carry a bettor, such as `3` or `3b`, and a bet's id."""

    touched = Signal(str, str)
    cleared = Signal(str, str)
    more = Signal(str)

    def __init__(self, scene: Scene) -> None:
        super().__init__(tr("Betting layout"))
        self.scene = scene
        self._bettors: dict[str, str] = {}

    def show_scene(self, scene: Scene) -> None:
        old, self.scene = self.scene, scene
        if scene.rules is not old.rules:
            self._bettors = {}
        if scene.rules is not old.rules or scene.owed != old.owed:
            self.update()
        elif (scene.wagers, scene.result) != (old.wagers, old.result):
            bands = self._bands()
            self.redraw(bands[0][1].united(bands[max(0, len(bands) - 2)][1]))

    def bettor(self, seat: str) -> str:
        """Whose chips a touch places at this seat."""
        return self._bettors.get(seat, seat)

    def _next_bettor(self, seat: str) -> None:
        sharers = [bettor for bettor, place in self.scene.rules.bettors.items() if place == seat]
        self._bettors[seat] = sharers[(sharers.index(self.bettor(seat)) + 1) % len(sharers)]
        self.update()

    def _bands(self) -> list[tuple[Row, QRectF]]:
        """Each row with its place. The seats take one more at the bottom."""
        area = self.area
        rows = [*plan_rows(self.scene.rules, area.width()), ()]
        height = area.height() / len(rows)
        return [
            (each, QRectF(LABELS, index * height, area.width() - LABELS, height)) for index, each in enumerate(rows)
        ]

    def touch_areas(self) -> list[TouchArea]:
        rules, spots = self.scene.rules, []
        for bets, band in self._bands():
            for seat, cell in zip(rules.seats, _split(band, len(rules.seats)), strict=True):
                bettor = self.bettor(seat)
                if isinstance(bets, str):
                    spots.append(TouchArea((seat, bets), cell, partial(self.more.emit, bettor)))
                elif not bets:
                    sharing = tr("Touch to bet for another bettor at this seat.") if rules.bettors_per_seat > 1 else ""
                    spots.append(TouchArea(seat, cell, partial(self._next_bettor, seat), None, partial(str, sharing)))
                else:
                    for bet, box in zip(bets, _split(cell, len(bets)), strict=True):
                        press, clear = (partial(each.emit, bettor, bet.id) for each in (self.touched, self.cleared))
                        spots.append(
                            TouchArea((seat, bet.id), box, press, clear, partial(describe_bet, self.scene, bet, seat))
                        )
        return spots

    def draw(self, brush: Brush) -> None:
        rules, boxes = self.scene.rules, BoxPainter(brush, self.scene)
        placed: dict[tuple[str, str], list[Wager]] = defaultdict(list)
        for wager in sorted(self.scene.wagers, key=rules.layout_order):
            seat = rules.bettors.get(wager.seat, wager.seat)
            placed[seat, wager.bet].append(wager)
            if wager.bet not in MAIN_BETS:
                placed[seat, ""].append(wager)
        for bets, band in self._bands():
            if self.needs(label := QRectF(2, band.top(), LABELS - 8, band.height())):
                self._draw_label(brush, bets, label)
            if not self.needs(band.adjusted(0, 2, 0, -2)):
                continue
            if bets == PRINTED:
                for bet, box in zip(sides := side_bets(rules), _split(band, len(sides)), strict=True):
                    boxes.draw_price(box, bet)
                continue
            for seat, cell in zip(rules.seats, _split(band, len(rules.seats)), strict=True):
                if isinstance(bets, str):
                    boxes.draw_bundle(cell, placed[seat, ""])
                elif not bets:
                    self._draw_seat(brush, seat, cell)
                elif len(bets) == 1:
                    boxes.draw_box(cell, bets[0], placed[seat, bets[0].id])
                else:
                    for bet, box, letter in zip(bets, _split(cell, len(bets)), _letters(bets, rules), strict=True):
                        boxes.draw_box(box, bet, placed[seat, bet.id], letter)

    def _draw_label(self, brush: Brush, bets: Row, place: QRectF) -> None:
        rules, sides, colour = self.scene.rules, side_bets(self.scene.rules), theme.TEXT
        examples = tr("* example price") if any(bet.example for bet in sides) else ""
        if bets == PRINTED:
            groups = {bet.group for bet in sides}
            name, odds = (len(groups) == 1 and localise(sides[0].group)) or tr("Side bets"), examples
        elif isinstance(bets, str):
            name, odds = tr("Side bets"), tr("touch a box to open")
        elif not bets:
            boxes = rules.terms.collect is Collect.BOXES or self.scene.owed
            name, odds, colour = tr("Seat"), tr("commission owed") if boxes else "", theme.FELT_TEXT
        elif len(bets) > 1:
            for bet, half in zip(bets, (place.top() + 4, place.center().y()), strict=True):
                line = f"{rules.label(bet.id)}  {printed_odds(bet)}"
                brush.text(QRectF(place.left(), half, place.width(), place.height() / 2 - 4), line, 12, align=LEFT)
            return
        else:
            name, odds, colour = rules.label(bets[0].id), printed_odds(bets[0]), theme.LIGHT_OF.get(bets[0].id, colour)
        top = QRectF(place.left(), place.center().y() - (18 if odds else 9), place.width(), 18)
        brush.text(top, name.upper(), 14, colour, LEFT, bold=True)
        below = QRectF(place.left(), place.center().y() - 2, place.width(), 24 if len(odds) > 22 else 20)
        brush.text(below, odds, 12, theme.FELT_TEXT, LEFT, wrap=True)

    def _draw_seat(self, brush: Brush, seat: str, cell: QRectF) -> None:
        rules, bettor = self.scene.rules, self.bettor(seat)
        owed = sum(amount for who, amount in self.scene.owed if rules.bettors.get(who) == seat)
        width = min(cell.width() - 6, 84) if owed or len(bettor) > 2 else 36
        badge = QRectF(cell.center().x() - width / 2, cell.center().y() - 18, width, 36)
        draw_frame(brush, badge, theme.FELT_SHADE, theme.GOLD if bettor != seat else "", 2, 8 if owed else 18)
        brush.text(badge.adjusted(2, 0, -2, -16 if owed else 0), bettor, 15, bold=True)
        if owed:
            brush.text(badge.adjusted(2, 18, -2, -2), rules.currency.show(owed), 12, theme.GOLD, bold=True)


def _split(place: QRectF, parts: int) -> Iterator[QRectF]:
    width = place.width() / parts
    return (QRectF(place.left() + index * width, place.top(), width, place.height()) for index in range(parts))


def _letters(bets: Sequence[Bet], rules: HouseRules) -> list[str]:
    """What tells apart the empty boxes of a shared row: the first word in which their labels differ."""
    for words in zip(*(rules.label(bet.id).split() for bet in bets), strict=False):
        if words[0] != words[1]:
            return [word[0].upper() if words[0][0] != words[1][0] else word for word in words]
    return [rules.label(bet.id) for bet in bets]
