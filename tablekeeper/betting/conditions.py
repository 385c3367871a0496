"""What a pay line can ask about a finished coup."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Generic, NamedTuple, TypeVar

from tablekeeper.game.cards import CARDS
from tablekeeper.game.coup import CardPlace, Coup, Hand, Winner, winner_of
from tablekeeper.game.hand_facts import TWO_RANKS, HandFacts
from tablekeeper.game.pairs import PairKind
from tablekeeper.game.tableau import is_natural
from tablekeeper.text import mark

Value = str | int | bool
# A pay line's conditions by name, each with the values that satisfy it.
When = Mapping[str, tuple[Value, ...]]
Facts = TypeVar("Facts")


class Ending(NamedTuple):
    """A finished coup's totals and card counts. They decide most bets."""

    player_total: int
    banker_total: int
    player_cards: int
    banker_cards: int

    @classmethod
    def of(cls, coup: Coup) -> "Ending":
        return cls(coup.total(Hand.PLAYER), coup.total(Hand.BANKER), len(coup.player), len(coup.banker))

    @property
    def winner(self) -> Winner:
        return winner_of(self.player_total, self.banker_total)


class CardDetail(NamedTuple):
    """The rank, or else the suit, of the card in one place."""

    place: CardPlace
    rank: bool


class Topic(Enum):
    """The part of a coup that a condition is about."""

    ENDING = auto()
    FIRST_TWO_CARDS = auto()
    THIRD_CARD = auto()


@dataclass(frozen=True)
class Condition(Generic[Facts]):
    """One thing that a pay line can ask about, and the values that it may ask for.

    `holds` gives every value that is true of the facts: a perfect pair is both `true` and `"perfect"`.
    """

    label: str
    values: tuple[Value, ...]
    holds: Callable[[Facts], tuple[Value, ...]]
    topic: Topic = Topic.ENDING


def _winning_total(ending: Ending) -> tuple[Value, ...]:
    if ending.winner is Winner.TIE:
        return ()
    return (max(ending.player_total, ending.banker_total),)


def _two_card_total(hand: HandFacts) -> tuple[Value, ...]:
    return (hand.two_card_total,)


def _pair(hand: HandFacts) -> tuple[Value, ...]:
    return (True, hand.suits.value) if hand.pair_rank else (False,)


def _suited(hand: HandFacts) -> tuple[Value, ...]:
    return (hand.suits is PairKind.PERFECT,)


def _ranks(hand: HandFacts) -> tuple[Value, ...]:
    return (hand.ranks,)


def _third_card(hand: HandFacts) -> tuple[Value, ...]:
    return (CARDS[hand.third].value,) if hand.third else ()


def _trips(hand: HandFacts) -> tuple[Value, ...]:
    return (hand.trips,)


_TOTALS = tuple(range(10))
_YES_NO = (True, False)
_PAIRS = (*_YES_NO, *(kind.value for kind in PairKind))
_FIRST_TWO = Topic.FIRST_TWO_CARDS

