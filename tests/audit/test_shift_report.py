"""The page that a supervisor signs, and the slips behind its tray."""

import json
import re
import shutil
from pathlib import Path

import pytest

from audits import edit
from dealer import enter, in_memory, play, refused
from pdfs import pdf_text
from tablekeeper.files import claiming
from tablekeeper.keeper import Keeper
from tablekeeper.table import commands as c
from tablekeeper.table.pit import Movement, Slip, Tray
from tablekeeper.table.tray import itemised
from tablekeeper_ui.paper.pages import Pages
from tray_shifts import shift_at


def pages_of(pdf):
    text = pdf_text(pdf, "-raw")
    return [" ".join(page.split()) for page in text.split("\f")[:-1]]


def missing(page, *wanted):
    return [words for words in wanted if words not in page]


@pytest.fixture
def report(qapp, cli, tmp_path):
    def printed(source, *options):
        status, _, error = cli("report", source, "--to", tmp_path / "out.pdf", *options)
        assert status < 2, error
        return pages_of(tmp_path / "out.pdf")

    return printed


def test_a_shift_with_a_gap_is_one_page(report, tmp_path):
    (page,) = report(shift_at(tmp_path / "table.db", short=25, overpaid=2))
    # 2,400 on Banker at 1.0579% and 4,800 on Player at 1.2351% make 84.67.
    figures = ("Tray gap 25.00 short", "Drop 3,000.00", "Win as due 60.00", "Hold 2.0%", "Theoretical win 84.67")
    assert missing(page, "Needs attention: 2 findings, 1 tray gap", *figures, "Supervisor", "Dealer") == []
    assert missing(page, "Win by the journal 60.00", "= Win to expect 50.00", "still owe the house 10.00") == []
    assert missing(page, "Fill F-1041 5,000.00", "Credit C-77 1,000.00", "Table 4, shoe 1, coup 2") == []


def test_only_a_finished_and_sound_shift_is_in_order(report, tmp_path):
    path = shift_at(tmp_path / "table.db", coups=2)
    assert missing(report(path)[0], "In order", "No gap", "Nothing on record.") == []
    with Keeper(path) as keeper:
        keeper.do(c.CountTray(((100, 5),)))
        enter(keeper, "5")
    assert missing(report(path)[0], "something is still open", "still being dealt", "1 tray has no closing") == []
    edit(path, "UPDATE records SET at = '2020-01-01T00:00:00' WHERE id = 3")
    assert "In doubt" in report(path)[0]


def test_a_gap_alone_needs_attention_and_gaps_do_not_cancel(report, tmp_path):
    shift_at(tmp_path / "a.db", "1", coups=2, short=25)
    shift_at(tmp_path / "b.db", "2", coups=2, short=-25)
    assert missing(report(tmp_path)[0], "Needs attention: 2 tray gaps", "Tray gap 25.00 short 25.00 over") == []
    assert "short" not in report(tmp_path, "--table", "2")[0]


def test_however_much_happened_the_signatures_are_on_page_one(report, tmp_path):
    for number in range(9):
        shift_at(tmp_path / f"{number}.db", f"{number} {'W' * 30}", 4, short=number, overpaid=4, reason="Wet. " * 40)
    (page,) = report(tmp_path, "--paper", "letter", "--language", "it")
    assert page.count("_" * 34) == 2
    assert "Righe omesse da questa pagina: " in page


def test_a_busy_tray_has_every_slip_on_page_one(report, tmp_path):
    path = shift_at(tmp_path / "table.db", coups=8, overpaid=8)
    with Keeper(path) as keeper:
        keeper.do(c.CountTray(((100, 5),)))
        for number in range(1, 26):
            keeper.do(c.MoveChips(Movement.FILL, number * 100, f"S{number}"))
    (page,) = report(path, "--paper", "letter")
    assert missing(page, "Credit C-77: 1,000.00", *(f"Fill S{number}: {number}.00" for number in range(1, 26))) == []


