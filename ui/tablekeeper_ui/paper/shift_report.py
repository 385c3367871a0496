"""The report of a shift or a shoe: one page to sign and, if it is asked for, the detail behind it."""

from collections.abc import Sequence
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from tablekeeper.audit.review.shift import AuditedShift, read_shift
from tablekeeper.audit.sources import AuditFile, require_other_file
from tablekeeper.audit.summary.files import EVERYTHING, Audit
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.betting.bets import printed_odds
from tablekeeper.betting.settlement import Collect
from tablekeeper.errors import TablekeeperError
from tablekeeper.files import claiming
from tablekeeper.house.rules import HouseRules
from tablekeeper.progress import Progress, ignore_progress
from tablekeeper.text import tr
from tablekeeper_ui.paper.pages import Pages
from tablekeeper_ui.paper.shift_front import FrontPage, print_files
from tablekeeper_ui.paper.shift_lists import print_slips, print_tables, print_trays
from tablekeeper_ui.paper.shift_money import print_boxes, print_totals, say_left_out
from tablekeeper_ui.paper.shift_roads import print_roads
from tablekeeper_ui.paper.shift_words import file_stem

# However large the file, the detail stays something that a person can read.
MOST_LINES = 200
MOST_RULES = 6
# So that one row never outgrows a page.
_LONGEST_ACCOUNT = 2500


class Reported(NamedTuple):
    """The audit behind a report that was written, its page count and its file."""

    audit: Audit
    pages: int
    file: Path


def write_report(
    files: Sequence[AuditFile],
    target: Path,
    wanted: Filter = EVERYTHING,
    detail: bool = False,
    paper: str = "",
    *,
    progress: Progress = ignore_progress,
) -> Reported:
    """Write the PDF whole or not at all. It is a shoe report if `wanted` names a shoe."""
    if target.suffix.lower() != ".pdf":
        raise TablekeeperError(tr("{file} must end in .pdf.", file=target))
    require_other_file(target, files)
    shift = read_shift(files, wanted, progress)
    return Reported(shift.audit, _compose(shift, detail, paper).write(target, paper), target)


def file_report(
    files: Sequence[AuditFile],
    folder: Path,
    wanted: Filter = EVERYTHING,
    detail: bool = False,
    paper: str = "",
    *,
    progress: Progress = ignore_progress,
) -> Reported:
    """As `write_report`, under a new name in `folder` that says when and where the coups were dealt."""
    shift = read_shift(files, wanted, progress)
    pages = _compose(shift, detail, paper)
    with claiming(folder / f"{file_stem(shift.audit, detail)}.pdf") as target:
        return Reported(shift.audit, pages.write(target, paper), target)


def _compose(shift: AuditedShift, detail: bool, paper: str) -> Pages:
    wanted = shift.audit.wanted
    if wanted and shift.is_empty:
        raise TablekeeperError(tr("There is nothing to report for {part}.", part=wanted.words))
    front = FrontPage(shift, detail)
    pages = front.fitted(paper)
    if detail:
        pages.new_page()
        _print_incidents(pages, front)
        _print_money(pages, shift.audit, front)
        _print_background(pages, shift)
    return pages


def _print_incidents(pages: Pages, front: FrontPage) -> None:
    if front.findings:
        front.print_findings(pages, MOST_LINES, _LONGEST_ACCOUNT)
    if front.corrections:
        front.print_corrections(pages, MOST_LINES, _LONGEST_ACCOUNT)
    if max(len(front.findings), len(front.corrections)) > MOST_LINES:
        pages.paragraph(tr("Review lists them all. A report of a shorter period prints the rest."))


def _print_money(pages: Pages, audit: Audit, front: FrontPage) -> None:
    several_currencies = len(audit.totals) > 1
    if len(audit.tables) > 1:
        print_tables(pages, front.tables, MOST_LINES, several_currencies)
    if audit.trays:
        print_trays(pages, audit, MOST_LINES)
        print_slips(pages, audit, MOST_LINES)
    for totals in audit.totals.values():
        print_totals(pages, totals, named=several_currencies)
        print_boxes(pages, totals, part_only=bool(audit.wanted))


def _print_background(pages: Pages, shift: AuditedShift) -> None:
    audit = shift.audit
    for rules in audit.rules[-MOST_RULES:]:
        _print_rules(pages, rules)
    say_left_out(pages, len(audit.rules) - MOST_RULES)
    pages.heading(tr("The record"))
    print_files(pages, audit.files, shift.table_of_file)
    for note in audit.notes[:MOST_LINES]:
        pages.paragraph(note)
    print_roads(pages, shift.latest, shift.shoe_count, several_files=len(audit.files) > 1)


def _print_rules(pages: Pages, rules: HouseRules) -> None:
    pages.heading(tr("Rules in force: {rules}", rules=rules.summary))
    rows = [[rules.label(bet.id), printed_odds(bet), rules.limits_of(bet)] for bet in rules.bets.values()]
    header = (tr("Bet"), tr("Pays"), tr("Limits"))
    # Two bets to a line of the page.
    half = (len(rows) + 1) // 2
    pairs = zip_longest(rows[:half], rows[half:], fillvalue=[""] * len(header))
    pages.table(header * 2, [left + right for left, right in pairs], widths=(16, 21, 13) * 2, padding=2)
    if rules.terms.collect is Collect.BOXES:
        pages.paragraph(tr("Winners are paid in full, and their commission is marked in the boxes."))
    if any(bet.example for bet in rules.bets.values()):
        pages.paragraph(tr("* An example price, not yet confirmed by the house."))
