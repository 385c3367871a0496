"""The first stages: the game, what cards count, and naturals."""

from dataclasses import replace
from functools import partial
from random import Random

from tablekeeper.game.calls import explain
from tablekeeper.game.cards import read_cards
from tablekeeper.game.coup import Coup, Hand, Winner
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper.training import bank
from tablekeeper.training.coups import coup_from
from tablekeeper.training.course.asking import (
    LEAST_PLAIN_SUM,
    choosing,
    dealt,
    from_drill,
    hand_choice,
    names_of,
    plain_sums,
)
from tablekeeper.training.course.steps import CourseStage, FeltShows, LessonStep, RuleChart
from tablekeeper.training.kinds.call import show_totals
from tablekeeper.training.questions import AnswerChoice, Question
from tablekeeper.training.skills import Skill

_FIRST_COUP = ("4h", "2s", "3c", "4d")
_NEITHER = "neither"


def card_stages(rules: HouseRules) -> tuple[CourseStage, ...]:
    return (
        CourseStage("game", tr("The game"), Skill.TOTAL, partial(_game, rules), partial(_game_check, rules)),
        CourseStage(
            "values", tr("What cards count"), Skill.TOTAL, partial(_values, rules), partial(_values_check, rules)
        ),
        CourseStage(
            "naturals", tr("Naturals"), Skill.THIRD_CARD, partial(_naturals, rules), partial(_naturals_check, rules)
        ),
    )


def _deal_card(cards_out: int, rules: HouseRules) -> LessonStep:
    """With no reason to read, a right answer brings the card at once."""
    coup = dealt(" ".join(_FIRST_COUP[:cards_out]))
    hand = Hand.BANKER if cards_out % 2 else Hand.PLAYER
    prompt = tr("Deal a card to {hand}", hand=rules.names.of(hand))
    choices = [hand_choice(each, rules) for each in Hand]
    posed = choosing(Question(Skill.CALL, coup), rules, prompt, choices, answer=hand.value, reason="")
    return LessonStep(replace(posed, hint=tr("Touch the hand, or press its key.")), shows=FeltShows.NEXT_CARD)


def _who_wins(coup: Coup, rules: HouseRules, shows: FeltShows = FeltShows.TOTALS) -> LessonStep:
    choices = [hand_choice(side, rules) for side in (Winner.PLAYER, Winner.TIE, Winner.BANKER)]
    if coup.leader is Winner.TIE:
        verdict = tr("The totals are equal, so neither hand wins.")
    else:
        verdict = tr("{hand} is nearer to nine.", hand=rules.names.of(coup.leader))
    reason = f"{show_totals(coup, rules)} {verdict}"
    question = Question(Skill.CALL, coup)
    return LessonStep(
        choosing(question, rules, tr("Who wins?"), choices, answer=coup.leader.value, reason=reason), shows=shows
    )


def _game(rules: HouseRules, rng: Random) -> list[LessonStep]:
    names = names_of(rules)
    return [
        _deal_card(0, rules).taught(
            tr("Punto banco is a card game between two hands, {player} and {banker}. You are the dealer.", **names)
        ),
        _deal_card(1, rules).taught(
            tr("{player} and {banker} are only names for the hands. Nobody plays them: you deal both.", **names)
        ),
        _deal_card(2, rules).taught(tr("The cards come from a box called the shoe, and go to the hands in turn.")),
        _deal_card(3, rules).taught(tr("Each hand starts with two cards.")),
        _who_wins(dealt(" ".join(_FIRST_COUP)), rules).taught(
            tr("A hand’s cards make its total, from 0 to 9. The hand nearest to nine wins.")
        ),
        _who_wins(dealt("2d 5c 3s 4h"), rules).taught(
            tr("One round of the game is called a coup. Here is the next coup.")
        ),
        _who_wins(dealt("5d 4s 2c 3h"), rules).taught(
            tr("When the totals are equal, neither hand wins. That result is called {tie}.", **names)
        ),
    ]


