"""Which of several files with one origin count, and from which record."""

from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from tablekeeper.errors import JournalError
from tablekeeper.journal.format import FileKind
from tablekeeper.journal.identity import Identity
from tablekeeper.journal.reader import JournalReader
from tablekeeper.text import tr


class RecordFile(NamedTuple):
    """A file that counts. Its records up to `shared` are counted in `shared_with` instead."""

    path: Path
    identity: Identity
    last_id: int
    in_folder: bool = False
    shared: int = 0
    shared_with: Path | None = None


class FileProblem(NamedTuple):
    """A file that cannot be read or, if there is a `record`, one that disagrees with another from there."""

    path: Path
    message: str
    record: int | None = None

    @classmethod
    def left_out(cls, path: Path, error: JournalError) -> "FileProblem":
        return cls(path, f"{error.headline} {tr('It is left out.')}")


@dataclass
class CountedOnce:
    """What `count_once` makes of one family."""

    files: list[RecordFile] = field(default_factory=list)
    problems: list[FileProblem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


class _Kin(NamedTuple):
    file: RecordFile
    journal: JournalReader
    # How many of the ids up to its last have no record.
    lost: int


def count_once(family: list[RecordFile], kind: FileKind) -> CountedOnce:
    """Keep the longest copy of each file, and give what files share to one of them."""
    counted = CountedOnce()
    if len(family) == 1:
        counted.files = family
    else:
        with ExitStack() as open_files:
            members = [kin for file in family if (kin := _open(file, kind, open_files, counted))]
            _share_out(_longest_copies(members, counted), counted)
    counted.notes += [_carried_note(file) for file in counted.files if file.identity.carried]
    return counted


def _open(file: RecordFile, kind: FileKind, open_files: ExitStack, counted: CountedOnce) -> _Kin | None:
    """A copy is checked whole first, so that a damaged one never stands in for a sound one."""
    try:
        journal = open_files.enter_context(JournalReader(file.path, kind))
        journal.verify()
        return _Kin(file, journal, max(0, file.last_id - journal.count()))
    except JournalError as error:
        if not file.in_folder:
            raise
        counted.problems.append(FileProblem.left_out(file.path, error))
        return None


def _longest_copies(members: list[_Kin], counted: CountedOnce) -> list[_Kin]:
    kept: list[_Kin] = []
    for kin in sorted(members, key=lambda kin: (-kin.file.last_id, kin.lost)):
        index = next((index for index, longer in enumerate(kept) if _is_copy(kin, longer)), None)
        if index is None:
            kept.append(kin)
            continue
        longer = kept[index]
        record = longer.journal.first_difference(kin.file.path)
        if record is None and longer.lost:
            record = longer.journal.first_lacking(kin.file.path, longer.file.last_id)
        if record is None:
            counted.notes.append(_copy_note(kin, longer))
            continue
        if kin.file.last_id == longer.file.last_id and longer.journal.altered(
            longer.journal.records(record, record + 1)
        ):
            # Of two that are as long, the one that was not edited counts.
            kept[index] = kin
            kin = longer
        counted.problems.append(_disagreement(kin, kept[index], record))
    return kept


def _is_copy(kin: _Kin, longer: _Kin) -> bool:
    """Whether the two are one file. Where the origin proves nothing, the longer must begin with the other."""
    if kin.file.identity.carried or longer.file.identity.carried:
        return kin.file.identity.name == longer.file.identity.name
    return not kin.file.identity.alike or _ends_within(kin, longer)


def _ends_within(kin: _Kin, other: _Kin) -> bool:
    stop = kin.file.last_id + 1
    ours = kin.journal.last(stop)
    theirs = other.journal.last(stop)
    return ours is not None and theirs is not None and ours.hash == theirs.hash


def _share_out(distinct: list[_Kin], counted: CountedOnce) -> None:
    """Shared records go to a whole file before one with gaps, and then to the one that was last written."""
    taken: list[_Kin] = []
    by_time = sorted(distinct, key=_last_written, reverse=True)
    for kin in sorted(by_time, key=lambda kin: kin.lost):
        related = [other for other in taken if kin.file.identity.carried or other.file.identity.carried]
        overlaps = [(other.journal.last_shared(kin.file.path), index) for index, other in enumerate(related)]
        shared, index = max(overlaps, default=(0, 0))
        if not shared:
            taken.append(kin)
            continue
        other = related[index]
        record = other.journal.first_difference(kin.file.path)
        if record is not None and record <= shared:
            counted.problems.append(_disagreement(kin, other, record))
        if shared < kin.file.last_id:
            taken.append(kin._replace(file=kin.file._replace(shared=shared, shared_with=other.file.path)))
            counted.notes.append(_parting_note(kin, other, shared))
        else:
            counted.notes.append(_copy_note(kin, other))
    counted.files += [kin.file for kin in taken]


def _last_written(kin: _Kin) -> tuple[str, int]:
    last = kin.journal.last()
    return last.at if last else "", kin.file.last_id


def _names(kin: _Kin, other: _Kin) -> dict[str, Path]:
    return {"file": kin.file.path, "other": other.file.path}


def _disagreement(kin: _Kin, counted: _Kin, record: int) -> FileProblem:
    message = tr(
        "{file} and {other} should hold the same records, but disagree at record {number}. There, {other} is counted.",
        number=record,
        **_names(kin, counted),
    )
    return FileProblem(kin.file.path, message, record)


def _copy_note(kin: _Kin, longer: _Kin) -> str:
    return tr("All of {file} is also in {other}, and counts once.", **_names(kin, longer))


def _parting_note(kin: _Kin, other: _Kin, shared: int) -> str:
    return tr(
        "{file} and {other} part after record {number}. Both are counted, and what they share counts once.",
        number=shared,
        **_names(kin, other),
    )


def _carried_note(file: RecordFile) -> str:
    carried = file.identity.carried
    assert carried
    how = ", ".join(filter(None, [carried.reason.label, carried.by]))
    return tr(
        "{file} carries on from an earlier file after record {number} ({how}).",
        file=file.path,
        number=carried.record,
        how=how,
    )