def test_detail_follows_the_same_first_page(report, tmp_path):
    first, *rest = report(shift_at(tmp_path / "table.db", coups=2), "--detail")
    assert "_" * 34 in first and "Totals by bet" not in first
    assert missing(" ".join(rest), "Totals by bet", "Rules in force", "Roads") == []


def test_a_report_is_never_filed_over_another(qapp, cli, tmp_path):
    path = shift_at(tmp_path / "table.db", "../4", coups=2)
    filed = [Path(json.loads(cli("report", path, "--to", tmp_path, "--json")[1])["file"]) for _ in range(2)]
    stem = "2026-03-14 2001 Table ..-4 Shift report"
    assert filed == [tmp_path / f"{stem}.pdf", tmp_path / f"{stem} (2).pdf"]
    assert all(map(pages_of, filed))


def test_a_name_is_given_back_if_nothing_could_be_written(tmp_path):
    with pytest.raises(ValueError, match="failed"), claiming(tmp_path / "new" / "a.pdf"):
        raise ValueError("failed")
    assert list((tmp_path / "new").iterdir()) == []


def test_no_row_is_split_between_pages(qapp, tmp_path):
    pages = Pages("Rows")
    pages.table(("Name", "Text"), [(f"top{row}", "line\n" * (row % 7 + 3) + f"end{row}") for row in range(40)])
    pages.write(tmp_path / "rows.pdf", "a4")
    printed = pages_of(tmp_path / "rows.pdf")
    tops = [re.findall(r"top(\d+)", page) for page in printed]
    assert tops == [re.findall(r"end(\d+)", page) for page in printed]
    assert [int(row) for page in tops for row in page] == list(range(40))
    assert len(printed) > 2 and all("Name Text" in page for page in printed)


def test_a_row_taller_than_a_page_loses_nothing(qapp, tmp_path):
    pages = Pages("Rows")
    pages.table(("Text",), [("".join(f"{n}.\n" for n in range(150)) + "end",), ("next",)])
    pages.write(tmp_path / "rows.pdf", "a4")
    text = " ".join(pages_of(tmp_path / "rows.pdf"))
    assert {f"{n}." for n in range(150)} <= set(text.split()) and "end" in text and "next" in text


def test_a_slip_is_entered_once_and_can_be_corrected():
    keeper = in_memory()
    keeper.do(c.CountTray(((100, 5),)))
    keeper.do(c.MoveChips(Movement.FILL, 500, "a1"))
    keeper.do(c.MoveChips(Movement.FILL, 500, "a2"))
    play(keeper, "9 2 K 3")
    keeper.do(c.NewShoe())
    assert "already entered" in str(refused(keeper, c.MoveChips(Movement.FILL, 500, " A1")))
    assert "not entered for that much" in str(refused(keeper, c.MoveChips(Movement.FILL, -600, "a1")))
    keeper.do(c.MoveChips(Movement.FILL, -500, "a1"))
    tray = keeper.do(c.MoveChips(Movement.FILL, 50, "a1")).pit.tray
    assert ([slip.amount for slip in itemised(tray)], tray.fills) == ([500, 500, -500, 50], 550)


def test_what_is_known_only_as_a_total_is_still_listed():
    later = Slip(Movement.FILL, 200, "7")
    assert itemised(Tray(0, fills=700, slips=(later,))) == [Slip(Movement.FILL, 500), later]


def test_a_stored_journal_has_its_fill_itemised(report, cli, tmp_path):
    path = shutil.copy(Path(__file__).parents[1] / "samples" / "journal-2.db", tmp_path)
    ((slip,),) = [tray["slips"] for tray in json.loads(cli("audit", path, "--json")[1])["trays"]]
    assert (slip["kind"], slip["amount"], "time" in slip) == ("fill", "500.00", True)
    assert missing(report(path)[0], "140.00 over", "Win by the journal −415.00") == []
