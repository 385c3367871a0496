"""The third-card rules one row at a time, and then the calls."""

from functools import partial
from random import Random

from tablekeeper.game.calls import calls, explain
from tablekeeper.game.coup import Coup, Hand
from tablekeeper.game.tableau import ANY_VALUE, BANKER_DRAWS_AGAINST, banker_draws, player_draws
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper.training import bank
from tablekeeper.training.coups import Decision, coup_at, coup_from
from tablekeeper.training.course.asking import choosing, dealt, from_drill, names_of, numbered
from tablekeeper.training.course.steps import CourseStage, DrawingRow, FeltShows, LessonStep, RuleChart
from tablekeeper.training.questions import AnswerChoice, Question
from tablekeeper.training.skills import Skill

_DRAWS = "draws"
_STANDS = "stands"
# The totals on which a coup goes on: the rest are naturals.
_TOTALS = range(8)
# Banker's totals on which Player's third card decides.
_ROWS = tuple(total for total, against in BANKER_DRAWS_AGAINST.items() if against and against != ANY_VALUE)


def drawing_stages(rules: HouseRules) -> tuple[CourseStage, ...]:
    names = names_of(rules)
    makers = {
        "player": (tr("{player}’s rule", **names), _player, _player_check),
        "player-stood": (tr("When {player} stands", **names), _stood, _stood_check),
        "banker-plain": (tr("{banker} on 0, 1, 2 and 7", **names), _plain_rows, _plain_rows_check),
    }
    stages = [
        CourseStage(stage, title, Skill.THIRD_CARD, partial(lesson, rules), partial(check, rules))
        for stage, (title, lesson, check) in makers.items()
    ]
    for total in _ROWS:
        title = tr("{banker} on {total}", total=total, **names)
        lesson = partial(_row, total, rules)
        stages.append(
            CourseStage(f"banker-{total}", title, Skill.THIRD_CARD, lesson, partial(_row_check, total, rules))
        )
    title = tr("The whole rule")
    return (*stages, CourseStage("tableau", title, Skill.THIRD_CARD, partial(_all, rules), partial(_all_check, rules)))


def call_stage(rules: HouseRules) -> CourseStage:
    return CourseStage("calls", tr("The calls"), Skill.CALL, partial(_calls, rules), partial(_calls_check, rules))


def _draw_or_stand(hand: Hand, coup: Coup, rules: HouseRules, row: DrawingRow) -> LessonStep:
    name = rules.names.of(hand)
    choices = (AnswerChoice(_DRAWS, "D", tr("Draws a card")), AnswerChoice(_STANDS, "S", tr("Stands")))
    answer = _DRAWS if coup.next is hand else _STANDS
    reason = explain(coup, rules.names)
    if hand is Hand.PLAYER and answer == _STANDS:
        # The usual reason goes on to Banker's rule, which has not been taught yet.
        reason = tr("{hand} has {total}, and stands on 6 and 7.", hand=name, total=coup.total(hand))
    prompt = tr("Does {hand} draw or stand?", hand=name)
    posed = choosing(Question(Skill.CALL, coup), rules, prompt, choices, answer=answer, reason=reason)
    return LessonStep(posed, aid=row)


def _by_total(hand: Hand, total: int, draws: frozenset[int], rules: HouseRules) -> DrawingRow:
    return DrawingRow(tr("{hand}’s total", hand=rules.names.of(hand)), draws, _TOTALS[-1], total)


def _player_on(total: int, rules: HouseRules, rng: Random) -> LessonStep:
    coup = coup_from(total, rng.choice(_TOTALS), [], rng, rules.decks)
    row = _by_total(Hand.PLAYER, total, frozenset(filter(player_draws, _TOTALS)), rules)
    return _draw_or_stand(Hand.PLAYER, coup, rules, row)


