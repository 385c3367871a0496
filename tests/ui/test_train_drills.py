"""The drills, the home and progress, through real key presses and touches."""

import csv
from decimal import Decimal

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton

from learner import wrong_answer
from tablekeeper.errors import JournalError
from tablekeeper.files import training_file
from tablekeeper.game.calls import Names
from tablekeeper.house.loading import load_rules
from tablekeeper.pins import new_supervisor
from tablekeeper.table.commands import ChooseRules, Enrol
from tablekeeper.training import progress
from tablekeeper.training.coups import Decision
from tablekeeper.training.questions import AnswerForm, read_steps
from tablekeeper.training.skills import Level, Skill
from tablekeeper.training.store import TrainingStore
from tablekeeper_ui import theme
from tablekeeper_ui.felt.layout import ALL_SIDE_BETS
from tablekeeper_ui.kit import files
from tablekeeper_ui.train import context
from tablekeeper_ui.train.tableau_grid import TableauGrid
from user import click, keys, touch, words


@pytest.fixture
def train(open_window, monkeypatch):
    """The window at the Train place, with every drill seeded."""
    monkeypatch.setattr(context, "randrange", lambda _: 5)
    screens = []

    def build(rules="standard", **options):
        window = open_window(rules, **options)
        screens.append(window.go("train"))
        return window, screens[-1]

    yield build
    for screen in screens:
        screen.context.close()


def amount_keys(amount):
    return "t" if amount.startswith("-") else f"{amount}<Return>" if Decimal(amount) else "l"


def answer_keys(view, given):
    posed = view.posed
    if posed.form is AnswerForm.CHOICE:
        return next(choice.key.lower() for choice in posed.choices if choice.id == given)
    if posed.form is AnswerForm.AMOUNT:
        return amount_keys(given)
    letters = {wager.spot: letter for letter, wager in view.money.lettered.items()}
    steps = [
        letters[step[:2]] + amount_keys(posed.rules.currency.plain(step.amount))
        for step in read_steps(given, posed.rules)
    ]
    # L leaves the pushes.
    return "".join(steps or ["a1<Return>"]) + "l<Return>"


def miss(window, view):
    keys(window, answer_keys(view, wrong_answer(view.posed)))


@pytest.mark.parametrize("skill", Skill)
def test_a_whole_round_with_one_miss(train, skill):
    window, screen = train("commission-boxes" if skill is Skill.PAYOUT else "standard")
    keys(window, f"ds{list(Skill).index(skill) + 1}")
    page = screen.currentWidget()
    view, missed = page.view, page.view.posed
    assert missed.question.skill is skill and "THE RULE" in words(page)
    miss(window, view)
    assert view.posed is missed and view.stage.prompt.prompt.tone.name == "REFUSAL"
    assert missed.fault(page.sitting.marked[0].given) in words(page)
    assert page.beads.describe() == f"✕ Missed; 0 of 1 right; {skill.round_length - 1} to go"
    keys(window, "<Return>")
    while view.isVisible():
        keys(window, answer_keys(view, view.posed.answer))
    asked = len(page.sitting.marked)
    assert skill.round_length <= asked <= skill.round_length + 1
    assert page.card.describe().splitlines()[0] == f"{asked - 1} of {asked} right"
    assert missed.cell in [each.posed.cell for each in page.sitting.marked[1:5]]
    screen.context.close()
    with TrainingStore() as store:
        (trainee,) = store.trainees
        assert (progress.overall(trainee, [skill]).asked, progress.overall(trainee).right) == (asked, asked - 1)
        assert store.mistake(*trainee.mistakes).posed.question == missed.question


