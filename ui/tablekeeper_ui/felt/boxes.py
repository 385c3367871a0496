"""One betting box, with its chips and what becomes of them."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QWidget

from tablekeeper.betting.bets import Bet, Outcome, Spot, Undetermined, Wager, printed_odds
from tablekeeper.entry.intents import PlaceWagers, PointAtSpot
from tablekeeper.house.limits import breaches
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import at_seat, tr
from tablekeeper_ui import theme
from tablekeeper_ui.felt.pieces import chip_text, draw_chip, draw_frame, fits_chip, picture
from tablekeeper_ui.felt.scene import Scene
from tablekeeper_ui.inputs.route import send
from tablekeeper_ui.kit.brush import Brush
from tablekeeper_ui.kit.canvas import TouchArea

# A box this wide has room for words beside its chip.
_ROOMY = 92
_LARGEST_CHIP = 40
_STRIP_HEIGHT = 15


def box_touch_area(owner: QWidget, scene: Scene, spot: Spot, place: QRectF) -> TouchArea:
    """A box that takes a chip at a touch, is cleared by a right click, and explains itself when pointed at."""
    seat = scene.rules.bettors.get(spot.seat, "")
    return TouchArea(
        spot,
        place,
        press=partial(send, owner, PointAtSpot(spot)),
        clear=partial(send, owner, PlaceWagers((Wager(*spot, 0),))),
        explain=partial(describe_bet, scene, scene.rules.bets[spot.bet], seat),
    )


def describe_wagers(wagers: Iterable[Wager], rules: HouseRules) -> str:
    """Each wager in words, seat by seat."""
    lines = [
        at_seat(wager.seat, f"{rules.label(wager.bet)} {rules.currency.brief(wager.stake)}")
        for wager in sorted(wagers, key=rules.layout_order)
    ]
    return "; ".join(lines) or tr("No wagers on this coup.")


def describe_bet(scene: Scene, bet: Bet, seat: str) -> str:
    """The bet's price and limits, and the working of each wager on it at this seat."""
    rules = scene.rules
    lines = [f"{rules.label(bet.id)} · {printed_odds(bet)}", tr("Limits: {limits}", limits=rules.limits_of(bet))]
    payouts = (
        {payout.wager: payout for payout in scene.result.payouts} if scene.result and not scene.result.void else {}
    )
    for wager in scene.wagers:
        if wager.bet == bet.id and rules.bettors.get(wager.seat) == seat:
            steps = (
                rules.working(payouts[wager], scene.coup) if wager in payouts else [rules.currency.show(wager.stake)]
            )
            lines.append(at_seat(wager.seat, " ".join(steps)))
    return "\n".join(lines)


@lru_cache(maxsize=256)
def _strip_picture(note: str, colour: str, width: int, density: float) -> QPixmap:
    """What becomes of a wager, across the foot of a narrow box."""
    with picture(width, _STRIP_HEIGHT, density) as (made, brush):
        place = QRectF(0, 0, width, _STRIP_HEIGHT)
        brush.box(place, theme.FELT_DEEP_SHADE, radius=6)
        brush.text(place, note, 11, colour, bold=True)
    return made


