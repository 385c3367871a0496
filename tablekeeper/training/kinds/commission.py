"""The commission on one winning wager. A cell is the bet, with a small or a large stake."""

from random import Random

from tablekeeper.betting.bets import Bet, BetResult, Outcome, Wager, show_factor
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper.training.coups import coup_giving, results_of
from tablekeeper.training.method import commission_method, stack_sum
from tablekeeper.training.questions import AnswerForm, PosedQuestion, Question, show_wager
from tablekeeper.training.skills import Level, Skill
from tablekeeper.training.stakes import stake_for

_WEIGHT_BY_SIZE = {"small": 2, "large": 3}
# A stake is large from this many times the bet's minimum.
_LARGE_STAKE = 20
_TRIES = 40


def _wins(bet: Bet, rules: HouseRules) -> list[BetResult]:
    return [result for result in results_of(bet, rules.decks) if result.outcome is Outcome.WIN]


def _cell(bet: Bet, stake: int) -> str:
    size = "small" if stake < _LARGE_STAKE * bet.minimum else "large"
    return f"{bet.id}:{size}"


def cells(rules: HouseRules) -> dict[str, int]:
    bets = [bet for bet in rules.bets.values() if bet.commission and _wins(bet, rules)]
    return {f"{bet.id}:{size}": weight for bet in bets for size, weight in _WEIGHT_BY_SIZE.items()}


def make(cell: str, rules: HouseRules, level: Level, rng: Random) -> Question:
    bet = rules.bet(cell.rpartition(":")[0])
    # Narrow limits may allow stakes of only one size.
    for _ in range(_TRIES):
        stake = stake_for(bet, rules, level, rng)
        if _cell(bet, stake) == cell:
            break
    coup = coup_giving(bet, rng.choice(_wins(bet, rules)), rng, rules.decks)
    return Question(Skill.COMMISSION, coup, (Wager(rng.choice(rules.seats), bet.id, stake),))


def pose(question: Question, rules: HouseRules) -> PosedQuestion:
    coup = question.coup
    (payout,) = rules.settle(question.wagers, coup)
    bet = rules.bets[payout.bet]
    reading = [stack_sum(payout.stake, rules)] if question.real else []
    return PosedQuestion(
        question,
        rules,
        cell=_cell(bet, payout.stake),
        prompt=tr("{wager} wins: what is the commission?", wager=show_wager(payout.wager, rules, question.real)),
        hint=tr("The house takes {rate}% of the win.", rate=show_factor(bet.commission * 100)),
        answer=rules.currency.plain(payout.commission),
        reason=" ".join(rules.working(payout, coup)),
        form=AnswerForm.AMOUNT,
        method=(*reading, *commission_method(payout, coup, rules, question.real)),
        payouts=(payout,),
    )
