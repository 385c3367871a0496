import pytest

from tablekeeper.errors import Unreadable
from tablekeeper.game.cards import CARDS, read_card, read_cards, show_cards
from tablekeeper.game.hand_facts import possible_facts
from tablekeeper.game.pairs import is_pair


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("k, 10; t 1", "K T T A"),
        ("kh 10♥ 0", "Kh Th 0"),
        ("K of Hearts, ace of spades", "Kh As"),
        ("♠9 Ｑ", "9s Q"),
        (" 7 di quadri, 2 clubs, ", "7d 2c"),
        ("K 红桃5 h4", "K 5h 4h"),
        ("A♥\ufe0f", "Ah"),
    ],
)
def test_cards_are_read_as_people_write_them(text, cards):
    assert read_cards(text) == tuple(cards.split())


def test_one_card_may_have_spaces_in_it():
    assert read_card(" queen of clubs ") == "Qc"


@pytest.mark.parametrize("text", ["Z", "11", "Kx", "KK", "h", "♥"])
def test_a_bad_card_is_named(text):
    with pytest.raises(Unreadable) as refusal:
        read_cards(f"2 {text}")
    assert refusal.value.headline == f"“{text}” is not a card."
    assert refusal.value.detail.startswith("Write A, 2 to 10")


def test_tens_count_nothing_in_a_hand_and_ten_in_a_burn():
    cards = read_cards("A 2 3 4 5 6 7 8 9h T J Q Ks 0")
    assert [card.value for card in cards] == [1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 0, 0, 0, 0]
    assert [card.burn_value for card in cards] == [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 10]


def test_a_card_has_a_rank_and_perhaps_a_suit():
    assert [(card.rank, card.suit) for card in (CARDS["Th"], CARDS["K"])] == [("T", "h"), ("K", "")]
    assert show_cards(read_cards("Th Ks 2d Ac 0 7")) == "10♥ K♠ 2♦ A♣ 0 7"


@pytest.mark.parametrize(
    ("cards", "pair"),
    [("K K", True), ("T K", False), ("0 0", False), ("4h 4s", True), ("4 4 5", True), ("4 5 5", False), ("4", False)],
)
def test_a_pair_is_equal_rank_in_the_first_two_cards(cards, pair):
    assert is_pair(read_cards(cards)) is pair


@pytest.mark.parametrize(
    ("cards", "kinds"),
    [
        ("4h 4h", "perfect"),
        ("4h 4d", "coloured"),
        ("4s 4c", "coloured"),
        ("4h 4s", "mixed"),
        ("4c 4d", "mixed"),
        ("4h 4", "perfect coloured mixed"),
        ("4 4h", "perfect coloured mixed"),
    ],
)
def test_the_suits_decide_the_kind_of_pair(cards, kinds):
    assert possible_facts(read_cards(cards)) == {("44", kind, "") for kind in kinds.split()}


def test_an_unnamed_ten_may_or_may_not_pair_a_king():
    assert possible_facts(read_cards("0h Kh")) == {(ranks, "perfect", "") for ranks in ("KK", "KQ", "KJ", "KT")}
