"""Getting files in front of Review: this table's journal, other files, or the sample shift."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from tablekeeper.audit.review.browser import Review
from tablekeeper.audit.review.spreadsheets import Sheets, read_or_preview, read_sheets
from tablekeeper.audit.sources import AuditFile, AuditSource
from tablekeeper.errors import TablekeeperError
from tablekeeper.files import data_folder
from tablekeeper.house.loading import load_rules
from tablekeeper.simulation import SHOES_A_SHIFT, simulate
from tablekeeper.spreadsheets.preview import SpreadsheetPreview, preview
from tablekeeper.text import tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.jobs import Work
from tablekeeper_ui.kit import files as dialogs
from tablekeeper_ui.review.foot import Foot
from tablekeeper_ui.review.matching import MatchingDialog
from tablekeeper_ui.review.toolbar import MenuItems

_SAMPLE_SEED = 1
Begin = Callable[[Sequence[AuditFile], Mapping[Path, AuditSource]], None]


def sample_path() -> Path:
    """In a folder of its own, apart from real records."""
    return data_folder() / "samples" / "sample-shift.db"


class Opening:
    """Calls `begin` once every file is ready. If one will not open, what is on show stays."""

    def __init__(self, screen: QWidget, controller: Controller, foot: Foot, begin: Begin) -> None:
        self._screen, self._controller, self._foot, self._begin = screen, controller, foot, begin

    @property
    def table_has_coups(self) -> bool:
        keeper = self._controller.keeper
        return bool(keeper and (keeper.table.played or keeper.table.shoe_number > 1))

    def name_of(self, path: Path) -> str:
        return {sample_path(): tr("Sample shift"), self._controller.journal: tr("This table")}.get(path, path.name)

    def choices(self, review: Review | None) -> MenuItems:
        choices: MenuItems = {tr("This table’s journal"): self.this_table, tr("Journals or spreadsheets…"): self.ask}
        # The sample never joins real records in one total.
        if review and review.files[0].path != sample_path():
            choices[tr("Add files to these…")] = partial(self.ask, review)
        if review and review.sheets:
            choices[tr("Columns and rules…")] = partial(self._prepare, review.files, {}, preview)
        return choices | {tr("The sample shift"): self.sample}

    def this_table(self) -> None:
        self.open([self._controller.journal])

    def ask(self, besides: Review | None = None) -> None:
        kinds = tr("Journals and spreadsheets (*.db *.csv *.tsv *.txt *.xlsx);;All files (*)")
        if paths := dialogs.ask_to_open(self._screen, tr("Open for review"), kinds, several=True):
            self.open(paths, besides)

    def sample(self) -> None:
        path = sample_path()
        if path.exists():
            self.open([path])
            return
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            self._foot.refuse(tr("{file} cannot be written: {cause}.", file=path, cause=error.strerror))
            return
        shift = (path, SHOES_A_SHIFT, _SAMPLE_SEED, load_rules(), True)
        self._foot.job.run(tr("Dealing the sample shift"), simulate, *shift, done=lambda _: self.open([path]))

    def open(self, paths: Sequence[Path], besides: Review | None = None) -> None:
        """A file named twice is counted once."""
        self._foot.hide()
        files: dict[Path, AuditFile] = {}
        for file in (*(besides.files if besides else ()), *map(AuditFile, paths)):
            files.setdefault(file.path.resolve(), file)
        if files:
            self._prepare(list(files.values()), besides.sheets if besides else {}, read_or_preview)

    def read_again(self, review: Review) -> None:
        prepare = partial(self._prepare, review.files, look=read_or_preview)
        if review.sheets:
            self._foot.job.run(tr("Reading the rows"), read_sheets, review.files, done=prepare)
        else:
            prepare({})

    def _prepare(self, files: list[AuditFile], sheets: Sheets, look: Work) -> None:
        """`look` at the next spreadsheet that is not yet among the `sheets`, or begin if there is none."""
        try:
            file = next((each for each in files if each.path not in sheets and not each.is_journal), None)
            if file is None:
                self._begin(files, sheets)
                return
        except TablekeeperError as error:
            self._foot.refuse(error)
            return

        def go_on(settled: AuditFile, read: Sheets) -> None:
            self._prepare([settled if each is file else each for each in files], sheets | read, look)

        def looked(seen: Sheets | SpreadsheetPreview) -> None:
            if isinstance(seen, SpreadsheetPreview):
                MatchingDialog(self._screen, file, seen, self._controller.rules, go_on)
            else:
                go_on(file, seen)

        self._foot.job.run(tr("Reading {file}", file=file.path.name), look, *file, done=looked)
