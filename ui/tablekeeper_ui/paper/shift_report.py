"""The report of a shoe or a shift: what was found, what was corrected, the money, the roads, and lines to sign."""

from collections import deque
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from tablekeeper.audit.audited import AuditedShoe
from tablekeeper.audit.findings import Finding, FindingKind, Where
from tablekeeper.audit.sources import AuditFile, require_other_file
from tablekeeper.audit.summary.files import EVERYTHING, Audit
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.audit.summary.wording import found_words, winners_words, with_symbol
from tablekeeper.betting.bets import printed_odds
from tablekeeper.betting.settlement import Collect
from tablekeeper.errors import TablekeeperError
from tablekeeper.house.rules import HouseRules
from tablekeeper.money import show_number
from tablekeeper.progress import Progress, unwatched
from tablekeeper.text import tr, trn
from tablekeeper_ui.language import show_date, show_moment, show_time
from tablekeeper_ui.paper.pages import Pages
from tablekeeper_ui.paper.shift_money import print_totals, print_trays, say_left_out
from tablekeeper_ui.paper.shift_roads import print_roads

# However large the file, the report stays something that a person can read and sign.
MOST_LINES = 200
MOST_ROADS = 16
MOST_RULES = 6
_MOST_NAMES = 12
# Where, dealer, kind, the account (which takes the rest) and amount, as percentages.
_WIDTHS = (21, 12, 14, 0, 12)


class Reported(NamedTuple):
    audit: Audit
    pages: int


def write_report(
    files: Sequence[AuditFile],
    target: Path,
    wanted: Filter = EVERYTHING,
    paper: str = "",
    *,
    progress: Progress = unwatched,
) -> Reported:
    """Write the PDF whole or not at all. It is a shoe report if `wanted` names a shoe, or the files hold only one."""
    if target.suffix.lower() != ".pdf":
        raise TablekeeperError(tr("{file} must end in .pdf.", file=target))
    require_other_file(target, files)
    audit, count = Audit(wanted), 0
    latest: deque[AuditedShoe] = deque(maxlen=MOST_ROADS)
    for shoe in audit.read(files, progress):
        if shoe.coups:
            latest.append(shoe)
            count += 1
    if wanted and not (count or audit.findings or audit.corrections):
        raise TablekeeperError(tr("There is nothing to report for {part}.", part=wanted.words))
    pages = _front(audit, latest[0].name if count == 1 else "")
    _findings(pages, audit)
    _corrections(pages, audit)
    for totals in audit.totals.values():
        print_totals(pages, totals, named=len(audit.totals) > 1)
    print_trays(pages, audit.trays)
    for rules in audit.rules[-MOST_RULES:]:
        _rules(pages, rules)
    say_left_out(pages, len(audit.rules) - MOST_RULES)
    _sign_off(pages, audit)
    print_roads(pages, latest, count, several_files=len(files) > 1)
    return Reported(audit, pages.write(target, paper))


def _front(audit: Audit, shoe: str) -> Pages:
    title = tr("Report of shoe {name}", name=shoe) if shoe else tr("Shift report")
    if audit.simulated:
        title = tr("{title}: SIMULATED play", title=title)
    pages = Pages(title, " · ".join(filter(None, [title, _names(audit.tables), _period(audit)])))
    pages.facts((name, value) for name, value in _facts(audit) if value)
    return pages


def _names(names: Sequence[str]) -> str:
    given = list(dict.fromkeys(filter(None, names)))
    return ", ".join(given[:_MOST_NAMES]) + (" …" if len(given) > _MOST_NAMES else "")


def _period(audit: Audit) -> str:
    first, last = audit.first, audit.last
    if not first:
        return ""
    start, end = _moment(first), _moment(last)
    if start == end:
        return start
    return tr("{start} to {end}", start=start, end=show_time(last) if first[:11] == last[:11] else end)


def _moment(at: str) -> str:
    return show_moment(at) if "T" in at else show_date(at)


