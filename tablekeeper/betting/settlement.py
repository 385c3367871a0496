"""What each wager is due, and the arithmetic behind it."""

from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from msgspec import Struct

from tablekeeper.betting.bets import Bet, BetResult, Outcome, Spot, Wager, show_factor
from tablekeeper.money import Currency, Direction, exact_decimal, round_to, show_number
from tablekeeper.text import tr

# An amount that no short decimal gives exactly, such as a third, is shown to this many places.
_INEXACT_PLACES = 6


class Collect(StrEnum):
    """When commission is taken: from the payment, or later from the seat's box."""

    AT_ONCE = "at-once"
    BOXES = "boxes"


class OverMaximum(StrEnum):
    """How much of a stake over the maximum wins or loses."""

    IN_FULL = "in-full"
    UP_TO_MAXIMUM = "up-to-maximum"


@dataclass(frozen=True)
class Terms:
    """How the house pays. A step of 0 means the currency's smallest coin."""

    payment_step: int = 0
    payment_rounding: Direction = Direction.UP
    commission_step: int = 0
    commission_rounding: Direction = Direction.DOWN
    collect: Collect = Collect.AT_ONCE
    over_maximum: OverMaximum = OverMaximum.IN_FULL


class Payout(Struct, frozen=True, array_like=True, gc=False):
    """One settled wager, from the bettor's side.

    `due` crosses the table now: winnings without the stake, or minus what is taken. `net` is the gain after
    commission, so the two differ only where commission is marked in a box.
    """

    seat: str
    bet: str
    stake: int
    outcome: Outcome
    due: int = 0
    commission: int = 0
    net: int = 0

    @property
    def spot(self) -> Spot:
        return Spot(self.seat, self.bet)

    @property
    def wager(self) -> Wager:
        return Wager(self.seat, self.bet, self.stake)

    @property
    def marked(self) -> int:
        """Commission that goes into the seat's box."""
        return self.due - self.net


class Payment(NamedTuple):
    """A payout with what really happened. `gain` is winnings handed over, or minus what was taken; None is unknown."""

    payout: Payout
    gain: int | None = None

    @property
    def overpaid(self) -> int:
        """How much too much the bettor got. It is negative for too little."""
        return 0 if self.gain is None else self.gain - self.payout.due


def in_play(stake: int, bet: Bet, terms: Terms) -> int:
    """The part of a stake that can win or lose."""
    return min(stake, bet.maximum) if terms.over_maximum is OverMaximum.UP_TO_MAXIMUM else stake


def returned(wager: Wager) -> Payout:
    """The payout of a wager whose stake goes back."""
    return Payout(wager.seat, wager.bet, wager.stake, Outcome.PUSH)


def settle(wager: Wager, bet: Bet, result: BetResult, terms: Terms) -> Payout:
    """What a wager is due, given its bet's result."""
    if result.outcome is Outcome.PUSH:
        return returned(wager)
    stake = in_play(wager.stake, bet, terms)
    if result.outcome is Outcome.LOSE:
        return Payout(wager.seat, wager.bet, wager.stake, Outcome.LOSE, due=-stake, net=-stake)
    win = stake * result.pays
    commission = _commission(win, bet, terms) if bet.commission else 0
    if terms.collect is Collect.BOXES or not bet.commission:
        due = _round_payment(win, terms)
        # A payment that is rounded down can be less than the win, and a winner must not end up owing.
        commission = min(commission, due)
        net = due - commission
    else:
        due = _round_payment(win - _deduction(win, commission, bet, terms), terms)
        net = due
    return Payout(wager.seat, wager.bet, wager.stake, Outcome.WIN, due, commission, net)


def _commission(win: Fraction, bet: Bet, terms: Terms) -> int:
    """The commission on a win, rounded as the house rounds it, but never more than the win."""
    rounded = round_to(win * bet.commission, terms.commission_step or 1, terms.commission_rounding)
    return min(rounded, int(win))


