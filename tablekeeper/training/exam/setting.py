"""What the instructor sets, and the paper that follows from it. Both are stored: add to them, never change them."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import repeat
from random import Random

from msgspec import Struct

from tablekeeper.betting.bets import Wager
from tablekeeper.errors import Refusal
from tablekeeper.game.cards import Card
from tablekeeper.game.coup import Coup, Hand, total_of
from tablekeeper.game.tableau import BANKER_DRAWS_AGAINST
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import localise, mark, tr
from tablekeeper.training.bank import questions
from tablekeeper.training.mock.staging import Staging
from tablekeeper.training.mock.virtual import packets, suggested
from tablekeeper.training.questions import Question
from tablekeeper.training.skills import Level, Skill

MOST_COUPS = 200
MOST_QUESTIONS = 100
MOST_MINUTES = 480
MOST_PACE = 300
MOST_SEED = 999_999


class Craft(StrEnum):
    """A usual part of dealing that software cannot judge. A school can add others, in its own words."""

    CARDS = "card-handling"
    CHIPS = "chip-cutting"
    CALLS = "calls"
    MANNER = "manner"


_CRAFTS: dict[str, str] = {
    Craft.CARDS: mark("Card handling"),
    Craft.CHIPS: mark("Chip cutting"),
    Craft.CALLS: mark("Clear calls"),
    Craft.MANNER: mark("Manner"),
}


def craft_label(craft: str) -> str:
    """A `Craft` in the language in use, or else the school's own words."""
    return localise(_CRAFTS[craft]) if craft in _CRAFTS else craft


class ExamSettings(Struct, frozen=True):
    """What the instructor chose for a test.

    `questions` is for each of the `skills`. Pass marks are percentages. No `minutes` or `pace` means no limit.
    `crafts` are what the instructor judges. A saved paper has a `title`.
    """

    coups: int = 10
    virtual: bool = False
    own_wagers: bool = False
    level: Level = Level.MIXED
    skills: tuple[Skill, ...] = ()
    questions: int = 5
    minutes: int = 30
    seed: int = 1
    pass_dealing: int = 100
    pass_paying: int = 90
    pass_questions: int = 80
    pace: int = 0
    crafts: tuple[str, ...] = tuple(Craft)
    title: str = ""
    # An assessor enters the cards, and marks only what goes wrong.
    assessor: bool = False
    # A real shoe is stacked from the paper's stacking list, so that no card is typed.
    stacked: bool = False
    burn_and_cut: bool = False
    irregularities: bool = False


class SetCoup(Struct, frozen=True, omit_defaults=True):
    """One coup of an exam paper.

    Where cards are typed there is no `packet`, and with the table's own wagers no `wagers`.
    """

    packet: tuple[Card, ...] = ()
    wagers: tuple[Wager, ...] = ()
    staging: Staging = Staging()


class ExamPaper(Struct, frozen=True):
    """Everything that a test asks: its coups, then its questions."""

    coups: tuple[SetCoup, ...]
    questions: tuple[Question, ...]


def set_paper(setting: ExamSettings, rules: HouseRules) -> ExamPaper:
    """Make the paper. The same seed gives the same paper, but not what practice or a worksheet gives for that seed."""
    check_setting(setting)
    seed = f"test {setting.seed}"
    cards = _testing_packets(rules, seed) if setting.virtual else repeat(())
    level = None if setting.own_wagers else setting.level
    coups = tuple(SetCoup(next(cards), suggested(rules, level, seed, number)) for number in range(setting.coups))
    question_seed = Random(seed).getrandbits(62)
    asked: list[Question] = []
    for skill in setting.skills:
        asked += questions(skill, setting.questions, question_seed, rules, setting.level)
    return ExamPaper(coups, tuple(asked))


def check_setting(setting: ExamSettings) -> None:
    """Refuse settings that make no test."""
    limits = [
        (tr("Coups"), setting.coups, 0, MOST_COUPS),
        (tr("Questions"), setting.questions, 1, MOST_QUESTIONS),
        (tr("Minutes"), setting.minutes, 0, MOST_MINUTES),
        (tr("Coups an hour"), setting.pace, 0, MOST_PACE),
        (tr("Pass mark"), setting.pass_dealing, 0, 100),
        (tr("Pass mark"), setting.pass_paying, 0, 100),
        (tr("Pass mark"), setting.pass_questions, 0, 100),
    ]
    for name, value, least, most in limits:
        if not least <= value <= most:
            raise Refusal(tr("{name} must be from {least} to {most}.", name=name, least=least, most=most))
    if not setting.coups and not setting.skills:
        raise Refusal(tr("There is nothing to test."), tr("Set some coups, or tick a skill."))
    if setting.virtual and (setting.assessor or setting.stacked):
        raise Refusal(tr("An assessor and a stacking list both need real cards."))
    if setting.virtual and setting.own_wagers:
        raise Refusal(
            tr("A virtual shoe comes with simulated bettors."), tr("Use real cards for the table’s own wagers.")
        )


def _testing_packets(rules: HouseRules, seed: str) -> Iterator[tuple[Card, ...]]:
    """The cards of each coup. A fair shoe tests too little, so in one of every two Player's third card decides."""
    shoe = packets(rules, seed)
    rng = Random(seed)
    while True:
        ordinary = next(shoe)
        hard = next(packet for packet in shoe if turns_on_third_card(packet, rules))
        pair = [ordinary, hard]
        rng.shuffle(pair)
        yield from pair


def turns_on_third_card(packet: tuple[Card, ...], rules: HouseRules) -> bool:
    """Whether Player draws, and the value of that card decides whether Banker does."""
    coup = Coup()
    for card in packet[:4]:
        coup = coup.with_card(coup.next_entry(rules.entry_order) or Hand.PLAYER, card)
    return coup.next is Hand.PLAYER and 0 < len(BANKER_DRAWS_AGAINST[total_of(coup.banker)]) < 10