def _facts(audit: Audit) -> Iterator[tuple[str, str]]:
    yield tr("Table"), _names(audit.tables)
    yield tr("Period"), _period(audit)
    yield tr("Only this part"), audit.wanted.words
    yield tr("Dealers"), _names([dealer for totals in audit.totals.values() for dealer in totals.by_dealer])
    yield tr("Rules in force"), _names([rules.title for rules in audit.rules])
    voids = f" {trn('{n} more was void.', '{n} more were void.', audit.voids)}" if audit.voids else ""
    yield tr("Coups"), f"{show_number(audit.coups)}: {winners_words(audit)}.{voids}"
    for currency, totals in audit.totals.items():
        tally = totals.all
        win, staked, over, under = (
            with_symbol(amount, currency) for amount in (tally.house_net, tally.staked, tally.overpaid, tally.underpaid)
        )
        if tally.wagers:
            yield tr("House win as due"), tr("{win} on stakes of {staked}", win=win, staked=staked)
        if tally.overpaid or tally.underpaid:
            yield tr("Wrongly paid"), tr("Overpaid {over}; underpaid {under}.", over=over, under=under)


def _place(where: Where, audit: Audit) -> str:
    file = Path(where.file).name if len(audit.files) > 1 else ""
    words = where.words[:1].upper() + where.words[1:]
    when = show_time(where.at) if audit.first[:10] == audit.last[:10] and "T" in where.at else _moment(where.at)
    return "\n".join(filter(None, [file, words, when]))


def _gravest(findings: Sequence[Finding]) -> list[Finding]:
    """Those that fit, in their order: altered records before all else, then the largest amounts."""
    ranked = sorted(
        enumerate(findings), key=lambda each: (each[1].kind is not FindingKind.ALTERED, -(each[1].difference or 0))
    )
    return [findings[index] for index in sorted(index for index, _ in ranked[:MOST_LINES])]


def _findings(pages: Pages, audit: Audit) -> None:
    pages.heading(tr("Findings"))
    pages.paragraph(found_words(audit), bold=True)
    if audit.found.total() > MOST_LINES:
        pages.paragraph(tr("Only the {count} gravest are printed. An audit lists them all.", count=MOST_LINES))
    rows = [
        [
            *(_place(each.where, audit), each.where.dealer, each.kind.label, each.message),
            "" if each.difference is None else with_symbol(each.difference, each.currency),
        ]
        for each in _gravest(audit.findings)
    ]
    if rows:
        header = (tr("Where"), tr("Dealer"), tr("Finding"), tr("What happened"), tr("Amount"))
        _list(pages, header, rows)


def _list(pages: Pages, header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """A column with nothing in it gives its room to the account of what happened."""
    kept = [column for column in range(len(header)) if any(row[column] for row in rows)]
    spare = 100 - sum(_WIDTHS[column] for column in kept)
    pages.table(
        [header[column] for column in kept],
        [[row[column] for column in kept] for row in rows],
        right=[place for place, column in enumerate(kept) if column == len(_WIDTHS) - 1],
        widths=[_WIDTHS[column] or spare for column in kept],
    )


def _corrections(pages: Pages, audit: Audit) -> None:
    if not any(file.last_hash for file in audit.files):
        return
    pages.heading(tr("Corrections and rulings"))
    rows = [
        [_place(each.where, audit), each.where.dealer, each.label, each.account]
        for each in audit.corrections[:MOST_LINES]
    ]
    if rows:
        _list(pages, (tr("Where"), tr("Dealer"), tr("Correction"), tr("What was done")), rows)
    else:
        pages.paragraph(tr("None on record."))
    say_left_out(pages, audit.corrected - len(rows))


def _rules(pages: Pages, rules: HouseRules) -> None:
    pages.heading(tr("Rules in force: {rules}", rules=rules.summary))
    rows = [[rules.label(bet.id), printed_odds(bet), rules.limits_of(bet)] for bet in rules.bets.values()]
    header = (tr("Bet"), tr("Pays"), tr("Limits"))
    half = -(-len(rows) // 2)
    pairs = zip(rows[:half], [*rows[half:], [""] * 3], strict=False)
    pages.table(header * 2, [left + right for left, right in pairs], widths=(16, 21, 13) * 2, padding=2)
    if rules.terms.collect is Collect.BOXES:
        pages.paragraph(tr("Winners are paid in full, and their commission is marked in the boxes."))
    if any(bet.example for bet in rules.bets.values()):
        pages.paragraph(tr("* An example price, not yet confirmed by the house."))


def _sign_off(pages: Pages, audit: Audit) -> None:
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
