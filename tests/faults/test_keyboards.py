"""Real X key events at the real program."""

import subprocess
import time

import pytest

from process import Running, x_display


@pytest.fixture
def display():
    with x_display() as env:
        yield env


def test_a_held_key_enters_one_card(display, tmp_path):
    with Running(display, tmp_path / "t.db") as app:
        app.xdotool("keydown", "2")
        # Long enough for the X server to start repeating.
        time.sleep(1.2)
        app.xdotool("keyup", "2")
        app.type("k")
        assert app.table_when(lambda table: "K" in table.coup.cards).coup.cards == ("2", "K")


def test_numlock_and_caps_lock_make_no_difference(display, tmp_path):
    # X key codes: the keypad's 2, minus, 3, 4, 7, 5 and Enter; then the letters K and A, and 9.
    keypad, letters = "<88 82 89 83 79 84 104>", "<45 38 18 45 36>"
    with Running(display, tmp_path / "t.db") as app:
        app.type(f"{keypad}<Num_Lock>{keypad}<Caps_Lock>{letters}")
        played = app.table_when(lambda table: len(table.played) == 3).played
    assert ["".join(each.coup.cards) for each in played] == ["2K3475", "2K3475", "KA9K"]


def test_a_french_keyboard_needs_no_shift(display, tmp_path):
    subprocess.run(["setxkbmap", "fr"], env=display, check=True)
    with Running(display, tmp_path / "t.db") as app:
        app.type("<eacute ampersand agrave quotedbl a ccedilla>")
        assert app.table_when(lambda table: table.coup.size == 5).coup.cards == tuple("2T3A9")


def test_killed_in_mid_coup_it_reopens_on_the_same_card(display, tmp_path):
    with Running(display, tmp_path / "t.db", "--rules", "half-on-six") as app:
        app.type("9kkk<Return>b3 banco 100<Return>kk2")
        app.table_when(lambda table: table.played and table.coup.size == 3)
    with Running(display, tmp_path / "t.db") as app:
        app.type("63<Return>")
        table = app.table_when(lambda table: len(table.played) == 2)
    assert (table.rules.id, table.played[1].payouts[0].net) == ("half-on-six", 5000)
