"""TABLEKEEPER_KILLS sets how many times the window is killed."""

import os
import random
import subprocess
import sys
import time
from collections import Counter

import doomed
from tablekeeper.keeper import Keeper

KILLS = int(os.environ.get("TABLEKEEPER_KILLS", "6"))
TARGETS = ("Settle", "Amend", "RuleMisdeal", "")


def test_all_that_was_shown_survives_a_kill_and_nothing_is_half_written(tmp_path):
    chance, journal, during = random.Random(1), tmp_path / "table.db", Counter()
    for kill in range(KILLS):
        lines, target, least = [], TARGETS[kill % len(TARGETS)], chance.randrange(2, 60)
        with subprocess.Popen(
            [sys.executable, doomed.__file__, journal, str(kill)], stdout=subprocess.PIPE, text=True
        ) as window:
            for line in window.stdout:
                lines.append(line)
                if len(lines) > least and line.endswith(f"{target}\n"):
                    break
            time.sleep(chance.random() * chance.choice([0.001, 0.01]))
            assert window.poll() is None
            window.kill()
            said = [line.split() for line in [*lines, *window.stdout] if line.endswith("\n")]
        # The command in hand is stored whole or not at all.
        allowed = {words[1] for words in said[-2:]} if said[-1][0] == "next" else {said[-1][1]}
        during[said[-1][-1] if said[-1][0] == "next" else "between"] += 1
        with Keeper(journal) as keeper:
            assert doomed.digest(keeper.table) in allowed
            assert keeper.journal.altered(keeper.journal.records()) == []
    print(f"Killed during: {dict(during)}")
