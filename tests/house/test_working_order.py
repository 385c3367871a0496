from pathlib import Path

import pytest

from dealer import coup_of, house
from tablekeeper.house.bet_input import read_bet_line
from tablekeeper.house.document import to_document
from tablekeeper.house.loading import load_rules
from tablekeeper.house.rules_json import show_answer
from tablekeeper.table.events import StoredRules
from tablekeeper.training.bank import pose
from tablekeeper.training.questions import Question, SettlingStep, write_steps
from tablekeeper.training.skills import Skill

BANKER_WINS = coup_of("2 K 3 4 7 5")
LAYOUT = ("1 banker 20", "2 player 10", "2b player 10", "5 banker 20", "5 tie 5", "8 player 10")
ORDERS = {
    "": "-2 -2b -5 -8 +1 +5",
    'take_from = "left"': "-8 -5 -2 -2b +1 +5",
    'pay_from = "left"': "-2 -2b -5 -8 +5 +1",
    'order = "winners-first"': "+1 +5 -2 -2b -5 -8",
    'order = "seat-by-seat"\npay_from = "left"': "+1 -2 -2b -5 +5 -8",
    'order = "seat-by-seat"\ntake_from = "left"': "-8 -5 +5 -2 -2b +1",
}


def wagers(rules):
    return tuple(read_bet_line(line, rules) for line in LAYOUT)


def worked(rules):
    return rules.in_working_order(rules.settle(wagers(rules), BANKER_WINS))


def shown(payouts):
    return " ".join(f"{'+' if payout.due > 0 else '-'}{payout.seat}" for payout in payouts)


@pytest.mark.parametrize(("settings", "order"), ORDERS.items())
def test_the_house_sets_the_order_and_the_direction(settings, order, tmp_path):
    rules = house(tmp_path, f"[settling]\n{settings}")
    assert shown(worked(rules)) == order
    assert shown(worked(StoredRules.of(rules).load())) == order


@pytest.mark.parametrize("settings", ORDERS)
def test_the_layout_drill_takes_only_the_houses_order(settings, tmp_path):
    rules = house(tmp_path, f"[settling]\n{settings}")
    posed = pose(Question(Skill.LAYOUT, BANKER_WINS, wagers(rules)), rules)
    usual = [SettlingStep(payout.seat, payout.bet, payout.due) for payout in worked(load_rules())]
    assert posed.is_right(posed.answer)
    assert posed.is_right(write_steps(usual, rules)) == (settings == "")


def test_released_rules_keep_their_order_and_are_stored_as_they_were():
    rules = load_rules(Path(__file__).parents[1] / "samples" / "rules-format-1.toml")
    assert show_answer(rules)["settling"] == {"order": "losers-first", "take_from": "right", "pay_from": "right"}
    assert "settling" not in to_document(rules)
    assert "natural" not in to_document(rules)["calls"]
