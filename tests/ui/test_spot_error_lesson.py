"""After a coup with a fault, nothing false is shown as if it were true."""

from tablekeeper.betting.bets import Wager
from tablekeeper.house.loading import load_rules
from tablekeeper.training import bank
from tablekeeper.training.course.asking import dealt
from tablekeeper.training.questions import Question
from tablekeeper.training.skills import Skill
from tablekeeper_ui.train.question.view import QuestionView
from user import words

RULES = load_rules()
SEVEN_OVER_SIX = dealt("3h 2s 4c 4d")
WAGERS = (Wager("1", "player", 10_000), Wager("2", "player_pair", 1_000))


def missed(qtbot, given, **facts):
    view = QuestionView(RULES)
    qtbot.addWidget(view)
    view.show()
    view.ask(bank.pose(Question(Skill.SPOT_ERROR, SEVEN_OVER_SIX, WAGERS, **facts), RULES))
    view.reveal(given)
    qtbot.waitUntil(lambda: "WHY" in words(view.notes))
    return view


def test_a_wrong_call_gives_way_to_the_right_one(qtbot):
    view = missed(qtbot, "none", called=dealt("3h 2s 4c 6d"), paid=(-10_000, -1_000))
    green = view.choices.tiles["result"]
    assert "Player" in green.words and "seven over six" in green.words
    assert view.stage.prompt.prompt.detail == green.words
    assert "has a pair" not in words(view.notes)
    view.ask(view.posed)
    assert "eight over seven" in view.choices.tiles["result"].words


def test_a_wrong_payment_gives_way_to_what_was_due_and_a_pay_table_says_what_it_is(qtbot):
    view = missed(qtbot, "wager:1", paid=(9_500, -1_000))
    assert view.choices.tiles["wager:0"].words == "Seat 1, Player 100 should have been paid 100.00, not 95.00"
    notes = words(view.notes)
    assert notes.index("PAY TABLE") < notes.index("has a pair")
