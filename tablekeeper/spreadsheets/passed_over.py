"""The columns and sheets that were not read, and whether they hold cards or money."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import filterfalse, pairwise

from tablekeeper.spreadsheets.amounts import MONEY_SIGN
from tablekeeper.spreadsheets.cells import BLANKS, HIGHEST_TOTAL, usual_winner, wagers_in
from tablekeeper.spreadsheets.grid import GridRow
from tablekeeper.spreadsheets.layouts.wager_headers import read_wager_header
from tablekeeper.spreadsheets.matching.contents import SAMPLE_CELLS, ColumnContents, SheetSample, amount_in
from tablekeeper.spreadsheets.matching.layout import Layout
from tablekeeper.spreadsheets.matching.meanings import hands_named, header_words, meanings
from tablekeeper.spreadsheets.reading import AMOUNTS, BOTH_HANDS, GAINS, HANDS, Field, ReadingOptions
from tablekeeper.spreadsheets.words.known import COUNTS, IDEAS, MONEY, any_of
from tablekeeper.text import tr

_MONEY_IDEAS = {"bet", "coup-or-bet", "stake", "amount", "paid", "net", "result-or-net"}
# Numbers under one of these are not money, however round they are.
_OTHER_IDEAS = {"number", "shoe", "coup", "date", "time", "table", "seat", "dealer", "cards", "count"}
_MONEY_WORD = re.compile(f"{any_of(MONEY)}|[$€£¥]", re.IGNORECASE)
_MARKED_AMOUNT = re.compile("[$€£¥] ?[0-9]|[0-9] ?[$€£¥元]")
_COUNT_WORD = re.compile(f"{any_of(COUNTS)}|[%#]", re.IGNORECASE)
_ANY_CARD = re.compile(r"(?<![0-9A-Za-z:.])(?:10|[0-9ATJQK])[SHDCshdc]?(?![0-9A-Za-z:.])")
_SURE_CARD = re.compile(r"[♠♥♦♣]|(?<![A-Za-z])(?:[JQK]|(?:10|[2-9ATJQK])[SHDCshdc])(?![A-Za-z])")
_TWO_NUMBERS = re.compile(r"[0-9]+ ?[-–:/.,] ?[0-9]+")
_CARDS_IN_A_COUP = {"4", "5", "6"}
_FEWEST_CARDS_IN_A_COUP = 4
# A sheet with no more rows of money than this, and no coup numbers, is a summary.
_LONGEST_SUMMARY = 20


class Holding(Enum):
    """What a column holds that an audit ought to check."""

    CARDS = auto()
    MONEY = auto()


class PassedOver:
    """Gathers the first cells of a sheet's unmatched columns, however far down they start."""

    def __init__(self, layout: Layout, reading: ReadingOptions) -> None:
        self._layout = layout
        self._reading = reading
        self._cells: dict[int, list[str]] = defaultdict(list)
        self._finished = layout.used_columns | layout.set_aside
        # The first cells of the matched columns, since a copy of one of them adds nothing.
        self._first_lines: list[GridRow] = []

    def take(self, line: GridRow) -> None:
        if len(self._first_lines) < SAMPLE_CELLS:
            self._first_lines.append(line)
        for column in filterfalse(self._finished.__contains__, range(len(line.cells))):
            cell = line.cells[column]
            if cell not in BLANKS and cell != "0":
                self._cells[column].append(cell)
                if len(self._cells[column]) == SAMPLE_CELLS:
                    self._finished.add(column)

    def unread(self) -> dict[int, Holding]:
        """The columns that hold cards or money, and that the user has not said are meant to be passed over."""
        found = {}
        for column, cells in sorted(self._cells.items()):
            header = self._layout.header_of(column)
            contents = ColumnContents(cells)
            holding = _holding(header, contents)
            if not holding and (self._could_be_stakes(header, contents) or self._could_be_payments(column, contents)):
                holding = Holding.MONEY
            if holding and not self._is_meant(header, holding) and not self._is_copy(column):
                found[column] = holding
        return found

    def messages(self) -> Iterator[str]:
        for column, holding in self.unread().items():
            name = self._layout.name_of(column)
            if holding is Holding.CARDS:
                passed_over = tr("Column {column} holds cards, but was not checked.", column=name)
            else:
                passed_over = tr("Column {column} holds money, but was not checked.", column=name)
            ignore = tr("To leave it out, give {option}.", option=f'--ignore "#{column + 1}"')
            yield " ".join([passed_over, self._advice(column), ignore, tr("In Review, use “Columns and rules…”.")])

    def _advice(self, column: int) -> str:
        if advice := self._layout.advice.get(column):
            return advice
        # A field that is given with --column is for the whole row, which one seat's column is not.
        if self._layout.wagers and (seat := read_wager_header(self._layout.header_of(column)).seat):
            return tr("Head it “Seat {seat} stake” or “Seat {seat} paid”, whichever it holds.", seat=seat)
        return tr("Say what it holds with --column.")

    def _could_be_stakes(self, header: str, contents: ColumnContents) -> bool:
        """Any plain figures may be, beside bets that have no stakes, or under a bet's name beside other such stakes."""
        if not contents.fits(Field.STAKE) or contents.marks_or_counts():
            return False
        if self._layout.wagers:
            return usual_winner(header) is not None
        is_known = any(word in IDEAS for word in header_words(header)) or _COUNT_WORD.search(header)
        return self._layout.has_partial_wagers and not is_known

    def _could_be_payments(self, column: int, contents: ColumnContents) -> bool:
        """Figures of any kind may be, beside stakes with no payments, if most are about the size of their row's."""
        layout = self._layout
        if layout.columns_of(Field.PAID, *GAINS) or contents.marks_or_counts():
            return False
        if any(IDEAS.get(word) in _OTHER_IDEAS for word in header_words(layout.header_of(column))):
            return False
        stake_columns = layout.columns_of(Field.STAKE)
        fitting = []
        for line in self._first_lines:
            stakes = [stake for place in stake_columns if (stake := amount_in(line.cell(place)))]
            if amount := amount_in(line.cell(column)):
                # From half, as on a six with no commission, to twice, as when the stake is counted in.
                fitting.append(bool(stakes) and min(stakes) / 2 <= abs(amount) <= 2 * sum(stakes))
        return 2 * fitting.count(True) > len(fitting)

    def _is_meant(self, header: str, holding: Holding) -> bool:
        """Whether the user chose another column for its field, or left out the field that all of its kind need."""
        needed = (*HANDS, *BOTH_HANDS) if holding is Holding.CARDS else (Field.BET, Field.STAKE, Field.WAGER_COLUMNS)
        if not self._reading.left_out.isdisjoint(needed) and not any(map(self._layout.has, needed)):
            return True
        own = HANDS if holding is Holding.CARDS else AMOUNTS
        fields = [meaning.field for meaning in meanings(header) if meaning.field in own]
        if any(field in self._reading.left_out for field in read_wager_header(header).parts if field in own):
            return True
        return not self._reading.only_these and any(map(self._reading.chose, fields))

    def _is_copy(self, column: int) -> bool:
        """Whether it starts with the same cells as a matched column that has the same meaning."""
        cells = [line.cell(column) for line in self._first_lines]
        twins = self._layout.columns_of(*(meaning.field for meaning in meanings(self._layout.header_of(column))))
        return any(cells) and any(cells == [line.cell(twin) for line in self._first_lines] for twin in twins)


