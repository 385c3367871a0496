"""Everything that a person can mean. Keys and touches are only sources of these; screens act on nothing else."""

from msgspec import Struct

from tablekeeper.betting.bets import Spot, Wager
from tablekeeper.game.cards import Card
from tablekeeper.game.coup import CardPlace, Hand, Winner


class Intent(Struct, frozen=True):
    """One thing that a person means."""


class EnterCard(Intent, frozen=True):
    """The next card. `hand` is where it was put, if the source knows that."""

    card: Card
    hand: Hand | None = None
    by_camera: bool = False


class GiveSuit(Intent, frozen=True):
    """The suit of the card just entered, or of the one that is asked about."""

    suit: str


class Aim(Intent, frozen=True):
    """The hand that a card is meant for."""

    hand: Hand


class StartTen(Intent, frozen=True):
    """A lone `1` among cards. It may be the start of `10`, and is never an ace."""


class DeclareWinner(Intent, frozen=True):
    """The result, as a trainee calls it."""

    winner: Winner


class PlaceWagers(Intent, frozen=True):
    """Wagers for the layout. A stake of 0 takes one off."""

    wagers: tuple[Wager, ...]


class PointAtSpot(Intent, frozen=True):
    """A box of the layout: to put a chip there, or to pick the wager in it."""

    spot: Spot


class MoveWager(Intent, frozen=True):
    """A wager dragged to another spot, or with no `target`, off the layout."""

    source: Spot
    target: Spot | None


class PointAtCard(Intent, frozen=True):
    """A card on the table, to be corrected."""

    place: CardPlace


class BackHand(Intent, frozen=True):
    """The seat in hand bets on this hand."""

    hand: Hand


class BackSideBet(Intent, frozen=True):
    """The seat in hand bets on the tie. Each time again moves that stake to the next side bet."""


class ClearSeat(Intent, frozen=True):
    """The seat in hand bets nothing."""


class KeyInStakes(Intent, frozen=True):
    """Open the digits on screen for stakes, or close them."""


class TypeDigit(Intent, frozen=True):
    """A digit of an amount, or a decimal mark."""

    character: str


class AddChip(Intent, frozen=True):
    """One more chip in an amount."""

    value: int


class TakeStake(Intent, frozen=True):
    """The dealer takes the wager as a loser."""


class LeaveStake(Intent, frozen=True):
    """The dealer leaves the wager alone."""


class TakeBackLast(Intent, frozen=True):
    """Undo the last card, digit or move."""


class RepeatOrTakeBack(Intent, frozen=True):
    """The keypad's one spare key: take back a card, or with none out, repeat the wagers. Twice walks the seats."""


class Confirm(Intent, frozen=True):
    """Settle, pay, answer or go on: whichever the screen offers."""


class Cancel(Intent, frozen=True):
    """Drop what is half entered, or leave."""


class RemoveChosen(Intent, frozen=True):
    """Remove the chosen item of a list."""


class MoveCursor(Intent, frozen=True):
    """One step through a list or a grid. Each way is -1, 0 or 1."""

    right: int = 0
    down: int = 0


class TurnPage(Intent, frozen=True):
    """Scroll on by a page, or with -1, back."""

    pages: int


class Shortcut(Intent, frozen=True):
    """Whatever the screen lists under this capital letter or digit."""

    key: str