ENDING_CONDITIONS: dict[str, Condition[Ending]] = {
    "winner": Condition(mark("Winner"), tuple(winner.value for winner in Winner), lambda end: (end.winner.value,)),
    "player_total": Condition(mark("Player’s total"), _TOTALS, lambda end: (end.player_total,)),
    "banker_total": Condition(mark("Banker’s total"), _TOTALS, lambda end: (end.banker_total,)),
    "margin": Condition(mark("Margin"), _TOTALS, lambda end: (abs(end.player_total - end.banker_total),)),
    "winning_total": Condition(mark("Winning total"), _TOTALS[1:], _winning_total),
    "player_cards": Condition(mark("Player’s cards"), (2, 3), lambda end: (end.player_cards,)),
    "banker_cards": Condition(mark("Banker’s cards"), (2, 3), lambda end: (end.banker_cards,)),
    "cards": Condition(mark("Cards in all"), (4, 5, 6), lambda end: (end.player_cards + end.banker_cards,)),
    "player_natural": Condition(
        mark("Player’s natural"), _YES_NO, lambda end: (end.player_cards == 2 and is_natural(end.player_total),)
    ),
    "banker_natural": Condition(
        mark("Banker’s natural"), _YES_NO, lambda end: (end.banker_cards == 2 and is_natural(end.banker_total),)
    ),
}
HAND_CONDITIONS: dict[Hand, dict[str, Condition[HandFacts]]] = {
    Hand.PLAYER: {
        "player_two_card_total": Condition(mark("Player’s two-card total"), _TOTALS, _two_card_total, _FIRST_TWO),
        "player_pair": Condition(mark("Player’s pair"), _PAIRS, _pair, _FIRST_TWO),
        "player_suited": Condition(mark("Player is suited"), _YES_NO, _suited, _FIRST_TWO),
        "player_ranks": Condition(mark("Player’s two ranks"), TWO_RANKS, _ranks, _FIRST_TWO),
        "player_third_card": Condition(mark("Player’s third card"), _TOTALS, _third_card, Topic.THIRD_CARD),
        "player_trips": Condition(mark("Player’s three of a kind"), _YES_NO, _trips, Topic.THIRD_CARD),
    },
    Hand.BANKER: {
        "banker_two_card_total": Condition(mark("Banker’s two-card total"), _TOTALS, _two_card_total, _FIRST_TWO),
        "banker_pair": Condition(mark("Banker’s pair"), _PAIRS, _pair, _FIRST_TWO),
        "banker_suited": Condition(mark("Banker is suited"), _YES_NO, _suited, _FIRST_TWO),
        "banker_ranks": Condition(mark("Banker’s two ranks"), TWO_RANKS, _ranks, _FIRST_TWO),
        "banker_third_card": Condition(mark("Banker’s third card"), _TOTALS, _third_card, Topic.THIRD_CARD),
        "banker_trips": Condition(mark("Banker’s three of a kind"), _YES_NO, _trips, Topic.THIRD_CARD),
    },
}
# The fact here is what `same_pairs` gives.
BOTH_HANDS_CONDITIONS: dict[str, Condition[bool]] = {
    "same_pairs": Condition(mark("Both pair in one rank"), _YES_NO, lambda same: (same,), _FIRST_TWO),
}
CONDITIONS: dict[str, Condition[Any]] = {
    **ENDING_CONDITIONS,
    **HAND_CONDITIONS[Hand.PLAYER],
    **HAND_CONDITIONS[Hand.BANKER],
    **BOTH_HANDS_CONDITIONS,
}


def same_pairs(player_pair_rank: str, banker_pair_rank: str) -> bool:
    return bool(player_pair_rank) and player_pair_rank == banker_pair_rank


def needs_cards(whens: Iterable[When]) -> bool:
    """Whether any of these lines asks for more than totals and card counts."""
    return any(name not in ENDING_CONDITIONS for when in whens for name in when)


def details_read(whens: Iterable[When]) -> frozenset[CardDetail]:
    """Every rank and suit that these lines could depend on, whatever is dealt."""
    return frozenset(detail for when in whens for hand in Hand for detail in _details_of_hand(when, hand))


def _details_of_hand(when: When, hand: Hand) -> Iterator[CardDetail]:
    first, second, third = (CardPlace(hand, position) for position in range(3))
    pairs = when.get(f"{hand}_pair", ())
    if pairs or when.keys() & {"same_pairs", f"{hand}_ranks", f"{hand}_trips"}:
        yield CardDetail(first, rank=True)
        yield CardDetail(second, rank=True)
    if f"{hand}_trips" in when:
        yield CardDetail(third, rank=True)
    names_kind_of_pair = any(isinstance(value, str) for value in pairs)
    if names_kind_of_pair or f"{hand}_suited" in when:
        yield CardDetail(first, rank=False)
        yield CardDetail(second, rank=False)


def lines_met(whens: Iterable[When], conditions: Mapping[str, Condition[Facts]], facts: Facts) -> int:
    """The lines that these facts do not rule out, as one bit for each. The lowest bit is the first line."""
    met = 0
    for position, when in enumerate(whens):
        asked = when.keys() & conditions.keys()
        if all(any(value in when[name] for value in conditions[name].holds(facts)) for name in asked):
            met |= 1 << position
    return met
