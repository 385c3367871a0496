"""What a user can say about how a spreadsheet is to be read."""

from enum import StrEnum
from typing import NamedTuple

from tablekeeper.errors import Unreadable
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import localise, mark, quote, suggest, tr


class Field(StrEnum):
    """What a column can hold. These values are public."""

    SHOE = "shoe"
    COUP = "coup"
    DATE = "date"
    TIME = "time"
    TABLE = "table"
    DEALER = "dealer"
    RULES = "rules"
    PLAYER_CARDS = "player_cards"
    BANKER_CARDS = "banker_cards"
    PLAYER_TOTAL = "player_total"
    BANKER_TOTAL = "banker_total"
    WINNER = "winner"
    SEAT = "seat"
    BET = "bet"
    STAKE = "stake"
    PAID = "paid"
    PAID_WITH_STAKE = "paid_with_stake"
    COLLECTED = "collected"
    NET = "net"
    HOUSE_NET = "house_net"
    SIMULATED = "simulated"
    # Each of these is read by a file in `layouts/`.
    PLAYER_BANKER = "player_banker"
    BANKER_PLAYER = "banker_player"
    SHOE_RESULTS = "shoe_results"
    WAGER_COLUMNS = "wager_columns"

    @property
    def label(self) -> str:
        return localise(_LABELS[self])


HANDS = (Field.PLAYER_CARDS, Field.BANKER_CARDS)
TOTALS = (Field.PLAYER_TOTAL, Field.BANKER_TOTAL)
RESULTS = (*HANDS, *TOTALS, Field.WINNER)
NETS = (Field.NET, Field.HOUSE_NET)
# Each of these says what the bettor gained or lost in all.
GAINS = (Field.PAID_WITH_STAKE, *NETS)
AMOUNTS = (Field.STAKE, Field.PAID, *GAINS)
WAGER = (Field.BET, *AMOUNTS, Field.COLLECTED)
BOTH_HANDS = (Field.PLAYER_BANKER, Field.BANKER_PLAYER)
LAYOUT_FIELDS = (*BOTH_HANDS, Field.SHOE_RESULTS, Field.WAGER_COLUMNS)
# The fields that may have several columns.
REPEATABLE = (*HANDS, *LAYOUT_FIELDS)

_LABELS = {
    Field.SHOE: mark("Shoe"),
    Field.COUP: mark("Coup"),
    Field.DATE: mark("Date"),
    Field.TIME: mark("Time"),
    Field.TABLE: mark("Table"),
    Field.DEALER: mark("Dealer"),
    Field.RULES: mark("Rules"),
    Field.PLAYER_CARDS: mark("Player’s cards"),
    Field.BANKER_CARDS: mark("Banker’s cards"),
    Field.PLAYER_TOTAL: mark("Player’s total"),
    Field.BANKER_TOTAL: mark("Banker’s total"),
    Field.WINNER: mark("Winner"),
    Field.SEAT: mark("Seat"),
    Field.BET: mark("Bet"),
    Field.STAKE: mark("Stake"),
    Field.PAID: mark("Paid"),
    Field.PAID_WITH_STAKE: mark("Paid, with the stake"),
    Field.COLLECTED: mark("Stake collected"),
    Field.NET: mark("Bettor’s gain or loss"),
    Field.HOUSE_NET: mark("House’s gain or loss"),
    Field.SIMULATED: mark("Simulated"),
    Field.PLAYER_BANKER: mark("Both hands, Player first"),
    Field.BANKER_PLAYER: mark("Both hands, Banker first"),
    Field.SHOE_RESULTS: mark("A whole shoe’s results"),
    Field.WAGER_COLUMNS: mark("Wager, as its header says"),
}


class ReadingOptions(NamedTuple):
    """The user's choices for reading a spreadsheet. All are optional.

    `rules` are for rows that name none (the first of them), and for rules that rows name and Tablekeeper does not have.
    `columns` pairs a field with a header, or with a place such as `#3`; an empty header leaves the field out, and a
    hand's cards may be given several. Other fields are matched as usual, unless `only_these` is set.
    `sheet` picks one sheet of a workbook. `decimal_mark` settles `1,250`, and `day_first` settles `01/02/2026`.
    `ignored` are columns, by header or place, and sheets that are meant to be passed over.
    """

    rules: tuple[HouseRules, ...] = ()
    columns: tuple[tuple[Field, str], ...] = ()
    only_these: bool = False
    sheet: str = ""
    decimal_mark: str | None = None
    day_first: bool | None = None
    ignored: tuple[str, ...] = ()

    @property
    def left_out(self) -> set[Field]:
        """The fields that the user said to read from no column."""
        return {field for field, header in self.columns if not header}

    def chose(self, field: Field) -> bool:
        """Whether the user said which column gives a field, or that none does."""
        return field in dict(self.columns)


def read_column(text: str) -> tuple[Field, str]:
    """Read `FIELD=HEADER`."""
    name, equals, header = text.partition("=")
    field = "_".join(name.lower().replace("-", " ").split())
    if not equals:
        raise Unreadable(tr("{text} must be a field and a header, like winner=Outcome.", text=quote(text)))
    if field not in list(Field):
        raise Unreadable(tr("{text} is not a field.", text=quote(name)), suggest(field, Field))
    return Field(field), header.strip()
