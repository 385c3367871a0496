"""Questions and their answers. A `Question` holds the facts to store; `bank.pose` words it and works out its answer.

An answer is always a string: a choice's id, an amount as `Currency.plain` writes it (negative for a wager that is
taken, zero for a push), or a layout's steps as `write_steps` joins them.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from enum import Enum, auto
from typing import NamedTuple

from msgspec import Struct

from tablekeeper.betting.bets import Spot, Wager
from tablekeeper.betting.settlement import Payout
from tablekeeper.game.coup import Coup
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper.training.skills import Skill

WINNER = "winner"


class Question(Struct, frozen=True, omit_defaults=True):
    """The facts of one question. Each skill uses these fields:

    total       `coup`, and the hand in `about`
    third-card  `coup`, as far as it has been dealt
    call        `coup`; `salt` varies the wrong calls. With `about=WINNER` it asks only who won
    commission  a complete `coup` and one winning wager
    payout      a complete `coup` and one wager
    layout      a complete `coup` and its wagers
    spot-error  `coup` as it lies, `called` if the dealer misread it, the wagers, and what was `paid` on each
    roads       `results` such as `BPPT`, of which the last is to be marked, and the road in `about`
    stack       one wager

    In a `real` question the cards have pips, and a stake is a stack of chips whose total is not told.
    """

    skill: Skill
    coup: Coup = Coup()
    wagers: tuple[Wager, ...] = ()
    about: str = ""
    salt: int = 0
    called: Coup | None = None
    paid: tuple[int, ...] = ()
    results: str = ""
    real: bool = False


class AnswerForm(Enum):
    """How a question is answered: by a choice, an amount, or the steps of settling a layout."""

    CHOICE = auto()
    AMOUNT = auto()
    STEPS = auto()


class AnswerChoice(NamedTuple):
    """One answer on offer. `key` is the capital letter or digit that picks it."""

    id: str
    key: str
    text: str


class SettlingStep(NamedTuple):
    """One wager settled: `amount` was paid, or taken if it is negative."""

    seat: str
    bet: str
    amount: int

    @property
    def spot(self) -> Spot:
        return Spot(self.seat, self.bet)


@dataclass(frozen=True)
class PosedQuestion:
    """A question under one house's rules. `cell` names the decision that it tests, within its skill.

    `prompt`, `hint` and `choices` give nothing away. `reason` is the rule, and `method` the mental arithmetic.
    `payouts` are what the wagers are due, in working order. Where the answer names a dealer's fault, `correction`
    says what should have been done.
    """

    question: Question
    rules: HouseRules
    cell: str
    prompt: str
    hint: str
    answer: str
    reason: str
    form: AnswerForm = AnswerForm.CHOICE
    choices: tuple[AnswerChoice, ...] = ()
    method: tuple[str, ...] = ()
    payouts: tuple[Payout, ...] = ()
    correction: str = ""

    @property
    def solution(self) -> str:
        """The right answer in words that are true by themselves, so never a wrong call or payment."""
        return self.correction or self.show(self.answer)

    def is_right(self, given: str) -> bool:
        return given == self.answer

    def fault(self, given: str) -> str:
        """Why `given` is wrong."""
        return self.reason

    def method_for(self, given: str) -> tuple[str, ...]:
        """The mental method that would have helped."""
        return self.method

    def show(self, given: str) -> str:
        """An answer in words."""
        if not given:
            return tr("No answer")
        if self.form is AnswerForm.CHOICE:
            return next((choice.text for choice in self.choices if choice.id == given), given)
        if self.form is AnswerForm.STEPS:
            steps = [show_step(step, self.rules) for step in read_steps(given, self.rules)]
            return "; ".join(steps) or tr("No answer")
        amount = read_amount(given, self.rules)
        if self.question.skill in (Skill.COMMISSION, Skill.STACK):
            return self.rules.currency.show(amount)
        return show_move(amount, self.rules)


def read_amount(answer: str, rules: HouseRules) -> int:
    """An amount answer in minor units."""
    return rules.currency.minor(Decimal(answer))


def write_steps(steps: Iterable[SettlingStep], rules: HouseRules) -> str:
    """A layout's answer: a line for each step, with tabs between its fields."""
    return "\n".join(f"{seat}\t{bet}\t{rules.currency.plain(amount)}" for seat, bet, amount in steps)


def read_steps(answer: str, rules: HouseRules) -> list[SettlingStep]:
    """The steps of an answer that `write_steps` wrote."""
    parts = (line.split("\t") for line in answer.splitlines())
    return [SettlingStep(seat, bet, read_amount(amount, rules)) for seat, bet, amount in parts]


def show_move(amount: int, rules: HouseRules, hidden: bool = False) -> str:
    """`Pay 95.00`, `Take 100.00` or `Leave it`. A `hidden` stake is not told when it is taken."""
    if not amount:
        return tr("Leave it")
    if hidden and amount < 0:
        return tr("Take it")
    shown = rules.currency.show(abs(amount))
    return tr("Pay {amount}", amount=shown) if amount > 0 else tr("Take {amount}", amount=shown)


def show_wager(wager: Wager, rules: HouseRules, hidden: bool = False) -> str:
    """`Seat 3, Banker 135`, or with its stake `hidden`, `Seat 3, Banker`."""
    bet = rules.label(wager.bet)
    if hidden:
        return tr("Seat {seat}, {bet}", seat=wager.seat, bet=bet) if wager.seat else bet
    stake = rules.currency.brief(wager.stake)
    if bet[-1].isdigit():
        # “Dragon 7 25” would run two numbers together.
        stake = tr("(stake {stake})", stake=stake)
    if not wager.seat:
        return f"{bet} {stake}"
    return tr("Seat {seat}, {bet} {stake}", seat=wager.seat, bet=bet, stake=stake)


def show_step(step: SettlingStep, rules: HouseRules) -> str:
    """`Seat 3, Banker: Pay 95.00`."""
    move = show_move(step.amount, rules)
    return tr("Seat {seat}, {bet}: {move}", seat=step.seat, bet=rules.label(step.bet), move=move)
