"""Auditing a journal, against only reading, hashing and decoding its rows.

    python tests/benchmarks/audit_speed.py [SHOES [FOLDER]]

It simulates a journal of SHOES shoes and one a tenth the size; in FOLDER, they are kept for the next run.
Times are CPU seconds, the best of three, each in a fresh process.
"""

import resource
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from multiprocessing import get_context
from pathlib import Path
from time import process_time

from tablekeeper.audit.sources import AuditFile, open_source
from tablekeeper.audit.summary import audit_files
from tablekeeper.house.loading import load_rules
from tablekeeper.journal.format import FIRST_HASH, chained
from tablekeeper.journal.reader import Reader
from tablekeeper.simulation import simulate
from tablekeeper.table.events import decode


def read_only(path):
    previous = FIRST_HASH
    with Reader(path) as journal:
        for number, at, landmark, body, stored in journal.records():
            previous = chained(previous, number, at, landmark, body)
            assert previous == stored
            decode(body)


def audit(path):
    audited = audit_files([AuditFile(path)])
    assert not audited.findings
    return audited.coups


def open_and_jump(path):
    with closing(open_source(AuditFile(path))) as source:
        source.shoe(len(source) // 2)


def _timed(work, path):
    start = process_time()
    result = work(path)
    return process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024, result


def measure(work, path):
    """Seconds, peak megabytes and the result."""
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        return min(pool.submit(_timed, work, path).result() for _ in range(3))


def main(shoes, folder):
    figures = []
    for count in (max(1, shoes // 10), shoes):
        path = folder / f"simulated-{count}.db"
        if not path.exists():
            simulate(path, count, 1, load_rules())
        base, (seconds, memory, coups), jump = (measure(work, path) for work in (read_only, audit, open_and_jump))
        figures.append((seconds, memory, jump[0]))
        print(
            f"{coups:,} coups: rows alone {base[0]:.2f} s, audit {seconds:.2f} s ({seconds / base[0]:.1f}x; target 5x),"
            f" {memory:.0f} MB; open and audit one shoe {1000 * jump[0]:.0f} ms"
        )
    time, memory, jump = (large / small for small, large in zip(*figures, strict=True))
    print(
        f"Ten times the coups: {time:.1f}x the time (11x), {memory:.2f}x the memory (1.3x), {jump:.2f}x to open (1.5x)"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(int(sys.argv[1]) if sys.argv[1:] else 373, Path(sys.argv[2] if sys.argv[2:] else scratch))
