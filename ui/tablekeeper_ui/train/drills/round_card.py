"""The card that closes a round."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF

from tablekeeper.text import tr
from tablekeeper.training.questions import AnswerForm, PosedQuestion
from tablekeeper.training.sitting import MarkedAnswer, Sitting
from tablekeeper.training.summary import AnswerTally
from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import LEFT, RIGHT, Brush
from tablekeeper_ui.kit.canvas import Canvas
from tablekeeper_ui.train.drills.beads import MOST_BEADS, draw_bead
from tablekeeper_ui.train.score_format import figure_colour, show_facts, show_seconds

_MOST_LISTED = 6

# Down from the top of the score.
_SCORE_HEIGHT = 90
_PACE_TOP = 92
_PACE_HEIGHT = 30
_BEADS_MIDDLE = 154
_LIST_TOP = 192
_HEIGHT_WITHOUT_LIST = 210

_BEAD_RADIUS = 14
_BEAD_PITCH = 34
_LINE_WIDTH = 1000
_LINE_HEIGHT = 40
_LINE_PITCH = 46
_LINE_INSET = 16
_BEFORE_ANSWER = 24
_MORE_HEIGHT = 20


class RoundCard(Canvas):
    """The score, and each question that was missed with its right answer."""

    def __init__(self) -> None:
        super().__init__(tr("The round’s score"))
        self.sitting: Sitting | None = None

    def show_sitting(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.update()

    def describe(self) -> str:
        if self.sitting is None:
            return ""
        tally = self.sitting.tally
        missed = [f"{show_facts(posed)} {_answer(posed)}".strip() for posed in _missed(self.sitting)]
        return "\n".join([_score(tally), _pace(tally), *missed])

    def draw(self, brush: Brush) -> None:
        if self.sitting is None:
            return
        tally = self.sitting.tally
        missed = _missed(self.sitting)
        width = self.area.width()
        height = _HEIGHT_WITHOUT_LIST + _LINE_PITCH * min(len(missed), _MOST_LISTED)
        top = max(0.0, (self.area.height() - height) / 2)
        brush.text(QRectF(0, top, width, _SCORE_HEIGHT), _score(tally), 68, _colour(tally), bold=True)
        brush.text(QRectF(0, top + _PACE_TOP, width, _PACE_HEIGHT), _pace(tally), 22, theme.FELT_TEXT)
        self._draw_beads(brush, self.sitting.marked[-MOST_BEADS:], top + _BEADS_MIDDLE)
        self._draw_missed(brush, missed, top + _LIST_TOP)

    def _draw_beads(self, brush: Brush, answers: Sequence[MarkedAnswer], y: float) -> None:
        first = self.area.center().x() - (len(answers) - 1) / 2 * _BEAD_PITCH
        for index, answer in enumerate(answers):
            draw_bead(brush, QPointF(first + index * _BEAD_PITCH, y), _BEAD_RADIUS, answer)

    def _draw_missed(self, brush: Brush, missed: Sequence[PosedQuestion], top: float) -> None:
        half = _LINE_WIDTH / 2
        for index, posed in enumerate(missed[:_MOST_LISTED]):
            line = QRectF(self.area.center().x() - half, top + index * _LINE_PITCH, _LINE_WIDTH, _LINE_HEIGHT)
            facts = line.adjusted(_LINE_INSET, 0, -half - _BEFORE_ANSWER, 0)
            answer = line.adjusted(half, 0, -_LINE_INSET, 0)
            brush.box(line, theme.FELT_SHADE)
            brush.text(facts, show_facts(posed), 16, align=RIGHT, wrap=True)
            brush.text(answer, _answer(posed), 16, theme.GOLD, LEFT, wrap=True)
        if unlisted := missed[_MOST_LISTED:]:
            line = QRectF(0, top + _MOST_LISTED * _LINE_PITCH, self.area.width(), _MORE_HEIGHT)
            brush.text(line, tr("and {count} more", count=len(unlisted)), 14, theme.FELT_TEXT)


def _missed(sitting: Sitting) -> list[PosedQuestion]:
    return [answer.posed for answer in sitting.marked if not answer.right]


def _score(tally: AnswerTally) -> str:
    return tr("{right} of {asked} right", right=tally.right, asked=tally.asked)


def _pace(tally: AnswerTally) -> str:
    pace = tr("{time} an answer", time=show_seconds(tally.mean_milliseconds))
    return f"{tally.figure.reading} · {pace}" if tally.asked else ""


def _colour(tally: AnswerTally) -> str:
    return figure_colour(tally.figure) if tally.figure.judged else theme.TEXT


def _answer(posed: PosedQuestion) -> str:
    """The right answer, unless it is a whole layout's steps, which do not fit a line."""
    return "" if posed.form is AnswerForm.STEPS else posed.solution
