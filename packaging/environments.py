"""Python environments that hold Tablekeeper as a user would have it: installed, not linked to the checkout."""

import os
import subprocess
import sys
from pathlib import Path

from start import LOCK


def run(*command: str | Path) -> None:
    """Run a command, and exit if it fails."""
    if subprocess.run(command).returncode:
        sys.exit(f"Failed: {' '.join(map(str, command))}")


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
