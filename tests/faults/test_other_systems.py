"""What Windows and macOS do differently. Where the system under test does not do it, the test plays its part."""

import io
import json
import shutil
import sys
from pathlib import Path, PureWindowsPath

import pytest
from PySide6.QtCore import QLocale, QSize
from PySide6.QtGui import QResizeEvent

from dealer import play
from process import as_ordinary_user, needs_folder_modes
from tablekeeper import files
from tablekeeper.journal.copies import name_of_damaged
from tablekeeper.journal.format import database_uri
from tablekeeper.journal.reader import JournalReader
from tablekeeper.journal.writer import JournalWriter
from tablekeeper.keeper import Keeper
from tablekeeper_ui import language
from tablekeeper_ui.cli.main import main
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.window import Window

ONE_COUP = "player,banker,dealer,bet,stake,paid\n2 3 7,K 4 5,{dealer},banker,100,{paid}\n"


def sheet(path, dealer="Dealer 12", paid=95):
    path.write_text(ONE_COUP.format(dealer=dealer, paid=paid), "utf-8")
    return path


@pytest.fixture
def journal(tmp_path):
    with Keeper(tmp_path / "table.db") as keeper:
        play(keeper, "9 K K K")
    return tmp_path / "table.db"


def test_a_server_is_given_to_sqlite_as_the_start_of_the_path():
    class Resolved(PureWindowsPath):
        def resolve(self):
            return self

    assert database_uri(Resolved(r"\\pit\records\table #4.db")) == "file:////pit/records/table%20%234.db"
    assert database_uri(Resolved(r"C:\records\table.db")) == "file:///C:/records/table.db"


@pytest.mark.skipif(sys.platform == "win32", reason="a drive's letter cannot play a server")
def test_files_on_a_network_drive_are_written_audited_and_compared(tmp_path, monkeypatch, cli):
    as_uri = Path.as_uri
    # The first folder plays the server: file://tmp/...
    monkeypatch.setattr(Path, "as_uri", lambda path: as_uri(path).replace("file:///", "file://"))
    journal = tmp_path / "table.db"
    with Keeper(journal) as keeper:
        play(keeper, "9 K K K")
    assert cli("export", journal, "--to", tmp_path / "coups.xlsx")[0] == 0
    for file in (journal, tmp_path / "coups.xlsx", sheet(tmp_path / "coups.csv")):
        status, out, _ = cli("audit", file, "--json")
        assert (status, json.loads(out)["coups"]) == (0, 1)
    with JournalReader(journal) as reader:
        assert reader.holds_all_of(Path(shutil.copy(journal, tmp_path / "copy.db")))
        assert name_of_damaged(journal) == reader.identity().name


def test_the_first_launch_survives_a_resize_before_the_window_is_built(open_window, monkeypatch):
    resized = []

    def maximise_as_windows_does(window, _state):
        resized.append(window.resizeEvent(QResizeEvent(QSize(1366, 768), QSize())))

    monkeypatch.setattr(Window, "setWindowState", maximise_as_windows_does)
    assert open_window(size=()).isVisible()
    assert resized


def test_a_wildcard_that_the_shell_left_alone_finds_its_files(tmp_path, cli):
    (folder := tmp_path / "week [2]").mkdir()
    sheet(folder / "a.csv")
    sheet(folder / "b.csv", paid=100)
    (folder / "~$a.csv").write_bytes(b"\x09Dealer 12")
    status, out, _ = cli("audit", folder / "*.csv", "--json")
    assert (status, json.loads(out)["coups"], len(json.loads(out)["findings"])) == (1, 2, 1)


@pytest.mark.parametrize("command", [["audit"], ["class"], ["report", "--to", "report.pdf"]])
def test_a_wildcard_that_matches_nothing_is_no_clean_audit(tmp_path, cli, command):
    status, _, error = cli(*command, tmp_path / "*.xlsx")
    assert (status, "No file matches" in error, "*.xlsx" in error) == (2, True, True)


def test_redirected_output_keeps_chinese_names(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(redirected := io.BytesIO(), "cp1252"))
    assert main(["audit", str(sheet(tmp_path / "a.csv")), str(sheet(tmp_path / "三號枱.csv", paid=100))]) == 1
    assert "三號枱.csv" in redirected.getvalue().decode()


