import pickle
from dataclasses import replace
from fractions import Fraction
from itertools import combinations_with_replacement

import pytest

from dealer import coup_of
from tablekeeper.betting.bets import (
    Bet,
    BetResult,
    Outcome,
    PayLine,
    Undetermined,
    printed_odds,
    read_odds,
    show_odds,
    write_odds,
)
from tablekeeper.betting.conditions import CONDITIONS
from tablekeeper.errors import Unreadable
from tablekeeper.game.cards import RANKS
from tablekeeper.game.coup import CardPlace, Hand
from tablekeeper.house.loading import load_rules

PUSH = BetResult(Outcome.PUSH)
LOSE = BetResult(Outcome.LOSE)


def pays(odds):
    return BetResult(Outcome.WIN, Fraction(odds))


def test_a_bet_has_no_commission_or_example_price_unless_given_one():
    bet = Bet("own", (PayLine({"winner": ("tie",)}, pays(8)),), 1, 100)
    assert printed_odds(bet) == "8 to 1"
    assert bet.result(coup_of("K K 7 7")) == pays(8)
    assert bet.result(coup_of("K K 7 6")) == (Outcome.LOSE, 0)


def test_a_repriced_bet_does_not_pay_the_old_price():
    bet = Bet("tie", (PayLine({"winner": ("tie",)}, pays(8)),), 1, 100)
    assert bet.result(coup_of("K K 7 7")) == pays(8)
    assert replace(bet, lines=(PayLine({"winner": ("tie",)}, pays(9)),)).result(coup_of("K K 7 7")) == pays(9)


def test_one_line_about_pairs_is_enough_for_pairs_to_count():
    lines = (PayLine({"winner": ("tie",)}, PUSH), PayLine({"player_pair": (True,)}, pays(11)))
    assert Bet("own", lines, 1, 100).result(coup_of("4 K 4 9")) == pays(11)


def test_rules_that_have_settled_can_be_sent_to_a_background_job():
    bet = load_rules("side-bets").bets["tiger_pair"]
    results = {"4 4 4 4": pays(100), "4 2 4 3": pays(4), "4 2 5 3": LOSE}
    bet.result(coup_of("4 4 4 4"))
    sent = pickle.loads(pickle.dumps(bet))
    assert sent == bet and {cards: sent.result(coup_of(cards)) for cards in results} == results


def test_a_bet_is_equal_to_itself_whatever_it_has_settled():
    used, unused = (Bet("own", (), 1, 100) for _ in range(2))
    used.result(coup_of("K K 7 7"))
    assert used == unused


@pytest.mark.parametrize(
    ("bet", "cards", "result"),
    [
        ("player_pair", "4 0 4 0 K 9", pays(11)),
        ("either_pair", "0 4 0 4", pays(5)),
        ("perfect_pair", "4h 2 4h 3", pays(25)),
        ("perfect_pair", "4h 2 4d 3", LOSE),
        ("tiger_pair", "4 4 4 4", pays(100)),
        ("tiger_pair", "4 9 4 9", pays(20)),
        ("tiger_pair", "4 2 4 3", pays(4)),
    ],
)
def test_a_pair_bet_is_settled_when_the_known_cards_decide_it(bet, cards, result):
    assert load_rules("side-bets").bets[bet].result(coup_of(cards)) == result


@pytest.mark.parametrize(
    ("bet", "cards", "hand", "position", "detail"),
    [
        ("player_pair", "0 9 0 K", Hand.PLAYER, 0, "rank"),
        ("player_pair", "K 9 0 K", Hand.PLAYER, 1, "rank"),
        ("banker_pair", "0 K 0 0 9 9", Hand.BANKER, 1, "rank"),
        ("perfect_pair", "4 2 4 3", Hand.PLAYER, 0, "suit"),
        ("perfect_pair", "2 4h 3 4", Hand.BANKER, 1, "suit"),
    ],
)
def test_a_result_is_never_guessed_and_the_deciding_card_is_named(bet, cards, hand, position, detail):
    with pytest.raises(Undetermined, match=f"{bet} depends on (a|the) {detail}") as refusal:
        load_rules("side-bets").bets[bet].result(coup_of(cards))
    assert refusal.value.question == (CardPlace(hand, position), detail == "rank")


