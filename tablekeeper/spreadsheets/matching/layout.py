"""The result of matching: where a sheet's header is, and which columns give each field."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from tablekeeper.spreadsheets.card_style import CardStyle
from tablekeeper.spreadsheets.grid import GridRow
from tablekeeper.spreadsheets.reading import HANDS, TOTALS, Field
from tablekeeper.text import quote, tr

_MOST_HEADERS_LISTED = 60


class WagerColumns(NamedTuple):
    """The columns of one seat or one bet. `seat` and `bet` are what their headers say, and may be empty."""

    seat: str
    bet: str
    columns: dict[Field, int]

    @property
    def has_stakes(self) -> bool:
        """False where it only has a payment, which is then for all the wagers of its seat or bet."""
        return Field.STAKE in self.columns or Field.BET in self.columns

    def covers(self, other: "WagerColumns") -> bool:
        """Whether a payment in these columns is for the wagers in the `other`."""
        if self.has_stakes:
            return other is self
        return other.has_stakes and self.seat in ("", other.seat) and self.bet in ("", other.bet)


@dataclass
class Layout:
    """How one sheet is read. Columns count from 0.

    `row` is the header's last, or 0 if there is none. `problem` says why the sheet cannot be audited as matched.
    """

    row: int
    headers: list[str]
    header_lines: tuple[GridRow, ...] = ()
    columns: dict[Field, tuple[int, ...]] = field(default_factory=dict)
    # For a field that shares its column with another, what takes its part of a cell.
    cutters: dict[Field, Callable[[str], str]] = field(default_factory=dict)
    wagers: list[WagerColumns] = field(default_factory=list)
    # Columns that are meant not to be matched: those that the user ignores, and an export's own.
    set_aside: set[int] = field(default_factory=set)
    cards: CardStyle = field(default_factory=CardStyle)
    problem: str = ""
    notes: list[str] = field(default_factory=list)
    # For a column that is passed over, the options that would read it.
    advice: dict[int, str] = field(default_factory=dict)
    # Rows above the header that hold cards or totals.
    unread_rows: list[int] = field(default_factory=list)
    # Whether it has a part of a wager, but not enough to check any.
    has_partial_wagers: bool = False

    def has(self, *fields: Field) -> bool:
        """Whether all these fields are matched."""
        return all(wanted in self.columns for wanted in fields)

    def drop(self, *fields: Field) -> None:
        self.columns = {kept: columns for kept, columns in self.columns.items() if kept not in fields}

    def cells(self, line: GridRow, wanted: Field) -> list[str]:
        """A row's cells for one field."""
        cells = [line.cell(column) for column in self.columns.get(wanted, ())]
        return list(map(self.cutters[wanted], cells)) if wanted in self.cutters else cells

    def text(self, line: GridRow, wanted: Field) -> str:
        """What a row says for one field. A hand comes as `read_hand` takes it."""
        cells = self.cells(line, wanted) or [""]
        return self.cards.hand(cells) if wanted in HANDS else cells[0]

    def columns_of(self, *fields: Field) -> list[int]:
        """Every column that gives one of these fields, also for a single seat or bet."""
        plain = [column for wanted in fields for column in self.columns.get(wanted, ())]
        return plain + [group.columns[wanted] for group in self.wagers for wanted in fields if wanted in group.columns]

    @property
    def gives_results(self) -> bool:
        return self.has(Field.WINNER) or self.has(*HANDS) or self.has(*TOTALS) or self.has(Field.SHOE_RESULTS)

    @property
    def used_columns(self) -> set[int]:
        return {column for columns in self.columns.values() for column in columns}

    @property
    def free_columns(self) -> list[int]:
        """The columns that are neither matched nor set aside."""
        taken = self.used_columns | self.set_aside
        return [column for column in range(len(self.headers)) if column not in taken]

    def header_of(self, column: int) -> str:
        return self.headers[column] if column < len(self.headers) else ""

    def name_of(self, column: int) -> str:
        """A column for a message, with the place that an option takes: `“Payout” (#7)`."""
        place = f"#{column + 1}"
        header = self.header_of(column)
        return place if header in ("", place) else f"{quote(header)} ({place})"

    def refuse_choice(self, wanted: Field, options: dict[int, str]) -> None:
        """Refuse the sheet because several columns could give a field. `options` are those that choose each."""
        choices = [
            tr("For {column}, give {options}.", column=self.name_of(column), options=options[column])
            for column in sorted(options)
        ]
        self.problem = " ".join([tr("Several columns could give {field}.", field=wanted.value), *choices])

    def headers_sentence(self) -> str:
        """A list of the headers, to follow a problem."""
        quoted = [quote(header) for header in self.headers[:_MOST_HEADERS_LISTED] if header]
        return tr("Its headers are: {headers}.", headers=", ".join(quoted))


def column_options(wanted: Field, *columns: int) -> str:
    """The options that match these columns to a field."""
    return " ".join(f"--column {wanted.value}=#{column + 1}" for column in columns)
