"""The columns of the class's table: the trainee, their practice, the course, each skill, and the latest test."""

from collections.abc import Iterable
from typing import NamedTuple

from tablekeeper.house.rules import HouseRules
from tablekeeper.money import show_number
from tablekeeper.text import tr
from tablekeeper.training import progress
from tablekeeper.training.course.outline import stages
from tablekeeper.training.exam.filing import Filed
from tablekeeper.training.exam.wording import show_verdict
from tablekeeper.training.figures import Figure, Grade
from tablekeeper.training.roster import ClassMember
from tablekeeper.training.skills import Skill
from tablekeeper.training.summary import AnswerTally, Trainee
from tablekeeper_ui import theme
from tablekeeper_ui.kit.rows import STRETCH, Column
from tablekeeper_ui.language import show_date
from tablekeeper_ui.train.score_format import figure_colour, show_seconds

_FIRST_SKILL_COLUMN = 3
SKILL_IN_COLUMN = dict(enumerate(Skill, _FIRST_SKILL_COLUMN))
TEST_COLUMN = _FIRST_SKILL_COLUMN + len(Skill) + 1

_NAME_WIDTH = 150
_PRACTICE_WIDTH = 116
_COURSE_WIDTH = 84
_WEAKEST_WIDTH = 140
_TEST_WIDTH = 116
_WEAKEST_SHOWN = 2
_NOTHING = "–"


class RosterRow(NamedTuple):
    """One trainee's figures. They are worked out once, because Qt asks for every cell at each repaint."""

    trainee: Trainee
    practice: str
    course: Figure
    scores: dict[Skill, AnswerTally]
    weakest: str
    latest_test: Filed | None


def roster_rows(members: Iterable[ClassMember], rules: HouseRules) -> list[RosterRow]:
    course = {stage.id for stage in stages(rules)}
    return [
        RosterRow(
            member.trainee,
            practice=_practice(member.trainee),
            course=Figure(len(course & member.mastered), len(course)),
            scores={skill: progress.recent(member.trainee, skill) for skill in Skill},
            weakest=_weakest(member.trainee),
            latest_test=next(iter(member.counted_tests or member.tests), None),
        )
        for member in members
    ]


def roster_columns() -> list[Column[RosterRow]]:
    return [
        Column(tr("Trainee"), _NAME_WIDTH, lambda row: row.trainee.name, bold=True),
        Column(tr("Answers, and last day"), _PRACTICE_WIDTH, lambda row: row.practice, centred=True),
        Column(tr("Stages mastered"), _COURSE_WIDTH, lambda row: row.course.out_of, _course_colour, centred=True),
        *map(_skill_column, Skill),
        Column(
            tr("Weakest Banker decisions"), _WEAKEST_WIDTH, lambda row: row.weakest, lambda _: theme.MUTED, centred=True
        ),
        Column(tr("Table test"), _TEST_WIDTH, _test_words, _test_colour, centred=True),
    ]


def _practice(trainee: Trainee) -> str:
    days = progress.days_practised(trainee)
    if not days:
        return _NOTHING
    return f"{show_number(progress.overall(trainee).asked)}\n{show_date(days[-1])}"


def _course_colour(row: RosterRow) -> str:
    if row.course.right == row.course.asked:
        return theme.GOOD
    return theme.TEXT if row.course.right else theme.MUTED


def _weakest(trainee: Trainee) -> str:
    decisions = progress.weakest(trainee, _WEAKEST_SHOWN)
    return "\n".join(map(progress.show_decision, decisions)) or _NOTHING


def _skill_column(skill: Skill) -> Column[RosterRow]:
    def words(row: RosterRow) -> str:
        score = row.scores[skill]
        figure = score.figure
        if not figure.judged:
            return f"{figure.out_of}\n{tr('too few')}" if score.asked else _NOTHING
        pace = tr("slow") if figure.grade is Grade.SLOW else show_seconds(score.mean_milliseconds)
        return f"{figure.out_of}\n{pace}"

    def tint(row: RosterRow) -> str:
        figure = row.scores[skill].figure
        return figure_colour(figure) if figure.judged else ""

    return Column(skill.label, STRETCH, words, lambda row: tint(row) or theme.MUTED, centred=True, tint=tint)


def _test_words(row: RosterRow) -> str:
    test = row.latest_test
    if not test:
        return _NOTHING
    verdict = tr("Passed") if test.result.passed else tr("Not passed")
    if test.is_void:
        verdict = show_verdict(test.result)
    if test.result.name != row.trainee.name:
        # A pass is not handed on by renaming.
        return f"{test.sign} {verdict}\n{tr('as {name}', name=test.result.name)}"
    day = test.result.started.partition("T")[0]
    return f"{test.sign} {verdict}\n{show_date(day)}"


def _test_colour(row: RosterRow) -> str:
    test = row.latest_test
    if not test:
        return theme.MUTED
    if test.is_void:
        return theme.MUTED
    if test.altered:
        return theme.GOLD
    return theme.GOOD if test.result.passed else theme.BAD
