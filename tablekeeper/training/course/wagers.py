"""What a wager is, what becomes of it, and the house's order of taking and paying. No amount is asked yet."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random

from tablekeeper.betting.bets import Bet, Outcome, Wager
from tablekeeper.game.coup import Coup, Hand, Winner
from tablekeeper.game.misdeal import show_result
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import localise, mark, tr
from tablekeeper.training.course.asking import LEAST_PLAIN_SUM, choosing, numbered, plain_sums
from tablekeeper.training.course.steps import CourseStage, FeltShows, LessonStep
from tablekeeper.training.questions import AnswerChoice, Question, show_wager
from tablekeeper.training.settling import order_rule
from tablekeeper.training.skills import Level, Skill
from tablekeeper.training.stakes import stake_for

_FATES = {
    Outcome.LOSE: ("T", mark("Take it"), mark("The wager on {bet} has lost, so you take it.")),
    Outcome.PUSH: ("L", mark("Leave it"), mark("The wager on {bet} is a push, so you leave it.")),
    Outcome.WIN: ("P", mark("Pay it"), mark("The wager on {bet} has won, so you pay it.")),
}


def wager_stage(rules: HouseRules) -> CourseStage:
    title = tr("Win, lose or push")
    rules = _only_the_hands(rules)
    return CourseStage("wagers", title, Skill.PAYOUT, partial(_wagers, rules), partial(_wagers_check, rules))


def order_stage(rules: HouseRules) -> CourseStage:
    title = tr("Taking and paying")
    rules = _only_the_hands(rules)
    return CourseStage("order", title, Skill.LAYOUT, partial(_order, rules), partial(_order_check, rules))


def _only_the_hands(rules: HouseRules) -> HouseRules:
    """A layout of two rows: the other bets come later."""
    return replace(rules, bets={hand.value: rules.bets[hand] for hand in Hand})


def plain_coup(winner: Winner, rules: HouseRules, rng: Random) -> Coup:
    """A coup of four cards, so that its result is all that there is to read."""
    high = rng.randint(8, 9)
    low = rng.randrange(LEAST_PLAIN_SUM, 8)
    player, banker = {Winner.PLAYER: (high, low), Winner.BANKER: (low, high), Winner.TIE: (high, high)}[winner]
    return plain_sums(player, banker, rng)


def _one_chip(bet: Bet, rules: HouseRules, rng: Random) -> int:
    """A stake that is a real chip of the house, if the limits allow one: a beginner takes a disc for a chip."""
    allowed = [chip.value for chip in rules.chips if bet.minimum <= chip.value <= bet.maximum]
    return rng.choice(allowed) if allowed else stake_for(bet, rules, Level.ROUND, rng)


def _on_hands(hands: Sequence[Hand], rules: HouseRules, rng: Random) -> tuple[Wager, ...]:
    """A wager on each of the hands, each at a seat of its own, for as long as there are seats."""
    seats = rng.sample(rules.seats, min(len(hands), len(rules.seats)))
    wagers = (
        Wager(seat, hand.value, _one_chip(rules.bets[hand], rules, rng))
        for seat, hand in zip(seats, hands, strict=False)
    )
    return tuple(sorted(wagers, key=rules.layout_order))


def _whose_wager(rules: HouseRules, rng: Random) -> LessonStep:
    wagers = _on_hands((Hand.BANKER, Hand.PLAYER, Hand.PLAYER), rules, rng)
    [wanted] = [wager for wager in wagers if wager.bet == Hand.BANKER]
    seats = [
        AnswerChoice(wager.seat, key, tr("Seat {seat}", seat=wager.seat))
        for key, wager in zip("ABC", wagers, strict=False)
    ]
    facts = {"seat": wanted.seat, "bet": rules.label(wanted.bet), "stake": rules.currency.brief(wanted.stake)}
    reason = tr("Seat {seat} has a wager on {bet}. Its amount, {stake}, is called the stake.", **facts)
    question = Question(Skill.LAYOUT, Coup(), wagers)
    prompt = tr("Which seat has bet on {bet}?", **facts)
    posed = choosing(question, rules, prompt, seats, answer=wanted.seat, reason=reason)
    return LessonStep(posed, shows=FeltShows.NO_CHANGE)


def _fate(hand: Hand, winner: Winner, rules: HouseRules, rng: Random) -> LessonStep:
    coup = plain_coup(winner, rules, rng)
    wagers = _on_hands([hand], rules, rng)
    [payout] = rules.settle(wagers, coup)
    choices = [AnswerChoice(outcome.value, key, localise(words)) for outcome, (key, words, _) in _FATES.items()]
    _, _, why = _FATES[payout.outcome]
    reason = f"{show_result(coup, rules.names)}. {localise(why).format(bet=rules.label(hand))}"
    prompt = tr("{wager}: what do you do with it?", wager=show_wager(wagers[0], rules))
    question = Question(Skill.LAYOUT, coup, wagers)
    posed = choosing(question, rules, prompt, choices, answer=payout.outcome.value, reason=reason)
    return LessonStep(posed, shows=FeltShows.TOTALS)


def _wagers(rules: HouseRules, rng: Random) -> list[LessonStep]:
    on_a_tie = _fate(Hand.BANKER, Winner.TIE, rules, rng)
    if on_a_tie.posed.answer == Outcome.PUSH:
        tie_rule = tr(
            "When the totals are equal, a wager on either hand neither wins nor loses. That is a push: leave it."
        )
    else:
        tie_rule = on_a_tie.posed.reason
    return [
        _whose_wager(rules, rng).taught(
            tr("Before a coup, bettors put chips on a hand: that is a wager. Each seat has a column of boxes.")
        ),
        _fate(Hand.PLAYER, Winner.PLAYER, rules, rng).taught(
            tr("You pay a wager on the hand that wins, with chips that belong to the casino, or “the house”.")
        ),
        _fate(Hand.PLAYER, Winner.BANKER, rules, rng).taught(tr("You take a wager on the hand that loses.")),
        on_a_tie.taught(tie_rule),
    ]


def _wagers_check(rules: HouseRules, rng: Random) -> list[LessonStep]:
    cases = [(Hand.BANKER, Winner.BANKER), (Hand.BANKER, Winner.PLAYER), (Hand.PLAYER, Winner.TIE)]
    cases.append((Hand.PLAYER, rng.choice((Winner.PLAYER, Winner.BANKER))))
    return [_fate(hand, winner, rules, rng) for hand, winner in cases]


def _in_turn(count: int, rules: HouseRules, rng: Random) -> list[LessonStep]:
    """One layout, with a step for each wager but the last. A wager that has been settled leaves the felt."""
    coup = plain_coup(rng.choice((Winner.PLAYER, Winner.BANKER)), rules, rng)
    wagers = _on_hands([*Hand, *Hand][:count], rules, rng)
    payouts = rules.in_working_order(rules.settle(wagers, coup))
    steps = []
    for settled, payout in enumerate(payouts[:-1] or payouts):
        left = tuple(sorted((later.wager for later in payouts[settled:]), key=rules.layout_order))
        prompt = tr("Which wager do you settle next?") if settled else tr("Which wager do you settle first?")
        choices = numbered([show_wager(wager, rules) for wager in left])
        # Letters, because a digit would be taken for a seat's number.
        lettered = [choice._replace(key=key) for key, choice in zip("ABCD", choices, strict=False)]
        reason = f"{show_result(coup, rules.names)}. {order_rule(rules)}"
        answer = show_wager(payout.wager, rules)
        posed = choosing(Question(Skill.LAYOUT, coup, left), rules, prompt, lettered, answer=answer, reason=reason)
        steps.append(LessonStep(replace(posed, hint=_sides(rules)), shows=FeltShows.TOTALS))
    return steps


def _sides(rules: HouseRules) -> str:
    return tr(
        "Seat {right} is on the dealer’s right, and seat {left} on the left.",
        right=rules.seats[0],
        left=rules.seats[-1],
    )


def _order(rules: HouseRules, rng: Random) -> list[LessonStep]:
    settling = tr("Taking and paying the wagers is called settling, and it has a fixed order.")
    [first] = _in_turn(2, rules, rng)
    return [
        first.taught(f"{settling} {order_rule(rules)}"),
        *(step.taught(order_rule(rules)) for step in _in_turn(4, rules, rng)),
    ]


def _order_check(rules: HouseRules, rng: Random) -> list[LessonStep]:
    """Each from a layout of its own, since a check is shuffled."""
    firsts = [_in_turn(count, rules, rng)[0] for count in (2, 3, 4)]
    return [*firsts, _in_turn(4, rules, rng)[-1]]