@pytest.mark.parametrize(
    ("text", "odds", "written", "shown"),
    [
        ("8", "8", "8:1", "8 to 1"),
        ("2.5 TO 1", "5/2", "2.5:1", "2.5 to 1"),
        ("9 for 1", "8", "8:1", "8 to 1"),
        ("7 FOR 2", "5/2", "2.5:1", "2.5 to 1"),
        ("1.5 per 1", "1/2", "1:2", "1 to 2"),
        ("19:20", "19/20", "0.95:1", "0.95 to 1"),
        ("0.5", "1/2", "1:2", "1 to 2"),
        ("1/3", "1/3", "1:3", "1 to 3"),
        ("1000000 a 1", "1000000", "1000000:1", "1,000,000 to 1"),
        ("1:1000000", "1/1000000", "0.000001:1", "0.000001 to 1"),
    ],
)
def test_a_price_is_read_and_written_exactly(text, odds, written, shown):
    odds = Fraction(odds)
    assert (read_odds(text), write_odds(odds), show_odds(odds)) == (odds, written, shown)


@pytest.mark.parametrize("text", ["", "evens", "8:0", "0:1", "-8", "8:1:1", "9 for", "9:1 for 1", "9 for 0"])
def test_what_is_not_a_price_is_refused(text):
    with pytest.raises(Unreadable, match="is not a price"):
        read_odds(text)


@pytest.mark.parametrize("text", ["1 for 1", "1 for 9"])
def test_a_price_that_gives_back_no_more_than_the_stake_is_refused(text):
    with pytest.raises(Unreadable, match="wins nothing"):
        read_odds(text)


@pytest.mark.parametrize("text", ["1000001", "1:1000001"])
def test_an_absurd_price_is_refused(text):
    with pytest.raises(Unreadable, match="beyond any real price"):
        read_odds(text)


@pytest.mark.parametrize(
    ("rules", "bet", "printed"),
    [
        ("standard", "banker", "1 to 1, less 5%"),
        ("standard", "player_pair", "11 to 1"),
        ("half-on-six", "banker", "1 to 1, 6 pays 1 to 2"),
        ("half-on-six", "number_2", "45 to 1*"),
        ("seven-pushes", "banker", "1 to 1, 3-card 7 pushes"),
        ("commission-boxes", "player_bonus", "1–30 to 1"),
    ],
)
def test_the_felt_prints_each_price(rules, bet, printed):
    assert printed_odds(load_rules(rules).bets[bet]) == printed


def test_only_the_seven_example_prices_are_marked():
    rules = load_rules("half-on-six")
    assert [bet.id for bet in rules.bets.values() if "*" in printed_odds(bet)] == [f"number_{n}" for n in range(2, 9)]


def test_a_main_bet_prints_only_the_totals_that_push_or_pay_less():
    lines = (
        PayLine({"winning_total": (1, 2)}, PUSH),
        PayLine({"player_total": (3,)}, LOSE),
        PayLine({"player_total": (9,)}, pays(1)),
        PayLine({"winner": ("player",)}, pays(1)),
    )
    assert printed_odds(Bet("player", lines, 1, 100)) == "1 to 1, 1/2 pushes"
    assert printed_odds(Bet("player", lines[:2], 1, 100)) == ""


def test_a_line_may_ask_for_the_values_that_the_manual_lists():
    totals = tuple(range(10))
    pairs = (True, False, "mixed", "coloured", "perfect")
    values = {name: condition.values for name, condition in CONDITIONS.items()}
    for name in ("player_ranks", "banker_ranks"):
        assert sorted(map(sorted, values.pop(name))) == sorted(map(sorted, combinations_with_replacement(RANKS, 2)))
    assert values == {
        **dict.fromkeys(["player_two_card_total", "banker_two_card_total"], totals),
        **dict.fromkeys(["player_third_card", "banker_third_card"], totals),
        **dict.fromkeys(["player_suited", "banker_suited", "player_trips", "banker_trips"], (True, False)),
        "winner": ("player", "banker", "tie"),
        **dict.fromkeys(["player_total", "banker_total", "margin"], totals),
        "winning_total": totals[1:],
        **dict.fromkeys(["player_cards", "banker_cards"], (2, 3)),
        "cards": (4, 5, 6),
        **dict.fromkeys(["player_natural", "banker_natural", "same_pairs"], (True, False)),
        **dict.fromkeys(["player_pair", "banker_pair"], pairs),
    }


@pytest.mark.parametrize(
    ("cards", "when", "holds"),
    [
        ("K K 7 7", {"winning_total": (7,)}, False),
        ("K K 7 7", {"same_pairs": (False,), "player_pair": (False,)}, True),
        ("K K 7 6", {"winning_total": (6, 7), "margin": (1,), "cards": (4,)}, True),
        ("K K 7 6", {"winning_total": (7,), "margin": (2,)}, False),
        ("K K 8 9", {"player_natural": (True,), "banker_natural": (True,)}, True),
        ("K K 2 2 6 7", {"player_natural": (False,), "banker_natural": (False,)}, True),
    ],
)
def test_a_line_matches_when_all_its_conditions_hold(cards, when, holds):
    assert Bet("own", (PayLine(when, PUSH),), 1, 100).result(coup_of(cards)) == (PUSH if holds else LOSE)
