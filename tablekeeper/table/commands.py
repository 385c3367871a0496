"""What can be asked of the table. `decide` turns each into events, or refuses it."""

from msgspec import Struct

from tablekeeper.betting.bets import Wager
from tablekeeper.game.cards import Card
from tablekeeper.game.coup import CardPlace, Coup, Hand
from tablekeeper.game.misdeal import Misdeal
from tablekeeper.house.rules import HouseRules
from tablekeeper.table.events import Dispute
from tablekeeper.table.pit import Movement, Supervisor
from tablekeeper.table.state import FinishedShoe


class Command(Struct, frozen=True):
    """A request to the table."""


class NewShoe(Command, frozen=True):
    """Start the next shoe. With `rules` it starts under those, or nothing changes."""

    rules: HouseRules | None = None


class ChooseRules(Command, frozen=True):
    """Choose the rules of the next shoe, or of this one if it is untouched."""

    rules: HouseRules


class BurnCards(Command, frozen=True):
    """Burn cards at the start of a shoe. `turned` is the card that sets how many, where the house turns one."""

    turned: Card | None = None


class ToggleCutCard(Command, frozen=True):
    """Report that the cut card has shown, or withdraw the report."""


class SetWagers(Command, frozen=True):
    """Place or change wagers. A stake of 0 takes a wager off."""

    wagers: tuple[Wager, ...]


class EnterLateWagers(Command, frozen=True):
    """Place, change or remove wagers after a card, until the coup is settled. A stake of 0 takes a wager off."""

    wagers: tuple[Wager, ...]


class SignLateWagers(Command, frozen=True):
    """Sign, as a supervisor, for the late wagers of coup `number`."""

    number: int


class RepeatWagers(Command, frozen=True):
    """Place the last coup's wagers again, as last amended."""


class DealCard(Command, frozen=True):
    """Enter a card. `aim` is the hand the dealer means; a `reason` accepts a card that the shoe cannot hold."""

    card: Card
    aim: Hand | None = None
    reason: str = ""
    by_camera: bool = False


class NameCard(Command, frozen=True):
    """Give a card on the table its suit, or a `0` its rank."""

    place: CardPlace
    card: Card
    reason: str = ""


class TakeBack(Command, frozen=True):
    """Undo the last card entered, or the burn."""


class ReplaceCard(Command, frozen=True):
    """Correct one card of the coup in play. A `reason` accepts a card that the shoe cannot hold."""

    place: CardPlace
    card: Card
    reason: str = ""


class WithdrawCards(Command, frozen=True):
    """Clear the cards of the coup in play, because they were a wager typed without the bet line."""


class Settle(Command, frozen=True):
    """Settle the complete coup in play."""


class RecordPayment(Command, frozen=True):
    """Record what a bettor really gained on one wager of coup `number`."""

    number: int
    seat: str
    bet: str
    gain: int


class PutRight(Command, frozen=True):
    """Record that the wrong payments of coup `number` were made good: those of one `seat`, or else all."""

    number: int
    seat: str | None = None


class VoidCoup(Command, frozen=True):
    """Void the coup in play: stakes go back. Its cards stay out if it was `dealt`, and otherwise go back."""

    reason: str
    dealt: bool = True


class RuleMisdeal(Command, frozen=True):
    """Rule on a misdeal. `number` is the coup in play, or the one just settled."""

    number: int
    misdeal: Misdeal
    reason: str


class RuleFaceUp(Command, frozen=True):
    """Rule on a card found face up in the shoe."""

    card: Card


class Amend(Command, frozen=True):
    """Correct a settled coup.

    With `money_moved`, bettors were paid as the screen showed. Without it they were paid as the felt showed, which
    is as amended. A `void` coup that was never `dealt` puts its cards back in the shoe.
    """

    number: int
    coup: Coup
    wagers: tuple[Wager, ...]
    reason: str
    void: bool = False
    money_moved: bool = True
    dealt: bool = True


class InFinishedShoe(Command, frozen=True):
    """Carry out a command on a coup of an earlier shoe, as `history.finished_shoe` read it."""

    shoe: FinishedShoe
    command: Amend | RecordPayment | PutRight | SignLateWagers


class CollectCommission(Command, frozen=True):
    """Collect commission from a seat's box. A negative amount gives some back."""

    seat: str
    amount: int


class WriteOff(Command, frozen=True):
    """Cancel commission that a seat owes."""

    seat: str
    amount: int
    reason: str


class Leave(Command, frozen=True):
    """Let a seat's bettor leave, so that their wagers are not repeated."""

    seat: str


class SetDuty(Command, frozen=True):
    """Name the dealer and the table."""

    dealer: str
    table: str


class Enrol(Command, frozen=True):
    """Enrol a supervisor. Enrolling a name again gives it a new PIN."""

    supervisor: Supervisor


class RemoveSupervisor(Command, frozen=True):
    """Remove one supervisor."""

    name: str


class ResetSupervisors(Command, frozen=True):
    """Remove every supervisor after a lost PIN. It needs no PIN, and stays on record."""

    reason: str


class CountTray(Command, frozen=True):
    """Open the tray with a count, or close an open one. `chips` pairs each denomination with its count."""

    chips: tuple[tuple[int, int], ...]


class MoveChips(Command, frozen=True):
    """Record a fill, a credit or the drop, with the number of its `slip`. A negative amount corrects an earlier one."""

    movement: Movement
    amount: int
    slip: str = ""


class FileDispute(Command, frozen=True):
    """Put on record a dispute that was settled in Check."""

    dispute: Dispute
