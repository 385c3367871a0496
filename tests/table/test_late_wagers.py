"""A wager that changes after a card of its coup was entered is late, by whatever route."""

import pytest

from dealer import bet, coup_of, enter, in_memory, play, refused, rule
from recorder import bet_late, enrol, take_all_back, wagers_of
from tablekeeper.betting.bets import Wager
from tablekeeper.errors import NeedsSupervisor
from tablekeeper.game.cards import CARDS
from tablekeeper.game.coup import CardPlace, Hand
from tablekeeper.table import commands as c
from tablekeeper.table import events as e
from tablekeeper.table.outstanding import unsigned_coups
from tablekeeper.table.pit import Supervisor

BANKER_WINS = "2 9 K K"


def late(keeper, number=1):
    """Each late change as its seat, bet, stakes before and after, and how many cards were known."""
    table = keeper.table
    coup = table.coup if number == table.number else table.played_coup(number).first_settled.coup
    return [
        (*change.spot, change.stake_before, change.wager.stake, change.cards_known(coup))
        for change in table.late_in(number)
    ]


@pytest.mark.parametrize(("cards", "known"), [("2", 1), ("2 9", 2), (BANKER_WINS, 4)])
def test_a_late_wager_goes_in_without_retyping_and_the_journal_keeps_the_cards_known(cards, known):
    keeper = in_memory()
    enter(keeper, cards)
    table = bet_late(keeper, "3 banker 100")
    assert keeper.events == [e.LateWagersSet((Wager("3", "banker", 10000),), known)]
    assert (table.coup, table.wagers) == (coup_of(cards), (Wager("3", "banker", 10000),))
    assert late(keeper) == [("3", "banker", 0, 10000, known)]


def test_a_card_that_was_taken_back_still_counts_as_known():
    keeper = in_memory()
    enter(keeper, "2 9 K")
    keeper.do(c.TakeBack())
    bet_late(keeper, "3 banker 100")
    assert keeper.events == [e.LateWagersSet((Wager("3", "banker", 10000),), 3)]


def test_a_late_wager_on_the_coup_in_play_waits_for_a_signature():
    keeper = in_memory()
    enrol(keeper)
    enter(keeper, "2 9")
    bet_late(keeper, "3 banker 100")
    assert unsigned_coups(keeper.table) == [(1, 1)]


def test_placing_changing_and_removing_are_late_but_restating_is_not():
    keeper = in_memory()
    bet(keeper, "1 player 10", "2 player 20", "3 player 30")
    enter(keeper, BANKER_WINS)
    bet_late(keeper, "1 player 0", "2 player 5", "3 player 30", "5 banker 1", "5 banker 50")
    keeper.do(c.Settle())
    assert late(keeper) == [("1", "player", 1000, 0, 4), ("2", "player", 2000, 500, 4), ("5", "banker", 0, 5000, 4)]
    assert play(keeper, BANKER_WINS, "1 player 10").late == []


def test_before_any_card_a_late_wager_is_an_ordinary_one():
    keeper = in_memory()
    bet_late(keeper, "3 banker 100")
    assert keeper.events == [e.WagersSet((Wager("3", "banker", 10000),))]


def test_late_wagers_are_refused_as_others_are_and_once_the_coup_is_settled():
    keeper = in_memory()
    enter(keeper, BANKER_WINS)
    assert refused(keeper, c.EnterLateWagers((Wager("3", "banker", 0),))) == "Seat 3 has nothing on Banker."
    keeper.do(c.EnterLateWagers(()))
    assert keeper.events == []
    keeper.do(c.Settle())
    assert refused(keeper, c.EnterLateWagers(wagers_of(keeper, "3 banker 5"))) == "This coup is settled."


@pytest.mark.parametrize("place", [bet, bet_late])
def test_taking_the_cards_back_does_not_make_a_wager_timely(place):
    keeper = in_memory()
    enter(keeper, BANKER_WINS)
    take_all_back(keeper)
    place(keeper, "3 banker 5000")
    assert late(keeper) == [("3", "banker", 0, 500000, 4)]
    play(keeper, "K 8 3 K")
    assert late(keeper) == [("3", "banker", 0, 500000, 4)]


@pytest.mark.parametrize(
    ("slips", "cards", "is_late"),
    [
        (["9"], BANKER_WINS, False),
        (["2"], BANKER_WINS, True),
        (["K"], "Q 9 2 K", True),
        (["2", "9"], BANKER_WINS, True),
        (["7", "9"], BANKER_WINS, False),
        (["9 7"], BANKER_WINS, True),
    ],
)
def test_a_single_card_was_only_a_slip_if_the_coup_starts_with_another_value(slips, cards, is_late):
    keeper = in_memory()
    for slip in slips:
        enter(keeper, slip)
        take_all_back(keeper)
    assert bool(play(keeper, cards, "3 banker 100").late) is is_late


def test_a_slip_is_judged_by_the_card_that_the_coup_is_settled_with():
    keeper = in_memory()
    enter(keeper, "2")
    take_all_back(keeper)
    bet(keeper, "3 banker 100")
    assert late(keeper) == []
    enter(keeper, "3 9 K K")
    assert late(keeper) == []
    keeper.do(c.ReplaceCard(CardPlace(Hand.PLAYER, 0), CARDS["2"]))
    played = keeper.do(c.Settle()).played[0]
    keeper.do(c.Amend(1, coup_of("3 9 K K"), played.wagers, "Slip"))
    assert late(keeper) == [("3", "banker", 0, 10000, 1)]