def holds_play(layout: Layout, lines: Sequence[GridRow]) -> bool:
    """Whether a sheet that is not read holds cards, or money coup by coup."""
    sample = SheetSample(lines)
    holdings = {_holding(header, sample.column(column)) for column, header in enumerate(layout.headers)}
    by_coup = any(sample.column(column).is_counter() for column in layout.columns_of(Field.COUP))
    names_bets = any(meaning.field is Field.BET for header in layout.headers for meaning in meanings(header))
    is_long = len(lines) > _LONGEST_SUMMARY and not layout.has(Field.SHOE)
    is_detailed = by_coup or is_long or (names_bets and layout.has(Field.COUP))
    return Holding.CARDS in holdings or (Holding.MONEY in holdings and is_detailed)


def _holding(header: str, contents: ColumnContents) -> Holding | None:
    if not contents.cells or contents.marks_or_counts():
        return None
    ideas = {IDEAS[word] for word in header_words(header) if word in IDEAS}
    if _holds_money(header, ideas, contents):
        return Holding.MONEY
    return Holding.CARDS if _holds_cards(header, ideas, contents) else None


def _holds_money(header: str, ideas: set[str], contents: ColumnContents) -> bool:
    if not contents.fits(Field.STAKE):
        # `Banker 9` is a result, but `Banker 100` a wager.
        stakes = [stake for cell in contents.cells for _, stake in wagers_in(cell)]
        is_marked = 2 * len(list(filter(_MARKED_AMOUNT.search, contents.cells))) >= len(contents.cells)
        are_wagers = contents.names_bets() and ColumnContents(stakes).looks_like_money(least=1)
        return is_marked or (are_wagers and max(map(len, stakes)) > 1)
    if not any(contents.amounts):
        return False
    if any(map(MONEY_SIGN.search, contents.cells)):
        return True
    if _COUNT_WORD.search(header) or "number" in ideas:
        return False
    if ideas & _MONEY_IDEAS or _MONEY_WORD.search(header):
        return True
    if read_wager_header(header).seat or (usual_winner(header) and _is_no_count(contents)):
        return True
    names_a_bet = bool(hands_named(header)) or "win" in ideas or usual_winner(header) is not None
    is_large = max(map(abs, contents.amounts)) > HIGHEST_TOTAL
    return is_large and ideas.isdisjoint(_OTHER_IDEAS) and contents.looks_like_money(least=1 if names_a_bet else 2)


def _is_no_count(contents: ColumnContents) -> bool:
    """Whether figures under a result's name are neither totals nor a running count, which falls only to start again."""
    return any(after < before and after > HIGHEST_TOTAL for before, after in pairwise(contents.amounts))


def _holds_cards(header: str, ideas: set[str], contents: ColumnContents) -> bool:
    cells = contents.cells
    has_sure_card = any(map(_SURE_CARD.search, cells))
    if contents.fits_one_card():
        is_count = contents.counts_cards() or set(cells) <= _CARDS_IN_A_COUP or "total" in ideas or "count" in ideas
        is_named = "cards" in ideas or any(meaning.card is not None for meaning in meanings(header))
        return has_sure_card or (is_named and not is_count and "number" not in ideas and bool(contents.amounts))
    if all(map(_TWO_NUMBERS.fullmatch, cells)) and "cards" not in ideas:
        return False
    whole_coups = [cell for cell in cells if len(_ANY_CARD.findall(cell)) >= _FEWEST_CARDS_IN_A_COUP]
    if 2 * len(whole_coups) >= len(cells) and (has_sure_card or not all("T" in cell for cell in whole_coups)):
        return True
    return contents.fits(Field.PLAYER_CARDS) or ("cards" in ideas and has_sure_card)
