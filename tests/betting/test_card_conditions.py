"""Bets on ranks, suits and third cards, against a plain model that shares no code with the library."""

import random
from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations, product
from math import perm

import pytest

from dealer import coup_of
from tablekeeper.betting.bets import LOSES, Bet, BetResult, Outcome, PayLine, Undetermined
from tablekeeper.betting.odds import Uncountable, chance_of, line_chances, odds_of
from tablekeeper.game.cards import CARDS, read_cards
from tablekeeper.game.coup import CardPlace, Hand
from tablekeeper.game.shoe import Shoe
from tablekeeper.house.loading import load_rules
from tablekeeper.house.offers import MORE_BETS
from tablekeeper.training.coups import coup_giving, results_of

DECK = [rank + suit for rank in "A23456789TJQK" for suit in "shdc"]
BANKER_DRAWS_ON = {3: "012345679", 4: "234567", 5: "4567", 6: "67", 7: ""}


def worth(cards):
    return sum("A23456789".find(card[0]) + 1 for card in cards) % 10


def hands_of(order):
    player, banker, rest = list(order[0:4:2]), list(order[1:4:2]), list(order[4:])
    if max(worth(player), worth(banker)) >= 8:
        return player, banker
    if worth(player) <= 5:
        player.append(rest.pop(0))
        draws = str(worth(player[2:])) in BANKER_DRAWS_ON.get(worth(banker), "0123456789")
    else:
        draws = worth(banker) <= 5
    return player, banker + rest[:1] if draws else banker


def pair_of(first, second):
    if first[0] != second[0]:
        return [False]
    if first == second:
        return [True, "perfect"]
    return [True, "coloured" if (first[1] in "hd") == (second[1] in "hd") else "mixed"]


def facts_of(order):
    """Each condition's true values."""
    player, banker = hands_of(order)
    lead = worth(player) - worth(banker)
    facts = {
        "winner": ["tie"] if lead == 0 else [{True: "player", False: "banker"}[lead > 0]],
        "margin": [abs(lead)],
        "cards": [len(player) + len(banker)],
        "same_pairs": [len({card[0] for card in order[:4]}) == 1],
    }
    for name, hand in (("player", player), ("banker", banker)):
        facts |= {
            f"{name}_total": [worth(hand)],
            f"{name}_pair": pair_of(*hand[:2]),
            f"{name}_two_card_total": [worth(hand[:2])],
            f"{name}_third_card": [worth([card]) for card in hand[2:]],
            f"{name}_suited": [hand[0][1] == hand[1][1]],
            f"{name}_ranks": ["".join(sorted(hand[0][0] + hand[1][0], key="AKQJT98765432".index))],
            f"{name}_trips": [[card[0] for card in hand] == [hand[0][0]] * 3],
        }
    return facts


def first_line(whens, facts):
    """Its position, or the number of lines if none matches."""
    fits = [all(set(facts[name]) & set(values) for name, values in when.items()) for when in whens]
    return [*fits, True].index(True)


def random_lines(rng, all_facts, count, names=None):
    """Lines that some of these coups meet."""
    whens = []
    for _ in range(count):
        one, other = rng.sample(all_facts, 2)
        chosen = rng.sample(names or list(one), rng.randint(2, 4))
        whens.append({name: (*one[name][-1:], *other[name][:1]) for name in chosen if one[name]})
    return whens


def bet_of(whens):
    lines = (PayLine(when, BetResult(Outcome.WIN, Fraction(number))) for number, when in enumerate(whens, 1))
    return Bet("own", tuple(lines), 1, 100)


def holding(cards, decks=3):
    return Shoe(decks).dealing(tuple(map(CARDS.get, (Counter(DECK * decks) - Counter(cards)).elements())))


def offered(bet_id):
    return load_rules(MORE_BETS).bets[bet_id]


OPENING = ["same_pairs", *map("_".join, product(Hand, ["pair", "suited", "ranks", "two_card_total"]))]
SMALL_SHOES = ["Kh Kh Kd Qh Qs 3h 8h", "2h 2h 2d 2s 7h 7h 7c", "Th Jh Jh Jd Js Ah 6d", "Ah 2h 3d 4s 5c 9s"]


