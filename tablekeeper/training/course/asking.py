"""Questions for the stages: the drills' own, and simpler ones that lead up to them."""

from collections.abc import Sequence
from random import Random

from tablekeeper.game.cards import SUITS, read_cards
from tablekeeper.game.coup import Coup, Hand, Winner, deal
from tablekeeper.house.rules import HouseRules
from tablekeeper.training import bank
from tablekeeper.training.course.steps import LessonStep
from tablekeeper.training.questions import AnswerChoice, PosedQuestion, Question
from tablekeeper.training.skills import Level, Skill

LEAST_PLAIN_SUM = 4


def names_of(rules: HouseRules) -> dict[str, str]:
    """The house's names, to fill into a sentence."""
    return {side.value: rules.names.of(side) for side in Winner}


def dealt(cards: str) -> Coup:
    """A coup from cards in shoe order."""
    return deal(read_cards(cards))[0]


def plain_sums(player: int, banker: int, rng: Random) -> Coup:
    """Four cards that simply add up to these totals, of `LEAST_PLAIN_SUM` or more: no ace, ten or carrying."""
    first, second = (rng.randint(2, total - 2) for total in (player, banker))
    numbers = (first, second, player - first, banker - second)
    suits = rng.sample(SUITS, len(numbers))
    return dealt(" ".join(f"{number}{suit}" for number, suit in zip(numbers, suits, strict=True)))


def hand_choice(hand: Hand | Winner, rules: HouseRules) -> AnswerChoice:
    return AnswerChoice(hand.value, hand.value[0].upper(), rules.names.of(hand))


def numbered(texts: Sequence[str]) -> tuple[AnswerChoice, ...]:
    """Choices whose ids are their own words."""
    return tuple(AnswerChoice(text, str(number), text) for number, text in enumerate(texts, 1))


def choosing(
    question: Question, rules: HouseRules, prompt: str, choices: Sequence[AnswerChoice], *, answer: str, reason: str
) -> PosedQuestion:
    """A question of the course's own. `question` is only its picture on the felt."""
    return PosedQuestion(question, rules, "", prompt, "", answer, reason, choices=tuple(choices))


def from_drill(skill: Skill, cell: str, rules: HouseRules, rng: Random) -> LessonStep:
    """A question just as the drill asks it."""
    return LessonStep(bank.pose(bank.make(skill, cell, rules, Level.ROUND, rng), rules))
