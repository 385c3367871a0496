"""Scores and questions in words and colours, the same on every page."""

from tablekeeper.game.cards import show_cards
from tablekeeper.game.coup import Hand
from tablekeeper.money import show_number
from tablekeeper.text import tr
from tablekeeper.training.progress import SOUND_PERCENT, seconds
from tablekeeper.training.questions import AnswerForm, PosedQuestion
from tablekeeper.training.skills import Skill
from tablekeeper.training.summary import AnswerTally
from tablekeeper_ui import theme

_FAIR_PERCENT = 70


def show_seconds(milliseconds: int) -> str:
    return tr("{seconds} s", seconds=show_number(seconds(milliseconds)))


def show_accuracy(tally: AnswerTally) -> str:
    return tr("{percent}%", percent=tally.percent)


def show_tally(tally: AnswerTally) -> str:
    """The share of answers that were right, and their mean time."""
    return f"{show_accuracy(tally)} · {show_seconds(tally.mean_milliseconds)}"


def score_colour(tally: AnswerTally) -> str:
    if tally.percent >= SOUND_PERCENT:
        return theme.GOOD
    return theme.GOLD if tally.percent >= _FAIR_PERCENT else theme.BAD


def show_facts(posed: PosedQuestion) -> str:
    """A question on one line."""
    question = posed.question
    if question.skill is Skill.ROADS or posed.form is AnswerForm.AMOUNT:
        return posed.prompt
    names = posed.rules.names
    hands = [hand for hand in Hand if question.coup.hand(hand)]
    return "  ·  ".join(f"{names.of(hand)} {show_cards(question.coup.hand(hand))}" for hand in hands)