def _banker_on(total: int, third: int | None, rules: HouseRules, rng: Random) -> LessonStep:
    if third is None:
        row = _by_total(Hand.BANKER, total, frozenset(each for each in _TOTALS if banker_draws(each, None)), rules)
    else:
        caption = tr("{banker} on {total}, by {player}’s third card", total=total, **names_of(rules))
        row = DrawingRow(caption, BANKER_DRAWS_AGAINST[total], max(ANY_VALUE), third)
    return _draw_or_stand(Hand.BANKER, coup_at(Decision(total, third), rng, rules.decks), rules, row)


def _with_totals(step: LessonStep, teaching: str) -> LessonStep:
    """While a rule is new, the adding is done for the trainee."""
    return step._replace(teaching=teaching, shows=FeltShows.TOTALS)


def _player(rules: HouseRules, rng: Random) -> list[LessonStep]:
    names = names_of(rules)
    return [
        _with_totals(
            _player_on(3, rules, rng),
            tr(
                "With no natural, a low hand draws: it gets one third card. {player} goes first, and draws on 0 to 5.",
                **names,
            ),
        ),
        _with_totals(_player_on(6, rules, rng), tr("On 6 or 7, {player} stands: it gets no more cards.", **names)),
        _player_on(5, rules, rng).taught(
            tr("Nobody chooses: the rule decides every card. Now add the cards yourself.")
        ),
    ]


def _totals_to_check(rng: Random) -> tuple[int, ...]:
    return 5, 6, 7, rng.randrange(3), rng.randint(3, 4)


def _player_check(rules: HouseRules, rng: Random) -> list[LessonStep]:
    return [_player_on(total, rules, rng) for total in _totals_to_check(rng)]


def _stood(rules: HouseRules, rng: Random) -> list[LessonStep]:
    names = names_of(rules)
    return [
        _with_totals(
            _banker_on(5, None, rules, rng),
            tr(
                "Then it is {banker}’s turn. If {player} stood, {banker} has the same rule: it draws on 0 to 5.",
                **names,
            ),
        ),
        _with_totals(
            _banker_on(6, None, rules, rng), tr("On 6 or 7, {banker} stands too, and the coup is over.", **names)
        ),
    ]


def _stood_check(rules: HouseRules, rng: Random) -> list[LessonStep]:
    return [_banker_on(total, None, rules, rng) for total in _totals_to_check(rng)]


def _plain_rows(rules: HouseRules, rng: Random) -> list[LessonStep]:
    names = names_of(rules)
    return [
        _with_totals(
            _banker_on(2, 8, rules, rng),
            tr("If {player} drew, {banker} has a rule for each total. On 0, 1 or 2 it always draws.", **names),
        ),
        _with_totals(_banker_on(7, 6, rules, rng), tr("On 7, {banker} always stands, even if it is losing.", **names)),
    ]


def _plain_rows_check(rules: HouseRules, rng: Random) -> list[LessonStep]:
    return [_banker_on(total, rng.randrange(10), rules, rng) for total in (0, 1, 2, 7, 7)]


def _row_in_words(total: int, rules: HouseRules) -> str:
    draws = BANKER_DRAWS_AGAINST[total]
    facts = {"total": total, "low": min(draws), "high": max(draws), **names_of(rules)}
    if len(ANY_VALUE - draws) == 1:
        [value] = ANY_VALUE - draws
        return tr("On {total}, {banker} draws unless {player}’s third card counts {value}.", value=value, **facts)
    if len(draws) == 2:
        return tr("On {total}, {banker} draws only if {player}’s third card counts {low} or {high}.", **facts)
    return tr("On {total}, {banker} draws only if {player}’s third card counts {low} to {high}.", **facts)


def _row(total: int, rules: HouseRules, rng: Random) -> list[LessonStep]:
    draws = BANKER_DRAWS_AGAINST[total]
    only_the_card = tr("Look at that one sideways card, and not at {player}’s total.", **names_of(rules))
    return [
        _with_totals(_banker_on(total, max(draws), rules, rng), f"{_row_in_words(total, rules)} {only_the_card}"),
        _with_totals(_banker_on(total, 8, rules, rng), _row_in_words(total, rules)),
        _banker_on(total, 0, rules, rng).taught(tr("A ten or a court card counts 0 here too.")),
    ]


