"""Try a built or installed Tablekeeper, away from the checkout and from anyone's records.

python3 packaging/smoke.py PROGRAM
"""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from start import ROOT

RESOURCES = ROOT / "resources/tablekeeper_resources"
PACKAGES = (ROOT / "tablekeeper", ROOT / "ui/tablekeeper_ui", RESOURCES)
TIMEOUT_SECONDS = 300


def contents() -> dict[str, list[str]]:
    """Every module and resource of the checkout. Many load only on first use, so a lost one would show late."""
    sources = [file.relative_to(package.parent) for package in PACKAGES for file in package.rglob("*.py")]
    resources = [file.relative_to(RESOURCES) for file in RESOURCES.rglob("*.*")]
    modules = (".".join(file.with_suffix("").parts) for file in sources if file.stem != "__main__")
    return {
        "modules": sorted(module.removesuffix(".__init__") for module in modules),
        "resources": sorted(file.as_posix() for file in resources if file.suffix not in (".py", ".pyc")),
    }


def smoke(program: Path, self_test: Sequence[str | Path] = ()) -> None:
    """Exit with the cause at the first fault. A bundle has the self-test in it; otherwise give its command."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)

        def run(*command: str | Path, **variables: str) -> str:
            environment = {**os.environ, "TABLEKEEPER_HOME": scratch, "QT_QPA_PLATFORM": "offscreen", **variables}
            done = subprocess.run(
                command, cwd=folder, env=environment, capture_output=True, text=True, timeout=TIMEOUT_SECONDS
            )
            if done.returncode or "Traceback" in done.stderr:
                sys.exit(f"Failed: {' '.join(map(str, command))}\n{done.stdout}{done.stderr}")
            return done.stdout

        coup = json.loads(run(program, "check", "2 K 3 4 7 5", "--bet", "banker:100", "--json"))
        if coup["wagers"][0]["net"] != "95.00":
            sys.exit(f"A winning Banker wager of 100 must net 95.00: {coup}")
        run(program, "simulate", "--shoes", "1", "--seed", "1", "--journal", "practice.db")
        run(program, "export", "practice.db", "--to", "coups.xlsx")
        run(program, "audit", "coups.xlsx")
        run(program, "worksheet", "--skill", "payout", "--count", "5", "--seed", "1", "--to", "sheet.pdf")
        if b"/Font" not in (folder / "sheet.pdf").read_bytes():
            sys.exit("The worksheet has no text in it.")
        listed = folder / "contents.json"
        listed.write_text(json.dumps(contents()), "utf-8")
        command = [*self_test, listed] if self_test else [program]
        run(*command, TABLEKEEPER_SELF_TEST=str(listed))
    print(f"{program} works.")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    smoke(Path(sys.argv[1]).absolute())
