"""What to pay: even money, commission, the house's own exceptions, the tie and the side bets."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from random import Random

from tablekeeper.betting.bets import LOSES, Bet, BetResult, Outcome, PayLine, Wager, show_factor, show_odds
from tablekeeper.betting.settlement import Collect
from tablekeeper.game.coup import Coup, Hand, Winner
from tablekeeper.house.rules import HouseRules
from tablekeeper.house.wording import show_price, show_when
from tablekeeper.text import tr
from tablekeeper.training import bank
from tablekeeper.training.coups import coup_giving, results_of
from tablekeeper.training.course.steps import CourseStage, FeltShows, LessonStep
from tablekeeper.training.course.wagers import plain_coup
from tablekeeper.training.primers import commission_rounding_rule
from tablekeeper.training.questions import Question
from tablekeeper.training.skills import Level, Skill
from tablekeeper.training.stakes import stake_for

_EVEN_MONEY = BetResult(Outcome.WIN, Fraction(1))
_SIDE_BETS_IN_A_STAGE = 4
_TRIES_FOR_ANOTHER_STAKE = 5


def paying_stages(rules: HouseRules) -> Iterator[CourseStage]:
    """Only those that this house's bets call for."""
    hands = [rules.bets[hand] for hand in Hand if hand in rules.bets]
    plain = [bet for bet in hands if not bet.commission and any(line.result == _EVEN_MONEY for line in bet.lines)]
    for bet in plain[:1]:
        lesson = partial(_even_money, bet, rules)
        yield CourseStage("even-money", tr("Even money"), Skill.PAYOUT, lesson, partial(_hand_check, bet, rules))
    for bet in [bet for bet in hands if bet.commission][:1]:
        lesson = partial(_commission, bet, rules)
        check = partial(_commission_check, bet, rules)
        yield CourseStage("commission", tr("Commission"), Skill.COMMISSION, lesson, check)
    for bet in filter(_exceptions, hands):
        title = tr("{bet}’s exception", bet=rules.label(bet.id))
        check = partial(_exception_check, bet, rules)
        yield CourseStage(f"exception:{bet.id}", title, Skill.PAYOUT, partial(_exception, bet, rules), check)
    if tie := rules.bets.get(Winner.TIE):
        title = tr("The {tie} bet", tie=rules.label(tie.id))
        yield CourseStage("tie", title, Skill.PAYOUT, partial(_tie, tie, rules), partial(_prices_check, [tie], rules))


