"""Fills and credits go by their slips, and the tray's figures are put into words."""

import pytest

from tablekeeper.errors import Refusal
from tablekeeper.money import Currency
from tablekeeper.table import commands as c
from tablekeeper.table.pit import Movement, Slip, Tray
from tablekeeper.table.tray import gap_words, itemised
from tablekeeper.table.words import table_title

FILL = Movement.FILL
CREDIT = Movement.CREDIT
DROP = Movement.DROP


@pytest.fixture
def move(keeper_of):
    """Moves chips on a tray that has had a fill of 500 on slip F1, and one of 900 on F2. Gives the tray."""
    keeper = keeper_of()
    keeper.do(c.CountTray(((100, 1000),)))

    def do(movement, amount, slip):
        keeper.do(c.MoveChips(movement, amount, slip))
        return keeper.table.pit.tray

    do(FILL, 500, "F1")
    do(FILL, 900, "F2")
    return do


@pytest.mark.parametrize(
    ("amount", "slip", "why"),
    [
        (1, "F1", "already entered"),
        (500, " f1 ", "already entered"),
        (-501, "F1", "not entered for that much"),
        (-1, "F3", "not entered for that much"),
        (100, "9" * 21, "at most 20 characters"),
    ],
)
def test_a_slip_counts_once_and_is_corrected_by_no_more_than_it_held(move, amount, slip, why):
    with pytest.raises(Refusal, match=why):
        move(FILL, amount, slip)


def test_a_slip_that_was_cancelled_can_be_entered_again(move):
    move(FILL, -1, "F1")
    move(FILL, -499, "F1")
    tray = move(FILL, 50, "F1")
    assert [slip.amount for slip in itemised(tray)] == [500, 900, -1, -499, 50]
    assert tray.moved(FILL) == 950


def test_fills_and_credits_have_their_own_numbers_and_drop_has_none(move):
    move(CREDIT, 200, "F1")
    move(FILL, 100, "9" * 20)
    move(DROP, 300, "D" * 21)
    tray = move(DROP, 300, "D" * 21)
    assert [(slip.movement, slip.amount) for slip in itemised(tray)[2:]] == [(CREDIT, 200), (FILL, 100)]
    assert tray.moved(DROP) == 600


def test_what_is_known_only_as_a_total_is_listed_first():
    listed = Slip(FILL, 300, "F7")
    tray = Tray(opening=0, slips=(listed,)).with_movement(FILL, 1000).with_movement(CREDIT, 50)
    assert itemised(tray) == [Slip(FILL, 700), Slip(CREDIT, 50), listed]


@pytest.mark.parametrize(("gap", "words"), [(0, "No gap"), (-1, "0.01 short"), (1, "0.01 over"), (2500, "25.00 over")])
def test_a_gap_in_words(gap, words):
    assert gap_words(gap, Currency()) == words


@pytest.mark.parametrize(
    ("name", "title"), [("4", "Table 4"), ("PB123", "Table PB123"), ("PB1234", "PB1234"), ("Salon", "Salon")]
)
def test_only_a_short_code_is_called_a_table(name, title):
    assert table_title(name) == title
