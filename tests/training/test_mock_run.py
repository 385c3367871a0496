from collections import Counter
from itertools import islice

import pytest

from dealer import house
from sitter import Clock, called, dealt, pay, right_move, staked, take
from tablekeeper.errors import JournalError, Refusal
from tablekeeper.game.coup import Hand
from tablekeeper.house.loading import SHIPPED, load_rules
from tablekeeper.training.mock import moves as m
from tablekeeper.training.mock.report import coup_errors, coup_scores
from tablekeeper.training.mock.run import Help, MockRun, MockSettings
from tablekeeper.training.mock.virtual import packets
from tablekeeper.training.skills import Level

STANDARD = load_rules()


def sit(step, rules=STANDARD, clock=None, **choices):
    kept = []
    return MockRun(rules, MockSettings(step, **{"level": None} | choices), clock or Clock(), kept.extend), kept


def cells(kept):
    return [(each.posed.question.skill.value, each.posed.is_right(each.given)) for each in kept]


def test_practice_corrects_at_once_and_counts_the_first_try():
    clock = Clock()
    run, kept = sit(Help.PRACTICE, clock=clock)
    assert [run.play(move) for move in dealt("P2 BK P3 B3 P8")] == [None] * 5
    clock.now += 2500
    for _ in range(2):
        assert "It counts 8" in run.play(*dealt("B5")).fault.why
    assert run.trainee_coup.coup.size == 5
    assert run.play(m.Stood()) is None
    assert cells(kept) == [("third-card", True), ("third-card", False)]
    assert kept[-1].took == 2500


def test_practice_holds_a_winner_until_the_losers_are_taken():
    run, kept = sit(Help.PRACTICE)
    for move in [staked(STANDARD, "1 player 10", "2 banker 20"), *dealt("P9 BK PK B8"), *called("player")]:
        run.play(move)
    assert run.play(pay("1", "player", 1000)).fault.due == "Seat 2, Banker 20 comes first."
    for move in (take("2", "banker"), pay("1", "player", 1000), m.Closed()):
        assert run.play(move) is None
    assert [(score.right, score.out_of) for score in coup_scores(run.finished)] == [(1, 1), (1, 1), (2, 2), (0, 1)]
    assert cells(kept)[1:] == [("payout", True), ("layout", False)]


def test_a_test_keeps_nothing_until_the_coup_is_finished():
    run, kept = sit(Help.TEST)
    assert not any(run.play(move) for move in [*dealt("P2 BK P3 B3 P8 B5"), *called("banker")])
    assert kept == []
    run.play(m.Closed())
    assert cells(kept) == [("third-card", True), ("third-card", False)]
    assert [error.did for error in coup_errors(run.finished)] == ["Card number 6 went to Banker."]


def test_a_natural_credits_only_what_was_done():
    run, kept = sit(Help.TEST)
    for move in [staked(STANDARD, "2 banker 20"), *dealt("P9 BK PK B8"), *called("player"), take("2", "banker")]:
        run.play(move)
    run.play(m.Closed())
    assert cells(kept) == [("third-card", True)]


def test_a_slow_decision_counts_even_if_it_is_taken_back_and_made_again():
    clock = Clock()
    run, kept = sit(Help.TEST, clock=clock)
    clock.now += 600_000
    for move in dealt("P9 BK PK B8"):
        run.play(move)
    clock.now += 30_000
    for move in [m.Stood(), m.TakenBack(), *called("player"), m.Closed()]:
        run.play(move)
    assert (kept[0].took, run.slow, run.pace) == (30_000, 1, 120)


def test_a_seen_virtual_card_is_not_taken_back_and_is_a_dealing_error():
    run, _ = sit(Help.TEST, virtual=True, level=Level.ROUND)
    run.play(m.Dealt(Hand.BANKER, run.trainee_coup.next_card))
    with pytest.raises(Refusal, match="has been seen"):
        run.play(m.TakenBack())
    while not run.finished:
        run.play(right_move(run.trainee_coup))
    assert coup_errors(run.finished)[0].did == "Card number 1 went to Banker."


def test_a_move_that_cannot_be_saved_is_not_made():
    def full(answers):
        if answers:
            raise JournalError("The disk is full.")

    run = MockRun(STANDARD, MockSettings(Help.PRACTICE), Clock(), full)
    with pytest.raises(JournalError):
        for move in dealt("P2 BK P3 B3 P8"):
            run.play(move)
    assert run.trainee_coup.coup.size == 4


@pytest.mark.parametrize("order", ["shoe", "face-down"])
@pytest.mark.parametrize("name", SHIPPED)
def test_following_the_live_table_is_never_an_error(name, order, tmp_path):
    rules = house(tmp_path, f'[table]\nentry_order = "{order}"', extends=name)
    run, kept = sit(Help.TEST, rules, virtual=True, level=Level.AWKWARD, seed=4)
    while run.number <= 30:
        run.play(right_move(run.trainee_coup))
    assert coup_errors(run.finished) == []
    assert {right for _, right in cells(kept)} == {True}


def test_a_seed_fixes_the_shoe_and_the_bettors():
    def first(seed):
        trainee_coup = sit(Help.TEST, virtual=True, level=Level.MIXED, seed=seed)[0].trainee_coup
        return trainee_coup.packet, trainee_coup.wagers

    assert first(5) == first(5) != first(6)


def test_a_single_deck_gives_no_card_twice_and_is_then_replaced(tmp_path):
    coups = list(islice(packets(house(tmp_path, "decks = 1"), 3), 40))
    assert max(Counter(card for packet in coups[:6] for card in packet[:4]).values()) == 1
    assert {len(packet) for packet in coups} == {8}