@pytest.mark.parametrize("cards", SMALL_SHOES)
def test_any_lines_are_counted_as_dealing_every_order_counts_them(cards):
    rng = random.Random(cards)
    orders = Counter(permutations(cards.split(), 6))
    all_facts = list(map(facts_of, orders))
    for count, names in [(1, None), (6, None), (6, None), (6, OPENING)]:
        whens = random_lines(rng, all_facts, count, names)
        ways = Counter()
        for facts, copies in zip(all_facts, orders.values(), strict=True):
            ways[first_line(whens, facts)] += copies
        expected = [Fraction(ways[line], orders.total()) for line in range(count)]
        assert line_chances(bet_of(whens), holding(cards.split())) == expected, whens


def test_more_lines_than_fit_in_a_word_are_taken_in_order():
    never = {"player_ranks": ("KQ",), "player_pair": (True,)}
    whens = [*[never] * 63, {"player_pair": (True,)}, {"player_ranks": ("KK", "KQ")}, {}]
    pair, king_queen = Fraction(3, 51), Fraction(2 * 4 * 4, 52 * 51)
    assert line_chances(bet_of(whens), Shoe(1)) == [*[0] * 63, pair, king_queen, 1 - pair - king_queen]


@pytest.mark.parametrize("vague", ["K", "0", "0 0", "K 0"])
def test_a_card_seen_in_part_counts_as_all_that_it_could_be(vague):
    cards = ["Kh", "Kh", "Kd", "Ks", "Qh", "Qh", "Js", "3h", "8h"]
    bet = bet_of([{"player_trips": (True,)}, {"banker_suited": (True,), "banker_ranks": ("KQ",)}, {"cards": (5,)}])
    seen = read_cards(vague)
    could_be = [
        chosen
        for chosen in permutations(cards[:7], len(seen))
        if all(given in ("0", card[0]) for given, card in zip(seen, chosen, strict=True))
    ]
    shoe = holding(cards)
    chances = [line_chances(bet, shoe.dealing(read_cards(" ".join(sorted(chosen))))) for chosen in could_be]
    assert line_chances(bet, shoe.dealing(seen)) == [sum(line) / len(chances) for line in zip(*chances, strict=True)]


def test_a_ten_seen_with_only_its_suit_stops_only_bets_on_ranks_and_suits():
    bet = offered("three_giving_eight")
    assert odds_of(bet, Shoe(8).dealing(read_cards("0h"))) == odds_of(bet, Shoe(8).dealing(read_cards("Kd")))
    with pytest.raises(Uncountable):
        odds_of(offered("player_trips"), Shoe(8).dealing(read_cards("0h")))


# Published at wizardofodds.com (Majestic Match, 3 Giving 8, 3-Card Win), and by decks for blackjack's Royal Match.
@pytest.mark.parametrize("bet", ["player_royal_match", "banker_royal_match"])
def test_royal_match_has_its_published_counts_and_edges(bet):
    assert [chance * 86_320 for chance in line_chances(offered(bet), Shoe(8))] == [256, 21_168]
    edges = {decks: round(float(odds_of(offered(bet), Shoe(decks)).edge) * 100, 2) for decks in (1, 2, 4, 6, 8)}
    assert edges == {1: 10.86, 2: 8.33, 4: 7.08, 6: 6.67, 8: 6.46}


def test_3_giving_8_has_its_published_count_and_edge():
    odds = odds_of(offered("three_giving_eight"), Shoe(8))
    assert odds.win * perm(416, 6) == 22_708_577_366_016
    assert round(float(odds.edge), 6) == 0.086823


def test_third_cards_give_the_published_counts_of_three_card_wins():
    for hand, deals in [("player", 942_837_427_226_624), ("banker", 763_885_033_768_960)]:
        assert chance_of({"winner": (hand,), f"{hand}_third_card": tuple(range(10))}, Shoe(8)) * perm(416, 6) == deals


@pytest.mark.parametrize("decks", [1, 5, 12])
def test_both_hands_suited_follows_its_closed_form(decks):
    suit = 13 * decks
    ways = 4 * perm(suit, 4) + 12 * perm(suit, 2) ** 2
    when = {"player_suited": (True,), "banker_suited": (True,), "cards": (4, 5, 6)}
    assert chance_of(when, Shoe(decks)) == Fraction(ways, perm(4 * suit, 4))


