import pytest

from tablekeeper.game.cards import CARDS, read_cards
from tablekeeper.game.shoe import CardCount, Shoe

KING, FIVE = CARDS["K"], CARDS["5"]


def test_a_shoe_counts_what_is_dealt_and_burned():
    assert (Shoe(8).size, Shoe(8).left, Shoe(8).dealt, Shoe(8).burned) == (416, 416, 0, 0)
    shoe = Shoe(8).burning((FIVE,), 5).dealing(read_cards("K 2")).burning((None, KING)).dealing(read_cards("3"))
    assert shoe == Shoe(8, read_cards("5 K 2 K 3"), dealt=3, burned=8)
    assert shoe.left == 405


def test_cards_can_be_taken_back():
    shoe = Shoe(8, read_cards("5 K K 3"), dealt=3, burned=8)
    assert shoe.without_burned((None, FIVE)) == Shoe(8, read_cards("K K 3"), dealt=3, burned=6)
    assert shoe.returning((KING,)) == Shoe(8, read_cards("5 K 3"), dealt=2, burned=8)


def test_ranks_not_yet_seen_leave_out_unnamed_tens():
    shoe = Shoe(1).dealing(read_cards("Kh K 0 0s 5 5 5 5 5"))
    assert shoe.not_yet_seen() == dict.fromkeys("A2346789TJQ", 4) | {"K": 2, "5": 0}
    assert shoe.unnamed_tens == 2
    assert set(Shoe(8).not_yet_seen().values()) == {32}


def test_an_empty_shoe_holds_no_card():
    assert Shoe(1).burning((), 51).cannot_hold(KING) is None
    assert Shoe(1).burning((), 53).left == 0
    assert Shoe(1).burning((), 52).cannot_hold(KING) == "All 52 cards of this shoe are already out."


@pytest.mark.parametrize(
    ("decks", "all_but_one", "card", "limit"),
    [
        (1, "", "5h", "1 deck holds only 1 × 5♥"),
        (2, "Th", "Th", "2 decks hold only 2 × 10♥"),
        (1, "5 5h 5s", "5", "1 deck holds only 4 × 5"),
        (2, "K " * 7, "K", "2 decks hold only 8 × K"),
        (1, "Kh Qh Jh", "0h", "1 deck holds only 4 × 10/J/Q/K♥"),
        (1, "0 " * 15, "K", "1 deck holds only 16 × 10/J/Q/K"),
        (1, "K Qs " + "0 " * 13, "0", "1 deck holds only 16 × 10/J/Q/K"),
    ],
)
def test_the_last_copy_of_a_card_is_allowed_and_the_next_is_not(decks, all_but_one, card, limit):
    card = CARDS[card]
    shoe = Shoe(decks).dealing(read_cards(f"2 3h {all_but_one}"))
    assert shoe.cannot_hold(card) is None
    assert shoe.dealing((card,)).cannot_hold(card) == f"{limit}, and all have been seen."


def test_a_running_count_adds_one_card_at_a_time():
    count = CardCount(1, read_cards("5 5 " + "0 " * 16))
    count.add(FIVE)
    assert count.too_many(FIVE) is None
    count.add(FIVE)
    assert "4 × 5" in count.too_many(CARDS["5h"])
