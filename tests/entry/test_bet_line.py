from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dealer import house
from tablekeeper.betting.bets import Wager
from tablekeeper.entry.bet_line import bets_offered, completed, read_line
from tablekeeper.entry.draft import WagerDraft
from tablekeeper.errors import TablekeeperError
from tablekeeper.house.bet_input import read_bet_line
from tablekeeper.house.loading import SHIPPED, load_rules

STANDARD = load_rules()


def wagers_after(line, wagers, rules):
    """The whole layout as a line leaves it. This raises for the first wager that cannot be used."""
    draft, fault = read_line(line, WagerDraft(rules, wagers))
    if fault:
        raise fault.error
    return draft.wagers


def layout(text):
    """`1 player 100; 2 tie 5` as wagers."""
    parts = (wager.split() for wager in text.split(";") if wager)
    return tuple(Wager(seat, bet, round(float(stake) * 100)) for seat, bet, stake in parts)


@pytest.mark.parametrize(
    ("rules", "line", "meant"),
    [
        ("standard", "3 banker 100", "3 banker 100"),
        ("standard", " 3B100 ", "3 banker 100"),
        ("standard", "3b 100", "3 banker 100"),
        ("standard", "3 b100", "3 banker 100"),
        ("standard", "1p100 2b50 3t10", "1 player 100; 2 banker 50; 3 tie 10"),
        ("standard", "3bp5 3pp5", "3 banker_pair 5; 3 player_pair 5"),
        ("standard", "3b p 100 3c b50 3a t 5", "3b player 100; 3c banker 50; 3 tie 5"),
        ("standard", "3 player pair 5 5 banker 25", "3 player_pair 5; 5 banker 25"),
        ("standard", "1 p 1,250 2b12,50 3b12.50", "1 player 1250; 2 banker 12.5; 3 banker 12.5"),
        ("standard", "1 p $25 2b$5 3 b 10eur 5 b EUR7", "1 player 25; 2 banker 5; 3 banker 10; 5 banker 7"),
        ("standard", "1p5 1p7", "1 player 7"),
        ("standard", "1p5 1b7", "1 player 5; 1 banker 7"),
        ("standard", "1p5 1t5 2b5 1x", "2 banker 5"),
        ("standard", "1p5 1t5 1t0 3b p 5 3b x 2 b 5", "1 player 5; 2 banker 5"),
        ("half-on-six", "3 number 6 25", "3 number_6 25"),
        ("half-on-six", "3b 5 25", "3b number_5 25"),
        ("half-on-six", "3 number 6 25 5 6 10 1p5", "3 number_6 25; 5 number_6 10; 1 player 5"),
        ("side-bets", "3bp5 3pp5 3 perf 5", "3 banker_pair 5; 3 player_pair 5; 3 perfect_pair 5"),
        ("side-bets", "3 tie 5 25 3 tie 5 2 b 10", "3 tie_5 25; 3 tie 5; 2 banker 10"),
        ("side-bets", "1 dragon_7 25 2 super lucky 7 5", "1 dragon_7 25; 2 super_lucky_7 5"),
        ("commission-boxes", "1p5 11b5 16 t 5", "1 player 5; 11 banker 5; 16 tie 5"),
    ],
)
def test_a_line_reads_as_its_wagers(rules, line, meant):
    assert wagers_after(line, (), load_rules(rules)) == layout(meant)


@pytest.mark.parametrize("name", SHIPPED)
def test_every_bet_can_be_named_in_full_among_others(name):
    rules = load_rules(name)
    for words in (rules.label, str):
        line = " ".join(f"2 {words(bet)} 5" for bet in rules.bets)
        assert wagers_after(line, (), rules) == tuple(Wager("2", bet, 500) for bet in rules.bets)


