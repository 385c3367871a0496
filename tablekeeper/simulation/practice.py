"""Writing a practice journal, and saying what it holds."""

from datetime import UTC, datetime
from pathlib import Path
from random import Random
from typing import NamedTuple
from uuid import NAMESPACE_OID, uuid5

from tablekeeper.errors import TablekeeperError
from tablekeeper.files import require_new
from tablekeeper.house.rules import HouseRules
from tablekeeper.journal.building import scratch_journal
from tablekeeper.keeper import Keeper
from tablekeeper.money import show_number
from tablekeeper.progress import Progress, ignore_progress
from tablekeeper.simulation.clock import SimulatedClock
from tablekeeper.simulation.dealer import Planted, SimulatedDealer
from tablekeeper.table.events import StoredRules
from tablekeeper.text import tr

MOST_SHOES = 100_000
FIRST_SHIFT = datetime(2026, 1, 5, 18, 0, tzinfo=UTC)


class Simulated(NamedTuple):
    """A practice journal that was written, with its counts and the errors planted in it."""

    path: Path
    shoes: int
    coups: int
    wagers: int
    planted: tuple[Planted, ...]


def simulate(
    path: Path,
    shoes: int,
    seed: int,
    rules: HouseRules,
    errors: bool = False,
    start: datetime = FIRST_SHIFT,
    *,
    progress: Progress = ignore_progress,
) -> Simulated:
    """Write a new journal, whole or not at all. The same arguments give the same records.

    With `errors`, each shoe gets a wrong payment or an out-of-limit wager, and some a void coup or a misdeal.
    """
    if not 1 <= shoes <= MOST_SHOES:
        raise TablekeeperError(tr("Simulate 1 to {most} shoes.", most=show_number(MOST_SHOES)))
    require_new(path)
    chance = Random(seed)
    clock = SimulatedClock(start, chance)
    name = uuid5(
        NAMESPACE_OID, repr((shoes, seed, errors, start.isoformat(), bytes(StoredRules.of(rules).document)))
    ).hex
    with scratch_journal(path) as scratch:
        with Keeper(scratch, rules, simulated=True, name=name, clock=clock.now) as keeper:
            dealer = SimulatedDealer(keeper, rules, chance, clock, errors)
            keeper.journal.start_logging()
            for index in range(shoes):
                progress(index, shoes)
                with keeper.journal.transaction():
                    dealer.play_shoe(index, last=index == shoes - 1)
        # A long run leaves time for someone to take the name.
        require_new(path)
    return Simulated(path, shoes, dealer.coups, dealer.wagers, tuple(dealer.planted))


def simulation_answer(made: Simulated, rules: HouseRules) -> dict[str, object]:
    """The JSON of the `simulate` command. Its keys are public."""
    planted = [
        {"kind": error.kind, "shoe": str(error.shoe), "coup": str(error.coup) if error.coup else None}
        for error in made.planted
    ]
    return {
        "file": str(made.path),
        "rules": rules.id,
        "simulated": True,
        "shoes": made.shoes,
        "coups": made.coups,
        "wagers": made.wagers,
        "planted": planted,
    }
