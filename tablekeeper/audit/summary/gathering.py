"""From the files and folders that were asked for to the files that an audit reads."""

from collections.abc import Sequence
from typing import NamedTuple

from tablekeeper.audit.findings import Finding, FindingKind, Where
from tablekeeper.audit.sources import AuditFile
from tablekeeper.errors import Unreadable
from tablekeeper.journal.folder import gather_records
from tablekeeper.journal.kinship import FileProblem
from tablekeeper.text import tr

_SPREADSHEET_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
_MOST_NAMED = 10


class FilesToRead(NamedTuple):
    """The files that count, with the findings and notes that are about whole files."""

    files: list[AuditFile]
    findings: list[Finding]
    notes: list[str]


def gather_files(asked: Sequence[AuditFile]) -> FilesToRead:
    """Put each folder's journals in its place, and leave out copies. Spreadsheets are read only if they are named."""
    records = [file.path for file in asked if not file.is_spreadsheet]
    spreadsheets = [file for file in asked if file.path not in records]
    gathered = gather_records(records)
    journals = [AuditFile(file.path, shared=file.shared, in_folder=file.in_folder) for file in gathered.files]
    if records and not (journals or spreadsheets):
        headline = tr("There is no journal that can be read in {folder}.", folder=", ".join(map(str, records)))
        raise Unreadable(headline, " ".join(problem.message for problem in gathered.problems))
    named = {file.path for file in spreadsheets}
    unread = [
        path.name for path in gathered.others if path.suffix.lower() in _SPREADSHEET_SUFFIXES and path not in named
    ]
    notes = gathered.notes
    if unread:
        files = ", ".join(unread[:_MOST_NAMED])
        notes.append(tr("A spreadsheet in a folder is read only if it is named. Not read: {files}.", files=files))
    order = {file.path: index for index, file in enumerate(asked)}
    files_in_order = sorted(journals + spreadsheets, key=lambda file: order.get(file.path, len(order)))
    return FilesToRead(files_in_order, list(map(file_finding, gathered.problems)), notes)


def file_finding(problem: FileProblem) -> Finding:
    kind = FindingKind.UNREADABLE if problem.record is None else FindingKind.ALTERED
    return Finding(kind, problem.message, where=Where(str(problem.path), record=problem.record))
