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
_CELLS = {"4:player": 2, "4:banker": 3, "4:natural": 2, "4:win": 2, "4:tie": 1}
_CELLS |= {"5:banker": 3, "5:win": 3, "5:tie": 1, "6:win": 2, "6:tie": 1}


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
        true = Coup(self.player, self.banker).leader
        if len(self.banker) == 2:
            return true
        return Winner.PLAYER if true is Winner.BANKER else Winner.BANKER


def cells(rules: HouseRules) -> dict[str, int]:
    return _CELLS


def _cell(coup: Coup) -> str:
    ending = "natural" if any(map(coup.natural, Hand)) else "tie" if coup.leader is Winner.TIE else "win"
    return f"{coup.size}:{coup.next or ending}"


def make(cell: str, rules: HouseRules, level: Level, rng: Random) -> Question:
    def so_far(coup: Coup) -> Coup:
        return deal(coup.cards[: int(cell[0])])[0]

    coup = so_far(coup_where(lambda coup: _cell(so_far(coup)) == cell, rng, rules.decks))
    return Question(Skill.CALL, coup, salt=rng.randrange(len(_ORDERS) * len(_MISCOUNTS)))


def _say(coup: Coup, rules: HouseRules) -> str:
    return " ".join(calls(coup, rules.names, rules.script))


def show_totals(coup: Coup, rules: HouseRules) -> str:
    totals = [tr("{hand} has {total}.", hand=rules.names.of(hand), total=coup.total(hand)) for hand in Hand]
    return " ".join(totals)


def pose(question: Question, rules: HouseRules) -> PosedQuestion:
    coup, names = question.coup, rules.names
    if question.about == WINNER:
        return _who_won(question, rules)
    slip, order = divmod(question.salt, len(_ORDERS))
    hand = Hand.BANKER if len(coup.banker) > 2 else Hand.PLAYER
    miscounted = misread(coup, hand, _MISCOUNTS[slip % len(_MISCOUNTS)])
    # Two totals by two rulings, so that the right call is not the one most like the others.
    versions = {_RIGHT: coup, "misjudged": _Misjudged(coup.player, coup.banker), "miscounted": miscounted}
    versions["both"] = _Misjudged(miscounted.player, miscounted.banker)
    said: dict[str, str] = {}
    for name, version in versions.items():
        said.setdefault(_say(version, rules), name)
    offered = [list(said)[place] for place in _ORDERS[order] if place < len(said)]
    choices = tuple(AnswerChoice(said[words], str(key), f"“{words}”") for key, words in enumerate(offered, 1))
    hint = tr("The first four cards are out.")
    if coup.size > 4:
        hint = tr("{hand} has just drawn a third card.", hand=names.of(hand))
    reason = f"{explain(coup, names)} {tr('As the cards lie now: {totals}', totals=show_totals(coup, rules))}"
    return PosedQuestion(question, rules, _cell(coup), tr("What do you call?"), hint, _RIGHT, reason, choices=choices)


def _who_won(question: Question, rules: HouseRules) -> PosedQuestion:
    coup, sides = question.coup, (Winner.PLAYER, Winner.TIE, Winner.BANKER)
    choices = tuple(AnswerChoice(side.value, side.value[0].upper(), rules.names.of(side)) for side in sides)
    reason = f"{show_totals(coup, rules)} {show_result(coup, rules.names)}."
    prompt, hint = tr("What is the result?"), tr("Press P, T or B.")
    return PosedQuestion(question, rules, _cell(coup), prompt, hint, coup.leader.value, reason, choices=choices)
