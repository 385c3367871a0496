import json
import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QLocale

from dealer import play
from mock_user import wagers
from process import PROGRAM
from tablekeeper.betting.bets import Wager, read_odds, show_odds
from tablekeeper.errors import Unreadable
from tablekeeper.house.bet_input import read_bet_line
from tablekeeper.house.loading import SHIPPED, load_rules
from tablekeeper.money import Currency
from tablekeeper.simulation import simulate
from tablekeeper.text import tr
from tablekeeper_ui import jobs
from tablekeeper_ui.language import install_language, installed, show_moment
from tablekeeper_ui.preferences import remember
from user import keys, words

EVENING = "2026-03-04T21:05:00+01:00"
PROSE = {"message", "reason", "notes", "label", "caption", "prompt"}


@pytest.fixture
def system(monkeypatch):
    return lambda name: monkeypatch.setattr(QLocale, "system", lambda: QLocale(name))


@pytest.fixture
def italian(system):
    system("it_IT")
    install_language()


@pytest.fixture
def journal(keeper_of, tmp_path):
    play(keeper_of(), "2 K 3 4 7 5", "3 banker 1250", "5 tie 12.50")
    return tmp_path / "keeper-0.db"


@pytest.mark.parametrize(
    ("name", "chosen", "shoe", "amount", "moment"),
    [
        ("en_GB", "", "Shoe", "1,250.50", "4 Mar 2026 21:05"),
        ("it_IT", "", "Sabot", "1.250,50", "4 mar 2026 21:05"),
        ("it_CH", "", "Sabot", "1'250.50", "4 mar 2026 21:05"),
        ("de_DE", "", "Shoe", "1.250,50", "4 März 2026 21:05"),
        ("en_GB", "it", "Sabot", "1.250,50", "4 mar 2026 21:05"),
        ("it_IT", "en", "Shoe", "1,250.50", "4 Mar 2026 9:05\u202fPM"),
        ("it_IT", "no longer shipped", "Sabot", "1.250,50", "4 mar 2026 21:05"),
    ],
)
def test_words_numbers_and_dates_follow_the_system_or_the_choice(system, name, chosen, shoe, amount, moment):
    system(name)
    remember("language", chosen)
    install_language()
    assert (tr("Shoe"), Currency().show(125050).replace("’", "'"), show_moment(EVENING)) == (shoe, amount, moment)
    assert Currency().read(Currency().show(125050)) == 125050


@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not take their language from the environment")
def test_the_real_program_prints_in_the_language_of_the_system(tmp_path, printed):
    env = os.environ | {"LANGUAGE": "it", "LC_ALL": "it_IT.UTF-8"}
    subprocess.run([*PROGRAM, "worksheet", "--skill", "total", "--to", tmp_path / "a.pdf"], env=env, check=True)
    assert "Scrivi il totale di ogni mano." in printed(tmp_path / "a.pdf")


def test_the_menu_chooses_the_language_for_the_next_start(open_window):
    window = open_window()
    window.menu.drop_down()
    offered = next(each.menu() for each in window.menu.actions() if each.text() == "Language").actions()
    window.menu.close()
    next(each for each in offered if each.text() == "Italiano").trigger()
    assert "next starts" in words(window)
    install_language()
    assert installed() == "it"


@pytest.mark.parametrize(("typed", "cents"), [("12,50", 1250), ("1.250", 125000), ("1.250,5", 125050), ("12.50", 1250)])
def test_typed_amounts(italian, typed, cents):
    assert Currency().read(typed) == cents


def test_an_english_thousand_is_refused_rather_than_read_as_one(italian):
    with pytest.raises(Unreadable, match="troppi decimali"):
        Currency().read("1,000")


def test_the_example_on_the_bet_line_is_accepted(italian):
    assert read_bet_line(tr("3 banker 100"), load_rules()) == Wager("3", "banker", 10000)


@pytest.mark.parametrize("name", SHIPPED)
def test_every_bet_and_price_can_be_typed_as_it_is_shown(italian, name):
    rules = load_rules(name)
    assert [read_bet_line(f"1 {rules.label(bet)} 5", rules).bet for bet in rules.bets] == list(rules.bets)
    prices = [line.result.pays for bet in rules.bets.values() for line in bet.lines if line.result.pays]
    assert [read_odds(show_odds(price)) for price in prices] == prices


def test_a_coup_in_italian(italian, open_window):
    window = open_window()
    bar = window.screens["table"].felt.prompt
    keys(window, wagers("3 banco 1.250", "5 egalite 12,50", "6 coppia punto 5") + "2k347")
    assert "Carta per Banco." in bar.prompt.headline
    keys(window, "<Return>")
    assert bar.prompt.headline == "Non ancora: a Banco spetta una carta."
    keys(window, "5")
    assert "Vince Banco, nove a due." in bar.prompt.headline
    keys(window, "<Return>")
    assert bar.prompt.headline == "Colpo 1 liquidato: Banco vince 9–2"
    assert window.controller.table.played[0].house_net == -118750 + 1250 + 500


def test_a_background_job_speaks_the_language_of_the_window(journal):
    process, pipe = jobs.start(simulate, (journal, 1, 1, load_rules(), False), "it")
    kind, message = pipe.recv()
    assert kind == "refused"
    assert "esiste già" in message
    process.join()


def test_a_command_answers_in_italian(cli):
    status, out, _ = cli("check", *"2K3475", "--bet", "banco:1.250:1.200,50", "--language", "it")
    assert status == 1
    assert "Il giocatore deve alla casa 13,00." in out


def test_an_unknown_language_is_refused_with_those_there_are(cli):
    status, _, err = cli("odds", "--language", "xx")
    assert status == 2
    assert "en, it" in err


def test_a_report_in_italian(cli, journal, tmp_path, printed):
    assert cli("report", journal, "--to", tmp_path / "a.pdf", "--detail", "--language", "it")[0] == 0
    text = printed(tmp_path / "a.pdf")
    assert "Totali per puntata" in text
    assert "−1.175,00" in text


def without_prose(answer):
    if isinstance(answer, list):
        return list(map(without_prose, answer))
    if isinstance(answer, dict):
        return {key: without_prose(value) for key, value in answer.items() if key not in PROSE}
    return answer


@pytest.mark.parametrize(
    "command",
    [
        "check 2 K 3 4 7 5 --bet banker:1250:1200",
        "odds --rules half-on-six",
        "roads BPPTB",
        "audit {journal}",
        "worksheet --skill payout --seed 1",
    ],
)
def test_json_differs_only_in_its_prose(cli, journal, command):
    arguments = [each.format(journal=journal) for each in command.split()]
    english, italian = (json.loads(cli(*arguments, "--json", "--language", code)[1]) for code in ("en", "it"))
    assert without_prose(italian) == without_prose(english)


def test_exports_are_the_same_in_any_language(cli, journal, tmp_path):
    for code in ("en", "it"):
        cli("export", journal, "--to", tmp_path / f"{code}.csv", "--language", code)
    assert (tmp_path / "it.csv").read_bytes() == (tmp_path / "en.csv").read_bytes()
    assert "banker,1250.00,1187.50" in (tmp_path / "it.csv").read_text("utf-8")
    english, italian = (cli("rules", "show", "half-on-six", "--toml", "--language", code) for code in ("en", "it"))
    assert italian == english
