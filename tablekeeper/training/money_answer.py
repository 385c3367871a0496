"""An answer about money as the trainee builds it: one amount, or a whole layout settled wager by wager."""

from collections import Counter
from string import ascii_uppercase

from tablekeeper.betting.bets import Spot, Wager
from tablekeeper.betting.stacks import ChipCounts, counted
from tablekeeper.entry import intents
from tablekeeper.entry.amounts import AmountSoFar
from tablekeeper.entry.intents import Intent
from tablekeeper.entry.keys import LEAVE_KEY, TAKE_KEY
from tablekeeper.errors import Refusal, TablekeeperError
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper.training.questions import AnswerForm, PosedQuestion, SettlingStep, write_steps
from tablekeeper.training.settling import amount_taken
from tablekeeper.training.skills import Skill

# H and S belong to the drill: the rule and the stakes.
_LETTERS = [letter for letter in ascii_uppercase if letter not in (TAKE_KEY, LEAVE_KEY, "H", "S")]


def offered_chips(amount: AmountSoFar, rules: HouseRules) -> ChipCounts:
    """The chips that were touched, or those that make the digits typed. Half an amount has none."""
    if amount.chips:
        touched = Counter(amount.chips)
        return tuple((chip, touched[chip.value]) for chip in sorted(rules.chips, reverse=True) if touched[chip.value])
    try:
        return counted(rules.change(amount.value(rules.currency)))
    except TablekeeperError:
        return ()


class MoneyAnswer:
    """The `amount` so far and, for a layout, the `chosen` wager and the `steps` made."""

    def __init__(self, posed: PosedQuestion) -> None:
        self.posed = posed
        # Lettered bet by bet, as the rows of the layout run, so that the order of work is left to the trainee.
        by_bet = sorted(posed.question.wagers, key=lambda wager: posed.rules.layout_order(wager)[::-1])
        self.lettered = dict(zip(_LETTERS, by_bet, strict=False))
        self.amount = AmountSoFar()
        self.chosen: Wager | None = None
        self.steps: list[SettlingStep] = []
        self._answer: str | None = None

    @property
    def settling(self) -> bool:
        """Whether the wager can be taken or left, as well as given an amount."""
        return self.posed.question.skill not in (Skill.COMMISSION, Skill.STACK)

    @property
    def takes_chips(self) -> bool:
        """A stack to be read is answered in digits: copying it chip by chip would do the adding up."""
        return self.posed.question.skill is not Skill.STACK

    @property
    def open_letters(self) -> list[str]:
        """The letters of a layout's wagers that have not been taken, paid or left."""
        settled = {step.spot for step in self.steps}
        return [letter for letter, wager in self.lettered.items() if wager.spot not in settled]

    @property
    def why_unfinished(self) -> str:
        """Why a layout cannot be handed in yet. It names every open wager, so it does not tell which are pushes."""
        if not self.open_letters:
            return ""
        letters = ", ".join(self.open_letters)
        return tr("Still open: {letters}. Settle them, or press L to leave them as pushes.", letters=letters)

    def take_answer(self) -> str | None:
        """The answer that the last intent finished, if it did. It is given only once."""
        answer = self._answer
        self._answer = None
        return answer

    def accept(self, intent: Intent) -> bool:
        """Act on an intent, and say whether it was used. Raises if an amount cannot be read."""
        if isinstance(intent, intents.AddChip) and not self.takes_chips:
            return False
        if (edited := self.amount.after(intent)) is not None:
            self.amount = edited
            return True
        if self.posed.form is AnswerForm.STEPS:
            return self._accept_for_layout(intent)
        gain = self._gain(intent, self.posed.question.wagers[0])
        if gain is not None:
            self._answer = self.posed.rules.currency.plain(gain)
        return gain is not None

    def _gain(self, intent: Intent, wager: Wager) -> int | None:
        """What an intent gives the bettor, if it settles the wager."""
        match intent:
            case intents.Confirm():
                return self.amount.value(self.posed.rules.currency)
            case intents.TakeStake() if self.settling:
                return amount_taken(wager, self.posed.rules)
            case intents.LeaveStake() if self.settling:
                return 0
        return None

    def _accept_for_layout(self, intent: Intent) -> bool:
        match intent:
            case intents.Shortcut(letter) if letter in self.lettered:
                self.chosen = self.lettered[letter]
            case intents.PointAtSpot(spot):
                self.chosen = self._wager_at(spot) or self.chosen
            case intents.TakeBackLast() if self.chosen:
                self.chosen = None
            case intents.TakeBackLast():
                self.steps = self.steps[:-1]
            case intents.Confirm() if self.steps and not self.chosen and self.amount.empty:
                self._hand_in()
            case intents.LeaveStake() if not self.chosen and self.amount.empty:
                self.steps += [SettlingStep(*self.lettered[letter].spot, 0) for letter in self.open_letters]
            case intents.Confirm() | intents.TakeStake() | intents.LeaveStake():
                self._settle_chosen(intent)
            case _:
                return False
        return True

    def _hand_in(self) -> None:
        if self.why_unfinished:
            raise Refusal(self.why_unfinished)
        self._answer = write_steps(self.steps, self.posed.rules)

    def _wager_at(self, spot: Spot) -> Wager | None:
        """The first wager in a box. A spot with no bet is a seat's one box for all its side bets."""
        rules = self.posed.rules
        at_seat = [
            wager for wager in self.posed.question.wagers if rules.bettors[wager.seat] == rules.bettors[spot.seat]
        ]
        if spot.bet:
            return next((wager for wager in at_seat if wager.bet == spot.bet), None)
        return next((wager for wager in at_seat if not rules.bets[wager.bet].main), None)

    def _settle_chosen(self, intent: Intent) -> None:
        wager = self.chosen
        if wager is None:
            raise Refusal(tr("Pick a wager first: press its letter, or touch it."))
        gain = self._gain(intent, wager) or 0
        others = [step for step in self.steps if step.spot != wager.spot]
        self.steps = [*others, SettlingStep(*wager.spot, gain)]
        self.chosen = None
        self.amount = AmountSoFar()
