"""Print each speed figure beside its baseline from the same run. It needs Linux and Xvfb.

python tests/benchmarks/run.py [keys launch review audit spreadsheet pauses memory busy library]

The first run simulates a year's journal, and keeps it in build/benchmarks.
"""

import json
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
WORK = HERE.parents[1] / "build" / "benchmarks"
YEAR_SHOES = 3800
FRAME = 1000 / 60
ROUNDS = 15
PARTS = ["keys", "launch", "review", "audit", "spreadsheet", "pauses", "memory", "busy", "library"]

sys.path.insert(0, str(HERE.parent / "support"))
from process import PROGRAM, x_display  # noqa: E402


def show(work, figure, baseline, unit, target):
    ratio = figure / baseline
    verdict = "met" if ratio <= target else "MISSED"
    print(f"{work:52}{figure:9.1f}{baseline:10.1f} {unit:3}{ratio:7.2f}x  at most {target:g}x  {verdict}", flush=True)


def run(script, *arguments):
    command = [sys.executable, HERE / script, *arguments]
    return json.loads(subprocess.run(command, cwd=WORK, stdout=subprocess.PIPE, check=True).stdout)


def journal(shoes):
    path = WORK / f"{shoes}-shoes.db"
    if not path.exists():
        command = ["simulate", "--shoes", str(shoes), "--seed", "1", "--journal", path]
        subprocess.run([*PROGRAM, *command], check=True, stdout=sys.stderr)
    return path


def medians(*measures, rounds=ROUNDS):
    """Take turns, so that a slow moment of the machine falls on all alike. The first round only warms caches."""
    taken = [[measure() for measure in measures] for _ in range(rounds + 1)]
    return [statistics.median(each) for each in zip(*taken[1:], strict=True)]


def percentile(seconds, rank):
    """In milliseconds."""
    return statistics.quantiles(seconds, n=100)[rank - 1] * 1000


def keys():
    bare, table = [], []
    for _ in range(5):
        bare += run("window.py", "bare_keys")
        table += run("window.py", "table_keys")
    show("Card key to committed and painted, median", percentile(table, 50), percentile(bare, 50), "ms", 1.5)
    show("  99th percentile, against that median", percentile(table, 99), percentile(table, 50), "ms", 3)
    new = run("window.py", "new_stake_keys")
    show("  the same, when every stake is new", percentile(new, 99), percentile(new, 50), "ms", 3)


def launch():
    def started(*command):
        def measure():
            start = time.time()
            return (run(*command) - start) * 1000

        return measure

    tables = [started("launch.py", "--journal", path) for path in (WORK / "empty.db", journal(YEAR_SHOES))]
    bare, empty, year = medians(started("bare.py"), *tables)
    show("Launch, against a bare window", empty, bare, "ms", 1.8)
    show("  on a year's journal, against an empty one", year, empty, "ms", 1.1)


def review():
    sizes = [journal(YEAR_SHOES), journal(YEAR_SHOES // 10)]
    runs = [[run("window.py", "review", path) for path in sizes] for _ in range(5)]
    for step, work in (("open", "Opening Review, against a tenth the size"), ("jump", "  jumping to a coup")):
        year, tenth = (statistics.median(each[size][step] for each in runs) * 1000 for size in (0, 1))
        show(work, year, tenth, "ms", 1.5)


def audit():
    year, small = journal(YEAR_SHOES), journal(YEAR_SHOES // 10)
    tenths = [run("journals.py", "audit", small) for _ in range(2)]
    rows, whole = run("journals.py", "read", year), run("journals.py", "audit", year)
    tenths += [run("journals.py", "audit", small) for _ in range(3)]
    tenth = sorted(tenths, key=lambda each: each["seconds"])[2]
    show(f"Auditing {whole['coups']:,} coups, against decoding them", whole["seconds"], rows["seconds"], "s", 5)
    show("  against a tenth as many: time", whole["seconds"], tenth["seconds"], "s", 11)
    show("  against a tenth as many: peak memory", whole["peak"], tenth["peak"], "MB", 1.3)


def spreadsheet():
    small = journal(YEAR_SHOES // 100)
    exported = small.with_suffix(".csv")
    run("journals.py", "export", small)
    turns = [[run("journals.py", "audit", file)["processor"] for file in (exported, small)] for _ in range(5)]
    csv, stored = map(min, zip(*turns, strict=True))
    show("Auditing an export, against its journal", csv, stored, "s", 3)


def pauses():
    stored = journal(YEAR_SHOES // 10)
    exported = stored.with_suffix(".csv")
    if not exported.exists():
        run("journals.py", "export", stored)
    turns = [run("window.py", "spreadsheet_pauses", exported) for _ in range(3)]
    clock, processor = (statistics.median(turn[key] for turn in turns) * 1000 for key in ("clock", "processor"))
    show(f"Longest pause in opening a CSV of {turns[0]['coups']:,} coups", clock, FRAME, "ms", 3)
    show("  in processor time", processor, FRAME, "ms", 3)


def memory():
    resident = run("window.py", "memory")
    show("Memory after 2,000 coups, against after 100", resident["2000"], resident["100"], "MB", 1.1)


def busy():
    figures = run("window.py", "busy_keys", journal(YEAR_SHOES))
    print(f"{'Key to painted, 99th percentile, idle':52}{percentile(figures.pop('idle'), 99):9.1f}{'':10} ms")
    for job, times in figures.items():
        show(f"  during the {job}, against one frame", percentile(times, 99), FRAME, "ms", 3)


def library():
    import odds
    import prediction

    show("Odds of a whole layout, against enumeration", *(each * 1000 for each in odds.measure()), "ms", 0.1)
    show("A simulated coup, against the plain engine", *(each * 1e6 for each in prediction.measure()), "µs", 0.1)


if __name__ == "__main__":
    WORK.mkdir(parents=True, exist_ok=True)
    # An installed program has its bytecode.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with x_display("1920x1080") as display:
        path = os.pathsep.join(filter(None, [sys.path[0], os.environ.get("PYTHONPATH")]))
        os.environ.update(display, PYTHONPATH=path, TABLEKEEPER_HOME=str(WORK / "home"))
        print(f"{'':52}{'figure':>9}{'baseline':>10}")
        for name in sys.argv[1:] or PARTS:
            globals()[name]()
