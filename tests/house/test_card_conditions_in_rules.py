"""Conditions on the cards, and prices, as a house writes them and as the table and the trainer then use them."""

import json

import pytest

from dealer import bet, enter, house, in_memory, rules_of
from tablekeeper.betting.bets import Wager
from tablekeeper.errors import RulesError
from tablekeeper.game.calls import Names
from tablekeeper.game.cards import CARDS, read_cards
from tablekeeper.game.coup import CardPlace, Hand, Winner
from tablekeeper.house.available_rules import export
from tablekeeper.house.draft import Draft
from tablekeeper.house.loading import SHIPPED, load_rules
from tablekeeper.house.offers import MORE_BETS, offers_for
from tablekeeper.house.warnings import cautions, price_warnings
from tablekeeper.house.wording import show_when
from tablekeeper.table.commands import NameCard, Settle
from tablekeeper.training.mock import moves as m
from tablekeeper.training.mock.trainee_coup import Stage, TraineeCoup
from tablekeeper.training.skills import Skill

FELT = MORE_BETS.read_text(encoding="utf-8")


def with_ranks(folder, ranks):
    return house(folder, f"bets.own.lines = [{{ when = {{ banker_ranks = {ranks} }}, pays = 1 }}]")


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ('"QK"', ("KQ",)),
        ('" k-q "', ("KQ",)),
        ('"10A"', ("AT",)),
        ('"10 10"', ("TT",)),
        ('["77", "KQ", "QK"]', ("KQ", "77")),
    ],
)
def test_two_ranks_are_read_in_either_order_and_written_back(tmp_path, written, read):
    rules = with_ranks(tmp_path, written)
    assert rules.bets["own"].lines[0].when == {"banker_ranks": read}
    export(rules, tmp_path / "copy.toml")
    assert load_rules(tmp_path / "copy.toml") == rules


def test_every_two_ranks_fit_in_one_list(tmp_path):
    every = [first + second for first in "A23456789TJQK" for second in "A23456789TJQK"]
    assert len(with_ranks(tmp_path, json.dumps(every)).bets["own"].lines[0].when["banker_ranks"]) == 91


@pytest.mark.parametrize("written", ['"K"', '"10"', '"KQJ"', '"K0"', '"KhQh"', "77", "true", "[]", '["K", "Q"]'])
def test_what_is_not_two_ranks_is_refused_with_its_place(tmp_path, written):
    with pytest.raises(RulesError) as caught:
        with_ranks(tmp_path, written)
    assert "is not two ranks" in dict(caught.value.problems)["bets.own.lines[1].when.banker_ranks"]


@pytest.mark.parametrize(
    ("when", "words"),
    [
        ({"player_suited": (True,), "player_ranks": ("KQ",)}, "Player starts with suited K-Q"),
        ({"banker_ranks": ("AT", "77")}, "Banker starts with A-10 or 7-7"),
        (
            {"banker_two_card_total": (3,), "player_third_card": (8,)},
            "Player’s third card is worth 8, Banker’s first two cards make 3",
        ),
    ],
)
def test_the_conditions_read_plainly(when, words):
    assert show_when(when, Names()) == words


@pytest.mark.parametrize(("price", "meant"), [("1:8", "8 to 1"), ("1 to 10", "10 to 1"), ("1/50", "50 to 1")])
def test_a_backwards_price_is_read_as_written_and_warned_of(tmp_path, cli, price, meant):
    rules = house(tmp_path, f'bets.tie.lines = [{{ when = {{ winner = "tie" }}, pays = "{price}" }}]')
    assert rules.bets["tie"].lines[0].result.pays < 1
    (caution,) = cautions(rules)
    assert caution[:2] == ("backwards_price", "bets.tie.lines[1].pays") and f"mean {meant}?" in caution.message
    status, _, error = cli("odds", "--rules", tmp_path / "house.toml")
    assert status == 0 and caution.message in error


def test_one_backwards_line_among_right_ones_is_named(tmp_path):
    (warning,) = price_warnings(house(tmp_path, FELT.replace('"25:1"', '"1:25"', 1)))
    assert warning.startswith("Player Royal Match, line 1: 1 to 25")


@pytest.mark.parametrize("name", SHIPPED)
def test_real_prices_under_even_money_get_no_warning(tmp_path, name):
    assert price_warnings(house(tmp_path, "", extends=name)) == []


def test_nineteen_to_twenty_gets_no_warning(tmp_path):
    lines = '[{ when = { winner = "tie" }, result = "push" }, { when = { winner = "banker" }, pays = "19:20" }]'
    assert price_warnings(house(tmp_path, f"bets.banker.lines = {lines}")) == []


