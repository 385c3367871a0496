"""The round so far as a row of beads, and the card that closes it."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF

from tablekeeper.game.cards import show_cards
from tablekeeper.game.coup import Hand
from tablekeeper.text import tr
from tablekeeper.training.questions import AnswerForm, PosedQuestion
from tablekeeper.training.sitting import Marked, Sitting
from tablekeeper.training.skills import Skill
from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import LEFT, RIGHT, Brush
from tablekeeper_ui.kit.canvas import Canvas
from tablekeeper_ui.train.score_format import score_colour, show_seconds

_BEAD, _ABREAST, _MOST_BEADS, _MOST_LISTED = 30, 10, 30, 6


def draw_bead(brush: Brush, centre: QPointF, radius: float, marked: Marked) -> None:
    colour, sign = (theme.BAD, "✕") if not marked.right else (theme.GOLD if marked.slow else theme.GOOD, "✓")
    # A slow answer is a ring, so that colour alone does not tell it from a quick one.
    brush.disc(centre, radius - marked.slow, "" if marked.slow else colour, colour if marked.slow else "", 2)
    place = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
    brush.text(place, sign, radius * 1.2, colour if marked.slow else theme.INK, bold=True)


def show_facts(posed: PosedQuestion) -> str:
    """A question on one line."""
    question, names = posed.question, posed.rules.names
    if question.skill is Skill.ROADS or posed.form is AnswerForm.AMOUNT:
        return posed.prompt
    hands = [hand for hand in Hand if question.coup.hand(hand)]
    return "  ·  ".join(f"{names.of(hand)} {show_cards(question.coup.hand(hand))}" for hand in hands)


class Beads(Canvas):
    """The last verdict, and under it a bead for each question."""

    def __init__(self) -> None:
        super().__init__(tr("This round"))
        self.marked: Sequence[Marked] = ()
        self._length, self._lesson = 0, False

    def show_sitting(self, sitting: Sitting, lesson: bool = False) -> None:
        """A miss is announced only beside its `lesson`, or it would seem to be about the next question."""
        self._lesson = lesson
        self.marked, self._length = sitting.marked, max(sitting.length, len(sitting.marked) + (not sitting.over))
        self.setFixedHeight(theme.px(62 + _BEAD * ceil(min(self._length, _MOST_BEADS) / _ABREAST)))
        self.setAccessibleDescription(self.verdict)
        self.update()

    @property
    def verdict(self) -> str:
        if not self.marked:
            return ""
        last = self.marked[-1]
        if not last.right:
            return tr("✕ Missed") if self._lesson else ""
        return tr("✓ Right, but slow") if last.slow else tr("✓ Right")

    def draw(self, brush: Brush) -> None:
        area, count = self.area, len(self.marked)
        latest = min(count, self._length - 1)
        size, first = _BEAD, max(0, latest // _ABREAST * _ABREAST + _ABREAST - _MOST_BEADS)
        shown = range(first, min(self._length, first + _MOST_BEADS))
        top = area.height() - size * ceil(len(shown) / _ABREAST)
        for place, number in enumerate(shown):
            centre = QPointF((place % _ABREAST + 0.5) * area.width() / _ABREAST, top + (place // _ABREAST + 0.5) * size)
            if number < count:
                draw_bead(brush, centre, size / 2 - 3, self.marked[number])
            else:
                brush.disc(centre, size / 2 - 4, "", theme.TEXT if number == count else theme.OUTLINE, 2)
        score, line = QRectF(2, top - 24, area.width() - 4, 20), QRectF(2, top - 60, area.width() - 4, 32)
        right = sum(each.right for each in self.marked)
        brush.text(
            score, tr("{right} of {asked} right", right=right, asked=count) if count else "", 13, theme.MUTED, LEFT
        )
        brush.text(score, tr("{count} to go", count=self._length - count), 13, theme.MUTED, RIGHT)
        if self.verdict:
            last = self.marked[-1]
            colour = theme.BAD if not last.right else theme.GOLD if last.slow else theme.GOOD
            brush.text(line.adjusted(0, 0, -70, 0), self.verdict, 24, colour, LEFT, bold=True)
            brush.text(line, show_seconds(last.milliseconds), 16, colour, RIGHT)


class RoundCard(Canvas):
    """The score, and each question that was missed with its right answer."""

    def __init__(self) -> None:
        super().__init__(tr("The round’s score"))
        self.sitting: Sitting | None = None

    def show_sitting(self, sitting: Sitting) -> None:
        self.sitting, tally = sitting, sitting.tally
        self.setAccessibleDescription(tr("{right} of {asked} right", right=tally.right, asked=tally.asked))
        self.update()

    def draw(self, brush: Brush) -> None:
        if self.sitting is None:
            return
        area, marked, tally = self.area, self.sitting.marked, self.sitting.tally
        missed = [each for each in marked if not each.right]
        listed = missed[:_MOST_LISTED]
        top = max(0.0, (area.height() - 210 - 46 * len(listed)) / 2)
        brush.text(QRectF(0, top, area.width(), 90), self.accessibleDescription(), 68, score_colour(tally), bold=True)
        pace = tr("{time} an answer", time=show_seconds(tally.mean_milliseconds))
        brush.text(QRectF(0, top + 92, area.width(), 30), pace, 22, theme.FELT_TEXT)
        beads = marked[-_MOST_BEADS:]
        for place, each in enumerate(beads):
            draw_bead(brush, QPointF(area.center().x() + (place + 0.5 - len(beads) / 2) * 34, top + 154), 14, each)
        for place, each in enumerate(listed):
            line = QRectF(area.center().x() - 500, top + 192 + place * 46, 1000, 40)
            brush.box(line, theme.FELT_SHADE)
            answer = "" if each.posed.form is AnswerForm.STEPS else each.posed.show(each.posed.answer)
            brush.text(line.adjusted(16, 0, -524, 0), show_facts(each.posed), 16, align=RIGHT, wrap=True)
            brush.text(line.adjusted(500, 0, -16, 0), answer, 16, theme.GOLD, LEFT, wrap=True)
        if more := len(missed) - len(listed):
            line = QRectF(0, top + 192 + len(listed) * 46, area.width(), 20)
            brush.text(line, tr("and {count} more", count=more), 14, theme.FELT_TEXT)
