"""Both hands, or both totals, in one cell: `P: 2 3 7 / B: K 4 5`, or `2-9` under `Player-Banker`."""

import re
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from tablekeeper.errors import TablekeeperError
from tablekeeper.game.coup import Coup, Winner, restore, winner_of
from tablekeeper.spreadsheets.cells import LONGEST_CELL, read_total, usual_winner
from tablekeeper.spreadsheets.hands import read_hand
from tablekeeper.spreadsheets.matching.contents import ColumnContents, SheetSample
from tablekeeper.spreadsheets.matching.layout import Layout, column_options
from tablekeeper.spreadsheets.matching.meanings import hands_named
from tablekeeper.spreadsheets.reading import BOTH_HANDS, HANDS, TOTALS, Field, ReadingOptions
from tablekeeper.spreadsheets.words.known import IDEAS, VERSUS, WINNERS, any_of
from tablekeeper.text import tr

_NAME = any_of(word for word, winner in WINNERS.items() if winner is not Winner.TIE)
_AFTER_NAME = any_of(word for word, idea in IDEAS.items() if idea in ("cards", "hand", "total") and word != "c")
_LABEL = re.compile(rf"[(\[]({_NAME})[)\]]|({_NAME})家?(?:[ _]?{_AFTER_NAME})?", re.IGNORECASE)
_VERSUS = any_of(VERSUS)
_EDGE = rf"(?:[\s:：=/|;；,，、\-–\"'{{}}]|{_VERSUS})+"
_EDGES = re.compile(f"^{_EDGE}|{_EDGE}$", re.IGNORECASE)
# What may stand between two hands with no names. Those that could also stand between cards come last.
_BETWEEN_HANDS = [
    re.compile(between, re.IGNORECASE)
    for between in (
        "\n",
        _VERSUS,
        r"\|+",
        "/+",
        "[;；]",
        r"(?<=[)\]]),? ?(?=[(\[])",
        " [-–] ",
        "[:：]",
        "[-–]",
        "[,，]",
    )
]
# The cells prove an order if it fits this many more coups than the other, and the other fits under a quarter as many.
_CLEAR_LEAD = 5
_CLEAR_RATIO = 4


class _Halves(NamedTuple):
    """A cell's two parts, as written. `order` is the field that its own labels show, if it has any."""

    first: str
    second: str
    order: Field | None = None

    def player_first(self, usual_order: Field) -> tuple[str, str]:
        if (self.order or usual_order) is Field.PLAYER_BANKER:
            return self.first, self.second
        return self.second, self.first


def match(layout: Layout, sample: SheetSample, reading: ReadingOptions) -> None:
    """Match such columns, as the user says or else as found, to the two fields that each gives."""
    if not reading.only_these and not any(map(layout.has, BOTH_HANDS)):
        # A header such as Hand is first taken for the coup's number.
        for column in (*layout.free_columns, *layout.columns.get(Field.COUP, ())):
            _consider(layout, sample, column)
    for order in BOTH_HANDS:
        for column in layout.columns.get(order, ()):
            for side, field in enumerate(_fields_held(sample.column(column)) or HANDS):
                layout.columns[field] = (column,)
                layout.cutters[field] = partial(_cut, order, side)


def _consider(layout: Layout, sample: SheetSample, column: int) -> None:
    fields = _fields_held(sample.column(column))
    if not fields or any(map(layout.has, fields)) or len(hands_named(layout.headers[column])) == 1:
        return
    order = _stated_order(layout.headers[column], sample.column(column)) or _proven_order(layout, sample, column)
    if (order or fields == HANDS) and column in layout.columns.get(Field.COUP, ()):
        del layout.columns[Field.COUP]
    if order:
        layout.columns[order] = (*layout.columns.get(order, ()), column)
        layout.columns |= dict.fromkeys(fields, (column,))
    elif column in layout.free_columns:
        layout.advice[column] = tr(
            "If {column} holds both hands, give {player_first} if Player comes first, or else {banker_first}.",
            column=layout.name_of(column),
            player_first=column_options(Field.PLAYER_BANKER, column),
            banker_first=column_options(Field.BANKER_PLAYER, column),
        )


