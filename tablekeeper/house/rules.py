"""One house's rules, frozen, and what follows from them for a layout of wagers."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from tablekeeper.betting.bets import Bet, Wager
from tablekeeper.betting.chips import Change, Chip, make_change
from tablekeeper.betting.conditions import Ending
from tablekeeper.betting.settlement import Payout, Terms, arithmetic, settle, working
from tablekeeper.errors import Unreadable
from tablekeeper.game.calls import Names, Script
from tablekeeper.game.coup import Coup, EntryOrder, Winner
from tablekeeper.game.misdeal import Remedies
from tablekeeper.game.shoe import AfterCutCard, Burn
from tablekeeper.house.working_order import WorkingOrder
from tablekeeper.money import Currency
from tablekeeper.text import localise, quote, suggest, tr, trn

SHARER_LETTERS = ("", "b", "c")


@dataclass(frozen=True)
class HouseRules:
    """Every setting and bet of one house. `id` is a shipped name such as `standard`, or else the rules' own name."""

    id: str
    name: str
    decks: int
    seats: tuple[str, ...]
    bettors_per_seat: int
    entry_order: EntryOrder
    wagers_after_cards: bool
    burn: Burn
    burn_required: bool
    cut_card: int
    after_cut_card: AfterCutCard
    currency: Currency
    chips: tuple[Chip, ...]
    terms: Terms
    differential: int
    side_bet_needs_main: bool
    both_hands: bool
    names: Names
    script: Script
    remedies: Remedies
    bets: Mapping[str, Bet] = field(hash=False)
    settling: WorkingOrder = field(default_factory=WorkingOrder)

    @property
    def title(self) -> str:
        return localise(self.name)

    @property
    def summary(self) -> str:
        """The rules in one line: `Standard · 8 decks · 5 to 10,000`."""
        first = self.bets.get(Winner.BANKER) or next(iter(self.bets.values()))
        limits = f"{self.limits_of(first)} {self.currency.symbol}".strip()
        return " · ".join([self.title, trn("{n} deck", "{n} decks", self.decks), limits])

    @cached_property
    def bettors(self) -> dict[str, str]:
        """Every place that can bet, from the dealer's right, with its seat: `3b` -> `3`."""
        return {seat + letter: seat for seat in self.seats for letter in SHARER_LETTERS[: self.bettors_per_seat]}

    def bet(self, bet_id: str) -> Bet:
        if bet_id not in self.bets:
            unknown = tr("{bet} is not a bet under the rules {rules}.", bet=quote(bet_id), rules=quote(self.title))
            raise Unreadable(unknown, suggest(bet_id, self.bets))
        return self.bets[bet_id]

    def label(self, bet_id: str) -> str:
        """A bet's name as people see it, also if these rules do not have the bet."""
        bet = self.bets.get(bet_id)
        if bet and bet.label:
            return localise(bet.label)
        if bet and bet.main:
            return self.names.of(Winner(bet_id))
        return bet_id.replace("_", " ").capitalize()

    def limits_of(self, bet: Bet) -> str:
        return tr("{low} to {high}", low=self.currency.brief(bet.minimum), high=self.currency.brief(bet.maximum))

    def settle(self, wagers: Iterable[Wager], coup: Coup) -> tuple[Payout, ...]:
        """Settle on the hands as they lie, in the order given. Raises `Undetermined` for want of a rank or suit."""
        ending = Ending.of(coup)
        payouts = []
        for wager in wagers:
            bet = self.bet(wager.bet)
            payouts.append(settle(wager, bet, bet.result(coup, ending), self.terms))
        return tuple(payouts)

    def in_working_order(self, payouts: Iterable[Payout]) -> tuple[Payout, ...]:
        """The payouts in the order in which this house takes and pays."""
        return tuple(sorted(payouts, key=self._working_order))

    def _working_order(self, payout: Payout) -> tuple[tuple[int, int, int], int]:
        return self.turn_of(payout), self._bet_positions.get(payout.bet, 0)

    def turn_of(self, payout: Payout) -> tuple[int, int, int]:
        """A payout's place in the working order. Lower comes first.

        One bettor's wagers with one outcome share a turn, so they may go in any order.
        """
        position = self._seat_positions.get(payout.seat, len(self.bettors))
        return self.settling.turn(payout.outcome, *divmod(position, self.bettors_per_seat))

    def layout_order(self, wager: Wager | Payout) -> tuple[int, int]:
        """A key to sort by seat, then by bet. An unknown seat comes last."""
        return self._seat_positions.get(wager.seat, len(self.bettors)), self._bet_positions.get(wager.bet, 0)

    # Cached because every coup's payouts are sorted by these.
    @cached_property
    def _seat_positions(self) -> dict[str, int]:
        return {bettor: position for position, bettor in enumerate(self.bettors)}

    @cached_property
    def _bet_positions(self) -> dict[str, int]:
        return {bet_id: position for position, bet_id in enumerate(self.bets)}

    def change(self, amount: int) -> Change:
        """The house's chips that make an amount."""
        return make_change(amount, self.chips, self.currency.unit)

    def arithmetic(self, payout: Payout, coup: Coup) -> str:
        """A payout's sum, on one line."""
        bet = self.bets[payout.bet]
        return arithmetic(payout, bet, bet.result(coup), self.terms, self.currency)

    def working(self, payout: Payout, coup: Coup) -> list[str]:
        """How a payout is worked out, step by step."""
        bet = self.bets[payout.bet]
        return working(payout, bet, bet.result(coup), self.terms, self.currency)
