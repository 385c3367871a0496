"""What a trainee does in one coup. A table test stores these: add to them, never change them."""

from msgspec import Struct

from tablekeeper.betting.bets import Outcome, Spot, Wager
from tablekeeper.game.cards import Card
from tablekeeper.game.coup import Hand, Winner


class MoveBase(Struct, frozen=True, tag_field="move", omit_defaults=True):
    """One move of a trainee, named in the store by its `move` tag."""


class Staked(MoveBase, frozen=True, tag="Staked"):
    """Wagers were placed. A stake of 0 takes one off."""

    wagers: tuple[Wager, ...]


class Dealt(MoveBase, frozen=True, tag="Dealt"):
    """A card went to a hand, rightly or not."""

    hand: Hand
    card: Card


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


Move = Staked | Dealt | Named | Stood | Declared | Handled | TakenBack | Closed