@pytest.mark.parametrize("name", ["half-on-six", "side-bets"])
def test_a_wager_written_in_full_means_the_same_alone_as_on_a_line(name):
    rules = load_rules(name)
    names = ("b", "p p", "t 5", "6", "number6", "égalité", "dragon", "lucky 7", "pair", "x")
    for line in map(" ".join, product(("3", "3a", "3b"), names, ("7", "1,250", "12,50", "$5", "5eur"))):
        try:
            wager = read_bet_line(line, rules)
        except TablekeeperError:
            continue
        assert wagers_after(line, (), rules) == (wager,), line


def test_seats_may_be_lettered(tmp_path):
    rules = house(tmp_path, '[table]\nseats = ["N", "E", "S1"]')
    placed = wagers_after("n b 5 ep10 s1 player pair 5 eb t 5 n x", (), rules)
    assert placed == layout("E player 10; S1 player_pair 5; Eb tie 5")


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("1p", "1 player 100; 2 player 25"),
        ("1p 2 b 50", "1 player 100; 2 banker 50"),
        ("1p40", "1 player 40; 2 player 25"),
        ("1b40 1p", "1 banker 40; 1 player 40; 2 player 25"),
        ("3b 5p", "1 banker 100; 2 player 25; 3 banker 75; 5 player 10"),
        ("1x 1p", "1 player 20; 2 player 25"),
    ],
)
def test_a_repeated_wager_moves_and_a_stake_goes_without_saying(line, meant):
    placed = layout("1 banker 100; 2 player 25")
    earlier = layout("1 player 20; 3 banker 50; 5 banker 10; 3 player 75; 3 tie 5")
    draft, fault = read_line(line, WagerDraft(STANDARD, placed, frozenset(placed), earlier))
    assert (set(draft.wagers), fault) == (set(layout(meant)), None)


@pytest.mark.parametrize(
    ("line", "marked", "said"),
    [
        ("1p100 4b50 5b5", "4b50", "no seat"),
        ("1p100 2z5 4b5", "2z5", "no bet"),
        ("1p 2b5", "1p", "Give the stake for Player at seat 1"),
        ("1t5 1t", "1t", "Give the stake for Tie"),
        ("1p5 2t0", "2t0", "nothing on Tie"),
        ("1p5 2x", "2x", "no wagers"),
        ("1p5 100", "100", "no seat"),
        ("1p5 2", "2", "Type the seat"),
        ("1p5 2 25", "2 25", "Type the seat"),
        ("1p1002b50", "1p1002b50", "not an amount"),
        ("1p-5", "1p-5", "more than nothing"),
        ("1p 25 b 50", "1p", "Give the stake"),
        ("3cp100", "3cp100", "no bet"),
    ],
)
def test_the_first_wager_that_cannot_be_used_is_marked(line, marked, said):
    _, fault = read_line(line, WagerDraft(STANDARD))
    assert (line[fault.start : fault.end], said in str(fault.error)) == (marked, True)
    with pytest.raises(TablekeeperError, match=said):
        wagers_after(line, (), STANDARD)


def test_the_last_name_on_a_line_is_completed():
    assert completed("1p5 3 ban", STANDARD) == "1p5 3 banker "
    assert completed("1p5 3pp", STANDARD) == "1p5 3 player_pair "
    assert bets_offered("1p5 3 pair", STANDARD) == ["player_pair", "banker_pair"]
    assert [completed(line, STANDARD) for line in ("3 pair", "3b5", "", "4b")] == ["3 pair", "3b5", "", "4b"]


@settings(max_examples=50)
@given(st.text(max_size=30) | st.text("0123456 .,-$bptxc_", max_size=30))
def test_any_line_is_read_or_has_its_fault_marked(line):
    draft, fault = read_line(line, WagerDraft(STANDARD))
    assert all(wager.stake > 0 and wager.seat in STANDARD.bettors for wager in draft.wagers)
    assert fault is None or line[fault.start : fault.end].strip()
    assert completed(line, STANDARD).startswith(line[: len(line) - len(line.lstrip())])