def could_be(card):
    return [full for full in DECK if card[0] in (full[0], "0" * (full[0] in "TJQK")) and card[1:] in ("", full[1])]


@pytest.mark.parametrize("cards", SMALL_SHOES[:3])
def test_a_result_is_given_only_if_certain_and_only_what_can_change_it_is_asked(cards):
    rng = random.Random(cards)
    orders = rng.sample(list(permutations(cards.split(), 6)), 100)
    all_facts = list(map(facts_of, orders))
    for order in orders:
        whens = random_lines(rng, all_facts, 3)
        entered = list(order)
        for turn in rng.sample(range(6), 2):
            rank, suit = order[turn]
            entered[turn] = rng.choice([rank, "0", "0" + suit]) if rank in "TJQK" else rank
        lines = {full: first_line(whens, facts_of(full)) for full in product(*map(could_be, entered))}
        coup = coup_of(" ".join(entered[: sum(map(len, hands_of(order)))]))
        if len(set(lines.values())) == 1:
            assert bet_of(whens).result(coup).pays == (lines[order] + 1) % 4
            continue
        with pytest.raises(Undetermined) as raised:
            bet_of(whens).result(coup)
        place, rank = raised.value.question
        turn = [*coup.entered("shoe")].index(place)
        assert any(
            lines[one] != lines[other] and differences(one, other) == [(turn, 0 if rank else 1)]
            for one, other in combinations(lines, 2)
        )


def differences(one, other):
    return [(turn, part) for turn, part in product(range(6), (0, 1)) if one[turn][part] != other[turn][part]]


@pytest.mark.parametrize(
    ("bet", "cards", "position", "rank"),
    [
        # Suits come first here, since two suits that differ make the ranks needless.
        ("player_royal_match", "0 4 0 5", 0, False),
        ("player_royal_match", "0h 4 0 5", 1, False),
        ("player_royal_match", "0h 4 0h 5", 0, True),
        ("player_trips", "J 3 J 4 0", 2, True),
        ("player_trips", "0 3 0 4 0", 0, True),
    ],
)
def test_the_detail_that_matters_most_is_asked_first(bet, cards, position, rank):
    with pytest.raises(Undetermined) as raised:
        offered(bet).result(coup_of(cards))
    assert raised.value.question == (CardPlace(Hand.PLAYER, position), rank)


@pytest.mark.parametrize(
    ("bet", "cards", "pays"),
    [
        ("player_royal_match", "0h 0 0d 9", 0),
        ("player_royal_match", "0h 0 5h 9", 2.5),
        ("player_royal_match", "Jh 0 0h 9", 2.5),
        ("player_trips", "0 3 0 4 5", 0),
        ("player_trips", "J 3 Q 4 0", 0),
        ("player_trips", "0 4 0 4", 0),
        ("banker_trips", "0 2 7 2 2", 300),
        ("three_giving_eight", "0 0 0 3 8", 200),
    ],
)
def test_nothing_is_asked_when_the_cards_as_entered_decide(bet, cards, pays):
    assert offered(bet).result(coup_of(cards)).pays == pays


@pytest.mark.parametrize("decks", [1, 8])
def test_a_drill_finds_a_coup_for_every_possible_result_and_for_no_other(decks):
    whens = [
        {"player_trips": (True,), "banker_trips": (True,), "winner": ("tie",)},
        {"player_ranks": ("KQ",), "banker_ranks": ("KQ",), "player_suited": (True,), "banker_third_card": (8,)},
        {"player_pair": ("perfect",)},
        {"player_trips": (True,), "player_two_card_total": (6,)},
    ]
    bet = bet_of(whens)
    possible = [bet.lines[line].result for line in ([0, 1] if decks == 1 else [0, 1, 2])]
    assert results_of(bet, decks) == [*possible, LOSES]
    for result in results_of(bet, decks):
        coup = coup_giving(bet, result, random.Random(1), decks)
        assert hands_of(coup.cards) == (list(coup.player), list(coup.banker))
        assert max(Counter(coup.cards).values()) <= decks
        assert (first_line(whens, facts_of(coup.cards)) + 1) % 5 == result.pays
