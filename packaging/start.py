"""Set Tablekeeper up from a checkout with nothing but Python, then open the table or run the tests.

python3 packaging/start.py [tablekeeper's arguments]
python3 packaging/start.py test [pytest's arguments]

On Windows, write `py` for `python3`.
"""

import ctypes
import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LOCK = ROOT / "requirements.lock"

# Debian's package for each library that Qt loads on X11.
QT_LIBRARIES = {
    "libegl1": "libEGL.so.1",
    "libgl1": "libGL.so.1",
    "libglib2.0-0": "libglib-2.0.so.0",
    "libdbus-1-3": "libdbus-1.so.3",
    "libfontconfig1": "libfontconfig.so.1",
    "libxkbcommon-x11-0": "libxkbcommon-x11.so.0",
    "libx11-xcb1": "libX11-xcb.so.1",
    "libxcb-cursor0": "libxcb-cursor.so.0",
    "libxcb-icccm4": "libxcb-icccm.so.4",
    "libxcb-keysyms1": "libxcb-keysyms.so.1",
    "libxcb-image0": "libxcb-image.so.0",
    "libxcb-randr0": "libxcb-randr.so.0",
    "libxcb-render-util0": "libxcb-render-util.so.0",
    "libxcb-shape0": "libxcb-shape.so.0",
    "libxcb-xkb1": "libxcb-xkb.so.1",
}
FONTS = {"fonts-dejavu-core": "dejavu", "fonts-wqy-microhei": "wqy"}
# The tests type at a real X window and read PDFs back.
TEST_PROGRAMS = {"xvfb": "Xvfb", "xdotool": "xdotool", "x11-xkb-utils": "setxkbmap", "poppler-utils": "pdftotext"}
# The hub's tests start a server of their own.
TEST_SERVER = "postgresql"


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def postgresql_programs() -> Path | None:
    """The folder of PostgreSQL's server programs. Debian keeps them off the PATH."""
    on_path = shutil.which("initdb")
    found = [*Path("/usr/lib/postgresql").glob("*/bin/initdb"), *([Path(on_path).resolve()] if on_path else [])]
    return found[-1].parent if found else None


def missing_packages(testing: bool) -> list[str]:
    missing = [package for package, library in QT_LIBRARIES.items() if not _loads(library)]
    missing += [package for package, folder in FONTS.items() if not Path("/usr/share/fonts/truetype", folder).is_dir()]
    if testing:
        missing += [package for package, program in TEST_PROGRAMS.items() if not shutil.which(program)]
    if testing and not postgresql_programs():
        missing.append(TEST_SERVER)
    if subprocess.run([sys.executable, "-c", "import ensurepip"], capture_output=True).returncode:
        missing.append(f"python{sys.version_info.major}.{sys.version_info.minor}-venv")
    return missing


def _root_prefix() -> list[str] | None:
    """What goes before a command to run it as root, or None if that is impossible without a password."""
    if os.geteuid() == 0:
        return []
    sudo = ["sudo", "-n"]
    if shutil.which("sudo") and subprocess.run([*sudo, "true"], capture_output=True).returncode == 0:
        return sudo
    return None


def install_system_packages(testing: bool, also: Sequence[str] = ()) -> None:
    """On Debian and its kin, install what is missing, or else say how to."""
    if not shutil.which("apt-get"):
        return
    missing = [*missing_packages(testing), *also]
    if not missing:
        return
    install = ["apt-get", "install", "-y", "--no-install-recommends", *missing]
    as_root = _root_prefix()
    if as_root is not None:
        subprocess.run([*as_root, "apt-get", "update", "-qq"])
        if subprocess.run([*as_root, "env", "DEBIAN_FRONTEND=noninteractive", *install, "-qq"]).returncode == 0:
            return
    advice = f"Some system packages are missing. Install them with:\n\n  sudo {' '.join(install)}\n"
    # Without these alone the table still opens, so they do not stop it.
    if not set(missing) <= {*FONTS, *TEST_PROGRAMS, TEST_SERVER}:
        sys.exit(advice)
    print(advice, file=sys.stderr)


def install_python_packages() -> None:
    """Make the environment, unless it was made from the same requirements in the same place."""
    wanted = hashlib.sha256(LOCK.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    done = ENVIRONMENT / "installed"
    if PYTHON.exists() and done.exists() and done.read_text() == wanted:
        return
    print("Setting up. This takes a minute or two, once.", flush=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    for step in ([sys.executable, "-m", "venv", str(ENVIRONMENT)], [*pip, "-r", str(LOCK), "-e", str(ROOT)]):
        if subprocess.run(step).returncode:
            sys.exit(f"Setting up failed at: {' '.join(step)}")
    done.write_text(wanted)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Tablekeeper needs Python 3.11 or later.")
    testing = arguments[:1] == ["test"]
    install_system_packages(testing)
    install_python_packages()
    if testing:
        # The tests start the program hundreds of times. Where Python keeps no bytecode, each would compile it anew.
        subprocess.run([str(PYTHON), "-m", "compileall", "-q", "tablekeeper", "ui", "resources"], cwd=ROOT)
        pytest = [str(PYTHON), "-m", "pytest", "-n", "auto", *arguments[1:]]
        # The tests write their files as UTF-8, which Windows does not assume.
        return subprocess.call(pytest, cwd=ROOT, env=os.environ | {"PYTHONUTF8": "1"})
    return subprocess.call([str(PYTHON), "-m", "tablekeeper_ui", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
