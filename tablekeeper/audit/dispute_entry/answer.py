"""What a dispute comes to, as far as it has been entered."""

from collections.abc import Sequence
from typing import NamedTuple

from tablekeeper.audit.checks.coup import Claim
from tablekeeper.audit.checks.incident import DisputedWager, Incident, rule_on_dispute, rule_void
from tablekeeper.audit.dispute_entry.hands import DisputedHands
from tablekeeper.audit.dispute_entry.wagers import TypedWager
from tablekeeper.betting.bets import Undetermined, Wager
from tablekeeper.errors import TablekeeperError
from tablekeeper.house.rules import HouseRules

# A wager as ruled on, or why it cannot be read, or None while it or the coup is unfinished.
WagerAnswer = DisputedWager | TablekeeperError | None


class DisputeAnswer(NamedTuple):
    """The answer for each wager. `ruling` covers those that can be read; `question` is a detail that it waits for."""

    wagers: tuple[WagerAnswer, ...]
    ruling: Incident | None = None
    question: Undetermined | None = None

    @property
    def problem(self) -> TablekeeperError | None:
        """Why the first unreadable wager cannot be read."""
        return next((wager for wager in self.wagers if isinstance(wager, TablekeeperError)), None)

    @property
    def incident(self) -> Incident | None:
        """The ruling, if it covers every wager. A total that left one out would be a wrong answer."""
        return None if self.problem else self.ruling


def open_question(hands: DisputedHands, wagers: Sequence[TypedWager], rules: HouseRules) -> Undetermined | None:
    """The rank or suit that a chosen bet waits for."""
    coup = hands.coup
    if coup.complete and not hands.void:
        try:
            rules.settle([Wager("", wager.bet, 1) for wager in wagers if wager.bet in rules.bets], coup)
        except Undetermined as question:
            return question
    return None


def answer_to(hands: DisputedHands, wagers: Sequence[TypedWager], rules: HouseRules) -> DisputeAnswer:
    answers: list[WagerAnswer] = [None] * len(wagers)
    claims: dict[int, Claim] = {}
    for row, wager in enumerate(wagers):
        try:
            if claim := wager.claim(rules):
                claims[row] = claim
        except TablekeeperError as problem:
            answers[row] = problem
    question = open_question(hands, wagers, rules)
    if hands.void:
        ruling = rule_void(hands.laid, list(claims.values()), rules)
    elif question or not hands.laid.opened:
        return DisputeAnswer(tuple(answers), question=question)
    else:
        ruling = rule_on_dispute(hands.laid, list(claims.values()), rules, hands.drawn)
    for row, item in zip(claims, ruling.items, strict=True):
        answers[row] = item
    return DisputeAnswer(tuple(answers), ruling)
