"""Draws one stake in the room that it has: its chip or plaque, whose it is, and what becomes of it."""

from PySide6.QtCore import QPointF, QRectF

from tablekeeper.betting.bets import Outcome
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.felt.pieces import chip_text, draw_chip, draw_frame, draw_late_mark, draw_plaque, fits_chip
from tablekeeper_ui.felt.sharing import TWO_LINES, WIDE_BOX
from tablekeeper_ui.felt.stacks import draw_stack
from tablekeeper_ui.felt.stakes import ShownStake, Standing
from tablekeeper_ui.kit.brush import LEFT, Brush, centred_in, cut_left, cut_top

_LARGEST_CHIP = 40
_LARGEST_STACKED_CHIP = 46
_STACK_BESIDE_VERDICT_SHARE = 0.42
# A longer figure would be too small to read from where the dealer stands.
_LONGEST_ON_A_CHIP = 3
_AROUND_CHIP = 4
_INSET = 3
_TALLEST_PLAQUE = 26
_LOW_PLAQUE = 20
_WIDEST_PLAQUE = 88
_PLAQUE_OVER_VERDICT_SHARE = 0.56
_NAME_OVER_PLAQUE_SHARE = 0.45
_NAME_IN_THREE_LINES_SHARE = 0.39
_PLAQUE_BESIDE_VERDICT_SHARE = 0.52
_NAME_IN_WIDE_LINE_SHARE = 0.6
_NAME_IN_NARROW_LINE_SHARE = 0.38
_LETTER_WIDTH = 9
# A slot this high has a line each for the name, the stake and the verdict.
_THREE_LINES = 54
_TALLEST_SLOT = 78
_TALLEST_TWO_LINES = 44
_NAME_SIZE = 13
_SMALL_NAME_SIZE = 11
_VERDICT_SIZE = 14
_SLOT_RADIUS = 5
_TAG = 14
_TAG_SIZE = 11
_STRIKE_WIDTH = 2.5


