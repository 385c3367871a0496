"""Try a built or installed Tablekeeper, away from the checkout and from anyone's records.

python3 packaging/smoke.py PROGRAM
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from environments import x_display
from start import ROOT

RESOURCES = ROOT / "resources/tablekeeper_resources"
PACKAGES = (ROOT / "tablekeeper", ROOT / "ui/tablekeeper_ui", RESOURCES)
TIMEOUT_SECONDS = 300
# Drawn by tests/support/drawn_cards.py.
CARD_PICTURE = ROOT / "packaging/nine-of-hearts.jpg"


def contents() -> dict[str, list[str]]:
    """Every module and resource of the checkout. Many load only on first use, so a lost one would show late."""
    sources = [file.relative_to(package.parent) for package in PACKAGES for file in package.rglob("*.py")]
    resources = [file.relative_to(RESOURCES) for file in RESOURCES.rglob("*.*")]
    modules = (".".join(file.with_suffix("").parts) for file in sources if file.stem != "__main__")
    return {
        "modules": sorted(module.removesuffix(".__init__") for module in modules),
        "resources": sorted(file.as_posix() for file in resources if file.suffix not in (".py", ".pyc")),
    }


def has_text(pdf: bytes) -> bool:
    """Whether a page shows text in a font that the file holds. With no fonts, Qt names one but draws only boxes."""
    pages = []
    for stream in re.findall(rb"stream\r?\n(.*?)endstream", pdf, re.DOTALL):
        with suppress(zlib.error):
            pages.append(zlib.decompress(stream))
    return b"/FontFile" in pdf and any(re.search(rb"> ?Tj\b", page) for page in pages)


@contextmanager
def real_screen() -> Iterator[dict[str, str]]:
    """Yield the variables with which a program opens real windows. On Linux they open on a private display."""
    variables = {name: value for name, value in os.environ.items() if name != "QT_QPA_PLATFORM"}
    if sys.platform != "linux":
        yield variables
        return
    if not shutil.which("Xvfb"):
        sys.exit("The window is tried on Xvfb, which is missing.")
    with x_display() as display:
        yield variables | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}


def smoke(program: Path, self_test: Sequence[str | Path] = ()) -> None:
    """Exit with the cause at the first fault. A bundle has the self-test in it; otherwise give its command."""
    with tempfile.TemporaryDirectory() as scratch, real_screen() as screen:
        folder = Path(scratch)

        def run(*command: str | Path, **variables: str) -> str:
            environment = {**screen, "TABLEKEEPER_HOME": scratch, **variables}
            done = subprocess.run(
                command, cwd=folder, env=environment, capture_output=True, encoding="utf-8", timeout=TIMEOUT_SECONDS
            )
            if done.returncode or "Traceback" in done.stderr:
                sys.exit(f"Failed: {' '.join(map(str, command))}\n{done.stdout}{done.stderr}")
            return done.stdout

        coup = json.loads(run(program, "check", "2 K 3 4 7 5", "--bet", "banker:100", "--json"))
        if coup["wagers"][0]["net"] != "95.00":
            sys.exit(f"A winning Banker wager of 100 must net 95.00: {coup}")
        run(program, "simulate", "--shoes", "1", "--seed", "1", "--journal", "practice.db")
        run(program, "export", "practice.db", "--to", "coups.xlsx")
        run(program, "audit", "*.xlsx")
        run(program, "worksheet", "--skill", "payout", "--count", "5", "--seed", "1", "--to", "sheet.pdf")
        if not has_text((folder / "sheet.pdf").read_bytes()):
            sys.exit("The worksheet has no text in it.")
        listed = folder / "contents.json"
        listed.write_text(json.dumps({**contents(), "card": str(CARD_PICTURE)}), "utf-8")
        command = [*self_test, listed] if self_test else [program]
        run(*command, TABLEKEEPER_SELF_TEST=str(listed))
    print(f"{program} works.")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    smoke(Path(sys.argv[1]).absolute())
