"""Placing wagers, and entering, naming and taking back the cards of one coup."""

import pytest

from dealer import bet, coup_of, enter, in_memory, play, refused
from tablekeeper.betting.bets import Wager
from tablekeeper.errors import ImpossibleCard, Refusal
from tablekeeper.game.cards import CARDS
from tablekeeper.game.coup import CardPlace, Hand
from tablekeeper.table import commands as c
from tablekeeper.table import events as e
from tablekeeper.table.decide import refusal

PLAYER_WINS = "9 K K K"
PLAYERS_FIRST = CardPlace(Hand.PLAYER, 0)
LARGEST_STAKE = 10**12 * 100


@pytest.mark.parametrize(
    ("wager", "words"),
    [
        (Wager("4", "banker", 1000), "There is no seat “4”."),
        (Wager("1", "dragon", 1000), "“dragon” is not a bet"),
        (Wager("1", "banker", -1), "is not a stake"),
        (Wager("1", "banker", LARGEST_STAKE + 1), "is not a stake"),
        (Wager("1", "banker", 0), "Seat 1 has nothing on Banker."),
    ],
)
def test_a_wager_that_cannot_exist_is_refused(wager, words):
    assert words in refused(in_memory(), c.SetWagers((wager,)))


@pytest.mark.parametrize("stake", [1, LARGEST_STAKE])
def test_a_wager_outside_the_limits_is_still_recorded(stake):
    wagers = (Wager("1", "banker", stake),)
    assert in_memory().do(c.SetWagers(wagers)).wagers == wagers


def test_no_wager_is_placed_once_a_card_is_out():
    keeper = in_memory()
    enter(keeper, "2")
    assert refused(keeper, c.SetWagers((Wager("1", "banker", 1000),))) == "No more bets: the first card is out."


def test_placing_no_wagers_records_nothing():
    keeper = in_memory()
    keeper.do(c.SetWagers(()))
    assert keeper.events == []


def test_repeating_fills_only_the_empty_spots():
    keeper = in_memory()
    assert refused(keeper, c.RepeatWagers()) == "The last coup had no wagers to repeat."
    play(keeper, PLAYER_WINS, "1 banker 10", "1 tie 5")
    bet(keeper, "1 banker 30")
    assert keeper.do(c.RepeatWagers()).wagers == (Wager("1", "banker", 3000), Wager("1", "tie", 500))
    assert refused(keeper, c.RepeatWagers()) == "The last coup’s wagers are already on the layout."


@pytest.mark.parametrize("command", [c.SetWagers((Wager("1", "banker", 1000),)), c.DealCard(CARDS["2"])])
def test_a_result_stays_until_the_next_wager_or_card(command):
    keeper = in_memory()
    play(keeper, PLAYER_WINS)
    assert keeper.table.showing
    assert not keeper.do(command).showing


def test_a_card_aimed_at_the_right_hand_is_taken():
    assert in_memory().do(c.DealCard(CARDS["2"], Hand.PLAYER)).coup.player == ("2",)


@pytest.mark.parametrize("command", [c.DealCard(CARDS["3"], Hand.BANKER), c.Settle()])
def test_a_refusal_at_a_face_down_table_gives_that_tables_order_as_its_detail(command):
    keeper = in_memory('[table]\nentry_order = "face-down"')
    enter(keeper, "2")
    error = refusal(keeper.table, command)
    assert "Player" in error.headline
    assert error.detail == "Cards are turned over in the order Player, Player, Banker, Banker."


def test_asking_whether_a_command_is_allowed_gives_no_refusal_if_it_is():
    assert refusal(in_memory().table, c.DealCard(CARDS["2"])) is None


def test_a_blank_reason_accepts_no_impossible_card():
    keeper = in_memory("decks = 1")
    enter(keeper, "Kh")
    with pytest.raises(ImpossibleCard):
        keeper.do(c.DealCard(CARDS["Kh"], reason="  "))
    table = keeper.do(c.DealCard(CARDS["Kh"], reason=" It is\nthere "), by="Ann", at="noon")
    (correction,) = table.corrections
    assert (correction.at, correction.event) == ("noon", e.CardAccepted(CARDS["Kh"], "It is there", "Ann"))


