"""Real chips in the window: what is drawn, and that nothing tells a stack's total."""

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from afresh import grab_afresh
from tablekeeper.betting.bets import Wager
from tablekeeper.game.cards import CARDS, read_cards
from tablekeeper.game.coup import deal
from tablekeeper.house.loading import load_rules
from tablekeeper.training import bank
from tablekeeper.training.questions import Question
from tablekeeper.training.skills import Level, Skill
from tablekeeper_ui import theme
from tablekeeper_ui.felt.pieces import picture
from tablekeeper_ui.felt.pip_cards import draw_pip_card
from tablekeeper_ui.kit.brush import Brush
from tablekeeper_ui.kit.canvas import Canvas
from tablekeeper_ui.train.question.view import QuestionView
from user import keys

RULES = load_rules("standard")
BANKER_WINS, _ = deal(read_cards("Kh 4s 7d 4c"))
WAGERS = (Wager("1", "banker", 18_700), Wager("2", "player", 43_600), Wager("3", "banker_pair", 6200))


@pytest.fixture
def ask(qtbot):
    def build(skill, wagers, real=True, **facts):
        view = QuestionView(RULES)
        qtbot.addWidget(view)
        view.resize(1346, 660)
        view.ask(bank.pose(Question(skill, BANKER_WINS, wagers, real=real, **facts), RULES))
        view.show()
        view.setFocus()
        return view

    return build


def all_that_is_told(view, monkeypatch):
    """Every word that is painted, shown as a tip, or given to a screen reader."""
    told = []
    with monkeypatch.context() as patch:
        patch.setattr(Brush, "text", lambda _brush, _place, text, *_, **__: told.append(text))
        grab_afresh(view)
    for part in filter(QWidget.isVisible, view.findChildren(QWidget)):
        told += [part.accessibleName(), part.toolTip()]
        if isinstance(part, QLabel | QAbstractButton):
            told.append(part.text())
        if isinstance(part, Canvas):
            told += [part.describe(), *(area.explain() for area in part.touch_areas() if area.explain)]
    return "\n".join(told).replace("\N{NO-BREAK SPACE}", " ")


@pytest.mark.parametrize("skill", [Skill.STACK, Skill.COMMISSION, Skill.PAYOUT])
def test_one_stack_is_told_chip_by_chip_until_it_is_answered(ask, monkeypatch, skill):
    view = ask(skill, WAGERS[:1])
    told = all_that_is_told(view, monkeypatch)
    assert "1 × 100, 3 × 25, 2 × 5, 2 × 1" in told and "187" not in told
    view.reveal("1.00")
    assert "187" in all_that_is_told(view, monkeypatch)


@pytest.mark.parametrize("real", [True, False])
@pytest.mark.parametrize("skill", [Skill.LAYOUT, Skill.SPOT_ERROR])
def test_a_layout_of_stacks_tells_no_total_even_of_a_wager_in_hand_or_taken(ask, monkeypatch, skill, real):
    view = ask(skill, WAGERS, real, paid=(17_765, -43_600, -6200))
    if skill is Skill.LAYOUT:
        keys(view, "atb")
    told = all_that_is_told(view, monkeypatch)
    assert [total in told for total in ("187", "436", "62")] == [not real] * 3


def test_the_payment_is_cut_beside_the_stack(ask):
    view = ask(Skill.PAYOUT, WAGERS[:1])

    def beside():
        return view.stage.close_up.wager.describe().replace("\N{NO-BREAK SPACE}", " ").partition("beside it: ")[2]

    keys(view, "130")
    assert beside() == "1 × 100, 1 × 25, 1 × 5"
    view.reveal("130.00")
    # 187 less 9.35 is 177.65.
    assert beside() == "1 × 100, 3 × 25, 1 × 2.50, 3 × 0.05"


def test_new_stakes_do_not_throw_away_a_layout_half_settled(open_window):
    window = open_window()
    screen = window.go("train")
    screen.context.choose_level(Level.AWKWARD)
    screen.context.drill(Skill.LAYOUT)
    view = screen.currentWidget().view
    asked = view.posed
    keys(window, "ats<Return>")
    assert (view.posed, len(view.money.steps), screen.context.level) == (asked, 1, Level.CHIPS)
    assert "Still open" in view.stage.prompt.describe()
    screen.context.close()


def blots(image, columns):
    """How many separate red shapes there are within these columns."""
    red = {(x, y) for x in columns for y in range(image.height()) if image.pixelColor(x, y).name() == theme.RED}
    count = 0
    while red:
        count += 1
        edge = [red.pop()]
        while edge:
            x, y = edge.pop()
            touching = red & {(x + across, y + down) for across in (-1, 0, 1) for down in (-1, 0, 1)}
            red -= touching
            edge += touching
    return count


@pytest.mark.parametrize(("rank", "pips"), list(zip("A23456789T", range(1, 11), strict=True)))
def test_a_card_has_as_many_pips_as_its_rank(qapp, rank, pips):
    with picture(100, 140, 1) as (made, brush):
        draw_pip_card(brush, QRectF(0, 0, 100, 140), CARDS[rank + "d"])
    assert blots(made.toImage(), range(24, 76)) == pips
