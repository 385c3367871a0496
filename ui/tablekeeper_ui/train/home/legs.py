"""The four tiles of the way to a pass, and what each says of the trainee."""

from functools import partial

from tablekeeper.text import localise, mark, tr
from tablekeeper.training.course.path import Leg, TraineePath
from tablekeeper.training.course.standing import FAULTLESS_COUPS, StageState
from tablekeeper.training.exam.result import ExamResult
from tablekeeper.training.skills import Skill
from tablekeeper.training.summary import Trainee
from tablekeeper_ui import theme
from tablekeeper_ui.language import show_date
from tablekeeper_ui.train.context import TrainPage
from tablekeeper_ui.train.home.pictures import draw_picture, draw_test_record
from tablekeeper_ui.train.home.tiles import Activity, PictureTile, TileFace, TilePicture

LEGS = {
    Leg.COURSE: Activity(TrainPage.COURSE, "C", mark("Course"), mark("Learn the game by playing it.")),
    Leg.DRILLS: Activity(TrainPage.DRILL_LIST, "D", mark("Drills"), mark("Make each skill quick and sure.")),
    Leg.MOCK: Activity(TrainPage.MOCK, "M", mark("Mock table"), mark("Deal and settle whole coups.")),
    Leg.TEST: Activity(TrainPage.EXAM, "T", mark("Table test"), mark("Set by your instructor.")),
}
_PICTURES: dict[Leg, TilePicture] = {
    Leg.COURSE: partial(draw_picture, skill=Skill.TOTAL),
    Leg.DRILLS: partial(draw_picture, skill=Skill.THIRD_CARD),
    Leg.MOCK: partial(draw_picture, skill=Skill.LAYOUT),
    Leg.TEST: draw_test_record,
}


def leg_tile(leg: Leg) -> PictureTile:
    return PictureTile(localise(LEGS[leg].name), LEGS[leg].key, _PICTURES[leg])


def leg_face(leg: Leg, path: TraineePath, trainee: Trainee | None) -> TileFace:
    number = list(LEGS).index(leg) + 1
    face = TileFace(
        localise(LEGS[leg].summary), suggested=leg is path.next.leg, corner=tr("Step {number}", number=number)
    )
    if leg is Leg.TEST:
        if path.passed and trainee:
            return face._replace(standing=_show_pass(path.passed, trainee), colour=theme.GOOD, percent=100)
        return face._replace(standing=tr("No pass yet"))
    standing, done, count = _count(leg, path)
    return face._replace(
        standing=standing, colour=theme.GOOD if done == count else theme.FELT_TEXT, percent=100 * done // count
    )


def _count(leg: Leg, path: TraineePath) -> tuple[str, int, int]:
    """The standing in words, how much is done, and out of how much."""
    if leg is Leg.COURSE:
        done = sum(standing.state is StageState.MASTERED for standing in path.course)
        count = len(path.course)
        return tr("Stages mastered: {done} of {count}", done=done, count=count), done, count
    if leg is Leg.DRILLS:
        done = sum(path.drills.values())
        count = len(path.drills)
        return tr("Accurate in {done} of {count}", done=done, count=count), done, count
    count = 2 * FAULTLESS_COUPS
    if path.unaided_coups >= FAULTLESS_COUPS:
        return tr("Goal reached."), count, count
    if path.practice_coups >= FAULTLESS_COUPS:
        words = tr("Unaided: {count} to go", count=FAULTLESS_COUPS - path.unaided_coups)
    else:
        words = tr("Practice: {count} to go", count=FAULTLESS_COUPS - path.practice_coups)
    return words, path.practice_coups + path.unaided_coups, count


def _show_pass(result: ExamResult, trainee: Trainee) -> str:
    if result.name == trainee.name:
        return tr("Passed on {date}", date=show_date(result.started))
    return tr("Passed as {name}", name=result.name)
