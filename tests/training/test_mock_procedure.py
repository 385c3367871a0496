"""The burn, the cut card, irregularities and the assessor's way, in practice and in a table test."""

import shutil
from pathlib import Path

import pytest

from dealer import house
from sitter import Clock, called, dealt, pay, right_move, step, take
from tablekeeper.betting.bets import Wager
from tablekeeper.errors import Refusal
from tablekeeper.game.cards import CARDS
from tablekeeper.game.coup import Hand
from tablekeeper.house.limits import breaches
from tablekeeper.house.loading import SHIPPED, load_rules
from tablekeeper.training.exam.filing import filed
from tablekeeper.training.exam.result import pace, scores
from tablekeeper.training.exam.setting import ExamSettings
from tablekeeper.training.exam.sitting import Exam
from tablekeeper.training.exam.staged import stack_number
from tablekeeper.training.mock import moves as m
from tablekeeper.training.mock.marking import marks
from tablekeeper.training.mock.report import coup_errors, coup_scores
from tablekeeper.training.mock.run import Help, MockRun, MockSettings
from tablekeeper.training.mock.staging import Irregularity, Stager, Staging
from tablekeeper.training.mock.supply import new_coup
from tablekeeper.training.mock.tasks import Task
from tablekeeper.training.paper.stacking import make_stack
from tablekeeper.training.store import TrainingStore

STANDARD = load_rules()
WAGERS = (Wager("2", "banker", 3500), Wager("5", "player", 5000))
CARDS_OUT = dealt("P2 BK P3 B4 P7 B5")
SETTLED = [*called("banker"), take("5", "player"), pay("2", "banker", 3325)]
LATE = Staging(watchful=True, irregularity=Irregularity.LATE_BET, wager=Wager("7", "player", 1000))
TOO_BIG = Staging(watchful=True, irregularity=Irregularity.OUTSIDE_LIMITS, wager=Wager("7", "player", 1_100_000))
EXPOSED = Staging(watchful=True, irregularity=Irregularity.EXPOSED_CARD, exposed=CARDS["2h"])


def played(moves, staging, rules=STANDARD, assessor=False):
    coup = new_coup(rules, WAGERS, (), staging, assessor=assessor)
    for move in moves:
        coup = coup.after(move, 0)
    return coup


def scores_of(scores):
    return {score.part: (score.right, score.out_of) for score in scores}


def scored(coup):
    return scores_of(coup_scores([(coup, marks(coup))]))


def errors(coup):
    return coup_errors([(coup, marks(coup))])


@pytest.fixture
def store(tmp_path):
    with TrainingStore(tmp_path / "training.db") as opened:
        yield opened


@pytest.fixture
def keeper(keeper_of):
    return keeper_of()


def start(store, keeper, clock, **setting):
    return Exam.start(store, store.enrol("Trainee 3").id, ExamSettings(crafts=(), **setting), STANDARD, clock, keeper)


@pytest.mark.parametrize(("turned", "count", "due"), [("K", 10, []), ("K", 0, ["Burn 10 cards."]), ("A", 1, [])])
def test_a_court_card_burns_ten(turned, count, due):
    coup = played([m.Turned(CARDS[turned]), m.BurnCounted(count), *CARDS_OUT, *SETTLED, m.Closed()], Staging(burn=True))
    assert [error.due for error in errors(coup)] == due
    assert scored(coup)["shoe"] == (not due, 1)


def test_a_house_that_burns_by_decks_turns_no_card(tmp_path):
    rules = house(tmp_path, 'decks = 6\n[shoe]\nburn = "decks"')
    assert [error.due for error in errors(played([m.BurnCounted(8)], Staging(burn=True), rules))] == ["Burn 6 cards."]


@pytest.mark.parametrize(("after", "last_two"), [("stop", [False, True]), ("one-more", [True, False])])
def test_the_shoe_ends_as_the_house_says(after, last_two, tmp_path):
    rules = house(tmp_path, f'[shoe]\nafter_cut_card = "{after}"')
    stager = Stager(rules, 1, burn_and_cut=True, irregularities=False, within=3)
    first, *rest, next_shoe = [stager.next((), WAGERS) for _ in range(4)]
    assert (first.burn, next_shoe.burn) == (True, True)
    assert [(each.cut_card, each.ends_shoe) for each in rest] == list(zip(last_two, [False, True], strict=True))
    wrong = played([*CARDS_OUT, *SETTLED, m.ShoeCalled(ends=False), m.Closed()], rest[-1], rules)
    assert [error.due for error in errors(wrong)] == ["The shoe ends here."]


@pytest.mark.parametrize(("staging", "cards_first"), [(LATE, 4), (TOO_BIG, 0), (EXPOSED, 0)])
def test_an_irregularity_earns_its_point_only_if_it_is_referred_in_time(staging, cards_first):
    refer = m.Referred(staging.irregularity)
    spotted = played([*CARDS_OUT[:cards_first], refer, *CARDS_OUT[cards_first:], *SETTLED], staging)
    assert (scored(spotted)["irregularities"], spotted.wagers, errors(spotted)) == ((1, 1), WAGERS, [])
    passed_over = played([*CARDS_OUT, *called("banker")], staging)
    assert scored(passed_over)["irregularities"] == (0, 1)
    assert len(passed_over.waiting) == 2 + bool(staging.wager)
    at_the_wrong_time = [refer, *CARDS_OUT] if cards_first else [*CARDS_OUT, refer]
    assert scored(played([*at_the_wrong_time, *called("banker")], staging))["irregularities"] == (0, 1)