def test_a_house_that_enters_wagers_after_the_cards_excuses_only_those_entered_as_late():
    keeper = in_memory("[table]\nwagers_after_cards = true")
    enter(keeper, BANKER_WINS)
    bet_late(keeper, "3 banker 100")
    assert (late(keeper), len(keeper.table.wagers)) == ([], 1)
    take_all_back(keeper)
    bet(keeper, "5 banker 100")
    assert late(keeper) == [("5", "banker", 0, 10000, 4)]


@pytest.mark.parametrize(
    ("withdrawn", "cards", "known"),
    [
        ("8", "8 9 K K", []),
        ("6 T 2", "6 T 2 5", []),
        ("6 T 2 5", BANKER_WINS, []),
        ("6 T 2 5", "6 T 2 4", []),
        ("6 T 2 5", "6 T 2 5", [4]),
        ("6 T 2 5", "2 5 6 K", [4]),
        ("2 T 3 4 7 5", "2 T 3 4 6 5", [6]),
    ],
)
def test_withdrawn_cards_make_a_wager_late_only_if_the_coup_then_opens_with_them(withdrawn, cards, known):
    keeper = in_memory()
    enter(keeper, withdrawn)
    assert keeper.do(c.WithdrawCards()).coup.size == 0
    play(keeper, cards, "6 tie 25")
    assert [change[-1] for change in late(keeper)] == known


def test_withdrawing_forgets_no_card_that_was_taken_back():
    keeper = in_memory()
    enter(keeper, BANKER_WINS)
    keeper.do(c.TakeBack())
    keeper.do(c.WithdrawCards())
    play(keeper, "K 8 3 K", "3 banker 100")
    assert late(keeper) == [("3", "banker", 0, 10000, 4)]


def test_a_burn_a_ruling_and_a_payment_are_never_withdrawn():
    keeper = in_memory()
    keeper.do(c.BurnCards(CARDS["8"]))
    assert refused(keeper, c.WithdrawCards()) == "There is no card to take back."
    bet(keeper, "1 banker 100")
    enter(keeper, "8")
    assert keeper.do(c.WithdrawCards()).shoe.burned == 9
    enter(keeper, BANKER_WINS)
    keeper.do(c.RecordPayment(1, "1", "banker", 1))
    assert refused(keeper, c.WithdrawCards()) == "A payment is on record for these cards."
    rule(keeper, "2p 9b Kp Kb 4p")
    assert refused(keeper, c.WithdrawCards()) == "A ruling fixed these cards."


@pytest.mark.parametrize(
    ("taken_back", "cards", "known"),
    [
        (BANKER_WINS, BANKER_WINS, [4]),
        (BANKER_WINS, "K 8 3 K", []),
        ("2 9 K", BANKER_WINS, [3]),
        ("2 9 K", "Q 9 2 K", [3]),
        ("2 9 K 5", BANKER_WINS, [3]),
        ("2 9", BANKER_WINS, [2]),
        ("2 8 3", BANKER_WINS, []),
        ("2", BANKER_WINS, [1]),
        ("K", BANKER_WINS, []),
    ],
)
def test_a_new_shoe_does_not_make_a_wager_timely(taken_back, cards, known):
    keeper = in_memory()
    play(keeper, "9 K K K")
    bet(keeper, "1 player 10")
    enter(keeper, taken_back)
    take_all_back(keeper)
    keeper.do(c.NewShoe())
    play(keeper, cards, "3 banker 100")
    assert [change[-1] for change in late(keeper)] == known


@pytest.mark.parametrize(("cards", "known"), [(BANKER_WINS, [4]), ("K 8 3 K", [])])
def test_nor_does_voiding_the_coup_as_never_dealt(cards, known):
    keeper = in_memory()
    enter(keeper, BANKER_WINS)
    keeper.do(c.VoidCoup("Typed by mistake", dealt=False))
    play(keeper, cards, "3 banker 100")
    assert [change[-1] for change in late(keeper, 2)] == known


def test_a_signature_covers_the_late_wagers_so_far_and_the_table_never_waits():
    keeper = in_memory()
    enrol(keeper)
    enter(keeper, BANKER_WINS)
    bet_late(keeper, "3 banker 100")
    with pytest.raises(NeedsSupervisor):
        keeper.do(c.SignLateWagers(1))
    assert unsigned_coups(keeper.do(c.SignLateWagers(1), "Sue")) == []
    assert refused(keeper, c.SignLateWagers(1)) == "Coup 1 has no late wager to sign for."
    bet_late(keeper, "5 banker 100")
    keeper.do(c.Settle())
    play(keeper, BANKER_WINS)
    assert [change.by for change in keeper.table.late_in(1)] == ["Sue", ""]
    assert unsigned_coups(keeper.table) == [(1, 1)]
    keeper.do(c.Enrol(Supervisor("Ann", "unused")), "Sue")
    assert [change.by for change in keeper.do(c.SignLateWagers(1), "Ann").late_in(1)] == ["Sue", "Ann"]
    assert refused(keeper, c.SignLateWagers(4)) == "This shoe has no settled coup 4."


def test_with_no_supervisor_nobody_can_sign():
    keeper = in_memory()
    enter(keeper, BANKER_WINS)
    assert unsigned_coups(bet_late(keeper, "3 banker 100")) == []
    assert refused(keeper, c.SignLateWagers(1)) == "No supervisor is enrolled."
