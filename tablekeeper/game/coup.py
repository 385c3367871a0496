"""One round. Totals, the next card and the winner are derived here and nowhere else."""

from collections.abc import Iterable
from enum import StrEnum
from itertools import zip_longest
from typing import NamedTuple

from msgspec import Struct

from tablekeeper.game.cards import VALUES, Card
from tablekeeper.game.tableau import banker_draws, is_natural, player_draws

# Two cards to each hand open a coup.
OPENING_CARDS = 4


class Hand(StrEnum):
    """One of the two hands that are dealt."""

    PLAYER = "player"
    BANKER = "banker"


class Winner(StrEnum):
    """How a coup ends."""

    PLAYER = "player"
    BANKER = "banker"
    TIE = "tie"


class EntryOrder(StrEnum):
    """The order in which the first four cards are entered: P B P B, or P P B B at a face-down table."""

    SHOE = "shoe"
    FACE_DOWN = "face-down"


class CardPlace(NamedTuple):
    """Where a card lies: its hand, and 0 to 2 within it."""

    hand: Hand
    position: int


def total_of(cards: Iterable[Card]) -> int:
    """The last digit of the sum of the cards' values."""
    return sum(map(VALUES.__getitem__, cards)) % 10


def winner_of(player_total: int, banker_total: int) -> Winner:
    if player_total == banker_total:
        return Winner.TIE
    return Winner.PLAYER if player_total > banker_total else Winner.BANKER


class Coup(Struct, frozen=True, gc=False):
    """Two hands. Built with `deal` or `with_card` they follow the tableau; built directly, they lie as given."""

    player: tuple[Card, ...] = ()
    banker: tuple[Card, ...] = ()

    def hand(self, hand: Hand) -> tuple[Card, ...]:
        return self.player if hand is Hand.PLAYER else self.banker

    def total(self, hand: Hand) -> int:
        return total_of(self.hand(hand))

    def natural(self, hand: Hand) -> bool:
        """Whether the hand's first two cards make 8 or 9."""
        cards = self.hand(hand)
        return len(cards) >= 2 and is_natural(total_of(cards[:2]))

    def card(self, place: CardPlace) -> Card:
        return self.hand(place.hand)[place.position]

    @property
    def size(self) -> int:
        """How many cards both hands hold."""
        return len(self.player) + len(self.banker)

    @property
    def cards(self) -> tuple[Card, ...]:
        """Every card in shoe order: P B P B, Player's third, Banker's third."""
        return tuple([card for pair in zip_longest(self.player, self.banker) for card in pair if card])

    @property
    def opened(self) -> bool:
        """Whether both hands have their first two cards."""
        return len(self.player) >= 2 and len(self.banker) >= 2

    @property
    def next(self) -> Hand | None:
        """Who gets the next card from the shoe; None when the coup is complete."""
        if not self.opened:
            return Hand.PLAYER if len(self.player) <= len(self.banker) else Hand.BANKER
        player = total_of(self.player[:2])
        banker = total_of(self.banker[:2])
        if is_natural(player) or is_natural(banker) or len(self.banker) > 2:
            return None
        if len(self.player) == 2 and player_draws(player):
            return Hand.PLAYER
        return Hand.BANKER if banker_draws(banker, self.player_third) else None

    @property
    def player_third(self) -> int | None:
        """The value of Player's third card, if there is one."""
        return self.player[2].value if len(self.player) > 2 else None

    @property
    def complete(self) -> bool:
        return self.next is None

    @property
    def leader(self) -> Winner:
        """The higher hand as the cards lie, whether or not they were rightly dealt."""
        return winner_of(total_of(self.player), total_of(self.banker))

    @property
    def winner(self) -> Winner | None:
        """The result, or None while a card is owed."""
        return self.leader if self.complete else None

    def next_entry(self, order: EntryOrder) -> Hand | None:
        """Whose card is entered next. At a face-down table Player's two are turned first."""
        if order is EntryOrder.FACE_DOWN and not self.opened:
            return Hand.PLAYER if len(self.player) < 2 else Hand.BANKER
        return self.next

    def entered(self, order: EntryOrder) -> tuple[CardPlace, ...]:
        """The places of the cards, in the order they were entered."""
        places = [CardPlace(hand, position) for hand in Hand for position in range(len(self.hand(hand)))]
        if order is EntryOrder.FACE_DOWN:
            # Each hand's first two cards stay together, and the third cards come last.
            return tuple(sorted(places, key=lambda place: place.position == 2))
        return tuple(sorted(places, key=lambda place: place.position))

    def with_hand(self, hand: Hand, cards: tuple[Card, ...]) -> "Coup":
        return Coup(cards, self.banker) if hand is Hand.PLAYER else Coup(self.player, cards)

    def with_card(self, hand: Hand, card: Card) -> "Coup":
        if hand is Hand.PLAYER:
            return Coup((*self.player, card), self.banker)
        return Coup(self.player, (*self.banker, card))

    def replacing(self, place: CardPlace, card: Card) -> "Coup":
        """The coup with another card in one place."""
        cards = self.hand(place.hand)
        return self.with_hand(place.hand, (*cards[: place.position], card, *cards[place.position + 1 :]))


def deal(cards: Iterable[Card]) -> tuple[Coup, tuple[Card, ...]]:
    """Run the tableau over cards in shoe order: the coup, and the cards it did not need."""
    coup = Coup()
    rest = tuple(cards)
    while rest and (hand := coup.next):
        coup = coup.with_card(hand, rest[0])
        rest = rest[1:]
    return coup, rest


def restore(laid: Coup) -> tuple[Coup, tuple[Card, ...]]:
    """Deal again the cards of hands that may lie wrongly: the right coup, and the surplus cards."""
    if laid.opened:
        return deal(laid.cards)
    return Coup(laid.player[:2], laid.banker[:2]), ()