def test_a_coups_corrections_and_time_go_with_it_when_it_settles():
    keeper = in_memory("decks = 1")
    enter(keeper, "9 Kh K")
    corrections = keeper.do(c.DealCard(CARDS["Kh"], reason="It is there")).corrections
    table = keeper.do(c.Settle(), at="noon")
    assert (table.played[0].corrections, table.played[0].at, table.corrections) == (corrections, "noon", ())


@pytest.mark.parametrize(("entered", "named"), [("K", "Kh"), ("Kh", "Ks"), ("0", "Q"), ("0", "0h")])
def test_a_card_gets_its_suit_and_a_nought_its_rank(entered, named):
    keeper = in_memory()
    enter(keeper, f"2 3 {entered}")
    assert keeper.do(c.NameCard(CardPlace(Hand.PLAYER, 1), CARDS[named])).coup.player == ("2", named)


@pytest.mark.parametrize(("entered", "named"), [("0", "9"), ("K", "Q"), ("2", "K")])
def test_naming_never_changes_a_known_rank_or_a_value(entered, named):
    keeper = in_memory()
    enter(keeper, entered)
    assert refused(keeper, c.NameCard(PLAYERS_FIRST, CARDS[named])).startswith("That card was entered as")


@pytest.mark.parametrize("position", [-1, 1])
def test_only_a_card_on_the_table_can_be_named(position):
    keeper = in_memory()
    enter(keeper, "K")
    command = c.NameCard(CardPlace(Hand.PLAYER, position), CARDS["Kh"])
    assert refused(keeper, command) == "Enter a card first, then its suit."


def test_naming_a_card_as_it_already_is_records_nothing():
    keeper = in_memory()
    enter(keeper, "Kh")
    keeper.do(c.NameCard(PLAYERS_FIRST, CARDS["Kh"]))
    assert keeper.events == []


def test_the_last_card_of_a_rank_can_be_named_but_not_as_one_already_seen():
    keeper = in_memory("decks = 1")
    enter(keeper, "K Ks Kd Kc")
    assert "K♠" in refused(keeper, c.NameCard(PLAYERS_FIRST, CARDS["Ks"]))
    assert keeper.do(c.NameCard(PLAYERS_FIRST, CARDS["Kh"])).corrections == ()
    table = keeper.do(c.NameCard(PLAYERS_FIRST, CARDS["Ks"], "It is there"))
    assert (table.coup.player[0], table.corrections[0].event.card) == ("Ks", "Ks")


def test_an_accepted_card_is_named_without_a_second_reason():
    keeper = in_memory("decks = 1")
    enter(keeper, "K K K K")
    keeper.do(c.DealCard(CARDS["K"], reason="It is there"))
    table = keeper.do(c.NameCard(CardPlace(Hand.PLAYER, 2), CARDS["Kh"]))
    assert (table.coup.player[2], len(table.corrections)) == ("Kh", 1)


def test_cards_are_taken_back_last_first():
    keeper = in_memory()
    enter(keeper, "2 K 3 4 7 5")
    left = ["".join(keeper.do(c.TakeBack()).coup.cards) for _ in range(6)]
    assert left == ["2K347", "2K34", "2K3", "2K", "2", ""]


def test_a_coup_waits_for_a_rank_that_a_wager_depends_on():
    keeper = in_memory()
    bet(keeper, "1 player_pair 10")
    table = enter(keeper, "0 9 K K")
    assert (table.undetermined().bet, table.payable) == ("player_pair", ())
    with pytest.raises(Refusal, match="The result of Player pair depends on the rank"):
        keeper.do(c.Settle())
    assert keeper.do(c.NameCard(PLAYERS_FIRST, CARDS["K"])).undetermined() is None
    assert keeper.do(c.Settle()).played[0].payouts[0].net == 11000


def test_the_coup_in_play_is_payable_once_it_is_complete():
    keeper = in_memory()
    keeper.do(c.SetDuty("Ann", ""))
    first = play(keeper, PLAYER_WINS)
    bet(keeper, "1 banker 100")
    assert enter(keeper, "K 9 K").payable == (first,)
    settled, due = enter(keeper, "K").payable
    assert settled == first
    assert (due.number, due.coup, due.dealer, due.house_net) == (2, coup_of("K 9 K K"), "Ann", -9500)
    assert not due.void
