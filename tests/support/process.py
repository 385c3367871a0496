"""The real program, in a process of its own."""

import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from tablekeeper.errors import JournalError
from tablekeeper.history import replay
from tablekeeper.journal.reader import JournalReader

PROGRAM = [sys.executable, "-m", "tablekeeper_ui"]
needs_folder_modes = pytest.mark.skipif(os.name == "nt", reason="a folder's mode does nothing on Windows")
removes_an_open_file = pytest.mark.skipif(os.name == "nt", reason="Windows lets nobody delete or move an open journal")


def as_ordinary_user(script):
    """Run Python so that file modes count. Root ignores them until it gives up that power."""
    command = [sys.executable, "-c", script]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        for prefix in (["setpriv", "--bounding-set=-dac_override,-dac_read_search"], ["unshare", "--user"]):
            if shutil.which(prefix[0]) and not subprocess.run([*prefix, "true"], capture_output=True).returncode:
                return subprocess.run([*prefix, *command], capture_output=True, text=True, check=True).stdout
        pytest.skip("root cannot give up its power over file modes here")
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


@contextmanager
def x_display(size="1366x768"):
    """The environment of a private X server."""
    if not all(map(shutil.which, ("Xvfb", "xdotool"))):
        pytest.skip("Xvfb and xdotool are needed")
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", f"{size}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield os.environ | {"DISPLAY": f":{server.stdout.readline().strip()}", "QT_QPA_PLATFORM": "xcb"}
        finally:
            server.terminate()


def stored_table(journal):
    with JournalReader(journal) as reader:
        return replay(list(reader.records(reader.last_landmark().id))).table


class Running:
    """The window on an X display. Leaving the block kills it."""

    def __init__(self, env, journal, *arguments):
        self.env, self.journal = env, journal
        self.process = subprocess.Popen([*PROGRAM, "--journal", journal, *arguments], env=env)
        window = self.xdotool("search", "--sync", "--onlyvisible", "--pid", str(self.process.pid)).split()[0]
        self.xdotool("windowfocus", "--sync", window)

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self.env, capture_output=True, text=True, check=True, timeout=90).stdout

    def type(self, keys):
        for names, text in re.findall(r"<([^>]+)>|([^<]+)", keys):
            self.xdotool(*(["key", "--delay", 30, *names.split()] if names else ["type", "--delay", 30, "--", text]))

    def table_when(self, reached):
        """The journal's table, once it is as `reached` wants."""
        deadline, table = time.monotonic() + 30, None
        while time.monotonic() < deadline:
            try:
                if reached(table := stored_table(self.journal)):
                    return table
            except JournalError:
                pass
            time.sleep(0.02)
        pytest.fail(f"The table stopped at {table and (table.coup, table.wagers, len(table.played))}")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