def test_bets_for_both_hands_are_offered_together_and_none_needs_a_warning():
    draft = Draft(load_rules())
    offers = {offer.name: offer for offer in offers_for(draft.rules)}
    for name in ("Dragon Bonus", "Royal Match", "3 Giving 8", "Three of a kind"):
        draft.add_offer(offers[name])
    draft.read()
    added = list(draft.finished().bets.values())[5:]
    assert [bet.id for bet in added[:4]] == ["player_bonus", "banker_bonus", "player_royal_match", "banker_royal_match"]
    assert [bet.id for bet in added if bet.example] == ["player_trips", "banker_trips"]
    assert len(added) == 7 and cautions(draft.rules) == []


def test_an_offer_adds_only_the_hand_that_is_missing(tmp_path):
    rules = house(tmp_path, "bets.player_bonus.remove = true", extends="commission-boxes")
    assert [offer.bets for offer in offers_for(rules) if offer.name == "Dragon Bonus"] == [("player_bonus",)]


def test_the_table_asks_for_a_third_card_only_while_it_matters():
    keeper = in_memory(FELT)
    bet(keeper, "1 player_trips 10", "2 three_giving_eight 10")
    third = CardPlace(Hand.PLAYER, 2)
    assert enter(keeper, "J 0 J 7 0").undetermined().question == (third, True)
    keeper.do(NameCard(third, CARDS["J"]))
    assert [payout.net for payout in keeper.do(Settle()).played[-1].payouts] == [-10_00, 3000_00]


def asked_at_mock_table(bet_id, player, banker):
    """Each question, when every answer is a king or a heart."""
    coup = TraineeCoup(rules_of(FELT), (Wager("1", bet_id, 100),))
    dealt = [
        m.Dealt(hand, card) for hand, cards in zip(Hand, (player, banker), strict=True) for card in read_cards(cards)
    ]
    for move in (*dealt, m.Stood(), m.Declared(Winner.TIE)):
        coup = coup.after(move, 0)
    questions = []
    while coup.stage is Stage.NAMING:
        place, rank = coup.asked
        questions.append(f"{place.hand[0]}{place.position + 1} {'rank' if rank else 'suit'}")
        card = coup.coup.card(place)
        coup = coup.after(m.Named(*place, CARDS["K" + card.suit if rank else card.rank + "h"]), 0)
    coup.rules.settle(coup.wagers, coup.coup)
    return questions, coup


@pytest.mark.parametrize(
    ("bet_id", "player", "banker", "questions"),
    [
        # The same questions, whether or not the bet can still win.
        ("player_trips", "J J 0", "0 7", ["p3 rank"]),
        ("player_trips", "2 3 0", "0 7", ["p3 rank"]),
        ("banker_royal_match", "0 9", "0 5", ["b1 rank", "b1 suit", "b2 suit"]),
        ("banker_royal_match", "0 9", "0 Q", ["b1 rank", "b1 suit", "b2 suit"]),
        ("three_giving_eight", "0 0 8", "0 3", []),
    ],
)
def test_the_mock_table_asks_by_the_bet_and_not_by_the_result(bet_id, player, banker, questions):
    assert asked_at_mock_table(bet_id, player, banker)[0] == questions


def test_a_stored_table_test_may_name_a_card_that_is_no_longer_asked_for():
    _, coup = asked_at_mock_table("player_pair", "4 5", "0 7")
    assert coup.after(m.Named(Hand.BANKER, 0, CARDS["K"]), 0).coup.banker == ("K", "7")


@pytest.mark.parametrize("skill", [Skill.PAYOUT, Skill.LAYOUT, Skill.SPOT_ERROR])
def test_worksheets_are_set_under_such_bets(tmp_path, cli, skill):
    house(tmp_path, FELT)
    status, out, _ = cli(
        "worksheet", "--skill", skill, "--count", 12, "--seed", 1, "--rules", tmp_path / "house.toml", "--json"
    )
    assert status == 0 and len(json.loads(out)["questions"]) == 12


def test_a_simulated_shoe_with_such_bets_audits_clean(tmp_path, cli):
    house(tmp_path, FELT)
    journal = tmp_path / "shoe.db"
    assert cli("simulate", "--shoes", 1, "--journal", journal, "--rules", tmp_path / "house.toml")[0] == 0
    status, out, _ = cli("audit", journal, "--json")
    assert status == 0 and "royal_match" in out
