"""Several wagers in one row: a stake column for each bet, columns for each seat, or both."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from tablekeeper.errors import Unreadable
from tablekeeper.house.loading import SHIPPED, load_rules
from tablekeeper.house.rules import HouseRules
from tablekeeper.spreadsheets.cells import HIGHEST_TOTAL, read_bet, wagers_in
from tablekeeper.spreadsheets.layouts.wager_headers import WagerHeader, names_a_wager, read_wager_header
from tablekeeper.spreadsheets.matching.contents import ColumnContents, SheetSample
from tablekeeper.spreadsheets.matching.layout import Layout, WagerColumns
from tablekeeper.spreadsheets.reading import Field, ReadingOptions
from tablekeeper.text import tr

_HANDS = ("player", "banker")


class _Owner(NamedTuple):
    """Whose columns they are. `place` tells apart headers that are just repeated."""

    seat: str = ""
    bet: str = ""
    bettor: str = ""
    place: int = 0


def match(layout: Layout, sample: SheetSample, reading: ReadingOptions) -> None:
    """Group the columns that the user gave as `wager_columns`, or else any that clearly are such."""
    given = layout.columns.get(Field.WAGER_COLUMNS)
    if given is None and (reading.only_these or Field.STAKE in reading.left_out):
        return
    columns = layout.free_columns if given is None else [column for column in given if column < len(layout.headers)]
    rules = [*reading.rules, *map(load_rules, SHIPPED)]
    owned = [*_owners(layout, columns, rules), *_whole_wagers(layout, columns, sample)]
    found: dict[_Owner, dict[Field, list[int]]] = defaultdict(lambda: defaultdict(list))
    for column, owner, header in owned:
        part = _part(header, owner, sample.column(column))
        is_wanted = given or header.parts or _holds_wagers(owner, sample.column(column), len(sample.lines))
        if part and is_wanted and part not in reading.left_out:
            found[owner][part].append(column)
    groups = [group for owner, parts in found.items() if (group := _group(owner, parts, sample))]
    if given or _are_clearly_wagers(groups, sample):
        layout.wagers = [group for group in groups if any(map(group.covers, groups))]
        grouped = sorted(column for group in layout.wagers for column in group.columns.values())
        layout.columns[Field.WAGER_COLUMNS] = tuple(grouped)
    if left := [column for column in given or () if column not in layout.used_columns]:
        layout.problem = tr(
            "{column} makes no wager. Its header must name a seat or a bet, and each needs one column for the stake.",
            column=layout.name_of(left[0]),
        )


def _owners(
    layout: Layout, columns: Sequence[int], rules: Sequence[HouseRules]
) -> Iterator[tuple[int, _Owner, WagerHeader]]:
    """Each column that is about a wager. One just headed Paid, among others so headed, is of the owner before it."""
    headers = {column: read_wager_header(layout.headers[column]) for column in columns}
    all_headers = list(headers.values())
    seen: list[WagerHeader] = []
    last_named: _Owner | None = None
    for column, header in headers.items():
        if header.seat or header.name:
            bet = _bet_named(header.name, rules)
            if bet or header.parts or not header.name:
                owner = _Owner(header.seat, bet, "" if bet else header.name)
                last_named = owner if bet or header.seat else None
                yield column, owner, header
        elif header.parts and all_headers.count(header) > 1:
            seen.append(header)
            yield column, last_named or _Owner(place=seen.count(header)), header


def _whole_wagers(
    layout: Layout, columns: Sequence[int], sample: SheetSample
) -> Iterator[tuple[int, _Owner, WagerHeader]]:
    """A column headed Bet whose cells hold the stake too, as `Banker 100`, where no other column could."""
    headers = {column: read_wager_header(layout.headers[column]) for column in columns}
    about_bets = [column for column, header in headers.items() if {Field.BET, Field.STAKE} & set(header.parts)]
    if layout.has(Field.STAKE) or len(about_bets) != 1:
        return
    if not names_a_wager(layout.headers[about_bets[0]]) and _names_stakes(sample.column(about_bets[0])):
        yield about_bets[0], _Owner(), WagerHeader("", "", (Field.BET,))


def _names_stakes(contents: ColumnContents) -> bool:
    return contents.names_bets() and 2 * len(list(filter(wagers_in, contents.cells))) > len(contents.cells)


def _bet_named(name: str, rules: Sequence[HouseRules]) -> str:
    """The id of the bet that a header names, in the first of the rules that have it."""
    for house in rules if name else ():
        with suppress(Unreadable):
            return read_bet(name if name.isascii() else name.replace(" ", ""), house)
    return ""


def _part(header: WagerHeader, owner: _Owner, contents: ColumnContents) -> Field | None:
    """Which part of a wager a column gives, by its header and its cells."""
    parts = header.parts or (Field.STAKE, Field.BET)
    if owner.bet and Field.STAKE in parts and not contents.cells:
        parts = (Field.STAKE,)
    for part in parts:
        if contents.fits(part) and (part is Field.COLLECTED or not contents.is_flags()):
            return part
    return None


def _holds_wagers(owner: _Owner, contents: ColumnContents, rows: int) -> bool:
    """Whether a column whose header is only a seat or a bet holds wagers, and not totals, counts or names."""
    if owner.seat:
        return bool(owner.bet) or contents.names_bets()
    staked = [amount for amount in contents.amounts if amount]
    if not contents.fits(Field.STAKE) or contents.is_counter():
        return False
    if contents.varies_like_stakes():
        return True
    if owner.bet not in _HANDS:
        return not staked or contents.looks_like_money(least=1)
    # A hand always has a total, and it is small. A count of its wins is seldom round.
    if max(staked, default=0) > HIGHEST_TOTAL:
        return contents.looks_like_money(least=1) or (len(contents.cells) < rows and min(staked) > HIGHEST_TOTAL)
    return 2 * len(contents.cells) <= rows and contents.looks_like_money(least=1)


def _group(owner: _Owner, parts: dict[Field, list[int]], sample: SheetSample) -> WagerColumns | None:
    """An owner's columns, if they make a wager or only a payment. A part with two columns is not guessed."""
    columns = {part: places[0] for part, places in parts.items() if len(places) == 1}
    group = WagerColumns(owner.seat or owner.bettor.title(), owner.bet, columns)
    if Field.BET in columns:
        # Beside a column that names the bet, Player is a word for the bettor.
        cells = sample.column(columns[Field.BET]).cells
        is_whole = Field.STAKE in columns or any(map(wagers_in, cells))
        return group._replace(bet="") if is_whole else None
    if Field.STAKE in columns:
        return group if owner.bet else None
    is_only_payment = not parts.keys() & {Field.STAKE, Field.BET} and not owner.bettor and not owner.place
    return group if columns and is_only_payment else None


def _are_clearly_wagers(groups: Sequence[WagerColumns], sample: SheetSample) -> bool:
    """Whether some wager is really there. Player alone, or one name alone, may be just the sheet's only bettor."""
    staked = [group for group in groups if group.has_stakes]
    if not any(sample.column(column).cells for group in staked for column in group.columns.values()):
        return False
    only = staked[0]
    is_whole = only.columns.keys() == {Field.BET}
    return len(staked) > 1 or is_whole or only.bet not in ("", "player") or only.seat.isdecimal()
