"""Scores as bars, and errors with their reasons."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QScrollArea

from tablekeeper.text import tr
from tablekeeper.training.mock.report import Error, TaskScore
from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import LEFT, RIGHT, Brush
from tablekeeper_ui.kit.canvas import Canvas
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.kit.layouts import column, row, scrolling
from tablekeeper_ui.theme import px

_ROW = 40
_PAGES: dict[int, int] = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}


class ScoreBars(Canvas):
    """A notch on a bar is its pass mark."""

    def __init__(self, scores: Sequence[TaskScore]) -> None:
        super().__init__(tr("Scores"))
        self.scores = scores
        self.setAccessibleDescription("; ".join(f"{score.label}: {score.right_of}" for score in scores))
        self.setFixedHeight(px(_ROW * len(scores)))

    def draw(self, brush: Brush) -> None:
        width, height = self.area.width() - 8, self.area.height() / max(1, len(self.scores))
        for index, score in enumerate(self.scores):
            words, bar = QRectF(0, index * height, width, 22), QRectF(0, index * height + 24, width - 2, 8)
            colour = (theme.GOOD if score.passed else theme.BAD) if score.pass_mark else theme.GOLD
            sign = ("✓ " if score.passed else "✕ ") if score.pass_mark else ""
            brush.text(words.adjusted(0, 0, -170, 0), score.label, 14, align=LEFT)
            brush.text(words, f"{sign}{score.right_of} · {score.percent}%", 14, colour, RIGHT, bold=True)
            brush.box(bar, theme.CONTROL, radius=4)
            brush.box(bar.adjusted(0, 0, bar.width() * (score.percent / 100 - 1), 0), colour, radius=4)
            if score.pass_mark:
                notch = bar.width() * score.pass_mark / 100
                brush.line(QPointF(notch, bar.top() - 2), QPointF(notch, bar.bottom() + 2), theme.TEXT, 2)


def error_list(errors: Sequence[Error]) -> QScrollArea:
    box = column()
    box.setSpacing(px(14))
    for error in errors:
        where = column(label(error.item, "strong"), label(error.cards, "muted", wrap=True), None)
        did, due = label(f"✕ {error.did}", wrap=True), label(f"✓ {error.due}", "good", wrap=True)
        what = column(did, due, label(error.why, "muted", wrap=True), None)
        line = row()
        for part, share in ((where, 1), (what, 3)):
            part.setSpacing(px(2))
            line.addLayout(part, share)
        box.addLayout(line)
    if not errors:
        box.addWidget(label(tr("No errors."), "good"))
    box.addStretch(1)
    area = scrolling(box)
    area.setAccessibleName(tr("Errors"))
    return area


def turn_page(areas: Sequence[QScrollArea], event: QKeyEvent) -> bool:
    """Scroll by Page Up or Page Down, wherever the focus is. False for any other key."""
    for bar in (area.verticalScrollBar() for area in areas):
        bar.setValue(bar.value() + _PAGES.get(event.key(), 0) * bar.pageStep() * 4 // 5)
    return event.key() in _PAGES