def side_bet_stages(rules: HouseRules) -> Iterator[CourseStage]:
    """A few bets to a stage. Bets that are printed as one group work alike, so one stands for them all."""
    by_group: dict[str, Bet] = {}
    for bet in rules.bets.values():
        if not bet.main:
            by_group.setdefault(bet.group or bet.id, bet)
    bets = list(by_group.values())
    for start in range(0, len(bets), _SIDE_BETS_IN_A_STAGE):
        some = bets[start : start + _SIDE_BETS_IN_A_STAGE]
        title = tr("Side bets")
        if len(bets) > _SIDE_BETS_IN_A_STAGE:
            title = tr("Side bets {number}", number=start // _SIDE_BETS_IN_A_STAGE + 1)
        stage = "side:" + ",".join(bet.id for bet in some)
        lesson = partial(_side_bets, some, rules)
        yield CourseStage(stage, title, Skill.PAYOUT, lesson, partial(_prices_check, some, rules))


def _ask(bet: Bet, coup: Coup, rules: HouseRules, rng: Random, skill: Skill = Skill.PAYOUT) -> LessonStep:
    wager = Wager(rng.choice(rules.seats), bet.id, stake_for(bet, rules, Level.ROUND, rng))
    return LessonStep(bank.pose(Question(skill, coup, (wager,)), rules), shows=FeltShows.TOTALS)


def _winning(bet: Bet, rules: HouseRules, rng: Random, skill: Skill = Skill.PAYOUT) -> LessonStep:
    """The bet wins at its usual price, if it can win at all."""
    results = results_of(bet, rules.decks)
    wins = [result for result in results if result.outcome is Outcome.WIN]
    result = _EVEN_MONEY if bet.main and _EVEN_MONEY in wins else rng.choice(wins or results)
    return _ask(bet, coup_giving(bet, result, rng, rules.decks), rules, rng, skill)


def _losing(bet: Bet, rules: HouseRules, rng: Random) -> LessonStep:
    results = results_of(bet, rules.decks)
    return _ask(bet, coup_giving(bet, LOSES if LOSES in results else results[0], rng, rules.decks), rules, rng)


def _after_example(step: LessonStep, teaching: str, rng: Random) -> LessonStep:
    """The step under a worked example: the same question with another stake."""
    question = step.posed.question
    rules = step.posed.rules
    [wager] = question.wagers
    stakes = (stake_for(rules.bets[wager.bet], rules, Level.ROUND, rng) for _ in range(_TRIES_FOR_ANOTHER_STAKE))
    stake = next((stake for stake in stakes if stake != wager.stake), wager.stake)
    example = bank.pose(Question(question.skill, question.coup, (Wager(wager.seat, wager.bet, stake),)), rules)
    working = [line for line in example.method if line]
    return step.taught(
        teaching, tr("An example, with a stake of {stake}:", stake=rules.currency.brief(stake)), *working
    )


def _even_money(bet: Bet, rules: HouseRules, rng: Random) -> list[LessonStep]:
    on_a_tie = _ask(bet, plain_coup(Winner.TIE, rules, rng), rules, rng)
    steps = [
        _winning(bet, rules, rng).taught(
            tr("{bet} pays 1 to 1, or even money: the winnings equal the stake.", bet=rules.label(bet.id)),
            tr("For now, one disc stands for all the chips of a wager, and shows their total."),
            tr("Type the winnings, or touch chips that make them. Then choose Pay."),
        ),
        _winning(bet, rules, rng).taught(tr("The stake stays with the bettor, so never add it to what you pay.")),
        _losing(bet, rules, rng).taught(tr("A loser needs no amount. Choose Take.")),
    ]
    if on_a_tie.posed.payouts[0].outcome is Outcome.PUSH:
        steps.append(on_a_tie.taught(tr("A push needs no amount either. Choose Leave.")))
    return steps


def _hand_check(bet: Bet, rules: HouseRules, rng: Random) -> list[LessonStep]:
    on_a_tie = _ask(bet, plain_coup(Winner.TIE, rules, rng), rules, rng)
    return [_winning(bet, rules, rng), _winning(bet, rules, rng), _losing(bet, rules, rng), on_a_tie]


def _commission(bet: Bet, rules: HouseRules, rng: Random) -> list[LessonStep]:
    facts = {"bet": rules.label(bet.id), "rate": show_factor(bet.commission * 100)}
    share = tr("When a wager on {bet} wins, the house keeps {rate}% of the winnings. That is the commission.", **facts)
    first = _after_example(_winning(bet, rules, rng, Skill.COMMISSION), share, rng)
    if rules.terms.collect is Collect.BOXES:
        paying = tr("This house pays a win in full, and marks the commission in the seat’s box.")
    else:
        paying = tr("This house takes the commission off before it pays.")
    return [
        first._replace(lines=(*first.lines, *commission_rounding_rule(rules))),
        _after_example(_winning(bet, rules, rng), paying, rng),
        _losing(bet, rules, rng).taught(tr("There is commission only on a win.")),
    ]


def _commission_check(bet: Bet, rules: HouseRules, rng: Random) -> list[LessonStep]:
    return [_winning(bet, rules, rng, skill) for skill in (Skill.COMMISSION, Skill.PAYOUT) * 2]


def _exceptions(bet: Bet) -> list[PayLine]:
    """The lines on which a bet on a hand is not paid even money, although that hand may have won."""
    return [
        line
        for line in bet.lines
        if line.result not in (_EVEN_MONEY, LOSES) and bet.id in line.when.get("winner", (bet.id,))
    ]


def _on_line(line: PayLine, bet: Bet, rules: HouseRules, rng: Random) -> LessonStep:
    alone = replace(bet, lines=(line,))
    result = line.result if line.result in results_of(alone, rules.decks) else LOSES
    return _ask(bet, coup_giving(alone, result, rng, rules.decks), rules, rng)._replace(lines=_pay_lines(bet, rules))


def _exception(bet: Bet, rules: HouseRules, rng: Random) -> list[LessonStep]:
    name = rules.label(bet.id)
    teaching = tr("In this house a win on {bet} is not always paid even money. Find the line that fits.", bet=name)
    usual = _winning(bet, rules, rng).taught(tr("The first line that fits decides."), *_pay_lines(bet, rules))
    return [*(_on_line(line, bet, rules, rng).taught(teaching) for line in _exceptions(bet)), usual]


def _exception_check(bet: Bet, rules: HouseRules, rng: Random) -> list[LessonStep]:
    exceptional = [_on_line(rng.choice(_exceptions(bet)), bet, rules, rng) for _ in range(2)]
    return [*exceptional, _winning(bet, rules, rng), _losing(bet, rules, rng)]


def _pay_lines(bet: Bet, rules: HouseRules) -> tuple[str, ...]:
    return tuple(f"{show_when(line.when, rules.names)}: {show_price(line.result)}" for line in bet.lines)


def _tie(bet: Bet, rules: HouseRules, rng: Random) -> list[LessonStep]:
    winning = _winning(bet, rules, rng)
    pays = bet.result(winning.posed.question.coup).pays
    facts = {"bet": rules.label(bet.id), "odds": show_odds(pays), "times": show_factor(pays)}
    teaching = tr("A wager on {bet} wins when the totals are equal. It pays {odds}: {times} times the stake.", **facts)
    return [
        _after_example(winning, teaching, rng),
        _losing(bet, rules, rng).taught(tr("When either hand wins, a wager on {bet} loses.", **facts)),
    ]


def _side_bets(bets: Sequence[Bet], rules: HouseRules, rng: Random) -> list[LessonStep]:
    steps = []
    for bet in bets:
        teaching = tr("{bet} is a side bet: it has rules of its own for winning.", bet=rules.label(bet.id))
        if any(f"{hand}_pair" in when for when in bet.whens for hand in Hand):
            teaching += " " + tr("A pair is a hand’s first two cards of one rank, such as K-K but not K-Q.")
        steps.append(_winning(bet, rules, rng).taught(teaching, *_pay_lines(bet, rules)))
    losing = _losing(bets[0], rules, rng)
    return [*steps, losing.taught(tr("If no line fits the coup, a side bet loses."), *_pay_lines(bets[0], rules))]


def _prices_check(bets: Sequence[Bet], rules: HouseRules, rng: Random) -> list[LessonStep]:
    winners = bets if len(bets) > 1 else [*bets, *bets]
    return [*(_winning(bet, rules, rng) for bet in winners), _losing(rng.choice(bets), rules, rng)]
