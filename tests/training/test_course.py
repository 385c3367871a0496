"""The course's stages, what opens them, and the path that follows."""

from random import Random

import pytest

from dealer import house
from learner import wrong_answer
from tablekeeper.game.coup import Hand
from tablekeeper.house.loading import SHIPPED, load_rules
from tablekeeper.training import bank
from tablekeeper.training.course.outline import stages
from tablekeeper.training.course.path import Leg, path_of
from tablekeeper.training.course.run import StageRun
from tablekeeper.training.course.standing import StageState, count_faultless_coup, course_standing, end_stages
from tablekeeper.training.school import SchoolSettings, drilled_rules
from tablekeeper.training.skills import Skill
from tablekeeper.training.store import Attempt, TrainingStore

STANDARD = load_rules()
# The published tableau: Banker's total, and the third cards against which it draws.
DRAWS_AGAINST = {3: {0, 1, 2, 3, 4, 5, 6, 7, 9}, 4: {2, 3, 4, 5, 6, 7}, 5: {4, 5, 6, 7}, 6: {6, 7}}


@pytest.fixture
def store():
    with TrainingStore() as opened:
        yield opened


def stage(stage_id, rules=STANDARD):
    return next(each for each in stages(rules) if each.id == stage_id)


def play_everything(rules):
    for each in stages(rules):
        run = StageRun(each, 1)
        while not run.mastered:
            step = run.step
            assert bool(step.teaching) != run.checking and "{" not in step.teaching + step.posed.prompt
            assert not step.posed.choices or step.posed.answer in [choice.id for choice in step.posed.choices]
            assert len({choice.key for choice in step.posed.choices}) == len(step.posed.choices)
            assert {wager.bet for wager in step.posed.question.wagers} <= rules.bets.keys()
            assert run.answer(step.posed.answer)


@pytest.mark.parametrize("name", [name for name in SHIPPED if name != "more-bets"])
def test_every_stage_can_be_played_under_the_shipped_rules(name):
    play_everything(load_rules(name))


@pytest.mark.parametrize(
    "toml", ['decks = 1\n[table]\nseats = ["1"]', "[bets.player]\nremove = true\n[bets.tie]\nremove = true"]
)
def test_every_stage_can_be_played_in_an_odd_house(tmp_path, toml):
    play_everything(house(tmp_path, toml))


@pytest.mark.parametrize("total", DRAWS_AGAINST)
def test_a_rows_check_asks_both_sides_of_each_edge_and_marks_by_the_published_tableau(total):
    draws = DRAWS_AGAINST[total]
    edges = {3: {7, 8, 9}, 4: {1, 2, 7, 8}, 5: {3, 4, 7, 8}, 6: {5, 6, 7, 8}}[total]
    check = [step.posed for step in stage(f"banker-{total}").check(Random(total))]
    assert edges <= {posed.question.coup.player_third for posed in check}
    for posed in check:
        assert posed.question.coup.total(Hand.BANKER) == total
        assert posed.answer == ("draws" if posed.question.coup.player_third in draws else "stands")


def test_the_stages_follow_the_house():
    def ids(rules):
        return {each.id for each in stages(rules)}

    assert ids(STANDARD) - ids(load_rules("half-on-six")) == {"commission", "side:player_pair,banker_pair"}
    plain = drilled_rules(STANDARD, SchoolSettings(left_out=("tie", "player_pair", "banker_pair")))
    assert ids(STANDARD) - ids(plain) == {"tie", "side:player_pair,banker_pair"}
    half = stage("exception:banker", load_rules("half-on-six")).lesson(Random(1))[0].posed
    assert half.payouts[0].due * 2 == half.question.wagers[0].stake
    assert "Punto and Banco" in stage("game", load_rules("half-on-six")).lesson(Random(1))[0].teaching
    assert stage("exception:banker", load_rules("seven-pushes")).lesson(Random(1))[0].posed.answer == "0.00"


def test_a_miss_repeats_a_step_of_the_lesson_and_starts_the_check_again():
    run = StageRun(stage("banker-5"), 1)
    first = run.step
    assert not run.answer(wrong_answer(first.posed)) and run.step is first
    while not (run.checking and run.done == len(run.steps) - 1):
        run.answer(run.step.posed.answer)
    missed = run.steps
    run.answer(wrong_answer(run.step.posed))
    assert (run.mastered, run.checking, run.done) == (False, True, 0) and run.steps != missed


def test_no_check_is_passed_by_one_answer_given_every_time():
    for each in stages(STANDARD):
        assert len({step.posed.show(step.posed.answer) for step in each.check(Random(2))}) > 1, each.id


def test_a_stage_opens_when_those_before_it_are_mastered_or_skipped_by_that_trainee(store):
    trainee = store.enrol("Trainee 1")
    first, second, *_ = stages(STANDARD)
    end_stages(store, trainee, [first], mastered=True)
    end_stages(store, trainee, [first, second], mastered=False)
    states = [standing.state for standing in course_standing(store, trainee, STANDARD)]
    assert states[:4] == [StageState.MASTERED, StageState.SKIPPED, StageState.NEXT, StageState.LOCKED]
    assert path_of(store, store.enrol("Trainee 2"), STANDARD).next.stage.id == "game"


def drill(store, trainee, skill, wrong=0):
    posed = [bank.pose(question, STANDARD) for question in bank.questions(skill, 20, 1, STANDARD)]
    given = [wrong_answer(each) if number < wrong else each.answer for number, each in enumerate(posed)]
    store.answer(*(Attempt(trainee.id, each, answer, 1000) for each, answer in zip(posed, given, strict=True)))


def test_a_trainee_who_already_drills_well_is_not_sent_to_those_stages(store):
    trainee = store.enrol("Trainee 1")
    for skill in (Skill.TOTAL, Skill.PAYOUT):
        drill(store, trainee, skill)
    assert path_of(store, trainee, STANDARD).next.stage.id == "naturals"


def test_the_path_goes_by_the_drills_and_the_mock_table_to_the_test(store):
    trainee = store.enrol("Trainee 1")
    end_stages(store, trainee, stages(STANDARD), mastered=False)
    drill(store, trainee, Skill.TOTAL, wrong=3)
    drilled = []
    while skill := path_of(store, trainee, STANDARD).next.skill:
        drilled.append(skill.value)
        drill(store, trainee, skill)
    assert drilled == ["total", "third-card", "call", "stack", "commission", "payout", "layout", "spot-error"]
    coups = []
    while (step := path_of(store, trainee, STANDARD).next).leg is Leg.MOCK:
        coups.append(step.unaided)
        count_faultless_coup(store, trainee, unaided=step.unaided)
    assert (coups, step.leg) == ([False] * 5 + [True] * 5, Leg.TEST)


@pytest.mark.parametrize("seed", range(10))
def test_until_card_values_are_taught_every_hand_is_a_plain_sum_and_every_disc_a_real_chip(seed):
    for each in (stage("game"), stage("wagers")):
        for step in [*each.lesson(Random(seed)), *each.check(Random(seed))]:
            question = step.posed.question
            assert all(card.rank in "23456789" for card in question.coup.cards)
            assert all(sum(int(card.rank) for card in question.coup.hand(hand)) <= 9 for hand in Hand)
            assert {wager.stake for wager in question.wagers} <= {chip.value for chip in STANDARD.chips}
