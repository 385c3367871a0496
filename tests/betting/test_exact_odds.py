import json
from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations
from math import perm

import pytest

from dealer import house
from tablekeeper.betting.bets import Outcome
from tablekeeper.betting.odds import Uncountable, odds_of, winner_chances
from tablekeeper.game.cards import CARDS, RANKS, SUITS, read_cards
from tablekeeper.game.coup import Winner, deal
from tablekeeper.game.shoe import Shoe
from tablekeeper.house.loading import SHIPPED, load_rules

PLAIN = {"player": "1.2351", "tie": "14.3596"}
PAIRS = {"player_pair": "10.36", "banker_pair": "10.36"}
BONUSES = {"player_bonus": "2.65", "banker_bonus": "9.37"}
DRAGONS = {"dragon_7": "7.61", "panda_8": "10.19"}
OTHERS = {
    "either_pair": "13.71",
    "perfect_pair": "13.03",
    "tiger_pair": "16.12",
    "small": "5.28",
    "big": "4.35",
    "lucky_6": "16.68",
    "small_tiger": "14.33",
    "big_tiger": "15.25",
    "tiger_tie": "30.74",
    "lucky_7": "18.30",
    "super_lucky_7": "14.83",
}
PUBLISHED = {
    "standard": PLAIN | PAIRS | {"banker": "1.0579"},
    "half-on-six": {"player": "1.24", "banker": "1.4548", "tie": "14.44"},
    "commission-boxes": PLAIN | BONUSES | {"banker": "1.0579", "tie": "4.8440"},
    "seven-pushes": PLAIN | DRAGONS | {"banker": "1.0183"},
    "side-bets": PLAIN | PAIRS | BONUSES | DRAGONS | OTHERS | {"banker": "1.4581"},
}
MIXED_BET = """
[bets.mixed]
commission = "4%"
lines = [
  { when = { same_pairs = true, player_pair = "perfect" }, pays = 90 },
  { when = { same_pairs = true }, pays = 50 },
  { when = { winner = "player", margin = 5 }, result = "lose" },
  { when = { player_pair = "coloured", banker_pair = ["mixed", "perfect"] }, pays = 31 },
  { when = { banker_pair = "mixed", winner = "banker", cards = [5, 6] }, pays = 7 },
  { when = { player_pair = true, banker_pair = false, margin = [0, 1, 5] }, result = "push" },
  { when = { player_pair = false, winner = "tie" }, pays = "1:3" },
]
"""


def edge(bet, decks):
    return float(odds_of(bet, Shoe(decks)).edge * 100)


def holding(cards, decks):
    """A shoe from which all but these cards have been seen."""
    whole = Counter([CARDS[rank + suit] for rank in RANKS for suit in SUITS] * decks)
    return Shoe(decks).dealing(tuple((whole - Counter(cards)).elements()))


def dealt_out(bet, cards):
    """Win, push, mean gain and mean square, from dealing and settling every order of the cards."""
    results = Counter()
    for order, copies in Counter(permutations(cards, 6)).items():
        results[bet.result(deal(order)[0])] += Fraction(copies, perm(len(cards), 6))
    gains = {each: -1 if each.outcome is Outcome.LOSE else each.pays * (1 - bet.commission) for each in results}
    mean, square = (sum(chance * gains[each] ** power for each, chance in results.items()) for power in (1, 2))
    win, push = (sum(results[each] for each in results if each.outcome is o) for o in (Outcome.WIN, Outcome.PUSH))
    return win, push, -mean, square - mean**2


@pytest.mark.parametrize(
    ("decks", "banker", "player", "tie"),
    [
        (8, 2_292_252_566_437_888, 2_230_518_282_592_256, 475_627_426_473_216),
        (6, 403_095_751_234_560, 392_220_492_728_832, 83_552_962_932_288),
    ],
)
def test_the_published_counts_of_deals_come_out_to_the_last_digit(decks, banker, player, tie):
    counts = {winner: chance * perm(52 * decks, 6) for winner, chance in winner_chances(Shoe(decks)).items()}
    assert counts == {Winner.BANKER: banker, Winner.PLAYER: player, Winner.TIE: tie}


@pytest.mark.parametrize("name", SHIPPED)
def test_every_shipped_bet_has_its_published_edge(name):
    rules, published = load_rules(name), PUBLISHED[name]
    ungrouped = [bet for bet in rules.bets.values() if not bet.group]
    places = {bet_id: len(figure.partition(".")[2]) for bet_id, figure in published.items()}
    assert {bet.id: f"{edge(bet, rules.decks):.{places[bet.id]}f}" for bet in ungrouped} == published


def test_ties_on_a_number_have_their_published_prices_and_range_of_edges():
    bets = [load_rules("side-bets").bets[f"tie_{number}"] for number in range(10)]
    assert [bet.lines[0].result.pays for bet in bets] == [150, 215, 225, 200, 120, 110, 45, 45, 80, 80]
    edges = [round(edge(bet, 8), 2) for bet in bets]
    assert (min(edges), max(edges)) == (6.39, 12.45)


