"""A month of 20 tables, audited once and then asked about again, as Review and Who needs help ask.

python tests/benchmarks/month.py [COUPS]

The first run simulates the tables, and keeps them in build/benchmarks. Each question is a job, as in the window, so
its time includes starting a process and sending the answer back.
"""

import os
import shutil
import statistics
import sys
import time
from datetime import UTC, datetime
from random import Random
from typing import NamedTuple

from run import WORK

from pits import edit, figures_of
from tablekeeper.audit.findings import FindingKind
from tablekeeper.audit.review.remembered.store import memory_folder
from tablekeeper.audit.sources import AuditFile
from tablekeeper.audit.summary.files import audit_files
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.house.loading import load_rules
from tablekeeper.journal.building import scratch_journal
from tablekeeper.keeper import Keeper
from tablekeeper.pit.figures import count_figures
from tablekeeper.shifts import Period, Span, usual_shifts
from tablekeeper.simulation.clock import SimulatedClock
from tablekeeper.simulation.dealer import SimulatedDealer
from tablekeeper.table.commands import SetDuty
from tablekeeper_ui import jobs
from tablekeeper_ui.review.auditing import audit_to_show

TABLES = 20
COUPS_A_SHOE = 80
START = datetime(2026, 3, 1, 8, tzinfo=UTC)
TARGET = 30
ROUNDS = 3
FILTERS = {
    "with one dealer": Filter(dealer="Dealer 7"),
    "with one table": Filter(table="7"),
    "with one seat and bet": Filter(seat="3", bet="banker"),
    "with one day": Filter(since="2026-03-01", until="2026-03-01"),
}


class NumberedTable(Keeper):
    """A simulated dealer would call every table the same."""

    def do(self, command, signature=None):
        if isinstance(command, SetDuty):
            command = SetDuty(command.dealer, self.journal.path.parent.name)
        return super().do(command, signature)


def deal_table(path, seed, shoes):
    chance = Random(seed)
    clock = SimulatedClock(START, chance)
    rules = load_rules()
    path.parent.mkdir(parents=True, exist_ok=True)
    with scratch_journal(path) as scratch, NumberedTable(scratch, rules, simulated=True, clock=clock.now) as keeper:
        dealer = SimulatedDealer(keeper, rules, chance, clock, errors=True)
        keeper.journal.start_logging()
        for index in range(shoes):
            with keeper.journal.transaction():
                dealer.play_shoe(index, last=index == shoes - 1)


def pit_of(coups):
    folder = WORK / f"month-of-{coups}"
    for table in range(1, TABLES + 1):
        path = folder / str(table) / "table.db"
        if not path.exists():
            deal_table(path, table, -(-coups // (TABLES * COUPS_A_SHOE)))
    return folder


class Answer(NamedTuple):
    value: object
    seconds: float


def ask(work, *arguments):
    start = time.perf_counter()
    process, pipe = jobs.start(work, arguments, "en")
    kind = "progress"
    while kind == "progress":
        kind, value = pipe.recv()
    seconds = time.perf_counter() - start
    process.join()
    assert kind == "done", value
    return Answer(value, seconds)


def ask_first(question, *job):
    shutil.rmtree(memory_folder(), ignore_errors=True)
    first = ask(*job)
    print(f"{question:40}{first.seconds:8.2f} s", flush=True)
    return first


def ask_again(question, first, *job):
    answers = [ask(*job) for _ in range(ROUNDS)]
    seconds = statistics.median(answer.seconds for answer in answers)
    ratio = first.seconds / seconds
    verdict = "met" if ratio >= TARGET else "MISSED"
    print(f"  {question:38}{seconds:8.2f} s{ratio:7.1f}x  at least {TARGET}x  {verdict}", flush=True)
    return answers[-1].value


def review(folder):
    files = [AuditFile(folder)]
    first = ask_first("Review, the first pass", audit_to_show, files, Filter())
    again = ask_again("again", first, audit_to_show, files, Filter())
    assert figures_of(again.survey) == figures_of(first.value.survey)
    assert [*again.findings, *again.corrections] == [*first.value.findings, *first.value.corrections]
    for question, wanted in FILTERS.items():
        remembered = ask_again(question, first, audit_to_show, files, wanted).survey.audit
    plain = audit_files(files, wanted)
    assert (remembered.coups, remembered.found) == (plain.coups, plain.found)
    print(f"  {first.value.survey.audit.coups:,} coups, and the figures are equal")


def who_needs_help(folder):
    job = (count_figures, folder, [], usual_shifts())
    month = Period.around(START.date(), Span.MONTH)
    first = ask_first("Who needs help, the first pass", *job, month)
    assert ask_again("again", first, *job, month) == first.value
    ask_again("for one week", first, *job, Period.around(START.date(), Span.WEEK).stepped(1))


def changed_record(folder):
    """One dealer's name is changed in one record, and the file keeps its size and its date."""
    path = folder / "1" / "table.db"
    kept = shutil.copy2(path, WORK / "unchanged.db")
    try:
        edit(path, "UPDATE records SET body = replace(body, 'Dealer 12', 'Dealer 13') WHERE id = 2")
        shutil.copystat(kept, path)
        audited, seconds = ask(audit_to_show, [AuditFile(folder)], Filter())
    finally:
        kept.replace(path)
    verdict = "caught" if audited.survey.audit.found[FindingKind.ALTERED] else "MISSED"
    print(f"{'A changed record':40}{seconds:8.2f} s  {verdict}")


if __name__ == "__main__":
    os.environ["TABLEKEEPER_HOME"] = str(WORK / "home")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    pit = pit_of(int(sys.argv[1]) if sys.argv[1:] else 500_000)
    review(pit)
    who_needs_help(pit)
    changed_record(pit)
