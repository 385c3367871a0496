"""Review's audit, as a job. All that grows with the files is done here, so that the window never pauses for it."""

from collections.abc import Sequence
from typing import NamedTuple

from tablekeeper.audit.review.lines import correction_lines, finding_lines
from tablekeeper.audit.review.packed_lines import PackedLines
from tablekeeper.audit.review.survey import Survey, survey_files
from tablekeeper.audit.sources import AuditFile
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.progress import Progress
from tablekeeper_ui.language import show_moment


class AuditToShow(NamedTuple):
    """The survey's audit keeps the counts of its findings and corrections, but these lines replace its lists."""

    survey: Survey
    findings: PackedLines
    corrections: PackedLines


def audit_to_show(files: Sequence[AuditFile], wanted: Filter, *, progress: Progress) -> AuditToShow:
    survey = survey_files(files, wanted, progress=progress)
    audit = survey.audit
    several_files = len(audit.files) > 1
    findings = PackedLines(finding_lines(audit.findings, several_files, show_moment))
    corrections = PackedLines(correction_lines(audit.corrections, several_files))
    audit.findings = []
    audit.corrections = []
    return AuditToShow(survey, findings, corrections)
