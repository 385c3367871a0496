"""What Review writes: reports and spreadsheets of what is chosen."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from tablekeeper.audit.checks.incident import Origin
from tablekeeper.audit.journals.export import ExportSummary, export_journal
from tablekeeper.audit.review.browser import Review
from tablekeeper.audit.review.coup import incident_of, particulars_of
from tablekeeper.audit.sources import AuditFile, require_other_file
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.errors import TablekeeperError
from tablekeeper.text import tr, trn
from tablekeeper_ui.kit import files as file_dialogs
from tablekeeper_ui.kit.foot import Foot
from tablekeeper_ui.paper.incident_dialog import IncidentDialog
from tablekeeper_ui.preferences import remember
from tablekeeper_ui.review.replay import ShoeReplay
from tablekeeper_ui.review.toolbar import MenuItems


class Saving:
    """The Save menu's work."""

    def __init__(self, screen: QWidget, foot: Foot, replay: ShoeReplay) -> None:
        self._screen = screen
        self._foot = foot
        self._replay = replay

    def choices(self, review: Review | None) -> MenuItems:
        """The Save menu's items."""
        if review is None:
            return {}
        file_on_show = review.files[review.at.file if review.at else 0]
        items = self._report_items(review, file_on_show)
        if file_on_show.is_journal:
            items |= self._export_items(review, file_on_show.path)
        return items

    def _report_items(self, review: Review, file_on_show: AuditFile) -> MenuItems:
        items: MenuItems = {}
        if self._replay.frame:
            items[tr("Incident report on this coup…") + "\tCtrl+P"] = partial(self.incident, review)
        shift = tr("Shift report, as filtered") if review.wanted else tr("Shift report")
        items[f"{shift}\tCtrl+S"] = partial(self.shift_report, review)
        items[tr("Shift report with detail")] = partial(self._report, review.asked, review.wanted, detail=True)
        if review.shoe and review.shoe.name:
            shoe = review.shoe.name
            report = partial(self._report, [file_on_show], Filter(shoe=shoe), detail=True)
            items[tr("Report on shoe {name} with detail", name=shoe)] = report
        items[tr("Choose the folder for reports…")] = self._choose_folder
        return items

    def _export_items(self, review: Review, journal: Path) -> MenuItems:
        items: MenuItems = {}
        for suffix, kinds in ((".xlsx", tr("Workbooks (*.xlsx)")), (".csv", tr("CSV files (*.csv)"))):
            if review.wanted:
                words = tr("Export {file}, as filtered, as {kind}…", file=journal.name, kind=suffix)
            else:
                words = tr("Export {file} as {kind}…", file=journal.name, kind=suffix)
            items[words] = partial(self._export, review, journal, suffix, kinds)
        return items

    def incident(self, review: Review | None) -> None:
        """Start an incident report on the whole of the coup on show, whatever the filters hide."""
        frame = self._replay.frame
        shoe = self._replay.shoe
        if not (review and review.at and frame and shoe):
            return
        try:
            origin = Origin(shoe.where.file, review.source(review.at.file).last_hash, shoe.simulated)
        except TablekeeperError as error:
            self._foot.refuse(error)
            return
        coup = shoe.coups[frame.coup.index]
        IncidentDialog(self._screen, incident_of(shoe, coup), particulars_of(shoe, coup), origin)

    def _ask_for_target(self, review: Review, name: str, kinds: str) -> Path | None:
        """Where to save. None if the user cancels, or picks a file that must not be written over."""
        self._foot.hide()
        try:
            if target := file_dialogs.ask_to_save(self._screen, tr("Save"), name, kinds):
                require_other_file(target, review.files)
        except TablekeeperError as error:
            self._foot.refuse(error)
            return None
        return target

    def shift_report(self, review: Review | None) -> None:
        """File the one-page report of what the filters keep."""
        if review:
            self._report(review.asked, review.wanted, detail=False)

    def _report(self, files: list[AuditFile], wanted: Filter, *, detail: bool) -> None:
        # Imported here, so that opening Review does not wait for it.
        from tablekeeper_ui.paper.shift_report import file_report

        if self._foot.job.busy:
            return
        self._foot.hide()
        job = (file_report, files, file_dialogs.reports_folder(), wanted, detail)
        self._foot.job.run(tr("Writing the report"), *job, done=lambda reported: self._foot.saved(reported.file))

    def _choose_folder(self) -> None:
        if folder := file_dialogs.ask_for_folder(self._screen, tr("Folder for reports")):
            remember("reports", str(folder))

    def _export(self, review: Review, journal: Path, suffix: str, kinds: str) -> None:
        if target := self._ask_for_target(review, journal.stem + suffix, kinds):
            job = (export_journal, journal, target, review.wanted)
            self._foot.job.run(tr("Exporting"), *job, done=partial(self._exported, target))

    def _exported(self, target: Path, exported: ExportSummary) -> None:
        broken = trn(
            "{n} record was altered or unreadable: see Findings.",
            "{n} records were altered or unreadable: see Findings.",
            len(exported.findings),
        )
        warning = broken if exported.findings else exported.left_out_words
        self._foot.saved(target, f"⚠ {warning}" if warning else "")
