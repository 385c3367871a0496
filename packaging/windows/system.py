"""Where Windows programs run, with a Python of the build's own. `wine.py` stands in for it on Linux."""

import os
import shutil
import subprocess
import sys
from io import BufferedReader
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT
from threading import Thread

from environments import Environment, run
from start import ROOT

HERE = Path(__file__).parent
WORK = ROOT / "build/windows"
PYTHON = WORK / "python"
_TIMEOUT_SECONDS = 7200
_LAST_WORDS_SECONDS = 5


def fetch(folder: Path, *packages: str) -> None:
    """Put conda-forge's Windows packages in a folder, unless they are there."""
    done = folder / "fetched"
    if done.exists() and done.read_text() == " ".join(packages):
        return
    print(f"Fetching {', '.join(packages)} from conda-forge.", flush=True)
    shutil.rmtree(folder, ignore_errors=True)
    tools = Environment(WORK / "tools")
    tools.install("--requirement", HERE / "requirements.txt")
    run(tools.program("python"), HERE / "conda.py", folder, *packages)
    done.write_text(" ".join(packages))


def fetch_python() -> None:
    """python.org's own installer cannot be run by a 64-bit Wine, and one Python everywhere makes one bundle."""
    # psycopg's wheel holds libpq, but not its licence.
    fetch(PYTHON, "python=3.11", "pip", "licence:libpq")


def _relay(pipe: BufferedReader) -> None:
    while printed := pipe.read1():
        sys.stdout.buffer.write(printed)
        sys.stdout.buffer.flush()


class Windows:
    """Runs Windows programs."""

    def path(self, file: Path) -> str:
        """A file's name, as Windows programs know it."""
        return str(file)

    def command(self, program: Path, *arguments: str | Path) -> list[str]:
        return [str(program), *(self.path(each) if isinstance(each, Path) else each for each in arguments)]

    def variables(self) -> dict[str, str]:
        """Those of this process, without any that lead to another Python's code or to somebody's records."""
        own = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "TABLEKEEPER"))}
        return own | {"PYTHONNOUSERSITE": "1"}

    def searching(self, folder: Path) -> dict[str, str]:
        """The variables with which programs and libraries are looked for in this folder first."""
        return {"PATH": f"{folder};{os.environ['PATH']}"}

    def run(self, program: Path, *arguments: str | Path, **variables: str) -> None:
        """Run a program, and exit if it fails or hangs."""
        command = self.command(program, *arguments)
        # Under Wine, Python cannot start if its output is a Linux file, so it always gets a pipe.
        process = subprocess.Popen(command, env=self.variables() | variables, stdin=DEVNULL, stdout=PIPE, stderr=STDOUT)
        relay = Thread(target=_relay, args=(process.stdout,), daemon=True)
        relay.start()
        try:
            status = process.wait(_TIMEOUT_SECONDS)
        except subprocess.TimeoutExpired:
            process.kill()
            sys.exit(f"Never ended: {' '.join(command)}")
        relay.join(_LAST_WORDS_SECONDS)
        if status:
            sys.exit(f"Failed: {' '.join(command)}")

    def python(self, *arguments: str | Path, **variables: str) -> None:
        self.run(PYTHON / "python.exe", *arguments, **variables)
