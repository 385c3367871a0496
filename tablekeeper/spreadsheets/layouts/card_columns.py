"""A hand over several columns: one for each card, or one for the third card beside one for the first two."""

from collections import defaultdict
from collections.abc import Sequence

from tablekeeper.spreadsheets.matching.contents import SheetSample
from tablekeeper.spreadsheets.matching.layout import Layout, column_options
from tablekeeper.spreadsheets.matching.meanings import hand_named, meanings
from tablekeeper.spreadsheets.reading import HANDS, Field, ReadingOptions


def match(layout: Layout, sample: SheetSample, headers: Sequence[str], reading: ReadingOptions) -> None:
    for hand in HANDS:
        if not reading.chose(hand):
            _match_hand(layout, sample, hand, _columns_by_card(layout, sample, headers, hand))
        if not layout.has(hand):
            _match_whole_hand(layout, sample, hand)


def _columns_by_card(layout: Layout, sample: SheetSample, headers: Sequence[str], hand: Field) -> list[list[int]]:
    """The best columns for each of a hand's three cards. One that only marks or counts gives way to any other."""
    taken = layout.used_columns | layout.set_aside
    ranked: dict[int, dict[tuple[bool, int], list[int]]] = defaultdict(lambda: defaultdict(list))
    for column, header in enumerate(headers):
        contents = sample.column(column)
        for field, doubt, card in meanings(header)[:1]:
            if field is hand and card is not None and column not in taken and contents.holds_one_card():
                ranked[card][not contents.cells or contents.marks_or_counts(), doubt].append(column)
    start = 0 if 0 in ranked else 1
    return [ranked[card][min(ranked[card])] if card in ranked else [] for card in range(start, start + 3)]


def _match_hand(layout: Layout, sample: SheetSample, hand: Field, cards: list[list[int]]) -> None:
    first, second, third = cards
    whole = layout.columns.get(hand)
    if whole and not sample.column(whole[0]).has_third_cards():
        parts = [list(whole), third]
    elif not whole and first and second:
        parts = cards
    else:
        return
    columns = tuple(rivals[0] for rivals in parts if rivals)
    layout.columns[hand] = columns
    for rivals in filter(sample.differ, parts):
        # The options for one card come with the rest of its hand, which they would else replace.
        hands = {rival: [rival if column in rivals else column for column in columns] for rival in rivals}
        layout.refuse_choice(hand, {rival: column_options(hand, *hands[rival]) for rival in rivals})


def _match_whole_hand(layout: Layout, sample: SheetSample, hand: Field) -> None:
    """A column of whole hands can be nothing else, so its header need only say whose they are."""
    named = [column for column in layout.free_columns if hand_named(layout.headers[column]) is hand]
    found = [column for column in named if sample.column(column).fits(hand) and sample.column(column).has_third_cards()]
    if len(found) == 1:
        layout.columns[hand] = (found[0],)
