"""Every command that writes names a full disk, and leaves no part of a file."""

import errno
import gc
import re
import shutil
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

from tablekeeper import files
from tablekeeper.errors import TablekeeperError
from tablekeeper.journal import format as journal_format
from tablekeeper.spreadsheets.writing import write_table

resource = pytest.importorskip("resource")

pytestmark = pytest.mark.filterwarnings("error::pytest.PytestUnraisableExceptionWarning")

SAMPLE = Path(__file__).parents[1] / "samples" / "journal-1.db"


@contextmanager
def room_for(size, monkeypatch):
    """Writes past `size` fail as on a full disk, which reports nothing free."""
    for module in (files, journal_format):
        monkeypatch.setattr(module, "NO_ROOM", (errno.EFBIG,))
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=0))
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
        gc.collect()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@pytest.mark.parametrize(
    "command",
    [
        "backup JOURNAL --to out.db",
        "rescue JOURNAL --to out.db",
        "export JOURNAL --to out.csv",
        "export JOURNAL --to out.xlsx",
        "report JOURNAL --to out.pdf",
        "simulate --journal out.db",
        "worksheet --skill payout --to out.pdf",
    ],
)
def test_a_full_disk_is_named(qapp, cli, tmp_path, monkeypatch, command):
    journal = shutil.copy(SAMPLE, tmp_path)
    folder = tmp_path / "full"
    folder.mkdir()
    monkeypatch.chdir(folder)
    with room_for(300, monkeypatch):
        status, said, error = cli(*[journal if word == "JOURNAL" else word for word in command.split()])
    assert (status, said, list(folder.iterdir())) == (2, "", [])
    assert re.fullmatch(r"The disk holding \S+ is full. Make room, then try again.\n", error)


@pytest.mark.parametrize(("rows", "room", "named"), [(2000, 20_000, "sheet.xml"), (1, 2000, "out.xlsx")])
def test_a_workbook_names_the_disk_that_filled(tmp_path, monkeypatch, rows, room, named):
    with room_for(room, monkeypatch), pytest.raises(TablekeeperError, match=f"{named} is full"):
        write_table(tmp_path / "out.xlsx", ["coup"], ([number] for number in range(rows)))
