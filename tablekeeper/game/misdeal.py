"""The one procedure that covers every misdeal."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import takewhile

from msgspec import Struct

from tablekeeper.errors import Refusal
from tablekeeper.game.calls import Names, explain
from tablekeeper.game.cards import Card, show_cards
from tablekeeper.game.coup import Coup, EntryOrder, Hand, deal
from tablekeeper.text import tr, trn


class Restore(StrEnum):
    ALWAYS = "always"
    BEFORE_PAYMENT = "before-payment"
    NEVER = "never"


class Remedy(StrEnum):
    PLAY = "play"
    NEXT_COUP = "next-coup"
    BURN = "burn"
    BURN_VALUE = "burn-value"
    FREE_HAND = "free-hand"


class Foreign(StrEnum):
    ACCEPT_OR_VOID = "accept-or-void"
    VOID = "void"


@dataclass(frozen=True)
class Remedies:
    restore: Restore = Restore.ALWAYS
    surplus_unseen: Remedy = Remedy.NEXT_COUP
    surplus_seen: Remedy = Remedy.BURN
    face_up: Remedy = Remedy.PLAY
    foreign_card: Foreign = Foreign.ACCEPT_OR_VOID


class DrawnCard(Struct, frozen=True):
    """A card as it left the shoe. `card` is None if nobody saw it; `put` is None if it went to neither hand."""

    card: Card | None
    put: Hand | None = None


class Misdeal(Struct, frozen=True):
    """What happened at the table."""

    drawn: tuple[DrawnCard, ...]
    order_known: bool = True
    money_moved: bool = False

    @property
    def seen(self) -> tuple[Card, ...]:
        return tuple(each.card for each in self.drawn if each.card)

    @property
    def laid(self) -> Coup:
        """The hands as the dealer left them."""
        return Coup(*(tuple(each.card for each in self.drawn if each.card and each.put is hand) for hand in Hand))


class Ruling(Struct, frozen=True):
    """`coup` is the restored coup, which may still be owed a card, or None if it is void."""

    coup: Coup | None
    surplus: tuple[Card | None, ...] = ()
    remedy: Remedy | None = None
    burn_more: int = 0

    @property
    def holds_over(self) -> bool:
        return self.remedy in (Remedy.NEXT_COUP, Remedy.FREE_HAND)


def burned_by(misdeal: Misdeal, ruling: Ruling) -> tuple[Card | None, ...]:
    """The cards that a ruling puts out of play, besides the hands. One held over counts when it is entered."""
    if ruling.coup is None:
        return tuple(each.card for each in misdeal.drawn if not (each.card and each.put))
    return () if ruling.holds_over else ruling.surplus + (None,) * ruling.burn_more


def unturned(coup: Coup, order: EntryOrder) -> int:
    """At a face-down table all four cards have left the shoe before the first is turned over."""
    return max(0, 4 - coup.size) if coup.size and order is EntryOrder.FACE_DOWN else 0


def as_drawn(coup: Coup, order: EntryOrder = EntryOrder.SHOE) -> tuple[DrawnCard, ...]:
    """A coup's cards in shoe order. One that is not yet turned over at a face-down table is unseen."""
    rounds = max(len(coup.player), len(coup.banker), 2 if unturned(coup, order) else 0)
    drawn = [
        DrawnCard(cards[position] if position < len(cards) else None, hand)
        for position in range(rounds)
        for hand, cards in zip(Hand, (coup.player, coup.banker), strict=True)
        if position < max(2, len(cards))
    ]
    return tuple(drawn[: coup.size + unturned(coup, order)] if drawn and drawn[-1].card is None else drawn)


def with_drawn(drawn: tuple[DrawnCard, ...], card: Card | None) -> tuple[DrawnCard, ...]:
    """Add a card where a dealer most likely put it. A seen card first turns over any of the opening four."""
    for index, each in enumerate(drawn[:4]):
        if card and each.card is None:
            return (*drawn[:index], DrawnCard(card, each.put), *drawn[index + 1 :])
    laid = Misdeal(drawn).laid
    wrongly = Hand.PLAYER if laid.size == 4 else Hand.BANKER if len(laid.banker) < 3 else None
    return (*drawn, DrawnCard(card, (laid.next or wrongly) if card else None))


