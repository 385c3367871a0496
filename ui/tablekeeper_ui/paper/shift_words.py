"""How a report words its tables, its period and its own file."""

import re
from collections.abc import Iterable

from tablekeeper.audit.summary.files import Audit
from tablekeeper.table.words import table_title
from tablekeeper.text import tr, trn
from tablekeeper_ui.language import show_date, show_moment, show_time

NONE = "–"
_MOST_NAMES = 8
_LONGEST_NAME = 40
_LONGEST_FILE_NAME = 110
_DAY = len("2026-03-14")
_NOT_IN_A_FILE_NAME = re.compile(r'[<>:"/\\|?*\x00-\x1f]')


def shortened(words: str, most: int = _LONGEST_NAME) -> str:
    """The words on one line, cut to at `most` so many characters."""
    line = " ".join(words.split())
    return line if len(line) <= most else line[: most - 1].rstrip() + "…"


def list_names(names: Iterable[str]) -> str:
    given = list(dict.fromkeys(filter(None, names)))
    listed = ", ".join(map(shortened, given[:_MOST_NAMES]))
    rest = len(given) - _MOST_NAMES
    return tr("{names} and {count} more", names=listed, count=rest) if rest > 0 else listed


def table_words(name: str) -> str:
    return shortened(table_title(name)) or tr("Not recorded")


def subject_of(audit: Audit) -> str:
    """The table, or how many there are. Records that name none go by their file."""
    if len(audit.tables) > 1:
        return trn("{n} table", "{n} tables", len(audit.tables))
    if audit.tables:
        return table_words(audit.tables[0])
    sheets = [file.path.stem for file in audit.files if not file.last_hash]
    return shortened(sheets[0]) if len(sheets) == 1 else ""


def period_of(audit: Audit) -> str:
    if not audit.first:
        return ""
    start = _moment(audit.first)
    end = when(audit.last, audit) if _has_time(audit.first) else _moment(audit.last)
    return start if start == _moment(audit.last) else tr("{start} to {end}", start=start, end=end)


def when(at: str, audit: Audit) -> str:
    """A moment, without its date if that is the date of the whole report."""
    same_day = audit.first[:_DAY] == audit.last[:_DAY] == at[:_DAY]
    return show_time(at) if same_day and _has_time(at) else _moment(at)


def _has_time(at: str) -> bool:
    """Whether an ISO moment gives more than the date."""
    return "T" in at


def _moment(at: str) -> str:
    return show_moment(at) if _has_time(at) else show_date(at)


def title_of(audit: Audit) -> str:
    shoe = audit.wanted.shoe
    title = tr("Report of shoe {name}", name=shortened(shoe)) if shoe else tr("Shift report")
    return tr("{title}: SIMULATED play", title=title) if audit.simulated else title


def file_stem(audit: Audit, detail: bool) -> str:
    """A name that sorts by when play began: `2026-03-14 2000 Table 4 Shift report`."""
    began = audit.first[: len("2026-03-14T20:00")].replace("T", " ").replace(":", "")
    title = title_of(audit).replace(":", ",")
    if detail:
        title = tr("{title}, with detail", title=title)
    words = " ".join([began, subject_of(audit), shortened(audit.wanted.dealer), title])
    # A file system counts bytes, and a letter may take several.
    cut = shortened(words, _LONGEST_FILE_NAME).encode()[: 2 * _LONGEST_FILE_NAME].decode(errors="ignore")
    return _NOT_IN_A_FILE_NAME.sub("-", cut).strip(". ")
