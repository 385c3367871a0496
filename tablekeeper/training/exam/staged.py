"""What a test's form gets last: the cards of its stacking list, the burn, the cut card and its irregularities."""

from itertools import repeat
from random import Random

from msgspec.structs import replace

from tablekeeper.house.rules import HouseRules
from tablekeeper.training.exam.setting import MOST_SEED, ExamPaper, ExamSettings
from tablekeeper.training.mock.staging import Stager
from tablekeeper.training.mock.supply import stacked_packets
from tablekeeper.training.paper.stacking import Stack, make_stack


def stack_number(setting: ExamSettings, name: str, attempt: int) -> int:
    """Which stacking list a trainee's attempt at a paper follows. It is known in time to stack the shoe."""
    return Random(f"stack {setting.seed} {name} {attempt}").randrange(1, MOST_SEED)


def stack_for(setting: ExamSettings, rules: HouseRules, number: int) -> Stack:
    return make_stack(setting.coups, number, rules)


def staged(form: ExamPaper, setting: ExamSettings, rules: HouseRules, seed: str, list_number: int) -> ExamPaper:
    """The form with all that the setting asks to be staged. The seed decides in which coups."""
    stack = stack_for(setting, rules, list_number) if setting.stacked and setting.coups else None
    listed = stacked_packets(stack) if stack else repeat(())
    stager = Stager(
        rules,
        seed,
        burn_and_cut=setting.burn_and_cut,
        irregularities=setting.irregularities,
        within=setting.coups,
        stack=stack,
    )
    coups = []
    for coup in form.coups:
        packet = next(listed) or coup.packet
        coups.append(replace(coup, packet=packet, staging=stager.next(packet, coup.wagers)))
    return replace(form, coups=tuple(coups))
