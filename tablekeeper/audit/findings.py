"""What a check or an audit can find, and where."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from tablekeeper.money import Currency
from tablekeeper.table.words import table_title
from tablekeeper.text import localise, mark, tr

_USUAL_JOURNAL = "table.db"


class FindingKind(StrEnum):
    """What is wrong. These values are public: they appear in JSON."""

    MISSING_CARD = "missing_card"
    EXTRA_CARD = "extra_card"
    WRONG_TOTAL = "wrong_total"
    WRONG_WINNER = "wrong_winner"
    OVERPAID = "overpaid"
    UNDERPAID = "underpaid"
    LIMIT = "limit"
    COMMISSION = "commission"
    IMPOSSIBLE_CARD = "impossible_card"
    REPEATED_RUN = "repeated_run"
    FACTORY_ORDER = "factory_order"
    UNREADABLE = "unreadable"
    ALTERED = "altered"
    LATE_WAGER = "late_wager"
    UNCHECKED = "unchecked"

    @property
    def label(self) -> str:
        return localise(_LABELS[self])


_LABELS = {
    FindingKind.MISSING_CARD: mark("Missing card"),
    FindingKind.EXTRA_CARD: mark("Extra card"),
    FindingKind.WRONG_TOTAL: mark("Wrong total"),
    FindingKind.WRONG_WINNER: mark("Wrong winner"),
    FindingKind.OVERPAID: mark("Overpaid"),
    FindingKind.UNDERPAID: mark("Underpaid"),
    FindingKind.LIMIT: mark("Out of limit"),
    FindingKind.COMMISSION: mark("Commission"),
    FindingKind.IMPOSSIBLE_CARD: mark("Impossible card"),
    FindingKind.REPEATED_RUN: mark("Repeated run"),
    FindingKind.FACTORY_ORDER: mark("Factory order"),
    FindingKind.UNREADABLE: mark("Unreadable"),
    FindingKind.ALTERED: mark("Altered record"),
    FindingKind.LATE_WAGER: mark("Late wager"),
    FindingKind.UNCHECKED: mark("Not checked"),
}
# The file itself is at fault, so nobody can say what it should have held.
BROKEN_RECORD_KINDS = (FindingKind.ALTERED, FindingKind.UNREADABLE)
WRONG_PAYMENT_KINDS = (FindingKind.OVERPAID, FindingKind.UNDERPAID)


def without_blanks(fields: dict[str, object]) -> dict[str, object]:
    """The fields that have a value. JSON output leaves out the others."""
    return {key: value for key, value in fields.items() if value}


class Where(NamedTuple):
    """A place in an audited file: `source.shoe(shoe_index).coups[coup_index]` opens it.

    `coup_index` is None for what belongs to no one coup. `row` is a spreadsheet's, and `record` a journal's.
    """

    file: str = ""
    shoe_index: int = 0
    shoe: str = ""
    sheet: str = ""
    coup_index: int | None = None
    coup: str = ""
    at: str = ""
    dealer: str = ""
    row: int | None = None
    record: int | None = None
    table: str = ""

    @property
    def table_title(self) -> str:
        """What to call the table. One with no name goes by its file, or by the folder of a file with the usual name."""
        if self.table:
            return table_title(self.table)
        file = Path(self.file)
        return file.absolute().parent.name if file.name == _USUAL_JOURNAL else file.stem

    @property
    def words(self) -> str:
        """The place as a label: `shoe 1, coup 11, row 12`."""
        parts = []
        if self.sheet:
            parts.append(self.sheet)
        if self.shoe:
            parts.append(tr("shoe {name}", name=self.shoe))
        if self.coup:
            parts.append(tr("coup {number}", number=self.coup))
        if self.row:
            parts.append(tr("row {number}", number=self.row))
        if self.record and not self.coup:
            parts.append(tr("record {number}", number=self.record))
        return ", ".join(parts)

    def as_json(self) -> dict[str, object]:
        fields: dict[str, object] = {
            "file": self.file,
            "sheet": self.sheet,
            "row": self.row,
            "record": self.record,
            "shoe": self.shoe,
            "coup": self.coup,
            "time": self.at,
            "dealer": self.dealer,
        }
        return without_blanks(fields)


@dataclass(frozen=True)
class Finding:
    """One thing that is not as it should be.

    `difference` is a positive amount, for a wrong payment. An audit fills in `where` and `currency`.
    `cards_known` is for a late wager. `collected_at` is when commission that was overdue was at last collected.
    """

    kind: FindingKind
    message: str
    difference: int | None = None
    seat: str = ""
    bet: str = ""
    where: Where = field(default_factory=Where)
    currency: Currency = field(default_factory=Currency)
    cards_known: int = 0
    collected_at: str = ""

    def placed(self, where: Where, currency: Currency) -> "Finding":
        """This finding with its place and its currency filled in."""
        return replace(self, where=where, currency=currency)

    def as_json(self, currency: Currency) -> dict[str, object]:
        difference = None if self.difference is None else currency.plain(self.difference)
        optional = without_blanks({"difference": difference, "seat": self.seat, "bet": self.bet})
        optional |= without_blanks({"cards_known": self.cards_known, "collected_at": self.collected_at})
        return {"kind": self.kind.value, **self.where.as_json(), "message": self.message, **optional}
