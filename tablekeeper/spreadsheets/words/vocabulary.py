"""What each language's file gives."""

from typing import NamedTuple

from tablekeeper.game.coup import Winner


class Vocabulary(NamedTuple):
    """One language's words. Those in one string are separated by spaces, in small letters and without accents."""

    # In headers: the words for each idea that `matching/field_names.py` uses, and the words that add nothing.
    ideas: dict[str, str]
    fillers: str
    # In cells, which are compared word by word. Each Chinese sign counts as a word in the first three.
    winners: dict[Winner, str]
    beside_winner: str
    pair: str
    void: str
    yes: str
    no: str
    # Whole cells. `no_card` is compared exactly as it is written here.
    no_bet: tuple[str, ...]
    no_card: str = ""
    # What a line of totals is called, and the words that may stand beside that.
    sums: str = ""
    beside_sums: str = ""
    # In headers that give no field: words that show a column to hold money, or to count results.
    money: str = ""
    counts: str = ""
    # What stands between two hands in one cell.
    versus: str = ""
    # From one upwards, where they are not written in digits.
    numerals: str = ""
    # The first three letters of each, from January.
    months: str = ""
