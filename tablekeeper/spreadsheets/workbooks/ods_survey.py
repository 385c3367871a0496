"""What an ODS workbook's XML says and its reader does not tell: how far each sheet spreads, and what is merged."""

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from xml.parsers import expat
from zipfile import ZipFile

from tablekeeper.spreadsheets.workbooks.common import Merges


@dataclass
class SheetSurvey:
    """`rows` and `columns` reach the last cell that has a value."""

    rows: int = 0
    columns: int = 0
    merges: Merges = field(default_factory=lambda: defaultdict(dict))
    has_uncalculated_formulas: bool = False


def survey_ods(path: Path) -> list[SheetSurvey]:
    surveyor = _Surveyor()
    parser = expat.ParserCreate()
    parser.StartElementHandler = surveyor.take
    with ZipFile(path) as archive, archive.open("content.xml") as xml:
        parser.ParseFile(xml)
    return surveyor.sheets


class _Surveyor:
    """Counts its way through the rows and cells, each of which may say that it is repeated."""

    def __init__(self) -> None:
        self.sheets: list[SheetSurvey] = []
        self._rows = 0
        self._columns = 0

    def take(self, tag: str, attributes: dict[str, str]) -> None:
        if tag in ("table:table-cell", "table:covered-table-cell"):
            self._take_cell(attributes, self.sheets[-1])
        elif tag == "table:table-row":
            self._rows += int(attributes.get("table:number-rows-repeated", 1))
            self._columns = 0
        elif tag == "table:table":
            self.sheets.append(SheetSurvey())
            self._rows = 0

    def _take_cell(self, attributes: dict[str, str], sheet: SheetSurvey) -> None:
        if spanned := attributes.get("table:number-rows-spanned"):
            sheet.merges[self._rows][self._columns] = self._rows + int(spanned) - 1
        self._columns += int(attributes.get("table:number-columns-repeated", 1))
        if any(name.startswith("office:") for name in attributes):
            sheet.rows = self._rows
            sheet.columns = max(sheet.columns, self._columns)
        elif "table:formula" in attributes:
            sheet.has_uncalculated_formulas = True
