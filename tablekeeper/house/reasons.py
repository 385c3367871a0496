"""Why a bet won, lost or pushed: the facts of the coup that its pay lines ask about."""

from collections.abc import Iterator, Set

from tablekeeper.betting.bets import Bet
from tablekeeper.betting.conditions import ENDING_CONDITIONS, HAND_CONDITIONS
from tablekeeper.game.calls import Names
from tablekeeper.game.cards import ANY_TEN, Card, rank_face
from tablekeeper.game.coup import Coup, Hand, Winner, total_of
from tablekeeper.game.misdeal import show_result
from tablekeeper.game.pairs import PairKind, is_pair, pair_kind
from tablekeeper.text import localise, mark, tr

_KINDS_OF_PAIR = {
    PairKind.MIXED: mark("{hand}’s {cards} is a mixed pair: one red, one black."),
    PairKind.COLOURED: mark("{hand}’s {cards} is a coloured pair: two suits of one colour."),
    PairKind.PERFECT: mark("{hand}’s {cards} is a perfect pair: one suit."),
}


def bet_reason(bet: Bet, coup: Coup, names: Names) -> str:
    """Such as `Player’s K-K is a pair.` or `Banker wins by 6: 7 over 1.` Raises `Undetermined` as settling does."""
    result = bet.result(coup)
    # A bet that met no line lost for want of what any of them asks.
    whens = [line.when for line in bet.lines if line.result == result] or bet.whens
    asked = {name for when in whens for name in when}
    sentences: list[str] = []
    if asked & ENDING_CONDITIONS.keys() or not asked:
        sentences += _ending(asked, coup, names)
    for hand in Hand:
        values = [value for when in bet.whens for value in when.get(f"{hand}_pair", ())]
        topics = {name.removeprefix(f"{hand}_") for name in asked & HAND_CONDITIONS[hand].keys()}
        if "same_pairs" in asked:
            topics.add("pair")
        if "pair" in topics and any(isinstance(value, str) for value in values):
            topics.add("kind_of_pair")
        sentences += _cards(topics, coup.hand(hand), names.of(hand))
    return " ".join(sentences)


def _ending(asked: Set[str], coup: Coup, names: Names) -> Iterator[str]:
    high, low = sorted(map(coup.total, Hand), reverse=True)
    if "margin" in asked and coup.leader is not Winner.TIE:
        winner = names.of(coup.leader)
        yield tr("{hand} wins by {margin}: {high} over {low}.", hand=winner, margin=high - low, high=high, low=low)
    else:
        yield f"{show_result(coup, names)}."
    for hand in Hand:
        name = names.of(hand)
        if f"{hand}_natural" in asked and coup.natural(hand):
            yield tr("{hand} has a natural.", hand=name)
        elif f"{hand}_natural" in asked:
            yield tr("{hand} has no natural.", hand=name)
        if f"{hand}_cards" in asked:
            yield tr("{hand} has {count} cards.", hand=name, count=len(coup.hand(hand)))
    if "cards" in asked:
        yield tr("There are {count} cards in all.", count=coup.size)


def _cards(topics: Set[str], cards: tuple[Card, ...], hand: str) -> Iterator[str]:
    opening = cards[:2]
    if "pair" in topics:
        yield _pair(opening, hand, by_suit="kind_of_pair" in topics)
    if topics & {"ranks", "suited"}:
        yield _opening(opening, hand, by_suit="suited" in topics)
    if "two_card_total" in topics:
        yield tr("{hand}’s first two cards make {total}.", hand=hand, total=total_of(opening))
    if topics & {"third_card", "trips"} and len(cards) < 3:
        yield tr("{hand} has no third card.", hand=hand)
    elif "trips" in topics and is_pair(cards) and is_pair(cards[1:]):
        yield tr("{hand}’s {cards} is three of a kind.", hand=hand, cards=_ranks(cards))
    elif "trips" in topics:
        yield tr("{hand}’s {cards} is not three of a kind.", hand=hand, cards=_ranks(cards))
    elif "third_card" in topics:
        yield tr("{hand}’s third card counts {value}.", hand=hand, value=cards[2].value)


def _pair(opening: tuple[Card, ...], hand: str, by_suit: bool) -> str:
    first, second = opening
    if is_pair(opening) and by_suit and first.suit and second.suit:
        return localise(_KINDS_OF_PAIR[pair_kind(first.suit, second.suit)]).format(hand=hand, cards=_faces(opening))
    facts = {"hand": hand, "cards": _ranks(opening)}
    if is_pair(opening):
        return tr("{hand}’s {cards} is a pair.", **facts)
    if first.value != second.value:
        return tr("{hand}’s {cards} is not a pair.", **facts)
    if ANY_TEN in (first.rank, second.rank):
        # It may be a pair. The bet was settled without knowing.
        return tr("{hand} starts with {cards}.", **facts)
    return tr("{hand}’s {cards} is not a pair: both count 0, but the ranks differ.", **facts)


def _opening(opening: tuple[Card, ...], hand: str, by_suit: bool) -> str:
    first, second = opening
    if not (by_suit and first.suit and second.suit):
        return tr("{hand} starts with {cards}.", hand=hand, cards=_ranks(opening))
    if first.suit == second.suit:
        return tr("{hand} starts with {cards}, in one suit.", hand=hand, cards=_faces(opening))
    return tr("{hand} starts with {cards}, in two suits.", hand=hand, cards=_faces(opening))


def _ranks(cards: tuple[Card, ...]) -> str:
    return "-".join(rank_face(card.rank) for card in cards)


def _faces(cards: tuple[Card, ...]) -> str:
    return "-".join(card.face for card in cards)