def test_a_newcomer_is_drilling_after_one_key_and_is_named_later(train):
    window, screen = train()
    keys(window, "1")
    view = screen.currentWidget().view
    hand = view.posed.question.coup.cards
    keys(window, f"<KP+{sum(card.value for card in hand) % 10}><Escape><F2>Trainee 7<Return>")
    assert [(each.name, progress.overall(each).right) for each in screen.context.store.trainees] == [("Trainee 7", 1)]
    assert screen.go("drill-list").drills[Skill.TOTAL].accessibleDescription() == "1 of 1 · too few answers"


def test_start_begins_the_suggested_drill_and_enter_the_tile_in_focus(train):
    window, screen = train()
    keys(window, "d")
    tiles = screen.currentWidget().drills
    tiles[Skill.PAYOUT].setFocus()
    click(screen, "Start")
    assert screen.currentWidget().sitting.skill is Skill.TOTAL
    keys(window, "<Escape>")
    tiles[Skill.PAYOUT].setFocus()
    keys(window, "<Return>")
    assert screen.currentWidget().sitting.skill is Skill.PAYOUT


def test_the_buttons_that_end_a_round_start_another_or_show_progress(train):
    window, screen = train()
    keys(window, "2")
    page = screen.currentWidget()
    for words_on_button in ("Another round", "Progress"):
        assert page.view.isVisible() and page.sitting.marked == []
        while page.view.isVisible():
            keys(window, answer_keys(page.view, page.view.posed.answer))
        click(page, words_on_button)
    assert screen.currentWidget() is screen.pages["progress"]


def test_commission_by_touch_alone_in_chips_and_on_the_keys(train):
    _, screen = train()
    click(screen, "Drills")
    click(screen, "Awkward")
    click(screen, "Commission")
    page = screen.currentWidget()
    view = page.view
    commission = view.posed.question.wagers[0].stake // 20
    touch(view.amounts.display, 500)
    click(view, "⌫")
    for value in (500, 100, 25, 5):
        count, commission = divmod(commission, value)
        for _ in range(count):
            touch(view.amounts.display, value)
    click(view, "Answer")
    for sign in str(Decimal(view.posed.question.wagers[0].stake) / 2000):
        click(view, sign)
    click(view, "Answer")
    click(view, "0")
    click(view, "Answer")
    assert [each.right for each in page.sitting.marked] == [True, True, False]
    assert "A tenth of" in words(view)
    click(view, "Next")
    assert "A tenth of" not in words(view).partition("THE RULE")[0]


@pytest.mark.parametrize("rules", ["standard", "side-bets"])
def test_a_layout_by_touching_its_boxes(train, rules):
    window, screen = train(rules)
    keys(window, "dss6")
    page = screen.currentWidget()
    view, boxes = page.view, page.view.stage.felt.bets
    keys(window, "at<Backspace>")
    for seat, bet, amount in read_steps(view.posed.answer, view.posed.rules):
        touch(boxes, (seat, bet if (seat, bet) in [spot.key for spot in boxes.touch_areas()] else ALL_SIDE_BETS))
        for sign in view.posed.rules.currency.plain(amount) if amount > 0 else ():
            click(view, sign)
        click(view, "Pay" if amount > 0 else "Take")
    if view.money.open_letters:
        click(view, "Leave the rest")
    click(view, "All done")
    assert [each.right for each in page.sitting.marked] == [True]


def test_a_double_touch_answers_once(train, qtbot):
    window, screen = train()
    keys(window, "2")
    page = screen.currentWidget()
    tile = page.view.choices.tiles[page.view.posed.answer]
    qtbot.mouseClick(tile, Qt.MouseButton.LeftButton)
    qtbot.mouseDClick(tile, Qt.MouseButton.LeftButton)
    qtbot.mouseRelease(tile, Qt.MouseButton.LeftButton)
    assert len(page.sitting.marked) == 1


def test_a_bad_amount_is_explained_and_not_scored(train):
    window, screen = train()
    keys(window, "4<Return>")
    page = screen.currentWidget()
    assert "Type the amount first" in page.view.stage.prompt.prompt.detail
    keys(window, "1.2.3<Return>")
    assert "not an amount" in page.view.stage.prompt.prompt.detail
    assert page.sitting.marked == []


