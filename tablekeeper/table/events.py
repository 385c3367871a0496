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
from tablekeeper.table.pit import CoupNumber, Debt, Movement, Pit, Supervisor


class StoredRules(Struct, frozen=True):
    """House rules written out in full, so that no later change to a file can alter an old shoe."""

    id: str
    document: msgspec.Raw

    @classmethod
    def of(cls, rules: HouseRules) -> "StoredRules":
        return cls(rules.id, msgspec.Raw(msgspec.json.encode(to_document(rules))))

    def load(self) -> HouseRules:
        """The rules as they were stored."""
        return _load(self.id, bytes(self.document))


# Every shoe of a journal stores its rules, nearly always the same ones, and checking them is slow.
@lru_cache(maxsize=16)
def _load(rules_id: str, document: bytes) -> HouseRules:
    return from_document(msgspec.json.decode(document, type=dict), rules_id)


class RecordedGain(Struct, frozen=True, array_like=True):
    """What a bettor really gained on one wager: winnings handed over, or minus what was taken."""

    seat: str
    bet: str
    gain: int

    @classmethod
    def on(cls, spot: Spot, gain: int) -> "RecordedGain":
        return cls(spot.seat, spot.bet, gain)

    @property
    def spot(self) -> Spot:
        return Spot(self.seat, self.bet)


class Event(Struct, frozen=True, tag_field="event", omit_defaults=True):
    """One thing that happened at the table."""


class ShoeOpened(Event, frozen=True, tag="ShoeOpened"):
    """A shoe was started. An untouched shoe may be opened again.

    It holds all that later events need, so a reader can start here.
    Only a journal's first record has `file`, which the journal is known by.
    """

    number: int
    rules: StoredRules
    pit: Pit
    by: str = ""
    file: str = ""


class HandsCarriedOver(Event, frozen=True, tag="HandsCarriedOver"):
    """Hands that had just left the table when this shoe or journal was opened, and may be entered again here.

    They are a `Trail`'s `withdrawn` and `carried` hands.
    """

    hands: tuple[Coup, ...]
    taken_back: tuple[Coup, ...] = ()


class OutstandingFound(Event, frozen=True, tag="OutstandingFound"):
    """Finished shoes were read again, and held these wrong payments and unsigned late wagers."""

    debts: tuple[Debt, ...]
    unsigned: tuple[CoupNumber, ...]


class EndLost(Event, frozen=True, tag="EndLost"):
    """This journal was rescued from `file`, or is a `backup` of it, and may lack what followed record `after`.

    That record's time was `after_time`. `saved` is the last id that `file` is known to have held, or else 0.
    """

    file: str
    after: int
    after_time: str
    saved: int = 0
    backup: bool = False


class CoupAbandoned(Event, frozen=True, tag="CoupAbandoned"):
    """The table came to this journal from `file`, where a coup had cards out. `staked` is as it was shown."""

    file: str
    shoe: int
    coup_number: int
    coup: Coup
    staked: str


class RulesChosen(Event, frozen=True, tag="RulesChosen"):
    """Rules were chosen for the next shoe."""

    rules: StoredRules
    by: str = ""


class Burned(Event, frozen=True, tag="Burned"):
    """The burn that starts a shoe. It replaces any earlier one, so an empty burn takes that back."""

    turned: Card | None = None
    unseen: int = 0


class CutCardShown(Event, frozen=True, tag="CutCardShown"):
    """The cut card fixed the shoe's last coup. `last_coup` is None when the report is withdrawn."""

    last_coup: int | None


class WagersSet(Event, frozen=True, tag="WagersSet"):
    """Wagers were placed or changed. A stake of 0 takes a wager off."""

    wagers: tuple[Wager, ...]


class LateWagersSet(Event, frozen=True, tag="LateWagersSet"):
    """Wagers were entered as late, with `known` cards of their coup known. A stake of 0 takes a wager off."""

    wagers: tuple[Wager, ...]
    known: int


