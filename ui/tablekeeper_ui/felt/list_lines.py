"""The kinds of line in the pay list. Each knows its height, and draws itself in the place that it is given."""

from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from tablekeeper.betting.bets import Wager
from tablekeeper.betting.settlement import Payout
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.felt.pieces import draw_chip, draw_frame, draw_late_mark
from tablekeeper_ui.felt.scene import Scene
from tablekeeper_ui.kit.brush import LEFT, RIGHT, Brush, cut_left, cut_top, text_width

_INSET = 8
_NARROW_INSET = 4
_BETWEEN_WORDS = 4
_CORNER = 6
_LATE_WIDTH = 16
# A line narrower than this shares its row with others.
_WHOLE_LINE = 240

_HEADING_HEIGHT = 23
_HEADING_SIZE = 13
_NOTE_SIZE = 13
_NOTE_LEADING = 1.3
_NOTE_PADDING = 4
# Wrapping leaves the end of each line unused.
_WRAPPING_ALLOWANCE = 1.1

_SEAT_WORDS_WIDTH = 66
_PLAIN_SIZE = 14
_SHARED_SIZE = 13
_SHARED_NAME_SIZE = 12

_BADGE_WIDTH = 32
_BADGE_SIZE = 17
_NAME_SIZE = 13
_DETAIL_SIZE = 11
_LARGEST_AMOUNT = 26
_STACKED_AMOUNT = 21
_AMOUNT_TO_HEIGHT = 0.78
_MOST_OF_A_LINE_FOR_AMOUNT = 0.55
_MOST_OF_A_THIRD_FOR_AMOUNT = 0.42
_MOST_OF_A_LINE_FOR_NOTE = 0.66
_OVER_AMOUNT_HEIGHT = 13

_CHIP = 26
_CHIP_ROW = _CHIP + 3
_COUNT_WIDTH = 22
_COUNT_SIZE = 11


def bet_name(wager: Wager | Payout, scene: Scene) -> str:
    """The bet's label, with an asterisk if its price is only an example."""
    return scene.rules.label(wager.bet) + ("*" if scene.rules.bets[wager.bet].example else "")


def _cut_figure(
    place: QRectF, figure: str, size: float, most: float = _MOST_OF_A_LINE_FOR_AMOUNT
) -> tuple[QRectF, QRectF]:
    """What is left of a line beside an amount at its right end, and the amount's place."""
    wanted = text_width(figure, round(size * theme.text_size()), True) + _BETWEEN_WORDS
    words, amount = cut_left(place, place.width() - min(wanted, place.width() * most))
    return words.adjusted(0, 0, -2, 0), amount


def _mark_if_late(brush: Brush, place: QRectF, wager: Wager | Payout, scene: Scene) -> QRectF:
    """Draw the clock at the left of a place, for a late wager. Returns the rest of the place."""
    if wager.spot not in scene.late:
        return place
    mark, rest = cut_left(place, _LATE_WIDTH)
    draw_late_mark(brush, mark.center() - QPointF(1, 0))
    return rest


class Line:
    """One line of the list. Lines of the same kind share a row, so many `abreast`."""

    abreast = 1
    is_wager = False

    @property
    def payout(self) -> Payout | None:
        """The payment that touching this line opens."""
        return None

    @property
    def look(self) -> tuple[object, ...]:
        """All that the line shows, if its picture is worth keeping."""
        return ()

    def height(self, width: float) -> float:
        raise NotImplementedError

    def draw(self, brush: Brush, place: QRectF) -> None:
        raise NotImplementedError


@dataclass
class Heading(Line):
    """The name of a step, with its total."""

    text: str
    total: str = ""
    colour: str = theme.MUTED

    def height(self, width: float) -> float:
        return _HEADING_HEIGHT

    def draw(self, brush: Brush, place: QRectF) -> None:
        words = place.adjusted(_INSET, 2, -_INSET, 0)
        brush.text(words, self.text, _HEADING_SIZE, self.colour, LEFT, bold=True)
        brush.text(words, self.total, _HEADING_SIZE, self.colour, RIGHT, bold=True)


