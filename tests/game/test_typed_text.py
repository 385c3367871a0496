import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablekeeper.errors import Ambiguous, TablekeeperError
from tablekeeper.game.cards import CARDS, read_cards
from tablekeeper.house.bet_input import read_bet_line
from tablekeeper.house.loading import load_rules
from tablekeeper.money import Currency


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
