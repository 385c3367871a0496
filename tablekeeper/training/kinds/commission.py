"""The commission on one winning wager. A cell is the bet, with a small or a large stake."""

from random import Random

from tablekeeper.betting.bets import Bet, BetResult, Outcome, Wager, show_factor
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper.training.coups import coup_giving, results_of
from tablekeeper.training.method import commission_method
from tablekeeper.training.questions import AnswerForm, PosedQuestion, Question, show_wager
from tablekeeper.training.skills import Level, Skill
from tablekeeper.training.stakes import stake_for

_SIZES = {"small": 2, "large": 3}
_TRIES = 40


def _wins(bet: Bet, rules: HouseRules) -> list[BetResult]:
    return [result for result in results_of(bet, rules.decks) if result.outcome is Outcome.WIN]


def _cell(bet: Bet, stake: int) -> str:
    return f"{bet.id}:{'small' if stake < 20 * bet.minimum else 'large'}"


def cells(rules: HouseRules) -> dict[str, int]:
    bets = [bet for bet in rules.bets.values() if bet.commission and _wins(bet, rules)]
    return {f"{bet.id}:{size}": weight for bet in bets for size, weight in _SIZES.items()}


def make(cell: str, rules: HouseRules, level: Level, rng: Random) -> Question:
    bet = rules.bet(cell.rpartition(":")[0])
    # Narrow limits may allow stakes of only one size.
    for _ in range(_TRIES):
        if _cell(bet, stake := stake_for(bet, rules, level, rng)) == cell:
            break
    coup = coup_giving(bet, rng.choice(_wins(bet, rules)), rng, rules.decks)
    return Question(Skill.COMMISSION, coup, (Wager(rng.choice(rules.seats), bet.id, stake),))


def pose(question: Question, rules: HouseRules) -> PosedQuestion:
    coup, (payout,) = question.coup, rules.settle(question.wagers, question.coup)
    bet = rules.bets[payout.bet]
    return PosedQuestion(
        question,
        rules,
        _cell(bet, payout.stake),
        tr("{wager} wins: what is the commission?", wager=show_wager(payout.wager, rules)),
        tr("The house takes {rate}% of the win.", rate=show_factor(bet.commission * 100)),
        rules.currency.plain(payout.commission),
        " ".join(rules.working(payout, coup)),
        AnswerForm.AMOUNT,
        method=commission_method(payout, coup, rules),
        payouts=(payout,),
    )
