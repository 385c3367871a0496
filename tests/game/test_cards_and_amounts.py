from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablekeeper.errors import Ambiguous, TablekeeperError, Unreadable
from tablekeeper.game.cards import CARDS, read_cards
from tablekeeper.game.pairs import is_pair
from tablekeeper.house.loading import load_rules
from tablekeeper.house.naming import read_bet_line
from tablekeeper.money import Currency, Direction, read_number, round_to


@pytest.mark.parametrize(
    ("text", "cards"),
    [("k, 10; t 1", "K T T A"), ("kh 10♥ 0", "Kh Th 0"), ("K of Hearts, ace of spades", "Kh As"), ("♠9 Ｑ", "9s Q")],
)
def test_cards_are_read_as_people_write_them(text, cards):
    assert read_cards(text) == tuple(cards.split())


@pytest.mark.parametrize("text", ["Z", "11", "Kx", "KK"])
def test_a_bad_card_is_named(text):
    with pytest.raises(Unreadable, match=text):
        read_cards(f"2 {text}")


@pytest.mark.parametrize(("cards", "pair"), [("K K", True), ("T K", False), ("0 0", False), ("4h 4s", True)])
def test_a_pair_is_equal_rank(cards, pair):
    assert is_pair(read_cards(cards)) is pair


@pytest.mark.parametrize(
    ("text", "minor"),
    [("1.250,50", 125050), ("$1,250.50", 125050), ("1,250", 125000), ("12,5", 1250), ("(25)", -2500), ("7 €", 700)],
)
def test_amounts_are_read_exactly(text, minor):
    assert Currency().read(text) == minor


@pytest.mark.parametrize("text", ["10.001", "1.000", "1e3", "nan", "", "1,2,3", "9" * 20])
def test_a_doubtful_amount_is_refused(text):
    with pytest.raises(Unreadable):
        Currency().read(text)


def test_thousands_or_decimals_is_never_guessed():
    with pytest.raises(Ambiguous):
        read_number("1.250", None)


@pytest.mark.parametrize(("direction", "rounded"), [("up", 75), ("down", 50), ("nearest", 50)])
def test_rounding_follows_its_direction(direction, rounded):
    assert round_to(Fraction(60), 25, Direction(direction)) == rounded


@pytest.mark.parametrize(
    ("rules", "line", "bet"),
    [
        ("standard", "3 b 100", "banker"),
        ("standard", "3 PP 100", "player_pair"),
        ("half-on-six", "3 egalite 100", "tie"),
        ("half-on-six", "3 6 100", "number_6"),
        ("side-bets", "3 b 100", "banker"),
        ("side-bets", "3 tie 3 100", "tie_3"),
    ],
)
def test_the_bet_line_completes_names(rules, line, bet):
    wager = read_bet_line(line, load_rules(rules))
    assert (wager.seat, wager.bet, wager.stake) == ("3", bet, 10000)


def test_a_name_that_fits_two_bets_is_not_guessed():
    with pytest.raises(Ambiguous):
        read_bet_line("3 num 100", load_rules("half-on-six"))


@given(st.text() | st.text("0123456789.,-+ ()$€AKQThsdc♥;bpt"))
def test_any_text_is_read_or_clearly_refused(text):
    readers = {
        read_cards: lambda cards: all(card in CARDS for card in cards),
        Currency().read: lambda amount: type(amount) is int,
        lambda line: read_bet_line(f"3 {line}", load_rules()): lambda wager: wager.stake >= 0,
    }
    for read, sound in readers.items():
        try:
            assert sound(read(text))
        except TablekeeperError as refusal:
            assert 10 < len(str(refusal)) < 500
