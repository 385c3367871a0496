"""Change the code in small ways, and list the changes that no test notices. See docs/testing.md."""

import argparse
import gc
import os
import sys
import tempfile
import time
import tomllib
from pathlib import Path

import hypothesis
import trials
from mutants import mutants_of
from trials import SURVIVED, Session, covers, in_child

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
OUTPUT = ROOT / "build" / "mutation"
TARGET = 0.95


class Run:
    """Tries mutants, and appends the key of each one that dies to `log`."""

    def __init__(self, part, mutants, log, scratch):
        self.mutants = mutants
        self.files = sorted({mutant.file for mutant in mutants})
        self.log = log
        self.tests = part["tests"]
        left_out = " and ".join(f"not {name}" for name in part.get("leave_out", ()))
        self.options = [f"--basetemp={scratch}/tests", "-k", left_out]
        self.baselines = {}
        self.import_seconds = 0
        self.killers = {}

    def try_all(self):
        answer = in_child(self._try_in_place)
        if answer is None:
            sys.exit("The tests do not pass, or cannot be collected, even with no mutant.")
        self.baselines, self.import_seconds, need_import = answer
        if need_import:
            unchanged = need_import[0]._replace(source=Path(need_import[0].file).read_text(encoding="utf-8"))
            if (verdict := in_child(self._try_by_import, unchanged)) != SURVIVED:
                sys.exit(f"Run one after another, the tests fail even with no mutant: {verdict}")
        for mutant in need_import:
            self._note(mutant, in_child(self._try_by_import, mutant))

    def _try_in_place(self):
        """Import once, and try each mutant that can be swapped in afterwards. The others are returned."""
        run_at_import = trials.record_lines(self.files)
        start = time.process_time()

        def work(session):
            functions = trials.load_functions(self.files)
            trials.stop_recording()
            import_seconds = time.process_time() - start
            gc.freeze()
            for name in session.tests:
                self.baselines[name] = in_child(session.baseline, name, self.files)
                if self.baselines[name] is None:
                    print(f"{name} fails.", file=sys.__stderr__)
                    return None
            need_import = []
            for mutant in self.mutants:
                # Dropping a call of super() changes a function's closure, which cannot be swapped.
                if not mutant.in_function_body or covers(run_at_import, mutant) or "super()" in mutant.change:
                    need_import.append(mutant)
                else:
                    self._note(mutant, in_child(try_swapped, session, mutant, functions[mutant.file, mutant.function]))
            return self.baselines, import_seconds, need_import

        def try_swapped(session, mutant, functions):
            trials.swap_code(mutant, functions)
            covering = [name for name, baseline in self.baselines.items() if covers(baseline.lines, mutant)]
            return session.first_failure(self._likeliest_first(covering, mutant), self.baselines)

        return Session(work).run([*self.options, *self.tests])

    def _try_by_import(self, mutant):
        """A table or a default can matter to any test, so all are run."""
        trials.import_instead(mutant, self.import_seconds)

        def work(session):
            # A mutant can rename a test whose parameters come from the code. That alone is no failure.
            names = [name for name in self.baselines if name in session.tests]
            return session.first_failure(self._likeliest_first(names, mutant), self.baselines)

        return Session(work).run([*self.options, *self.tests])

    def _likeliest_first(self, names, mutant):
        """The tests that killed the file's latest mutants, then the fastest."""
        recent = [name for name in self.killers.get(mutant.file, ()) if name in names]
        return list(dict.fromkeys([*recent, *sorted(names, key=lambda name: self.baselines[name].seconds)]))

    def _note(self, mutant, verdict):
        if verdict == SURVIVED:
            return
        with self.log.open("a", encoding="utf-8") as log:
            print(mutant.key, file=log)
        if verdict:
            self.killers[mutant.file] = [verdict, *self.killers.get(mutant.file, ())[:2]]


def read_equivalents(part_name):
    """The keys of the mutants that cannot change a result."""
    entries = tomllib.loads((HERE / "equivalent" / f"{part_name}.toml").read_text(encoding="utf-8"))
    keys = set()
    for place, reasons in entries.items():
        for change, reason in reasons.items():
            if not reason.strip():
                sys.exit(f"{place}: {change} is listed as equivalent with no reason.")
            keys.add(f"{place}: {change}")
    return keys


def report(mutants, killed, equivalent):
    """Print the survivors and the score, and return whether the score meets the target."""
    keys = {mutant.key for mutant in mutants}
    files = {mutant.file for mutant in mutants}
    for mutant in mutants:
        if mutant.key not in killed | equivalent:
            print(f"{mutant.file}:{mutant.lines[0]} {mutant.function}: {mutant.change}")
    for key in sorted(equivalent - (keys - killed)):
        if key.split()[0] in files:
            print(f"Listed as equivalent, but killed or gone: {key}")
    dead = len(keys & killed)
    excluded = len((keys - killed) & equivalent)
    score = dead / max(1, len(keys) - excluded)
    print(f"{len(keys)} mutants: {dead} killed, {excluded} equivalent, {len(keys) - dead - excluded} survived.")
    print(f"Score {score:.1%}; raw score {dead / len(keys):.1%}.")
    return score >= TARGET


def prepare_process():
    os.chdir(ROOT)
    os.nice(5)
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    # The tests' own profile inherits this: a failure is not worth shrinking here.
    hypothesis.settings.register_profile("mutation", phases=["explicit", "generate"], report_multiple_bugs=False)
    hypothesis.settings.load_profile("mutation")
    trials.preload_libraries()
    # Compiling the project and its tests afresh would be half the cost of a trial.
    sys.dont_write_bytecode = False
    sys.pycache_prefix = str(OUTPUT / "bytecode")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=sorted(file.stem for file in (HERE / "parts").glob("*.toml")))
    parser.add_argument("--file", default="", help="only the source files whose path ends so")
    parser.add_argument("--survivors", action="store_true", help="skip the mutants that earlier runs killed")
    options = parser.parse_args()
    prepare_process()

    part = tomllib.loads((HERE / "parts" / f"{options.part}.toml").read_text(encoding="utf-8"))
    files = sorted(file.as_posix() for pattern in part["sources"] for file in Path().glob(pattern))
    files = [file for file in files if file.endswith(options.file)]
    mutants = [mutant for file in files for mutant in mutants_of(file, Path(file).read_text(encoding="utf-8"))]
    if not mutants:
        sys.exit("There is nothing to mutate in those files.")

    log = OUTPUT / f"{options.part}-killed.txt"
    log.parent.mkdir(parents=True, exist_ok=True)
    killed = set(log.read_text(encoding="utf-8").splitlines()) if log.exists() else set()
    if not options.survivors:
        killed = {key for key in killed if key.split()[0] not in files}
    log.write_text("".join(f"{key}\n" for key in killed), encoding="utf-8")

    waiting = [mutant for mutant in mutants if mutant.key not in killed]
    print(f"Trying {len(waiting)} mutants. Those that die are listed in {log}.")
    start = time.monotonic()
    with tempfile.TemporaryDirectory(dir="/dev/shm" if Path("/dev/shm").is_dir() else None) as scratch:
        gc.freeze()
        Run(part, waiting, log, scratch).try_all()
    print(f"That took {time.monotonic() - start:.0f} s.")
    killed = set(log.read_text(encoding="utf-8").splitlines())
    return 0 if report(mutants, killed, read_equivalents(options.part)) else 1


if __name__ == "__main__":
    sys.exit(main())
