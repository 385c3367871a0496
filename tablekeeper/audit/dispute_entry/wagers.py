"""A disputed wager as it was typed or pasted."""

from dataclasses import dataclass, field
from enum import IntEnum

from tablekeeper.audit.checks.coup import Claim
from tablekeeper.betting.bets import Wager
from tablekeeper.errors import Refusal
from tablekeeper.house.bet_input import completions
from tablekeeper.house.rules import HouseRules
from tablekeeper.money import Currency
from tablekeeper.text import quote, tr

LONGEST_CELL = 80
MOST_BETS_SUGGESTED = 6
NOTHING_PAID = "0"


class WagerField(IntEnum):
    """What is entered for a wager, in the order of the grid's columns."""

    SEAT = 0
    BET = 1
    STAKE = 2
    PAID = 3


@dataclass
class TypedWager:
    """One wager as text, so that a change of rules loses nothing. `bet` is the id that `name` was taken for."""

    seat: str = ""
    name: str = ""
    bet: str = ""
    stake: str = ""
    paid: str = ""
    taken: bool = False
    # What was taken, as a record has it. It need not be the stake, and it cannot be typed.
    amount_taken: str = ""
    # Whether a record has money moving here with no wager. Only then may the stake be 0.
    amended_away: bool = False
    seat_was_asked: bool = field(default=False, compare=False)

    @classmethod
    def of(cls, wager: Wager, gain: int | None, currency: Currency) -> "TypedWager":
        """A recorded wager, as it would be typed. `gain` is what the bettor really gained, if that is known."""
        typed = cls(wager.seat, bet=wager.bet, stake=currency.brief(wager.stake), amended_away=not wager.stake)
        if gain is None:
            return typed
        if gain >= 0:
            typed.paid = currency.brief(gain)
        else:
            typed.taken = True
            typed.amount_taken = currency.brief(-gain)
        return typed

    @property
    def blank(self) -> bool:
        return self == TypedWager()

    def text(self, field: WagerField, rules: HouseRules) -> str:
        """What a cell holds."""
        bet = rules.label(self.bet) if self.bet else self.name
        return (self.seat, bet, self.stake, self.paid)[field]

    def write(self, field: WagerField, text: str) -> None:
        match field:
            case WagerField.SEAT:
                self.seat = text.strip()
            case WagerField.BET:
                self.name = text.lstrip()
                self.bet = ""
            case WagerField.STAKE:
                self.stake = text
            case WagerField.PAID:
                self.paid = text

    def accept_name(self, rules: HouseRules) -> None:
        """Take the typed name for a bet, if there is only one that it could mean."""
        if self.name and not self.bet:
            found = completions(self.name, rules)
            if len(found) == 1:
                self.bet = found[0]

    def require_bet(self, rules: HouseRules) -> str:
        """The id of the chosen bet. Raises, saying why, if none of these rules' bets is chosen."""
        if self.bet:
            return rules.bet(self.bet).id
        found = completions(self.name, rules)
        if not self.name or len(found) == 1:
            raise Refusal(tr("Choose the bet."))
        if not found:
            raise Refusal(tr("No bet is called {text}. Touch one of the boxes.", text=quote(self.name)))
        bets = ", ".join(map(rules.label, found[:MOST_BETS_SUGGESTED]))
        raise Refusal(tr("{text} could be: {bets}.", text=quote(self.name), bets=bets))

    def claim(self, rules: HouseRules) -> Claim | None:
        """The wager and what was done with it, or None before any amount is entered. Raises if it cannot be read."""
        settled = bool(self.paid) or self.taken
        if not self.stake and not settled:
            if self.bet:
                self.require_bet(rules)
            return None
        bet = self.require_bet(rules)
        if not self.stake:
            raise Refusal(tr("Enter the stake."))
        no_wager = self.amended_away and self.stake == rules.currency.brief(0)
        wager = Wager(self.seat, bet, 0 if no_wager else rules.currency.read_stake(self.stake))
        if not settled:
            return Claim(wager)
        if self.taken and self.amount_taken:
            return Claim(wager, -rules.currency.read(self.amount_taken))
        paid = rules.currency.read(self.paid or NOTHING_PAID)
        if paid < 0:
            raise Refusal(tr("Winnings cannot be less than nothing. For a stake that was taken, type T."))
        return Claim(wager, paid, self.taken)
