"""Replacing one card, voiding a coup that was never dealt, and repeating wagers as amended."""

import pytest

from dealer import bet, coup_of, enter, in_memory, play, refused, rule
from recorder import wagers_of
from tablekeeper.errors import ImpossibleCard
from tablekeeper.game.cards import CARDS, read_cards
from tablekeeper.game.coup import CardPlace, Coup, Hand
from tablekeeper.table import commands as c

BANKER_WINS = "2 9 K K"
HOLDS_OVER = '[misdeals]\nsurplus_seen = "free-hand"'


def replacing(hand, position, card, reason=""):
    return c.ReplaceCard(CardPlace(Hand(hand), position), CARDS[card], reason)


def hands(player, banker):
    return Coup(tuple(read_cards(player)), tuple(read_cards(banker)))


@pytest.mark.parametrize(
    ("cards", "command", "player", "banker", "owed"),
    [
        ("2 K 3 4 7 5", replacing("player", 0, "A"), "A 3 7", "K 4 5", None),
        ("2 K 3 4 7 5", replacing("banker", 2, "6"), "2 3 7", "K 4 6", None),
        # Player now stands on 6, so the fifth card is Banker's.
        ("2 K 3 4 7", replacing("player", 1, "4"), "2 4", "K 4 7", None),
        (BANKER_WINS, replacing("banker", 0, "3"), "2 K", "3 K", Hand.PLAYER),
        ("2 9", replacing("player", 0, "5"), "5", "9", Hand.PLAYER),
    ],
)
def test_after_one_card_is_replaced_the_tableau_runs_again(cards, command, player, banker, owed):
    keeper = in_memory()
    enter(keeper, cards)
    coup = keeper.do(command).coup
    assert (coup, coup.next) == (hands(player, banker), owed)


def test_at_a_face_down_table_the_cards_stay_in_their_hands():
    keeper = in_memory('[table]\nentry_order = "face-down"')
    enter(keeper, "2 3 K")
    assert keeper.do(replacing("player", 1, "4")).coup == hands("2 4", "K")


def test_a_card_that_would_become_surplus_is_never_dropped():
    keeper = in_memory()
    enter(keeper, "2 K 3 4 7 5")
    assert refused(keeper, replacing("banker", 1, "9")) == "With the 9, the coup ends before the 7 5."


def test_only_a_card_of_the_coup_in_play_can_be_replaced_and_the_same_card_changes_nothing():
    keeper = in_memory()
    enter(keeper, BANKER_WINS)
    assert refused(keeper, replacing("player", 2, "5")) == "No card lies there."
    assert refused(keeper, replacing("player", -1, "5")) == "No card lies there."
    keeper.do(replacing("player", 0, "2"))
    assert keeper.events == []
    keeper.do(c.Settle())
    assert refused(keeper, replacing("player", 0, "5")) == "This coup is settled."


def test_a_replacement_must_fit_the_shoe_without_the_card_it_replaces():
    keeper = in_memory("decks = 1")
    enter(keeper, "4s 4h 4d 4c")
    keeper.do(replacing("player", 0, "4"))
    with pytest.raises(ImpossibleCard):
        keeper.do(replacing("banker", 0, "4d"))
    assert keeper.do(replacing("banker", 0, "4d", "It is there")).coup == hands("4 4d", "4d 4c")


def test_cards_that_a_ruling_fixed_or_held_over_cannot_be_replaced():
    keeper = in_memory(HOLDS_OVER)
    rule(keeper, "2p Kb 3p 4b 7b")
    enter(keeper, "5")
    assert refused(keeper, replacing("player", 2, "6")) == "A ruling fixed these cards."
    assert keeper.do(replacing("banker", 2, "6")).coup == hands("2 3 7", "K 4 6")
    keeper.do(c.Settle())
    rule(keeper, "2p 9b Kp Kb 4p")
    keeper.do(c.Settle())
    enter(keeper, "4 5")
    assert refused(keeper, replacing("player", 0, "6")) == "This coup starts with the 4 that was held over."
    assert keeper.do(replacing("banker", 0, "6")).coup == hands("4", "6")


