"""Windows' shells hand a name such as `*.xlsx` to the program as it was typed."""

import glob
import os
from collections.abc import Iterable
from pathlib import Path

from tablekeeper.errors import Unreadable
from tablekeeper.text import tr

# Excel keeps a file named so beside each open workbook.
_EXCEL_OWNER_FILE = "~$"


def expand_wildcards(names: Iterable[str]) -> list[str]:
    """The names, with each that holds `*` or `?` replaced by the files that it matches, in order."""
    return [file for name in names for file in _matches(name)]


def _matches(name: str) -> list[str]:
    if os.path.lexists(name) or not ("*" in name or "?" in name):
        return [name]
    # Square brackets are ordinary signs in a name on Windows.
    found = glob.glob(name.replace("[", "[[]"))  # noqa: PTH207
    files = sorted(file for file in found if not Path(file).name.startswith(_EXCEL_OWNER_FILE))
    if not files:
        raise Unreadable(tr("No file matches {pattern}.", pattern=name))
    return files
