"""What a journal records. These names and fields are its format: add to them, never change them.

Amounts are minor units. `by` names who ruled or allowed it.
"""

from functools import lru_cache
from typing import Any

import msgspec
from msgspec import Struct

from tablekeeper.betting.bets import Spot, Wager
from tablekeeper.betting.settlement import Payout
from tablekeeper.game.cards import CARDS, Card
from tablekeeper.game.coup import Coup, Hand
from tablekeeper.game.misdeal import Misdeal, Remedy, Ruling
from tablekeeper.house.document import from_document, to_document
from tablekeeper.house.rules import HouseRules
from tablekeeper.table.pit import Movement, Pit, Supervisor


class StoredRules(Struct, frozen=True):
    """House rules written out in full, so that no later change to a file can alter an old shoe."""

    id: str
    document: msgspec.Raw

    @classmethod
    def of(cls, rules: HouseRules) -> "StoredRules":
        return cls(rules.id, msgspec.Raw(msgspec.json.encode(to_document(rules))))

    def load(self) -> HouseRules:
        return _load(self.id, bytes(self.document))


@lru_cache(maxsize=16)
def _load(rules_id: str, document: bytes) -> HouseRules:
    return from_document(msgspec.json.decode(document, type=dict), rules_id)


class RecordedGain(Struct, frozen=True, array_like=True):
    """What a bettor really gained on one wager: winnings handed over, or minus what was taken."""

    seat: str
    bet: str
    gain: int

    @property
    def spot(self) -> Spot:
        return Spot(self.seat, self.bet)


class Event(Struct, frozen=True, tag_field="event", omit_defaults=True):
    pass


class ShoeOpened(Event, frozen=True, tag="ShoeOpened"):
    """Holds all that later events need, so a reader can start here. An untouched shoe may be opened again."""

    number: int
    rules: StoredRules
    pit: Pit
    by: str = ""


class RulesChosen(Event, frozen=True, tag="RulesChosen"):
    rules: StoredRules
    by: str = ""


class Burned(Event, frozen=True, tag="Burned"):
    """The burn that starts a shoe. It replaces any earlier one, so an empty burn takes that back."""

    turned: Card | None = None
    unseen: int = 0


class CutCardShown(Event, frozen=True, tag="CutCardShown"):
    """`last_coup` is None when the report is withdrawn."""

    last_coup: int | None


class WagersSet(Event, frozen=True, tag="WagersSet"):
    """A stake of 0 takes a wager off."""

    wagers: tuple[Wager, ...]


class CardDealt(Event, frozen=True, tag="CardDealt"):
    hand: Hand
    card: Card


class CardNamed(Event, frozen=True, tag="CardNamed"):
    hand: Hand
    position: int
    card: Card


class CardTakenBack(Event, frozen=True, tag="CardTakenBack"):
    hand: Hand


class CardAccepted(Event, frozen=True, tag="CardAccepted"):
    """A card that the shoe cannot hold was let stand."""

    card: Card
    reason: str
    by: str = ""


class CoupSettled(Event, frozen=True, tag="CoupSettled"):
    number: int
    coup: Coup
    payouts: tuple[Payout, ...] = ()


class CoupVoided(Event, frozen=True, tag="CoupVoided"):
    """`unseen` counts cards that were dealt face down and never turned over."""

    number: int
    coup: Coup
    reason: str
    by: str = ""
    unseen: int = 0


class CoupAmended(Event, frozen=True, tag="CoupAmended"):
    number: int
    coup: Coup
    payouts: tuple[Payout, ...]
    reason: str
    void: bool = False
    by: str = ""


class MisdealRuled(Event, frozen=True, tag="MisdealRuled"):
    """It states all of the coup's cards, so it replaces any earlier ruling on that coup."""

    number: int
    misdeal: Misdeal
    ruling: Ruling
    reason: str
    by: str = ""


class FaceUpRuled(Event, frozen=True, tag="FaceUpRuled"):
    card: Card
    remedy: Remedy
    burn_more: int = 0
    by: str = ""


class PaymentsRecorded(Event, frozen=True, tag="PaymentsRecorded"):
    number: int
    moved: tuple[RecordedGain, ...]


class PaymentsPutRight(Event, frozen=True, tag="PaymentsPutRight"):
    """`moved` is what had crossed the table before the differences were made good."""

    number: int
    moved: tuple[RecordedGain, ...]


class CommissionCollected(Event, frozen=True, tag="CommissionCollected"):
    seat: str
    amount: int


class CommissionWrittenOff(Event, frozen=True, tag="CommissionWrittenOff"):
    seat: str
    amount: int
    reason: str
    by: str = ""


class BettorLeft(Event, frozen=True, tag="BettorLeft"):
    seat: str


class DutyChanged(Event, frozen=True, tag="DutyChanged"):
    dealer: str
    table: str


class SupervisorEnrolled(Event, frozen=True, tag="SupervisorEnrolled"):
    supervisor: Supervisor
    by: str = ""


class SupervisorRemoved(Event, frozen=True, tag="SupervisorRemoved"):
    name: str
    by: str = ""


class SupervisorsReset(Event, frozen=True, tag="SupervisorsReset"):
    reason: str


class PinTried(Event, frozen=True, tag="PinTried"):
    """A wrong PIN, or the right one that ends a run of them. `second` is Unix time."""

    name: str
    second: int
    right: bool = False


class TrayCounted(Event, frozen=True, tag="TrayCounted"):
    """`chips` pairs each denomination with its count."""

    chips: tuple[tuple[int, int], ...]
    closing: bool = False

    @property
    def total(self) -> int:
        return sum(value * count for value, count in self.chips)


class TrayMoved(Event, frozen=True, tag="TrayMoved"):
    movement: Movement
    amount: int


def _card(kind: type, text: Any) -> Card:
    if text not in CARDS:
        raise ValueError(f"not a card: {text!r}")
    return CARDS[text]


def _kinds() -> Any:
    kinds: Any = ShoeOpened
    for kind in Event.__subclasses__():
        kinds |= kind
    return kinds


encode = msgspec.json.Encoder(enc_hook=str).encode
_decoder: msgspec.json.Decoder[Event] = msgspec.json.Decoder(_kinds(), dec_hook=_card)
decode = _decoder.decode
