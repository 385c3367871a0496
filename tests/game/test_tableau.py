from collections import Counter
from math import perm

import pytest

from dealer import coup_of
from tablekeeper.game.cards import CARDS
from tablekeeper.game.coup import Coup, Hand, Winner

# Banker's total, then D or S when Player stands, and against a third card of 0 to 9.
PUBLISHED = """
0 D DDDDDDDDDD
1 D DDDDDDDDDD
2 D DDDDDDDDDD
3 D DDDDDDDDSD
4 D SSDDDDDDSS
5 D SSSSDDDDSS
6 S SSSSSSDDSS
7 S SSSSSSSSSS
"""
BY_VALUE = "KA23456789"
DECISIONS = [
    (int(total), third, letter == "D")
    for total, stood, drew in map(str.split, PUBLISHED.strip().splitlines())
    for third, letter in zip([None, *range(10)], stood + drew, strict=True)
]


def test_there_are_88_banker_decisions():
    assert len(DECISIONS) == 88


@pytest.mark.parametrize(("total", "third", "draws"), DECISIONS)
def test_banker_follows_the_tableau(total, third, draws):
    opening = f"K K 6 {BY_VALUE[total]}" if third is None else f"K K 2 {BY_VALUE[total]} {BY_VALUE[third]}"
    assert coup_of(opening).next is (Hand.BANKER if draws else None)


@pytest.mark.parametrize("total", range(8))
def test_player_draws_on_five_or_less(total):
    assert (coup_of(f"K K {BY_VALUE[total]} 7").next is Hand.PLAYER) == (total <= 5)


@pytest.mark.parametrize("cards", ["8 K K K", "K 9 K K", "4 4 4 5", "9 2 9 3"])
def test_a_natural_ends_the_coup(cards):
    assert coup_of(cards).complete


@pytest.mark.parametrize(
    ("decks", "banker", "player", "tie"),
    [
        (8, 2_292_252_566_437_888, 2_230_518_282_592_256, 475_627_426_473_216),
        (6, 403_095_751_234_560, 392_220_492_728_832, 83_552_962_932_288),
    ],
)
def test_enumeration_gives_the_published_counts(decks, banker, player, tie):
    left = {CARDS[rank]: 16 * decks if rank == "K" else 4 * decks for rank in BY_VALUE}
    counts = Counter()

    def deal_on(coup, ways):
        hand = coup.next
        if hand is None:
            counts[coup.leader] += ways * perm(52 * decks - coup.size, 6 - coup.size)
            return
        for card, copies in left.items():
            left[card] -= 1
            deal_on(coup.with_card(hand, card), ways * copies)
            left[card] += 1

    deal_on(Coup(), 1)
    assert counts == {Winner.BANKER: banker, Winner.PLAYER: player, Winner.TIE: tie}
