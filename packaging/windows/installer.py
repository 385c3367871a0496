"""Building the Windows bundle, and from it the installer."""

import os
import re
import runpy
import shutil
import sys
from pathlib import Path

from environments import run
from notices import require_whole
from start import LOCK, ROOT
from windows.system import HERE, PYTHON, WORK, Windows, fetch_python

BUNDLE = ROOT / "dist/windows/tablekeeper"
ICON = WORK / "tablekeeper.ico"


def checkout_version() -> str:
    return str(runpy.run_path(str(ROOT / "tablekeeper/__init__.py"))["__version__"])


def installer_file() -> Path:
    return ROOT / f"dist/Tablekeeper-{checkout_version()}-setup.exe"


def four_numbers(version: str) -> tuple[int, ...]:
    """A version as Windows stores it."""
    return (*map(int, re.findall(r"\d+", version)), 0, 0, 0)[:4]


def build_installer(windows: Windows) -> Path:
    """Build the bundle, try it, and pack it."""
    # Its absence should not show only after the long part.
    _makensis()
    fetch_python()
    print("Building the bundle. This takes a few minutes.", flush=True)
    pip = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-warn-script-location")
    tools = ROOT / "packaging/requirements.txt"
    windows.python(*pip, "--constraint", LOCK, "--requirement", tools, f"{windows.path(ROOT)}[all]")
    folders = ("--workpath", WORK / "pyinstaller", "--distpath", BUNDLE.parent)
    spec = ROOT / "packaging/tablekeeper.spec"
    # Only PyInstaller is shown Python's libraries, so that the smoke test misses any that the bundle lacks.
    libraries = windows.searching(PYTHON / "Library/bin")
    windows.python("-m", "PyInstaller", "--noconfirm", "--clean", "--log-level=WARN", *folders, spec, **libraries)
    windows.python(ROOT / "packaging/smoke.py", BUNDLE / "tablekeeper.exe")
    require_whole(BUNDLE)
    return pack(BUNDLE, checkout_version(), installer_file())


def pack(bundle: Path, version: str, target: Path, compressor: str = "lzma") -> Path:
    """Make an installer of a bundle. With `zlib` it is larger, and made much sooner."""
    values = {
        "COMPRESSOR": compressor,
        "BUNDLE": bundle,
        "ICON": ICON,
        "VERSION": version,
        "FOUR_NUMBERS": ".".join(map(str, four_numbers(version))),
        "KILOBYTES": sum(file.stat().st_size for file in bundle.rglob("*")) // 1024,
        "INSTALLER": target,
        # NSIS for Windows makes only 32-bit installers, and a Wine without 32-bit libraries runs only 64-bit ones.
        "MACHINE": "x86" if os.name == "nt" else "amd64",
    }
    definitions = (f"-D{name}={value}" for name, value in values.items())
    run(_makensis(), "-V2", "-WX", "-INPUTCHARSET", "UTF8", *definitions, HERE / "installer.nsi")
    return target


def _makensis() -> str:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    found = shutil.which("makensis") or shutil.which("makensis", path=usual)
    if not found:
        sys.exit("The installer is made by NSIS 3, which is missing. Get it from https://nsis.sourceforge.io.")
    return found