@pytest.mark.parametrize(("dealt", "left"), [(True, 412), (False, 416)])
def test_a_void_coup_that_was_never_dealt_puts_its_cards_back(dealt, left):
    keeper = in_memory('[table]\nentry_order = "face-down"')
    enter(keeper, "2 9")
    table = keeper.do(c.VoidCoup("Why", dealt))
    assert (table.shoe.left, len(table.shoe.seen), table.played[0].void) == (left, 2 if dealt else 0, True)


@pytest.mark.parametrize(("void", "dealt", "left"), [(True, True, 412), (True, False, 416), (False, False, 412)])
def test_so_does_a_settled_one(void, dealt, left):
    keeper = in_memory()
    play(keeper, "6 T 2 5")
    assert keeper.do(c.Amend(1, coup_of(BANKER_WINS), (), "Why", void, dealt=dealt)).shoe.left == left


def test_a_coup_that_was_ruled_on_was_dealt():
    keeper = in_memory()
    rule(keeper, "2p 9b Kp Kb 4p")
    assert refused(keeper, c.VoidCoup("Why", dealt=False)).startswith("This coup was dealt")
    keeper.do(c.Settle())
    assert refused(keeper, c.Amend(1, Coup(), (), "Why", void=True, dealt=False)).startswith("This coup was dealt")


def test_a_coup_that_was_never_dealt_uses_up_no_last_coup_held_card_free_hand_or_repeat():
    keeper = in_memory(HOLDS_OVER)
    bet(keeper, "1 banker 100")
    rule(keeper, "2p 9b Kp Kb 4p")
    keeper.do(c.Settle())
    keeper.do(c.ToggleCutCard())
    enter(keeper, "4 5")
    table = keeper.do(c.VoidCoup("Why", dealt=False))
    assert (table.last_coup, table.waiting_cards, table.free_hand) == (3, ("4",), True)


@pytest.mark.parametrize(("lines", "repeated"), [((), "1 banker 100"), (("2 tie 5",), "2 tie 5")])
def test_a_coup_that_was_never_dealt_is_repeated_only_if_it_had_wagers(lines, repeated):
    keeper = in_memory()
    play(keeper, BANKER_WINS, "1 banker 100")
    bet(keeper, *lines)
    enter(keeper, "6")
    keeper.do(c.VoidCoup("Why", dealt=False))
    assert keeper.do(c.RepeatWagers()).wagers == wagers_of(keeper, repeated)


@pytest.mark.parametrize(("number", "repeated"), [(2, "2 player 50"), (1, "1 banker 200")])
def test_the_last_coups_wagers_are_repeated_as_amended(number, repeated):
    keeper = in_memory()
    play(keeper, BANKER_WINS, "1 banker 100")
    play(keeper, BANKER_WINS, "1 banker 200")
    keeper.do(c.Amend(number, coup_of(BANKER_WINS), wagers_of(keeper, "2 player 50"), "Wrong seat"))
    assert keeper.do(c.RepeatWagers()).wagers == wagers_of(keeper, repeated)


def test_an_amendment_brings_back_no_bettor_who_has_left():
    keeper = in_memory()
    play(keeper, BANKER_WINS, "1 banker 100", "2 banker 100")
    keeper.do(c.Leave("1"))
    keeper.do(c.Amend(1, coup_of(BANKER_WINS), wagers_of(keeper, "1 banker 20", "2 banker 20"), "Wrong stakes"))
    assert keeper.do(c.RepeatWagers()).wagers == wagers_of(keeper, "2 banker 20")


def test_wagers_are_repeated_as_amended_past_a_free_hand():
    keeper = in_memory(HOLDS_OVER)
    bet(keeper, "1 banker 100")
    rule(keeper, "2p 9b Kp Kb 4p")
    keeper.do(c.Settle())
    play(keeper, "4 9 K K")
    keeper.do(c.Amend(1, coup_of(BANKER_WINS), wagers_of(keeper, "1 banker 20"), "Wrong stake"))
    assert keeper.do(c.RepeatWagers()).wagers == wagers_of(keeper, "1 banker 20")
    keeper.do(c.Amend(2, coup_of("5 9 K K"), (), "Wrong card"))
    assert keeper.table.pit.last_wagers == wagers_of(keeper, "1 banker 20")