def _row_check(total: int, rules: HouseRules, rng: Random) -> list[LessonStep]:
    """Both sides of each change of answer, and one more of each answer."""
    draws = BANKER_DRAWS_AGAINST[total]
    changes = [value for value in range(9) if (value in draws) != (value + 1 in draws)]
    edges = [value + step for value in changes for step in (0, 1)]
    thirds = [*edges, rng.choice(sorted(draws)), rng.choice(sorted(ANY_VALUE - draws))]
    return [_banker_on(total, third, rules, rng) for third in thirds]


def _next_card(cell: str, rules: HouseRules, rng: Random) -> LessonStep:
    return from_drill(Skill.THIRD_CARD, cell, rules, rng)._replace(aid=RuleChart.TABLEAU)


def _all(rules: HouseRules, rng: Random) -> list[LessonStep]:
    names = names_of(rules)
    return [
        _next_card("player:4", rules, rng)
        ._replace(aid=None)
        .taught(
            tr("In every coup, look for a natural first. Then decide for {player}, and last for {banker}.", **names)
        ),
        _next_card(Decision(5, 4).cell, rules, rng).taught(
            tr("This chart, the tableau, holds all the rows that you have learnt. A dot is a draw.")
        ),
    ]


def _all_check(rules: HouseRules, rng: Random) -> list[LessonStep]:
    decisions = [Decision(total, rng.randint(1, 8)) for total in _ROWS]
    decisions.append(Decision(rng.randint(5, 6), None))
    cells = [f"natural:{Hand.BANKER}", f"player:{rng.randint(4, 5)}", *(decision.cell for decision in decisions)]
    return [_next_card(cell, rules, rng) for cell in cells]


def _opening_call(rules: HouseRules, rng: Random) -> LessonStep:
    [right] = calls(Coup(), rules.names, rules.script)
    later = [calls(dealt(cards), rules.names, rules.script)[-1] for cards in ("2 K 3 4", "K K 9 2")]
    offered = [f"“{call}”" for call in dict.fromkeys([right, *later])]
    answer = offered[0]
    rng.shuffle(offered)
    reason = tr("From that call on, no wager may be placed, changed or removed.")
    prompt = tr("What do you call before the first card?")
    return LessonStep(choosing(Question(Skill.CALL), rules, prompt, numbered(offered), answer=answer, reason=reason))


def _call_after(cards: str, rules: HouseRules, rng: Random) -> LessonStep:
    question = Question(Skill.CALL, dealt(cards), salt=rng.randrange(96))
    return LessonStep(bank.pose(question, rules), shows=FeltShows.TOTALS)


def _calls(rules: HouseRules, rng: Random) -> list[LessonStep]:
    names = names_of(rules)
    return [
        _opening_call(rules, rng).taught(
            tr("The dealer says each step aloud: these are the calls. The first one ends the betting.")
        ),
        _call_after("2h Ks 3c 4d", rules, rng).taught(
            tr("After four cards, call {player}’s total, then {banker}’s, then who gets a card.", **names)
        ),
        _call_after("2h Ks 3c 4d 7s", rules, rng).taught(
            tr("After {player}’s third card, call its new total, and then what {banker} does.", **names)
        ),
        _call_after("2h Ks 3c 4d 7s 5h", rules, rng).taught(
            tr("When the last card is out, call the result: the winner, and both totals.")
        ),
        _call_after("5h Qs 3c 6d", rules, rng).taught(tr("After a natural nobody draws, so go on to the result.")),
    ]


def _calls_check(rules: HouseRules, rng: Random) -> list[LessonStep]:
    return [from_drill(Skill.CALL, cell, rules, rng) for cell in ("4:banker", "4:natural", "5:win", "6:tie")]
