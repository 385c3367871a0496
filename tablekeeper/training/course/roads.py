"""The roads, and why they do not predict."""

from functools import partial
from random import Random

from tablekeeper.game.coup import Coup, Winner
from tablekeeper.game.misdeal import show_result
from tablekeeper.house.rules import HouseRules
from tablekeeper.roads.boards import LETTERS
from tablekeeper.text import tr
from tablekeeper.training import bank
from tablekeeper.training.coups import dealt_out
from tablekeeper.training.course.asking import choosing, from_drill, hand_choice, names_of, numbered
from tablekeeper.training.course.steps import CourseStage, FeltShows, LessonStep
from tablekeeper.training.kinds.roads import ROADS
from tablekeeper.training.questions import PosedQuestion, Question
from tablekeeper.training.skills import Skill

_BEADS, _BIG, _BIG_EYE, *_ = ROADS
_SO_FAR = "BPPBTBPBB"
_LONG_RUN = "BPPBPBBBBB"
_BY_TURNS = "BBPBPBPBP"


class Guess(PosedQuestion):
    """A guess at the next coup. No guess is wrong, because nothing could have told the trainee."""

    def is_right(self, given: str) -> bool:
        return True


def road_stages(rules: HouseRules) -> tuple[CourseStage, ...]:
    title = tr("Why they do not predict")
    return (
        CourseStage("roads", tr("The roads"), Skill.ROADS, partial(_roads, rules), partial(_roads_check, rules)),
        CourseStage("chance", title, Skill.ROADS, partial(_chance, rules), partial(_chance_check, rules)),
    )


def _marking(road: str, results: str, rules: HouseRules) -> LessonStep:
    return LessonStep(bank.pose(Question(Skill.ROADS, about=road, results=results), rules))


def _about_roads(
    road: str, results: str, prompt: str, offered: list[str], reason: str, rules: HouseRules, rng: Random
) -> LessonStep:
    """A question beside the roads of these results. The first of the answers `offered` is right."""
    # The picture of a question on the roads holds its last result back.
    question = Question(Skill.ROADS, about=road, results=results + LETTERS[Winner.TIE])
    choices = numbered(rng.sample(offered, len(offered)))
    return LessonStep(
        choosing(question, rules, prompt, choices, answer=offered[0], reason=reason), shows=FeltShows.NO_CHANGE
    )


def _red_mark(rules: HouseRules, rng: Random) -> LessonStep:
    offered = [tr("The pattern repeated"), tr("{hand} won", hand=rules.names.of(Winner.BANKER)), tr("Bet now")]
    reason = tr(
        "On the three lower roads, colours stand for patterns and not for hands. The drill teaches their marks."
    )
    return _about_roads(
        _BIG_EYE, _SO_FAR + "PPBB", tr("What does a red mark say on this road?"), offered, reason, rules, rng
    )


def _roads(rules: HouseRules, rng: Random) -> list[LessonStep]:
    return [
        _marking(_BEADS, _SO_FAR + "P", rules).taught(
            tr("The roads are charts of the shoe’s results. The bead plate takes every coup in turn, down each column.")
        ),
        _marking(_BIG, _SO_FAR + "B", rules).taught(
            tr(
                "On the big road, {banker} is red and {player} is blue. A run of wins goes down one column.",
                **names_of(rules),
            )
        ),
        _marking(_BIG, _SO_FAR + "BP", rules).taught(tr("When the other hand wins, a new column starts at the top.")),
        _marking(_BIG, _SO_FAR + "BPT", rules).taught(tr("A tie takes no cell there. It is a slash on the last mark.")),
        _red_mark(rules, rng).taught(
            tr("The three lower roads watch the big road. Red says that its pattern repeated; blue, that it broke.")
        ),
    ]


def _roads_check(rules: HouseRules, rng: Random) -> list[LessonStep]:
    cells = (f"{_BEADS}:down", f"{_BIG}:down", f"{_BIG}:new", f"{_BIG}:slash")
    return [from_drill(Skill.ROADS, cell, rules, rng) for cell in cells]


def _guess(results: str, rules: HouseRules, rng: Random) -> LessonStep:
    coup = dealt_out(Coup(), rng, rules.decks)
    question = Question(Skill.ROADS, about=_BEADS, results=results + LETTERS[coup.leader])
    choices = tuple(hand_choice(side, rules) for side in (Winner.PLAYER, Winner.TIE, Winner.BANKER))
    reason = f"{show_result(coup, rules.names)}. {tr('Those cards were dealt at random, with no look at the roads.')}"
    return LessonStep(
        Guess(question, rules, "", tr("Guess the next coup"), "", coup.leader.value, reason, choices=choices)
    )


def _what_it_tells(results: str, rules: HouseRules, rng: Random) -> LessonStep:
    offered = [tr("Nothing"), tr("The pattern will go on"), tr("A change is due")]
    reason = tr("After any pattern, each hand wins about as often as it always does.")
    return _about_roads(_BIG, results, tr("What does this tell you of the next coup?"), offered, reason, rules, rng)


def _advice(rules: HouseRules, rng: Random) -> LessonStep:
    offered = [tr("“I cannot advise you.”"), tr("“Follow the run.”"), tr("“Bet against the run.”")]
    reason = tr("The roads record the past. A dealer keeps them, and never advises a bet.")
    return _about_roads(
        _BIG, _LONG_RUN, tr("A guest asks what to bet on. What do you say?"), offered, reason, rules, rng
    )


def _chance(rules: HouseRules, rng: Random) -> list[LessonStep]:
    return [
        _guess(_LONG_RUN, rules, rng).taught(
            tr(
                "{banker} has won five in a row. Some guests think a run goes on, and others that it must end.",
                **names_of(rules),
            )
        ),
        _guess(_BY_TURNS, rules, rng).taught(tr("Here the hands have won by turns. Try your luck again.")),
        _what_it_tells(_LONG_RUN, rules, rng).taught(
            tr("Right or wrong, that was luck. The shuffle fixed the cards, and chance makes patterns by itself.")
        ),
        _advice(rules, rng).taught(tr("Guests enjoy the roads, and may ask what you see in them. Never advise a bet.")),
    ]


def _chance_check(rules: HouseRules, rng: Random) -> list[LessonStep]:
    return [_what_it_tells(_BY_TURNS, rules, rng), _what_it_tells("PBBPPPPPP", rules, rng), _advice(rules, rng)]
