"""Run tests against mutants. Each trial is a forked process, so no file is changed and no mutant outlives its trial."""

import contextlib
import gc
import importlib
import os
import pickle
import resource
import signal
import sys
import threading
import time
import traceback
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType, FunctionType
from typing import NamedTuple

import pytest

MOST_MEMORY = 3 * 2**30
MOST_SECONDS_WAITING = 120
# A test that takes this much more processor time than it did unmutated is taken to be in an endless loop.
SLOWDOWN = 3
SPARE_SECONDS = 1
# Fixtures import these late. Importing them before the forks spares each trial the cost.
PRELOADED = ("tablekeeper.api", "tablekeeper.keeper", "tablekeeper_ui.cli.main")
# Qt is not safe across a fork, so tests that use these are left out.
QT_FIXTURES = {"qapp", "qtbot", "open_window"}
SURVIVED = "survived"
RUNNER_FAULT = 70


class Baseline(NamedTuple):
    """What one test does with no mutant: its processor time, and each `(file, line)` that it runs."""

    seconds: float
    lines: set


def in_child(work, *arguments):
    """What `work` returns in a forked process, or None if that process dies."""
    reader, writer = os.pipe()
    sys.stdout.flush()
    child = os.fork()
    if not child:
        status = 0
        try:
            with os.fdopen(writer, "wb") as pipe:
                pickle.dump(work(*arguments), pipe)
        except Exception:
            traceback.print_exc(file=sys.__stderr__)
            status = RUNNER_FAULT
        finally:
            os._exit(status)
    os.close(writer)
    with os.fdopen(reader, "rb") as pipe:
        answer = pipe.read()
    if os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == RUNNER_FAULT:
        raise RuntimeError("The runner itself failed, which must not count as a kill.")
    return pickle.loads(answer) if answer else None


def record_lines(files):
    """Start tracing. The set that is returned fills with each `(file, line)` of these files that runs."""
    names = {str(Path(file).resolve()): file for file in files}
    lines = set()

    def on_line(frame, event, argument):
        lines.add((names[frame.f_code.co_filename], frame.f_lineno))
        return on_line

    def on_call(frame, event, argument):
        return on_line if frame.f_code.co_filename in names else None

    threading.settrace(on_call)
    sys.settrace(on_call)
    return lines


def stop_recording():
    threading.settrace(None)
    sys.settrace(None)


def covers(lines, mutant):
    return any((mutant.file, line) in lines for line in mutant.lines)


class Session:
    """A pytest plugin that collects the tests and then hands itself to `work`, in place of running them."""

    def __init__(self, work):
        self.work = work
        self.tests = {}
        self.failed = False
        self.answer = None

    def run(self, arguments):
        """What `work` returns, or None if the tests cannot be collected."""
        pytest.main(
            [
                "-p",
                "no:terminal",
                "-o",
                "addopts=--import-mode=importlib",
                "-p",
                "no:cacheprovider",
                "--capture=sys",
                *arguments,
            ],
            [self],
        )
        return self.answer

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session):
        self.tests = {item.nodeid: item for item in session.items if QT_FIXTURES.isdisjoint(item.fixturenames)}
        if self.tests and not session.testsfailed:
            self.answer = self.work(self)
        return True

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, call):
        if call.excinfo and not call.excinfo.errisinstance(pytest.skip.Exception):
            self.failed = True
            # Describing the failure would take longer than the test did.
            call.excinfo = None

    def passes(self, name):
        test = self.tests[name]
        test.ihook.pytest_runtest_protocol(item=test, nextitem=None)
        return not self.failed

    def baseline(self, name, files):
        """None if the test fails."""
        lines = record_lines(files)
        start = time.process_time()
        return Baseline(time.process_time() - start, lines) if self.passes(name) else None

    def first_failure(self, names, baselines):
        """The name of the first test to fail, or SURVIVED."""
        for name in names:
            _limit(baselines[name].seconds)
            if not self.passes(name):
                return name
        return SURVIVED


def _limit(usual_seconds):
    """End this process if it loops, blocks or eats memory."""
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    signal.setitimer(signal.ITIMER_PROF, SLOWDOWN * usual_seconds + SPARE_SECONDS)
    signal.alarm(MOST_SECONDS_WAITING)


def preload_libraries():
    """Import what the project imports, but none of the project, so that a trial need not."""
    for name in in_child(_libraries):
        with contextlib.suppress(ImportError):
            importlib.import_module(name)


def _libraries():
    before = set(sys.modules)
    load_functions([])
    return [name for name in sys.modules if name not in before and not name.startswith("tablekeeper")]


def load_functions(files):
    """Import the files, and return their functions by file and dotted name, however they are decorated."""
    for module in (*PRELOADED, *(file.removesuffix(".py").replace("/", ".") for file in files)):
        importlib.import_module(module.removesuffix(".__init__"))
    names = {str(Path(file).resolve()): file for file in files}
    functions = {}
    for found in gc.get_objects():
        if type(found) is FunctionType and found.__code__.co_filename in names:
            functions.setdefault((names[found.__code__.co_filename], found.__code__.co_qualname), []).append(found)
    return functions


def swap_code(mutant, functions):
    """Give the functions of one name, already imported, the mutant's code."""
    codes = [compile(mutant.source, mutant.file, "exec")]
    for code in codes:
        codes += [inner for inner in code.co_consts if isinstance(inner, CodeType)]
    for function in functions:
        for code in codes:
            if (code.co_qualname, code.co_firstlineno) == (mutant.function, function.__code__.co_firstlineno):
                function.__code__ = code


def import_instead(mutant, import_seconds):
    """Make the coming import of the mutant's file load the mutant."""
    path = str(Path(mutant.file).resolve())
    code = compile(mutant.source, path, "exec")
    get_code = SourceFileLoader.get_code
    SourceFileLoader.get_code = lambda loader, name: code if loader.path == path else get_code(loader, name)
    _limit(import_seconds)
