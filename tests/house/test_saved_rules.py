import json
from dataclasses import replace

import pytest

from dealer import house
from tablekeeper.betting.conditions import CONDITIONS
from tablekeeper.errors import Refusal, RulesError
from tablekeeper.game.calls import Names
from tablekeeper.house.available_rules import import_rules, list_rules, save
from tablekeeper.house.loading import SHIPPED, load_rules, saved_rules_folder
from tablekeeper.house.warnings import cautions, price_warnings, warnings
from tablekeeper.house.wording import show_when

GENEROUS = '[bets.tie]\nlines = [{ when = { winner = "tie" }, pays = "10:1" }]'


def saved(name, decks=4):
    return save(replace(load_rules(), name=name, decks=decks))


@pytest.mark.parametrize("name", SHIPPED)
def test_shipped_rules_have_no_warnings(name):
    assert warnings(load_rules(name)) == []


def test_a_bet_that_favours_the_bettor_is_named_with_its_cost(tmp_path):
    rules = house(tmp_path, GENEROUS)
    # 11 × 9.5156% − 1
    assert price_warnings(rules) == warnings(rules) and "Tie favours the bettor" in warnings(rules)[0]
    assert "4.67%" in warnings(rules)[0]


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ('bets.a.lines = [{ when = { winner = "tie", margin = 1 }, pays = 1 }]', "bets.a.lines[1]", "no coup"),
        ("bets.a.lines = [{ when = { banker_natural = true, cards = 5 }, pays = 1 }]", "bets.a.lines[1]", "no coup"),
        ('decks = 1\nbets.a.lines = [{ when = { player_pair = "perfect" }, pays = 1 }]', "bets.a.lines[1]", "no coup"),
        (
            "bets.a.lines = [{ when = { cards = [4, 5] }, pays = 0.1 }, { when = { cards = 4 }, pays = 2 }]",
            "bets.a.lines[2]",
            "lines above",
        ),
        ('bets.a.lines = [{ when = { cards = 4 }, result = "push" }]', "bets.a", "never win"),
        ("money.chips = [1, 5, 25]", "bets.banker", "stake of 5 needs 4.75"),
        ("money.chips = [0.25, 1, 5]", "bets.banker", "stake of 6 needs 5.70"),
        ('money.chips = [1, 5]\ncommission.collect = "boxes"', "bets.banker", "needs 0.25"),
        ('bets.banker_pair.label = "player PAIR"', "bets.banker_pair.label", "Two bets"),
        ("decks = 1\nshoe.cut_card = 52", "shoe.cut_card", "whole shoe"),
    ],
)
def test_a_likely_slip_gets_one_warning(tmp_path, text, place, cause):
    (caution,) = cautions(house(tmp_path, text))
    assert caution.place == place and cause in caution.message


def test_rounding_to_the_chips_clears_the_warning(tmp_path):
    assert warnings(house(tmp_path, "money.chips = [0.25, 1, 5]\nmoney.step = 0.25")) == []


def test_saved_rules_are_found_by_name_however_it_is_typed():
    saved("Training room 2")
    assert load_rules("training-ROOM 2").decks == 4
    with pytest.raises(RulesError, match="Did you mean “Training room 2”"):
        load_rules("Training rom 2")


def test_two_saved_rules_of_one_name_are_never_guessed_between():
    file = saved("Pit").file
    file.with_name("other.toml").write_bytes(file.read_bytes())
    with pytest.raises(RulesError, match="Several saved rules"):
        load_rules("Pit")


@pytest.mark.parametrize("name", ["pit", "Half on six"])
def test_saving_never_takes_a_name_in_use(name):
    saved("Pit")
    with pytest.raises(Refusal, match="already called"):
        saved(name)


def test_any_name_makes_a_file_of_its_own():
    names = ["../up", "up", "???", "!!!", "CON", "贵宾厅"]
    files = {saved(name).file for name in names}
    assert {file.parent for file in files} == {saved_rules_folder()} and len(files) == len(names)
    assert [load_rules(name).name for name in names] == names


def test_an_import_keeps_rules_of_the_same_name_and_is_not_doubled(tmp_path):
    saved("Pit")
    house(tmp_path, 'name = "Pit"\ndecks = 2')
    assert import_rules(tmp_path / "house.toml").rules.id == "Pit 2"
    assert (load_rules("Pit").decks, load_rules("Pit 2").decks) == (4, 2)
    assert import_rules(tmp_path / "house.toml").rules.id == "Pit 2"


def test_a_broken_file_leaves_the_others_usable(cli):
    saved("Pit")
    (saved_rules_folder() / "bad.toml").write_text("decks = 99")
    usable, (broken,) = list_rules()
    assert [each.rules.id for each in usable] == [*SHIPPED, "Pit"] and broken.source.endswith("bad.toml")
    status, out, _ = cli("rules", "list", "--json")
    assert status == 0 and json.loads(out)["broken"][0]["problems"][0]["place"] == "decks"
    assert "Pit" in cli("rules", "list")[1]
    assert "1 to 12" in cli("odds", "--rules", "bad")[2]


def test_show_gives_words_json_or_a_file(cli, tmp_path):
    assert "Banco wins on 6: 1 to 2" in cli("rules", "show", "half-on-six")[1]
    assert json.loads(cli("rules", "show", "commission-boxes", "--json")[1])["commission"]["step"] == "0.25"
    (tmp_path / "copy.toml").write_text(cli("rules", "show", "side-bets", "--toml")[1], encoding="utf-8")
    assert load_rules(tmp_path / "copy.toml").bets == load_rules("side-bets").bets


def test_check_passes_with_warnings_and_refuses_problems(cli, tmp_path):
    house(tmp_path, GENEROUS)
    status, out, _ = cli("rules", "check", tmp_path / "house.toml", "--json")
    assert (status, json.loads(out)["warnings"][0]["kind"]) == (0, "favours_bettor")
    (tmp_path / "bad.toml").write_text('extends = "standard"\ndecks = 0\nnmae = "x"')
    status, _, error = cli("rules", "check", tmp_path / "bad.toml")
    assert status == 2 and len(error.splitlines()) == 2
    assert cli("rules", "check")[0] == 2


def test_every_value_of_every_condition_has_words_of_its_own():
    asked = [{name: (value,)} for name, condition in CONDITIONS.items() for value in condition.values]
    assert len({show_when(when, Names()) for when in asked}) == len(asked)


@pytest.mark.parametrize(
    ("when", "words"),
    [
        ({"banker_cards": (3,), "winner": ("banker",), "banker_total": (7,)}, "Banker wins on 7 with 3 cards"),
        ({"winner": ("player",), "margin": (4, 5, 6)}, "Player wins by 4 to 6"),
        ({"winner": ("player", "tie"), "player_total": (1, 3, 8)}, "Player wins or Tie, Player has 1, 3 or 8"),
        ({}, "Any coup"),
    ],
)
def test_a_pay_line_reads_as_a_dealer_would_say_it(when, words):
    assert show_when(when, Names()) == words