def _game_check(rules: HouseRules, rng: Random) -> list[LessonStep]:
    tied = rng.randint(6, 9)
    low = range(LEAST_PLAIN_SUM, 8)
    totals = [(rng.randint(8, 9), rng.choice(low)), (rng.choice(low), rng.randint(8, 9)), (6, 7), (tied, tied)]
    return [_who_wins(plain_sums(player, banker, rng), rules) for player, banker in totals]


def _total_of(cards: str, rules: HouseRules) -> LessonStep:
    question = Question(Skill.TOTAL, Coup(read_cards(cards)), about=Hand.PLAYER.value)
    return LessonStep(bank.pose(question, rules), aid=RuleChart.CARD_VALUES)


def _values(rules: HouseRules, rng: Random) -> list[LessonStep]:
    return [
        _total_of("2h 5s", rules).taught(
            tr("The cards from 2 to 9 count their number. Add them: suits do not matter.")
        ),
        _total_of("As 3d", rules).taught(tr("An ace, marked A, counts 1.")),
        _total_of("Kh 6c", rules).taught(tr("A ten counts 0. So do the court cards: jack, queen and king.")),
        _total_of("6d 7s", rules).taught(
            tr("If the sum is ten or more, keep only its last digit. So 7 + 8 makes 15, which is 5.")
        ),
        _total_of("4c Td 8h", rules).taught(
            tr("A hand may get a third card. It lies sideways, and counts like the others.")
        ),
    ]


def _values_check(rules: HouseRules, rng: Random) -> list[LessonStep]:
    sums = {
        2: (rng.randrange(2), rng.randint(2, 9), 10, rng.randint(11, 18)),
        3: (rng.randint(3, 9), rng.randint(11, 22)),
    }
    cells = [f"{size}:{points}" for size in sums for points in sums[size]]
    return [from_drill(Skill.TOTAL, cell, rules, rng)._replace(aid=RuleChart.CARD_VALUES) for cell in cells]


def _whose_natural(coup: Coup, rules: HouseRules) -> LessonStep:
    """For a coup with one natural at most."""
    player, banker = (hand_choice(hand, rules) for hand in Hand)
    choices = (player, AnswerChoice(_NEITHER, "N", tr("Neither")), banker)
    hand = next(filter(coup.natural, Hand), None)
    verdict = explain(coup, rules.names) if hand else tr("Only an 8 or a 9 is a natural.")
    reason = f"{show_totals(coup, rules)} {verdict}"
    prompt = tr("Which hand has a natural?")
    answer = hand.value if hand else _NEITHER
    return LessonStep(choosing(Question(Skill.CALL, coup), rules, prompt, choices, answer=answer, reason=reason))


def _naturals(rules: HouseRules, rng: Random) -> list[LessonStep]:
    no_card = LessonStep(bank.pose(Question(Skill.THIRD_CARD, dealt("Ah 9s 2c Kd")), rules))
    return [
        _whose_natural(dealt("5h Ks 3c 4d"), rules).taught(
            tr("A total of 8 or 9 on a hand’s first two cards is called a natural.")
        ),
        no_card.taught(tr("A natural ends the coup. Neither hand gets another card, however low the other is.")),
        _who_wins(dealt("Qh 4s 8c 5d"), rules, FeltShows.CARDS).taught(
            tr("If both hands have a natural, the one nearer to nine still wins.")
        ),
    ]


def _naturals_check(rules: HouseRules, rng: Random) -> list[LessonStep]:
    totals = [(8, rng.randrange(8)), (rng.randrange(8), 9), (7, rng.randrange(8))]
    found = [_whose_natural(coup_from(player, banker, [], rng, rules.decks), rules) for player, banker in totals]
    return [*found, from_drill(Skill.THIRD_CARD, f"natural:{rng.choice(list(Hand))}", rules, rng)]
