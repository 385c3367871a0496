"""What no sheet may lack, however its questions were drawn: each third-card answer, and the main bets."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from tablekeeper.game.coup import Hand
from tablekeeper.house.rules import HouseRules
from tablekeeper.training import bank
from tablekeeper.training.kinds.third_card import NONE
from tablekeeper.training.questions import PosedQuestion
from tablekeeper.training.skills import Level, Skill

_EACH_ANSWER = 2
_QUESTIONS_TO_A_BANKER_WAGER = 5
_TRIES_FOR_EACH_QUESTION = 50
# Main wagers less side bets: at 0 or more, half of the wagers are main bets.
_MAIN_LEAD = "main lead"
_ON_BANKER = "on banker"


def balanced(questions: list[PosedQuestion], level: Level, seed: int) -> list[PosedQuestion]:
    """The questions of one skill, with as few replaced as it takes. A cell that is asked twice goes first."""
    sheet = list(questions)
    skill = sheet[0].question.skill
    rules = sheet[0].rules
    needs = _needs(skill, len(sheet), rules)
    shares = [_share(posed) for posed in sheet]
    totals = {need: sum(share[need] for share in shares) for need in needs}
    spares = _spares(skill, rules, level, seed, len(sheet) * _TRIES_FOR_EACH_QUESTION)
    while _shortfall(totals, needs) and (spare := next(spares, None)):
        gained = _share(spare)
        if not any(gained[need] > 0 and totals[need] < least for need, least in needs.items()):
            continue
        asked = Counter(posed.cell for posed in sheet)
        for place in sorted(range(len(sheet)), key=lambda place: -asked[sheet[place].cell]):
            after = {need: totals[need] + gained[need] - shares[place][need] for need in needs}
            if _shortfall(after, needs) < _shortfall(totals, needs):
                sheet[place] = spare
                shares[place] = gained
                totals = after
                break
    # The replacements would otherwise bunch at the head of the sheet.
    Random(seed).shuffle(sheet)
    return sheet


def _needs(skill: Skill, count: int, rules: HouseRules) -> dict[str, int]:
    """The least total of each share. Nothing is asked for that the house's bets cannot give."""
    if skill is Skill.THIRD_CARD:
        answers = (*Hand, NONE)
        return dict.fromkeys(answers, min(_EACH_ANSWER, count // len(answers)))
    if not skill.has_stakes:
        return {}
    bets = [bet for bet in rules.bets.values() if bet.commission or skill is not Skill.COMMISSION]
    needs = {_MAIN_LEAD: 0} if any(bet.main for bet in bets) else {}
    if any(bet.id == Hand.BANKER for bet in bets):
        needs[_ON_BANKER] = count // _QUESTIONS_TO_A_BANKER_WAGER
    return needs


def _share(posed: PosedQuestion) -> Counter[str]:
    """What one question adds to each total."""
    share = Counter([posed.answer])
    for wager in posed.question.wagers:
        share[_MAIN_LEAD] += 1 if posed.rules.bets[wager.bet].main else -1
        share[_ON_BANKER] += wager.bet == Hand.BANKER
    return share


def _shortfall(totals: dict[str, int], needs: dict[str, int]) -> int:
    return sum(max(0, least - totals[need]) for need, least in needs.items())


def _spares(skill: Skill, rules: HouseRules, level: Level, seed: int, count: int) -> Iterator[PosedQuestion]:
    rng = Random(f"spares:{skill}:{seed}")
    weights = dict(bank.cells(skill, rules))
    if skill is Skill.PAYOUT:
        # Only a main bet can be wanted, and a rare side bet is slow to deal.
        weights = {cell: weight for cell, weight in weights.items() if rules.bet(cell.rpartition(":")[0]).main}
    for cell in rng.choices(list(weights), list(weights.values()), k=count):
        yield bank.pose(bank.make(skill, cell, rules, level, rng), rules)
