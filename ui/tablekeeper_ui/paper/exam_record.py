"""The record of a table test, for a dealer's file."""

from pathlib import Path

from tablekeeper.text import tr
from tablekeeper.training.exam import wording
from tablekeeper.training.exam.filing import Filed
from tablekeeper.training.exam.result import ExamResult
from tablekeeper.training.exam.setting import craft_label
from tablekeeper.training.figures import ENOUGH_ANSWERS
from tablekeeper.training.mock.report import TaskScore
from tablekeeper_ui.language import show_moment
from tablekeeper_ui.paper.pages import Pages

_MOST_ERRORS_ON_FIRST_PAGE = 3


def write_exam_record(test: Filed, target: Path, paper: str = "") -> int:
    """Write the PDF, and return its page count. The verdict and the signatures come before the errors."""
    result = test.result
    name = tr("Table test {number}", number=result.number)
    pages = Pages(tr("Table test: {verdict}", verdict=wording.show_verdict(result)), f"{name} · {result.name}")
    if test.altered:
        pages.paragraph(wording.altered(), bold=True)
    pages.facts(_facts(result))
    if result.scores:
        _add_marks(pages, result)
    if result.remarks:
        pages.heading(tr("Remarks"))
        pages.paragraph(result.remarks)
    pages.signatures(tr("Trainee"), tr("Instructor"))
    if result.scores:
        _add_errors(pages, result)
    pages.heading(tr("About this record"))
    pages.paragraph(tr("Tablekeeper is a training aid. The instructor set the pass marks."))
    pages.paragraph(tr("Check value of the stored result: {hash}", hash=test.hash))
    return pages.write(target, paper)


def _facts(result: ExamResult) -> list[tuple[str, str]]:
    setting = result.setting
    conduct = [wording.show_ending(result.ending, result.not_reached), *wording.conduct(result)]
    sitting = [
        (tr("House rules"), result.rules),
        (tr("Paper"), wording.show_paper(setting)),
        (tr("Time used"), wording.show_time_used(result)),
        (tr("Pace"), wording.show_pace(result.pace, setting) if setting.coups else ""),
        (tr("How it went"), " ".join(conduct)),
        (tr("Set by"), result.set_by),
    ]
    facts = [
        (tr("School"), result.school),
        (tr("Trainee"), result.name),
        (tr("Date"), show_moment(result.started)),
        # A test that could not be read has no marks.
        *(sitting if result.scores else []),
        (tr("Filing"), wording.show_judge(result)),
    ]
    return [(name, value) for name, value in facts if value]


def _add_marks(pages: Pages, result: ExamResult) -> None:
    pages.heading(tr("Marks"))
    rows = [_score_row(score) for score in result.scores]
    header = [tr("Skill"), tr("Right answers"), tr("Score"), tr("Pass mark"), ""]
    pages.table(header, rows, right=(1, 2, 3, 4), widths=(30, 17, 21, 15, 17))
    if not all(score.figure.judged for score in result.scores):
        note = tr(
            "Fewer than {count} answers get no percentage. The pass mark still applies to them.", count=ENOUGH_ANSWERS
        )
        pages.paragraph(note)
    if result.setting.crafts:
        pages.heading(tr("Judged by the instructor"))
        crafts = [(craft_label(craft), wording.show_craft(craft, result)) for craft in result.setting.crafts]
        pages.table((), crafts, right=(1,), widths=(60, 40))


def _score_row(score: TaskScore) -> list[str]:
    verdict = f"✓ {tr('Met')}" if score.passed else f"✕ {tr('Not met')}"
    return [score.label, score.figure.out_of, score.figure.reading, f"{score.pass_mark}%", verdict]


def _add_errors(pages: Pages, result: ExamResult) -> None:
    pages.heading(tr("Errors"), new_page=len(result.errors) > _MOST_ERRORS_ON_FIRST_PAGE)
    if not result.errors:
        pages.paragraph(wording.show_no_errors(result))
        return
    header = [tr("Where"), tr("Cards"), tr("What was done"), tr("What was due"), tr("Why")]
    rows = [(error.item, error.cards, error.did, error.due, error.why) for error in result.errors]
    pages.table(header, rows, widths=(11, 18, 21, 18, 32))
