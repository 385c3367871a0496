"""Stacks of chips, and the questions that hide their totals."""

import pytest

from dealer import house
from tablekeeper.betting.bets import Wager
from tablekeeper.betting.chips import Chip
from tablekeeper.betting.stacks import cut, stacked
from tablekeeper.entry.intents import AddChip, Confirm, LeaveStake, Shortcut, TakeStake
from tablekeeper.errors import Refusal
from tablekeeper.game.cards import read_cards
from tablekeeper.game.coup import deal
from tablekeeper.house.chip_words import staked_chips
from tablekeeper.house.loading import SHIPPED, load_rules
from tablekeeper.training import bank
from tablekeeper.training.money_answer import MoneyAnswer
from tablekeeper.training.questions import Question
from tablekeeper.training.skills import Level, Skill

STANDARD = load_rules("standard")


def posed(skill, cards, *wagers, real=True):
    coup, _ = deal(read_cards(cards))
    return bank.pose(Question(skill, coup, tuple(Wager(*each) for each in wagers), real=real), STANDARD)


def plain(text):
    return text.replace("\N{NO-BREAK SPACE}", " ")


def test_a_stack_is_worth_its_stake_and_has_its_highest_value_at_the_bottom():
    for stake in range(100, 300_000, 700):
        values = [chip.value for pile in stacked(staked_chips(stake, STANDARD)) for chip in pile]
        assert sum(values) == stake
        assert values == sorted(values, reverse=True)


def test_some_stacks_are_not_the_fewest_chips():
    assert [(chip.value, count) for chip, count in staked_chips(15_000, STANDARD)] == [(2500, 6)]


def test_what_the_chips_cannot_make_still_stands_on_the_stack(tmp_path):
    rules = house(tmp_path, "[money]\nchips = [5, 25]")
    assert [(chip.value, count) for chip, count in staked_chips(2700, rules)] == [(2500, 1), (200, 1)]


@pytest.mark.parametrize(
    ("value", "count", "piles"), [(500, 7, [5, 2]), (2500, 7, [4, 3]), (25, 4, [4]), (10_000, 46, [20, 20, 5, 1])]
)
def test_a_colour_is_cut_in_fives_or_for_quarters_in_fours(value, count, piles):
    assert [len(pile) for pile in cut(Chip(value, "red"), count)] == piles


@pytest.mark.parametrize("name", SHIPPED)
def test_stacks_to_read_are_low_and_within_the_limits(name):
    rules = load_rules(name)
    for question in bank.questions(Skill.STACK, 20, 1, rules):
        (wager,) = question.wagers
        chips = staked_chips(wager.stake, rules)
        assert rules.bets[wager.bet].minimum <= wager.stake <= rules.bets[wager.bet].maximum
        assert sum(count for _, count in chips) <= 12
        assert {chip for chip, _ in chips} <= set(rules.chips)


def test_a_house_with_one_chip_can_still_drill(tmp_path):
    rules = house(tmp_path, "[money]\nchips = [5]")
    assert list(bank.cells(Skill.STACK, rules)) == ["1"]
    assert all(question.real for question in bank.questions(Skill.LAYOUT, 2, 1, rules, Level.CHIPS))


def test_a_stack_is_explained_colour_by_colour():
    stack = posed(Skill.STACK, "", ("1", "banker", 18_700))
    assert stack.answer == "187.00"
    assert plain(stack.reason) == "The stack is 1 × 100, 3 × 25, 2 × 5, 2 × 1, which makes 187."
    assert "100 → 175 → 185 → 187" in stack.method[0]


def test_a_stack_is_paid_colour_by_colour():
    tie = posed(Skill.PAYOUT, "K K 8 8", ("1", "tie", 13_500))
    assert tie.prompt == "Seat 1, Tie: what do you pay?"
    assert tie.method[-1] == "Or stack by stack: 800 on 100 + 200 on 25 + 80 on 10."


def test_a_stack_cannot_be_answered_by_copying_its_chips():
    answer = MoneyAnswer(posed(Skill.STACK, "", ("1", "banker", 2500)))
    assert not answer.accept(AddChip(2500))
    assert not answer.accept(TakeStake())


def test_enter_waits_for_every_wager_and_does_not_tell_which_are_pushes():
    layout = posed(Skill.LAYOUT, "K K 8 8", ("1", "player", 500), ("2", "player_pair", 500), ("3", "banker_pair", 500))
    answer = MoneyAnswer(layout)
    letters = {wager.bet: letter for letter, wager in answer.lettered.items()}
    answer.accept(Shortcut(letters["player_pair"]))
    answer.accept(TakeStake())
    with pytest.raises(Refusal, match=f"Still open: {letters['player']}, {letters['banker_pair']}."):
        answer.accept(Confirm())
    assert answer.take_answer() is None
    for intent in (Shortcut(letters["banker_pair"]), TakeStake(), LeaveStake(), Confirm()):
        answer.accept(intent)
    assert layout.is_right(answer.take_answer())
