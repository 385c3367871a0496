"""From an empty data folder to a passed table test, by following Start."""

import random

import pytest

from beginner import ByKeys, ByMouse, play_coup, play_round
from tablekeeper.training.course.path import Leg
from tablekeeper_ui.language import install_language

VIRTUAL_SHOE = 2


@pytest.mark.parametrize(("user_of", "language"), [(ByKeys, "it"), (ByMouse, "en")])
def test_a_beginner_is_led_to_a_pass(open_window, user_of, language, monkeypatch):
    random.seed(1)
    monkeypatch.setattr("tablekeeper_ui.train.exam.page.new_seed", lambda: 1)
    install_language(language)
    window = open_window()
    screen = window.go("train")
    user = user_of(window)
    user.confirm(screen.home.prompt)
    visited = []
    while screen.page in ("lesson", "drills"):
        visited.append(screen.page)
        play_round(user, screen.currentWidget())
        user.confirm(screen.currentWidget().closing)
    assert visited.count("lesson") == 21 and visited == sorted(visited, reverse=True)

    for help_given in ("practice", "test"):
        page = screen.pages["mock"]
        assert page.isVisible() and page.choices.help == help_given
        for _ in range(5):
            assert not page.table.goal.go_on.isVisible()
            play_coup(user, page.table.table_view)
        user.press(page.table.goal.go_on)

    page = screen.pages["exam"]
    user.pick(page.view.table, VIRTUAL_SHOE)
    user.press(page.view.primary)
    for _ in range(page.exam.progress.length):
        play_coup(user, page.view.table_view)
    for ticks in page.view.verdicts.values():
        user.press(ticks.satisfactory)
    user.press(page.view.primary)
    screen.context.go_home()
    assert screen.home.legs[Leg.TEST].face.standing.startswith({"en": "Passed on", "it": "Superato il"}[language])
    screen.context.close()
