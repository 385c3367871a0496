"""Audit a few rows or a journal, and edit a journal behind its keeper's back."""

import sqlite3
from contextlib import closing

from tablekeeper.audit.sources import AuditFile, open_source
from tablekeeper.audit.summary.files import audit_files
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.journal.format import FIRST_HASH, chained_hash
from tablekeeper.spreadsheets.reading import ReadingOptions

HEADER = "shoe,coup,player_cards,banker_cards,winner,seat,bet,stake,paid"


def audited(path, wanted=None, **reading):
    return audit_files([AuditFile(path, ReadingOptions(**reading))], wanted or Filter())


def shoes_of(path):
    with closing(open_source(AuditFile(path))) as source:
        return list(source.shoes(Filter()))


def sheet(folder, *lines, encoding="utf-8", **reading):
    path = folder / "sheet.csv"
    path.write_bytes("\n".join(lines).encode(encoding))
    return audited(path, **reading)


def tally(audit):
    (totals,) = audit.totals.values()
    return totals.all


def by_row(audit):
    return [(finding.kind, finding.where.row) for finding in audit.findings]


def by_coup(audit):
    return [(each.kind, each.where.shoe, each.where.coup, each.difference) for each in audit.findings]


def noted(audit, words):
    return any(words in note for note in audit.notes)


def edit(path, sql, *, rehash=False):
    """With `rehash` the chain is made whole again, as a program with a bug would have written it."""
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("DROP TRIGGER IF EXISTS no_update")
        db.execute("DROP TRIGGER IF EXISTS no_delete")
        db.execute("DROP TABLE IF EXISTS seal")
        assert db.execute(sql).rowcount
        previous = FIRST_HASH
        for number, at, landmark, body in db.execute("SELECT id, at, landmark, body FROM records").fetchall():
            previous = chained_hash(previous, number, at, landmark, body.encode())
            if rehash:
                db.execute("UPDATE records SET hash = ? WHERE id = ?", (previous, number))
