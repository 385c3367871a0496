"""The pages of the Train place. Each is imported and built when first visited."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from tablekeeper_ui.train.context import TrainingContext


def _drills(context: TrainingContext) -> QWidget:
    from tablekeeper_ui.train.drills.page import DrillPage

    return DrillPage(context)


def _exam(context: TrainingContext) -> QWidget:
    from tablekeeper_ui.train.exam.page import ExamPage

    return ExamPage(context)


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


PAGES: dict[str, Callable[[TrainingContext], QWidget]] = {
    "drills": _drills,
    "exam": _exam,
    "mock": _mock,
    "paper": _paper,
    "prediction": _prediction,
    "progress": _progress,
    "roster": _roster,
}
