import os
import random
import subprocess
import sys

import sitter
from tablekeeper.training.exam.filing import filed, finished, unfinished
from tablekeeper.training.exam.sitting import Exam
from tablekeeper.training.store import TrainingStore

KILLS = int(os.environ.get("TABLEKEEPER_KILLS", "5"))


def killed_at_random(folder, chance):
    """The last thing that a process acknowledged before it was killed."""
    with subprocess.Popen([sys.executable, sitter.__file__, folder], stdout=subprocess.PIPE, text=True) as child:
        lines = [child.stdout.readline() for _ in range(chance.randint(1, 90))]
        # The kill should land inside a write as well as between two.
        sum(range(chance.randrange(100_000)))
        child.kill()
        lines += child.stdout.readlines()
    assert all(lines), "it stopped by itself"
    return map(int, [line for line in lines if line.endswith("\n")][-1].split())


def test_everything_acknowledged_survives_a_kill(tmp_path):
    chance = random.Random(7)
    for _ in range(KILLS):
        number, steps, was_filed = killed_at_random(tmp_path, chance)
        with TrainingStore(tmp_path / "training.db") as store:
            stored = sitter.steps_made(Exam(store, number, sitter.Clock()).progress)
            assert steps <= stored <= steps + 1
            assert number in finished(store) or (not was_filed and unfinished(store) == number)
    with TrainingStore(tmp_path / "training.db") as store:
        tests = [filed(store, number) for number in finished(store)]
        assert not store.unreadable
        assert not store.journal.altered(store.journal.records())
        # The sitter is always right, so a move lost or made twice would be an error, or change the count.
        assert all(test.result.passed and not test.result.errors for test in tests)
        totals = store.trainees[0].days.get("total", {}).values()
        assert sum(day.asked for day in totals) == sitter.LONG.questions * len(tests)
