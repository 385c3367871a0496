"""The dealer at a simulated table, and the errors that can be planted in the play."""

from enum import Enum, auto
from random import Random
from typing import NamedTuple

from tablekeeper.betting.bets import Outcome
from tablekeeper.betting.settlement import Payout
from tablekeeper.game.cards import CARDS, RANKS, SUITS, Card
from tablekeeper.game.coup import Coup, Hand, deal
from tablekeeper.game.misdeal import DrawnCard, Misdeal, as_drawn
from tablekeeper.game.shoe import Burn
from tablekeeper.house.rules import HouseRules
from tablekeeper.keeper import Keeper
from tablekeeper.simulation.bettors import SimulatedBettors
from tablekeeper.simulation.clock import SimulatedClock
from tablekeeper.table import commands as c
from tablekeeper.table.pit import Movement
from tablekeeper.table.state import PlayedCoup, Table
from tablekeeper.text import tr


class Planted(NamedTuple):
    """An error put in on purpose. `kind` is that of the finding it must raise; `coup` is 0 for a whole shoe's."""

    kind: str
    shoe: int
    coup: int


class _Mishap(Enum):
    """Something planted that ends in a ruling, not a finding."""

    MISDEAL = auto()
    VOID = auto()


SHOES_A_SHIFT = 8
_DEALER_NUMBERS = (12, 7, 31, 24)
_MOST_CARDS_A_COUP = 6
_MOST_CARDS_A_HAND = 3
# Errors stay this many coups clear of the shoe's end, so that the cut card does not come first.
_SPARE_COUPS = 4
_LARGEST_STAKES_IN_TRAY = 500
_OPENING_TRAY_TO_DROP = 5

# Each of these is gone through in turn, one entry a shoe.
_ERROR_KINDS = ("overpaid", "underpaid", "limit", "overpaid")
_MISHAPS = (_Mishap.MISDEAL, None, _Mishap.VOID)
_FORGETS_A_BOX = (False, True, False, False)

# The least and the most that each step takes.
_SHUFFLE_SECONDS = (180, 300)
_BETTING_SECONDS = (9, 20)
_CARD_SECONDS = (1, 3)
_SETTLING_SECONDS = (4, 10)
_RULING_SECONDS = (40, 90)
_COLLECTING_SECONDS = (3, 9)
_COUNTING_SECONDS = (60, 120)


