from datetime import datetime, time
from decimal import Decimal

import pytest
from openpyxl import Workbook, load_workbook

from audits import HEADER, audited, by_row, noted, tally
from tablekeeper.errors import TablekeeperError, Unreadable
from tablekeeper.spreadsheets import grid, writing
from tablekeeper.spreadsheets.writing import write_table

COLUMNS = HEADER.split(",")
ROW = [1, 1, "2 3 7", "K 4 5", "B", 1, "banker", 35, 35 * 0.95]


def saved(folder, sheets, merge=(), hide=()):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hide else "visible"
        for row in rows:
            sheet.append(row)
        for cells in merge:
            sheet.merge_cells(cells)
    book.save(folder / "book.xlsx")
    return folder / "book.xlsx"


def test_every_visible_sheet_of_coups_is_read(tmp_path):
    late = [["Late shift"], [], COLUMNS, [*ROW[:-1], 35]]
    sheets = {"Cover": [["Results"], ["March"]], "Early": [COLUMNS, ROW], "Late": late, "Old": late}
    path = saved(tmp_path, sheets, hide=["Old"])
    audit = audited(path)
    assert (audit.coups, by_row(audit), audit.findings[0].where.sheet) == (2, [("overpaid", 4)], "Late")
    assert noted(audit, "not read: “Cover”, “Old”")
    assert audited(path, sheet="early").findings == []
    with pytest.raises(Unreadable, match="no sheet “Night”"):
        audited(path, sheet="Night")


def test_merged_cells_dates_and_binary_fractions(tmp_path):
    rows = [
        ["Date", "Time", "Dealer", *COLUMNS],
        [datetime(2026, 3, 14), time(20, 5), "Dealer 12", *ROW[:-2], 7.1, 0.1 * 3 + 6.45],
        [*[None] * 9, "tie", 5, 0],
        [None, time(20, 6), None, None, 2, "4 5", "K Q", "P", 2, "player", 10, 10],
    ]
    audit = audited(saved(tmp_path, {"Shift": rows}, merge=["A2:A4", "C2:C4", "D2:D4", "E2:E3", "I2:I3"]))
    (totals,) = audit.totals.values()
    assert (audit.findings, audit.first, audit.last) == ([], "2026-03-14T20:05:00", "2026-03-14T20:06:00")
    assert (list(totals.by_dealer), totals.by_seat["1"].wagers) == (["Dealer 12"], 2)


def test_a_formula_with_no_saved_result_is_pointed_out(tmp_path):
    audit = audited(saved(tmp_path, {"Shift": [COLUMNS, [*ROW[:-1], "=H2*0.95"]]}))
    assert (tally(audit).wagers, noted(audit, "formulas")) == (1, True)


@pytest.mark.parametrize("limit", ["LARGEST_UNPACKED", "MOST_ROWS"])
def test_limits_on_a_workbook(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(grid, limit, 2)
    with pytest.raises(Unreadable, match="Split it"):
        audited(saved(tmp_path, {"Shift": [COLUMNS, ROW, ROW]}))


def test_written_text_stays_text_and_amounts_are_numbers(tmp_path):
    row = ["=SUM(A1)", "#N/A", "<b>", "bell\a", Decimal("-33.25"), 7, None]
    write_table(tmp_path / "out.xlsx", list("abcdefg"), [row])
    cells = load_workbook(tmp_path / "out.xlsx").active[2]
    assert [(cell.value, cell.data_type) for cell in cells[:6]] == [
        *[(text, "s") for text in ("=SUM(A1)", "#N/A", "<b>", "bell ")],
        *[(number, "n") for number in (-33.25, 7)],
    ]
    write_table(tmp_path / "out.csv", list("abcdefg"), [row])
    assert (tmp_path / "out.csv").read_text("utf-8-sig").splitlines()[1] == "'=SUM(A1),#N/A,<b>,bell\a,-33.25,7,"


def test_more_rows_than_a_sheet_holds_are_refused_whole(tmp_path, monkeypatch):
    monkeypatch.setattr(writing, "WORKBOOK_ROWS", 2)
    with pytest.raises(TablekeeperError, match=r"\.csv"):
        write_table(tmp_path / "out.xlsx", ["a"], [[1], [2]])
    assert list(tmp_path.iterdir()) == []


def test_a_summary_sheet_is_no_play_and_unread_wagers_are_a_finding(tmp_path):
    summary = [["Winner", "Count"], ["Banker", 1], ["Player", 0], ["Tie", 0]]
    wagers = [["Coup", "Bet", "Stake"], [1, "banker", 100]]
    path = saved(tmp_path, {"Shift": [COLUMNS, ROW], "Summary": summary, "Wagers": wagers})
    audit = audited(path)
    assert (audit.coups, by_row(audit), audit.findings[0].where.sheet) == (1, [("unchecked", None)], "Wagers")
    assert audited(path, ignored=("wagers",)).findings == []
