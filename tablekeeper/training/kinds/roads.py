"""Marking the roads. A cell is a road and the case of its drawing rule."""

from collections.abc import Sequence
from random import Random

from tablekeeper.game.coup import Winner
from tablekeeper.house.rules import HouseRules
from tablekeeper.roads.boards import NAMES, Colour, CoupScore, Roads, build_roads, next_marks, read_results, run_lengths
from tablekeeper.text import localise, tr
from tablekeeper.training.questions import AnswerChoice, PosedQuestion, Question
from tablekeeper.training.skills import Level, Skill

ROADS = Roads._fields
_BEADS, _BIG, *_DERIVED = ROADS
_DERIVED_CASES = {"early": 1, "equal": 3, "unequal": 3, "beside": 2, "ended": 3, "past": 3}
_CASES = {
    _BEADS: {"down": 1, "new": 1},
    _BIG: {"down": 3, "new": 3, "right": 6, "slash": 3},
    **dict.fromkeys(_DERIVED, _DERIVED_CASES),
}
_CELLS = {f"{road}:{case}": weight for road, cases in _CASES.items() for case, weight in cases.items()}
_NO_MARK = "none"
_MOST_RUNS = 8
# Short runs are listed more than once, to come more often.
_RUN_LENGTHS = (1, 1, 1, 2, 2, 2, 3, 3, 4, 5, 7, 8)
_TIE_CHANCE = 0.15


def cells(rules: HouseRules) -> dict[str, int]:
    return _CELLS


def make(cell: str, rules: HouseRules, level: Level, rng: Random) -> Question:
    road = cell.partition(":")[0]
    while True:
        results = _random_results(rng)
        question = Question(Skill.ROADS, about=road, results=results)
        if len(results.strip("T")) > 1 and pose(question, rules).cell == cell:
            return question


def _random_results(rng: Random) -> str:
    """Runs of Player and Banker by turns, some followed by a tie, such as `BBPTBBB`."""
    first_side = rng.randrange(2)
    results = ""
    for run in range(rng.randint(1, _MOST_RUNS)):
        letter = "PB"[(first_side + run) % 2]
        results += letter * rng.choice(_RUN_LENGTHS)
        if rng.random() < _TIE_CHANCE:
            results += "T"
    return results


def pose(question: Question, rules: HouseRules) -> PosedQuestion:
    scores = read_results(question.results)
    road = question.about
    road_name = localise(NAMES[ROADS.index(road)])
    result = rules.names.of(scores[-1].winner)
    if road in _DERIVED:
        case, reason, answer = _derived_mark(scores, back=_DERIVED.index(road) + 1)
        prompt = tr("{road}: which mark does {result} add?", road=road_name, result=result)
        choices = _colour_choices()
    else:
        case, reason = _bead_case(scores) if road == _BEADS else _big_case(scores)
        answer = case
        prompt = tr("{road}: where is {result} marked?", road=road_name, result=result)
        choices = _place_choices()
    hint = tr("The coup just ended: {result}. It is not on the roads yet.", result=result)
    return PosedQuestion(question, rules, f"{road}:{case}", prompt, hint, answer, reason, choices=choices)


def _colour_choices() -> tuple[AnswerChoice, ...]:
    return (
        AnswerChoice(Colour.RED.value, "R", tr("Red")),
        AnswerChoice(_NO_MARK, "N", tr("No mark")),
        AnswerChoice(Colour.BLUE.value, "B", tr("Blue")),
    )


def _place_choices() -> tuple[AnswerChoice, ...]:
    return (
        AnswerChoice("down", "1", tr("Below the last")),
        AnswerChoice("right", "2", tr("Right of the last")),
        AnswerChoice("new", "3", tr("Top of a new column")),
        AnswerChoice("slash", "4", tr("A slash on the last")),
    )


def _bead_case(scores: Sequence[CoupScore]) -> tuple[str, str]:
    reason = tr("On the bead plate every coup takes the next cell, ties too: down each column of six, then across.")
    case = "down" if build_roads(scores).bead_plate[-1].row else "new"
    return case, reason


def _big_case(scores: Sequence[CoupScore]) -> tuple[str, str]:
    if scores[-1].winner is Winner.TIE:
        return "slash", tr("A tie takes no cell of the big road: it is a green slash on the latest mark.")
    before, last = build_roads(scores).big_road[-2:]
    if last.winner is not before.winner:
        return "new", tr("The winner has changed, so a new column starts at the top.")
    if last.column == before.column:
        return "down", tr("The same hand won again, and the cell below is free.")
    return "right", tr("The same hand won again, but the run cannot go down, or has turned already: it goes right.")


def _derived_mark(scores: Sequence[CoupScore], back: int) -> tuple[str, str, str]:
    """The case, the reason and the answer, for the derived road that looks `back` runs back."""
    winner = scores[-1].winner
    if winner is Winner.TIE:
        return "tie", tr("A tie adds nothing to this road."), _NO_MARK
    case, reason = _derived_case(run_lengths([score.winner for score in scores]), back)
    colour = next_marks(scores[:-1], winner)[back - 1]
    return case, reason, colour.value if colour else _NO_MARK


def _derived_case(lengths: Sequence[int], back: int) -> tuple[str, str]:
    """In words, the rule that `derived_colour` applies."""
    starts_a_run = lengths[-1] == 1
    # A new run is judged by the run that it ended.
    runs = lengths[:-1] if starts_a_run else lengths
    if len(runs) <= back:
        return "early", tr("The big road has too few runs so far for this road to compare.")
    describe = _new_run_case if starts_a_run else _longer_run_case
    return describe(runs[-1], runs[-1 - back], back)


def _new_run_case(last: int, earlier: int, back: int) -> tuple[str, str]:
    start = tr(
        "A new run starts. The last run has length {last}. Count back {back} from it: that run has {earlier}.",
        last=last,
        back=back,
        earlier=earlier,
    )
    if last == earlier:
        return "equal", f"{start} {tr('Equal lengths are red.')}"
    return "unequal", f"{start} {tr('Unequal lengths are blue.')}"


def _longer_run_case(depth: int, earlier: int, back: int) -> tuple[str, str]:
    start = tr(
        "The big road’s run now has length {depth}. Count back {back} from it: that run has {other}.",
        depth=depth,
        back=back,
        other=earlier,
    )
    if earlier >= depth:
        return "beside", f"{start} {tr('It has not outgrown that run: red.')}"
    if earlier == depth - 1:
        return "ended", f"{start} {tr('It has just outgrown that run: blue.')}"
    return "past", f"{start} {tr('Outgrowing a run is blue only once, so this is red.')}"