class LateWagersSigned(Event, frozen=True, tag="LateWagersSigned"):
    """A supervisor signed for a coup's late wagers so far."""

    number: int
    by: str


class CardDealt(Event, frozen=True, tag="CardDealt"):
    """A card was entered for a hand, by a person or by the camera."""

    hand: Hand
    card: Card
    by_camera: bool = False


class CardNamed(Event, frozen=True, tag="CardNamed"):
    """A card on the table was given its suit, or a `0` its rank."""

    hand: Hand
    position: int
    card: Card


class CardTakenBack(Event, frozen=True, tag="CardTakenBack"):
    """A hand's last card was undone as a typing slip."""

    hand: Hand


class CardReplaced(Event, frozen=True, tag="CardReplaced"):
    """A mistyped card was replaced. `coup` is the hands after the tableau ran again."""

    hand: Hand
    position: int
    card: Card
    coup: Coup


class CardsWithdrawn(Event, frozen=True, tag="CardsWithdrawn"):
    """The cards of the coup in play were cleared, because they were a wager typed without the bet line."""


class CardAccepted(Event, frozen=True, tag="CardAccepted"):
    """A card that the shoe cannot hold was let stand."""

    card: Card
    reason: str
    by: str = ""


class CoupSettled(Event, frozen=True, tag="CoupSettled"):
    """A coup was settled, with what was due on each wager."""

    number: int
    coup: Coup
    payouts: tuple[Payout, ...] = ()


class CoupVoided(Event, frozen=True, tag="CoupVoided"):
    """The coup in play was voided. `unseen` counts cards that were dealt face down and never turned over.

    Unless it was `dealt`, its cards were only typed, and are still in the shoe.
    """

    number: int
    coup: Coup
    reason: str
    by: str = ""
    unseen: int = 0
    dealt: bool = True


class CoupAmended(Event, frozen=True, tag="CoupAmended"):
    """A settled coup was given other cards or wagers, or voided.

    `moved` replaces the coup's payments on record, and `as_felt` says that bettors were paid as the felt showed.
    A ruling gives no `moved`, and nor does an amendment in a journal of format 1: see `payments.py`.
    """

    number: int
    coup: Coup
    payouts: tuple[Payout, ...]
    reason: str
    void: bool = False
    by: str = ""
    moved: tuple[RecordedGain, ...] | None = None
    as_felt: bool = False


class MisdealRuled(Event, frozen=True, tag="MisdealRuled"):
    """A misdeal was ruled on. It states all of the coup's cards, so it replaces any earlier ruling on that coup."""

    number: int
    misdeal: Misdeal
    ruling: Ruling
    reason: str
    by: str = ""

    @property
    def coup_left(self) -> Coup:
        """The hands after the ruling: restored, or as the dealer laid them if the coup is void."""
        return self.ruling.coup or self.misdeal.laid


class FaceUpRuled(Event, frozen=True, tag="FaceUpRuled"):
    """A card found face up in the shoe was ruled on."""

    card: Card
    remedy: Remedy
    burn_more: int = 0
    by: str = ""


class PaymentsRecorded(Event, frozen=True, tag="PaymentsRecorded"):
    """What was really paid or taken on some of a coup's wagers."""

    number: int
    moved: tuple[RecordedGain, ...]
    by: str = ""


class PaymentsPutRight(Event, frozen=True, tag="PaymentsPutRight"):
    """Some of a coup's wrong payments were made good. `moved` is what had crossed the table on them before that."""

    number: int
    moved: tuple[RecordedGain, ...]
    by: str = ""


# What can still happen to a coup after its shoe has ended.
CoupChange = CoupAmended | PaymentsRecorded | PaymentsPutRight | LateWagersSigned


