"""Marking a table test. A result is stored whole, so a later version never changes what a file says."""

from collections.abc import Collection, Iterator

from msgspec import Struct

from tablekeeper.game.misdeal import show_hands
from tablekeeper.text import tr
from tablekeeper.training.exam.events import FORMAT, HowEnded
from tablekeeper.training.exam.setting import Craft, ExamSettings
from tablekeeper.training.exam.state import ExamState
from tablekeeper.training.mock.marking import marks
from tablekeeper.training.mock.report import MarkedCoup, ReportedError, TaskScore, coup_errors, coup_scores

_HOUR = 3_600_000


class ExamResult(Struct, frozen=True):
    """A finished test as it is filed.

    `satisfactory` are the crafts that the instructor ticked. `absences` name the items at which it was left.
    """

    format: int
    number: int
    name: str
    rules: str
    setting: ExamSettings
    set_by: str
    started: str
    used: int
    ending: HowEnded
    scores: tuple[TaskScore, ...]
    coups_done: int
    pace: int
    errors: tuple[ReportedError, ...]
    not_reached: int
    slips: int
    interruptions: int
    absences: tuple[str, ...]
    satisfactory: tuple[Craft, ...]
    remarks: str
    signed_by: str
    altered: bool
    passed: bool


def _marked(state: ExamState) -> list[MarkedCoup]:
    return [(trainee_coup, marks(trainee_coup)) for trainee_coup in state.trainee_coups]


def scores(state: ExamState) -> tuple[TaskScore, ...]:
    """The score on each task of the table, then on each skill that was asked."""
    setting = state.started.setting
    task_scores = coup_scores(_marked(state), setting.pass_dealing, setting.pass_paying)
    for skill in setting.skills:
        answers = [answer for answer in state.answers if answer.posed.question.skill is skill]
        right = [answer for answer in answers if answer.posed.is_right(answer.given)]
        task_scores.append(TaskScore(skill.value, len(right), setting.questions, setting.pass_questions))
    return tuple(task_scores)


def pace(state: ExamState) -> int:
    """Coups finished an hour, over the time spent on coups."""
    past_the_coups = state.trainee_coups and not state.trainee_coup
    spent = state.trainee_coups[-1].at if past_the_coups else state.used
    return state.coups_done * _HOUR // max(1, spent)


def _errors(state: ExamState) -> Iterator[ReportedError]:
    yield from coup_errors(_marked(state))
    for index, (posed, given, _) in enumerate(state.answers, len(state.trainee_coups)):
        if not posed.is_right(given):
            cards = show_hands(posed.question.coup, state.rules.names, "\n") or posed.question.results
            answered = tr("Answer: {answer}", answer=posed.show(given))
            did = f"{posed.prompt}\n{answered}"
            yield ReportedError(state.name_item(index), cards, did, posed.show(posed.answer), posed.fault(given))


def mark_test(
    state: ExamState, number: int, started: str, satisfactory: Collection[Craft], remarks: str, by: str
) -> ExamResult:
    """The result of a test that has ended. A pass needs every pass mark, the pace and every craft ticked."""
    assert state.ending
    setting = state.started.setting
    task_scores = scores(state)
    coups_an_hour = pace(state)
    ticked = tuple(craft for craft in setting.crafts if craft in satisfactory)
    fast_enough = not setting.coups or coups_an_hour >= setting.pace
    return ExamResult(
        format=FORMAT,
        number=number,
        name=state.started.name,
        rules=state.rules.summary,
        setting=setting,
        set_by=state.started.by,
        started=started,
        used=state.used,
        ending=state.ending,
        scores=task_scores,
        coups_done=state.coups_done,
        pace=coups_an_hour,
        errors=tuple(_errors(state)),
        not_reached=state.length - state.done,
        slips=state.slips,
        interruptions=state.interruptions,
        absences=tuple(map(state.name_item, state.absences)),
        satisfactory=ticked,
        remarks=remarks,
        signed_by=by,
        altered=state.altered,
        passed=all(score.passed for score in task_scores) and fast_enough and ticked == setting.crafts,
    )
