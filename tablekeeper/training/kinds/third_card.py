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
_DECISIONS = {decision.cell: decision for decision in DECISIONS}


def hardness(decision: Decision) -> int:
    """Rows with one answer are easy. Hardest are the cells beside a change of answer."""
    total, third = decision
    if len(BANKER_DRAWS_AGAINST[total]) in (0, 10):
        return 1
    if third is None:
        return 6
    neighbours = [value for value in (third - 1, third + 1) if 0 <= value <= 9]
    return 6 if any(banker_draws(total, value) != decision.draws for value in neighbours) else 3


def cells(rules: HouseRules) -> dict[str, int]:
    weights = {cell: hardness(decision) for cell, decision in _DECISIONS.items()}
    weights |= {f"player:{total}": 3 if player_draws(total + 1) else 6 for total in range(8) if player_draws(total)}
    return weights | {f"natural:{hand}": 6 for hand in Hand}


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
        totals = [rng.choice((8, 9)) if hand == which else rng.randrange(6) for hand in Hand]
        coup = coup_from(totals[0], totals[1], [], rng, rules.decks)
    return Question(Skill.THIRD_CARD, coup)


def pose(question: Question, rules: HouseRules) -> PosedQuestion:
    coup, names = question.coup, rules.names
    choices = (
        AnswerChoice(Hand.PLAYER.value, "P", names.of(Hand.PLAYER)),
        AnswerChoice(NONE, "N", tr("No card")),
        AnswerChoice(Hand.BANKER.value, "B", names.of(Hand.BANKER)),
    )
    hand = coup.next_entry(rules.entry_order)
    prompt, hint = tr("Who gets the next card?"), tr("Press P, N or B, or use the arrows: ← ↓ →.")
    reason = explain(coup, names, rules.entry_order)
    return PosedQuestion(
        question, rules, _cell(coup), prompt, hint, hand.value if hand else NONE, reason, choices=choices
    )
