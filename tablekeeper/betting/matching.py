"""Which pay line decides a coup, and which rank or suit to ask for if the cards as entered leave that open."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from fractions import Fraction
from functools import cache
from itertools import product
from typing import Generic, NamedTuple, TypeVar

from tablekeeper.betting.conditions import (
    BOTH_HANDS_CONDITIONS,
    ENDING_CONDITIONS,
    HAND_CONDITIONS,
    CardDetail,
    Ending,
    When,
    details_read,
    lines_met,
    same_pairs,
)
from tablekeeper.game.cards import CARDS, SUITS, Card
from tablekeeper.game.coup import Coup, Hand
from tablekeeper.game.hand_facts import HandFacts, possible_facts, possible_ranks

Result = TypeVar("Result", bound=Hashable)


class _HandMatch(NamedTuple):
    """All that one bet needs to know of a hand: the lines that it meets, and the rank of its pair if that counts."""

    lines: int
    pair_rank: str


class LineMatcher(Generic[Result]):
    """Finds the result of the first line that matches, or `otherwise`."""

    def __init__(self, whens: Sequence[When], results: Sequence[Result], otherwise: Result) -> None:
        # The last line has no conditions, so some line always matches.
        self._whens = (*whens, {})
        self._results = (*results, otherwise)
        self._compares_pairs = any("same_pairs" in when for when in whens)
        self._lines_by_same_pairs = {
            same: lines_met(self._whens, BOTH_HANDS_CONDITIONS, same) for same in (True, False)
        }
        # An audit settles millions of wagers on a few thousand endings and hands, so each is matched only once.
        self._ending_lines = cache(self._match_ending)
        self._hand_matches = cache(self._match_hand)

    def __reduce__(self) -> tuple[object, ...]:
        """Rules are pickled for background jobs. The caches cannot be, and are left behind."""
        return LineMatcher, (self._whens[:-1], self._results[:-1], self._results[-1])

    def result_of(self, ending: Ending) -> Result:
        """The result, for lines that ask only about totals and card counts."""
        return self._first(self._ending_lines(ending))

    def possible_results(self, coup: Coup, ending: Ending) -> list[Result]:
        """The result for each thing that the cards could be."""
        players = self._hand_matches(Hand.PLAYER, possible_facts(coup.player))
        bankers = self._hand_matches(Hand.BANKER, possible_facts(coup.banker))
        return [self._result(ending, player, banker) for player in players for banker in bankers]

    def detail_to_ask(self, coup: Coup) -> CardDetail:
        """For a coup whose result is open, an unknown rank or suit that can change it. Player's come first."""
        shares = self._shares_decided(coup, Hand.PLAYER) or self._shares_decided(coup, Hand.BANKER)
        # The detail that matters most often is the likeliest to make the others needless.
        return max(shares, key=shares.__getitem__)

    def _shares_decided(self, coup: Coup, hand: Hand) -> dict[CardDetail, Fraction]:
        """Each unknown detail of a hand that can change the result, and how often it does over the hand's others."""
        cards = coup.hand(hand)
        read = [detail for detail in details_read(self._whens) if detail.place.hand is hand]
        details = sorted((detail for detail in read if detail.place.position < len(cards)), key=_ranks_first)
        answers = list(product(*(_possible_answers(coup.card(detail.place), detail) for detail in details)))
        by_hand = cache(lambda match: self._results_against_other_hand(coup, hand, match))
        results = {}
        for given in answers:
            (match,) = self._hand_matches(hand, possible_facts(_named(cards, details, given)))
            results[given] = by_hand(match)
        shares = {detail: _share_changed(results, index) for index, detail in enumerate(details)}
        return {detail: share for detail, share in shares.items() if share}

    def _results_against_other_hand(self, coup: Coup, hand: Hand, match: _HandMatch) -> tuple[Result, ...]:
        other_hand = Hand.BANKER if hand is Hand.PLAYER else Hand.PLAYER
        others = self._hand_matches(other_hand, possible_facts(coup.hand(other_hand)))
        ending = Ending.of(coup)
        return tuple(self._result(ending, match, other) for other in others)

    def _result(self, ending: Ending, one: _HandMatch, other: _HandMatch) -> Result:
        both_hands = self._lines_by_same_pairs[same_pairs(one.pair_rank, other.pair_rank)]
        return self._first(self._ending_lines(ending) & one.lines & other.lines & both_hands)

    def _first(self, lines: int) -> Result:
        lowest_bit = lines & -lines
        return self._results[lowest_bit.bit_length() - 1]

    def _match_ending(self, ending: Ending) -> int:
        return lines_met(self._whens, ENDING_CONDITIONS, ending)

    def _match_hand(self, hand: Hand, possible: frozenset[HandFacts]) -> frozenset[_HandMatch]:
        return frozenset(
            _HandMatch(
                lines_met(self._whens, HAND_CONDITIONS[hand], facts),
                pair_rank=facts.pair_rank if self._compares_pairs else "",
            )
            for facts in possible
        )


def _ranks_first(detail: CardDetail) -> tuple[bool, int]:
    return not detail.rank, detail.place.position


def _possible_answers(card: Card, detail: CardDetail) -> str:
    """The letters of the ranks, or of the suits, that a card could have."""
    if detail.rank:
        return possible_ranks(card)
    return card.suit or SUITS


def _named(cards: tuple[Card, ...], details: Iterable[CardDetail], answers: Iterable[str]) -> tuple[Card, ...]:
    """The cards with an answer given for each detail."""
    named = list(cards)
    for detail, answer in zip(details, answers, strict=True):
        card = named[detail.place.position]
        named[detail.place.position] = CARDS[answer + card.suit if detail.rank else card.rank + answer]
    return tuple(named)


def _share_changed(results: dict[tuple[str, ...], tuple[Result, ...]], index: int) -> Fraction:
    """The share of the ways to give all other answers in which the answer at `index` still changes the result."""
    by_other_answers = defaultdict(list)
    for answers, result in results.items():
        by_other_answers[answers[:index], answers[index + 1 :]].append(result)
    changed = [found for found in by_other_answers.values() if found.count(found[0]) < len(found)]
    return Fraction(len(changed), len(by_other_answers))
