"""Headers that leave words to be understood from the row above, or from the header beside them."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from tablekeeper.spreadsheets.cells import usual_winner
from tablekeeper.spreadsheets.layouts.wager_headers import names_a_wager, read_wager_header
from tablekeeper.spreadsheets.matching.contents import SheetSample
from tablekeeper.spreadsheets.matching.meanings import hand_named, meanings

_CARDS_IN_HAND = 3


def stacked_names(top: Sequence[str], bottom: Sequence[str]) -> Iterator[str]:
    """A name in the top row also stands over the blank cells to its right."""
    group = ""
    for above, below in zip_longest(top, bottom, fillvalue=""):
        group = above or group
        if not below:
            yield above
        elif meanings(f"{group} {below}") or _is_one_of_several_wagers(group, below, bottom):
            yield f"{group} {below}"
        else:
            yield below


def _is_one_of_several_wagers(group: str, below: str, bottom: Sequence[str]) -> bool:
    """Whether it is like Stake under Seat 1, or Tie under Stakes. Any other word over Stake may be a mere title."""
    over = read_wager_header(group)
    if over.name and usual_winner(over.name) is None and bottom.count(below) == 1:
        return False
    is_part_or_bet = bool(read_wager_header(below).parts) or usual_winner(below) is not None
    return (is_part_or_bet or bottom.count(below) > 1) and names_a_wager(f"{group} {below}")


def full_headers(headers: Sequence[str], sample: SheetSample) -> list[str]:
    """The headers, with the words that people leave to be understood from those beside them."""
    # The last header may be merged over columns that have none.
    full = _with_hand_names(headers) + [""] * (_CARDS_IN_HAND - 1)
    for column, header in enumerate(headers):
        end = column + _CARDS_IN_HAND
        merged = hand_named(header) and not any(full[column + 1 : end]) and sample.column(column + 1).cells
        if merged and all(sample.column(card_column).fits_one_card() for card_column in range(column, end)):
            full[column:end] = [f"{header} {card + 1}" for card in range(_CARDS_IN_HAND)]
    return full


def _with_hand_names(headers: Sequence[str]) -> list[str]:
    """In `Player, Total, Banker, Total`, each repeated header is of the hand before it."""
    full = []
    last_hand = ""
    for header in headers:
        if hand := hand_named(header):
            last_hand = hand.removesuffix("_cards")
        longer = f"{last_hand} {header}"
        repeated = header and not hand and headers.count(header) == 2
        full.append(longer if repeated and meanings(longer) else header)
    return [new if full.count(new) == 1 else old for old, new in zip(headers, full, strict=True)]
