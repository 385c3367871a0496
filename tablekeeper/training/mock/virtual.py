"""A seeded shoe and simulated bettors."""

from collections.abc import Iterator
from itertools import count
from random import Random

from tablekeeper.betting.bets import Wager
from tablekeeper.game.cards import RANKS, Card
from tablekeeper.game.coup import Coup, deal
from tablekeeper.house.rules import HouseRules
from tablekeeper.table import commands as c
from tablekeeper.table.state import Table
from tablekeeper.training.coups import DECK
from tablekeeper.training.mock.trainee_coup import MOST_IN_HAND
from tablekeeper.training.skills import Level
from tablekeeper.training.stakes import layout_for

_PACKET = 2 * MOST_IN_HAND


def suggested(rules: HouseRules, level: Level | None, seed: object, number: int) -> tuple[Wager, ...]:
    """The wagers for coup `number` of a seed. With no level, the table brings its own."""
    return layout_for(rules, level, Random(f"layout {seed} {number}")) if level else ()


def _shuffled(rules: HouseRules, seed: object, shoe_number: int) -> list[Card]:
    cards = list(DECK) * rules.decks
    Random(f"shoe {seed} {shoe_number}").shuffle(cards)
    return cards


def _reserve(rules: HouseRules) -> int:
    """No coup starts with this many cards left, or fewer. A cut card too deep for the decks is ignored."""
    return max(_PACKET, min(rules.cut_card, len(RANKS) * rules.decks))


def packets(rules: HouseRules, seed: object) -> Iterator[tuple[Card, ...]]:
    """Each coup's cards in the order they are entered, with spares. So a wrong draw never changes the next coup."""
    for shoe_number in count(1):
        cards = tuple(_shuffled(rules, seed, shoe_number))
        while len(cards) > _reserve(rules):
            coup, cards = deal(cards)
            yield (*map(coup.card, coup.entered(rules.entry_order)), *cards[: _PACKET - coup.size])


def dealt_from(packet: tuple[Card, ...], rules: HouseRules) -> Coup:
    """The coup that a packet gives when it is rightly dealt."""
    coup = Coup()
    while hand := coup.next_entry(rules.entry_order):
        coup = coup.with_card(hand, packet[coup.size])
    return coup


def from_the_shoe(table: Table, seed: object) -> c.Command:
    """What a virtual shoe does next at a coached table: it is changed, it is burned, or it gives a card."""
    shoe = table.shoe_now
    if not table.coup.size and (table.shoe_finished or shoe.left <= _reserve(table.rules)):
        return c.NewShoe()
    cards = _shuffled(table.rules, seed, table.shoe_number)
    card = cards[(shoe.dealt + shoe.burned) % len(cards)]
    return c.BurnCards(card) if table.may_burn else c.DealCard(card)
