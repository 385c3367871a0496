"""What Review writes: reports and spreadsheets of what is chosen."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from tablekeeper.audit.checks.incident import Particulars
from tablekeeper.audit.journals.export import Exported, export_journal
from tablekeeper.audit.review.browser import Review
from tablekeeper.audit.review.coup import incident_of
from tablekeeper.audit.sources import AuditFile, require_other_file
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.errors import TablekeeperError
from tablekeeper.text import tr, trn
from tablekeeper_ui.kit import files as dialogs
from tablekeeper_ui.language import show_moment
from tablekeeper_ui.paper.incident_dialog import IncidentDialog
from tablekeeper_ui.paper.incident_report import Origin
from tablekeeper_ui.review.foot import Foot
from tablekeeper_ui.review.replay import ShoeReplay
from tablekeeper_ui.review.toolbar import MenuItems


class Saving:
    def __init__(self, screen: QWidget, foot: Foot, replay: ShoeReplay) -> None:
        self._screen, self._foot, self._replay = screen, foot, replay

    def choices(self, review: Review | None) -> MenuItems:
        if review is None:
            return {}
        choices: MenuItems = {}
        if self._replay.frame:
            choices[tr("Incident report on this coup…") + "\tCtrl+P"] = partial(self.incident, review)
        file = review.files[review.at.file if review.at else 0]
        if review.shoe and review.shoe.name:
            name = tr("Shoe {name}", name=review.shoe.name)
            one_shoe = partial(self._report, review, name, [file], Filter(shoe=review.shoe.name))
            choices[tr("Report on shoe {name}…", name=review.shoe.name)] = one_shoe
        shift = tr("Shift report, as filtered…") if review.wanted else tr("Shift report…")
        choices[shift] = partial(self._report, review, tr("Shift report"), review.files, review.wanted)
        if file.is_journal:
            for suffix, kinds in ((".xlsx", tr("Workbooks (*.xlsx)")), (".csv", tr("CSV files (*.csv)"))):
                facts = {"file": file.path.name, "kind": suffix}
                whole, part = (
                    tr("Export {file} as {kind}…", **facts),
                    tr("Export {file}, as filtered, as {kind}…", **facts),
                )
                choices[part if review.wanted else whole] = partial(self._export, review, file.path, suffix, kinds)
        return choices

    def incident(self, review: Review | None) -> None:
        """Of the whole coup, whatever the filters hide."""
        frame, shoe = self._replay.frame, self._replay.shoe
        if not (review and review.at and frame and shoe):
            return
        try:
            origin = Origin(shoe.where.file, review.source(review.at.file).last_hash, shoe.simulated)
        except TablekeeperError as error:
            self._foot.refuse(error)
            return
        coup = shoe.coups[frame.coup.index]
        by = ", ".join(dict.fromkeys(each.by for each in shoe.corrections_of(coup) if each.by))
        known = Particulars(shoe.table_name, shoe.name, coup.number, show_moment(coup.at), coup.dealer, by=by)
        IncidentDialog(self._screen, incident_of(shoe, coup), known, origin)

    def _target(self, review: Review, name: str, kinds: str) -> Path | None:
        self._foot.hide()
        try:
            if target := dialogs.ask_to_save(self._screen, tr("Save"), name, kinds):
                require_other_file(target, review.files)
        except TablekeeperError as error:
            self._foot.refuse(error)
            return None
        return target

    def _report(self, review: Review, name: str, files: list[AuditFile], wanted: Filter) -> None:
        from tablekeeper_ui.paper.shift_report import write_report

        if target := self._target(review, f"{name}.pdf", tr("PDF documents (*.pdf)")):
            job = (write_report, files, target, wanted)
            self._foot.job.run(tr("Writing the report"), *job, done=lambda _: self._foot.saved(target))

    def _export(self, review: Review, journal: Path, suffix: str, kinds: str) -> None:
        if target := self._target(review, journal.stem + suffix, kinds):
            job = (export_journal, journal, target, review.wanted)
            self._foot.job.run(tr("Exporting"), *job, done=partial(self._exported, target))

    def _exported(self, target: Path, exported: Exported) -> None:
        warning = trn(
            "{n} record was altered or unreadable: see Findings.",
            "{n} records were altered or unreadable: see Findings.",
            len(exported.findings),
        )
        self._foot.saved(target, f"⚠ {warning}" if exported.findings else "")
