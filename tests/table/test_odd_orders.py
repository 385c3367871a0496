"""Corrections that come twice, late, or on top of one another."""

import pytest

from dealer import bet, coup_of, enter, in_memory, misdeal, play, rule
from tablekeeper.errors import JournalError, Refusal
from tablekeeper.game.cards import CARDS
from tablekeeper.table import commands as c
from tablekeeper.table.pit import Movement
from tablekeeper.table.rulings import known_so_far

FACE_DOWN = '[table]\nentry_order = "face-down"'


@pytest.mark.parametrize("settled", [False, True])
def test_a_second_ruling_replaces_what_the_first_burned(settled):
    keeper = in_memory('[misdeals]\nsurplus_seen = "burn-value"')
    rule(keeper, "Kp Kb 6p 7b 5p")
    if settled:
        keeper.do(c.Settle())
    assert known_so_far(keeper.table, 1) == misdeal("Kp Kb 6p 7b 5p")
    shoe = rule(keeper, "Kp Kb 6p 7b 3p", 1).shoe_now
    assert (shoe.dealt, shoe.burned, shoe.not_yet_seen()["5"], shoe.not_yet_seen()["3"]) == (4, 1 + 3, 32, 31)


def test_a_second_ruling_withdraws_a_free_hand():
    keeper = in_memory('[misdeals]\nsurplus_seen = "free-hand"')
    rule(keeper, "Kp Kb 6p 7b 5p")
    rule(keeper, "Kp Kb 6p 7b")
    keeper.do(c.Settle())
    assert bet(keeper, "1 banker 10").waiting_cards == ()


def test_a_free_hand_starts_with_the_card_held_over():
    keeper = in_memory('[misdeals]\nsurplus_seen = "free-hand"')
    rule(keeper, "Kp Kb 6p 7b 5p")
    keeper.do(c.Settle())
    with pytest.raises(Refusal, match="starts with the 5"):
        enter(keeper, "K")
    assert enter(keeper, "5h K").coup.size == 2


def test_no_card_is_held_over_from_the_last_coup():
    keeper = in_memory()
    keeper.do(c.ToggleCutCard())
    rule(keeper, "Kp Kb 6p 7b ?-")
    table = keeper.do(c.Settle())
    assert (table.shoe_finished, table.waiting_cards, table.shoe.left) == (True, (), 411)


def test_only_cards_entered_since_a_ruling_can_be_taken_back():
    keeper = in_memory()
    rule(keeper, "2p Kb 3p 6b 6p")
    enter(keeper, "9")
    assert keeper.do(c.TakeBack()).coup.size == 5
    with pytest.raises(Refusal, match="A ruling fixed"):
        keeper.do(c.TakeBack())


def test_a_payment_on_record_outweighs_one_that_a_ruling_infers():
    keeper = in_memory()
    play(keeper, "2 K 3 3 8", "1 banker 100", "2 banker 100")
    keeper.do(c.RecordPayment(1, "1", "banker", 10000))
    table = rule(keeper, "2p Kb 3p 3b 8p 5b", 1, money_moved=True)
    assert [each.overpaid for each in table.played[0].differences] == [10000, 9500]
    table = rule(keeper, "2p Kb 3p 3b 8p 9b", 1, money_moved=True)
    assert [each.overpaid for each in table.played[0].differences] == [10000, -10000]


def test_a_later_ruling_keeps_the_difference_that_an_earlier_one_found():
    keeper = in_memory()
    bet(keeper, "1 banker 100")
    rule(keeper, "2p Kb 3p 6b 6p", money_moved=True)
    play(keeper, "4")
    table = rule(keeper, "2p Kb 3p 6b 6p 4b ?-", 1, money_moved=True)
    assert [each.overpaid for each in table.played[0].differences] == [19500]


def test_a_void_at_a_face_down_table_counts_the_cards_not_turned_over():
    keeper = in_memory(FACE_DOWN)
    enter(keeper, "K")
    assert known_so_far(keeper.table, 1) == misdeal("Kp ?b ?p ?b")
    assert keeper.do(c.VoidCoup("Dropped")).shoe.left == 412
    assert rule(keeper, "Kp Kb 6p 7b", 1).shoe.left == 412


def test_naming_the_burn_cards_suit_cannot_undo_a_later_burn():
    keeper = in_memory('[misdeals]\nface_up = "burn"')
    keeper.do(c.BurnCards(CARDS["5"]))
    keeper.do(c.RuleFaceUp(CARDS["7"]))
    with pytest.raises(Refusal):
        keeper.do(c.BurnCards(CARDS["5h"]))
    assert keeper.table.shoe.burned == 7


@pytest.mark.parametrize(
    ("correction", "over"),
    [
        (lambda played: c.RecordPayment(1, "1", "banker", 10000), 500),
        (lambda played: c.Amend(1, coup_of("K K 8 7"), played.wagers, "Slip"), 19500),
    ],
)
def test_a_coup_from_before_the_opening_count_reaches_the_tray_only_when_chips_move(correction, over):
    keeper = in_memory()
    played = play(keeper, "K K 6 7", "1 banker 100")
    keeper.do(c.CountTray(((10000, 10),)))
    tray = keeper.do(correction(played)).pit.tray
    assert (tray.win, tray.gap(100_000)) == (0, 0)
    assert keeper.do(c.PutRight(1)).pit.tray.gap(100_000 + over) == 0


def test_an_entry_that_was_saved_though_it_failed_does_not_count_twice(keeper_of, monkeypatch):
    keeper = keeper_of()
    keeper.do(c.CountTray(()))
    append, fill = keeper.journal.append, c.MoveChips(Movement.FILL, 5000)

    def append_then_fail(*records):
        append(*records)
        raise JournalError("disk I/O error")

    with monkeypatch.context() as patch:
        patch.setattr(keeper.journal, "append", append_then_fail)
        with pytest.raises(JournalError):
            keeper.do(fill)
    with pytest.raises(Refusal, match="saved after all"):
        keeper.do(fill)
    assert keeper.table.pit.tray.fills == 5000
