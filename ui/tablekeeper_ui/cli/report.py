"""Audit journals, a folder of them or a spreadsheet, and print the shift or shoe report as a PDF, with no screen."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from tablekeeper.audit.summary.json_output import audit_answer
from tablekeeper.audit.summary.wording import rules_words, verdict_words
from tablekeeper.text import tr, trn
from tablekeeper_ui.cli.output import print_answer, progress
from tablekeeper_ui.cli.selection import add_files, add_filter, chosen_files, chosen_filter
from tablekeeper_ui.paper.document import PAPERS
from tablekeeper_ui.paper.shift_report import file_report, write_report


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--to", type=Path, required=True, metavar="FILE", help="a .pdf file, or a folder to file it in")
    parser.add_argument("--detail", action="store_true", help="add every list, the totals, the rules and the roads")
    parser.add_argument("--paper", choices=PAPERS, default="", help="the PDF's size (default: the locale's)")
    add_files(parser)
    add_filter(parser)


def run(options: Namespace) -> int:
    files = chosen_files(options)
    wanted = chosen_filter(options)
    write = file_report if options.to.is_dir() else write_report
    with progress(tr("Auditing")) as show:
        audit, pages, file = write(files, options.to, wanted, options.detail, options.paper, progress=show)
    wrote = trn("Wrote {n} page to {file}.", "Wrote {n} pages to {file}.", pages, file=file)
    data = {"file": str(file), "pages": pages, **audit_answer(audit)}
    return print_answer(options, data, [rules_words(audit), wrote, verdict_words(audit)])
