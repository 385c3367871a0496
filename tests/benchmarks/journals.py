"""Reading and auditing a journal. Each runs in a process of its own, and prints seconds and peak megabytes."""

import json
import resource
import sqlite3
import sys
import time
from pathlib import Path

from tablekeeper.audit.journals.export import export_journal
from tablekeeper.audit.sources import AuditFile
from tablekeeper.audit.summary.files import audit_files
from tablekeeper.journal.format import FIRST_HASH, chained_hash
from tablekeeper.table.events import decode


def read(journal):
    """Only reading, hashing and decoding the rows."""
    previous = FIRST_HASH
    connection = sqlite3.connect(f"{journal.as_uri()}?mode=ro", uri=True)
    for number, at, landmark, body in connection.execute("SELECT id, at, landmark, CAST(body AS BLOB) FROM records"):
        previous = chained_hash(previous, number, at, landmark, body)
        decode(body)


def audit(journal):
    return audit_files([AuditFile(journal)]).coups


def export(journal):
    export_journal(journal, journal.with_suffix(".csv"))


if __name__ == "__main__":
    start = time.perf_counter()
    processor_start = time.process_time()
    coups = globals()[sys.argv[1]](Path(sys.argv[2]).resolve())
    seconds, peak = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    processor = time.process_time() - processor_start
    print(json.dumps({"seconds": seconds, "processor": processor, "peak": peak, "coups": coups}))
