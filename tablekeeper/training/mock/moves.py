"""What a trainee does in one coup. A table test stores these: add to them, never change them."""

from msgspec import Struct

from tablekeeper.betting.bets import Outcome, Spot, Wager
from tablekeeper.betting.settlement import Payout
from tablekeeper.game.cards import Card
from tablekeeper.game.coup import Hand, Winner
from tablekeeper.training.mock.staging import Irregularity
from tablekeeper.training.mock.tasks import Task


class MoveBase(Struct, frozen=True, tag_field="move", omit_defaults=True):
    """One move of a trainee, named in the store by its `move` tag."""


class Staked(MoveBase, frozen=True, tag="Staked"):
    """Wagers were placed. A stake of 0 takes one off."""

    wagers: tuple[Wager, ...]


class Dealt(MoveBase, frozen=True, tag="Dealt"):
    """A card went to a hand, rightly or not."""

    hand: Hand
    card: Card
    by_camera: bool = False


class WaitedForCamera(MoveBase, frozen=True, tag="WaitedForCamera"):
    """The camera asked about a card, which took this long. That is not the trainee's time."""

    milliseconds: int


class Named(MoveBase, frozen=True, tag="Named"):
    """A card on the table gets its suit, or a `0` its rank."""

    hand: Hand
    position: int
    card: Card


class Stood(MoveBase, frozen=True, tag="Stood"):
    """The trainee says that no more cards are due."""


class Declared(MoveBase, frozen=True, tag="Declared"):
    """The trainee says who won."""

    winner: Winner


class Handled(MoveBase, frozen=True, tag="Handled"):
    """A wager taken (`LOSE`), left (`PUSH`) or paid (`WIN`). `marked` went into the commission box."""

    seat: str
    bet: str
    outcome: Outcome
    paid: int = 0
    marked: int = 0

    @property
    def spot(self) -> Spot:
        return Spot(self.seat, self.bet)


class TakenBack(MoveBase, frozen=True, tag="TakenBack"):
    """The last move was a typing slip."""


class Closed(MoveBase, frozen=True, tag="Closed"):
    """The trainee says that the coup is finished."""


class Turned(MoveBase, frozen=True, tag="Turned"):
    """The real card that was turned for the burn."""

    card: Card


class BurnCounted(MoveBase, frozen=True, tag="BurnCounted"):
    """The trainee burned this many cards, besides any that was turned."""

    count: int


class ShoeCalled(MoveBase, frozen=True, tag="ShoeCalled"):
    """With the cut card out, the trainee says whether the shoe ends with this coup."""

    ends: bool


class Referred(MoveBase, frozen=True, tag="Referred"):
    """The trainee called the supervisor. That cannot be taken back."""

    irregularity: Irregularity


class DealtOut(MoveBase, frozen=True, tag="DealtOut"):
    """An assessor starts a coup whose cards are on the stacking list."""


class Faulted(MoveBase, frozen=True, tag="Faulted"):
    """An assessor marks a task, or one wager, as done wrongly. Marking it again clears the mark."""

    task: Task
    seat: str = ""
    bet: str = ""

    @property
    def spot(self) -> Spot:
        return Spot(self.seat, self.bet)


_ProcedureMove = Turned | BurnCounted | ShoeCalled | Referred | WaitedForCamera
_AssessorsMove = DealtOut | Faulted
Move = Staked | Dealt | Named | Stood | Declared | Handled | TakenBack | Closed | _ProcedureMove | _AssessorsMove


def rightly_handled(payout: Payout) -> Handled:
    """The move that settles a wager as it is due."""
    return Handled(payout.seat, payout.bet, payout.outcome, max(0, payout.due), payout.marked)
