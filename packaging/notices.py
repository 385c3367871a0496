"""The licence notices of everything that the bundle holds, gathered from the files it was built from."""

import json
import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path

from trim import from_system

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_RULE = "=" * 100
_ICU = "Copyright Unicode, Inc. and others. https://www.unicode.org/license.txt"
_OPENING = """Third-party notices for Tablekeeper

This program holds the software listed below, each under its own terms. They are not Tablekeeper's own terms.
"""
_QT = """Copyright The Qt Company Ltd. and other contributors.

Qt, PySide6 and Shiboken6 are used unchanged, under the GNU Lesser General Public License, version 3. They are
separate shared libraries in the folders PySide6 and shiboken6, and you may replace them with builds of your own.
Their source is at https://code.qt.io. Qt holds code by others, whose notices are at
https://doc.qt.io/qt-6/licenses-used-in-qt.html.
"""


def notices(sources: Iterable[str]) -> str:
    """The whole text. `sources` are the paths of every module, library and data file in the bundle."""
    files = set(sources)
    sections = [*_python(), *_packages(files), ("Qt", _QT), *_gnu_licences(), *_icu(files), *_system(files)]
    return _OPENING + "".join(f"\n\n{_RULE}\n{title}\n{_RULE}\n\n{text.strip()}\n" for title, text in sections)


def _read(file: Path) -> str:
    return file.read_text("utf-8", errors="replace")


def _python() -> Iterator[tuple[str, str]]:
    places = (Path(folder, "LICENSE.txt") for folder in (sysconfig.get_path("stdlib"), sys.base_prefix))
    yield f"Python {platform.python_version()}", _read(next(file for file in places if file.is_file()))


def _packages(files: set[str]) -> Iterator[tuple[str, str]]:
    for package in sorted(distributions(), key=lambda package: package.name.lower()):
        own = [Path(str(file.locate())) for file in package.files or ()]
        if package.name != "tablekeeper" and files.intersection(map(str, own)):
            texts = dict.fromkeys(_read(file) for file in own if _is_licence(file))
            yield f"{package.name} {package.version}", "\n\n".join(texts) or _declared(package)
            if parts := [line for file in own if file.match("sboms/*.json") for line in _compiled_in(file)]:
                yield f"Compiled into {package.name}", "\n".join(parts)


def _compiled_in(bill_of_materials: Path) -> Iterator[str]:
    """The libraries inside a package's binary, such as python-calamine's Rust ones, as its wheel lists them."""
    for part in json.loads(_read(bill_of_materials)).get("components", ()):
        licences = " and ".join(licence.get("expression", "") for licence in part.get("licenses", ()))
        facts = (part["name"], part.get("version"), licences, part.get("author"))
        yield ", ".join(filter(None, facts))


def _is_licence(file: Path) -> bool:
    return bool(_LICENCE_FILE.search(file.name)) and file.suffix not in (".py", ".pyc")


def _declared(package: Distribution) -> str:
    """For a package that carries no licence text."""
    stated = package.metadata.get_all("License-Expression") or package.metadata.get_all("License")
    if not stated:
        sys.exit(f"{package.name} is in the bundle, and does not say what its licence is.")
    return f"Licence: {stated[0]}"


def _gnu_licences() -> Iterator[tuple[str, str]]:
    """The LGPL asks for both texts, and Qt's wheels carry neither."""
    folder = Path(os.environ.get("TABLEKEEPER_LICENCES", "/usr/share/common-licenses"))
    for name in ("LGPL-3", "GPL-3"):
        if not (folder / name).is_file():
            sys.exit(f"Qt's licence, {folder / name}, is missing. Name the folder with it in TABLEKEEPER_LICENCES.")
        yield name, _read(folder / name)


def _icu(files: set[str]) -> Iterator[tuple[str, str]]:
    """Qt's Linux wheels hold ICU without its notice. Debian's ICU has the same one."""
    if any("libicu" in file for file in files):
        notice = next(Path("/usr/share/doc").glob("libicu[0-9]*/copyright"), None)
        yield "ICU", _read(notice) if notice else _ICU


def _system(files: set[str]) -> Iterator[tuple[str, str]]:
    for library in sorted(Path(file).name for file in files if from_system(file)):
        if not shutil.which("dpkg-query"):
            print(f"Add the system's licence notice for {library} before passing the bundle on.", file=sys.stderr)
            continue
        owner = subprocess.run(["dpkg-query", "--search", f"*/{library}"], capture_output=True, text=True, check=True)
        yield library, _read(Path("/usr/share/doc", owner.stdout.split(":")[0], "copyright"))
