"""What the cards on the felt can call for at a table."""

from enum import Enum, auto
from typing import NamedTuple

from tablekeeper.camera.sight import LaidCard
from tablekeeper.game.cards import Card
from tablekeeper.game.coup import CardPlace
from tablekeeper.game.misdeal import DrawnCard


class Doubt(Enum):
    """Why a person must say what a card is."""

    UNREAD = auto()
    TAKEN_BACK = auto()
    # Another card was typed in its place.
    DIFFERS = auto()
    # It was not read, and the rules give its hand no card now.
    UNEXPECTED = auto()


class EnterLaid(NamedTuple):
    """A sure card that the table lacks."""

    laid: LaidCard
    card: Card


class TypedCard(NamedTuple):
    """A card of the coup that came from a key."""

    place: CardPlace
    card: Card


class AskAbout(NamedTuple):
    """A card that is never entered without a person's word. `typed` is the card that it differs from."""

    laid: LaidCard
    doubt: Doubt
    typed: TypedCard | None = None


class Misdealt(NamedTuple):
    """A card too many, or one in the wrong hand. `drawn` is every card of the coup, as it was laid."""

    laid: LaidCard
    drawn: tuple[DrawnCard, ...]


class FeltCleared(NamedTuple):
    """The coup's cards were taken away. `drawn` is all that was seen: `as_entered`, if the table has just that."""

    drawn: tuple[DrawnCard, ...]
    as_entered: bool


CameraStep = EnterLaid | AskAbout | Misdealt | FeltCleared
