"""Scores as bars, and errors with their reasons."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QLayout, QScrollArea

from tablekeeper.text import tr
from tablekeeper.training.mock.report import ReportedError, TaskScore
from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import LEFT, RIGHT, Brush, cut_left, text_width
from tablekeeper_ui.kit.canvas import Canvas
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.kit.layouts import Part, column, row, scrolling
from tablekeeper_ui.theme import px

_ROW_HEIGHT = 40
_RIGHT_MARGIN = 8
_WORDS_HEIGHT = 22
_FIGURES_SHARE = 0.6
_BAR_TOP = 24
_BAR_HEIGHT = 8
_NOTCH_OVERHANG = 2
_BETWEEN_ERRORS = 14
_BETWEEN_LINES = 2


class ScoreBars(Canvas):
    """A bar for each score, with a notch at its pass mark."""

    def __init__(self, scores: Sequence[TaskScore]) -> None:
        super().__init__(tr("Scores"))
        self.scores = scores
        self.setFixedHeight(px(_ROW_HEIGHT * len(scores)))

    def describe(self) -> str:
        return "; ".join(f"{score.label}: {_figures(score)}" for score in self.scores)

    def draw(self, brush: Brush) -> None:
        width = self.area.width() - _RIGHT_MARGIN
        row_height = self.area.height() / max(1, len(self.scores))
        for index, score in enumerate(self.scores):
            top = index * row_height
            words = QRectF(0, top, width, _WORDS_HEIGHT)
            figures_width = min(text_width(_figures(score), 14, True) + _RIGHT_MARGIN, width * _FIGURES_SHARE)
            name, figures = cut_left(words, width - figures_width)
            brush.text(name, score.label, 14, align=LEFT, narrow=True)
            brush.text(figures, _figures(score), 14, _colour(score), RIGHT, bold=True, narrow=True)
            _draw_bar(brush, QRectF(0, top + _BAR_TOP, width - 2, _BAR_HEIGHT), score)


def _figures(score: TaskScore) -> str:
    figures = score.figure.words
    if not score.pass_mark:
        return figures
    # A pass mark is the instructor's to set, on however few answers, so the count stands by itself.
    figures = figures if score.figure.judged else score.figure.out_of
    return f"✓ {figures}" if score.passed else f"✕ {figures}"


def _colour(score: TaskScore) -> str:
    if not score.pass_mark:
        return theme.GOLD if score.figure.judged else theme.MUTED
    return theme.GOOD if score.passed else theme.BAD


def _draw_bar(brush: Brush, bar: QRectF, score: TaskScore) -> None:
    filled = QRectF(bar)
    filled.setWidth(bar.width() * score.percent / 100)
    brush.box(bar, theme.CONTROL, radius=_BAR_HEIGHT / 2)
    if score.pass_mark or score.figure.judged:
        brush.box(filled, _colour(score), radius=_BAR_HEIGHT / 2)
    if score.pass_mark:
        notch = bar.width() * score.pass_mark / 100
        top = QPointF(notch, bar.top() - _NOTCH_OVERHANG)
        bottom = QPointF(notch, bar.bottom() + _NOTCH_OVERHANG)
        brush.line(top, bottom, theme.TEXT, 2)


def error_list(errors: Sequence[ReportedError], none: str = "") -> QScrollArea:
    """Each error: where it was made, what was done, what was due, and why."""
    rows: list[Part] = [_error_row(error) for error in errors]
    if not errors:
        rows.append(label(none or tr("No errors."), "good", wrap=True))
    area = scrolling(column(*rows, None, spacing=_BETWEEN_ERRORS))
    area.setAccessibleName(tr("Errors"))
    return area


def _error_row(error: ReportedError) -> QLayout:
    where = column(label(error.item, "strong"), label(error.cards, "muted", wrap=True), None, spacing=_BETWEEN_LINES)
    what = column(
        label(f"✕ {error.did}", wrap=True),
        label(f"✓ {error.due}", "good", wrap=True),
        label(error.why, "muted", wrap=True),
        None,
        spacing=_BETWEEN_LINES,
    )
    return row(where, what, stretch=(1, 3))
