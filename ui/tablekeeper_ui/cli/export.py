"""Write a journal's settled coups to a spreadsheet. It works while the table is open."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from tablekeeper.audit.journals.export import ExportSummary, export_journal
from tablekeeper.text import tr, trn
from tablekeeper_ui.cli.options import add_journal
from tablekeeper_ui.cli.output import print_answer, progress
from tablekeeper_ui.cli.selection import add_filter, chosen_filter


def configure(parser: ArgumentParser) -> None:
    add_journal(parser)
    parser.add_argument("--to", type=Path, required=True, metavar="FILE", help="a .csv or .xlsx file")
    add_filter(parser)


def run(options: Namespace) -> int:
    with progress(tr("Exporting")) as show:
        exported = export_journal(options.journal, options.to, chosen_filter(options), progress=show)
    return print_answer(options, exported.as_json(), _lines(exported))


def _lines(exported: ExportSummary) -> Iterator[str]:
    if exported.rules:
        yield tr("Rules: {rules}", rules=", ".join(exported.rules))
    yield trn("Wrote {n} coup to {file}.", "Wrote {n} coups to {file}.", exported.coups, file=exported.path)
    if left_out := exported.voids - exported.voids_written:
        yield trn("{n} void coup is left out.", "{n} void coups are left out.", left_out)
    if exported.voids_written:
        yield trn(
            "{n} void coup is included, because money moved on it.",
            "{n} void coups are included, because money moved on them.",
            exported.voids_written,
        )
    if exported.left_out_words:
        yield exported.left_out_words
    if exported.findings:
        yield tr("The journal is not as it was written, so the spreadsheet may be wrong or incomplete:")
        yield from (
            f"! {finding.kind.label} ({finding.where.words}). {finding.message}" for finding in exported.findings
        )
