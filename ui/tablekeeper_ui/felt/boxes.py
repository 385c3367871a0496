"""One betting box, with its chips and what becomes of them."""

from collections.abc import Iterable, Sequence
from copy import copy
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from tablekeeper.betting.bets import Bet, Outcome, Spot, Undetermined, Wager, printed_odds
from tablekeeper.entry.intents import PlaceWagers, PointAtSpot
from tablekeeper.house.chip_words import show_stack
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import at_seat, tr
from tablekeeper_ui import theme
from tablekeeper_ui.felt.pieces import draw_frame
from tablekeeper_ui.felt.scene import Scene
from tablekeeper_ui.felt.sharing import LOWEST_LINE, WIDE_BOX, SharedBox, Slot, bet_numbers, share_box
from tablekeeper_ui.felt.stake_painter import StakePainter
from tablekeeper_ui.felt.stakes import ShownStake
from tablekeeper_ui.inputs.route import send
from tablekeeper_ui.kit.brush import Brush, cut_top, split_across, text_width
from tablekeeper_ui.kit.canvas import TouchArea

_BETWEEN_BOXES = 2
_LETTER_SIZE = 12
_HEADING_SIZE = 10
_HEADING_HEIGHT = 11
# A third bettor's stake needs the heading's room.
_MOST_UNDER_HEADING = 2
# How far a name can be squeezed and still be read.
_NARROWEST_TYPE = 0.8
_PLUS_SIZE = 16
_COUNT_SIZE = 10
# Only a slot this high in a narrow box spells out a numbered bet's name.
_TALL_SLOT = 36


def box_in(place: QRectF) -> QRectF:
    """The printed box within its part of the layout."""
    return place.adjusted(_BETWEEN_BOXES, _BETWEEN_BOXES, -_BETWEEN_BOXES, -_BETWEEN_BOXES)


def places_abreast(cell: QRectF, count: int) -> list[QRectF]:
    """Where to draw one seat's boxes in a row. They touch, so that the gaps fall between the seats."""
    places = split_across(box_in(cell), count)
    return [place.adjusted(-_BETWEEN_BOXES, -_BETWEEN_BOXES, _BETWEEN_BOXES, _BETWEEN_BOXES) for place in places]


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


def _show_stake(stake: int, rules: HouseRules, real: bool) -> str:
    return f"({show_stack(stake, rules)})" if real else rules.currency.brief(stake)


def describe_wagers(wagers: Iterable[Wager], rules: HouseRules, real: bool = False) -> str:
    """Each wager in words, seat by seat. A `real` stack is told chip by chip, without its total."""
    lines = [
        at_seat(wager.seat, f"{rules.label(wager.bet)} {_show_stake(wager.stake, rules, real)}")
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
            stake = show_stack(wager.stake, rules) if scene.real else rules.currency.show(wager.stake)
            steps = rules.working(payouts[wager], scene.coup) if wager in payouts else [stake]
            lines.append(at_seat(wager.seat, " ".join(steps)))
    return "\n".join(lines)


class BoxPainter:
    """Draws the boxes of one scene."""

    def __init__(self, brush: Brush, scene: Scene) -> None:
        self.brush = brush
        self.rules = scene.rules
        self._result = scene.result
        self._real = scene.real
        self._stakes = StakePainter(brush, scene.rules, scene.real)
        self._numbers = bet_numbers(scene.rules)
        self._winning: dict[str, bool] = {}

    def with_brush(self, brush: Brush) -> "BoxPainter":
        """The same painter, on another picture."""
        other = copy(self)
        other.brush = brush
        other._stakes = StakePainter(brush, self.rules, self._real)
        return other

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

    def _short_name(self, bet: str) -> str:
        """A side bet's name where there is little room: `#6` for Number 6."""
        return tr("#{number}", number=self._numbers[bet]) if self._numbers else self.rules.label(bet)

    def draw_box(self, place: QRectF, bet: Bet, stakes: Sequence[ShownStake], letter: str = "") -> None:
        """One bet's own box. `letter` tells it from its neighbour, if it has one. Chips then lie under its name."""
        box = self._draw_frame(place, self.wins(bet), stakes)
        if letter and 0 < len(stakes) <= _MOST_UNDER_HEADING:
            box = self._draw_heading(box, bet, letter)
        if len(stakes) == 1:
            self._stakes.draw_alone(box, stakes[0])
        elif stakes:
            shared = share_box(box, stakes, long_names=False)
            for stake, slot in shared.slots:
                self._stakes.draw_in_slot(slot, stake, self._stakes.sharer(stake), gilded=False)
            self._draw_left_out(box, shared)
        elif letter:
            self.brush.text(box_in(box), letter, _LETTER_SIZE, theme.FELT_TEXT)

    def _draw_heading(self, box: QRectF, bet: Bet, letter: str) -> QRectF:
        """Print the bet's name along the top of its box, or its letter if that is too long. Gives the room beneath."""
        heading, _ = cut_top(box_in(box), _HEADING_HEIGHT)
        name = self.rules.label(bet.id)
        fits = text_width(name, _HEADING_SIZE) * _NARROWEST_TYPE <= heading.width()
        self.brush.text(heading.translated(0, -1), name if fits else letter, _HEADING_SIZE, narrow=True)
        return box.adjusted(0, _HEADING_HEIGHT - 1, 0, 0)

    def draw_side_bets(self, place: QRectF, stakes: Sequence[ShownStake]) -> None:
        """All of a seat's side bets in one box, each under its name."""
        box = self._draw_frame(place, any(stake.wins for stake in stakes), stakes)
        if not stakes:
            self.brush.text(box, "+", _PLUS_SIZE, theme.FELT_TEXT)
            return
        shared = share_box(box, stakes, long_names=not self._numbers)
        for slot in shared.slots:
            self._stakes.draw_in_slot(slot.place, slot.stake, self._name_in(slot), gilded=slot.stake.wins)
        self._draw_left_out(box, shared)

    def _name_in(self, slot: Slot) -> str:
        bet = slot.stake.wager.bet
        roomy = slot.place.width() >= WIDE_BOX or slot.place.height() >= _TALL_SLOT
        name = self.rules.label(bet) if roomy else self._short_name(bet)
        letter = self._stakes.sharer(slot.stake)
        return f"{letter}·{name}" if letter else name

    def _draw_frame(self, place: QRectF, lit: bool, stakes: Sequence[ShownStake]) -> QRectF:
        box = box_in(place)
        if any(stake.pending for stake in stakes):
            draw_frame(self.brush, box, theme.ENTERING_TINT, theme.ENTERING)
        elif lit:
            draw_frame(self.brush, box, theme.GOLD_TINT, theme.GOLD, 1.5)
        else:
            draw_frame(self.brush, box, "", theme.FELT_LINE)
        return box

    def _draw_left_out(self, box: QRectF, shared: SharedBox) -> None:
        if shared.left_out:
            _, foot = cut_top(box_in(box), box_in(box).height() - LOWEST_LINE)
            self.brush.text(foot, tr("+{count} more", count=shared.left_out), _COUNT_SIZE, bold=True, narrow=True)
