import codecs
import json
from fractions import Fraction
from operator import attrgetter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dealer import house
from tablekeeper.betting.bets import Outcome
from tablekeeper.betting.conditions import CONDITIONS
from tablekeeper.errors import RulesError
from tablekeeper.house.available_rules import export
from tablekeeper.house.document import from_document, to_document
from tablekeeper.house.loading import SHIPPED, load_rules
from tablekeeper.house.settings import BET_SETTINGS, SETTINGS
from tablekeeper.house.warnings import warnings

SAMPLE = Path(__file__).parents[1] / "samples" / "rules-format-1.toml"
TEXT = SAMPLE.read_text(encoding="utf-8")


def problems(folder, text, extends="standard"):
    with pytest.raises(RulesError) as caught:
        house(folder, text, extends)
    return dict(caught.value.problems)


def test_format_1_opens_whole():
    rules = load_rules(SAMPLE)
    read = {setting.key: attrgetter(setting.field)(rules) for setting in SETTINGS}
    assert (rules.id, read["decks"]) == ("Salle privée 2", 6)
    expected = {
        "table": [("1", "2", "3", "5", "VIP"), 2, "face-down", False],
        "shoe": ["decks", True, 16, "one-more"],
        "money": ["€", 1, ((5, "silver"), (10, "white"), (25, "pink"), (200, "blue"), (1000, "black")), 5, "down"],
        "commission": ["boxes", 10, "nearest"],
        "limits": [50_000, True, False, "up-to-maximum"],
        "misdeals": ["before-payment", "burn", "free-hand", "burn-value", "void"],
        "names": ["Punto", "Banco", "Égalité"],
    }
    assert {name: [read[key] for key in read if key.startswith(f"{name}.")] for name in expected} == expected
    assert all(f'"{read[key]}"' in TEXT for key in read if key.startswith("calls.") and key != "calls.natural")
    assert list(rules.bets) == ["player", "banker", "tie", "player_pair", "big_six"]
    assert (rules.bets["player"].maximum, rules.bets["banker"].commission) == (20_000, Fraction(1, 25))
    six = rules.bets["big_six"]
    assert (six.label, six.group, six.minimum, six.maximum, six.example) == ("Big six", "Sixes", 25, 500, True)
    assert [line.result.outcome for line in six.lines[:2]] == [Outcome.PUSH, Outcome.LOSE]
    assert [line.result.pays for line in six.lines[2:]] == [30, Fraction(19, 20), Fraction(5, 2)]
    assert six.lines[3].when == {"player_total": (6, 7), "player_cards": (2,), "margin": (1,), "cards": (4,)}


@pytest.mark.parametrize("source", [*SHIPPED, SAMPLE])
def test_rules_survive_a_file_and_a_journal(tmp_path, source):
    rules = load_rules(source)
    export(rules, tmp_path / "out.toml")
    assert to_document(load_rules(tmp_path / "out.toml")) == to_document(rules)
    assert from_document(json.loads(json.dumps(to_document(rules))), rules.id) == rules


@pytest.mark.parametrize(
    "data",
    [
        TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode("cp1252"),
        codecs.BOM_UTF16_LE + TEXT.encode("utf-16-le"),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
        TEXT.encode("utf-16-le"),
        TEXT.replace("\n", "\r").encode(),
        TEXT.replace(" ", "\u00a0").encode(),
    ],
    ids=range(7),
)
def test_files_saved_by_notepad_or_pasted_from_a_page_read_the_same(tmp_path, data):
    (tmp_path / "saved.toml.txt").write_bytes(data)
    assert load_rules(tmp_path / "saved.toml.txt") == load_rules(SAMPLE)


