"""Try the Windows installer under Wine, as a user would, and then run the tests there. Build the installer first.

python3 packaging/check_windows.py                             both
python3 packaging/check_windows.py installer                   install, use, upgrade and remove
python3 packaging/check_windows.py test [pytest's arguments]   the README's two commands
"""

import json
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from environments import output
from smoke import CARD_PICTURE, TIMEOUT_SECONDS
from start import ROOT, install_system_packages
from windows.installer import BUNDLE, checkout_version, installer_file, pack
from windows.system import PYTHON, WORK, fetch
from windows.wine import DRIVE_C, PREFIX, Wine, running_wine

TOOLS = {"xdotool": "xdotool", "poppler-utils": "pdftotext", "git": "git", "imagemagick": "import"}
UNINSTALL_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Tablekeeper"
# The last window, just before it was closed.
SCREENSHOT = WORK / "window.png"
# Wine knows this folder as \\pit\records.
SHARE = PREFIX / "dosdevices/unc/pit/records"


def require(holds: object, fault: str) -> None:
    if not holds:
        sys.exit(f"Failed: {fault}")


def wait_until(holds: Callable[[], object], fault: str) -> None:
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while not holds():
        require(time.monotonic() < deadline, fault)
        time.sleep(0.5)


class Laptop:
    """Wine, with the places that Tablekeeper uses in it."""

    def __init__(self, wine: Wine) -> None:
        self.wine = wine
        user = next(DRIVE_C.glob("users/*/AppData")).parent
        self.folder = user / "AppData/Local/Programs/Tablekeeper"
        self.records = user / "AppData/Local/tablekeeper"
        self.shortcut = user / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Tablekeeper.lnk"

    def call(self, *command: str) -> subprocess.CompletedProcess[str]:
        variables = self.wine.variables()
        return subprocess.run(
            command, env=variables, input="", capture_output=True, encoding="utf-8", timeout=TIMEOUT_SECONDS
        )

    def run(self, program: Path, *arguments: str | Path) -> subprocess.CompletedProcess[str]:
        return self.call(*self.wine.command(program, *arguments))

    def tablekeeper(self, *arguments: str | Path) -> str:
        done = self.run(self.folder / "tablekeeper.exe", *arguments)
        require(done.returncode == 0, f"tablekeeper {arguments[0]}: {done.stdout}{done.stderr}")
        return done.stdout

    def coups(self, file: str | Path) -> int:
        return int(json.loads(self.tablekeeper("audit", file, "--json"))["coups"])

    def listed_version(self) -> str:
        """What Windows' list of programs shows, or nothing."""
        done = self.call("wine", "reg", "query", UNINSTALL_KEY, "/v", "DisplayVersion")
        return "" if done.returncode else done.stdout.split()[-1]

    def stored(self) -> dict[Path, bytes]:
        return {file: file.read_bytes() for file in self.records.rglob("*") if file.is_file()}

    def windows(self) -> list[str]:
        return self.call("xdotool", "search", "--onlyvisible", "--name", "^Tablekeeper").stdout.split()

    def is_running(self) -> bool:
        """A program goes on for a moment after its window has closed."""
        listing = ["wine", "wmic", "process", "get", "name"]
        names = subprocess.check_output(listing, env=self.wine.variables(), encoding="utf-16").split()
        return not {"tablekeeperw.exe", "python.exe"}.isdisjoint(names)

    @contextmanager
    def open_window(self, *command: str) -> Iterator[None]:
        """Start the window, and close it after the block as a user would."""
        self.wine.start(*command)
        wait_until(self.windows, "the window never appears")
        self.call("xdotool", "windowactivate", "--sync", self.windows()[0], "sleep", "2")
        yield
        self.call("import", "-window", "root", str(SCREENSHOT))
        self.call("xdotool", "key", "alt+F4")
        wait_until(lambda: not self.is_running(), "the window does not close")

    def deal(self) -> None:
        """The README's coup."""
        for keys in ("b", "3 banker 100\n", "2k3475", "\n"):
            self.call("xdotool", "type", "--delay", "150", keys.replace("\n", "\r"))
            time.sleep(1)

    @contextmanager
    def from_start_menu(self) -> Iterator[None]:
        with self.open_window("wine", "start", self.wine.path(self.shortcut)):
            yield


def check_installing(laptop: Laptop) -> None:
    for earlier in (laptop.folder, laptop.records, SHARE):
        shutil.rmtree(earlier, ignore_errors=True)
    require(laptop.run(installer_file(), "/S").returncode == 0, "the installer")
    require(laptop.listed_version() == checkout_version(), "it is not in the list of programs")
    require(laptop.shortcut.is_file(), "it is not in the Start menu")


