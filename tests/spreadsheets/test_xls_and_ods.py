"""Old Excel and OpenDocument workbooks. `shift.xls` holds the same cells as `SHIFT`."""

import random
from pathlib import Path
from zipfile import ZipFile

import pytest

from audits import audited, by_row, noted, tally
from tablekeeper.errors import Unreadable
from tablekeeper.spreadsheets.workbooks import common

XLS = Path(__file__).with_name("shift.xls")
BLANK = "<table:table-cell/>"
FAR = 'table:number-columns-repeated="1000"'


def cell(value, more=""):
    if isinstance(value, str):
        return f'<table:table-cell office:value-type="string" {more}><text:p>{value}</text:p></table:table-cell>'
    return f'<table:table-cell office:value-type="float" office:value="{value}" {more}/>'


def typed(kind, value):
    return f'<table:table-cell office:value-type="{kind}" office:{kind}-value="{value}"/>'


def row(*cells, times=1):
    xml = "".join(each if str(each).startswith("<") else cell(each) for each in cells)
    return f'<table:table-row table:number-rows-repeated="{times}">{xml}</table:table-row>'


def ods(folder, *rows):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
    )
    table = f'<table:table table:name="Shift">{"".join(rows)}</table:table>'
    body = f"<office:body><office:spreadsheet>{table}</office:spreadsheet></office:body>"
    with ZipFile(folder / "shift.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", f"<office:document-content {spaces}>{body}</office:document-content>")
    return folder / "shift.ods"


HEADERS = "Date,Time,Dealer,Shoe,Coup,Player cards,Banker cards,Winner,Seat,Bet,Stake,Paid"
START = (typed("date", "2026-03-14"), typed("time", "PT23H58M00S"), "Dealer 12", 1)
SHIFT = (
    row(BLANK, times=2),
    row(BLANK, "Table 3"),
    row(BLANK, *HEADERS.split(",")),
    row(BLANK, *START, 1, "2 3 7", "K 4 5", "B", cell(1, 'table:number-rows-spanned="2"'), "banker", 43, 43 * 0.95),
    row(*[BLANK] * 9, "<table:covered-table-cell/>", "tie", 5, 0),
    row(BLANK, BLANK, typed("time", "PT00H01M00S"), BLANK, BLANK, 2, "4 5", "K Q", "P", 2, "player", 10, 15),
    # Programs write out the empty rest of a sheet like this.
    row(f"<table:table-cell {FAR}/>", times=1_048_000),
)


@pytest.mark.parametrize("kind", ["xls", "ods"])
def test_rows_dates_amounts_and_merges_are_read_whatever_the_file_is_called(tmp_path, kind):
    content = (XLS if kind == "xls" else ods(tmp_path, *SHIFT)).read_bytes()
    (path := tmp_path / "renamed.xlsx").write_bytes(content)
    audit = audited(path)
    (totals,) = audit.totals.values()
    assert (by_row(audit), tally(audit).house_net) == ([("overpaid", 7)], -4085 + 500 - 1000)
    assert (audit.first, audit.last, totals.by_seat["1"].wagers) == ("2026-03-14T23:58:00", "2026-03-15T00:01:00", 2)


def test_a_hidden_sheet_is_not_read():
    assert noted(audited(XLS), "not read: “Old”")


def test_a_formula_with_no_saved_result_is_pointed_out(tmp_path):
    path = ods(tmp_path, row("Winner", "Paid"), row("B", '<table:table-cell table:formula="of:=1"/>'))
    assert noted(audited(path), "formulas")


@pytest.mark.parametrize("rows", [row("B", times=5_000_001), row(cell("B", FAR), times=1_000_000)])
def test_a_small_file_that_repeats_a_cell_too_often_is_refused(tmp_path, rows):
    with pytest.raises(Unreadable, match="Split it"):
        audited(ods(tmp_path, rows))


def test_a_workbook_too_large_to_hold_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(common, "LARGEST_PART", 100)
    for path in (XLS, ods(tmp_path, *SHIFT)):
        with pytest.raises(Unreadable, match="Split it"):
            audited(path)


def test_a_cut_workbook_is_refused_or_read_whole(tmp_path):
    chance = random.Random(1)
    for content in (XLS.read_bytes(), ods(tmp_path, *SHIFT).read_bytes()):
        for _ in range(20):
            (path := tmp_path / "cut").write_bytes(content[: chance.randrange(8, len(content))])
            try:
                assert by_row(audited(path)) == [("overpaid", 7)]
            except Unreadable as refusal:
                assert "is damaged" in str(refusal)