def test_an_open_question_shows_no_total_next_card_or_result(train):
    window, screen = train()
    for key in "234567":
        keys(window, f"<Escape>{key}")
        stage = screen.currentWidget().view.stage
        scene = stage.currentWidget().hands.views["banker"].scene
        assert (scene.concealed, scene.next, scene.result) == (True, None, None)


def test_an_answer_that_cannot_be_saved_can_be_given_again(train, monkeypatch):
    window, screen = train()
    keys(window, "2")
    page = screen.currentWidget()
    right = answer_keys(page.view, page.view.posed.answer)

    def full(*_):
        raise JournalError("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(screen.context.store.journal, "append", full)
        keys(window, right)
    assert page.view.stage.prompt.prompt.detail == "Not saved, so not counted. The disk is full."
    keys(window, right)
    assert [each.right for each in page.sitting.marked] == [True]


def test_progress_shows_a_miss_and_replays_it(train):
    window, screen = train()
    keys(window, "2")
    view = screen.currentWidget().view
    while not view.posed.cell.startswith("banker"):
        keys(window, answer_keys(view, view.posed.answer))
    missed = view.posed
    miss(window, view)
    keys(window, "<Escape>g")
    page = screen.currentWidget()
    assert [each.cell for each, memory in page.heat_map.memories.items() if memory.missed] == [missed.cell]
    (decision,) = [decision for decision, memory in page.heat_map.memories.items() if memory.missed]
    assert page.heat_map.describe().endswith(f"{progress.show_decision(decision)}: 0/1.")
    assert len(page.accuracy.curve.getData()[1]) == len(page.pace.curve.getData()[1]) == 1
    assert page.mistakes.model.index(0).data().startswith("✕")
    keys(window, "r")
    assert view.isVisible() and view.posed.question == missed.question
    keys(window, answer_keys(view, missed.answer) + "<Return>")
    assert page.isVisible() and page.mistakes.model.index(0).data().startswith("✓")


def test_the_class_page_lists_exports_and_opens_each_trainee(train, tmp_path, monkeypatch):
    window, screen = train()
    keys(window, "n=1+1<Return>1")
    miss(window, screen.currentWidget().view)
    monkeypatch.setattr(files, "ask_to_save", lambda *_: tmp_path / "class.csv")
    keys(window, "<Escape>n<Return>ice")
    table = screen.currentWidget().table
    assert [table.rows.index(row, 3).data().split("\n")[-1] for row in range(2)] == ["too few", "–"]
    rows = csv.DictReader((tmp_path / "class.csv").read_text("utf-8-sig").splitlines())
    assert [(row["trainee"], row["total_answers"]) for row in rows] == [("'=1+1", "1"), ("Trainee 1", "0")]
    keys(window, "<Down><Return>")
    assert "Progress: =1+1" in words(screen)


def test_touching_a_skill_on_the_class_page_opens_that_trainees_progress_in_it(train, qtbot):
    window, screen = train()
    keys(window, "nTrainee 1<Return>nTrainee 2<Return>ic")
    table = screen.currentWidget().table
    headings = [column.name for column in table.rows.columns]
    cell = table.visualRect(table.rows.index(0, headings.index("Commission")))
    qtbot.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=cell.center())
    assert "Progress: Trainee 1" in words(screen)
    assert screen.currentWidget().skill is Skill.COMMISSION


def test_the_tableau_tells_a_screen_reader_its_draws_or_its_ringed_decision(qapp):
    draws = TableauGrid("", Names()).describe()
    assert "3 against 7, 3 against 9," in draws
    assert draws.endswith("5 against 7, 6 against 6, 6 against 7.")
    assert TableauGrid("", Names(), Decision(3, 8)).describe().endswith("It counts 8, so Banker stands.")


