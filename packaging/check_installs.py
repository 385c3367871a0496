"""Install Tablekeeper from a wheel, then from a git URL, outside the checkout, and try each.

python3 packaging/check_installs.py

The git URL is this checkout's, so it gives what is committed.
"""

import shutil
import sys
import tempfile
from pathlib import Path

from environments import Environment
from smoke import smoke
from start import ROOT, install_system_packages


def check(environment: Environment, source: str | Path) -> None:
    """Install from a source, try the program, and uninstall it to see what it added."""
    print(f"Installing {source}", flush=True)
    environment.install(source)
    smoke(environment.program("tablekeeper"), [environment.program("python"), ROOT / "packaging/self_test.py"])
    installed = environment.names()
    environment.pip("uninstall", "--yes", "tablekeeper")
    ours = sorted(installed - environment.names())
    if not all(name.startswith("tablekeeper") for name in ours):
        sys.exit(f"Every name in site-packages must begin with tablekeeper: {', '.join(ours)}")
    print(f"It added {', '.join(ours)}.")


def main() -> None:
    install_system_packages(testing=False, also=[] if shutil.which("Xvfb") else ["xvfb"])
    with tempfile.TemporaryDirectory() as scratch:
        environment = Environment(Path(scratch, "environment"))
        environment.pip("wheel", "--no-deps", "--wheel-dir", scratch, ROOT)
        check(environment, next(Path(scratch).glob("*.whl")))
        check(environment, f"git+{ROOT.as_uri()}")


if __name__ == "__main__":
    main()
