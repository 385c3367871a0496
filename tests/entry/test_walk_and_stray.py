import pytest

from tablekeeper.betting.bets import Wager
from tablekeeper.entry.draft import WagerDraft
from tablekeeper.entry.keys import Expecting, KeyKind, KeyPress, meaning_of
from tablekeeper.entry.stray import StrayWager
from tablekeeper.entry.walk import SeatWalk
from tablekeeper.errors import Refusal
from tablekeeper.house.loading import load_rules

REPEATED = (Wager("1", "banker", 10000), Wager("1", "tie", 500), Wager("2", "player", 2500))


def walked(typed, rules="standard", placed=REPEATED):
    """A walk after these keypad keys, where = is Enter."""
    walk = SeatWalk(WagerDraft(load_rules(rules), placed, frozenset(placed), placed))
    for key in typed:
        press = KeyPress(KeyKind.ENTER) if key == "=" else KeyPress(KeyKind.KEYPAD, key)
        assert walk.receive(meaning_of(press, Expecting.STAKES))
    return walk


@pytest.mark.parametrize(
    ("typed", "first_seat", "in_hand"),
    [
        ("=", {"banker": 10000, "tie": 500}, "2"),
        ("/", {"player": 10000}, "2"),
        ("*", {"banker": 10000}, "2"),
        ("-", {}, "2"),
        ("50=", {"banker": 5000}, "2"),
        ("200/", {"player": 20000}, "2"),
        ("12-50*", {"banker": 1250}, "2"),
        ("./", {"player": 10000, "tie": 500}, "2"),
        ("25.", {"banker": 10000, "tie": 2500}, "1"),
        ("25..*", {"banker": 10000, "player_pair": 2500}, "2"),
        ("25...", {"banker": 10000, "tie": 500, "banker_pair": 2500}, "1"),
        ("25....", {"banker": 10000, "tie": 500}, "1"),
        ("25.10..*", {"banker": 10000, "tie": 2500, "player_pair": 1000}, "2"),
        ("59+0*", {"banker": 5000}, "2"),
        ("-+", {"banker": 10000, "tie": 500}, "1"),
        ("/9.+", {"player": 10000}, "2"),
    ],
)
def test_the_keys_of_one_seat(typed, first_seat, in_hand):
    walk = walked(typed)
    assert {wager.bet: wager.stake for wager in walk.draft.wagers_of("1")} == first_seat
    assert (walk.seat, walk.finished) == (in_hand, False)


@pytest.mark.parametrize(
    ("rules", "typed"), [("standard", "=" * 7), ("commission-boxes", "=" * 14), ("standard", "/0"), ("standard", "+")]
)
def test_a_walk_ends_after_the_last_seat_or_when_told(rules, typed):
    assert (walked(typed[:-1], rules).finished, walked(typed, rules).finished) == (False, True)


def test_a_second_bettor_who_has_played_gets_a_turn():
    assert walked("=", placed=(Wager("1b", "player", 500),)).seat == "1b"


@pytest.mark.parametrize(("typed", "said"), [("==/", "Give the stake"), ("==5=", "Which hand"), ("=.", "for Tie")])
def test_a_walk_guesses_no_stake_and_no_hand(typed, said):
    with pytest.raises(Refusal, match=said):
        walked(typed)


def caught(typed, rules="standard"):
    """The text that is caught, when every rank typed before it has become a card."""
    stray = StrayWager()
    cards = 0
    for key in typed.upper():
        if text := stray.caught(KeyPress(KeyKind.CHARACTER, key), cards, load_rules(rules)):
            return text
        cards += key in "A234567890TJQK"
    return None


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("8 b 500", "8 b"),
        ("1 p 100", "1 p"),
        ("r 2  p", "2  p"),
        ("6 t 25", "6 t 25"),
        ("6 t 100", "6 t 100"),
        ("6 t 1,250", "6 t 1,"),
        ("6 tie 5", "6 ti"),
        ("6 t 2 5", None),
        ("6t25", None),
        ("6 t 10 5", None),
        ("6 k 25", None),
        ("4 t 25", None),
        ("8 m", None),
        ("8 h 9 s", None),
        ("k 6 t 25", None),
    ],
)
def test_keys_are_a_wager_only_when_they_cannot_be_cards(typed, text):
    assert caught(typed) == text


def test_a_seat_of_two_digits_is_caught():
    assert caught("10 b 50", "commission-boxes") == "10 b"
