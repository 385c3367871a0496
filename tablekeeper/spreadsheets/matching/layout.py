"""The result of matching: where a sheet's header is, and which columns give each field."""

from dataclasses import dataclass, field

from tablekeeper.spreadsheets.card_style import CardStyle
from tablekeeper.spreadsheets.grid import GridRow
from tablekeeper.spreadsheets.reading import HANDS, TOTALS, Field
from tablekeeper.text import quote, tr

_MOST_HEADERS_LISTED = 60


@dataclass
class Layout:
    """How one sheet is read. Columns count from 0, and only a hand's cards may have several.

    `row` is the header's last, or 0 if there is none. `problem` says why the sheet cannot be audited as matched.
    """

    row: int
    headers: list[str]
    header_lines: tuple[GridRow, ...] = ()
    columns: dict[Field, tuple[int, ...]] = field(default_factory=dict)
    cards: CardStyle = field(default_factory=CardStyle)
    problem: str = ""
    notes: list[str] = field(default_factory=list)

    def has(self, *fields: Field) -> bool:
        """Whether all these fields are matched."""
        return all(wanted in self.columns for wanted in fields)

    @property
    def gives_results(self) -> bool:
        return self.has(Field.WINNER) or self.has(*HANDS) or self.has(*TOTALS)

    @property
    def used_columns(self) -> set[int]:
        return {column for columns in self.columns.values() for column in columns}

    @property
    def ignored_headers(self) -> list[str]:
        used = self.used_columns
        return [header for column, header in enumerate(self.headers) if header and column not in used]

    def headers_sentence(self) -> str:
        """A list of the headers, to follow a problem."""
        quoted = [quote(header) for header in self.headers[:_MOST_HEADERS_LISTED] if header]
        return tr("Its headers are: {headers}.", headers=", ".join(quoted))
