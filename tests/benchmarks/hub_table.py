"""A simulated table that deals in real time until it is ended.

python tests/benchmarks/hub_table.py JOURNAL SEED SPEED
"""

import sys
import time
from itertools import count
from pathlib import Path
from random import Random

from tablekeeper.house.loading import load_rules
from tablekeeper.keeper import Keeper
from tablekeeper.simulation.dealer import SimulatedDealer

# A shuffle takes minutes, in which there would be nothing to measure.
LONGEST_WAIT = 20
# A table begins with up to a shoe already dealt, because a long shoe costs the podium more to follow.
MOST_STEPS_AT_ONCE = 550


class RealClock:
    def __init__(self, chance, speed):
        self._chance, self._speed = chance, speed
        self._steps_at_once = chance.randrange(MOST_STEPS_AT_ONCE)

    def wait(self, seconds):
        if self._steps_at_once:
            self._steps_at_once -= 1
            return
        least, most = (0, LONGEST_WAIT) if seconds[1] > LONGEST_WAIT else seconds
        time.sleep(self._chance.uniform(least, most) / self._speed)

    def wait_for_shift(self, shift):
        pass


if __name__ == "__main__":
    journal, seed, speed = sys.argv[1:]
    rules, chance = load_rules(), Random(int(seed))
    with Keeper(Path(journal), rules, simulated=True) as keeper:
        dealer = SimulatedDealer(keeper, rules, chance, RealClock(chance, float(speed)), errors=True)
        for index in count():
            dealer.play_shoe(index, last=False)
