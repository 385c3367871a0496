import pytest

from dealer import bet, enter, in_memory, play
from tablekeeper.errors import ImpossibleCard, Refusal
from tablekeeper.game.cards import CARDS
from tablekeeper.game.coup import CardPlace, Hand
from tablekeeper.house.loading import SHIPPED, load_rules
from tablekeeper.table import commands as c


@pytest.mark.parametrize(
    ("cards", "command", "rule"),
    [
        ("8 2 K 3", c.DealCard(CARDS["5"]), "natural 8"),
        ("K K 6 7", c.DealCard(CARDS["5"]), "stands on 7"),
        ("2 K 3 4 7 5", c.DealCard(CARDS["5"]), "No more cards"),
        ("K 2 6 3", c.DealCard(CARDS["4"], Hand.PLAYER), "goes to Banker. Player stands on 6"),
        ("2 K 3 4", c.Settle(), "Player is owed a card"),
        ("", c.Settle(), "no card is out"),
        ("2", c.RepeatWagers(), "No more bets"),
        ("2", c.NewShoe(), "in play"),
        ("2", c.BurnCards(CARDS["5"]), "before the first card"),
        ("2", c.NameCard(CardPlace(Hand.PLAYER, 0), CARDS["3h"]), "Take it back"),
        ("", c.TakeBack(), "no card"),
    ],
)
def test_a_refusal_gives_the_rule_and_changes_nothing(keeper_of, cards, command, rule):
    keeper = keeper_of()
    before, last = enter(keeper, cards), keeper.journal.last()
    with pytest.raises(Refusal, match=rule):
        keeper.do(command)
    assert (keeper.table, keeper.journal.last()) == (before, last)


def test_losers_are_taken_before_winners_are_paid_seat_by_seat():
    played = play(in_memory(), "2 K 3 4 7 5", "8 banker 500", "6 player 200", "2 banker 100", "1 tie 10")
    assert [(each.seat, each.net) for each in played.payouts] == [
        ("1", -1000),
        ("6", -20000),
        ("2", 9500),
        ("8", 47500),
    ]


def test_a_face_down_table_enters_players_two_first_and_stores_shoe_order():
    keeper = in_memory('[table]\nentry_order = "face-down"')
    enter(keeper, "2 3 K")
    assert keeper.do(c.TakeBack()).coup.player == ("2", "3")
    assert enter(keeper, "K 4 7 5").coup.cards == tuple("2K3475")


def test_a_wager_is_changed_removed_and_repeated():
    keeper = in_memory()
    bet(keeper, "1 banker 10", "2 tie 5", "1 banker 20", "3b player 5")
    bet(keeper, "2 tie 0")
    play(keeper, "9 K K K")
    assert [(each.seat, each.stake) for each in keeper.do(c.RepeatWagers()).wagers] == [("1", 2000), ("3b", 500)]


@pytest.mark.parametrize(
    ("rules", "turned", "burned"), [("standard", "K", 11), ("standard", "A", 2), ('[shoe]\nburn = "decks"', None, 8)]
)
def test_the_burn_follows_the_house(rules, turned, burned):
    keeper = in_memory(rules)
    shoe = keeper.do(c.BurnCards(CARDS.get(turned))).shoe
    assert (shoe.burned, shoe.left, len(shoe.seen)) == (burned, 416 - burned, bool(turned))
    assert keeper.do(c.TakeBack()).shoe.left == 416


def test_a_required_burn_comes_before_the_first_card():
    with pytest.raises(Refusal, match="require a burn"):
        enter(in_memory("seven-pushes"), "2")


@pytest.mark.parametrize(
    ("after", "out", "coups"), [("stop", "9", 1), ("one-more", "9", 2), ("stop", "", 1), ("one-more", "", 1)]
)
def test_the_cut_card_sets_the_last_coup(after, out, coups):
    keeper = in_memory(f'[shoe]\nafter_cut_card = "{after}"')
    enter(keeper, out)
    keeper.do(c.ToggleCutCard())
    play(keeper, "9 K K K"[len(out) :])
    while not keeper.table.shoe_finished:
        play(keeper, "9 K K K")
    assert len(keeper.table.played) == coups
    with pytest.raises(Refusal, match="new shoe"):
        enter(keeper, "2")
    table = keeper.do(c.NewShoe())
    assert (table.shoe_number, table.shoe.left, table.played) == (2, 416, ())


def test_a_33rd_king_is_refused_until_a_reason_is_given():
    keeper = in_memory()
    for _ in range(16):
        play(keeper, "K K 9 8")
    with pytest.raises(ImpossibleCard, match="32 × K"):
        enter(keeper, "K")
    table = keeper.do(c.DealCard(CARDS["K"], reason="It is there"))
    assert (table.coup.player, table.corrections[0].event.reason) == (("K",), "It is there")


def test_a_suit_that_the_shoe_cannot_hold_is_refused():
    keeper = in_memory("decks = 1")
    enter(keeper, "Kh K")
    with pytest.raises(ImpossibleCard, match="K♥"):
        keeper.do(c.NameCard(CardPlace(Hand.BANKER, 0), CARDS["Kh"]))


def test_new_rules_wait_for_the_next_shoe():
    keeper = in_memory()
    play(keeper, "9 K K K")
    assert keeper.do(c.ChooseRules(load_rules("half-on-six"))).rules.id == "standard"
    table = keeper.do(c.NewShoe())
    assert (table.rules.id, table.shoe.left) == ("half-on-six", 312)


@pytest.mark.parametrize("name", SHIPPED)
def test_choosing_the_rules_in_force_writes_nothing(keeper_of, name):
    keeper = keeper_of(name)
    keeper.do(c.ChooseRules(load_rules(name)))
    assert (keeper.table.rules, keeper.journal.last().id) == (load_rules(name), 1)
