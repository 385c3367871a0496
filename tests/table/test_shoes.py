"""Starting a shoe, changing its rules, the burn and the cut card."""

import pytest

from dealer import bet, enter, in_memory, play, refused, rules_of
from tablekeeper.betting.bets import Wager
from tablekeeper.game.cards import CARDS
from tablekeeper.table import commands as c
from tablekeeper.table import events as e

PLAYER_WINS = "9 K K K"
BURNED_ONCE = "The burn comes once, before the first card of a shoe."


def test_a_shoe_that_no_card_has_left_is_not_started_again():
    keeper = in_memory()
    bet(keeper, "1 banker 10")
    assert refused(keeper, c.NewShoe()) == "This shoe is new: no card has left it."


def test_a_shoe_that_was_only_burned_starts_again_under_its_own_number():
    keeper = in_memory()
    keeper.do(c.BurnCards(CARDS["5"]))
    table = keeper.do(c.NewShoe())
    assert (table.shoe_number, table.shoe.left, table.showing) == (1, 416, False)


def test_a_new_shoe_with_no_wagers_is_one_event():
    keeper = in_memory()
    play(keeper, PLAYER_WINS)
    keeper.do(c.NewShoe(), by="Ann")
    assert [(type(event), event.number, event.by) for event in keeper.events] == [(e.ShoeOpened, 2, "Ann")]


def test_wagers_on_the_layout_stay_for_a_new_shoe():
    keeper = in_memory()
    play(keeper, PLAYER_WINS)
    bet(keeper, "1 banker 10")
    assert keeper.do(c.NewShoe()).wagers == (Wager("1", "banker", 1000),)


def test_wagers_whose_seat_or_bet_the_new_rules_lack_are_dropped():
    keeper = in_memory()
    lines = ("1 banker 10", "8 banker 10", "1 tie 5")
    play(keeper, PLAYER_WINS, *lines)
    bet(keeper, *lines)
    keeper.do(c.ChooseRules(rules_of("[table]\nseats = 3\n[bets.tie]\nremove = true")))
    table = keeper.do(c.NewShoe())
    assert table.wagers == table.pit.last_wagers == (Wager("1", "banker", 1000),)


def test_no_wager_and_no_closed_tray_passes_into_another_currency():
    keeper = in_memory()
    keeper.do(c.CountTray(()))
    play(keeper, PLAYER_WINS, "1 banker 10")
    bet(keeper, "1 banker 10")
    keeper.do(c.ChooseRules(rules_of("half-on-six")))
    assert refused(keeper, c.NewShoe()) == "The new rules use another currency."
    keeper.do(c.CountTray(()))
    table = keeper.do(c.NewShoe())
    assert (table.wagers, table.pit.last_wagers, table.pit.tray) == ((), (), None)


def test_an_open_tray_goes_on_into_the_next_shoe_from_its_first_coup():
    keeper = in_memory()
    play(keeper, PLAYER_WINS)
    keeper.do(c.CountTray(((100, 7),)))
    keeper.do(c.NewShoe())
    play(keeper, PLAYER_WINS, "1 player 10")
    tray = keeper.do(c.RecordPayment(1, "1", "player", 1300)).pit.tray
    assert (tray.opening, tray.win, tray.overpaid) == (700, -1000, 300)


def test_rules_change_at_once_in_an_untouched_shoe():
    table = in_memory().do(c.ChooseRules(rules_of("half-on-six")))
    assert (table.rules.id, table.shoe_number, table.shoe.left, table.next_rules) == ("half-on-six", 1, 312, None)


@pytest.mark.parametrize(
    "touch", [c.SetWagers((Wager("1", "banker", 1000),)), c.BurnCards(CARDS["5"]), c.DealCard(CARDS["5"])]
)
def test_a_wager_a_burn_or_a_card_makes_new_rules_wait(touch):
    keeper = in_memory()
    keeper.do(touch)
    table = keeper.do(c.ChooseRules(rules_of("side-bets")))
    assert (table.rules.id, table.coming_rules.id) == ("standard", "side-bets")


def test_waiting_rules_can_start_a_shoe_that_has_dealt_nothing():
    keeper = in_memory()
    bet(keeper, "1 banker 10")
    keeper.do(c.ChooseRules(rules_of("side-bets")))
    table = keeper.do(c.NewShoe())
    assert (table.rules.id, table.shoe_number) == ("side-bets", 1)


def test_choosing_the_rules_in_force_cancels_the_waiting_ones():
    keeper = in_memory()
    play(keeper, PLAYER_WINS)
    keeper.do(c.ChooseRules(rules_of("side-bets")))
    assert keeper.do(c.ChooseRules(rules_of("standard"))).next_rules is None


def test_a_house_with_no_burn_refuses_one_and_never_waits_for_one():
    keeper = in_memory('[shoe]\nburn = "none"')
    assert refused(keeper, c.BurnCards(CARDS["5"])) == "These house rules have no burn."
    assert not keeper.table.may_burn


def test_a_burn_by_value_needs_the_turned_card():
    assert refused(in_memory(), c.BurnCards()) == "Turn one card and enter it."


def test_a_required_burn_lets_the_deal_begin():
    keeper = in_memory("seven-pushes")
    assert "require a burn" in refused(keeper, c.RuleFaceUp(CARDS["2"]))
    keeper.do(c.BurnCards(CARDS["5"]))
    assert enter(keeper, "2").coup.size == 1


def test_the_burn_card_can_be_given_its_suit():
    keeper = in_memory()
    keeper.do(c.BurnCards(CARDS["5"]))
    shoe = keeper.do(c.BurnCards(CARDS["5h"])).shoe
    assert (shoe.seen, shoe.burned) == (("5h",), 6)


@pytest.mark.parametrize("again", ["5", "6h", None])
def test_there_is_no_second_burn(again):
    keeper = in_memory()
    keeper.do(c.BurnCards(CARDS["5"]))
    assert refused(keeper, c.BurnCards(CARDS.get(again))) == BURNED_ONCE


def test_there_is_no_second_burn_by_decks():
    keeper = in_memory('[shoe]\nburn = "decks"')
    keeper.do(c.BurnCards())
    assert refused(keeper, c.BurnCards(CARDS["5h"])) == BURNED_ONCE


def test_the_burn_is_fixed_once_a_coup_has_been_played():
    keeper = in_memory()
    keeper.do(c.BurnCards(CARDS["5"]))
    play(keeper, PLAYER_WINS)
    assert refused(keeper, c.BurnCards(CARDS["5h"])) == BURNED_ONCE
    assert refused(keeper, c.TakeBack()) == "This coup is settled."


def test_a_burn_is_taken_back_only_once():
    keeper = in_memory()
    keeper.do(c.BurnCards(CARDS["5"]))
    keeper.do(c.TakeBack())
    assert refused(keeper, c.TakeBack()) == "There is no card to take back."


def test_the_cut_card_is_withdrawn_by_reporting_it_again():
    keeper = in_memory()
    assert keeper.do(c.ToggleCutCard()).last_coup == 1
    assert keeper.do(c.ToggleCutCard()).last_coup is None


@pytest.mark.parametrize(
    "command", [c.SetWagers((Wager("1", "banker", 1000),)), c.RepeatWagers(), c.RuleFaceUp(CARDS["2"])]
)
def test_nothing_is_staked_or_drawn_after_the_last_coup(command):
    keeper = in_memory()
    keeper.do(c.ToggleCutCard())
    play(keeper, PLAYER_WINS)
    assert refused(keeper, command) == "The last coup of this shoe has been dealt."
