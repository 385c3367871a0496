"""Wine, set up in build/windows so that the packages run. Nothing that is added to it goes into the product."""

import re
import shutil
import struct
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from environments import output, run, x_display
from start import FONTS, install_system_packages
from windows.system import PYTHON, WORK, Windows, fetch, fetch_python

PREFIX = WORK / "wine"
DRIVE_C = PREFIX / "drive_c"
_SYSTEM32 = DRIVE_C / "windows/system32"
_BINUTILS = "x86_64-w64-mingw32-"
# Debian's package for each file.
_PACKAGES = {
    "wine": "/usr/bin/wine",
    "wine64": "/usr/lib/wine/wine64",
    "fonts-wine": "/usr/share/wine/fonts/tahoma.ttf",
    "nsis": "/usr/bin/makensis",
    "binutils-mingw-w64-x86-64": f"/usr/bin/{_BINUTILS}ld",
    "xvfb": "/usr/bin/Xvfb",
    "openbox": "/usr/bin/openbox",
}
# No offer to fetch Mono or Gecko, no entries in the desktop's own menu, and no debugger, in which a crash would hang.
_OVERRIDES = "mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=;ucrtbase,mscms=n,b"
_SET_UP_SECONDS = 900
_COLOUR_FUNCTIONS = ("GetColorProfileFromHandle", "CloseColorProfile", "WcsCreateIccProfile", "OpenColorProfileW")


class Wine(Windows):
    """Runs Windows programs on Linux, on a screen of their own."""

    def __init__(self, display: str) -> None:
        self.display = display

    def path(self, file: Path) -> str:
        if file.is_relative_to(DRIVE_C):
            return f"C:/{file.relative_to(DRIVE_C)}".replace("/", "\\")
        return f"Z:{file}".replace("/", "\\")

    def command(self, program: Path, *arguments: str | Path) -> list[str]:
        return ["wine", *super().command(Path(self.path(program)), *arguments)]

    def variables(self) -> dict[str, str]:
        return super().variables() | {
            "DISPLAY": self.display,
            "WINEPREFIX": str(PREFIX),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": _OVERRIDES,
            # Otherwise a name in Chinese cannot be given to a file.
            "LC_ALL": "C.UTF-8",
        }

    def searching(self, folder: Path) -> dict[str, str]:
        return {"WINEPATH": self.path(folder)}

    def start(self, *command: str) -> subprocess.Popen[bytes]:
        """Start a Linux program beside Wine's, with nothing to read or write."""
        nothing = subprocess.DEVNULL
        return subprocess.Popen(command, env=self.variables(), stdin=nothing, stdout=nothing, stderr=nothing)

    def stop(self) -> None:
        """End every Windows program in this Wine, and no other's."""
        self.start("wineserver", "--kill").wait()
        self.start("wineserver", "--wait").wait()


@contextmanager
def running_wine() -> Iterator[Wine]:
    """Yield Wine, ready for use. What is missing is installed first."""
    missing = [package for package, file in _PACKAGES.items() if not Path(file).exists()]
    install_system_packages(testing=False, also=missing)
    if not shutil.which("wine"):
        sys.exit("Wine is missing. The installer is built on Windows, or on Debian and its kin.")
    fetch_python()
    with x_display() as display:
        wine = Wine(display)
        window_manager = wine.start("openbox")
        try:
            _prepare(wine)
            # Wine's services would inherit the pipes of the first program that needs them, and never close them.
            # So these two start them: one stays open, and the other ends once they are all running.
            idle = wine.start("wine", "winemine")
            wine.start("wine", "winecfg", "-v", "win10").wait(_SET_UP_SECONDS)
            yield wine
            idle.terminate()
        finally:
            wine.stop()
            window_manager.terminate()


def _prepare(wine: Wine) -> None:
    done = PREFIX / "prepared"
    if done.exists():
        return
    print("Setting Wine up. This takes a minute or two, once.", flush=True)
    if wine.start("wine", "wineboot", "--init").wait(_SET_UP_SECONDS):
        sys.exit("Failed: wine wineboot --init")
    _add_fonts(wine)
    wine.stop()
    # numpy needs complex functions that Wine's own C runtime lacks.
    shutil.copyfile(PYTHON / "ucrtbase.dll", _SYSTEM32 / "ucrtbase.dll")
    _add_icu()
    _add_colour_management()
    # Rust's code, as in python-calamine, takes random bytes from this. An older function of Windows does the same.
    _add_library("bcryptprimitives.dll", ["ProcessPrng = advapi32.SystemFunction036"])
    done.touch()


def _add_fonts(wine: Wine) -> None:
    """Qt does not find Wine's own font, and Wine offers no other for a symbol that a font lacks."""
    for font in Path("/usr/share/fonts/truetype").glob("*/*.tt[fc]"):
        if font.parent.name in FONTS.values():
            # The tests' offscreen platform looks in the folder, and a real window in the registry.
            shutil.copy(font, DRIVE_C / "windows/Fonts")
            _set(wine, r"HKLM\Software\Microsoft\Windows NT\CurrentVersion\Fonts", font.stem, "REG_SZ", font.name)
    # A LOGFONT: its height, weight and name.
    chosen = struct.pack("<i12xi8x64s", -12, 400, "DejaVu Sans".encode("utf-16-le"))
    _set(wine, r"HKCU\Control Panel\Desktop\WindowMetrics", "MessageFont", "REG_BINARY", chosen.hex())


def _set(wine: Wine, key: str, name: str, kind: str, value: str) -> None:
    wine.start("wine", "reg", "add", key, "/v", name, "/t", kind, "/d", value, "/f").wait(_SET_UP_SECONDS)


def _add_icu() -> None:
    """Qt needs Windows' ICU. conda-forge's has the same functions, with its version added to each name."""
    fetch(WORK / "icu", "icu")
    libraries = WORK / "icu/Library/bin"
    common = next(libraries.glob("icuuc[0-9]*.dll"))
    version = common.stem.removeprefix("icuuc")
    for library in (common, libraries / f"icudt{version}.dll"):
        shutil.copyfile(library, _SYSTEM32 / library.name)
    names = set(re.findall(rf"\] ((?:ucnv|UCNV)\w+)_{version}\b", output(f"{_BINUTILS}objdump", "-p", common)))
    _add_library("icuuc.dll", [f"{name} = {common.stem}.{name}_{version}" for name in sorted(names)])


def _add_colour_management() -> None:
    """Qt finds no screen if it cannot ask for the colour profile. These answer that there is none."""
    labels = "".join(f".globl {name}\n{name}:\n" for name in _COLOUR_FUNCTIONS)
    _add_library("mscms.dll", list(_COLOUR_FUNCTIONS), f"{labels}xor %eax, %eax\nret\n")


def _add_library(name: str, exports: list[str], assembly: str = "") -> None:
    with tempfile.TemporaryDirectory() as scratch:
        listed, source, code = (Path(scratch, f"library.{ending}") for ending in ("def", "s", "o"))
        listed.write_text("\n".join((f"LIBRARY {name}", "EXPORTS", *exports, "")))
        source.write_text(assembly)
        run(f"{_BINUTILS}as", "-o", code, source)
        run(f"{_BINUTILS}ld", "--shared", "-e", "0", "-o", _SYSTEM32 / name, code, listed)
