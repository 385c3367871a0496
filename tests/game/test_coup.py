import pytest

from dealer import coup_of
from tablekeeper.game.cards import CARDS, read_cards
from tablekeeper.game.coup import CardPlace, Coup, EntryOrder, Hand, Winner, deal, restore


def lying(player, banker):
    return Coup(read_cards(player), read_cards(banker))


@pytest.mark.parametrize(
    ("cards", "winner"),
    [
        ("2 K 3 4 7 5", Winner.BANKER),
        ("2 K 3 6 6 4", Winner.PLAYER),
        ("2 K 3 3 8", Winner.TIE),
        ("2 K 3 4 7", None),
    ],
)
def test_the_higher_total_wins_once_the_coup_is_complete(cards, winner):
    coup = coup_of(cards)
    assert coup.winner is winner
    assert coup.cards == read_cards(cards)


@pytest.mark.parametrize(
    ("cards", "natural"),
    [("4 4", True), ("K 9", True), ("4 4 5", True), ("9", False), ("K 7", False), ("2 3 4", False)],
)
def test_a_natural_is_eight_or_nine_in_the_first_two_cards(cards, natural):
    assert lying(cards, "").natural(Hand.PLAYER) is natural


def test_a_coup_is_open_only_with_two_cards_in_each_hand():
    assert [lying(*hands).opened for hands in (("2 3", "4 5"), ("2", "4 5"), ("2 3", "4"))] == [True, False, False]


@pytest.mark.parametrize(
    ("order", "hands", "places"),
    [(EntryOrder.SHOE, "PBPBPB", "P0 B0 P1 B1 P2 B2"), (EntryOrder.FACE_DOWN, "PPBBPB", "P0 P1 B0 B1 P2 B2")],
)
def test_cards_are_entered_in_the_houses_order(order, hands, places):
    coup = Coup()
    asked = ""
    while hand := coup.next_entry(order):
        asked += hand.name[0]
        coup = coup.with_card(hand, CARDS["A"])
    assert asked == hands
    assert [f"{place.hand.name[0]}{place.position}" for place in coup.entered(order)] == places.split()


def test_a_card_is_replaced_in_its_own_place():
    coup = lying("2 3 7", "K 4 5")
    assert coup.card(CardPlace(Hand.BANKER, 1)) == "4"
    assert coup.replacing(CardPlace(Hand.PLAYER, 1), CARDS["A"]) == lying("2 A 7", "K 4 5")
    assert coup.replacing(CardPlace(Hand.BANKER, 0), CARDS["A"]) == lying("2 3 7", "A 4 5")


def test_dealing_leaves_the_cards_that_the_coup_does_not_need():
    assert deal(read_cards("K K 6 7 5 2")) == (lying("K 6", "K 7"), read_cards("5 2"))


@pytest.mark.parametrize(
    ("laid", "right", "surplus"),
    [
        (("K 6 4", "2 3"), ("K 6", "2 3 4"), ""),
        (("2 3 8", "K 3 5"), ("2 3 8", "K 3"), "5"),
        (("2 3 4", "5"), ("2 3", "5"), ""),
        (("5", "2 3 4"), ("5", "2 3"), ""),
    ],
)
def test_hands_that_lie_wrongly_are_restored(laid, right, surplus):
    assert restore(lying(*laid)) == (lying(*right), read_cards(surplus))
