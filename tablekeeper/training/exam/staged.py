"""What a test's form gets last: the cards of its stacking list, the burn, the cut card and its irregularities."""

from itertools import repeat

from msgspec.structs import replace

from tablekeeper.house.rules import HouseRules
from tablekeeper.training.exam.setting import ExamPaper, ExamSettings
from tablekeeper.training.mock.staging import Stager
from tablekeeper.training.mock.supply import stacked_packets
from tablekeeper.training.paper.stacking import Stack, make_stack


def stack_for(setting: ExamSettings, rules: HouseRules) -> Stack:
    """The paper's stacking list. A shoe is stacked before the test starts, so every form of the paper shares it."""
    return make_stack(setting.coups, setting.seed, rules)


def staged(form: ExamPaper, setting: ExamSettings, rules: HouseRules, seed: str) -> ExamPaper:
    """The form with all that the setting asks to be staged. The seed decides in which coups."""
    stack = stack_for(setting, rules) if setting.stacked and setting.coups else None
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