def test_all_problems_come_at_once_each_with_its_place_and_fix(tmp_path):
    found = problems(
        tmp_path,
        """
        deck = 6
        cut_card = 12
        [shoe]
        burn = "valeu"
        decks = 6
        [bets.banker]
        commission = 5
        [bets.tie]
        min = 2000
        [bets.player_par]
        remove = true
        [bets.six]
        lines = [
          { when = { banker_totl = 6 }, pays = "12:1" },
          { when = { winner = "bank", cards = "4" }, pays = "lots" },
          { winner = "tie", result = "push" },
        ]
        """,
        extends="standrd",
    )
    fixes = {
        "extends": "Did you mean “standard”?",
        "deck": "Did you mean “decks”?",
        "cut_card": "shoe.cut_card",
        "shoe.burn": "Did you mean “value”?",
        "shoe.decks": "top of the file",
        "bets.banker.commission": "like “5%”",
        "bets.tie.min": "above the maximum",
        "bets.player_par": "Did you mean “player_pair”?",
        "bets.six.lines[1].when.banker_totl": "Did you mean “banker_total”?",
        "bets.six.lines[2].when.winner": "Did you mean “banker”?",
        "bets.six.lines[2].when.cards": "without quotes",
        "bets.six.lines[2].pays": "like 8:1",
        "bets.six.lines[3]": "needs “when”",
        "bets.six.lines[3].winner": "inside “when”",
    }
    assert set(found) == set(fixes)
    assert all(fix in found[place] for place, fix in fixes.items())


def test_every_slip_of_syntax_is_given_with_its_line(tmp_path):
    slips = {
        "name = “Room”": "plain quotes",
        "a = True": "small letters",
        "b = 10,000": "no commas",
        "c = 5%": "in quotes",
        "d = { when = { cards = 4 }, pays = 8:1 }": "in quotes",
        'e = "open': "not closed",
        'extends = "again"': "twice",
        "decks 6": "key = value",
    }
    found = problems(tmp_path, "\n".join(slips) + "\n")
    assert list(found) == [f"line {number}" for number in range(2, 10)]
    assert all(fix in message for fix, message in zip(slips.values(), found.values(), strict=True))


def test_a_missing_comma_is_one_problem(tmp_path):
    line = '{ when = { cards = 4 }, pays = "1:1" }'
    assert list(problems(tmp_path, f"[bets.a]\nlines = [\n{line}\n{line}\n{line}\n]\n")) == ["line 5"]


def test_a_problem_in_an_extended_file_names_that_file(tmp_path):
    (tmp_path / "base.toml").write_text('extends = "standard"\ndecks = 99')
    assert list(problems(tmp_path, "", extends="base.toml")) == ["base.toml: decks"]


def test_a_file_extends_another_beside_it_but_not_its_name(tmp_path):
    (tmp_path / "pit").mkdir()
    (tmp_path / "pit" / "base.toml").write_text('extends = "Half on six"\nname = "Base"\n[bets.tie]\nmax = 50')
    rules = house(tmp_path, "[bets.tie]\nmin = 2", extends="pit\\\\base.toml")
    assert (rules.name, rules.decks, rules.limits_of(rules.bets["tie"])) == ("house", 6, "2 to 50")


def test_new_lines_drop_inherited_commission_and_the_example_mark(tmp_path):
    lines = 'lines = [{ when = { winner = "banker" }, pays = "1:2" }]'
    assert house(tmp_path, f"[bets.banker]\n{lines}").bets["banker"].commission == 0
    bets = house(tmp_path, f"[bets.number_2]\n{lines}\n[bets.number_3]\nmax = 5", "half-on-six").bets
    assert (bets["number_2"].example, bets["number_3"].example) == (False, True)


def test_a_currency_without_decimals_gets_the_whole_chips(tmp_path):
    chips = house(tmp_path, "[money]\ndecimals = 0").chips
    assert [chip.value for chip in chips] == [1, 5, 25, 100, 500, 1000, 5000]


