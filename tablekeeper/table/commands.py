"""What can be asked of the table. `decide` turns each into events, or refuses it."""

from msgspec import Struct

from tablekeeper.betting.bets import Wager
from tablekeeper.game.cards import Card
from tablekeeper.game.coup import CardPlace, Coup, Hand
from tablekeeper.game.misdeal import Misdeal
from tablekeeper.house.rules import HouseRules
from tablekeeper.table.pit import Movement, Supervisor


class Command(Struct, frozen=True):
    pass


class NewShoe(Command, frozen=True):
    pass


class ChooseRules(Command, frozen=True):
    """For the next shoe, or for this one if it is untouched."""

    rules: HouseRules


class BurnCards(Command, frozen=True):
    turned: Card | None = None


class ToggleCutCard(Command, frozen=True):
    pass


class SetWagers(Command, frozen=True):
    """A stake of 0 takes a wager off."""

    wagers: tuple[Wager, ...]


class RepeatWagers(Command, frozen=True):
    pass


class DealCard(Command, frozen=True):
    """`aim` is the hand the dealer means. A `reason` accepts a card that the shoe cannot hold."""

    card: Card
    aim: Hand | None = None
    reason: str = ""


class NameCard(Command, frozen=True):
    """Give a card on the table its suit, or a `0` its rank."""

    place: CardPlace
    card: Card
    reason: str = ""


class TakeBack(Command, frozen=True):
    pass


class Settle(Command, frozen=True):
    pass


class RecordPayment(Command, frozen=True):
    """`gain` is what the bettor really gained on this wager of coup `number`."""

    number: int
    seat: str
    bet: str
    gain: int


class PutRight(Command, frozen=True):
    number: int


class VoidCoup(Command, frozen=True):
    reason: str


class RuleMisdeal(Command, frozen=True):
    """`number` is the coup in play, or the one just settled."""

    number: int
    misdeal: Misdeal
    reason: str


class RuleFaceUp(Command, frozen=True):
    card: Card


class Amend(Command, frozen=True):
    """Correct a settled coup of this shoe. `money_moved` means that bettors were paid as first settled."""

    number: int
    coup: Coup
    wagers: tuple[Wager, ...]
    reason: str
    void: bool = False
    money_moved: bool = True


class CollectCommission(Command, frozen=True):
    seat: str
    amount: int


class WriteOff(Command, frozen=True):
    seat: str
    amount: int
    reason: str


class Leave(Command, frozen=True):
    seat: str


class SetDuty(Command, frozen=True):
    dealer: str
    table: str


class Enrol(Command, frozen=True):
    """Enrolling a name again gives it a new PIN."""

    supervisor: Supervisor


class RemoveSupervisor(Command, frozen=True):
    name: str


class ResetSupervisors(Command, frozen=True):
    """The way back from a lost PIN. It needs none, and stays on record."""

    reason: str


class CountTray(Command, frozen=True):
    """Opens the tray, or closes an open one. `chips` pairs each denomination with its count."""

    chips: tuple[tuple[int, int], ...]


class MoveChips(Command, frozen=True):
    movement: Movement
    amount: int
