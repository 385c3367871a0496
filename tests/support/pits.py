"""Small journals for a pit, and what can befall them."""

import shutil
import sqlite3
from contextlib import closing

from dealer import coup_of, play
from tablekeeper.audit.checks.coup import read_claim
from tablekeeper.audit.checks.incident import Particulars, rule_on_dispute
from tablekeeper.house.loading import load_rules
from tablekeeper.journal.format import TABLE
from tablekeeper.journal.reader import JournalReader
from tablekeeper.keeper import Keeper
from tablekeeper.pit.disputes import dispute_of
from tablekeeper.table.commands import SetDuty

# Player wins with a natural, so each of these coups costs the house its stake.
NATURAL = "9 K K 5"


def deal_at(path, coups, table="", dealer="Dealer 12", stake=10):
    """Play coups on a journal, which is made if it is missing."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with Keeper(path) as keeper:
        if table:
            keeper.do(SetDuty(dealer, table))
        for _ in range(coups):
            play(keeper, NATURAL, f"1 player {stake}")
    return path


def copy_of(path, name):
    target = path.parent / name
    target.parent.mkdir(parents=True, exist_ok=True)
    return shutil.copyfile(path, target)


def records_of(path, kind=TABLE):
    with JournalReader(path, kind) as journal:
        return list(journal.records())


def identity_of(path, kind=TABLE):
    with JournalReader(path, kind) as journal:
        return journal.identity()


def a_dispute(claim="player:10:15", time="2026-03-14T20:00:00.000+00:00", **given):
    """By default, Dealer 7 paid 15 on a winning 10 at table 5."""
    rules = load_rules()
    incident = rule_on_dispute(coup_of(NATURAL), [read_claim(claim, rules)], rules)
    return dispute_of(incident, Particulars(table="5", time=time, dealer="Dealer 7")._replace(**given))


def edit(path, statement):
    """Change a journal as someone with an SQLite browser would."""
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(f"DROP TRIGGER IF EXISTS no_update; DROP TRIGGER IF EXISTS no_delete; {statement}")


def figures_of(survey):
    """All that Review shows of a survey, to compare with another's."""
    audit = survey.audit
    names = "files tables simulated first last coups voids winners checked findings found corrections notes"
    money = {
        currency: (totals.all, totals.by_bet, totals.by_seat, totals.by_dealer, totals.by_table, totals.bets)
        for currency, totals in audit.totals.items()
        if totals.all.coups
    }
    return {
        **{name: getattr(audit, name) for name in names.split()},
        "money": money,
        "rules": audit.rules if audit.coups else None,
        "gaps": [period.gap for period in audit.trays if period.gap],
        "curves": {currency: curve.points for currency, curve in survey.curves.items()},
        "pace": (survey.pace.overall, survey.pace.by_period()),
        "shoes": survey.shoes,
        "choices": {**vars(survey.choices), "tables": None},
    }