def _deduction(win: Fraction, commission: int, bet: Bet, terms: Terms) -> Fraction | int:
    """What comes off a win before the payment is rounded."""
    # Rounding twice the bettor's way could add a whole coin, so a win with part of a coin is rounded only once.
    has_part_coin = win.denominator > 1
    if has_part_coin and not terms.commission_step:
        return win * bet.commission
    return commission


def _round_payment(amount: Fraction, terms: Terms) -> int:
    return round_to(amount, terms.payment_step or 1, terms.payment_rounding)


def gain_recorded(payout: Payout, paid: int | None, collected: bool | None, assumed_taken: bool | None = None) -> int:
    """What the bettor really gained, from a record's `paid` and `collected`.

    A blank `collected` keeps the stake if the wager was paid; otherwise it follows `assumed_taken`, or what was due.
    """
    if paid is not None and paid < 0:
        return paid
    lost = payout.outcome is Outcome.LOSE
    if collected is None:
        usually_taken = lost if assumed_taken is None else assumed_taken
        collected = usually_taken and not paid
    if not collected:
        return max(payout.due, 0) if paid is None else paid
    # A loser over the maximum may owe less than the stake.
    taken = -payout.due if lost else payout.stake
    return (paid or 0) - taken


def arithmetic(payout: Payout, bet: Bet, result: BetResult, terms: Terms, currency: Currency) -> str:
    """The short sum on a settlement line: `35 × 1 − 1.75`."""
    stake = in_play(payout.stake, bet, terms)
    text = f"{currency.brief(stake)} × {show_factor(result.pays)}"
    deducted = payout.commission - payout.marked
    if deducted:
        text += f" − {currency.show(deducted)}"
    is_exact = stake * result.pays - deducted == payout.due
    return text if is_exact else tr("{sum}, rounded", sum=text)


def working(payout: Payout, bet: Bet, result: BetResult, terms: Terms, currency: Currency) -> list[str]:
    """Every step from the stake to the amount, a sentence each."""
    if payout.outcome is Outcome.PUSH:
        return [tr("A push: the stake of {stake} stays with the bettor.", stake=currency.show(payout.stake))]
    stake = in_play(payout.stake, bet, terms)
    steps = []
    if stake != payout.stake:
        steps.append(tr("Only the maximum, {maximum}, is in play.", maximum=currency.show(stake)))
    if payout.outcome is Outcome.LOSE:
        return [*steps, tr("The wager loses: take {stake}.", stake=currency.show(stake))]
    win = stake * result.pays
    steps.append(f"{currency.show(stake)} × {show_factor(result.pays)} = {show_exact(win, currency)}.")
    if bet.example:
        steps.append(tr("This is an example price, not yet confirmed by the house."))
    if bet.commission:
        exact = win * bet.commission
        rate = show_factor(bet.commission * 100)
        steps.append(tr("Commission of {rate}% is {amount}.", rate=rate, amount=show_exact(exact, currency)))
        if exact != payout.commission:
            steps.append(tr("It rounds to {amount}.", amount=currency.show(payout.commission)))
    if payout.marked:
        steps.append(tr("Mark {amount} in the commission box.", amount=currency.show(payout.marked)))
    if win - payout.commission != payout.net:
        steps.append(tr("The payment rounds to {amount}.", amount=currency.show(payout.due)))
    return [*steps, tr("Pay {amount}; the stake stays.", amount=currency.show(payout.due))]


def show_exact(amount: Fraction, currency: Currency) -> str:
    """An amount before rounding, with any part of a minor unit."""
    if amount.denominator == 1:
        return currency.show(amount.numerator)
    in_units = amount / currency.unit
    decimal = exact_decimal(in_units)
    if decimal is None:
        decimal = round(Decimal(in_units.numerator) / in_units.denominator, _INEXACT_PLACES)
    return show_number(decimal)
