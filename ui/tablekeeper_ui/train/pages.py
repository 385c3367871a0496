"""The pages of the Train place. Each is imported and built when first visited."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from tablekeeper_ui.train.context import TrainingContext, TrainPage


def _course(context: TrainingContext) -> QWidget:
    from tablekeeper_ui.train.course.page import CoursePage

    return CoursePage(context)


def _lesson(context: TrainingContext) -> QWidget:
    from tablekeeper_ui.train.course.lesson import LessonPage

    return LessonPage(context)


def _drill_list(context: TrainingContext) -> QWidget:
    from tablekeeper_ui.train.home.drill_list import DrillListPage

    return DrillListPage(context)


def _drills(context: TrainingContext) -> QWidget:
    from tablekeeper_ui.train.drills.page import DrillPage

    return DrillPage(context)


def _exam(context: TrainingContext) -> QWidget:
    from tablekeeper_ui.train.exam.page import ExamPage

    return ExamPage(context)


def _instructor(context: TrainingContext) -> QWidget:
    from tablekeeper_ui.train.instructor.page import InstructorPage

    return InstructorPage(context)


def _mock(context: TrainingContext) -> QWidget:
    from tablekeeper_ui.train.mock.page import MockTablePage

    return MockTablePage(context)


def _paper(context: TrainingContext) -> QWidget:
    from tablekeeper_ui.train.paper.page import WorksheetPage

    return WorksheetPage(context)


def _prediction(context: TrainingContext) -> QWidget:
    from tablekeeper_ui.train.prediction.page import PredictionPage

    return PredictionPage(context)


def _progress(context: TrainingContext) -> QWidget:
    from tablekeeper_ui.train.progress.page import ProgressPage

    return ProgressPage(context)


def _roster(context: TrainingContext) -> QWidget:
    from tablekeeper_ui.train.roster.page import RosterPage

    return RosterPage(context)


PAGE_FACTORIES: dict[TrainPage, Callable[[TrainingContext], QWidget]] = {
    TrainPage.COURSE: _course,
    TrainPage.LESSON: _lesson,
    TrainPage.DRILL_LIST: _drill_list,
    TrainPage.DRILLS: _drills,
    TrainPage.EXAM: _exam,
    TrainPage.INSTRUCTOR: _instructor,
    TrainPage.MOCK: _mock,
    TrainPage.PAPER: _paper,
    TrainPage.PREDICTION: _prediction,
    TrainPage.PROGRESS: _progress,
    TrainPage.ROSTER: _roster,
}
