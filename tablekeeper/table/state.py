"""The table at one moment of one shoe."""

from functools import lru_cache

from msgspec import Struct

from tablekeeper.betting.bets import Undetermined, Wager
from tablekeeper.betting.settlement import Payment, Payout
from tablekeeper.game.cards import Card
from tablekeeper.game.coup import Coup
from tablekeeper.game.shoe import Burn, Shoe
from tablekeeper.house.rules import HouseRules
from tablekeeper.table.events import Burned, Event, MisdealRuled, RecordedGain, StoredRules
from tablekeeper.table.pit import Pit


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

    @property
    def wagers(self) -> tuple[Wager, ...]:
        return tuple(payout.wager for payout in self.payouts)

    @property
    def house_net(self) -> int:
        return -sum([payout.net for payout in self.payouts])

    def gain(self, payout: Payout) -> int:
        """What crossed the table: as recorded, or else what was due."""
        for each in self.moved:
            if each.seat == payout.seat and each.bet == payout.bet:
                return each.gain
        return payout.due

    @property
    def differences(self) -> list[Payment]:
        """The wagers that were wrongly paid."""
        if not self.moved:
            return []
        payments = (Payment(payout, self.gain(payout)) for payout in self.payouts)
        return [payment for payment in payments if payment.overpaid]


@lru_cache(maxsize=1)
def payouts_of(rules: HouseRules, wagers: tuple[Wager, ...], coup: Coup) -> tuple[Payout, ...]:
    """In working order. The screen asks several times over at the last card, so the answer is kept."""
    return rules.in_working_order(rules.settle(wagers, coup))


class Table(Struct, frozen=True):
    """`shoe` leaves out the coup in play: see `shoe_now`. `showing` keeps the last result on screen.

    `set_aside` has, by coup number, what a ruling or a void burned. `tray_from` is the open tray's first coup.
    """

    rules: HouseRules
    shoe_number: int
    shoe: Shoe
    pit: Pit
    coup: Coup = Coup()
    wagers: tuple[Wager, ...] = ()
    moved: tuple[RecordedGain, ...] = ()
    corrections: tuple[Correction, ...] = ()
    played: tuple[PlayedCoup, ...] = ()
    showing: bool = False
    burn: Burned | None = None
    last_coup: int | None = None
    held_over: tuple[Card | None, ...] = ()
    held_for: int = 0
    free_hands: frozenset[int] = frozenset()
    next_rules: StoredRules | None = None
    set_aside: dict[int, tuple[Card | None, ...]] = {}
    tray_from: int = 1

    @property
    def number(self) -> int:
        """Of the coup in play. A void coup keeps its number."""
        return len(self.played) + 1

    @property
    def shoe_now(self) -> Shoe:
        return self.shoe.dealing(self.coup.cards)

    @property
    def at_start(self) -> bool:
        return not self.played and not self.coup.size

    @property
    def untouched(self) -> bool:
        return self.at_start and not self.wagers and not self.shoe.burned

    @property
    def fresh(self) -> bool:
        """A new shoe would be this one over again."""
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
        return [each for each in self.played if not each.void]

    @property
    def payable(self) -> tuple[PlayedCoup, ...]:
        """Every coup with a result, the one in play included."""
        due = None if self.undetermined() else self.due()
        return (*self.played, due) if due else self.played

    def last_ruling(self, number: int) -> MisdealRuled | None:
        """On the coup in play, or on a settled one."""
        corrections = self.corrections if number == self.number else self.played[number - 1].corrections
        return next((each.event for each in reversed(corrections) if isinstance(each.event, MisdealRuled)), None)

    def due(self) -> PlayedCoup | None:
        """The complete coup in play, as it would settle. Raises `Undetermined` for want of a rank or suit."""
        if not self.coup.complete:
            return None
        payouts = payouts_of(self.rules, self.wagers, self.coup)
        return PlayedCoup(self.number, self.coup, payouts, self.moved, self.pit.dealer, "", self.corrections)

    def undetermined(self) -> Undetermined | None:
        try:
            self.due()
        except Undetermined as open_question:
            return open_question
        return None