@dataclass
class Sentences(Line):
    """A warning or a hint, wrapped over as many lines as it needs."""

    text: str
    colour: str = theme.MUTED

    def height(self, width: float) -> float:
        size = round(_NOTE_SIZE * theme.text_size())
        usable = max(1, width - 2 * _INSET) / _WRAPPING_ALLOWANCE
        rows = sum(1 + text_width(paragraph, size) // usable for paragraph in self.text.split("\n"))
        return rows * size * _NOTE_LEADING + _NOTE_PADDING

    def draw(self, brush: Brush, place: QRectF) -> None:
        brush.text(place.adjusted(_INSET, 0, -_INSET, 0), self.text, _NOTE_SIZE, self.colour, LEFT, wrap=True)


class LateLegend(Sentences):
    """What the clock beside a wager means."""

    def draw(self, brush: Brush, place: QRectF) -> None:
        draw_late_mark(brush, QPointF(place.left() + _INSET + _LATE_WIDTH / 2, place.center().y()))
        super().draw(brush, place.adjusted(_LATE_WIDTH + _BETWEEN_WORDS, 0, 0, 0))


class Setting(NamedTuple):
    """How one kind of line is set: its height, and how many share a row."""

    height: int
    abreast: int = 1


class WagerLine(Line):
    """A wager that stands, or one to take or to leave: seat, bet and amount."""

    is_wager = True

    def __init__(self, wager: Wager | Payout, scene: Scene, setting: Setting) -> None:
        self.abreast = setting.abreast
        self._height = setting.height
        self._wager = wager
        self._scene = scene

    @property
    def payout(self) -> Payout | None:
        return self._wager if isinstance(self._wager, Payout) else None

    @property
    def look(self) -> tuple[object, ...]:
        return self._wager, self.abreast, self._wager.spot in self._scene.late

    @property
    def _amount(self) -> int:
        """What is taken, which can be less than the stake, or else the stake."""
        return abs(self.payout.due) if self.payout and self.payout.due else self._wager.stake

    def height(self, width: float) -> float:
        return self._height

    def draw(self, brush: Brush, place: QRectF) -> None:
        if self.abreast == 1:
            self._draw_alone(brush, place.adjusted(_INSET, 0, -_INSET, 0))
        else:
            draw_frame(brush, place.adjusted(0, 1, 0, -1), theme.RAISED, radius=_CORNER)
            self._draw_shared(brush, place.adjusted(_NARROW_INSET, 0, -_NARROW_INSET, 0))

    def _draw_alone(self, brush: Brush, place: QRectF) -> None:
        if self._wager.seat:
            seat, place = cut_left(place, _SEAT_WORDS_WIDTH * theme.text_size())
            who = tr("Seat {seat}", seat=self._wager.seat)
            brush.text(seat.adjusted(0, 0, -_BETWEEN_WORDS, 0), who, _PLAIN_SIZE, theme.MUTED, LEFT, narrow=True)
        self._draw_bet(brush, place, self._scene.rules.currency.show(self._amount), _PLAIN_SIZE, _NAME_SIZE)

    def _draw_shared(self, brush: Brush, place: QRectF) -> None:
        who = self._wager.seat
        seat, rest = cut_left(place, text_width("0" * max(2, len(who)), _SHARED_NAME_SIZE, True) + _BETWEEN_WORDS)
        seat.adjust(0, 0, -_BETWEEN_WORDS, 0)
        brush.text(seat, who, _SHARED_NAME_SIZE, theme.TEXT, LEFT, bold=True, narrow=True)
        self._draw_bet(brush, rest, self._scene.rules.currency.brief(self._amount), _SHARED_SIZE, _SHARED_NAME_SIZE)

    def _draw_bet(self, brush: Brush, place: QRectF, amount: str, amount_size: int, name_size: int) -> None:
        most = _MOST_OF_A_THIRD_FOR_AMOUNT if self.abreast > 2 else _MOST_OF_A_LINE_FOR_AMOUNT
        name, figure = _cut_figure(_mark_if_late(brush, place, self._wager, self._scene), amount, amount_size, most)
        colour = theme.LIGHT_OF.get(self._wager.bet, theme.TEXT)
        brush.text(name, bet_name(self._wager, self._scene), name_size, colour, LEFT, narrow=True)
        brush.text(figure, amount, amount_size, align=RIGHT, bold=True, narrow=True)


class WinnerLine(Line):
    """A winner: the seat and the amount to pay in large type, with the bet and what else to do in small."""

    is_wager = True

    def __init__(self, payout: Payout, scene: Scene, setting: Setting) -> None:
        self.abreast = setting.abreast
        self._height = setting.height
        self._payout = payout
        self._scene = scene
        self._rules = scene.rules

    @property
    def payout(self) -> Payout:
        return self._payout

    @property
    def look(self) -> tuple[object, ...]:
        odds = self._rules.bets[self._payout.bet].result(self._scene.coup).pays
        return type(self), self._payout, odds, self._height, self._payout.spot in self._scene.late

    def height(self, width: float) -> float:
        return self._height

    def draw(self, brush: Brush, place: QRectF) -> None:
        card = place.adjusted(0, 1, 0, -1)
        draw_frame(brush, card, theme.RAISED, radius=_CORNER)
        top, _ = cut_top(card, self._height - 2)
        rest = self._draw_seat(brush, top).adjusted(_BETWEEN_WORDS + 2, 0, -_NARROW_INSET - 2, 0)
        if place.width() >= _WHOLE_LINE:
            self._draw_side_by_side(brush, rest)
        else:
            self._draw_stacked(brush, rest)

    def _draw_seat(self, brush: Brush, place: QRectF) -> QRectF:
        """Returns the rest of the place."""
        if not self._payout.seat:
            return place
        badge, rest = cut_left(place, _BADGE_WIDTH)
        draw_frame(brush, badge, theme.CONTROL_HOVER, radius=_CORNER)
        brush.text(badge.adjusted(2, 0, -2, 0), self._payout.seat, _BADGE_SIZE, bold=True, narrow=True)
        return rest

    def _draw_side_by_side(self, brush: Brush, place: QRectF) -> None:
        size = min(_LARGEST_AMOUNT, place.height() * _AMOUNT_TO_HEIGHT)
        words, figure = _cut_figure(place, self._due, size)
        self._draw_amount(brush, figure, size)
        above, beneath = cut_top(words.adjusted(0, 1, 0, -1), words.height() / 2)
        notes = self._notes()
        working = self._rules.arithmetic(self._payout, self._scene.coup)
        name = bet_name(self._payout, self._scene)
        self._draw_name(brush, above, f"{name}  {working}" if notes else name, _NAME_SIZE)
        colour = theme.GOLD if notes else theme.MUTED
        size = min(_NAME_SIZE, beneath.height())
        brush.text(beneath, notes or working, size, colour, LEFT, narrow=True)

    def _draw_stacked(self, brush: Brush, place: QRectF) -> None:
        above, figure = cut_top(place.adjusted(0, 1, 0, -2), _OVER_AMOUNT_HEIGHT)
        if note := self._mark() or self._notes():
            above, beside = _cut_figure(above, note, _DETAIL_SIZE, _MOST_OF_A_LINE_FOR_NOTE)
            brush.text(beside, note, _DETAIL_SIZE, theme.GOLD, RIGHT, narrow=True)
        brush.text(above, bet_name(self._payout, self._scene), _DETAIL_SIZE, self._name_colour, LEFT, narrow=True)
        self._draw_amount(
            brush, _mark_if_late(brush, figure, self._payout, self._scene), min(figure.height(), _STACKED_AMOUNT)
        )

    def _draw_name(self, brush: Brush, place: QRectF, name: str, size: int) -> None:
        rest = _mark_if_late(brush, place, self._payout, self._scene)
        brush.text(rest, name, size, self._name_colour, LEFT, narrow=True)

    def _draw_amount(self, brush: Brush, place: QRectF, size: float) -> None:
        brush.text(place, self._due, size, theme.GOLD, RIGHT, bold=True, narrow=True)

    @property
    def _due(self) -> str:
        return self._rules.currency.show(self._payout.due)

    @property
    def _name_colour(self) -> str:
        return theme.LIGHT_OF.get(self._payout.bet, theme.TEXT)

    def _mark(self) -> str:
        marked = self._payout.marked
        return tr("mark {amount}", amount=self._rules.currency.show(marked)) if marked else ""

    def _notes(self) -> str:
        """What there is to do besides handing over chips."""
        remainder = self._rules.change(self._payout.due).remainder
        no_chip = tr("no chip for {amount}", amount=self._rules.currency.show(remainder)) if remainder else ""
        return ", ".join(filter(None, (self._mark(), no_chip)))


class WinnerLineWithChips(WinnerLine):
    """A winner, over the chips that make up the amount."""

    def __init__(self, payout: Payout, scene: Scene, setting: Setting) -> None:
        super().__init__(payout, scene, setting)
        self._stacks = scene.rules.change(payout.due).stacks
        counts = [text_width(f"×{count}", _COUNT_SIZE) + _BETWEEN_WORDS for _, count in self._stacks]
        self._step = _CHIP + max([_COUNT_WIDTH, *counts])

    def _stacks_in_a_row(self, width: float) -> int:
        return max(1, int((width - 2 * _NARROW_INSET) // self._step))

    def height(self, width: float) -> float:
        return self._height + ceil(len(self._stacks) / self._stacks_in_a_row(width)) * _CHIP_ROW + 2

    def draw(self, brush: Brush, place: QRectF) -> None:
        super().draw(brush, place)
        first = QRectF(place.left() + _NARROW_INSET, place.top() + self._height, self._step, _CHIP_ROW)
        for index, (chip, count) in enumerate(self._stacks):
            row, column = divmod(index, self._stacks_in_a_row(place.width()))
            picture, beside = cut_left(first.translated(column * self._step, row * _CHIP_ROW), _CHIP + 1)
            draw_chip(brush, picture.center(), _CHIP, chip.value, self._rules)
            brush.text(beside, f"×{count}", _COUNT_SIZE, theme.TEXT, LEFT)
