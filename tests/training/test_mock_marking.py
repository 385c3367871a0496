import pytest

from dealer import house
from sitter import called, dealt, leave, pay, staked, take
from tablekeeper.errors import Refusal
from tablekeeper.game.cards import CARDS
from tablekeeper.game.coup import CardPlace, Hand
from tablekeeper.house.loading import load_rules
from tablekeeper.training.mock import moves as m
from tablekeeper.training.mock.answers import answers, layout_answers
from tablekeeper.training.mock.marking import marks, points
from tablekeeper.training.mock.tasks import Task
from tablekeeper.training.mock.trainee_coup import Stage, TraineeCoup

STANDARD = load_rules()
UNSTAGED = {Task.SHOE: (0, 0), Task.IRREGULARITIES: (0, 0)}
BANKER_WINS = [*dealt("P2 BK P3 B4 P7 B5"), *called("banker")]


def played(moves, *wagers, rules=STANDARD):
    trainee_coup = TraineeCoup(rules)
    for move in [staked(rules, *wagers), *moves]:
        trainee_coup = trainee_coup.after(move, 0)
    return trainee_coup


def faults(trainee_coup):
    return [(each.task, each.fault.did, each.fault.due) for each in marks(trainee_coup) if each.fault]


def test_a_right_coup_earns_every_point():
    trainee_coup = played([*BANKER_WINS, take("5", "player"), pay("2", "banker", 3325)], "2 banker 35", "5 player 50")
    assert points(trainee_coup, marks(trainee_coup)) == dict.fromkeys(Task, (1, 1)) | {Task.WAGERS: (2, 2)} | UNSTAGED


@pytest.mark.parametrize(
    ("cards", "winner", "did", "due"),
    [
        ("PK B2 P6 B3 P4", "banker", "Card number 5 went to Player.", "The next card goes to Banker."),
        ("PK BK P6 B7 P5", "banker", "Card number 5 went to Player.", "No more cards."),
        ("P2 BK P3 B3 P8 B5", "banker", "Card number 6 went to Banker.", "No more cards."),
        ("P2 BK P3 B6 P6", "banker", "Stopped after 5 cards.", "The next card goes to Banker."),
        ("P4 P4 BK B2", "player", "Card number 2 went to Player.", "The next card goes to Banker."),
    ],
)
def test_a_wrong_card_stands_and_the_result_is_marked_as_the_cards_lie(cards, winner, did, due):
    trainee_coup = played([*dealt(cards), *called(winner)])
    assert trainee_coup.coup.size == len(cards.split())
    assert faults(trainee_coup)[0] == (Task.CARDS, did, due)
    assert points(trainee_coup, marks(trainee_coup))[Task.CARDS] == (0, 1)
    assert points(trainee_coup, marks(trainee_coup))[Task.RESULT] == (1, 1)


def test_nothing_follows_bankers_third_card():
    (fault,) = [each.fault for each in marks(played(dealt("P5 B5 PA B5 B4 B2"))) if each.fault]
    assert fault == ("Card number 6 went to Banker.", "No more cards.", "The third card for Banker ends the coup.")


def test_a_face_down_table_turns_players_cards_first(tmp_path):
    rules = house(tmp_path, '[table]\nentry_order = "face-down"')
    assert not faults(played([*dealt("P4 P4 BK B2"), *called("player")], rules=rules))
    assert faults(played(dealt("P4 BK"), rules=rules))[0][2] == "The next card goes to Player."


def test_a_wrong_result_is_a_fault():
    trainee_coup = played([*dealt("P9 BK PK B8"), *called("tie")])
    assert faults(trainee_coup) == [(Task.RESULT, "Declared Tie.", "Player wins 9–8.")]


@pytest.mark.parametrize(
    ("wager", "move", "due"),
    [
        ("2 banker 35", pay("2", "banker", 3500), "Pay 33.25."),
        ("2 banker 35", take("2", "banker"), "Pay 33.25."),
        ("2 player 35", leave("2", "player"), "It loses: take it."),
    ],
)
def test_a_mishandled_wager_says_what_was_due(wager, move, due):
    trainee_coup = played([*BANKER_WINS, move], wager)
    assert [each[2] for each in faults(trainee_coup)] == [due]
    assert [each.posed.is_right(each.given) for each in answers(marks(trainee_coup))] == [True, True, False]


