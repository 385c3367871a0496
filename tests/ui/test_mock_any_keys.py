"""Whatever is pressed or touched, nothing breaks, and what is stored can be read again."""

import random

import pytest

from mock_user import mock_table, open_page
from sitter import Clock
from tablekeeper.training.exam.filing import filed
from tablekeeper.training.exam.setting import ExamSettings
from tablekeeper.training.exam.sitting import Exam
from tablekeeper.training.mock.trainee_coup import Stage
from user import keys, touch

ANYTHING = [*"0125kthlpr.", "<KP+1>", "<Up>", "<Down>", "<Backspace>", "<Return>", "<Left>", "<Right>"]
LIKELY = {
    Stage.DEALING: ["<Left>0", "<Right>0", "<Left>4", "<Right>4h", "<Left>9", "<Right>2", "<Return>"],
    Stage.DECLARING: list("pbt"),
    Stage.NAMING: list("kqshd"),
    Stage.SETTLING: ["t", "l", "25<Return>", "0<Return>", "1.234<Return>"],
    Stage.SETTLED: ["<Return>"],
}


def fumble(window, table_view, chance):
    if chance.random() < 0.05:
        touch(table_view.felt.bets, chance.choice(table_view.felt.bets.touch_areas()).key)
    else:
        keys(window, chance.choice(ANYTHING if chance.random() < 0.25 else LIKELY[table_view.trainee_coup.stage]))


@pytest.mark.parametrize("rules", ["commission-boxes", "side-bets"])
def test_at_the_mock_table(open_window, rules):
    window, chance = open_window(rules), random.Random(1)
    page = mock_table(window, "F4", "F6", "F6", "F7")
    keys(window, "1<Return>")
    while page.table.run.number <= 2:
        fumble(window, page.table.table_view, chance)
    mistakes = [page.context.store.mistake(number) for number in page.context.trainee.mistakes]
    assert mistakes
    assert all(each.posed.show(each.given) and not each.posed.is_right(each.given) for each in mistakes)


def test_in_a_table_test(open_window):
    window, chance = open_window("side-bets"), random.Random(2)
    page = open_page(window, "exam")
    page.show_setup(ExamSettings(coups=2, crafts=()))
    keys(window, "<Return>")
    exam = page.exam
    while exam.running:
        fumble(window, page.view.table_view, chance)
    assert Exam(page.context.store, 1, Clock()).progress == exam.progress
    keys(window, "<Return>")
    assert filed(page.context.store, 1).result.coups_done == 2
