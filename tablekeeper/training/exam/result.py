"""Marking a table test. A result is stored whole, so a later version never changes what a file says."""

from collections.abc import Collection, Iterator

from msgspec import Struct

from tablekeeper.game.misdeal import show_hands
from tablekeeper.text import tr
from tablekeeper.training.exam.events import FORMAT, HowEnded
from tablekeeper.training.exam.setting import Craft, ExamSettings
from tablekeeper.training.exam.state import ExamState
from tablekeeper.training.mock.marking import marks
from tablekeeper.training.mock.report import Error, MarkedCoup, TaskScore, coup_errors, coup_scores

_HOUR = 3_600_000


class ExamResult(Struct, frozen=True):
    """`satisfactory` are the crafts that the instructor ticked. `absences` name the items at which it was left."""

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
    errors: tuple[Error, ...]
    not_reached: int
    slips: int
    interruptions: int
    absences: tuple[str, ...]
    satisfactory: tuple[Craft, ...]
    remarks: str
    signed_by: str
    altered: bool
    passed: bool


def _marked(progress: ExamState) -> list[MarkedCoup]:
    return [(trial, marks(trial)) for trial in progress.trials]


def scores(progress: ExamState) -> tuple[TaskScore, ...]:
    setting = progress.started.setting
    found = coup_scores(_marked(progress), setting.pass_dealing, setting.pass_paying)
    for skill in setting.skills:
        given = [each for each in progress.answers if each.posed.question.skill is skill]
        right = sum(each.posed.is_right(each.given) for each in given)
        found.append(TaskScore(skill.value, right, setting.questions, setting.pass_questions))
    return tuple(found)


def pace(progress: ExamState) -> int:
    """Coups finished an hour, over the time spent on coups."""
    spent = progress.used if progress.trial or not progress.trials else progress.trials[-1].at
    return progress.coups_done * _HOUR // max(1, spent)


def _errors(progress: ExamState) -> Iterator[Error]:
    yield from coup_errors(_marked(progress))
    for index, (posed, given, _) in enumerate(progress.answers, len(progress.trials)):
        if not posed.is_right(given):
            cards = show_hands(posed.question.coup, progress.rules.names, "\n") or posed.question.results
            did = f"{posed.prompt}\n{tr('Answer: {answer}', answer=posed.show(given))}"
            yield Error(progress.name_item(index), cards, did, posed.show(posed.answer), posed.fault(given))


def mark_test(
    progress: ExamState, number: int, started: str, satisfactory: Collection[Craft], remarks: str, by: str
) -> ExamResult:
    """A pass needs every pass mark, the pace and every tick."""
    assert progress.ending
    setting, scored, speed = progress.started.setting, scores(progress), pace(progress)
    ticked = tuple(craft for craft in setting.crafts if craft in satisfactory)
    fast_enough = not setting.coups or speed >= setting.pace
    return ExamResult(
        format=FORMAT,
        number=number,
        name=progress.started.name,
        rules=progress.rules.summary,
        setting=setting,
        set_by=progress.started.by,
        started=started,
        used=progress.used,
        ending=progress.ending,
        scores=scored,
        coups_done=progress.coups_done,
        pace=speed,
        errors=tuple(_errors(progress)),
        not_reached=progress.length - progress.done,
        slips=progress.slips,
        interruptions=progress.interruptions,
        absences=tuple(map(progress.name_item, progress.absences)),
        satisfactory=ticked,
        remarks=remarks,
        signed_by=by,
        altered=progress.altered,
        passed=all(score.passed for score in scored) and fast_enough and ticked == setting.crafts,
    )