def test_a_tie_leaves_the_main_bets():
    tie = [*dealt("P9 B9 PK BK"), *called("tie")]
    assert not faults(played([*tie, pay("3", "tie", 8000), leave("1", "player")], "1 player 50", "3 tie 10"))
    assert faults(played([*tie, take("1", "player")], "1 player 50"))[0][2] == "It is a push: leave it."


@pytest.mark.parametrize(("marked", "right"), [(75, True), (60, False), (0, False)])
def test_with_boxes_a_winner_is_paid_in_full_and_the_commission_is_marked(marked, right):
    rules = load_rules("commission-boxes")
    trainee_coup = played([*BANKER_WINS, pay("16", "banker", 1200, marked)], "16 banker 12", rules=rules)
    assert [each[2] for each in faults(trainee_coup)] == ([] if right else ["Pay 12.00 and mark 0.75."])
    assert [each.posed.is_right(each.given) for each in answers(marks(trainee_coup))[-2:]] == [True, right]


@pytest.mark.parametrize(
    ("order", "right"), [("abcd", True), ("bacd", False), ("acbd", False), ("abdc", False), ("cdab", False)]
)
def test_losers_come_before_winners_each_seat_by_seat(order, right):
    moves = {"a": take("2", "player"), "b": take("7", "tie"), "c": pay("1", "banker", 9500)}
    moves["d"] = pay("1b", "banker", 1900)
    trainee_coup = played(
        [*BANKER_WINS, *map(moves.get, order)], "1 banker 100", "1b banker 20", "2 player 5", "7 tie 5"
    )
    assert points(trainee_coup, marks(trainee_coup))[Task.ORDER] == (right, 1)
    (layout,) = layout_answers(marks(trainee_coup))
    assert layout.posed.is_right(layout.given) == right


def test_a_slip_taken_back_leaves_no_mark():
    slip = [*dealt("P2 BK P3 B4 B7"), m.TakenBack(), *BANKER_WINS[4:], take("2", "banker"), m.TakenBack()]
    trainee_coup = played([*slip, pay("2", "banker", 9500)], "2 banker 100")
    assert trainee_coup.stage is Stage.SETTLED
    assert not faults(trainee_coup)


def test_what_is_not_finished_earns_nothing():
    trainee_coup = played(dealt("P2 BK P3"), "1 banker 100", "2 player 5")
    assert points(trainee_coup, marks(trainee_coup)) == dict.fromkeys(Task, (0, 1)) | {Task.WAGERS: (0, 2)} | UNSTAGED


def test_a_rank_is_asked_for_whether_or_not_it_makes_a_pair():
    for cards in ("P0 B8 P0 BA", "P0 B8 P5 BA"):
        trainee_coup = played([*dealt(cards), *called("banker")], "1 player_pair 5")
        assert trainee_coup.asked == (CardPlace(Hand.PLAYER, 0), True)
    assert played([*dealt("P0 B8 P0 BA"), *called("banker")], "1 player 5").asked is None


def test_suits_are_asked_for_whether_or_not_there_is_a_pair():
    rules = load_rules("side-bets")
    for cards in ("P4 B8 P4 BA", "P4 B8 P5 BA"):
        trainee_coup = played([*dealt(cards), *called("banker")], "1 perfect_pair 5", rules=rules)
        assert trainee_coup.asked == (CardPlace(Hand.PLAYER, 0), False)
        trainee_coup = trainee_coup.after(m.Named(Hand.PLAYER, 0, CARDS["4h"]), 0)
        assert trainee_coup.asked == (CardPlace(Hand.PLAYER, 1), False)
        assert trainee_coup.after(m.TakenBack(), 0).coup.player[0] == "4"


@pytest.mark.parametrize(
    ("moves", "message"),
    [
        ([*dealt("P2 BK P3"), m.Stood()], "two cards"),
        ([*dealt("P2"), staked(STANDARD, "1 tie 5")], "No more bets"),
        (dealt("P2 P2 P2 P2 P2"), "no room"),
        ([m.TakenBack()], "nothing to take back"),
        ([*BANKER_WINS, m.Closed()], "does not come"),
        ([*BANKER_WINS, take("1", "tie")], "nothing on Tie"),
    ],
)
def test_only_moves_that_no_coup_allows_are_refused(moves, message):
    with pytest.raises(Refusal, match=message):
        played(moves, "2 banker 10")
