"""Typed digits must reach the amount, however its coup was chosen. Lost ones would record what was due as paid."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from user import keys


def pick_from_the_list(dialog):
    dialog.which.coup.showPopup()
    QTest.keyClick(dialog.which.coup.view(), Qt.Key.Key_Down)
    QTest.keyClick(dialog.which.coup.view(), Qt.Key.Key_Return)


def step_and_touch_the_wager(dialog):
    QTest.keyClick(dialog.which.coup, Qt.Key.Key_Down)
    place = dialog.money.visualRect(dialog.money.currentIndex()).center()
    QTest.mouseClick(dialog.money.viewport(), Qt.MouseButton.LeftButton, pos=place)


@pytest.mark.parametrize("choose", [pick_from_the_list, step_and_touch_the_wager])
def test_the_amount_typed_for_an_earlier_coup_is_the_one_recorded(open_window, choose):
    window = open_window()
    keys(window, "b3 banker 135<Return>k9kk<Return>b3 player 10<Return>9kk5<Return>p")
    dialog = window.screens["table"].dialog
    dialog.which.coup.setFocus()
    choose(dialog)
    keys(window, "130<Return>")
    (difference,) = window.controller.table.played[0].differences
    # 135 less 5% is 128.25.
    assert difference.overpaid == 175
