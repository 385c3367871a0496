"""Read spreadsheets for Review. Each must be read through, so these run as background jobs."""

from collections.abc import Sequence
from pathlib import Path

from tablekeeper.audit.journals.export import COLUMNS
from tablekeeper.audit.sources import AuditFile, AuditSource, open_source
from tablekeeper.errors import TablekeeperError
from tablekeeper.progress import Progress, ignore_progress
from tablekeeper.spreadsheets.preview import SpreadsheetPreview, preview
from tablekeeper.spreadsheets.reading import Field, ReadingOptions

# Spreadsheets that have been read through, by path.
LoadedSpreadsheets = dict[Path, AuditSource]


def read_or_preview(
    path: Path, reading: ReadingOptions, *, progress: Progress = ignore_progress
) -> LoadedSpreadsheets | SpreadsheetPreview:
    """Read the file if nothing about it needs asking. Otherwise return a preview of its first rows to ask about."""
    previewed = preview(path, reading)
    if previewed.problem or previewed.unread or Field.RULES not in previewed.matched or _has_unknown_header(previewed):
        return previewed
    try:
        return read_spreadsheets([AuditFile(path, reading)], progress=progress)
    except TablekeeperError as error:
        return previewed._replace(problem=str(error))


def _has_unknown_header(previewed: SpreadsheetPreview) -> bool:
    """A header is known if it is matched to a field, is blank, or is one that an export writes."""
    matched = {column for columns in previewed.matched.values() for column in columns}
    unmatched = [header for column, header in enumerate(previewed.headers) if column not in matched]
    return any(header and header not in COLUMNS for header in unmatched)


def read_spreadsheets(files: Sequence[AuditFile], *, progress: Progress = ignore_progress) -> LoadedSpreadsheets:
    """Read through each of the files that is a spreadsheet."""
    return {file.path: open_source(file, progress) for file in files if file.is_spreadsheet}
