"""The licence notices of everything that the bundle holds, gathered from the files it was built from."""

import json
import os
import platform
import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path

from libraries import read_notice, shared_libraries

NOTICES = "THIRD-PARTY-NOTICES.txt"

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_RULE = "=" * 100
_COMMON_LICENCES = Path("/usr/share/common-licenses")
_GNU_LICENCES = {"LGPL-3": "GNU LESSER GENERAL PUBLIC LICENSE", "GPL-3": "GNU GENERAL PUBLIC LICENSE"}
_LACKING = "LIBRARIES WHOSE NOTICE WAS NOT FOUND"
_REMEDY = "Say in packaging/libraries.py where each is found."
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
    files = {os.path.normcase(source) for source in sources}
    sections = [*_python(), *_packages(files), ("Qt", _QT)]
    gathered = _joined(sections)
    return _OPENING + gathered + _joined((*_gnu_licences(gathered), *_libraries(files, gathered)))


def _joined(sections: Iterable[tuple[str, str]]) -> str:
    return "".join(f"\n\n{_RULE}\n{title}\n{_RULE}\n\n{text.strip()}\n" for title, text in sections)


def _python() -> Iterator[tuple[str, str]]:
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)
    places = (Path(folder, name) for folder in folders for name in ("LICENSE.txt", "LICENSE_PYTHON.txt"))
    yield f"Python {platform.python_version()}", read_notice(next(file for file in places if file.is_file()))


def _packages(files: set[str]) -> Iterator[tuple[str, str]]:
    for package in sorted(distributions(), key=lambda package: package.name.lower()):
        own = [Path(str(file.locate())) for file in package.files or ()]
        if package.name != "tablekeeper" and files.intersection(map(os.path.normcase, own)):
            texts = dict.fromkeys(read_notice(file) for file in own if _is_licence(file))
            yield f"{package.name} {package.version}", "\n\n".join(texts) or _declared(package)
            if parts := [line for file in own if file.match("sboms/*.json") for line in _compiled_in(file)]:
                yield f"Compiled into {package.name}", "\n".join(parts)


def _compiled_in(bill_of_materials: Path) -> Iterator[str]:
    """The libraries inside a package's binary, such as python-calamine's Rust ones, as its wheel lists them."""
    for part in json.loads(read_notice(bill_of_materials)).get("components", ()):
        licences = " and ".join(licence.get("expression", "") for licence in part.get("licenses", ()))
        facts = (part["name"], part.get("version"), licences, part.get("author"))
        yield ", ".join(filter(None, facts))


def _is_licence(file: Path) -> bool:
    """Qt's wheels for Windows carry only its commercial terms, which are not those that it is used under."""
    is_text = file.suffix not in (".py", ".pyc")
    return is_text and bool(_LICENCE_FILE.search(file.name)) and "Qt-Commercial" not in file.name


def _declared(package: Distribution) -> str:
    """For a package that carries no licence text."""
    stated = package.metadata.get_all("License-Expression") or package.metadata.get_all("License")
    if not stated:
        sys.exit(f"{package.name} is in the bundle, and does not say what its licence is.")
    return f"Licence: {stated[0]}"


def _gnu_licences(gathered: str) -> Iterator[tuple[str, str]]:
    """The LGPL asks for both texts. Qt's wheels carry neither, but psycopg's and numpy's do."""
    for title, heading in _GNU_LICENCES.items():
        if re.search(rf"{heading}\s+Version 3, 29 June 2007", gathered):
            continue
        file = _COMMON_LICENCES / title
        if not file.is_file():
            sys.exit(f"Qt's licence, {title}, is in no package of the bundle, nor in {file.parent}.")
        yield title, read_notice(file)


def _libraries(files: set[str], gathered: str) -> Iterator[tuple[str, str]]:
    """The notices that the libraries' own packages leave out, and last, a list of any that cannot be found."""
    found = shared_libraries(files)
    lacking = found.pop(None, [])
    for library in sorted(filter(None, found)):
        if text := library.notice():
            yield f"{library.name} ({', '.join(found[library])})", text
        elif library.has_own_notice or library.name not in gathered:
            lacking += found[library]
    if lacking:
        print(f"Warning: no licence notice was found for {', '.join(lacking)}. {_REMEDY}", file=sys.stderr)
        yield _LACKING, "\n".join(lacking)


def require_whole(bundle: Path) -> None:
    """Exit if a library of the bundle has no notice. Nothing is made for passing on until each has."""
    if _LACKING in read_notice(bundle / NOTICES):
        sys.exit(f"Some libraries have no licence notice: see the end of {bundle / NOTICES}. {_REMEDY}")
