import pytest

from dealer import bet, coup_of, enter, in_memory, play, rule
from tablekeeper.errors import Refusal
from tablekeeper.game.cards import CARDS
from tablekeeper.game.misdeal import show_result
from tablekeeper.table import commands as c


@pytest.mark.parametrize(
    ("drawn", "owed", "result", "burned"),
    [
        ("Kp 2b 6p 3b 4p", "", "Banker wins 9–6", 0),
        ("Kp Kb 6p 7b 5p", "", "Banker wins 7–6", 1),
        ("2p Kb 3p 3b 8p 5b", "", "Tie 3–3", 1),
        ("2p Kb 3p 6b 6p", "4", "Player wins 1–0", 0),
    ],
)
def test_a_misdeal_is_restored_and_the_shoe_stays_true(drawn, owed, result, burned):
    keeper = in_memory()
    rule(keeper, drawn)
    played = play(keeper, owed)
    shoe = keeper.table.shoe
    assert show_result(played.coup, keeper.table.rules.names) == result
    assert (shoe.burned, shoe.left) == (burned, 416 - len(drawn.split()) - len(owed))


def test_money_that_moved_is_set_against_what_is_due():
    keeper = in_memory()
    bet(keeper, "1 banker 100", "2 player 50")
    rule(keeper, "2p Kb 3p 6b 6p", money_moved=True)
    played = play(keeper, "4")
    assert [(each.payout.seat, each.overpaid) for each in played.differences] == [("1", 19500), ("2", -10000)]
    assert keeper.do(c.PutRight(1)).played[0].differences == []


@pytest.mark.parametrize(
    ("setting", "last", "burned", "held"),
    [
        ("", "?-", 0, (None,)),
        ('surplus_unseen = "burn"', "?-", 1, ()),
        ('surplus_seen = "burn-value"', "5p", 6, ()),
        ('surplus_seen = "free-hand"', "5p", 0, ("5",)),
    ],
)
def test_a_surplus_card_gets_the_houses_remedy(setting, last, burned, held):
    keeper = in_memory(f"[misdeals]\n{setting}")
    rule(keeper, f"Kp Kb 6p 7b {last}")
    table = keeper.do(c.Settle())
    assert (table.shoe.dealt, table.shoe.burned, table.waiting_cards) == (4, burned, held)


def test_a_free_hand_takes_no_wagers_and_the_old_ones_can_follow_it():
    keeper = in_memory('[misdeals]\nsurplus_seen = "free-hand"')
    bet(keeper, "1 banker 10")
    rule(keeper, "Kp Kb 6p 7b 5p")
    keeper.do(c.Settle())
    with pytest.raises(Refusal, match="free hand"):
        bet(keeper, "1 banker 10")
    play(keeper, "5 K 4 K")
    assert len(keeper.do(c.RepeatWagers()).wagers) == 1


@pytest.mark.parametrize(
    ("setting", "facts"),
    [("", {"order_known": False}), ('restore = "never"', {}), ('restore = "before-payment"', {"money_moved": True})],
)
def test_a_void_coup_returns_stakes_marks_no_road_and_keeps_its_cards_out(setting, facts):
    keeper = in_memory(f"[misdeals]\n{setting}")
    bet(keeper, "1 banker 100")
    table = rule(keeper, "Kp 2b 6p 3b 4p ?-", **facts)
    assert (table.played[0].house_net, table.scored, table.shoe.left, table.number) == (0, [], 410, 2)


def test_a_card_owed_by_an_empty_shoe_voids_the_coup():
    keeper = in_memory("decks = 1")
    for cards in ["9 K K K"] * 12:
        for card in cards.split():
            keeper.do(c.DealCard(CARDS[card], reason="Stacked"))
        keeper.do(c.Settle())
    assert rule(keeper, "2p 2b 3p 3b").played[-1].void


@pytest.mark.parametrize(("remedy", "size", "burned"), [("play", 2, 0), ("burn", 1, 1), ("burn-value", 1, 8)])
def test_a_face_up_card_gets_the_houses_remedy(remedy, size, burned):
    keeper = in_memory(f'[misdeals]\nface_up = "{remedy}"')
    enter(keeper, "2")
    table = keeper.do(c.RuleFaceUp(CARDS["7"]))
    assert (table.coup.size, table.shoe.burned) == (size, burned)


def test_a_house_may_insist_on_voiding_for_a_foreign_card():
    keeper = in_memory('decks = 1\n[misdeals]\nforeign_card = "void"')
    enter(keeper, "Kh")
    with pytest.raises(Refusal, match="void the coup"):
        keeper.do(c.DealCard(CARDS["Kh"], reason="It is there"))
    assert keeper.do(c.VoidCoup("Foreign card")).played[0].void


def test_a_misdeal_found_after_settling_amends_the_coup():
    keeper = in_memory()
    play(keeper, "K K 6 7", "1 banker 100")
    table = rule(keeper, "Kp Kb 6p 7b 2p", 1, money_moved=True)
    assert ([each.overpaid for each in table.played[0].differences], table.shoe.left) == ([-19500], 411)


def test_an_amendment_keeps_the_original_and_shows_the_difference():
    keeper = in_memory()
    first = play(keeper, "K K 6 7", "1 banker 100")
    play(keeper, "9 K K K")
    table = keeper.do(c.Amend(1, coup_of("K K 8 7"), first.wagers, "The 8 was entered as a 6"))
    amended = table.played[0]
    assert (amended.original, amended.coup.winner, amended.differences[0].overpaid) == (first, "player", 19500)
    assert (table.shoe.not_yet_seen()["6"], table.shoe.not_yet_seen()["8"], table.shoe.dealt) == (32, 31, 8)


@pytest.mark.parametrize(
    ("cards", "reason", "words"), [("K K 6 7", "x", "Nothing"), ("K K 2 7", "x", "owed"), ("K K 8 7", " ", "reason")]
)
def test_an_amendment_needs_a_change_a_whole_coup_and_a_reason(cards, reason, words):
    keeper = in_memory()
    play(keeper, "K K 6 7")
    with pytest.raises(Refusal, match=words):
        keeper.do(c.Amend(1, coup_of(cards), (), reason))
