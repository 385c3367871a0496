"""Equivalent forms of a paper: as hard as each other, and of no use to someone who has seen another.

A form has the paper's decisions, bets and outcomes, with other cards, seats and stakes, in another order.
"""

from collections.abc import Iterator
from itertools import islice
from random import Random

from msgspec.structs import replace

from tablekeeper.betting.bets import Wager
from tablekeeper.game.cards import Card
from tablekeeper.game.coup import Coup
from tablekeeper.house.limits import breaches
from tablekeeper.house.rules import HouseRules
from tablekeeper.training.bank import make, pose
from tablekeeper.training.exam.setting import ExamPaper, ExamSettings, SetCoup, turns_on_third_card
from tablekeeper.training.mock.virtual import dealt_from, packets
from tablekeeper.training.questions import Question
from tablekeeper.training.skills import Level
from tablekeeper.training.stakes import stake_for

# A coup so rare that this many deals bring no twin keeps its own cards.
_MOST_DEALS = 5000
_MOST_STAKINGS = 50


def equivalent_form(paper: ExamPaper, setting: ExamSettings, rules: HouseRules, seed: str) -> ExamPaper:
    """The form of the paper that this seed gives."""
    rng = Random(f"form {seed}")
    shoe = packets(rules, f"form {seed}")
    coups = []
    for place, model in zip(paper.coups, rng.sample(paper.coups, len(paper.coups)), strict=True):
        packet = _twin_cards(model, shoe, rules) if setting.virtual else place.packet
        wagers = _reseated(_restaked(model, rules, setting.level, rng), rules, rng)
        coups.append(replace(place, packet=packet, wagers=wagers))
    asked: list[Question] = []
    for skill in setting.skills:
        cells = [pose(question, rules).cell for question in paper.questions if question.skill is skill]
        rng.shuffle(cells)
        asked += [make(skill, cell, rules, setting.level, rng) for cell in cells]
    return replace(paper, coups=tuple(coups), questions=tuple(asked))


def _twin_cards(model: SetCoup, shoe: Iterator[tuple[Card, ...]], rules: HouseRules) -> tuple[Card, ...]:
    """Other cards that take the same draws, and win and lose the same wagers."""
    coup = dealt_from(model.packet, rules)
    draws = _draws(coup, model.packet, rules)
    outcomes = [payout.outcome for payout in rules.settle(model.wagers, coup)]
    for packet in islice(shoe, _MOST_DEALS):
        twin = dealt_from(packet, rules)
        same_draws = _draws(twin, packet, rules) == draws
        if same_draws and [payout.outcome for payout in rules.settle(model.wagers, twin)] == outcomes:
            return packet
    return model.packet


def _draws(coup: Coup, packet: tuple[Card, ...], rules: HouseRules) -> tuple[object, ...]:
    return len(coup.player), len(coup.banker), coup.winner, turns_on_third_card(packet, rules)


def _restaked(model: SetCoup, rules: HouseRules, level: Level, rng: Random) -> tuple[Wager, ...]:
    """The same bets with other stakes, within the table's limits."""
    for _ in range(_MOST_STAKINGS):
        wagers = [replace(wager, stake=stake_for(rules.bets[wager.bet], rules, level, rng)) for wager in model.wagers]
        if not breaches(wagers, rules):
            return tuple(wagers)
    return model.wagers


def _reseated(wagers: tuple[Wager, ...], rules: HouseRules, rng: Random) -> tuple[Wager, ...]:
    """Otherwise someone who had seen another form would know a coup, and so its winner, by where its wagers lie."""
    moved_to = dict(zip(rules.seats, rng.sample(rules.seats, len(rules.seats)), strict=True))
    reseated = []
    for wager in wagers:
        seat = rules.bettors[wager.seat]
        reseated.append(replace(wager, seat=moved_to[seat] + wager.seat.removeprefix(seat)))
    return tuple(sorted(reseated, key=rules.layout_order))
