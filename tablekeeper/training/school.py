"""What the instructor decides for the whole school. It is kept in the training store, and the latest value holds."""

from dataclasses import replace

from msgspec import Struct

from tablekeeper.errors import Refusal
from tablekeeper.game.coup import Hand
from tablekeeper.house.rules import HouseRules
from tablekeeper.table.words import LONGEST_NAME, plain_words
from tablekeeper.text import tr
from tablekeeper.training.store import TrainingStore

MOST_JUDGED = 6
_TOPIC = "school"


class SchoolSettings(Struct, frozen=True, omit_defaults=True):
    """The instructor's choices. They are stored: add to them, never change them.

    `judged` is what the instructor judges in a table test besides the usual items, in their own words.
    `left_out` has the ids of the bets that are not drilled, so a bet that the house adds later is drilled.
    """

    name: str = ""
    judged: tuple[str, ...] = ()
    left_out: tuple[str, ...] = ()


def school_of(store: TrainingStore) -> SchoolSettings:
    """The latest settings that can be read."""
    kept = store.kept(_TOPIC, SchoolSettings, passing_over_damage=True)
    schools: list[SchoolSettings] = [each.value for each in kept]
    return schools[-1] if schools else SchoolSettings()


def keep_school(store: TrainingStore, wanted: SchoolSettings) -> SchoolSettings:
    """Store the settings with their words tidied, and return them as stored."""
    items = (plain_words(item, LONGEST_NAME) for item in wanted.judged)
    judged = tuple(dict.fromkeys(filter(None, items)))
    if len(judged) > MOST_JUDGED:
        raise Refusal(tr("A test record has room for {count} items of your own.", count=MOST_JUDGED))
    school = SchoolSettings(plain_words(wanted.name, LONGEST_NAME), judged, wanted.left_out)
    store.keep(_TOPIC, school)
    return school


def always_drilled(bet_id: str) -> bool:
    """There is no game without the bets on the two hands."""
    return bet_id in tuple(Hand)


def drilled_rules(rules: HouseRules, school: SchoolSettings) -> HouseRules:
    """The house's rules with only the drilled bets. Their title says so, wherever it is shown or printed."""
    bets = {bet.id: bet for bet in rules.bets.values() if always_drilled(bet.id) or bet.id not in school.left_out}
    if len(bets) in (0, len(rules.bets)):
        return rules
    suffix = " " + tr("({drilled} of {count} bets)", drilled=len(bets), count=len(rules.bets))
    return replace(rules, name=rules.title[: LONGEST_NAME - len(suffix)] + suffix, bets=bets)
