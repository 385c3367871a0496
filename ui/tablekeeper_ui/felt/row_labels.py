"""What is printed at the left of the layout's rows: the bets' names and prices."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QRectF

from tablekeeper.betting.bets import Bet, printed_odds
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import localise, tr
from tablekeeper_ui import theme
from tablekeeper_ui.felt.boxes import BoxPainter
from tablekeeper_ui.felt.sharing import bet_numbers, side_bets
from tablekeeper_ui.kit.brush import LEFT, RIGHT, Brush, centred_in, cut_left, cut_top, text_width

_NAME_HEIGHT = 18
_NAME_SIZE = 14
_NOTE_HEIGHT = 20
_LONG_NOTE_HEIGHT = 24
_NOTE_SIZE = 12
_LOWEST_WITH_NOTE = 30
_LETTERS_IN_A_LINE = 22
_PRICE_LINES = 5
_TALLEST_PRICE = 17
_PRICE_SIZE = 11
_NUMBERED_PRICE_SIZE = 10
_NUMBER_WIDTH = 12
_PRICE_INSET = 2
_PRICE_RADIUS = 3
_MOST_OF_A_LINE_FOR_ODDS = 0.68


def draw_name(brush: Brush, place: QRectF, name: str, note: str, colour: str = theme.TEXT) -> None:
    """A row's name in capitals, over its note if it has one and the row is tall enough for both."""
    if place.height() < _LOWEST_WITH_NOTE:
        note = ""
    middle = place.center().y()
    top = middle - (_NAME_HEIGHT if note else _NAME_HEIGHT / 2)
    name_place = QRectF(place.left(), top, place.width(), _NAME_HEIGHT)
    brush.text(name_place, name.upper(), _NAME_SIZE, colour, LEFT, bold=True, narrow=True)
    note_height = _LONG_NOTE_HEIGHT if len(note) > _LETTERS_IN_A_LINE else _NOTE_HEIGHT
    note_place = QRectF(place.left(), middle - 2, place.width(), note_height)
    brush.text(note_place, note, _NOTE_SIZE, theme.FELT_TEXT, LEFT, wrap=True)


def draw_bet_names(brush: Brush, place: QRectF, bets: Sequence[Bet], rules: HouseRules) -> None:
    """The label of a row that has a box for each of its bets."""
    if len(bets) == 1:
        bet = bets[0]
        draw_name(brush, place, rules.label(bet.id), printed_odds(bet), theme.LIGHT_OF.get(bet.id, theme.TEXT))
        return
    lines = cut_top(centred_in(place, place.width(), len(bets) * _NAME_HEIGHT), _NAME_HEIGHT)
    for bet, line in zip(bets, lines, strict=True):
        brush.text(line, f"{rules.label(bet.id)}  {printed_odds(bet)}", _NOTE_SIZE, align=LEFT, narrow=True)


def draw_side_bet_prices(painter: BoxPainter, place: QRectF) -> None:
    """The label of the row of side bets: a price list, with the winners lit, if it is short enough to print.

    It stays clear of the seats' columns, where a price would read as a heading for the boxes beneath.
    """
    brush = painter.brush
    rules = painter.rules
    bets = side_bets(rules)
    numbers = bet_numbers(rules)
    groups = {bet.group for bet in bets}
    title = localise(groups.pop()) if len(groups) == 1 else ""
    title = title or tr("Side bets")
    legend = [tr("* example")] if any(bet.example for bet in bets) else []
    columns = 2 if numbers else 1
    rows = ceil((len(bets) + len(legend)) / columns)
    if rows > _PRICE_LINES:
        draw_name(brush, place, title, tr("touch a box to open"))
        return
    height = min(_TALLEST_PRICE, (place.height() - _NAME_HEIGHT) / rows)
    heading, prices = cut_top(centred_in(place, place.width(), _NAME_HEIGHT + rows * height), _NAME_HEIGHT)
    draw_name(brush, heading, title, "")
    first = QRectF(prices.left(), prices.top(), prices.width() / columns, height)
    lines = [first.translated(column * first.width(), row * height) for column in range(columns) for row in range(rows)]
    for bet, line in zip(bets, lines, strict=False):
        if numbers:
            _draw_numbered_price(brush, line, numbers[bet.id], printed_odds(bet), painter.wins(bet))
        else:
            _draw_price(brush, line, rules.label(bet.id), printed_odds(bet), painter.wins(bet))
    for words in legend:
        brush.text(lines[-1], words, _NUMBERED_PRICE_SIZE, theme.FELT_TEXT, LEFT, narrow=True)


def _draw_numbered_price(brush: Brush, line: QRectF, number: str, odds: str, lit: bool) -> None:
    if lit:
        brush.box(line.adjusted(0, 0, -1, 0), theme.GOLD, radius=_PRICE_RADIUS)
    tag, price = cut_left(line.adjusted(0, 1, -_PRICE_INSET, -1), _NUMBER_WIDTH)
    brush.box(tag, theme.GOLD if lit else theme.FELT_TEXT, radius=_PRICE_RADIUS)
    brush.text(tag, number, _PRICE_SIZE, theme.INK, bold=True, narrow=True)
    ink = theme.INK if lit else theme.FELT_TEXT
    brush.text(price.adjusted(_PRICE_INSET, 0, -1, 0), odds, _NUMBERED_PRICE_SIZE, ink, LEFT, narrow=True)


def _draw_price(brush: Brush, line: QRectF, name: str, odds: str, lit: bool) -> None:
    if lit:
        brush.box(line, theme.GOLD, radius=_PRICE_RADIUS)
    room = line.adjusted(_PRICE_INSET, 0, -_PRICE_INSET, 0)
    odds_width = min(text_width(odds, _PRICE_SIZE), room.width() * _MOST_OF_A_LINE_FOR_ODDS)
    left, right = cut_left(room, room.width() - odds_width)
    name_place = left.adjusted(0, 0, -_PRICE_INSET, 0)
    brush.text(name_place, name, _PRICE_SIZE, theme.INK if lit else theme.TEXT, LEFT, bold=True, narrow=True)
    brush.text(right, odds, _PRICE_SIZE, theme.INK if lit else theme.FELT_TEXT, RIGHT, narrow=True)
