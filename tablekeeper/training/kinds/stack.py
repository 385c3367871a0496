"""Reading a stack of chips. A cell is how many colours it has."""

from functools import lru_cache
from random import Random

from tablekeeper.betting.bets import Bet, Wager
from tablekeeper.game.coup import Winner
from tablekeeper.house.chip_words import staked_chips
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper.training.method import stack_method, stack_sum
from tablekeeper.training.questions import AnswerForm, PosedQuestion, Question
from tablekeeper.training.skills import Level, Skill
from tablekeeper.training.stakes import stackable_stakes

# The last cell also takes any stack with more colours.
_WEIGHT_BY_COLOURS = {1: 1, 2: 3, 3: 4, 4: 4}


def _bet(rules: HouseRules) -> Bet:
    return rules.bets.get(Winner.BANKER) or next(iter(rules.bets.values()))


def _colours(stake: int, rules: HouseRules) -> int:
    return min(len(staked_chips(stake, rules)), max(_WEIGHT_BY_COLOURS))


@lru_cache(maxsize=8)
def _stakes_by_colours(rules: HouseRules) -> dict[int, list[int]]:
    stakes: dict[int, list[int]] = {}
    for stake in stackable_stakes(_bet(rules), rules):
        stakes.setdefault(_colours(stake, rules), []).append(stake)
    return stakes


def cells(rules: HouseRules) -> dict[str, int]:
    possible = _stakes_by_colours(rules)
    return {str(colours): weight for colours, weight in _WEIGHT_BY_COLOURS.items() if colours in possible}


def make(cell: str, rules: HouseRules, level: Level, rng: Random) -> Question:
    stake = rng.choice(_stakes_by_colours(rules)[int(cell)])
    return Question(Skill.STACK, wagers=(Wager(rng.choice(rules.seats), _bet(rules).id, stake),), real=True)


def pose(question: Question, rules: HouseRules) -> PosedQuestion:
    (wager,) = question.wagers
    return PosedQuestion(
        question,
        rules,
        cell=str(_colours(wager.stake, rules)),
        prompt=tr("How much is in this stack?"),
        hint=tr("Read it from the bottom up, one colour at a time."),
        answer=rules.currency.plain(wager.stake),
        reason=stack_sum(wager.stake, rules),
        form=AnswerForm.AMOUNT,
        method=stack_method(wager.stake, rules),
    )
