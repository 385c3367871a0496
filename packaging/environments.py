"""Python environments that hold Tablekeeper as a user would have it: installed, not linked to the checkout."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from start import LOCK


def run(*command: str | Path) -> None:
    """Run a command, and exit if it fails."""
    if subprocess.run(command).returncode:
        sys.exit(f"Failed: {' '.join(map(str, command))}")


def output(*command: str | Path, folder: Path | None = None) -> str:
    """What a command prints."""
    return subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


@contextmanager
def x_display() -> Iterator[str]:
    """Yield the name of a private X display."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1366x768x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


class Environment:
    """A new virtual environment in a folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        run(sys.executable, "-m", "venv", folder)

    def program(self, name: str) -> Path:
        return self.folder / (f"Scripts/{name}.exe" if os.name == "nt" else f"bin/{name}")

    def pip(self, *arguments: str | Path) -> None:
        run(self.program("python"), "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments)

    def install(self, *arguments: str | Path) -> None:
        self.pip("install", "--constraint", LOCK, *arguments)

    def names(self) -> set[str]:
        """What lies at the top of site-packages."""
        site_packages = next(self.folder.glob("[Ll]ib/**/site-packages"))
        return {path.name for path in site_packages.iterdir()}
