"""Spreadsheets made ready for Review. Each must be read through, so these run as background jobs."""

from collections.abc import Sequence
from pathlib import Path

from tablekeeper.audit.journals.export import COLUMNS
from tablekeeper.audit.sources import AuditFile, AuditSource, open_source
from tablekeeper.errors import TablekeeperError
from tablekeeper.progress import Progress, unwatched
from tablekeeper.spreadsheets.preview import SpreadsheetPreview, preview
from tablekeeper.spreadsheets.reading import Field, ReadingOptions

Sheets = dict[Path, AuditSource]


def read_or_preview(
    path: Path, reading: ReadingOptions, *, progress: Progress = unwatched
) -> Sheets | SpreadsheetPreview:
    """The file read, if it names its rules and every header is known. Otherwise its top, to ask about."""
    seen = preview(path, reading)
    matched = {column for columns in seen.matched.values() for column in columns}
    known = all(place in matched or header in ("", *COLUMNS) for place, header in enumerate(seen.headers))
    if seen.problem or not known or Field.RULES not in seen.matched:
        return seen
    try:
        return read_sheets([AuditFile(path, reading)], progress=progress)
    except TablekeeperError as error:
        return seen._replace(problem=str(error))


def read_sheets(files: Sequence[AuditFile], *, progress: Progress = unwatched) -> Sheets:
    return {file.path: open_source(file, progress) for file in files if not file.is_journal}