def further_burn(card: Card, remedy: Remedy, left: int) -> int:
    return min(card.burn_value, left) if remedy is Remedy.BURN_VALUE else 0


def rule(misdeal: Misdeal, remedies: Remedies, left: int) -> Ruling:
    """Rule on a misdeal. `left` is what the shoe holds once these cards are out."""
    if not misdeal.order_known or not _restores(misdeal, remedies):
        return Ruling(None)
    cards = [each.card for each in misdeal.drawn]
    coup, _ = deal(card for card in takewhile(bool, cards) if card)
    surplus = tuple(cards[coup.size :])
    if not coup.complete:
        if surplus:
            raise Refusal(tr("Card {number} belongs to the coup. Turn it over and enter it.", number=coup.size + 1))
        return Ruling(coup if left > 0 else None)
    if not surplus:
        return Ruling(coup)
    if seen := next((card for card in surplus if card), None):
        return Ruling(coup, surplus, remedies.surplus_seen, further_burn(seen, remedies.surplus_seen, left))
    return Ruling(coup, surplus, remedies.surplus_unseen)


def _restores(misdeal: Misdeal, remedies: Remedies) -> bool:
    return remedies.restore is Restore.ALWAYS or (
        remedies.restore is Restore.BEFORE_PAYMENT and not misdeal.money_moved
    )


def show_result(coup: Coup, names: Names) -> str:
    """`Banker wins 9–2`, for the hands as they lie."""
    high, low = sorted(map(coup.total, Hand), reverse=True)
    if high == low:
        return f"{names.of(coup.leader)} {high}–{low}"
    return tr("{hand} wins {high}–{low}", hand=names.of(coup.leader), high=high, low=low)


def show_hands(coup: Coup, names: Names, between: str = ", ") -> str:
    """`Player K 6, Banker K 7`. A hand with no card is left out."""
    return between.join(f"{names.of(hand)} {show_cards(coup.hand(hand))}" for hand in Hand if coup.hand(hand))


def describe(misdeal: Misdeal, ruling: Ruling, remedies: Remedies, names: Names) -> list[str]:
    """The ruling as instructions to the dealer; the first is the decision."""
    coup = ruling.coup
    if coup is None:
        if not misdeal.order_known:
            why = tr("The order of the cards is not known.")
        elif _restores(misdeal, remedies):
            why = tr("A card is owed and the shoe has none.")
        else:
            why = tr("The house does not restore a coup at this stage.")
        return [tr("The coup is void."), why, tr("Stakes go back, the roads get no mark and the cards stay out.")]
    decision = tr("{hand} is owed a card.", hand=names.of(coup.next)) if coup.next else f"{show_result(coup, names)}."
    lines = [decision, explain(coup, names)]
    for drawn, hand in zip(misdeal.drawn, _hands_in_shoe_order(coup), strict=False):
        if drawn.card and drawn.put is not hand:
            lines.append(tr("The {card} belongs to {hand}.", card=drawn.card.face, hand=names.of(hand)))
    if ruling.remedy:
        faces = ", ".join(card.face if card else tr("an unseen card") for card in ruling.surplus)
        lines.append(f"{tr('Surplus: {cards}.', cards=faces)} {describe_remedy(ruling.remedy, ruling.burn_more)}")
    return lines


def _hands_in_shoe_order(coup: Coup) -> list[Hand]:
    return [hand for position in range(3) for hand in Hand if position < len(coup.hand(hand))]


def describe_remedy(remedy: Remedy, burn_more: int) -> str:
    if remedy is Remedy.PLAY:
        return tr("Play it.")
    if remedy is Remedy.NEXT_COUP:
        return tr("Hold it over to start the next coup.")
    if remedy is Remedy.FREE_HAND:
        return tr("Start a free hand with it: no wagers on the next coup.")
    if burn_more:
        return trn("Burn it and {n} more card.", "Burn it and {n} more cards.", burn_more)
    return tr("Burn it.")
