"""A worksheet: the drills' own questions, worded to be answered on paper."""

from collections.abc import Callable
from typing import NamedTuple

from tablekeeper.betting.bets import Bet, Outcome, printed_odds
from tablekeeper.errors import Refusal
from tablekeeper.game.misdeal import show_result
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import localise, mark, tr, trn
from tablekeeper.training import bank
from tablekeeper.training.paper.balance import balanced
from tablekeeper.training.paper.stacking import Stack, make_stack
from tablekeeper.training.primers import pay_table, payment_terms
from tablekeeper.training.questions import AnswerForm, PosedQuestion, show_move, show_wager
from tablekeeper.training.skills import Level, Skill

STACKING = "stacking"
MOST_QUESTIONS = 1000
USUAL_COUNT = 20
# Short enough to copy from a worksheet by hand.
SEEDS = range(1, 10_000)

_INSTRUCTIONS = {
    Skill.TOTAL: mark("Write the total of each hand."),
    Skill.THIRD_CARD: mark("Tick who gets the next card."),
    Skill.CALL: mark("Tick what you call, now that these cards are out."),
    Skill.COMMISSION: mark("Each wager has won. Write the commission."),
    Skill.PAYOUT: mark("Write the winnings you pay, without the stake. Write “take” for a loser, “leave” for a push."),
    Skill.LAYOUT: mark("Number the wagers in the order you settle them, and write what you take or pay. Leave pushes."),
    Skill.SPOT_ERROR: mark("Tick what went wrong first. Check the cards, then the call, then each wager."),
    Skill.ROADS: mark("Each board shows the results before the latest coup. Tick how you mark that coup."),
    Skill.STACK: mark("Write what each stack of chips is worth."),
}


class WorksheetOrder(NamedTuple):
    """What to print. `kind` is a skill or `STACKING`. The same order always gives the same paper."""

    kind: str
    length: int
    seed: int
    rules: HouseRules
    level: Level = Level.MIXED


class Worksheet(NamedTuple):
    """The questions made for one order, with their instructions and key."""

    order: WorksheetOrder
    questions: tuple[PosedQuestion, ...]

    @property
    def skill(self) -> Skill:
        return Skill(self.order.kind)

    @property
    def rules(self) -> HouseRules:
        return self.order.rules

    @property
    def title(self) -> str:
        return self.skill.label

    @property
    def about(self) -> str:
        """All that is needed to make the worksheet again."""
        parts = [self.rules.summary, trn("{n} question", "{n} questions", len(self.questions))]
        if self.skill.has_stakes:
            parts.append(self.order.level.label)
        return " · ".join([*parts, tr("Sheet {number}", number=self.order.seed)])

    @property
    def _bets(self) -> list[Bet]:
        """The bets that are to be paid."""
        asked = {wager.bet for posed in self.questions for wager in posed.question.wagers}
        return [bet for bet in self.rules.bets.values() if bet.id in asked and self.skill.has_stakes]

    @property
    def pay_tables(self) -> list[str]:
        """What each side bet wins on, and each price of a main bet that has several."""
        return [pay_table(bet, self.rules) for bet in self._bets if not bet.main or _prices(bet) > 1]

    @property
    def instructions(self) -> tuple[str, ...]:
        """What to do, then the prices of the bets asked about, which at a table are printed on the felt."""
        bets = self._bets
        lines = [localise(_INSTRUCTIONS[self.skill])]
        # A side bet has its pay table, and is named here only to star an example price.
        if prices := [f"{self.rules.label(bet.id)}: {printed_odds(bet)}" for bet in bets if bet.main or bet.example]:
            # A line never breaks within one price.
            lines.append(" · ".join(price.replace(" ", "\N{NO-BREAK SPACE}") for price in prices))
        if any(bet.example for bet in bets):
            lines.append(tr("* An example price, not yet confirmed by the house."))
        if bets:
            lines += payment_terms(self.rules)
        return tuple(lines)

    @property
    def key(self) -> list[tuple[str, str]]:
        """Each answer with its reason."""
        return [(posed.show(posed.answer), _reason_for_key(posed)) for posed in self.questions]


def _prices(bet: Bet) -> int:
    return len({line.result.pays for line in bet.lines if line.result.outcome is Outcome.WIN})


def _reason_for_key(posed: PosedQuestion) -> str:
    """A layout's rule is the same every time, so its key gives the result and the sums instead."""
    if posed.form is not AnswerForm.STEPS:
        return posed.reason
    coup = posed.question.coup
    rules = posed.rules
    lines = [f"{show_result(coup, rules.names)}."]
    for payout in posed.payouts:
        if payout.due >= 0:
            working = rules.arithmetic(payout, coup) if payout.due else show_move(0, rules)
            lines.append(f"{show_wager(payout.wager, rules)}: {working}")
    return "\n".join(lines)


Paper = Worksheet | Stack


def make_paper(order: WorksheetOrder, progress: Callable[[int, int], object] | None = None) -> Paper:
    """Make the worksheet or stacking list. `progress` is told how many questions are made, and of how many."""
    if order.kind == STACKING:
        return make_stack(order.length, order.seed, order.rules)
    if not 1 <= order.length <= MOST_QUESTIONS:
        raise Refusal(
            tr("A worksheet has 1 to {most} questions, not {count}.", most=MOST_QUESTIONS, count=order.length)
        )
    posed = []
    for question in bank.questions(Skill(order.kind), order.length, order.seed, order.rules, order.level):
        posed.append(bank.pose(question, order.rules))
        if progress:
            progress(len(posed), order.length)
    return Worksheet(order, tuple(balanced(posed, order.level, order.seed)))