@pytest.mark.parametrize("parent", ["house.toml", "./house.toml", "other.toml"])
def test_a_loop_is_refused(tmp_path, parent):
    (tmp_path / "other.toml").write_text('extends = "house.toml"')
    assert "loop" in problems(tmp_path, "", extends=parent)["extends"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("decks = 1000000000", "1 to 12"),
        ("decks = " + "9" * 5000, "far beyond"),
        ("decks = 0x" + "f" * 5000, "far beyond"),
        ("a" + ".a" * 50_000 + " = 1", "far beyond"),
        ("a = " + "[" * 50_000, "far beyond"),
        ("#" * 300_000, "at most 256 KB"),
        ("[table]\nseats = 1000000000", "1 to 14"),
        ("[bets.tie]\nmax = 1e999999", "too large"),
        ("[bets.tie]\nmax = nan", "too large"),
        ("[bets.tie]\nmin = 1e-999999", "too many decimals"),
        ("[bets.tie]\nlines = [{ when = {}, pays = 1e999999 }]", "not a price"),
        ('[bets.tie]\nlines = [{ when = {}, pays = "1:0" }]', "not a price"),
        ("".join(f"[bets.b{number}]\n" for number in range(100)), "1 to 60 bets"),
        ("format = 2", "newer Tablekeeper"),
        ("\0\0\0", "not a plain text file"),
    ],
    ids=range(15),
)
def test_an_absurd_file_is_refused(tmp_path, text, cause):
    assert cause in " ".join(problems(tmp_path, text).values())


@pytest.mark.parametrize("name", ["", ".", "x" * 5000, "a\0b"], ids=range(4))
def test_what_is_neither_a_name_nor_a_file_lists_the_names(name):
    with pytest.raises(RulesError, match="Choose from: standard"):
        load_rules(name)


def test_the_ending_that_notepad_adds_is_pointed_out(tmp_path):
    (tmp_path / "room.toml.txt").write_text(TEXT, encoding="utf-8")
    with pytest.raises(RulesError, match=r"Did you mean “room\.toml\.txt”"):
        load_rules(tmp_path / "room.toml")


def refused_or_whole(file, text):
    """Any text gives either problems or rules that work and read back the same."""
    file.write_text(text, encoding="utf-8")
    try:
        rules = load_rules(file)
    except RulesError as error:
        assert error.problems and all(each.message for each in error.problems)
    else:
        assert from_document(json.loads(json.dumps(to_document(rules))), rules.id) == rules
        assert all(warnings(rules))


@given(at=st.integers(0, len(TEXT)), cut=st.integers(0, 30), text=st.text(max_size=8) | st.text('[]{}=.,"#\n 019e-'))
@settings(max_examples=200)
def test_random_damage_never_crashes_the_reader(tmp_path, at, cut, text):
    refused_or_whole(tmp_path / "random.toml", TEXT[:at] + text + TEXT[at + cut :])


KEYS = [
    *("format = @", "name = @", "bets = @", "money = @", "bets.tie = @", "bets.tie.lines = @", "bets.tie.remove = @"),
    *(f"{each.key} = @" for each in SETTINGS),
    *(f"bets.banker.{each.key} = @" for each in BET_SETTINGS),
    *(f"bets.a.lines = [{{ when = {{ {name} = @ }}, pays = 1 }}]" for name in CONDITIONS),
    *(f"bets.a.lines = [{{ when = {{}}, {key} = @ }}]" for key in ("pays", "result")),
]
ODD = ["true", "false", "nan", "-inf", "1e400", "0.001", "1979-05-27", "07:32:00", "{}", "{ a = 1 }", "[]", '"1:3"']
SCALARS = (
    st.sampled_from(ODD)
    | st.integers(-2, 20).map(str)
    | st.text("0123456789.,:%{} ab€", max_size=8).map(lambda text: f'"{text}"')
)


@given(key=st.sampled_from(KEYS), value=SCALARS | st.lists(SCALARS, max_size=3).map(lambda each: f"[{','.join(each)}]"))
@settings(max_examples=600)
def test_any_value_under_any_key_never_crashes_the_reader(tmp_path, key, value):
    refused_or_whole(tmp_path / "random.toml", f'extends = "standard"\n{key.replace("@", value)}')