def check_dealing(laptop: Laptop) -> None:
    with laptop.from_start_menu():
        laptop.deal()
    laptop.tablekeeper("export", laptop.records / "table.db", "--to", laptop.records / "coups.csv")
    require("95.00" in (laptop.records / "coups.csv").read_text("utf-8"), "Banker's 100 was not paid 95.00")


def check_reading_a_card(laptop: Laptop) -> None:
    (picture,) = json.loads(laptop.tablekeeper("read", CARD_PICTURE, "--json"))["pictures"]
    require([(seen["card"], seen["sure"]) for seen in picture["cards"]] == [("9h", True)], f"it read {picture}")


def check_a_pdf(laptop: Laptop) -> None:
    laptop.tablekeeper("report", laptop.records / "table.db", "--to", laptop.records / "report.pdf")
    require("95.00" in output("pdftotext", laptop.records / "report.pdf", "-"), "the report lacks its text")


def check_a_network_drive(laptop: Laptop) -> None:
    SHARE.mkdir(parents=True)
    shutil.copyfile(laptop.records / "table.db", SHARE / "三號枱.db")
    laptop.tablekeeper("export", r"\\pit\records\三號枱.db", "--to", r"\\pit\records\coups.xlsx")
    require(laptop.coups(r"\\pit\records\*.xlsx") == 1, "a workbook there is not read")
    require("三號枱.db" in laptop.tablekeeper("audit", r"\\pit\records\*.db"), "redirected output loses a Chinese name")


def check_upgrading(laptop: Laptop) -> None:
    later = pack(BUNDLE, "99.0.0", WORK / "later-setup.exe", "zlib")
    (left_over := laptop.folder / "_internal/left-over.dll").touch()
    with laptop.from_start_menu():
        require(laptop.run(later, "/S").returncode == 2 and left_over.exists(), "it upgrades under an open table")
    before = laptop.stored()
    require(laptop.run(later, "/S").returncode == 0 and laptop.listed_version() == "99.0.0", "the upgrade")
    require(not left_over.exists(), "the earlier version's files stay")
    require(laptop.stored() == before, "the upgrade changed the records")
    with laptop.from_start_menu():
        laptop.deal()
    require(laptop.coups(laptop.records / "table.db") == 2, "play does not go on in the same journal")


def check_removing(laptop: Laptop) -> None:
    before = laptop.stored()
    (saved := laptop.folder / "saved here.csv").touch()
    laptop.run(laptop.folder / "uninstall.exe", "/S")
    # The uninstaller carries on as a copy of itself.
    wait_until(lambda: not laptop.listed_version(), "it stays in the list of programs")
    require(list(laptop.folder.iterdir()) == [saved], "the program's files stay, or a user's went")
    require(not laptop.shortcut.exists(), "it stays in the Start menu")
    require(laptop.stored() == before, "removing it changed the records")


STEPS = {
    "Install": check_installing,
    "Deal a coup in the window": check_dealing,
    "Read a card picture": check_reading_a_card,
    "Make a PDF": check_a_pdf,
    "Use a network drive": check_a_network_drive,
    "Upgrade": check_upgrading,
    "Remove": check_removing,
}


def check_installer(laptop: Laptop) -> None:
    require(installer_file().exists(), "there is no installer. Run: python3 packaging/build.py windows")
    for name, step in STEPS.items():
        step(laptop)
        print(f"{name}: works.", flush=True)


def check_readme(laptop: Laptop, pytest_arguments: list[str]) -> None:
    """Both commands run in a copy of the checkout, because each system needs a .venv of its own."""
    copy = WORK / "checkout"
    for old in copy.glob("[!.]*"):
        shutil.rmtree(old) if old.is_dir() else old.unlink()
    for name in output("git", "ls-files", "--cached", "--others", "--exclude-standard", folder=ROOT).splitlines():
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(ROOT / name, copy / name)
    start = copy / "packaging/start.py"
    laptop.wine.python(start, "--version")
    with laptop.open_window(*laptop.wine.command(PYTHON / "python.exe", start, "--journal", WORK / "readme.db")):
        print("The table opens from a checkout.", flush=True)
    # Without pdftotext, the tests that read a PDF back are skipped.
    fetch(WORK / "poppler", "poppler")
    laptop.wine.python(start, "test", *pytest_arguments, **laptop.wine.searching(WORK / "poppler/Library/bin"))


def main(arguments: list[str]) -> None:
    part = arguments[0] if arguments else "both"
    if part not in ("both", "installer", "test"):
        sys.exit(__doc__)
    install_system_packages(False, also=[package for package, program in TOOLS.items() if not shutil.which(program)])
    with running_wine() as wine:
        laptop = Laptop(wine)
        if part != "test":
            check_installer(laptop)
        if part != "installer":
            check_readme(laptop, arguments[1:])


if __name__ == "__main__":
    main(sys.argv[1:])
