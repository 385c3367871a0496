"""Marking the roads. A cell is a road and the case of its drawing rule."""

from collections.abc import Sequence
from random import Random

from tablekeeper.game.coup import Winner
from tablekeeper.house.rules import HouseRules
from tablekeeper.roads.boards import NAMES, Colour, CoupScore, Roads, ask, build_roads, read_results, run_lengths
from tablekeeper.text import localise, tr
from tablekeeper.training.questions import AnswerChoice, PosedQuestion, Question
from tablekeeper.training.skills import Level, Skill

ROADS = Roads._fields
_BEADS, _BIG, *_DERIVED = ROADS
_DERIVED_CASES = {"early": 1, "equal": 3, "unequal": 3, "beside": 2, "ended": 3, "past": 3}
_CELLS = {f"{_BEADS}:down": 1, f"{_BEADS}:new": 1, f"{_BIG}:down": 3, f"{_BIG}:new": 3, f"{_BIG}:right": 6}
_CELLS |= {f"{_BIG}:slash": 3} | {f"{road}:{case}": n for road in _DERIVED for case, n in _DERIVED_CASES.items()}


def cells(rules: HouseRules) -> dict[str, int]:
    return _CELLS


def make(cell: str, rules: HouseRules, level: Level, rng: Random) -> Question:
    while True:
        results, side = "", rng.randrange(2)
        for run in range(rng.randint(1, 8)):
            results += "PB"[(side + run) % 2] * rng.choice((1, 1, 1, 2, 2, 2, 3, 3, 4, 5, 7, 8))
            results += "T" * (rng.random() < 0.15)
        question = Question(Skill.ROADS, about=cell.partition(":")[0], results=results)
        if len(results.strip("T")) > 1 and pose(question, rules).cell == cell:
            return question


def pose(question: Question, rules: HouseRules) -> PosedQuestion:
    scores, road = read_results(question.results), question.about
    winner = scores[-1].winner
    facts = {"road": localise(NAMES[ROADS.index(road)]), "result": rules.names.of(winner)}
    hint = tr("The coup just ended: {result}. It is not on the roads yet.", **facts)
    if road in _DERIVED:
        back = _DERIVED.index(road) + 1
        case, reason = _derived_case(run_lengths([score.winner for score in scores]), back)
        colour = ask(scores[:-1], winner)[back - 1]
        if winner is Winner.TIE:
            case, reason, colour = "tie", tr("A tie adds nothing to this road."), None
        answer, prompt = colour.value if colour else "none", tr("{road}: which mark does {result} add?", **facts)
        choices = [AnswerChoice(Colour.RED.value, "R", tr("Red")), AnswerChoice("none", "N", tr("No mark"))]
        choices.append(AnswerChoice(Colour.BLUE.value, "B", tr("Blue")))
    else:
        case, reason = _bead_case(scores) if road == _BEADS else _big_case(scores)
        answer, prompt = case, tr("{road}: where is {result} marked?", **facts)
        moves = {"down": tr("Below the last"), "right": tr("Right of the last"), "new": tr("Top of a new column")}
        moves["slash"] = tr("A slash on the last")
        choices = [AnswerChoice(move, str(key), words) for key, (move, words) in enumerate(moves.items(), 1)]
    return PosedQuestion(question, rules, f"{road}:{case}", prompt, hint, answer, reason, choices=tuple(choices))


def _bead_case(scores: Sequence[CoupScore]) -> tuple[str, str]:
    reason = tr("On the bead plate every coup takes the next cell, ties too: down each column of six, then across.")
    return "down" if build_roads(scores).bead_plate[-1].row else "new", reason


def _big_case(scores: Sequence[CoupScore]) -> tuple[str, str]:
    if scores[-1].winner is Winner.TIE:
        return "slash", tr("A tie takes no cell of the big road: it is a green slash on the latest mark.")
    before, last = build_roads(scores).big_road[-2:]
    if last.winner is not before.winner:
        return "new", tr("The winner has changed, so a new column starts at the top.")
    if last.column == before.column:
        return "down", tr("The same hand won again, and the cell below is free.")
    return "right", tr("The same hand won again, but the run cannot go down, or has turned already: it goes right.")


def _derived_case(lengths: Sequence[int], back: int) -> tuple[str, str]:
    """In words, the rule that `derived_colour` applies."""
    run, depth = len(lengths) - 1, lengths[-1]
    if run < back + (depth == 1):
        return "early", tr("The big road has too few runs so far for this road to compare.")
    if depth == 1:
        facts = {"back": back, "last": lengths[run - 1], "earlier": lengths[run - 1 - back]}
        start = tr(
            "A new run starts. The last run has length {last}. Count back {back} from it: that run has {earlier}.",
            **facts,
        )
        if facts["last"] == facts["earlier"]:
            return "equal", f"{start} {tr('Equal lengths are red.')}"
        return "unequal", f"{start} {tr('Unequal lengths are blue.')}"
    other = lengths[run - back]
    start = tr(
        "The big road’s run now has length {depth}. Count back {back} from it: that run has {other}.",
        depth=depth,
        back=back,
        other=other,
    )
    if other >= depth:
        return "beside", f"{start} {tr('It has not outgrown that run: red.')}"
    if other == depth - 1:
        return "ended", f"{start} {tr('It has just outgrown that run: blue.')}"
    return "past", f"{start} {tr('Outgrowing a run is blue only once, so this is red.')}"