class BoxPainter:
    """Draws the boxes of one scene."""

    def __init__(self, brush: Brush, scene: Scene) -> None:
        self.brush = brush
        self.rules = scene.rules
        self._result = scene.result
        self._due = {payout.spot: payout.due for payout in scene.result.payouts} if scene.result else {}
        self._breaching = {breach.wager for breach in breaches(scene.wagers, scene.rules)}
        self._winning: dict[str, bool] = {}

    def wins(self, bet: Bet) -> bool:
        """Whether a bet is known to have won. Every seat asks, so the answer is kept."""
        if bet.id not in self._winning:
            result = self._result
            try:
                won = bool(result and not result.void and bet.result(result.coup).outcome is Outcome.WIN)
            except Undetermined:
                won = False
            self._winning[bet.id] = won
        return self._winning[bet.id]

    def _frame(self, place: QRectF, lit: bool) -> QRectF:
        box = place.adjusted(2, 2, -2, -2)
        if lit:
            draw_frame(self.brush, box, theme.GOLD_TINT, theme.GOLD, 1.5)
        else:
            draw_frame(self.brush, box, "", theme.FELT_LINE)
        return box

    def draw_price(self, place: QRectF, bet: Bet) -> None:
        box = place.adjusted(2, 2, -2, -2)
        self.brush.box(box, theme.GOLD if self.wins(bet) else theme.SHADE)
        ink = theme.INK if self.wins(bet) else theme.TEXT
        self.brush.text(box.adjusted(4, 3, -4, -box.height() / 2), self.rules.label(bet.id), 12, ink, bold=True)
        self.brush.text(box.adjusted(4, box.height() / 2, -4, -3), printed_odds(bet), 12, ink)

    def draw_box(self, place: QRectF, bet: Bet, wagers: Sequence[Wager], letter: str = "") -> None:
        box = self._frame(place, self.wins(bet))
        if wagers:
            self._draw_wagers(box, wagers, f"×{len(wagers)}" if len(wagers) > 1 else self._sharer(wagers[0]))
        elif letter:
            self.brush.text(box.adjusted(3, 0, -3, 0), letter, 12, theme.FELT_TEXT)

    def draw_side_bets(self, place: QRectF, wagers: Sequence[Wager]) -> None:
        """All of a seat's side bets in one box."""
        box = self._frame(place, any(self.wins(self.rules.bets[wager.bet]) for wager in wagers))
        if not wagers:
            self.brush.text(box, "+", 16, theme.FELT_TEXT)
        elif len(wagers) > 1:
            self._draw_wagers(box, wagers, f"×{len(wagers)}")
        else:
            self._draw_wagers(box, wagers, self._sharer(wagers[0]), self.rules.label(wagers[0].bet))

    def _sharer(self, wager: Wager) -> str:
        """The letter of a second or third bettor at a seat."""
        return wager.seat.removeprefix(self.rules.bettors.get(wager.seat, wager.seat))

    def _draw_wagers(self, box: QRectF, wagers: Sequence[Wager], badge: str, note: str = "") -> None:
        brush = self.brush
        stake = sum(wager.stake for wager in wagers)
        size = min(box.height() - 5, _LARGEST_CHIP)
        roomy = box.width() >= _ROOMY
        colour = theme.TEXT
        if self._result:
            note, colour = self._verdict([self._due.get(wager.spot, 0) for wager in wagers])
        elif not fits_chip(chip_text(stake, self.rules), size):
            note = self.rules.currency.brief(stake)
        elif not roomy:
            note = ""
        beside = roomy and note
        centre = QPointF(box.left() + size / 2 + 5, box.center().y()) if beside else box.center()
        if note and not roomy:
            size -= 6
            centre.setY(box.top() + size / 2 - 1)
        draw_chip(brush, centre, size, stake, self.rules)
        if beside:
            brush.text(box.adjusted(size + 8, 2, -3, -2), note, 13, colour, bold=bool(self._result), wrap=True)
        elif note:
            strip = _strip_picture(note, colour, round(box.width()) - 2, brush.density)
            brush.stamp(strip, QPointF(box.center().x(), box.bottom() - 8.5))
        self._draw_tags(box, wagers, badge)

    def _draw_tags(self, box: QRectF, wagers: Sequence[Wager], badge: str) -> None:
        """In the corners: who or how many share the box, and a warning of a limit."""
        brush = self.brush
        if badge:
            tag = QRectF(box.left() - 1, box.top() - 1, 19, 14)
            brush.box(tag, theme.PAPER, radius=5)
            brush.text(tag, badge, 10, theme.INK, bold=True)
        if self._breaching.intersection(wagers):
            tag = QRectF(box.right() - 14, box.top() - 1, 15, 15)
            brush.box(tag, theme.GOLD, radius=7)
            brush.text(tag, "!", 12, theme.INK, bold=True)

    def _verdict(self, dues: list[int]) -> tuple[str, str]:
        """Takes and pays are never netted: the dealer does them one after the other."""
        if won := sum(due for due in dues if due > 0):
            return f"+{self.rules.currency.brief(won)}", theme.FELT_GOLD
        return tr("take") if any(dues) else tr("push"), theme.TEXT
