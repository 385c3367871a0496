"""Build the bundle in dist/, try it, and on Debian and its kin make the package. It needs nothing but Python.

python3 packaging/build.py
"""

import shutil
import sys
from ctypes.util import find_library

from debian import build_package
from environments import Environment, run
from smoke import smoke
from start import ROOT, install_system_packages

BUILD = ROOT / "build"
DIST = ROOT / "dist"
BUNDLE = DIST / "tablekeeper"
TOOLS = {"binutils": "objdump", "dpkg-dev": "dpkg-shlibdeps"}


def install_tools() -> None:
    """PyInstaller reads libraries with objdump, and needs Python as a shared library, which Debian packs apart."""
    wanted = [package for package, program in TOOLS.items() if not shutil.which(program)]
    library = f"libpython{sys.version_info.major}.{sys.version_info.minor}"
    if sys.base_prefix == "/usr" and not find_library(library.removeprefix("lib")):
        wanted.append(library)
    install_system_packages(testing=False, also=wanted)


def build_bundle() -> None:
    environment = Environment(BUILD / "environment")
    environment.install("--requirement", ROOT / "packaging/requirements.txt", f"{ROOT}[all]")
    options = ["--noconfirm", "--clean", "--log-level=WARN", f"--workpath={BUILD}", f"--distpath={DIST}"]
    run(environment.program("pyinstaller"), *options, ROOT / "packaging/tablekeeper.spec")


def main() -> None:
    install_tools()
    print("Building the bundle. This takes a few minutes.", flush=True)
    build_bundle()
    smoke(BUNDLE / ("tablekeeper.exe" if sys.platform == "win32" else "tablekeeper"))
    if sys.platform == "linux" and shutil.which("dpkg-deb"):
        print(f"Made {build_package(BUNDLE, BUILD / 'package', DIST)}")


if __name__ == "__main__":
    main()
