"""A trainee at the mock table, without a window. Run as a program, it sits table tests until it is killed."""

import sys
from pathlib import Path

from tablekeeper.betting.bets import Outcome
from tablekeeper.game.cards import read_card
from tablekeeper.game.coup import Hand, Winner
from tablekeeper.house.bet_input import read_bet_line
from tablekeeper.house.loading import load_rules
from tablekeeper.keeper import Keeper
from tablekeeper.training.exam.filing import unfinished
from tablekeeper.training.exam.setting import ExamSettings
from tablekeeper.training.exam.sitting import Exam
from tablekeeper.training.mock import moves as m
from tablekeeper.training.mock.trainee_coup import Stage
from tablekeeper.training.skills import Skill
from tablekeeper.training.store import TrainingStore

LONG = ExamSettings(coups=6, virtual=True, skills=(Skill.TOTAL, Skill.PAYOUT), questions=3, minutes=0, crafts=())


class Clock:
    """Milliseconds that pass only when told to."""

    now = 0

    def __call__(self):
        return self.now


def staked(rules, *lines):
    return m.Staked(tuple(read_bet_line(line, rules) for line in lines))


def dealt(text):
    """`P2 BK` is a 2 to Player, then a king to Banker."""
    return [m.Dealt(Hand.PLAYER if word[0] == "P" else Hand.BANKER, read_card(word[1:])) for word in text.split()]


def called(winner):
    return [m.Stood(), m.Declared(Winner(winner))]


def take(seat, bet):
    return m.Handled(seat, bet, Outcome.LOSE)


def leave(seat, bet):
    return m.Handled(seat, bet, Outcome.PUSH)


def pay(seat, bet, cents, marked=0):
    return m.Handled(seat, bet, Outcome.WIN, cents, marked)


def right_move(trainee_coup):
    """What the live table would do next with a virtual shoe."""
    rules = trainee_coup.rules
    coup = trainee_coup.coup
    if trainee_coup.stage is Stage.BURNING:
        return m.BurnCounted(trainee_coup.turned.burn_value if trainee_coup.turned else rules.decks)
    if trainee_coup.irregularity:
        return m.Referred(trainee_coup.irregularity)
    if trainee_coup.stage is Stage.CALLING_SHOE:
        return m.ShoeCalled(trainee_coup.staging.ends_shoe)
    if trainee_coup.stage is Stage.DEALING:
        hand = coup.next_entry(rules.entry_order)
        return m.Dealt(hand, trainee_coup.next_card) if hand else m.Stood()
    if trainee_coup.stage is Stage.DECLARING:
        return m.Declared(coup.winner)
    due = rules.in_working_order(rules.settle(trainee_coup.waiting, coup))
    return m.rightly_handled(due[0]) if due else m.Closed()


def step(exam):
    """One right move or answer."""
    if trainee_coup := exam.progress.trainee_coup:
        exam.play(right_move(trainee_coup))
    else:
        exam.answer(exam.progress.posed.answer)


def steps_made(progress):
    return sum(len(trainee_coup.steps) for trainee_coup in progress.trainee_coups) + len(progress.answers)


def sit_for_ever(folder):
    """Each line printed acknowledges a test's number, its moves so far, and whether it is filed."""
    store = TrainingStore(folder / "training.db")
    keeper = Keeper(folder / "table.db")
    clock = Clock()
    trainee = store.trainees[0] if store.trainees else store.enrol("Trainee 3")
    while True:
        if number := unfinished(store):
            exam = Exam(store, number, clock)
            if not exam.progress.ending:
                exam.resume()
        else:
            exam = Exam.start(store, trainee.id, LONG, load_rules(), clock, keeper)
        while exam.running:
            clock.now += 1000
            step(exam)
            print(exam.number, steps_made(exam.progress), 0, flush=True)
        exam.sign((), "", keeper)
        print(exam.number, steps_made(exam.progress), 1, flush=True)


if __name__ == "__main__":
    sit_for_ever(Path(sys.argv[1]))
