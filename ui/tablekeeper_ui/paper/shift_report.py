"""The report of a shoe or a shift: what was found, what was corrected, the money, the roads, and lines to sign."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from tablekeeper.audit.audited import AuditedShoe
from tablekeeper.audit.findings import Finding, FindingKind, Where
from tablekeeper.audit.review.assurance import assurance_of_audit
from tablekeeper.audit.review.money_owed import still_owed, with_late_commission_joined
from tablekeeper.audit.sources import AuditFile, require_other_file
from tablekeeper.audit.summary.files import EVERYTHING, Audit
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.audit.summary.wording import checked_words, found_words, winners_words, with_symbol
from tablekeeper.betting.bets import printed_odds
from tablekeeper.betting.settlement import Collect
from tablekeeper.errors import TablekeeperError
from tablekeeper.house.rules import HouseRules
from tablekeeper.money import show_number
from tablekeeper.progress import Progress, ignore_progress
from tablekeeper.text import tr, trn
from tablekeeper_ui.language import show_date, show_moment, show_time
from tablekeeper_ui.paper.pages import Pages
from tablekeeper_ui.paper.shift_money import print_boxes, print_totals, print_trays, say_left_out
from tablekeeper_ui.paper.shift_roads import print_roads

# However large the file, the report stays something that a person can read and sign.
MOST_LINES = 200
MOST_ROADS = 16
MOST_RULES = 6
_MOST_NAMES = 12
# Where, dealer, kind, the account (which takes the rest) and amount, as percentages.
_WIDTHS = (21, 12, 14, 0, 12)
_AMOUNT_COLUMN = 4
_GRAVEST_KINDS = (FindingKind.ALTERED, FindingKind.UNCHECKED, FindingKind.LATE_WAGER)


class Reported(NamedTuple):
    """The audit behind a report that was written, and its page count."""

    audit: Audit
    pages: int


def write_report(
    files: Sequence[AuditFile],
    target: Path,
    wanted: Filter = EVERYTHING,
    paper: str = "",
    *,
    progress: Progress = ignore_progress,
) -> Reported:
    """Write the PDF whole or not at all. It is a shoe report if `wanted` names a shoe, or the files hold only one."""
    if target.suffix.lower() != ".pdf":
        raise TablekeeperError(tr("{file} must end in .pdf.", file=target))
    require_other_file(target, files)
    audit = Audit(wanted)
    shoe_count = 0
    latest: deque[AuditedShoe] = deque(maxlen=MOST_ROADS)
    for shoe in audit.read(files, progress):
        if shoe.coups:
            latest.append(shoe)
            shoe_count += 1
    if wanted and not (shoe_count or audit.findings or audit.corrections or audit.totals or audit.trays):
        raise TablekeeperError(tr("There is nothing to report for {part}.", part=wanted.words))
    pages = _first_page(audit, latest[0].name if shoe_count == 1 else "")
    _print_findings(pages, audit)
    _print_corrections(pages, audit)
    for totals in audit.totals.values():
        print_totals(pages, totals, named=len(audit.totals) > 1)
        print_boxes(pages, totals, part_only=bool(wanted))
    print_trays(pages, audit.trays)
    for rules in audit.rules[-MOST_RULES:]:
        _print_rules(pages, rules)
    say_left_out(pages, len(audit.rules) - MOST_RULES)
    _print_sign_off(pages, audit)
    print_roads(pages, latest, shoe_count, several_files=len(audit.files) > 1)
    return Reported(audit, pages.write(target, paper))


def _first_page(audit: Audit, shoe: str) -> Pages:
    title = tr("Report of shoe {name}", name=shoe) if shoe else tr("Shift report")
    if audit.simulated:
        title = tr("{title}: SIMULATED play", title=title)
    footer = " · ".join(filter(None, [title, _list_names(audit.tables), _period(audit)]))
    pages = Pages(title, footer)
    pages.facts((name, value) for name, value in _facts(audit) if value)
    return pages


def _list_names(names: Sequence[str]) -> str:
    given = list(dict.fromkeys(filter(None, names)))
    listed = ", ".join(given[:_MOST_NAMES])
    return f"{listed} …" if len(given) > _MOST_NAMES else listed


def _period(audit: Audit) -> str:
    if not audit.first:
        return ""
    start = _moment(audit.first)
    end = _moment(audit.last)
    if start == end:
        return start
    if _is_one_day(audit) and _has_time(audit.first) and _has_time(audit.last):
        end = show_time(audit.last)
    return tr("{start} to {end}", start=start, end=end)


def _is_one_day(audit: Audit) -> bool:
    return audit.first[:10] == audit.last[:10]


def _has_time(at: str) -> bool:
    """Whether an ISO moment gives more than the date."""
    return "T" in at


def _moment(at: str) -> str:
    return show_moment(at) if _has_time(at) else show_date(at)


def _facts(audit: Audit) -> Iterator[tuple[str, str]]:
    yield tr("Table"), _list_names(audit.tables)
    yield tr("Period"), _period(audit)
    yield tr("Only this part"), audit.wanted.words
    yield tr("Dealers"), _list_names([dealer for totals in audit.totals.values() for dealer in totals.by_dealer])
    yield tr("Rules in force"), _list_names([rules.title for rules in audit.rules])
    coups = f"{show_number(audit.coups)}: {winners_words(audit)}."
    if audit.voids:
        coups += " " + trn("{n} more was void.", "{n} more were void.", audit.voids)
    yield tr("Coups"), coups
    for currency, totals in audit.totals.items():
        tally = totals.all
        if tally.wagers:
            win = with_symbol(tally.house_net, currency)
            staked = with_symbol(tally.staked, currency)
            yield tr("House win as due"), tr("{win} on stakes of {staked}", win=win, staked=staked)
        if tally.overpaid or tally.underpaid:
            over = with_symbol(tally.overpaid, currency)
            under = with_symbol(tally.underpaid, currency)
            yield tr("Wrongly paid"), tr("Overpaid {over}; underpaid {under}.", over=over, under=under)
    yield tr("Not yet put right"), " ".join(still_owed(audit))


def _place(where: Where, audit: Audit) -> str:
    file = Path(where.file).name if len(audit.files) > 1 else ""
    words = where.words[:1].upper() + where.words[1:]
    when = show_time(where.at) if _is_one_day(audit) and _has_time(where.at) else _moment(where.at)
    return "\n".join(filter(None, [file, words, when]))


def _gravest(findings: Sequence[Finding]) -> list[Finding]:
    """Those that fit, in their order: what puts the record in doubt and late wagers first, then the largest amounts."""

    def rank(index: int) -> tuple[bool, int]:
        finding = findings[index]
        return finding.kind not in _GRAVEST_KINDS, -(finding.difference or 0)

    gravest = sorted(range(len(findings)), key=rank)[:MOST_LINES]
    return [findings[index] for index in sorted(gravest)]


def _finding_row(finding: Finding, audit: Audit) -> list[str]:
    amount = "" if finding.difference is None else with_symbol(finding.difference, finding.currency)
    return [_place(finding.where, audit), finding.where.dealer, finding.kind.label, finding.message, amount]


def _print_findings(pages: Pages, audit: Audit) -> None:
    pages.heading(tr("Findings"))
    pages.paragraph(found_words(audit) if audit.found else assurance_of_audit(audit).words, bold=True)
    pages.paragraph(checked_words(audit))
    findings = with_late_commission_joined(audit.findings, show_moment)
    if len(findings) > MOST_LINES:
        pages.paragraph(tr("Only the {count} gravest are printed. An audit lists them all.", count=MOST_LINES))
    rows = [_finding_row(finding, audit) for finding in _gravest(findings)]
    if rows:
        header = (tr("Where"), tr("Dealer"), tr("Finding"), tr("What happened"), tr("Amount"))
        _print_list(pages, header, rows)


def _print_list(pages: Pages, header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """Print findings or corrections. An empty column gives its room to the account of what happened."""
    kept = [column for column in range(len(header)) if any(row[column] for row in rows)]
    spare = 100 - sum(_WIDTHS[column] for column in kept)
    pages.table(
        [header[column] for column in kept],
        [[row[column] for column in kept] for row in rows],
        right=[place for place, column in enumerate(kept) if column == _AMOUNT_COLUMN],
        widths=[_WIDTHS[column] or spare for column in kept],
    )


def _print_corrections(pages: Pages, audit: Audit) -> None:
    if not any(file.last_hash for file in audit.files):
        return
    pages.heading(tr("Corrections and rulings"))
    rows = [
        [_place(correction.where, audit), correction.where.dealer, correction.label, correction.account]
        for correction in audit.corrections[:MOST_LINES]
    ]
    if rows:
        _print_list(pages, (tr("Where"), tr("Dealer"), tr("Correction"), tr("What was done")), rows)
    else:
        pages.paragraph(tr("None on record."))
    say_left_out(pages, audit.corrected - len(rows))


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


def _print_sign_off(pages: Pages, audit: Audit) -> None:
    pages.heading(tr("The record"))
    for file in audit.files:
        facts = [(tr("File"), file.path.name)]
        if file.last_hash:
            facts += [(tr("Last record"), str(file.last_record)), (tr("Journal’s last hash"), file.last_hash)]
        pages.facts(facts)
    for note in audit.notes[:MOST_LINES]:
        pages.paragraph(note)
    pages.paragraph(tr("Tablekeeper is a training and checking aid, not approved gaming equipment."))
    pages.signatures(tr("Supervisor"), tr("Dealer"))