def test_a_late_bet_is_not_there_before_the_cards():
    assert [len(played(CARDS_OUT[:count], LATE).wagers) for count in (0, 4)] == [2, 3]


def test_referring_everything_does_not_pay_and_cannot_be_taken_back():
    guesses = [m.Referred(kind) for kind in Irregularity]
    coup = played([*CARDS_OUT[:4], *guesses, m.TakenBack(), *CARDS_OUT[3:], *SETTLED], LATE)
    assert (scored(coup)["irregularities"], len(errors(coup))) == ((0, 1), 2)
    assert "irregularities" not in scored(played([*CARDS_OUT, *SETTLED], Staging(watchful=True)))


@pytest.mark.parametrize("name", SHIPPED)
def test_following_the_procedure_is_never_an_error(name):
    rules = load_rules(name)
    run = MockRun(rules, MockSettings(Help.PRACTICE, True, burn_and_cut=True, irregularities=True), Clock(), list)
    while run.number <= 9:
        coup = run.trainee_coup
        if coup.staging.wager:
            outside = coup.staging.irregularity is Irregularity.OUTSIDE_LIMITS
            assert bool(breaches([coup.staging.wager], rules)) == outside
        assert run.play(right_move(coup)) is None
    assert {coup.staging.irregularity for coup, _ in run.finished} == {None, *Irregularity}
    assert scores_of(coup_scores(run.finished))["irregularities"] == (3, 3)


def test_an_assessor_marks_only_what_went_wrong():
    wager = m.Faulted(Task.WAGERS, "2", "banker")
    undone = [m.Faulted(Task.RESULT)] * 2
    moves = [m.Faulted(Task.CARDS), *CARDS_OUT, m.TakenBack(), CARDS_OUT[-1], wager, *undone, m.Closed()]
    coup = played(moves, Staging(), assessor=True)
    assert scored(coup) == {"cards": (0, 1), "result": (1, 1), "wagers": (1, 2), "order": (1, 1)}
    assert [error.due for error in errors(coup)] == ["The coup takes 6 cards.", "Pay 33.25."]
    assert {right for right, _ in scored(played(CARDS_OUT, Staging(), assessor=True)).values()} == {0}


def test_an_assessed_test_follows_its_stacking_list_and_times_only_the_dealing(store, keeper):
    clock = Clock()
    exam = start(store, keeper, clock, coups=3, seed=7, assessor=True, stacked=True, irregularities=True)
    while exam.running:
        clock.now += 120_000
        exam.play(m.DealtOut())
        if exam.progress.trainee_coup.staging.irregularity:
            exam.play(m.Faulted(Task.IRREGULARITIES))
        clock.now += 40_000
        exam.play(m.Closed())
    listed = make_stack(3, stack_number(ExamSettings(seed=7), "Trainee 3", attempt=1), STANDARD)
    assert tuple(coup.coup for coup in exam.progress.trainee_coups) == listed.coups
    assert Exam(store, 1, Clock()).progress == exam.progress
    result = exam.sign((), "", keeper).result
    assert (result.pace, scores_of(result.scores)["irregularities"], result.passed) == (90, (0, 1), False)
    assert not store.trainees[0].days


def test_a_test_with_the_whole_procedure_is_stored_and_passed(store, keeper):
    exam = start(store, keeper, Clock(), coups=3, virtual=True, burn_and_cut=True, irregularities=True)
    while exam.running:
        step(exam)
    assert Exam(store, 1, Clock()).progress == exam.progress
    result = exam.sign((), "", keeper).result
    assert (scores_of(result.scores)["shoe"], scores_of(result.scores)["irregularities"]) == ((2, 2), (1, 1))
    assert result.passed


def test_a_test_does_not_let_a_virtual_card_be_looked_at_and_put_back(store, keeper):
    exam = start(store, keeper, Clock(), coups=1, virtual=True)
    exam.play(m.Dealt(Hand.BANKER, exam.progress.trainee_coup.next_card))
    with pytest.raises(Refusal, match="has been seen"):
        exam.play(m.TakenBack())
    while exam.running:
        step(exam)
    assert scores_of(exam.sign((), "", keeper).result.scores)["cards"] == (0, 1)


def test_a_released_test_is_marked_again_as_it_was_filed(tmp_path):

    shutil.copy(Path(__file__).parents[1] / "samples" / "table-test-format-1.db", tmp_path / "sample.db")
    with TrainingStore(tmp_path / "sample.db") as released:
        result, progress = filed(released, 1).result, Exam(released, 1, Clock()).progress
    assert (scores(progress), pace(progress)) == (result.scores, result.pace)
