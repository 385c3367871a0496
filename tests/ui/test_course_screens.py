"""The course's map and a stage, when things are done wrongly."""

import pytest

from beginner import ByKeys, answer, play_coup, play_round
from learner import wrong_answer
from tablekeeper.errors import JournalError
from tablekeeper.training.course.path import Leg
from tablekeeper.training.course.standing import StageState
from tablekeeper_ui.train.course.aids import ChipValues
from user import click, keys, touch, words


@pytest.fixture
def train(open_window):
    window = open_window()
    screen = window.go("train")
    yield window, screen
    screen.context.close()


def states(screen):
    return [standing.state for standing in screen.context.path().course]


def test_the_first_cards_are_dealt_by_touching_the_hands_and_a_slip_is_tried_again(train):
    window, screen = train
    keys(window, "<Return>")
    page = screen.currentWidget()
    hands = page.view.stage.bare.hands.views
    touch(hands["banker"], "banker")
    assert "try this one again" in words(page) and page.run.done == 0
    keys(window, "<Return>")
    for hand in ("player", "banker") * 2:
        touch(hands[hand], hand)
    assert "nearest to nine wins" in words(page) and hands["player"].describe() == "4♥ 3♣, total 7"


def test_a_locked_stage_is_reached_only_by_skipping_and_skipped_is_not_mastered(train):
    window, screen = train
    keys(window, "c<Right><Return>")
    assert screen.page == "course"
    keys(window, "k")
    assert screen.currentWidget().run.stage.id == "player"
    keys(window, "<F4><Escape>")
    assert states(screen)[:7] == [StageState.SKIPPED] * 5 + [StageState.NEXT, StageState.LOCKED]
    click(screen, "Course")
    click(screen, "Skip the course")
    assert screen.home.prompt.prompt.headline == "Next for Trainee 1: Hand totals"
    assert screen.home.legs[Leg.COURSE].face.standing == "Stages mastered: 0 of 21"


def test_the_check_shows_the_rule_only_after_a_miss_and_counts_in_no_score(train):
    window, screen = train
    user = ByKeys(window)
    keys(window, "c<Right><Down><Down><Down><Down><Down>k")
    page = screen.currentWidget()
    while not page.run.checking:
        answer(user, page.view)
        keys(window, "<Return>")
    assert "4 to 7" not in words(page) and page.view.stage.bare.hands.views["banker"].scene.concealed
    answer(user, page.view, wrong_answer(page.view.posed))
    assert "Banker has 5, and draws if Player’s third card counts 4 to 7" in words(page)
    assert not screen.context.trainee.days


def test_a_stage_that_cannot_be_saved_says_so_and_is_saved_at_the_next_try(train, monkeypatch):
    window, screen = train
    keys(window, "<Return>")
    page = screen.currentWidget()

    def full(*_):
        raise JournalError("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(screen.context.store.journal, "append", full)
        play_round(ByKeys(window), page)
    assert page.closing.prompt.headline.startswith("Not saved") and states(screen)[0] is StageState.NEXT
    keys(window, "<Return>")
    assert states(screen)[0] is StageState.MASTERED


def test_a_corrected_coup_at_the_mock_table_is_not_faultless(train):
    window, screen = train
    keys(window, "m<F3><F5>")
    table = screen.currentWidget().table
    play_coup(ByKeys(window), table.table_view)

    class DeclaresWrongly(ByKeys):
        def declare(self, bar, winner):
            keys(window, ("p" if winner == "tie" else "t") + winner[0])

    play_coup(DeclaresWrongly(window), table.table_view)
    assert table.run.number == 3 and "To go: 4 coups with no fault" in words(table)
    keys(window, "<Escape>")
    assert screen.home.legs[Leg.MOCK].face.standing == "Practice: 4 to go"


def test_an_assessors_coup_brings_nobody_nearer_to_the_test(train):
    window, screen = train
    keys(window, "m<F9>9k9k<Return>")
    table = screen.currentWidget().table
    assert table.run.number == 2 and "no fault" not in words(table)
    path = screen.context.path()
    assert (path.practice_coups, path.unaided_coups) == (0, 0)


def test_the_class_page_counts_mastered_stages_and_not_skipped_ones(train):
    window, screen = train
    keys(window, "<Return>")
    play_round(ByKeys(window), screen.currentWidget())
    keys(window, "<Return><F4><Escape>ic")
    assert screen.currentWidget().table.rows.index(0, 2).data() == "1 of 21"


def test_the_stage_on_stacks_shows_the_houses_chips(train):
    _, screen = train
    stage = next(each.stage for each in screen.context.path().course if each.stage.id == "stacks")
    screen.go("lesson")
    screen.context.stage_started.emit(stage)
    assert "; 5; 25; 100; 500;" in screen.currentWidget().findChild(ChipValues).describe()


def test_a_typed_payment_is_cut_beside_the_stack_on_the_virtual_shoe(train):
    window, screen = train
    keys(window, "m<F4><F5><F6><F6><F6><Return><Return>p130")
    close_up = screen.currentWidget().table.table_view.close_up
    assert " ".join(close_up.describe().split()).endswith("paid with 1 × 100, 1 × 25, 1 × 5")
