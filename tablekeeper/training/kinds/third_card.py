"""Who draws next. The cells are the 88 Banker decisions, Player's draws and the naturals."""

from random import Random

from tablekeeper.game.calls import explain
from tablekeeper.game.coup import Coup, Hand
from tablekeeper.game.tableau import BANKER_DRAWS_AGAINST, banker_draws, player_draws
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper.training.coups import DECISIONS, Decision, coup_at, coup_from
from tablekeeper.training.questions import AnswerChoice, PosedQuestion, Question
from tablekeeper.training.skills import Level, Skill

NONE = "none"
_EASY = 1
_MEDIUM = 3
_HARD = 6
_DECISIONS = {decision.cell: decision for decision in DECISIONS}


def hardness(decision: Decision) -> int:
    """A decision's weight. Rows with one answer are easy. Hardest are the cells beside a change of answer."""
    total, third = decision
    if len(BANKER_DRAWS_AGAINST[total]) in (0, 10):
        return _EASY
    if third is None:
        return _HARD
    neighbours = [value for value in (third - 1, third + 1) if 0 <= value <= 9]
    beside_a_change = any(banker_draws(total, value) != decision.draws for value in neighbours)
    return _HARD if beside_a_change else _MEDIUM


def cells(rules: HouseRules) -> dict[str, int]:
    weights = {cell: hardness(decision) for cell, decision in _DECISIONS.items()}
    for total in filter(player_draws, range(8)):
        weights[f"player:{total}"] = _MEDIUM if player_draws(total + 1) else _HARD
    for hand in Hand:
        weights[f"natural:{hand}"] = _HARD
    return weights


def _cell(coup: Coup) -> str:
    if not coup.opened:
        return "opening"
    if natural := next(filter(coup.natural, Hand), None):
        return f"natural:{natural}"
    if len(coup.banker) > 2:
        return "complete"
    decision = Decision.of(coup)
    return decision.cell if decision else f"player:{coup.total(Hand.PLAYER)}"


def make(cell: str, rules: HouseRules, level: Level, rng: Random) -> Question:
    kind, _, which = cell.partition(":")
    if cell in _DECISIONS:
        coup = coup_at(_DECISIONS[cell], rng, rules.decks)
    elif kind == "player":
        coup = coup_from(int(which), rng.randrange(8), [], rng, rules.decks)
    else:
        # The other hand is low, so that drawing for it is tempting.
        player, banker = (rng.choice((8, 9)) if hand == which else rng.randrange(6) for hand in Hand)
        coup = coup_from(player, banker, [], rng, rules.decks)
    return Question(Skill.THIRD_CARD, coup)


def pose(question: Question, rules: HouseRules) -> PosedQuestion:
    coup = question.coup
    hand = coup.next_entry(rules.entry_order)
    return PosedQuestion(
        question,
        rules,
        cell=_cell(coup),
        prompt=tr("Who gets the next card?"),
        hint=tr("Press P, N or B, or use the arrows: ← ↓ →."),
        answer=hand.value if hand else NONE,
        reason=explain(coup, rules.names, rules.entry_order),
        choices=(
            AnswerChoice(Hand.PLAYER.value, "P", rules.names.of(Hand.PLAYER)),
            AnswerChoice(NONE, "N", tr("No card")),
            AnswerChoice(Hand.BANKER.value, "B", rules.names.of(Hand.BANKER)),
        ),
    )