def test_winning_numbers_have_their_published_chances_and_push_on_any_tie():
    chances = [0.9772, 1.7781, 2.7175, 4.9886, 6.7960, 11.6371, 15.8611, 21.7145, 24.0230]
    for number, (chance, pays) in enumerate(zip(chances, [85, 45, 30, 16, 11, 6, 4.5, 3, 2.5], strict=True), 1):
        odds = odds_of(load_rules("half-on-six").bets[f"number_{number}"], Shoe(6))
        assert round(float(odds.win) * 100, 4) == chance
        assert odds.push == Fraction(83_552_962_932_288, perm(312, 6))
        assert odds.edge == 1 - odds.push - odds.win * (1 + Fraction(pays))


@pytest.mark.parametrize("decks", range(1, 13))
def test_pairs_follow_their_closed_form_for_any_number_of_decks(decks):
    assert odds_of(load_rules().bets["player_pair"], Shoe(decks)).win == Fraction(4 * decks - 1, 52 * decks - 1)
    assert sum(winner_chances(Shoe(decks)).values()) == 1


@pytest.mark.parametrize(
    "left", ["Kh Kh Kd Qs Qc 5h", "Kh Kh Kd Ks Qs Qc 5h", "3h 3h 3d 3s 8c 8s Th", "Ah 2h 3d 4s 5c 6s"]
)
def test_a_part_dealt_shoe_agrees_with_dealing_every_order(tmp_path, left):
    bet, cards = house(tmp_path, MIXED_BET).bets["mixed"], read_cards(left)
    assert odds_of(bet, holding(cards, 2)) == dealt_out(bet, cards)


@pytest.mark.parametrize(("vague", "could_be"), [("K", "Kh Kh Kd Ks"), ("0 0", "Kh Kh Kd Ks Qs Qc")])
def test_a_card_seen_in_part_gives_the_mean_over_all_that_it_could_be(tmp_path, vague, could_be):
    bet, shoe = house(tmp_path, MIXED_BET).bets["mixed"], holding(read_cards("Kh Kh Kd Ks Qs Qc 5h 5d 7c"), 2)
    seen = read_cards(vague)
    each = [odds_of(bet, shoe.dealing(cards))[:3] for cards in combinations(read_cards(could_be), len(seen))]
    assert odds_of(bet, shoe.dealing(seen))[:3] == tuple(sum(figure) / len(each) for figure in zip(*each, strict=True))


def test_unseen_burned_cards_change_nothing():
    assert winner_chances(Shoe(8).burning((), 10)) == winner_chances(Shoe(8))


def test_a_shoe_that_may_not_finish_a_coup_is_not_counted():
    with pytest.raises(Uncountable, match="Fewer than six"):
        winner_chances(holding(read_cards("Ah 2h 3d 4s 5c"), 1))


def test_six_cards_are_enough_but_not_if_one_is_burned():
    shoe = holding(read_cards("Kh Ks Kd Qc Qh Qs"), 1)
    assert winner_chances(shoe)[Winner.TIE] == 1
    with pytest.raises(Uncountable, match="Fewer than six"):
        winner_chances(shoe.burning((), 1))


@pytest.mark.parametrize("seen", ["Kh Kh", "5 5 5 5 5", "5h 5s 5d 5c 5", "5 5 5 5h 5s"])
def test_an_impossible_shoe_is_not_counted(seen):
    with pytest.raises(Uncountable) as refusal:
        winner_chances(Shoe(1).dealing(read_cards(seen)))
    assert refusal.value.headline == "More cards were seen than the shoe holds."
    assert refusal.value.detail.startswith("1 deck holds only")


def test_pairs_are_not_counted_after_an_unnamed_ten_with_a_suit():
    with pytest.raises(Uncountable, match="after a 0 with a suit"):
        odds_of(load_rules().bets["player_pair"], Shoe(8).dealing(read_cards("5h 0h")))


def test_the_command_counts_a_part_dealt_shoe(cli):
    status, out, _ = cli("odds", "--decks", 1, "--seen", "K K", "K", "--seen", "Kh", "--json")
    data = json.loads(out)
    assert (status, data["rules"], data["decks"], data["seen"]) == (0, "standard", 1, 4)
    assert data["bets"]["player_pair"]["exact"]["win"] == "3/47"


def test_the_command_says_what_it_cannot_count_and_counts_the_rest(cli):
    data = json.loads(cli("odds", "--seen", "0h", "--json")[1])
    assert data["bets"]["player_pair"]["edge"] is None
    assert data["bets"]["tie"]["edge"] > 0
    assert "Player pair: Ranks and suits cannot be counted" in cli("odds", "--seen", "0h")[1]


def test_the_command_marks_example_prices(cli):
    out = cli("odds", "--rules", "half-on-six")[1]
    assert "45 to 1*" in out and "1.4548%" in out and "* An example price" in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--decks", 0], "1 to 12"),
        (["--decks", 13], "1 to 12"),
        (["--seen", "X"], "not a card"),
        (["--decks", 1, "--seen", "Kh Kh"], "More cards were seen"),
    ],
)
def test_the_command_names_what_is_wrong(cli, arguments, cause):
    status, _, error = cli("odds", *arguments)
    assert status == 2 and cause in error