class SimulatedDealer:
    """Plays whole shoes through a keeper. It counts the settled `coups` and `wagers`, and lists what it `planted`."""

    def __init__(self, keeper: Keeper, rules: HouseRules, chance: Random, clock: SimulatedClock, errors: bool) -> None:
        self._keeper = keeper
        self._rules = rules
        self._chance = chance
        self._clock = clock
        self._plants_errors = errors
        self._bettors = SimulatedBettors(rules, chance)
        self._cards: list[Card] = []
        self.coups = 0
        self.wagers = 0
        self.planted: list[Planted] = []

    @property
    def _table(self) -> Table:
        return self._keeper.table

    def play_shoe(self, index: int, last: bool) -> None:
        """Play one shoe, counted from 0. A shift's first shoe opens the tray, and its last one closes it."""
        shift, place_in_shift = divmod(index, SHOES_A_SHIFT)
        if place_in_shift == 0:
            self._clock.wait_for_shift(shift)
        if index > 0:
            self._keeper.do(c.NewShoe())
        dealer_number = _DEALER_NUMBERS[(shift + place_in_shift) % len(_DEALER_NUMBERS)]
        self._keeper.do(c.SetDuty(tr("Dealer {number}", number=dealer_number), tr("Practice table")))
        if place_in_shift == 0:
            self._count_tray(_LARGEST_STAKES_IN_TRAY * self._bettors.largest_stake)
        self._shuffle_and_burn()
        self._play_coups(index)
        forgets = _FORGETS_A_BOX[index % len(_FORGETS_A_BOX)]
        self._collect_commission(forget_one=self._plants_errors and forgets and not last)
        if last or place_in_shift == SHOES_A_SHIFT - 1:
            self._close_tray()

    def _shuffle_and_burn(self) -> None:
        self._clock.wait(_SHUFFLE_SECONDS)
        self._cards = [CARDS[rank + suit] for rank in RANKS for suit in SUITS] * self._rules.decks
        self._chance.shuffle(self._cards)
        if self._rules.burn is not Burn.NONE:
            self._keeper.do(c.BurnCards(self._cards[0]))
            del self._cards[: self._table.shoe.burned]

    def _play_coups(self, shoe_index: int) -> None:
        errors = {}
        mishaps = {}
        if self._plants_errors:
            sure_coups = max(2, len(self._cards) // _MOST_CARDS_A_COUP - _SPARE_COUPS)
            error_coup, mishap_coup = self._chance.sample(range(1, sure_coups + 1), 2)
            errors[error_coup] = _ERROR_KINDS[shoe_index % len(_ERROR_KINDS)]
            mishaps[mishap_coup] = _MISHAPS[shoe_index % len(_MISHAPS)]
        while not self._table.shoe_finished and len(self._cards) >= _MOST_CARDS_A_COUP:
            self._play_coup(errors.get(self._table.number), mishaps.get(self._table.number))

    def _play_coup(self, error_kind: str | None, mishap: _Mishap | None) -> None:
        self._clock.wait(_BETTING_SECONDS)
        wagers = self._bettors.choose_wagers(over_limit=error_kind == "limit")
        if not self._table.free_hand:
            self._keeper.do(c.SetWagers(wagers))
        coup = self._deal_coup()
        if mishap is _Mishap.VOID:
            self._keeper.do(c.VoidCoup(tr("Cards were knocked off the table.")))
        elif mishap is _Mishap.MISDEAL:
            self._draw_one_too_many(coup)
        # A void, also one by a ruling, has already cleared the cards.
        if self._table.coup.size:
            self._settle(error_kind)

    def _deal_coup(self) -> Coup:
        coup, _ = deal(self._cards[:_MOST_CARDS_A_COUP])
        for place in coup.entered(self._rules.entry_order):
            self._clock.wait(_CARD_SECONDS)
            self._keeper.do(c.DealCard(coup.card(place)))
            del self._cards[0]
            if len(self._cards) <= self._rules.cut_card and self._table.last_coup is None:
                self._keeper.do(c.ToggleCutCard())
        return coup

    def _draw_one_too_many(self, coup: Coup) -> None:
        """Draw a card after a complete coup, and have the misdeal ruled on."""
        put = Hand.BANKER if len(coup.banker) < _MOST_CARDS_A_HAND else None
        misdeal = Misdeal((*as_drawn(coup), DrawnCard(self._cards[0], put)))
        self._clock.wait(_RULING_SECONDS)
        self._keeper.do(c.RuleMisdeal(self._table.number, misdeal, tr("One card too many was drawn.")))
        burned = len(self._cards) - self._table.shoe_now.left
        del self._cards[:burned]

    def _settle(self, error_kind: str | None) -> None:
        self._clock.wait(_SETTLING_SECONDS)
        played = self._keeper.do(c.Settle()).played[-1]
        self.coups += 1
        self.wagers += len(played.payouts)
        if error_kind and played.payouts:
            self._plant(error_kind, played)

    def _plant(self, error_kind: str, played: PlayedCoup) -> None:
        """Make a wrong payment, and list the error. A wager over the limit has been placed already."""
        if error_kind == "overpaid":
            loser = _largest_wager(played, Outcome.LOSE)
            self._mispay(played, loser, over=loser.stake)
        elif error_kind == "underpaid":
            winner = _largest_wager(played, Outcome.WIN)
            self._mispay(played, winner, over=-self._bettors.smallest_stake_on(winner.bet))
        self.planted.append(Planted(error_kind, self._table.shoe_number, played.number))

    def _mispay(self, played: PlayedCoup, payout: Payout, over: int) -> None:
        self._keeper.do(c.RecordPayment(played.number, payout.seat, payout.bet, payout.due + over))

    def _collect_commission(self, forget_one: bool) -> None:
        """Empty the boxes. One that is forgotten is collected with the next shoe's."""
        boxes = list(self._table.pit.owed.items())
        if forget_one and boxes:
            boxes.pop()
            self.planted.append(Planted("commission", self._table.shoe_number, 0))
        for seat, amount in boxes:
            self._clock.wait(_COLLECTING_SECONDS)
            self._keeper.do(c.CollectCommission(seat, amount))

    def _close_tray(self) -> None:
        """Record a drop, a fill if the tray would be below nothing, and a count that agrees with the journal."""
        tray = self._table.pit.open_tray
        assert tray
        self._clock.wait(_COUNTING_SECONDS)
        drop = tray.opening // _OPENING_TRAY_TO_DROP
        self._keeper.do(c.MoveChips(Movement.DROP, drop))
        closing = tray.opening + tray.expected_win - drop
        fill = 0
        while closing + fill < 0:
            fill += drop
        if fill:
            self._keeper.do(c.MoveChips(Movement.FILL, fill))
        self._count_tray(closing + fill)

    def _count_tray(self, amount: int) -> None:
        change = self._rules.change(amount)
        chips = [(chip.value, count) for chip, count in change.stacks]
        if change.remainder:
            chips.append((change.remainder, 1))
        self._keeper.do(c.CountTray(tuple(chips)))


def _largest_wager(played: PlayedCoup, preferred: Outcome) -> Payout:
    """The payout with the largest stake among those with the preferred outcome, or among all if none has it."""
    fitting = [payout for payout in played.payouts if payout.outcome is preferred]
    return max(fitting or played.payouts, key=lambda payout: payout.stake)
