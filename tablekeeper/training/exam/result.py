"""Marking a table test. A result is stored whole, so a later version never changes what a file says."""

from collections.abc import Collection, Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from tablekeeper.game.misdeal import show_hands
from tablekeeper.text import tr
from tablekeeper.training.exam.camera_use import CameraUse
from tablekeeper.training.exam.events import FORMAT, HowEnded
from tablekeeper.training.exam.setting import ExamSettings
from tablekeeper.training.exam.state import ExamState
from tablekeeper.training.mock.marking import marks
from tablekeeper.training.mock.report import MarkedCoup, ReportedError, TaskScore, coup_errors, coup_scores, pace_of

_HOUR = 3_600_000


class Filing(StrEnum):
    """How the instructor files a test."""

    MARKS = "marks"
    MISCONDUCT = "misconduct"
    VOID = "void"


class Judgement(NamedTuple):
    """What the instructor adds to the marks. `pins` is as in `Started`, at the time of filing."""

    satisfactory: Collection[str] = ()
    remarks: str = ""
    by: str = ""
    filing: Filing = Filing.MARKS
    pins: str = ""


class ExamResult(Struct, frozen=True):
    """A finished test as it is filed.

    `satisfactory` are the crafts that the instructor ticked. `absences`, `take_backs` and `restarts` name the items
    at which each happened; format 1 has only the counts of the last two. `by_pin` means that a PIN proved `signed_by`.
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
    satisfactory: tuple[str, ...]
    remarks: str
    signed_by: str
    altered: bool
    passed: bool
    filing: Filing = Filing.MARKS
    school: str = ""
    attempt: int = 0
    take_backs: tuple[str, ...] = ()
    restarts: tuple[str, ...] = ()
    away: int = 0
    by_pin: bool = False
    pins_changed: bool = False
    camera: CameraUse = CameraUse()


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
    """Coups finished an hour, from each one's first card. Format 1 counts the setting out of wagers too."""
    if state.started.format > 1:
        return pace_of(state.trainee_coups, state.used)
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
            yield ReportedError(state.name_item(index), cards, did, posed.solution, posed.fault(given))


def meets_the_marks(task_scores: Iterable[TaskScore], coups_an_hour: int, setting: ExamSettings) -> bool:
    """Whether every pass mark and the pace are met. The crafts are the instructor's to judge."""
    fast_enough = not setting.coups or coups_an_hour >= setting.pace
    return fast_enough and all(score.passed for score in task_scores)


def mark_test(state: ExamState, number: int, started: str, judgement: Judgement) -> ExamResult:
    """The result of a test that has ended. A pass needs every pass mark, the pace and every craft ticked."""
    assert state.ending
    setting = state.started.setting
    task_scores = scores(state)
    coups_an_hour = pace(state)
    ticked = tuple(craft for craft in setting.crafts if craft in judgement.satisfactory)
    earned = meets_the_marks(task_scores, coups_an_hour, setting) and ticked == setting.crafts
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
        slips=len(state.take_backs),
        interruptions=len(state.restarts),
        absences=tuple(map(state.name_item, state.absences)),
        satisfactory=ticked,
        remarks=judgement.remarks,
        signed_by=judgement.by,
        altered=state.altered,
        passed=earned and judgement.filing is Filing.MARKS,
        filing=judgement.filing,
        school=state.started.school,
        attempt=state.started.attempt,
        take_backs=tuple(map(state.name_item, state.take_backs)),
        restarts=tuple(map(state.name_item, state.restarts)),
        away=state.away,
        camera=state.camera,
        by_pin=bool(judgement.pins),
        pins_changed=bool(state.started.pins) and state.started.pins != judgement.pins,
    )


def void_result(number: int, name: str, at: str, judgement: Judgement) -> ExamResult:
    """What is filed for a test whose records cannot be read, and so cannot be marked."""
    return ExamResult(
        format=FORMAT,
        number=number,
        name=name,
        rules="",
        setting=ExamSettings(coups=0, minutes=0, crafts=()),
        set_by="",
        started=at,
        used=0,
        ending=HowEnded.EARLY,
        scores=(),
        coups_done=0,
        pace=0,
        errors=(),
        not_reached=0,
        slips=0,
        interruptions=0,
        absences=(),
        satisfactory=(),
        remarks=judgement.remarks,
        signed_by=judgement.by,
        altered=False,
        passed=False,
        filing=Filing.VOID,
        by_pin=bool(judgement.pins),
    )
