"""Build the bundle in dist/, try it, and make this system's package or installer.

python3 packaging/build.py           on Debian and its kin, the package; on Windows, the installer
python3 packaging/build.py windows   on Debian and its kin, the Windows installer, through Wine
"""

import os
import shutil
import sys
from ctypes.util import find_library

from debian import build_package
from environments import Environment, run
from libraries import DEBIAN_NOTICES, DEBIAN_PACKAGES
from notices import require_whole
from smoke import smoke
from start import ROOT, install_system_packages
from windows.installer import build_installer
from windows.system import Windows
from windows.wine import running_wine

BUILD = ROOT / "build"
DIST = ROOT / "dist"
BUNDLE = DIST / "tablekeeper"
TOOLS = {"binutils": "objdump", "dpkg-dev": "dpkg-shlibdeps", "xvfb": "Xvfb"}


def install_tools() -> None:
    """PyInstaller reads libraries with objdump, and needs Python as a shared library, which Debian packs apart."""
    wanted = [package for package, program in TOOLS.items() if not shutil.which(program)]
    wanted += [package for package in DEBIAN_PACKAGES if not (DEBIAN_NOTICES / package).exists()]
    library = f"libpython{sys.version_info.major}.{sys.version_info.minor}"
    if sys.base_prefix == "/usr" and not find_library(library.removeprefix("lib")):
        wanted.append(library)
    install_system_packages(testing=False, also=wanted)


def build_bundle() -> None:
    environment = Environment(BUILD / "environment")
    environment.install("--requirement", ROOT / "packaging/requirements.txt", f"{ROOT}[all]")
    options = ["--noconfirm", "--clean", "--log-level=WARN", f"--workpath={BUILD}", f"--distpath={DIST}"]
    run(environment.program("pyinstaller"), *options, ROOT / "packaging/tablekeeper.spec")


def build_for_this_system() -> None:
    install_tools()
    print("Building the bundle. This takes a few minutes.", flush=True)
    build_bundle()
    smoke(BUNDLE / "tablekeeper")
    if sys.platform == "linux" and shutil.which("dpkg-deb"):
        require_whole(BUNDLE)
        print(f"Made {build_package(BUNDLE, BUILD / 'package', DIST)}")


def main(arguments: list[str]) -> None:
    if arguments not in ([], ["windows"]):
        sys.exit(__doc__)
    if os.name == "nt":
        print(f"Made {build_installer(Windows())}")
    elif arguments:
        with running_wine() as wine:
            print(f"Made {build_installer(wine)}")
    else:
        build_for_this_system()


if __name__ == "__main__":
    main(sys.argv[1:])
