"""Hand totals. A cell is the number of cards and their sum, before the tens are dropped."""

from random import Random

from tablekeeper.game.coup import Coup, Hand
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper.training.coups import coup_where
from tablekeeper.training.questions import AnswerChoice, PosedQuestion, Question
from tablekeeper.training.skills import Level, Skill

_HIGHEST_SUMS = {2: 18, 3: 24}
_DIGITS = tuple(AnswerChoice(digit, digit, digit) for digit in "0123456789")


def cells(rules: HouseRules) -> dict[str, int]:
    return {
        f"{size}:{points}": 3 if points >= 10 else 1
        for size, highest in _HIGHEST_SUMS.items()
        for points in range(highest + 1)
    }


def _cell(coup: Coup, hand: Hand) -> str:
    cards = coup.hand(hand)
    return f"{len(cards)}:{sum(card.value for card in cards)}"


def make(cell: str, rules: HouseRules, level: Level, rng: Random) -> Question:
    hand = rng.choice(list(Hand))
    coup = coup_where(lambda coup: _cell(coup, hand) == cell, rng, rules.decks)
    return Question(Skill.TOTAL, Coup().with_hand(hand, coup.hand(hand)), about=hand.value)


def pose(question: Question, rules: HouseRules) -> PosedQuestion:
    coup = question.coup
    hand = Hand(question.about)
    return PosedQuestion(
        question,
        rules,
        cell=_cell(coup, hand),
        prompt=tr("What is the total for {hand}?", hand=rules.names.of(hand)),
        hint=tr("Press a number from 0 to 9."),
        answer=str(coup.total(hand)),
        reason=_working(coup, hand),
        choices=_DIGITS,
    )


def _working(coup: Coup, hand: Hand) -> str:
    values = [card.value for card in coup.hand(hand)]
    total = coup.total(hand)
    addition = " + ".join(map(str, values))
    sentences = [f"{addition} = {sum(values)}."]
    if sum(values) != total:
        sentences.append(tr("Only the last digit counts: {total}.", total=total))
    if 0 in values:
        sentences.append(tr("Tens and court cards count 0."))
    if 1 in values:
        sentences.append(tr("An ace counts 1."))
    return " ".join(sentences)
