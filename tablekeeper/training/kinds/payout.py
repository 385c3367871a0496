"""What one wager is paid. A cell is a bet with one of its prices, its push or its loss."""

from random import Random

from tablekeeper.betting.bets import Bet, BetResult, Outcome, Wager, show_odds
from tablekeeper.betting.settlement import Payout
from tablekeeper.game.coup import Coup
from tablekeeper.house.reasons import bet_reason
from tablekeeper.house.rules import HouseRules
from tablekeeper.house.wording import show_when
from tablekeeper.text import tr
from tablekeeper.training.coups import coup_giving, results_of
from tablekeeper.training.method import payout_method
from tablekeeper.training.questions import AnswerForm, PosedQuestion, Question, show_wager
from tablekeeper.training.skills import Level, Skill
from tablekeeper.training.stakes import stake_for

_MOST_LINES_TOLD = 4


def _cell(bet: Bet, result: BetResult) -> str:
    return f"{bet.id}:{result.pays if result.outcome is Outcome.WIN else result.outcome}"


def _weight(bet: Bet, result: BetResult) -> int:
    """The harder the sum, the more often it is asked."""
    if result.outcome is not Outcome.WIN:
        return 1
    if bet.commission or (bet.main and result.pays < 1):
        return 16
    return 3 if result.pays == 1 else 8


def cells(rules: HouseRules) -> dict[str, int]:
    return {
        _cell(bet, result): _weight(bet, result)
        for bet in rules.bets.values()
        for result in results_of(bet, rules.decks)
    }


def make(cell: str, rules: HouseRules, level: Level, rng: Random) -> Question:
    bet = rules.bet(cell.rpartition(":")[0])
    result = next(result for result in results_of(bet, rules.decks) if _cell(bet, result) == cell)
    wager = Wager(rng.choice(rules.seats), bet.id, stake_for(bet, rules, level, rng))
    return Question(Skill.PAYOUT, coup_giving(bet, result, rng, rules.decks), (wager,))


def explain_payout(payout: Payout, coup: Coup, rules: HouseRules) -> str:
    """What happened, what it means for the bet, and the working."""
    bet = rules.bets[payout.bet]
    steps = [bet_reason(bet, coup, rules.names)]
    name = rules.label(payout.bet)
    if payout.outcome is Outcome.WIN:
        steps.append(tr("Here {bet} pays {odds}.", bet=name, odds=show_odds(bet.result(coup).pays)))
    elif payout.outcome is Outcome.LOSE and (conditions := _winning_conditions(bet, rules)):
        steps.append(tr("{bet} wins only when: {conditions}.", bet=name, conditions=conditions))
    return " ".join([*steps, *rules.working(payout, coup)])


def _winning_conditions(bet: Bet, rules: HouseRules) -> str:
    """What a side bet wins on, unless its name says so already or only its whole pay table can."""
    wins = [show_when(line.when, rules.names) for line in bet.lines if line.result.outcome is Outcome.WIN]
    if bet.main or wins == [rules.label(bet.id)] or len(wins) > _MOST_LINES_TOLD:
        return ""
    return "; ".join(wins)


def pose(question: Question, rules: HouseRules) -> PosedQuestion:
    coup = question.coup
    (payout,) = rules.settle(question.wagers, coup)
    bet = rules.bets[payout.bet]
    return PosedQuestion(
        question,
        rules,
        cell=_cell(bet, bet.result(coup)),
        prompt=tr("{wager}: what do you pay?", wager=show_wager(payout.wager, rules, question.real)),
        hint=tr("Winnings only, without the stake. T takes a loser; L leaves a push."),
        answer=rules.currency.plain(payout.due),
        reason=explain_payout(payout, coup, rules),
        form=AnswerForm.AMOUNT,
        method=payout_method(payout, coup, rules, question.real),
        payouts=(payout,),
    )
