import pytest

from dealer import house
from tablekeeper.house.bet_input import read_bet_line
from tablekeeper.house.limits import breaches

STRICT = "side_bet_needs_main = true\nboth_hands = false"


@pytest.mark.parametrize(
    ("setting", "lines", "messages"),
    [
        ("", "1 banker 5; 2 tie 1000", []),
        ("", "1 banker 4.99", ["Seat 1: Banker 4.99 is under the minimum of 5."]),
        ("", "2 tie 1000.01", ["Seat 2: Tie 1,000.01 is over the maximum of 1,000."]),
        ("", "1 pp 5; 2 player 5; 2 banker 5", []),
        (STRICT, "1 pp 5; 2 player 5", ["Seat 1: Player pair 5 is a side bet with no main bet."]),
        (STRICT, "1 pp 5; 1 banker 5; 2 tie 5; 3 player 5", []),
        (STRICT, "1 player 5; 1 banker 10", ["Seat 1: Banker 10 is on both hands at once."]),
        ("differential = 100", "1 player 105; 2 banker 5; 2 tie 50", []),
        ("differential = 100", "1 player 5; 2 banker 55; 3 banker 50", []),
        ("differential = 100", "1 player 100.01", ["The two hands’ stakes differ by 100.01; the limit is 100."]),
        ("differential = 100", "1 banker 60; 2 banker 41", ["The two hands’ stakes differ by 101; the limit is 100."]),
    ],
)
def test_a_limit_warns_only_once_it_is_passed(tmp_path, setting, lines, messages):
    rules = house(tmp_path, f"[limits]\n{setting}")
    wagers = [read_bet_line(line.strip(), rules) for line in lines.split(";")]
    assert [breach.message for breach in breaches(wagers, rules)] == messages


def test_a_breach_names_its_wager_unless_the_whole_layout_is_at_fault(tmp_path):
    rules = house(tmp_path, "[limits]\ndifferential = 100")
    wager = read_bet_line("1 player 20000", rules)
    assert [breach.wager for breach in breaches([wager], rules)] == [wager, None]
