"""The round so far, as a bead for each question."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF

from tablekeeper.text import tr
from tablekeeper.training.sitting import MarkedAnswer, Sitting
from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import LEFT, RIGHT, Brush
from tablekeeper_ui.kit.canvas import Canvas
from tablekeeper_ui.train.score_format import show_seconds

MOST_BEADS = 30

_ABREAST = 10
_ROW_HEIGHT = 30
_ANSWERED_RADIUS = 12
_WAITING_RADIUS = 11
_RING_WIDTH = 2
_SIGN_TO_RADIUS = 1.2

# The verdict and the score, above the beads.
_WORDS_HEIGHT = 62
_INSET = 2
_VERDICT_HEIGHT = 32
_SCORE_HEIGHT = 20
_LINE_GAP = 4
_TIME_WIDTH = 70


def _colour(marked: MarkedAnswer) -> str:
    if not marked.right:
        return theme.BAD
    return theme.GOLD if marked.slow else theme.GOOD


def draw_bead(brush: Brush, centre: QPointF, radius: float, marked: MarkedAnswer) -> None:
    colour = _colour(marked)
    if marked.slow:
        # A slow answer is a ring, so that colour alone does not tell it from a quick one.
        brush.disc(centre, radius - _RING_WIDTH / 2, line=colour, width=_RING_WIDTH)
    else:
        brush.disc(centre, radius, colour)
    place = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
    sign = "✓" if marked.right else "✕"
    brush.text(place, sign, radius * _SIGN_TO_RADIUS, colour if marked.slow else theme.INK, bold=True)


def _height_of(beads: int) -> int:
    return _ROW_HEIGHT * ceil(beads / _ABREAST)


class Beads(Canvas):
    """The last verdict and the score, and under them a bead for each question."""

    def __init__(self) -> None:
        super().__init__(tr("This round"))
        self.marked: Sequence[MarkedAnswer] = ()
        self._length = 0
        self._beside_lesson = False

    def show_sitting(self, sitting: Sitting, *, beside_lesson: bool = False) -> None:
        """Show the round. A miss is announced only beside its lesson, or it would seem to be the next question's."""
        self._beside_lesson = beside_lesson
        self.marked = sitting.marked
        # A round can run past its length, to ask a missed question again.
        asked = len(sitting.marked) if sitting.over else len(sitting.marked) + 1
        self._length = max(sitting.length, asked)
        self.setFixedHeight(theme.px(_WORDS_HEIGHT + _height_of(min(self._length, MOST_BEADS))))
        self.update()

    @property
    def verdict(self) -> str:
        if not self.marked:
            return ""
        last = self.marked[-1]
        if not last.right:
            return tr("✕ Missed") if self._beside_lesson else ""
        return tr("✓ Right, but slow") if last.slow else tr("✓ Right")

    @property
    def _score(self) -> str:
        if not self.marked:
            return ""
        right = [answer for answer in self.marked if answer.right]
        return tr("{right} of {asked} right", right=len(right), asked=len(self.marked))

    @property
    def _to_go(self) -> str:
        return tr("{count} to go", count=self._length - len(self.marked))

    @property
    def _shown(self) -> range:
        """The questions that have a bead. In a long round, those of the rows that end with the open question's."""
        latest = min(len(self.marked), self._length - 1)
        end_of_row = (latest // _ABREAST + 1) * _ABREAST
        first = max(0, end_of_row - MOST_BEADS)
        return range(first, min(self._length, first + MOST_BEADS))

    def describe(self) -> str:
        return "; ".join(words for words in (self.verdict, self._score, self._to_go) if words)

    def draw(self, brush: Brush) -> None:
        top = self.area.height() - _height_of(len(self._shown))
        self._draw_beads(brush, top)
        self._draw_words(brush, top)

    def _draw_beads(self, brush: Brush, top: float) -> None:
        answered = len(self.marked)
        width = self.area.width()
        for index, question in enumerate(self._shown):
            row, column = divmod(index, _ABREAST)
            centre = QPointF((column + 0.5) * width / _ABREAST, top + (row + 0.5) * _ROW_HEIGHT)
            if question < answered:
                draw_bead(brush, centre, _ANSWERED_RADIUS, self.marked[question])
            else:
                ring = theme.TEXT if question == answered else theme.OUTLINE
                brush.disc(centre, _WAITING_RADIUS, line=ring, width=_RING_WIDTH)

    def _draw_words(self, brush: Brush, bottom: float) -> None:
        width = self.area.width() - 2 * _INSET
        score = QRectF(_INSET, bottom - _LINE_GAP - _SCORE_HEIGHT, width, _SCORE_HEIGHT)
        brush.text(score, self._score, 13, theme.MUTED, LEFT)
        brush.text(score, self._to_go, 13, theme.MUTED, RIGHT)
        if self.verdict:
            last = self.marked[-1]
            line = QRectF(_INSET, score.top() - _LINE_GAP - _VERDICT_HEIGHT, width, _VERDICT_HEIGHT)
            brush.text(line.adjusted(0, 0, -_TIME_WIDTH, 0), self.verdict, 24, _colour(last), LEFT, bold=True)
            brush.text(line, show_seconds(last.milliseconds), 16, _colour(last), RIGHT)
