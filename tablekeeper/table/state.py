"""The table at one moment of one shoe."""

from functools import lru_cache
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from tablekeeper.betting.bets import Spot, Undetermined, Wager
from tablekeeper.betting.settlement import Payment, Payout, returned
from tablekeeper.game.cards import Card
from tablekeeper.game.coup import Coup
from tablekeeper.game.shoe import Burn, Shoe
from tablekeeper.house.rules import HouseRules
from tablekeeper.table.events import Burned, Event, MisdealRuled, RecordedGain, StoredRules
from tablekeeper.table.pit import Pit
from tablekeeper.table.trail import NO_TRAIL, Trail, WagerChange

# Equal to `.spot` and several times faster, which counts when an audit reads every wager of a year.
_spot_of = attrgetter(*Spot._fields)


class Correction(Struct, frozen=True):
    """A ruling, an amendment, an accepted card or a payment put right, with when it was recorded."""

    at: str
    event: Event


class PlayedCoup(Struct, frozen=True):
    """A coup with what was due on it. `moved` holds payments on record; `original` is what an amendment replaced."""

    number: int
    coup: Coup
    payouts: tuple[Payout, ...]
    moved: tuple[RecordedGain, ...] = ()
    dealer: str = ""
    at: str = ""
    corrections: tuple[Correction, ...] = ()
    void: bool = False
    original: "PlayedCoup | None" = None
    trail: Trail = NO_TRAIL

    @property
    def first_settled(self) -> "PlayedCoup":
        """The coup before any amendment."""
        return self.original.first_settled if self.original else self

    @property
    def late(self) -> list[WagerChange]:
        """The wagers that were placed, changed or removed after a card was known."""
        return self.trail.late(self.first_settled.coup)

    @property
    def wagers(self) -> tuple[Wager, ...]:
        return tuple(payout.wager for payout in self.payouts)

    @property
    def house_net(self) -> int:
        """What the house gains if every wager is paid as due, commission included."""
        return -sum([payout.net for payout in self.payouts])

    def gain(self, payout: Payout) -> int:
        """What crossed the table: as recorded, or else what was due."""
        for recorded in self.moved:
            if _spot_of(recorded) == _spot_of(payout):
                return recorded.gain
        return payout.due

    @property
    def payments(self) -> list[Payment]:
        """Each wager with its payment on record, then any money that moved on a spot that now has no wager."""
        gains = {recorded.spot: recorded.gain for recorded in self.moved}
        payments = [Payment(payout, gains.pop(payout.spot, None)) for payout in self.payouts]
        return payments + [Payment(returned(Wager(*spot, 0)), gain) for spot, gain in gains.items() if gain]

    @property
    def differences(self) -> list[Payment]:
        """The wagers that were wrongly paid."""
        # Most coups have no payment on record, and an audit asks this of every one.
        if not self.moved:
            return []
        return [payment for payment in self.payments if payment.overpaid]

    @property
    def overpaid(self) -> int:
        """How much too much the bettors got in all. It is negative for too little."""
        return sum([payment.overpaid for payment in self.differences]) if self.moved else 0

    def corrected_by(self, event: Event, at: str) -> "PlayedCoup":
        """This coup with one more correction listed."""
        return replace(self, corrections=(*self.corrections, Correction(at, event)))


def standing_wagers(wagers: tuple[Wager, ...]) -> tuple[Wager, ...]:
    """The last wager given for each spot, unless its stake is 0."""
    latest = {_spot_of(wager): wager for wager in wagers}
    return tuple([wager for wager in latest.values() if wager.stake])


# The screen asks several times over at the last card, so the answer is kept.
@lru_cache(maxsize=1)
def payouts_of(rules: HouseRules, wagers: tuple[Wager, ...], coup: Coup) -> tuple[Payout, ...]:
    """What is due on each wager, in the order that the dealer works."""
    return rules.in_working_order(rules.settle(wagers, coup))


