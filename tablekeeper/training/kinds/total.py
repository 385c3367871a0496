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
    return f"{len(coup.hand(hand))}:{sum(card.value for card in coup.hand(hand))}"


def make(cell: str, rules: HouseRules, level: Level, rng: Random) -> Question:
    hand = rng.choice(list(Hand))
    coup = coup_where(lambda coup: _cell(coup, hand) == cell, rng, rules.decks)
    return Question(Skill.TOTAL, Coup().with_hand(hand, coup.hand(hand)), about=hand.value)


def pose(question: Question, rules: HouseRules) -> PosedQuestion:
    coup, hand = question.coup, Hand(question.about)
    values, total = [card.value for card in coup.hand(hand)], coup.total(hand)
    reason = [f"{' + '.join(map(str, values))} = {sum(values)}."]
    if sum(values) != total:
        reason.append(tr("Only the last digit counts: {total}.", total=total))
    if 0 in values:
        reason.append(tr("Tens and court cards count 0."))
    if 1 in values:
        reason.append(tr("An ace counts 1."))
    prompt = tr("What is the total for {hand}?", hand=rules.names.of(hand))
    hint = tr("Press a number from 0 to 9.")
    return PosedQuestion(
        question, rules, _cell(coup, hand), prompt, hint, str(total), " ".join(reason), choices=_DIGITS
    )