def test_removing_a_trainee_asks_for_the_pin(train):
    window, screen = train()
    window.controller.do(Enrol(new_supervisor("Supervisor 1", "1234")))
    keys(window, "n<Return>i1234<Return><Delete>9999<Return>")
    assert "not the PIN" in words(screen) and screen.context.trainee
    keys(window, "1234<Return>")
    assert screen.context.store.trainees == []


def test_renaming_a_trainee_asks_for_the_pin_also_under_a_new_journal(train, tmp_path):
    window, screen = train()
    window.controller.do(Enrol(new_supervisor("Supervisor 1", "1234")))
    window.controller.open(tmp_path / "new.db")
    window.go("train")
    keys(window, "nFirst<Return><F2>Second<Return>9999<Return>")
    assert ("not the PIN" in words(screen), screen.context.trainee.name) == (True, "First")
    keys(window, "1234<Return>")
    assert screen.context.trainee.name == "Second"


def test_nobody_is_removed_while_the_tables_journal_is_not_open(train):
    window, screen = train()
    keys(window, "n<Return>i")
    window.controller.close()
    window.controller.keeper = None
    keys(window, "<Delete>")
    click(screen, "Remove")
    assert "journal is not open" in words(screen) and screen.context.trainee


def test_locked_records_say_so_and_open_once_they_are_free(train):
    with TrainingStore() as other:
        other.enrol("Trainee 3")
        window, screen = train()
        keys(window, "2g")
        assert screen.currentWidget() is screen.home and "open in another Tablekeeper" in words(screen)
    keys(window, "<Return>")
    assert screen.context.trainee.name == "Trainee 3"


def test_damaged_records_can_be_rescued(train):
    TrainingStore().close()
    training_file().write_bytes(cut := training_file().read_bytes()[:5000])
    window, screen = train()
    assert "is damaged" in words(screen)
    keys(window, "a<Return>")
    assert screen.currentWidget().view.isVisible()
    assert training_file().with_name("training-damaged-1.db").read_bytes() == cut


def test_a_drill_that_the_rules_do_not_allow_says_why(train):
    window, screen = train("half-on-six")
    keys(window, "4")
    assert "charge no commission" in screen.home.prompt.prompt.detail


def test_new_rules_leave_the_round_and_the_tables_keys_alone(train):
    window, screen = train()
    keys(window, "4")
    view, table = screen.currentWidget().view, window.go("table")
    window.controller.do(ChooseRules(load_rules("half-on-six")))
    assert window.focusWidget() is table
    window.go("train")
    while view.isVisible():
        assert view.posed.rules.id == "standard"
        keys(window, answer_keys(view, view.posed.answer))
    keys(window, "<Return>")
    assert screen.currentWidget() is screen.home


@pytest.mark.parametrize(("key", "page"), [("m", "mock"), ("t", "exam"), ("i", "instructor"), ("r", "prediction")])
def test_each_other_activity_opens_by_its_key_and_esc_comes_home(train, key, page):
    window, screen = train()
    keys(window, key)
    assert screen.currentWidget() is screen.pages[page]
    keys(window, "<Escape>")
    assert screen.currentWidget() is screen.home


def test_every_page_fits_the_smallest_window_with_full_sized_targets(train):
    window, screen = train("side-bets", size=theme.SMALLEST_WINDOW.toTuple())
    screen.context.choose_level(Level.AWKWARD)
    for key in (*"1235678gi", "ic"):
        keys(window, f"<Escape>{key}")
        assert window.size() == theme.SMALLEST_WINDOW
        needed = screen.currentWidget().minimumSizeHint()
        assert needed.width() <= screen.width() and needed.height() <= screen.height()
        for each in filter(QAbstractButton.isVisible, screen.findChildren(QAbstractButton)):
            assert min(each.width(), each.height()) >= theme.px(theme.TOUCH) - 2 and each.accessibleName()
