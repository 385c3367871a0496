"""The dealer's call, in the house's own script. A cell is how many cards are out, and what follows."""

from itertools import permutations
from random import Random

from tablekeeper.game.calls import calls, explain
from tablekeeper.game.coup import Coup, Hand, Winner, deal
from tablekeeper.game.misdeal import show_result
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper.training.coups import coup_where, misread
from tablekeeper.training.questions import WINNER, AnswerChoice, PosedQuestion, Question
from tablekeeper.training.skills import Level, Skill

_RIGHT = "right"
_ORDERS = tuple(permutations(range(4)))
_MISCOUNTS = (1, -1, 2, -2)
_CELLS = {
    "4:player": 2,
    "4:banker": 3,
    "4:natural": 2,
    "4:win": 2,
    "4:tie": 1,
    "5:banker": 3,
    "5:win": 3,
    "5:tie": 1,
    "6:win": 2,
    "6:tie": 1,
}


class _Misjudged(Coup, frozen=True):
    """A coup as a dealer calls it who has the totals right and the rule wrong."""

    @property
    def next(self) -> Hand | None:
        if len(self.banker) > 2:
            return None
        due = Coup(self.player, self.banker).next
        if self.size == 4:
            return Hand.BANKER if due is Hand.PLAYER else Hand.PLAYER
        return None if due else Hand.BANKER

    @property
    def leader(self) -> Winner:
        real_leader = Coup(self.player, self.banker).leader
        if len(self.banker) == 2:
            return real_leader
        return Winner.PLAYER if real_leader is Winner.BANKER else Winner.BANKER


def cells(rules: HouseRules) -> dict[str, int]:
    return _CELLS


def _cell(coup: Coup) -> str:
    return f"{coup.size}:{_what_follows(coup)}"


def _what_follows(coup: Coup) -> str:
    if coup.next:
        return coup.next.value
    if any(map(coup.natural, Hand)):
        return "natural"
    return "tie" if coup.leader is Winner.TIE else "win"


def make(cell: str, rules: HouseRules, level: Level, rng: Random) -> Question:
    cards_out = int(cell.partition(":")[0])

    def so_far(coup: Coup) -> Coup:
        return deal(coup.cards[:cards_out])[0]

    whole_coup = coup_where(lambda coup: _cell(so_far(coup)) == cell, rng, rules.decks)
    return Question(Skill.CALL, so_far(whole_coup), salt=rng.randrange(len(_ORDERS) * len(_MISCOUNTS)))


def _say(coup: Coup, rules: HouseRules) -> str:
    return " ".join(calls(coup, rules.names, rules.script))


def show_totals(coup: Coup, rules: HouseRules) -> str:
    """`Player has 5. Banker has 7.`"""
    totals = [tr("{hand} has {total}.", hand=rules.names.of(hand), total=coup.total(hand)) for hand in Hand]
    return " ".join(totals)


def pose(question: Question, rules: HouseRules) -> PosedQuestion:
    if question.about == WINNER:
        return _who_won(question, rules)
    coup = question.coup
    hint = tr("The first four cards are out.")
    if coup.size > 4:
        hint = tr("{hand} has just drawn a third card.", hand=rules.names.of(_last_to_draw(coup)))
    totals = tr("As the cards lie now: {totals}", totals=show_totals(coup, rules))
    return PosedQuestion(
        question,
        rules,
        cell=_cell(coup),
        prompt=tr("What do you call?"),
        hint=hint,
        answer=_RIGHT,
        reason=f"{explain(coup, rules.names)} {totals}",
        choices=_choices(question, rules),
    )


def _last_to_draw(coup: Coup) -> Hand:
    return Hand.BANKER if len(coup.banker) > 2 else Hand.PLAYER


def _choices(question: Question, rules: HouseRules) -> tuple[AnswerChoice, ...]:
    """The right call and up to three wrong ones. The question's salt picks the miscount and the order."""
    coup = question.coup
    miscount, order = divmod(question.salt, len(_ORDERS))
    miscounted = misread(coup, _last_to_draw(coup), _MISCOUNTS[miscount % len(_MISCOUNTS)])
    # Two totals by two rulings, so that the right call is not the one most like the others.
    versions = {
        _RIGHT: coup,
        "misjudged": _Misjudged(coup.player, coup.banker),
        "miscounted": miscounted,
        "both": _Misjudged(miscounted.player, miscounted.banker),
    }
    ids_by_call: dict[str, str] = {}
    for choice_id, version in versions.items():
        ids_by_call.setdefault(_say(version, rules), choice_id)
    distinct = list(ids_by_call)
    offered = [distinct[place] for place in _ORDERS[order] if place < len(distinct)]
    return tuple(AnswerChoice(ids_by_call[call], str(key), f"“{call}”") for key, call in enumerate(offered, 1))


def _who_won(question: Question, rules: HouseRules) -> PosedQuestion:
    coup = question.coup
    sides = (Winner.PLAYER, Winner.TIE, Winner.BANKER)
    return PosedQuestion(
        question,
        rules,
        cell=_cell(coup),
        prompt=tr("What is the result?"),
        hint=tr("Press P, T or B."),
        answer=coup.leader.value,
        reason=f"{show_totals(coup, rules)} {show_result(coup, rules.names)}.",
        choices=tuple(AnswerChoice(side.value, side.value[0].upper(), rules.names.of(side)) for side in sides),
    )