@pytest.fixture
def held_open(monkeypatch):
    """Make the next few replacements fail as they do on Windows while another program has the file open."""
    replace = Path.replace
    refusals = []

    def refusing(scratch, target):
        if refusals:
            error = PermissionError(13, refusals.pop())
            error.winerror = 5
            raise error
        return replace(scratch, target)

    monkeypatch.setattr(Path, "replace", refusing)
    monkeypatch.setattr(files.time, "sleep", lambda _: None)
    return lambda times: refusals.extend(["Access is denied"] * times)


def test_exporting_over_a_file_that_excel_has_open_says_to_close_it(journal, tmp_path, cli, held_open):
    (target := tmp_path / "coups.csv").write_text("earlier")
    before = set(tmp_path.iterdir())
    held_open(100)
    status, _, error = cli("export", journal, "--to", target)
    assert (status, "coups.csv is open in another program" in error, "Close it" in error) == (2, True, True)
    assert (target.read_text(), set(tmp_path.iterdir())) == ("earlier", before)


def test_a_file_that_a_virus_scanner_holds_for_a_moment_is_written(journal, tmp_path, cli, held_open):
    held_open(2)
    assert cli("export", journal, "--to", tmp_path / "coups.csv")[0] == 0
    assert "player" in (tmp_path / "coups.csv").read_text("utf-8")


@needs_folder_modes
def test_a_folder_that_cannot_be_written_is_noticed_though_the_system_calls_it_writable(tmp_path):
    (folder := tmp_path / "shared").mkdir()
    with Keeper(tmp_path / "table.db") as keeper:
        play(keeper, "9 K K K")
        for name in ("table.db", "table.db-wal"):
            shutil.copy(tmp_path / name, folder)
    folder.chmod(0o555)
    said = as_ordinary_user(f"""
from pathlib import Path
from tablekeeper import files
from tablekeeper.errors import JournalError
from tablekeeper.journal.writer import JournalReader, JournalWriter
files.os.access = lambda *_: True
files._ACCESS_IS_RELIABLE = False
journal = Path({str(folder / "table.db")!r})
print(JournalReader(journal).last().id, files.may_write(journal.parent.parent))
try:
    JournalWriter(journal)
except JournalError as error:
    print(error)
""")
    folder.chmod(0o755)
    # The shoe's opening, four cards and the settlement.
    assert said.startswith("6 True")
    assert "its folder is read-only" in said
    assert not list(tmp_path.glob("*.tmp"))


def test_a_long_windows_path_wraps_between_its_folders(qapp):
    path = r"C:\Users\Supervisor\Documents\Tablekeeper\Reports\December\shift.pdf"
    note = label(path, wrap=True)
    assert note.minimumSizeHint().width() < note.fontMetrics().horizontalAdvance(path) / 3
    assert note.text() == path


def test_commits_reach_the_disk_itself_on_macos(journal):
    with JournalWriter(journal) as writer:
        assert writer._connection.execute("PRAGMA fullfsync").fetchone() == (1,)


@pytest.mark.parametrize(
    ("system", "offered", "chosen"),
    [
        ("zh_TW", "zh_CN zh_TW", "zh_TW"),
        ("zh_CN", "zh_CN zh_TW", "zh_CN"),
        ("zh_MO", "zh_CN zh_TW", "zh_TW"),
        ("zh_SG", "zh_CN zh_TW", "zh_CN"),
        ("zh_HK", "zh_HK zh_TW", "zh_HK"),
        ("pt_BR", "pt pt_BR", "pt_BR"),
        ("pt_MO", "pt pt_BR", "pt"),
        ("pt_PT", "it pt_BR", "pt_BR"),
        ("it_CH", "it zh_TW", "it"),
        ("ko_KR", "it zh_TW", "en"),
    ],
)
def test_a_translation_is_chosen_by_language_script_and_region(tmp_path, monkeypatch, system, offered, chosen):
    for code in offered.split():
        shutil.copy(language.FOLDER / "it.qm", tmp_path / f"{code}.qm")
    with monkeypatch.context() as changed:
        changed.setattr(language, "FOLDER", tmp_path)
        changed.setattr(QLocale, "system", lambda: QLocale(system))
        language.install_language()
        installed = language.installed()
    language.install_language("en")
    assert installed == chosen