class StakePainter:
    """Draws stakes under one set of rules. `real` stakes are stacks of chips, with no total on them."""

    def __init__(self, brush: Brush, rules: HouseRules, real: bool = False) -> None:
        self._brush = brush
        self._rules = rules
        self._real = real

    def draw_alone(self, box: QRectF, stake: ShownStake) -> None:
        """The only stake in its bet's own box. It is a chip if its amount fits on one, and otherwise a plaque."""
        size = min(box.height() - _AROUND_CHIP, _LARGEST_CHIP)
        figure = chip_text(stake.wager.stake, self._rules)
        as_chip = not self._real and len(figure) <= _LONGEST_ON_A_CHIP and fits_chip(figure, size)
        room = box.adjusted(_INSET, _INSET, -_INSET, -1)
        if self._real and not self._verdict(stake):
            self._draw_plaque(room.adjusted(0, -1, 0, -1), stake)
        elif self._real and box.width() >= WIDE_BOX:
            stack, beside = cut_left(room, room.width() * _STACK_BESIDE_VERDICT_SHARE)
            self._draw_plaque(stack.adjusted(0, -1, 0, -1), stake)
            self._draw_verdict(beside, stake)
        elif as_chip and not self._verdict(stake):
            self._draw_chip(centred_in(box, size, size), stake)
        elif as_chip and box.width() >= WIDE_BOX:
            chip, beside = cut_left(room, size + _INSET)
            self._draw_chip(centred_in(chip, size, size).translated(0, -1), stake)
            self._draw_verdict(beside, stake)
        elif self._verdict(stake):
            plaque, beneath = cut_top(room, room.height() * _PLAQUE_OVER_VERDICT_SHARE)
            self._draw_plaque(plaque, stake)
            self._draw_verdict(beneath, stake)
        else:
            self._draw_plaque(room.adjusted(0, 0, 0, 1 - _INSET), stake)
        if letter := self.sharer(stake):
            self._draw_tag(box.topLeft() + QPointF(_TAG / 2 - 1, _TAG / 2 - 1), letter, theme.PAPER)
        self._draw_warnings(box, stake)

    def draw_in_slot(self, place: QRectF, stake: ShownStake, name: str, gilded: bool) -> None:
        """One of the stakes that may share a box. A `gilded` slot is filled with gold, to be found at a glance."""
        slot = centred_in(place, place.width(), min(place.height(), _TALLEST_SLOT))
        if len(name) > 1:
            # The backing shows which name goes with which stake.
            fill = theme.GOLD if gilded else theme.SHADOW
            draw_frame(self._brush, slot.adjusted(-1, 0.5, 1, -0.5), fill, radius=_SLOT_RADIUS)
        if len(name) > 1 and slot.height() >= _THREE_LINES:
            self._draw_three_lines(slot, stake, name, gilded)
        elif len(name) > 1 and slot.height() >= TWO_LINES:
            lines = centred_in(slot, slot.width(), min(slot.height(), _TALLEST_TWO_LINES))
            above, beneath = cut_top(lines, lines.height() * _NAME_OVER_PLAQUE_SHARE)
            self._draw_name(above, name, gilded)
            self._draw_plaque_and_verdict(beneath, stake, gilded)
        else:
            self._draw_one_line(slot, stake, name, gilded)
        self._draw_warnings(slot, stake)

    def sharer(self, stake: ShownStake) -> str:
        """The letter of a second or third bettor at a seat."""
        bettor = stake.wager.seat
        return bettor.removeprefix(self._rules.bettors.get(bettor, bettor))

    def _draw_three_lines(self, slot: QRectF, stake: ShownStake, name: str, gilded: bool) -> None:
        above, rest = cut_top(slot, slot.height() * _NAME_IN_THREE_LINES_SHARE)
        plaque, beneath = cut_top(rest, rest.height() * _PLAQUE_OVER_VERDICT_SHARE)
        self._draw_name(above, name, gilded, wrap=True)
        self._draw_plaque(plaque, stake)
        self._draw_verdict(beneath, stake, gilded)

    def _draw_one_line(self, slot: QRectF, stake: ShownStake, name: str, gilded: bool) -> None:
        words, rest = cut_left(slot, _width_for_name(name, slot.width()))
        if name:
            ink = theme.INK if gilded else theme.TEXT
            self._brush.text(words.adjusted(0.5, 0, -1, 0), name, _SMALL_NAME_SIZE, ink, LEFT, bold=True, narrow=True)
        self._draw_plaque_and_verdict(rest, stake, gilded)

    def _draw_plaque_and_verdict(self, line: QRectF, stake: ShownStake, gilded: bool) -> None:
        """Side by side. On a short line the verdict is left to the box's frame and the pay list."""
        if self._verdict(stake) and line.width() >= WIDE_BOX:
            line, beside = cut_left(line, line.width() * _PLAQUE_BESIDE_VERDICT_SHARE)
            self._draw_verdict(beside.adjusted(1, 0, 0, 0), stake, gilded)
        self._draw_plaque(line.adjusted(0, 0.5, 0, -0.5), stake)

    def _draw_name(self, place: QRectF, name: str, gilded: bool, wrap: bool = False) -> None:
        size = _NAME_SIZE if place.width() >= WIDE_BOX else _SMALL_NAME_SIZE
        ink = theme.INK if gilded else theme.TEXT
        self._brush.text(place, name, min(size, place.height()), ink, bold=True, wrap=wrap, narrow=True)

    def _draw_chip(self, place: QRectF, stake: ShownStake) -> None:
        draw_chip(self._brush, place.center(), place.width(), stake.wager.stake, self._rules)
        self._draw_standing(place, stake, radius=place.width() / 2)

    def _draw_plaque(self, room: QRectF, stake: ShownStake) -> None:
        """A plaque, or the stack that stands in for it."""
        if self._real:
            place = draw_stack(self._brush, room, stake.wager.stake, self._rules, _LARGEST_STACKED_CHIP)
        else:
            place = centred_in(room, min(room.width(), _WIDEST_PLAQUE), min(room.height(), _TALLEST_PLAQUE))
            draw_plaque(self._brush, place, stake.wager.stake, self._rules)
        self._draw_standing(place, stake, radius=_SLOT_RADIUS)

    def _draw_standing(self, piece: QRectF, stake: ShownStake, radius: float) -> None:
        """A dashed line round a stake that is being typed, and a stroke through one that is coming off."""
        if stake.pending:
            # A low plaque has its name just above it, so the line keeps within its edge.
            outside = 1 if piece.height() >= _LOW_PLAQUE else -0.5
            line = piece.adjusted(-outside, -outside, outside, outside)
            self._brush.box(line, "", theme.ENTERING, 1 + abs(outside), radius, dashed=True)
        if stake.standing is Standing.COMING_OFF:
            self._brush.line(piece.bottomLeft(), piece.topRight(), theme.FELT_BAD, _STRIKE_WIDTH)

    def _verdict(self, stake: ShownStake) -> str:
        if stake.standing is Standing.COMING_OFF:
            return tr("off")
        if stake.payout is None:
            return ""
        if stake.wins:
            return f"+{self._rules.currency.brief(stake.payout.due)}"
        return tr("take") if stake.payout.outcome is Outcome.LOSE else tr("push")

    def _draw_verdict(self, place: QRectF, stake: ShownStake, gilded: bool = False) -> None:
        if not (verdict := self._verdict(stake)):
            return
        ink = theme.FELT_GOLD if stake.wins else theme.TEXT
        size = min(_VERDICT_SIZE, place.height() - 2)
        self._brush.text(place, verdict, size, theme.INK if gilded else ink, bold=stake.wins, narrow=True)

    def _draw_warnings(self, place: QRectF, stake: ShownStake) -> None:
        """Along the top edge, from the right: entered late, and outside the limits."""
        centre = place.topRight() + QPointF(2 - _TAG / 2, _INSET)
        if stake.late:
            draw_late_mark(self._brush, centre)
            centre -= QPointF(_TAG, 0)
        if stake.outside_limits and not self._real:
            self._draw_tag(centre, "!", theme.GOLD)

    def _draw_tag(self, centre: QPointF, sign: str, fill: str) -> None:
        tag = QRectF(centre.x() - _TAG / 2, centre.y() - _TAG / 2, _TAG, _TAG)
        draw_frame(self._brush, tag, fill, theme.INK, radius=_TAG / 2)
        self._brush.text(tag, sign, _TAG_SIZE, theme.INK, bold=True)


def _width_for_name(name: str, line_width: float) -> float:
    """A bet's name takes a fixed share, so that the stakes line up. A bettor's letter takes less."""
    if len(name) <= 1:
        return _LETTER_WIDTH if name else 0
    share = _NAME_IN_WIDE_LINE_SHARE if line_width >= WIDE_BOX else _NAME_IN_NARROW_LINE_SHARE
    return line_width * share
