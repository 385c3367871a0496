"""Scores in words and colours, the same on every page."""

from tablekeeper.money import show_number
from tablekeeper.text import tr
from tablekeeper.training.progress import SOUND_PERCENT, seconds
from tablekeeper.training.summary import AnswerTally
from tablekeeper_ui import theme

_FAIR_PERCENT = 70


def show_seconds(milliseconds: int) -> str:
    return tr("{seconds} s", seconds=show_number(seconds(milliseconds)))


def show_accuracy(tally: AnswerTally) -> str:
    return tr("{percent}%", percent=tally.percent)


def show_tally(tally: AnswerTally) -> str:
    return f"{show_accuracy(tally)} · {show_seconds(tally.mean_milliseconds)}"


def score_colour(tally: AnswerTally) -> str:
    return theme.GOOD if tally.percent >= SOUND_PERCENT else theme.GOLD if tally.percent >= _FAIR_PERCENT else theme.BAD
