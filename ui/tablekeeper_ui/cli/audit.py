"""Recompute journals, folders of them or spreadsheets of coups, and report everything that is not as it should be."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from functools import partial

from tablekeeper.audit.review.lines import correction_lines, finding_lines
from tablekeeper.audit.summary.files import Audit, audit_files
from tablekeeper.audit.summary.json_output import audit_answer
from tablekeeper.audit.summary.totals import Totals
from tablekeeper.audit.summary.wording import rules_words, verdict_words, winners_words, with_symbol
from tablekeeper.text import tr, trn
from tablekeeper_ui.cli.output import print_answer, progress
from tablekeeper_ui.cli.selection import add_files, add_filter, chosen_files, chosen_filter


def configure(parser: ArgumentParser) -> None:
    add_files(parser)
    add_filter(parser)


def run(options: Namespace) -> int:
    with progress(tr("Auditing")) as show:
        audit = audit_files(chosen_files(options), chosen_filter(options), progress=show)
    if options.bet and audit.rules and not any(options.bet in rules.bets for rules in audit.rules):
        # A misspelt bet must not pass as a clean audit, so the rules refuse it.
        audit.rules[0].bet(options.bet)
    # A person's answer leaves out the long tables, so they are not built for it.
    data = audit_answer(audit) if options.json else {"findings": audit.findings}
    return print_answer(options, data, _lines(audit))


def _lines(audit: Audit) -> Iterator[str]:
    several_files = len(audit.files) > 1
    if audit.rules:
        yield rules_words(audit)
    yield trn("{n} coup: {winners}.", "{n} coups: {winners}.", audit.coups, winners=winners_words(audit))
    for totals in audit.totals.values():
        yield from _money(totals)
    for line in finding_lines(audit.findings, several_files, _to_the_minute):
        yield f"! {line.label} ({line.place}). {line.message}"
    for line in correction_lines(audit.corrections, several_files):
        yield f"* {line.label} ({line.place}). {line.message}"
    for period in audit.trays:
        if period.gap:
            yield f"* {tr('Tray')} ({_to_the_minute(period.closed)}). {period.verdict}"
    yield from audit.notes
    for file in audit.files:
        if file.last_hash:
            yield tr("Last hash of {file}: {hash}", file=file.path.name, hash=file.last_hash)
    yield verdict_words(audit)


def _to_the_minute(at: str) -> str:
    return at[: len("YYYY-MM-DDTHH:MM")].replace("T", " ")


def _money(totals: Totals) -> Iterator[str]:
    show = partial(with_symbol, currency=totals.currency)
    tally = totals.all
    boxes = totals.all_boxes
    if tally.wagers:
        yield tr("Staked {staked}; house win as due {win}.", staked=show(tally.staked), win=show(tally.house_net))
    if tally.overpaid or tally.underpaid:
        yield tr("Overpaid {over}; underpaid {under}.", over=show(tally.overpaid), under=show(tally.underpaid))
    if any(boxes):
        amounts = {name: show(amount) for name, amount in boxes._asdict().items()}
        yield tr("Commission marked {marked}; collected {collected}; written off {written_off}.", **amounts)
