"""Scores and questions in words and colours, the same on every page."""

from tablekeeper.game.cards import show_cards
from tablekeeper.game.coup import Hand
from tablekeeper.house.chip_words import show_stack
from tablekeeper.money import show_number
from tablekeeper.text import tr
from tablekeeper.training.figures import Figure, Grade
from tablekeeper.training.progress import seconds
from tablekeeper.training.questions import AnswerForm, PosedQuestion
from tablekeeper.training.skills import Skill
from tablekeeper.training.summary import AnswerTally
from tablekeeper_ui import theme

_COLOURS = {Grade.WEAK: theme.BAD, Grade.FAIR: theme.GOLD, Grade.SLOW: theme.GOLD, Grade.SOUND: theme.GOOD}


def show_seconds(milliseconds: int) -> str:
    return tr("{seconds} s", seconds=show_number(seconds(milliseconds)))


def show_tally(tally: AnswerTally) -> str:
    """The count and what it shows, with the mean time once there are answers enough."""
    figure = tally.figure
    return f"{figure.words} · {show_seconds(tally.mean_milliseconds)}" if figure.judged else figure.words


def figure_colour(figure: Figure) -> str:
    """Grey until there are answers enough, and green only for a score that is both right and quick."""
    return _COLOURS.get(figure.grade, theme.MUTED)


def show_facts(posed: PosedQuestion) -> str:
    """A question on one line."""
    question = posed.question
    if question.skill is Skill.STACK:
        return show_stack(question.wagers[0].stake, posed.rules)
    if question.real and posed.form is AnswerForm.AMOUNT:
        return f"{posed.prompt} ({show_stack(question.wagers[0].stake, posed.rules)})"
    if question.skill is Skill.ROADS or posed.form is AnswerForm.AMOUNT:
        return posed.prompt
    names = posed.rules.names
    hands = [hand for hand in Hand if question.coup.hand(hand)]
    return "  ·  ".join(f"{names.of(hand)} {show_cards(question.coup.hand(hand))}" for hand in hands)
