"""Saved papers, and the equivalent form that each trainee gets."""

from collections import Counter

import pytest
from msgspec.structs import replace

from sitter import Clock
from tablekeeper.errors import Refusal
from tablekeeper.game.coup import deal
from tablekeeper.house.limits import breaches
from tablekeeper.house.loading import load_rules
from tablekeeper.training.bank import pose
from tablekeeper.training.exam.forms import equivalent_form
from tablekeeper.training.exam.papers import remove_paper, save_paper, saved_papers
from tablekeeper.training.exam.setting import ExamSettings, set_paper
from tablekeeper.training.exam.sitting import Exam
from tablekeeper.training.skills import Skill
from tablekeeper.training.store import TrainingStore

SETTING = ExamSettings(coups=8, virtual=True, skills=(Skill.THIRD_CARD, Skill.PAYOUT), crafts=())


def demands(paper, rules):
    """What each coup and question asks of a dealer, in no order."""
    found = []
    for set_coup in paper.coups:
        coup = deal(set_coup.packet)[0]
        settled = tuple(sorted((payout.wager.bet, payout.outcome) for payout in rules.settle(set_coup.wagers, coup)))
        found.append((len(coup.player), len(coup.banker), coup.winner, settled))
    return Counter(found + [(question.skill, pose(question, rules).cell) for question in paper.questions])


@pytest.mark.parametrize("name", ["standard", "side-bets"])
def test_two_forms_ask_the_same_things_with_other_cards_and_stakes(name):
    rules = load_rules(name)
    paper = set_paper(SETTING, rules)
    one, other = (equivalent_form(paper, SETTING, rules, seed) for seed in "ab")
    assert demands(one, rules) == demands(other, rules) == demands(paper, rules)
    assert not {each.packet for each in one.coups} & {each.packet for each in other.coups}
    assert not {each.wagers for each in one.coups} & {each.wagers for each in other.coups}
    layouts = [{tuple(wager.spot for wager in each.wagers) for each in form.coups} for form in (one, other)]
    assert len(layouts[0] & layouts[1]) <= 1
    assert not set(one.questions) & set(other.questions)
    assert not any(breaches(each.wagers, rules) for each in one.coups + other.coups)


def test_abandoning_a_test_gives_a_new_form_and_a_numbered_attempt(keeper_of):
    keeper = keeper_of()
    with TrainingStore() as store:
        first, second = store.enrol("Trainee 1").id, store.enrol("Trainee 2").id
        papers, attempts = set(), []
        for trainee in (first, first, second):
            exam = Exam.start(store, trainee, SETTING, load_rules(), Clock(), keeper)
            papers.add(exam.progress.started.paper)
            exam.end_early()
            attempts.append(exam.sign((), "", keeper).result.attempt)
    assert (len(papers), attempts) == (3, [1, 2, 1])


def test_papers_are_saved_replaced_and_removed_by_title():
    with TrainingStore() as store:
        final = save_paper(store, replace(SETTING, title=" Final\n test "), "")
        save_paper(store, replace(SETTING, title="week 1"), "")
        week = save_paper(store, replace(SETTING, title="Week 1", coups=3), "")
        for unusable, why in ((SETTING, "a name"), (ExamSettings(coups=0, title="Empty"), "nothing to test")):
            with pytest.raises(Refusal, match=why):
                save_paper(store, unusable, "")
    with TrainingStore() as store:
        assert saved_papers(store) == [final, week]
        assert final.title == "Final test"
        remove_paper(store, final, "")
        assert saved_papers(store) == [week]
