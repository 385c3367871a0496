"""The first thing that went wrong in a finished coup. A cell is the kind of fault."""

from random import Random
from string import ascii_uppercase

from tablekeeper.betting.bets import Outcome, Wager
from tablekeeper.betting.settlement import Payout
from tablekeeper.game.calls import calls, explain
from tablekeeper.game.coup import Coup, Hand, restore
from tablekeeper.game.misdeal import show_result
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper.training.coups import DECISIONS, card_worth, coup_at, coup_from, dealt_out, fits_shoe, misread
from tablekeeper.training.kinds.call import show_totals
from tablekeeper.training.kinds.payout import explain_payout
from tablekeeper.training.kinds.third_card import hardness
from tablekeeper.training.method import payout_method
from tablekeeper.training.questions import AnswerChoice, PosedQuestion, Question, show_wager
from tablekeeper.training.skills import Level, Skill
from tablekeeper.training.stakes import layout_for

CARDS_WRONG = "cards"
_WAGERS = {Level.ROUND: 2, Level.MIXED: 3, Level.AWKWARD: 4}
_CELLS = {"none": 3, "extra-card": 3, "missing-card": 3, "result": 2, "overpaid": 3, "underpaid": 3}
_SIGNS = {"overpaid": 1, "underpaid": -1}
_TRIES = 100


def cells(rules: HouseRules) -> dict[str, int]:
    return _CELLS


def make(cell: str, rules: HouseRules, level: Level, rng: Random) -> Question:
    for _ in range(_TRIES):
        coup, wagers = _coup(cell, rules.decks, rng), layout_for(rules, level, rng, _WAGERS[level])
        called = None
        while cell == "result" and (called is None or called.leader is coup.leader):
            called = misread(coup, rng.choice(list(Hand)), rng.randrange(1, 10))
        payouts = rules.settle(wagers, called or coup)
        paid = [payout.due for payout in payouts]
        if cell not in _SIGNS:
            break
        place = rng.randrange(len(payouts))
        # A loser cannot be underpaid, so it may take another coup.
        if slips := [slip for slip in _slips(payouts[place], rules) if (slip - paid[place]) * _SIGNS[cell] > 0]:
            paid[place] = rng.choice(slips)
            break
    return Question(Skill.SPOT_ERROR, coup, wagers, called=called, paid=tuple(paid))


def _coup(cell: str, decks: int, rng: Random) -> Coup:
    """Faulty or not, it turns on a hard decision, so that the look of a coup is no clue."""
    draws = {"extra-card": False, "missing-card": True}.get(cell)
    decisions = [each for each in DECISIONS if draws in (None, each.draws)]
    coup = coup_at(rng.choices(decisions, [hardness(each) for each in decisions])[0], rng, decks)
    if cell == "missing-card":
        return coup
    if cell != "extra-card":
        return dealt_out(coup, rng, decks)
    hand = Hand.BANKER
    if rng.random() < 0.25:
        coup, hand = coup_from(rng.choice((6, 7)), rng.choice((6, 7, 8)), [], rng, decks), Hand.PLAYER
    while not fits_shoe((*coup.cards, card := card_worth(rng.randrange(10), rng)), decks):
        pass
    return coup.with_card(hand, card)


def _slips(payout: Payout, rules: HouseRules) -> list[int]:
    """What dealers really do wrong: forget or double the commission, miss a stake or a chip, move the wrong way."""
    if payout.outcome is not Outcome.WIN:
        return [payout.stake, 0, -payout.stake]
    errors = [payout.commission or payout.stake, 5 * rules.currency.unit, 10 * rules.currency.unit]
    return [amount for error in errors for amount in (payout.due + error, payout.due - error) if amount > 0]


def _show_paid(wager: Wager, amount: int, rules: HouseRules) -> str:
    facts = {"wager": show_wager(wager, rules), "amount": rules.currency.show(amount)}
    if amount > 0:
        return tr("{wager}: paid {amount}", **facts)
    return tr("{wager}: taken", **facts) if amount else tr("{wager}: left", **facts)


class _AsCalled(Coup, frozen=True):
    """The dealer took the coup to be over, whatever the tableau says."""

    @property
    def next(self) -> None:
        return None


def pose(question: Question, rules: HouseRules) -> PosedQuestion:
    seen = question.called or question.coup
    call = calls(_AsCalled(seen.player, seen.banker), rules.names, rules.script)[-1]
    offered = {CARDS_WRONG: tr("The cards: one too many or too few"), "result": tr("The call: “{call}”", call=call)}
    for place, (wager, amount) in enumerate(zip(question.wagers, question.paid, strict=True)):
        offered[f"wager:{place}"] = _show_paid(wager, amount, rules)
    choices = [
        AnswerChoice(name, key, text) for key, (name, text) in zip(ascii_uppercase, offered.items(), strict=False)
    ]
    choices.append(AnswerChoice("none", "N", tr("Nothing is wrong")))
    cell, answer, reason, method = _first_fault(question, rules)
    prompt, hint = tr("What went wrong first?"), tr("Check the cards, then the call, then each wager.")
    return PosedQuestion(question, rules, cell, prompt, hint, answer, reason, choices=tuple(choices), method=method)


def _first_fault(question: Question, rules: HouseRules) -> tuple[str, str, str, tuple[str, ...]]:
    """The cell, the answer, the reason and the method, from the facts alone."""
    laid, names = question.coup, rules.names
    coup, surplus = restore(laid)
    if surplus:
        return "extra-card", CARDS_WRONG, f"{tr('A card too many was drawn.')} {explain(coup, names)}", ()
    if coup.next:
        owed = tr("{hand} is owed a card.", hand=names.of(coup.next))
        return "missing-card", CARDS_WRONG, f"{owed} {explain(coup, names)}", ()
    if question.called:
        return "result", "result", f"{show_totals(coup, rules)} {show_result(coup, names)}.", ()
    for place, (payout, paid) in enumerate(zip(rules.settle(question.wagers, coup), question.paid, strict=True)):
        if paid != payout.due:
            cell = "overpaid" if paid > payout.due else "underpaid"
            return cell, f"wager:{place}", explain_payout(payout, coup, rules), payout_method(payout, coup, rules)
    return "none", "none", f"{explain(coup, names)} {tr('The call and every wager are right too.')}", ()