def _fields_held(contents: ColumnContents) -> tuple[Field, Field] | None:
    """The two hands or the two totals, if most cells hold either."""
    split = [halves for halves in map(_split, contents.cells) if halves]
    if not split or 2 * len(split) < len(contents.cells):
        return None
    parts = ColumnContents(part for halves in split for part in (halves.first, halves.second))
    return next((fields for fields in (TOTALS, HANDS) if parts.fits(fields[0])), None)


def _stated_order(header: str, contents: ColumnContents) -> Field | None:
    """The order that the header gives, or that the labels in the cells mostly have."""
    if len(named := hands_named(header)) == len(HANDS):
        return Field.PLAYER_BANKER if named[0] is Field.PLAYER_CARDS else Field.BANKER_PLAYER
    orders = [halves.order for halves in map(_split, contents.cells) if halves and halves.order]
    return max(BOTH_HANDS, key=orders.count) if 2 * len(orders) >= len(contents.cells) else None


def _proven_order(layout: Layout, sample: SheetSample, column: int) -> Field | None:
    """The order in which the hands follow the drawing rules and give the recorded winners, if one clearly does."""
    fitting = dict.fromkeys(BOTH_HANDS, 0)
    for line in sample.lines:
        if halves := _split(line.cell(column)):
            winner = usual_winner(layout.text(line, Field.WINNER))
            orders = [order for order in BOTH_HANDS if _is_right(halves.player_first(order), winner)]
            if len(orders) == 1:
                fitting[orders[0]] += 1
    worse, better = sorted(BOTH_HANDS, key=fitting.__getitem__)
    if fitting[better] < max(fitting[worse] + _CLEAR_LEAD, fitting[worse] * _CLEAR_RATIO):
        return None
    if better is Field.PLAYER_BANKER:
        note = tr("In {column}, the coups show that Player comes first.", column=layout.name_of(column))
    else:
        note = tr("In {column}, the coups show that Banker comes first.", column=layout.name_of(column))
    layout.notes.append(note)
    return better


def _is_right(hands: Sequence[str], winner: Winner | None) -> bool:
    """Whether Player's and Banker's cards or totals make a right coup with this winner."""
    try:
        if all(len(hand) == 1 for hand in hands):
            return winner is winner_of(*map(read_total, hands))
        laid = Coup(read_hand(hands[0]), read_hand(hands[1]))
    except TablekeeperError:
        return False
    return laid.complete and restore(laid) == (laid, ()) and winner in (None, laid.winner)


def _cut(order: Field, side: int, cell: str) -> str:
    """Player's part of a cell (side 0) or Banker's. It is empty if the cell is not in two parts."""
    halves = _split(cell)
    return halves.player_first(order)[side] if halves else ""


@lru_cache(maxsize=1024)
def _split(cell: str) -> _Halves | None:
    if len(cell) > LONGEST_CELL:
        return None
    if labels := list(_LABEL.finditer(cell)):
        return _split_at_labels(cell, labels)
    for between in _BETWEEN_HANDS:
        parts = [part.strip() for part in between.split(cell)]
        if len(parts) == len(HANDS) and all(parts):
            return _Halves(parts[0], parts[1])
    return None


def _split_at_labels(cell: str, labels: Sequence[re.Match[str]]) -> _Halves | None:
    """Each hand has its name before it, or each has it after."""
    sides = [WINNERS.get((label[1] or label[2]).casefold()) for label in labels]
    if sides not in ([Winner.PLAYER, Winner.BANKER], [Winner.BANKER, Winner.PLAYER]):
        return None
    first, second = labels
    around = (cell[: first.start()], cell[first.end() : second.start()], cell[second.end() :])
    before, between, after = (_EDGES.sub("", text) for text in around)
    if not between or bool(before) == bool(after):
        return None
    order = Field.PLAYER_BANKER if sides[0] is Winner.PLAYER else Field.BANKER_PLAYER
    return _Halves(before, between, order) if before else _Halves(between, after, order)