class FinishedShoeChanged(Event, frozen=True, tag="FinishedShoeChanged"):
    """A coup of an earlier shoe was changed. That shoe has the number `shoe`, and was `opened` at that time.

    `pit` is the pit after the change, so that a reader of the open shoe needs no other.
    """

    shoe: int
    opened: str
    changes: tuple[CoupChange, ...]
    pit: Pit


class CommissionCollected(Event, frozen=True, tag="CommissionCollected"):
    """Commission was collected from a seat's box, or given back if the amount is negative."""

    seat: str
    amount: int


class CommissionWrittenOff(Event, frozen=True, tag="CommissionWrittenOff"):
    """Commission that a seat owed was cancelled."""

    seat: str
    amount: int
    reason: str
    by: str = ""


class BettorLeft(Event, frozen=True, tag="BettorLeft"):
    """A seat's bettor left the table."""

    seat: str


class DutyChanged(Event, frozen=True, tag="DutyChanged"):
    """The dealer or the table's name changed."""

    dealer: str
    table: str


class SupervisorEnrolled(Event, frozen=True, tag="SupervisorEnrolled"):
    """A supervisor was enrolled, or given a new PIN."""

    supervisor: Supervisor
    by: str = ""


class SupervisorRemoved(Event, frozen=True, tag="SupervisorRemoved"):
    """One supervisor was removed."""

    name: str
    by: str = ""


class SupervisorsReset(Event, frozen=True, tag="SupervisorsReset"):
    """Every supervisor was removed after a lost PIN."""

    reason: str


class HouseFileTaken(Event, frozen=True, tag="HouseFileTaken"):
    """A house file was taken in. `changes` are what it was to change on this computer, in words."""

    name: str
    made_by: str
    changes: tuple[str, ...]
    by: str = ""


class Dispute(Struct, frozen=True):
    """A coup of any table, as it was settled in Check. `time` is as a record's, and the texts may be empty.

    `wrong` has what was due on each wrongly paid wager, and what the bettor gained. `right` has the wagers that were
    found to be rightly paid. `due` is None for a void coup.
    """

    table: str
    shoe: str
    coup: str
    time: str
    dealer: str
    decision: str
    rules: StoredRules
    laid: Coup
    due: Coup | None
    misdealt: bool
    wrong: tuple[tuple[Payout, int], ...]
    right: tuple[Wager, ...] = ()


class DisputeFiled(Event, frozen=True, tag="DisputeFiled"):
    """A dispute was put on record. It changes nothing at the table."""

    dispute: Dispute
    by: str = ""


class PinTried(Event, frozen=True, tag="PinTried"):
    """A wrong PIN, or the right one that ends a run of them. `second` is Unix time."""

    name: str
    second: int
    right: bool = False


class TrayCounted(Event, frozen=True, tag="TrayCounted"):
    """The tray was counted, to open or close it. `chips` pairs each denomination with its count."""

    chips: tuple[tuple[int, int], ...]
    closing: bool = False
    by: str = ""

    @property
    def total(self) -> int:
        return sum(value * count for value, count in self.chips)


class TrayMoved(Event, frozen=True, tag="TrayMoved"):
    """A fill, a credit or the drop was recorded."""

    movement: Movement
    amount: int
    by: str = ""
    slip: str = ""


def body_start(kind: type[Event]) -> bytes:
    """How the stored body of every event of one kind begins."""
    return f'{{"event":"{kind.__struct_config__.tag}"'.encode()


def _decode_card(kind: type, text: Any) -> Card:
    if text not in CARDS:
        raise ValueError(f"not a card: {text!r}")
    return CARDS[text]


def _any_event() -> Any:
    """The union of every kind of event, from which the decoder picks by tag."""
    kinds: Any = ShoeOpened
    for kind in Event.__subclasses__():
        kinds |= kind
    return kinds


encode = msgspec.json.Encoder(enc_hook=str).encode
_decoder: msgspec.json.Decoder[Event] = msgspec.json.Decoder(_any_event(), dec_hook=_decode_card)
decode = _decoder.decode
