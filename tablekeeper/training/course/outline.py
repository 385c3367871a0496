"""The course for one house: its chapters and their stages, in order."""

from tablekeeper.game.coup import Hand
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper.training.course.cards import card_stages
from tablekeeper.training.course.drawing import call_stage, drawing_stages
from tablekeeper.training.course.paying import paying_stages, side_bet_stages
from tablekeeper.training.course.roads import road_stages
from tablekeeper.training.course.stacks import stack_stage
from tablekeeper.training.course.steps import Chapter, CourseStage
from tablekeeper.training.course.wagers import order_stage, wager_stage


def chapters(rules: HouseRules) -> list[Chapter]:
    game, *cards = card_stages(rules)
    # A rules file can leave out even the bets on the hands.
    has_both_hands = all(hand in rules.bets for hand in Hand)
    wagers = [wager_stage(rules)] if has_both_hands else []
    order = [order_stage(rules)] if has_both_hands else []
    return [
        Chapter(tr("First steps"), (game, *wagers, *cards)),
        Chapter(tr("Dealing"), (*drawing_stages(rules), call_stage(rules))),
        Chapter(tr("Paying"), (*order, *paying_stages(rules), *side_bet_stages(rules), stack_stage(rules))),
        Chapter(tr("The roads"), road_stages(rules)),
    ]


def stages(rules: HouseRules) -> list[CourseStage]:
    return [stage for chapter in chapters(rules) for stage in chapter.stages]
