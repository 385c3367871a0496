"""Getting files in front of Review: this table's journal, other files, or the sample shift."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from tablekeeper.audit.findings import Where
from tablekeeper.audit.review.browser import Review
from tablekeeper.audit.review.spreadsheets import LoadedSpreadsheets, read_or_preview, read_spreadsheets
from tablekeeper.audit.sources import AuditFile, AuditSource
from tablekeeper.errors import TablekeeperError
from tablekeeper.files import data_folder
from tablekeeper.house.loading import load_rules
from tablekeeper.simulation import SHOES_A_SHIFT, simulate
from tablekeeper.spreadsheets.preview import SpreadsheetPreview, preview
from tablekeeper.text import tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.hub.link import HubLink
from tablekeeper_ui.jobs import Work
from tablekeeper_ui.kit import files as file_dialogs
from tablekeeper_ui.kit.foot import Foot
from tablekeeper_ui.review.matching import MatchingDialog
from tablekeeper_ui.review.toolbar import MenuItems

_SAMPLE_SEED = 1
# Takes the files to review, and those of them that are spreadsheets, already read.
Begin = Callable[[Sequence[AuditFile], Mapping[Path, AuditSource]], None]


def sample_path() -> Path:
    """The sample shift's journal, in a folder apart from real ones."""
    return data_folder() / "samples" / "sample-shift.db"


class Opening:
    """The Open menu's work. It calls `begin` once every file is ready; if one will not open, what is on show stays."""

    def __init__(self, screen: QWidget, controller: Controller, foot: Foot, begin: Begin) -> None:
        self._screen = screen
        self._controller = controller
        self._foot = foot
        self._begin = begin

    @property
    def table_has_coups(self) -> bool:
        keeper = self._controller.keeper
        return bool(keeper and (keeper.table.played or keeper.table.shoe_number > 1))

    def name_of(self, path: Path, table: str) -> str:
        """What the toolbar calls a file or a folder. `table` is the one that a journal names."""
        if path == self._controller.journal:
            return tr("This table")
        if path == HubLink.of(self._controller).folder:
            return tr("Every table on the hub")
        if path == sample_path():
            return tr("Sample shift")
        return Where(str(path), table=table).table_title if table or path.suffix == ".db" else path.name

    def choices(self, review: Review | None) -> MenuItems:
        """The Open menu's items."""
        items: MenuItems = {tr("This table’s journal"): self.this_table, tr("Journals or spreadsheets…"): self.ask}
        items[tr("A folder of journals…")] = self.ask_for_folder
        if copies := HubLink.of(self._controller).folder:
            items[tr("Every table on the hub")] = partial(self.open, [copies])
        # The sample never joins real records in one total.
        if review and review.files[0].path != sample_path():
            items[tr("Add files to these…")] = partial(self.ask, review)
        if review and review.spreadsheets:
            items[tr("Columns and rules…")] = partial(self._prepare, review.asked, {}, preview)
        items[tr("The sample shift")] = self.sample
        return items

    def this_table(self) -> None:
        """Open the live table's journal."""
        self.open([self._controller.journal])

    def ask(self, besides: Review | None = None) -> None:
        """Ask which files to open."""
        kinds = tr("Journals and spreadsheets (*.db *.csv *.tsv *.txt *.xlsx *.xls *.ods);;All files (*)")
        if paths := file_dialogs.ask_to_open(self._screen, tr("Open for review"), kinds, several=True):
            self.open(paths, besides)

    def ask_for_folder(self) -> None:
        if folder := file_dialogs.ask_for_folder(self._screen, tr("The folder that holds the tables’ journals")):
            self.open([folder])

    def sample(self) -> None:
        """Open the sample shift, which is dealt the first time that it is asked for."""
        path = sample_path()
        if path.exists():
            self.open([path])
            return
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            self._foot.refuse(tr("{file} cannot be written: {cause}.", file=path, cause=error.strerror))
            return
        with_errors = True
        shift = (path, SHOES_A_SHIFT, _SAMPLE_SEED, load_rules(), with_errors)
        self._foot.job.run(tr("Dealing the sample shift"), simulate, *shift, done=lambda _: self.open([path]))

    def open(self, paths: Sequence[Path], besides: Review | None = None) -> None:
        """Open files, alone or `besides` those under review. A file named twice is counted once."""
        self._foot.hide()
        kept = besides.asked if besides else []
        files: dict[Path, AuditFile] = {}
        for file in (*kept, *map(AuditFile, paths)):
            files.setdefault(file.path.resolve(), file)
        if files:
            self._prepare(list(files.values()), besides.spreadsheets if besides else {}, read_or_preview)

    def read_again(self, review: Review) -> None:
        """Open the same files afresh, with their columns matched as before."""
        prepare = partial(self._prepare, review.asked, read=read_or_preview)
        if review.spreadsheets:
            self._foot.job.run(tr("Reading the rows"), read_spreadsheets, review.asked, done=prepare)
        else:
            prepare({})

    def _prepare(self, files: list[AuditFile], spreadsheets: LoadedSpreadsheets, read: Work) -> None:
        """`read` the next spreadsheet that is not yet among `spreadsheets`, or begin if there is none."""
        try:
            unread = next((file for file in files if file.path not in spreadsheets and file.is_spreadsheet), None)
            if unread is None:
                self._begin(files, spreadsheets)
                return
        except TablekeeperError as error:
            self._foot.refuse(error)
            return

        def go_on(matched: AuditFile, just_read: LoadedSpreadsheets) -> None:
            self._prepare([matched if file is unread else file for file in files], spreadsheets | just_read, read)

        def match_or_go_on(result: LoadedSpreadsheets | SpreadsheetPreview) -> None:
            if isinstance(result, SpreadsheetPreview):
                MatchingDialog(self._screen, unread, result, self._controller.rules, go_on)
            else:
                go_on(unread, result)

        words = tr("Reading {file}", file=unread.path.name)
        self._foot.job.run(words, read, unread.path, unread.reading, done=match_or_go_on)
