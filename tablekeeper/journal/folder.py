"""Many files of records read as one pit or one class, so that each record counts once.

    gathered = gather_records([folder, file], TRAINING)
    for file in gathered.files:                        # each distinct file, as its longest copy
        with JournalReader(file.path, TRAINING) as journal:
            journal.records(file.shared + 1)           # those up to `shared` are also in `file.shared_with`
    gathered.problems, gathered.notes                  # show both

A folder is searched with its subfolders, except for hidden ones and automatic backups.
"""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from tablekeeper.errors import DamagedJournal, JournalError
from tablekeeper.journal.copies import COPIES_SUFFIX
from tablekeeper.journal.format import TABLE, TRAINING, FileKind, is_database
from tablekeeper.journal.hub_news import NEWS_FILE, read_news
from tablekeeper.journal.kinship import FileProblem, RecordFile, count_once
from tablekeeper.journal.reader import JournalReader
from tablekeeper.text import tr

# Windows leaves this in folders of pictures.
_NOT_RECORDS = "thumbs.db"


@dataclass
class Gathered:
    """The files that count, what is wrong with any, and what else a reader should be told.

    `others` are the files in a folder that hold no records of either kind.
    """

    files: list[RecordFile] = field(default_factory=list)
    problems: list[FileProblem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    others: list[Path] = field(default_factory=list)


class _Offered(NamedTuple):
    path: Path
    in_folder: bool


def gather_records(paths: Iterable[Path], kind: FileKind = TABLE) -> Gathered:
    """Sort out files and folders. A file that will not open is a problem if a folder holds it, and raises if named."""
    gathered = Gathered()
    found = []
    for path, in_folder in _candidates(paths, kind, gathered):
        try:
            found.append(_describe(path, kind, in_folder))
        except JournalError as error:
            if not in_folder:
                raise
            _pass_over(path, kind, error, gathered)
    for family in _families(found, kind):
        counted = count_once(family, kind)
        gathered.files += counted.files
        gathered.problems += counted.problems
        gathered.notes += counted.notes
    order = {file.path: index for index, file in enumerate(found)}
    gathered.files.sort(key=lambda file: order[file.path])
    return gathered


def kind_of(path: Path) -> FileKind:
    """Whether a file is a journal or holds training records. It raises if it is neither, or is damaged."""
    try:
        JournalReader(path, TRAINING).close()
    except DamagedJournal:
        raise
    except JournalError:
        JournalReader(path).close()
        return TABLE
    return TRAINING


def _candidates(paths: Iterable[Path], kind: FileKind, gathered: Gathered) -> Iterable[_Offered]:
    """Every file, once however many ways lead to it."""
    by_real_path: dict[str, _Offered] = {}
    for path in paths:
        if os.path.isdir(path):  # noqa: PTH112 - unlike Path.is_dir, it never raises
            for file in _files_in(path, kind, gathered):
                by_real_path.setdefault(os.path.realpath(file), _Offered(file, True))
        else:
            by_real_path[os.path.realpath(path)] = _Offered(path, False)
    return by_real_path.values()


def _files_in(top: Path, kind: FileKind, gathered: Gathered) -> Iterator[Path]:
    def cannot_list(error: OSError) -> None:
        message = tr("{file} cannot be used: {cause}.", file=error.filename, cause=error.strerror)
        gathered.problems.append(FileProblem(Path(error.filename), message))

    for folder, subfolders, names in os.walk(top, onerror=cannot_list):
        subfolders[:] = sorted(name for name in subfolders if is_searched(name))
        if NEWS_FILE in names:
            partings = [parting for parting in read_news(Path(folder)).partings if parting.kind == kind.application_id]
            gathered.problems += [FileProblem(Path(folder, each.copy), each.words, each.record) for each in partings]
        for path in (Path(folder, name) for name in sorted(names) if not name.startswith(".")):
            if _may_hold_records(path):
                yield path
            else:
                gathered.others.append(path)


def is_searched(name: str) -> bool:
    """Whether a subfolder of this name is part of a pit or a class."""
    return not name.startswith(".") and not name.endswith(f".db{COPIES_SUFFIX}")


def _may_hold_records(path: Path) -> bool:
    if path.suffix.lower() == ".db":
        return path.name.lower() != _NOT_RECORDS
    # Opening a side file here would drop this process's locks on it.
    if path.name.endswith(("-wal", "-shm", "-receipt", ".lock")):
        return False
    with suppress(JournalError):
        return is_database(path)
    return False


def _describe(path: Path, kind: FileKind, in_folder: bool) -> RecordFile:
    with JournalReader(path, kind) as journal:
        last = journal.last()
        return RecordFile(path, journal.identity(), last.id if last else 0, in_folder)


def _pass_over(path: Path, kind: FileKind, error: JournalError, gathered: Gathered) -> None:
    """Name a file that would not open, unless it is plainly none of this reader's business."""
    with suppress(JournalError):
        JournalReader(path, TRAINING if kind == TABLE else TABLE).close()
        return
    if isinstance(error, DamagedJournal) or path.suffix.lower() == ".db":
        gathered.problems.append(FileProblem.left_out(path, error))
    else:
        gathered.others.append(path)


def _families(files: list[RecordFile], kind: FileKind) -> Iterable[list[RecordFile]]:
    """The files grouped by origin. One that has lost its first record goes with a file that holds its earliest."""
    families: dict[str, list[RecordFile]] = defaultdict(list)
    for file in sorted(files, key=lambda file: not file.identity.origin):
        origin = file.identity.origin or _origin_by_records(file, families, kind) or str(file.path)
        families[origin].append(file)
    return families.values()


def _origin_by_records(file: RecordFile, families: dict[str, list[RecordFile]], kind: FileKind) -> str:
    with suppress(JournalError):
        with JournalReader(file.path, kind) as journal:
            earliest = next(journal.records(), None)
        for origin, family in families.items():
            for other in family:
                with JournalReader(other.path, kind) as journal:
                    if earliest and journal.last(earliest.id + 1) == earliest:
                        return origin
    return ""
