"""The marks of a run at the mock table."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from tablekeeper.money import show_number
from tablekeeper.text import tr, trn
from tablekeeper.training.mock.report import coup_errors, coup_scores
from tablekeeper.training.mock.run import MockRun
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.theme import px
from tablekeeper_ui.train.scores import ScoreBars, error_list

_WIDTH = 820
_ERRORS_HEIGHT = 150


def show_slow(count: int) -> str:
    return trn("{n} right decision was slow.", "{n} right decisions were slow.", count) if count else ""


def open_marks(over: QWidget, run: MockRun, warning: str = "") -> Dialog:
    """Of finished coups only, so the one in play stays a test."""
    finished = run.finished
    dialog = Dialog(over, trn("Marks for {n} coup", "Marks for {n} coups", len(finished)), _WIDTH)
    errors = error_list(coup_errors(finished))
    errors.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    errors.setMinimumHeight(px(_ERRORS_HEIGHT))
    pace = trn("{pace} coup an hour", "{pace} coups an hour", run.pace, pace=show_number(run.pace))
    timing = f"{tr('Pace, from each first card: {pace}.', pace=pace)} {show_slow(run.slow)}".strip()
    if warning:
        dialog.body.addWidget(label(warning, "warning", wrap=True))
    dialog.body.addWidget(ScoreBars(coup_scores(finished)))
    dialog.body.addWidget(label(timing, wrap=True))
    dialog.body.addWidget(errors)
    dialog.open(errors)
    return dialog
