"""What someone who writes scripts around the commands relies on."""

import json
import os
import subprocess
import sys
import tomllib

import pytest

from tablekeeper import api

COUP = "2 K 3 4 7 5"


def run(*arguments, encoding="utf-8"):
    environment = os.environ | {"PYTHONIOENCODING": encoding}
    command = [sys.executable, "-X", "importtime", "-m", "tablekeeper_ui", *arguments]
    return subprocess.run(command, env=environment, capture_output=True, check=False)


@pytest.fixture
def coups(tmp_path):
    (path := tmp_path / "coups.csv").write_text("player,banker,bet,stake\n2 3 7,K 4 5,tie,10\n")
    return path


@pytest.mark.parametrize("arguments", ["--help", "--version", "roads BP", f"check {COUP}"])
def test_quick_commands_load_no_large_library(arguments):
    done = run(*arguments.split())
    assert done.returncode == 0
    assert not [name for name in (b"PySide6", b"numpy", b"openpyxl") if name in done.stderr]


def test_an_ascii_console_keeps_suits_names_and_scores():
    shown = run("check", "4♥", "4♠", "4", "4", "--rules", "half-on-six", encoding="ascii").stdout.decode()
    assert all(words in shown for words in ("4h", "4s", "Egalite 8-8"))


def test_a_printed_rules_file_is_utf_8_on_any_console():
    printed = run("rules", "show", "half-on-six", "--toml", encoding="cp1252").stdout.decode()
    assert tomllib.loads(printed)["decks"] == 6
    assert "Égalité" in printed


def test_hands_need_no_quotes_and_bets_take_their_usual_names(cli):
    status, out, _ = cli("check", "--player", 2, 3, 7, "--banker", "K 4 5", "--bet", "Banco:100", "--json")
    assert (status, json.loads(out)["wagers"][0]["net"]) == (0, "95.00")
    assert api.check([2, "K", 3, 4, 7, 5], bets="b:100") == json.loads(out)


def test_options_come_after_the_command_and_in_full(cli):
    assert "put the command first" in cli("--rules", "side-bets", "check", COUP)[2]
    assert cli("check", COUP, "--js")[0] == 2


def test_a_file_named_twice_counts_once(cli, coups):
    assert (
        json.loads(cli("audit", coups, f"{coups.parent}/../{coups.parent.name}/coups.csv", "--json")[1])["coups"] == 1
    )


def test_a_misspelt_bet_is_no_clean_audit(cli, coups):
    status, _, error = cli("audit", coups, "--bet", "bankr")
    assert (status, "“bankr”" in error) == (2, True)
    assert cli("audit", coups, "--bet", "banker")[0] == 0


def test_an_audit_warns_of_a_bet_that_favours_the_bettor(cli, coups, tmp_path):
    (rules := tmp_path / "kind.toml").write_text(
        'extends = "standard"\n[bets.tie]\nlines = [{ when = { winner = "tie" }, pays = "20:1" }]'
    )
    status, _, warning = cli("audit", coups, "--rules", rules)
    assert (status, "favours the bettor" in warning) == (0, True)


def test_a_name_that_the_system_refuses_is_unusable_input(cli, tmp_path):
    status, _, error = cli("simulate", "--journal", tmp_path / ("x" * 300))
    assert (status, "xxx" in error) == (2, True)
