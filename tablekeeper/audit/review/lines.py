"""Findings and corrections as people read them: one line for one incident, at a table that is named."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

from tablekeeper.audit.corrections import ListedCorrection
from tablekeeper.audit.findings import BROKEN_RECORD_KINDS, Finding, FindingKind, Where
from tablekeeper.audit.review.money_owed import with_late_commission_joined
from tablekeeper.text import tr

_Listed = TypeVar("_Listed", Finding, ListedCorrection)


class IncidentLine(NamedTuple):
    """All that was found, or all that was corrected, in one incident. `table` is empty if it goes without saying."""

    kinds: tuple[str, ...]
    label: str
    message: str
    where: Where
    table: str
    difference: str = ""
    # All its differences together, to rank it by.
    amount: int = 0

    @property
    def place(self) -> str:
        """The place as a label: `Table 4, shoe 1, coup 11`."""
        return ", ".join(filter(None, [self.table, self.where.words]))


def finding_lines(
    findings: Sequence[Finding], several_files: bool, show_moment: Callable[[str], str] = str
) -> list[IncidentLine]:
    """A line for each coup with findings, and one for each shoe's commission, in the order of the findings."""
    joined = with_late_commission_joined(findings, show_moment)
    name_table = _table_namer(joined, several_files)
    return [
        IncidentLine(
            kinds=tuple(finding.kind for finding in group),
            label=_once_each(finding.kind.label for finding in group),
            message=" ".join(_with_row(finding, group[0]) for finding in group),
            where=group[0].where,
            table=name_table(group[0].where),
            difference=_difference(group),
            amount=sum(finding.difference or 0 for finding in group),
        )
        for group in _grouped(joined, _incident_of_finding)
    ]


def correction_lines(corrections: Sequence[ListedCorrection], several_files: bool) -> list[IncidentLine]:
    """A line for each corrected coup, and one for each correction that is about no coup."""
    name_table = _table_namer(corrections, several_files)
    return [
        IncidentLine(
            kinds=tuple(correction.kind for correction in group),
            label=_once_each(correction.label for correction in group),
            message=" ".join(correction.account for correction in group),
            where=group[0].where,
            table=name_table(group[0].where),
        )
        for group in _grouped(corrections, lambda correction: _coup_of(correction.where))
    ]


def _grouped(listed: Sequence[_Listed], incident_of: Callable[[_Listed], Hashable]) -> Iterable[list[_Listed]]:
    """What has no incident stands alone."""
    groups: dict[Hashable, list[_Listed]] = {}
    for position, each in enumerate(listed):
        groups.setdefault(incident_of(each) or position, []).append(each)
    return groups.values()


def _coup_of(where: Where) -> Hashable:
    if where.coup_index is None and not where.coup:
        return None
    return where.file, where.shoe_index, where.coup_index, where.coup


def _incident_of_finding(finding: Finding) -> Hashable:
    where = finding.where
    if finding.kind is FindingKind.UNCHECKED or finding.collected_at:
        return None
    if finding.kind in BROKEN_RECORD_KINDS and where.record:
        # An edited record fails its hash, and often cannot be read either.
        return where.file, where.record
    if finding.kind is FindingKind.COMMISSION and where.record and not where.coup:
        return where.file, where.shoe_index, finding.kind
    return _coup_of(where)


def _once_each(labels: Iterable[str]) -> str:
    return ", ".join(dict.fromkeys(labels))


def _with_row(finding: Finding, first: Finding) -> str:
    """A line names its first row, so a finding on another row names its own."""
    row = finding.where.row
    if not row or row == first.where.row:
        return finding.message
    return tr("Row {number}: {text}", number=row, text=finding.message)


def _difference(group: Sequence[Finding]) -> str:
    """A sum for each kind, because too much for one bettor does not make up for too little for another."""
    sums: dict[FindingKind, int] = defaultdict(int)
    for finding in group:
        if finding.difference is not None:
            sums[finding.kind] += finding.difference
    return " · ".join(map(group[0].currency.show, sums.values()))


def _table_namer(listed: Sequence[_Listed], several_files: bool) -> Callable[[Where], str]:
    """The file is named only where the table's name would not lead to it."""
    files_by_shoe: dict[tuple[str, str], set[str]] = defaultdict(set)
    for file, table, shoe in {(each.where.file, each.where.table, each.where.shoe) for each in listed}:
        files_by_shoe[Where(file, table=table).table_title, shoe].add(file)
    paths_by_name: dict[str, set[str]] = defaultdict(set)
    for file in {each.where.file for each in listed}:
        paths_by_name[Path(file).name].add(file)

    def short_name(file: str) -> str:
        name = Path(file).name
        return name if len(paths_by_name[name]) == 1 else file

    def name_table(where: Where) -> str:
        if not where.table and (where.row or not where.words):
            return short_name(where.file) if several_files or not where.words else ""
        if not (where.table or several_files):
            return ""
        title = where.table_title
        if (where.row and several_files) or len(files_by_shoe[title, where.shoe]) > 1:
            return f"{title} ({short_name(where.file)})"
        return title

    return name_table
