import json
import subprocess
import sys

import pytest

from tablekeeper import api


def test_check_answers_in_json(cli):
    status, said, _ = cli("check", *"2K3475", "--bet", "banker:100:100", "--json")
    answer = json.loads(said)
    assert (status, answer["rules"], answer["winner"], answer["next"]) == (1, "standard", "banker", None)
    assert answer["player"] == {"cards": ["2", "3", "7"], "total": 2}
    assert (answer["wagers"][0]["commission"], answer["wagers"][0]["net"]) == ("5.00", "95.00")
    assert [(each["kind"], each["difference"]) for each in answer["findings"]] == [("overpaid", "5.00")]
    assert answer == api.check("2 K 3 4 7 5", bets=["banker:100:100"])


@pytest.mark.parametrize(
    ("bet", "found"),
    [
        ("banker:25:25", [("overpaid", "50.00")]),
        ("banker:25:0:left", [("overpaid", "25.00")]),
        ("banker:25:0", []),
        ("banker:25:-25", []),
        ("player:100:0:taken", [("underpaid", "200.00")]),
        ("player:20000", [("limit", None)]),
    ],
)
def test_paid_is_set_against_due(bet, found):
    assert [(each["kind"], each.get("difference")) for each in api.check("9 K K K", bets=[bet])["findings"]] == found


@pytest.mark.parametrize(
    ("hands", "kinds", "winner"),
    [
        ({"player": "K 6 4", "banker": "2 3"}, ["extra_card", "missing_card"], "banker"),
        ({"player": "K 6", "banker": "K 7 5"}, ["extra_card"], "banker"),
        ({"player": "2 3 6", "banker": "K 6"}, ["missing_card"], None),
    ],
)
def test_hands_as_they_lie_are_restored(hands, kinds, winner):
    answer = api.check(**hands)
    assert ([each["kind"] for each in answer["findings"]], answer["winner"]) == (kinds, winner)


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("check 2 Z", "Z"),
        ("check 9 K K K --bet bankr:5", "banker"),
        ("check 9 K K K --bet banker:0", "more than nothing"),
        ("check 0 9 0 K --bet player_pair:5", "rank"),
        ("check", "shoe order"),
        ("roads BPX", "X"),
    ],
)
def test_unusable_input_is_named(cli, arguments, named):
    status, said, error = cli(*arguments.split())
    assert (status, said, named in error) == (2, "", True)


def test_roads_in_a_terminal_carry_the_caption(cli):
    assert cli("roads", "庄闲和")[1].startswith("Record of past results. It does not predict the next coup.")


@pytest.mark.parametrize("arguments", ["--help", "--version", "check 9 K K K", "roads B", "export {} --to {}.csv"])
def test_commands_do_not_load_qt(keeper_of, arguments):
    command = arguments.replace("{}", str(keeper_of().journal.path)).split()
    run = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "tablekeeper_ui", *command], capture_output=True, text=True
    )
    assert (run.returncode, "PySide6" in run.stderr) == (0, False)