class Table(Struct, frozen=True):
    """Everything known about the open shoe and its coup in play."""

    rules: HouseRules
    shoe_number: int
    shoe: Shoe  # without the coup in play: see `shoe_now`
    pit: Pit

    # The coup in play, with the payments and corrections recorded on it so far.
    coup: Coup = Coup()
    wagers: tuple[Wager, ...] = ()
    moved: tuple[RecordedGain, ...] = ()
    corrections: tuple[Correction, ...] = ()
    trail: Trail = NO_TRAIL

    played: tuple[PlayedCoup, ...] = ()
    showing: bool = False  # the last result stays on screen until the next wager or card
    burn: Burned | None = None
    last_coup: int | None = None  # fixed by the cut card
    held_over: tuple[Card | None, ...] = ()  # surplus cards that start coup `held_for`; None is unseen
    held_for: int = 0
    free_hands: frozenset[int] = frozenset()  # the numbers of coups that take no wagers
    next_rules: StoredRules | None = None
    set_aside: dict[int, tuple[Card | None, ...]] = {}  # by coup number, what a ruling or a void burned
    tray_from: int = 1  # the first coup after the tray's opening count

    @property
    def number(self) -> int:
        """The number of the coup in play. A void coup keeps its number."""
        return len(self.played) + 1

    @property
    def shoe_now(self) -> Shoe:
        """The shoe with the cards of the coup in play counted as out."""
        return self.shoe.dealing(self.coup.cards)

    @property
    def staked_spots(self) -> set[Spot]:
        return {wager.spot for wager in self.wagers}

    @property
    def at_start(self) -> bool:
        """No coup has been played and no card is on the table."""
        return not self.played and not self.coup.size

    @property
    def untouched(self) -> bool:
        """Nothing has been dealt, burned or staked, so the rules can still change."""
        return self.at_start and not self.wagers and not self.shoe.burned

    @property
    def fresh(self) -> bool:
        """A new shoe would change nothing: no card has left this one, and no other rules are waiting."""
        return self.at_start and not self.shoe.burned and not self.next_rules

    @property
    def coming_rules(self) -> HouseRules:
        """The rules of the next shoe."""
        return self.next_rules.load() if self.next_rules else self.rules

    @property
    def may_burn(self) -> bool:
        return self.rules.burn is not Burn.NONE and self.at_start and not self.shoe.burned

    @property
    def must_burn(self) -> bool:
        return self.rules.burn_required and self.may_burn

    @property
    def shoe_finished(self) -> bool:
        """The shoe's last coup has been played."""
        return self.last_coup is not None and self.number > self.last_coup

    @property
    def waiting_cards(self) -> tuple[Card | None, ...]:
        """Cards that a ruling held over to start this coup."""
        return self.held_over if self.held_for == self.number else ()

    @property
    def free_hand(self) -> bool:
        """A ruling has barred wagers from this coup."""
        return self.number in self.free_hands

    @property
    def scored(self) -> list[PlayedCoup]:
        """The coups that the roads mark."""
        return [played for played in self.played if not played.void]

    @property
    def payable(self) -> tuple[PlayedCoup, ...]:
        """Every coup with a result, the one in play included."""
        due = None if self.undetermined() else self.due()
        return (*self.played, due) if due else self.played

    def played_coup(self, number: int) -> PlayedCoup:
        return self.played[number - 1]

    def late_in(self, number: int) -> list[WagerChange]:
        """The late wagers of a coup, whether in play or settled."""
        return self.trail.late(self.coup) if number == self.number else self.played_coup(number).late

    def unsigned_in(self, number: int) -> list[WagerChange]:
        """The late wagers of a coup that no supervisor has signed for."""
        return [change for change in self.late_in(number) if not change.by]

    def last_ruling(self, number: int) -> MisdealRuled | None:
        """The latest misdeal ruling on a coup, whether in play or settled."""
        corrections = self.corrections if number == self.number else self.played_coup(number).corrections
        for correction in reversed(corrections):
            if isinstance(correction.event, MisdealRuled):
                return correction.event
        return None

    def due(self) -> PlayedCoup | None:
        """The complete coup in play, as it would settle. Raises `Undetermined` if a rank or suit is needed."""
        if not self.coup.complete:
            return None
        payouts = payouts_of(self.rules, self.wagers, self.coup)
        return PlayedCoup(
            self.number, self.coup, payouts, self.moved, self.pit.dealer, corrections=self.corrections, trail=self.trail
        )

    def undetermined(self) -> Undetermined | None:
        """The rank or suit that the coup in play needs before it can settle, if it needs one."""
        if not self.coup.complete:
            return None
        # Any one wager on a bet shows what that bet needs, and the screen asks several times at each card.
        one_on_each_bet = {wager.bet: wager for wager in self.wagers}.values()
        try:
            self.rules.settle(one_on_each_bet, self.coup)
        except Undetermined as missing:
            return missing
        return None


class FinishedShoe(Struct, frozen=True):
    """An earlier shoe as it now stands, with every later change to it.

    `counted_since` says that the tray has been counted since it ended. `changes_read` is the pit's
    `finished_changes` when it was read.
    """

    table: Table
    opened: str
    counted_since: bool
    changes_read: int
