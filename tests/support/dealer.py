"""Play at a table in the product's own notation, without a window."""

import random
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tablekeeper.errors import Refusal
from tablekeeper.game.cards import CARDS, RANKS, SUITS, read_cards
from tablekeeper.game.coup import Hand, deal
from tablekeeper.game.misdeal import DrawnCard, Misdeal
from tablekeeper.house.bet_input import read_bet_line
from tablekeeper.house.loading import SHIPPED, load_rules
from tablekeeper.table.apply import apply, open_shoe
from tablekeeper.table.commands import DealCard, RuleMisdeal, Settle, SetWagers
from tablekeeper.table.decide import decide
from tablekeeper.table.events import ShoeOpened, StoredRules
from tablekeeper.table.pit import Pit


class MemoryKeeper:
    """`decide` and `apply` with no journal and no PIN check. `events` are those of the last command."""

    def __init__(self, rules):
        self.table = open_shoe(ShoeOpened(1, StoredRules.of(rules), Pit()))
        self.events = []

    def do(self, command, by="", at=""):
        self.events = decide(self.table, command, by)
        for event in self.events:
            self.table = apply(self.table, event, at)
        return self.table


def coup_of(cards):
    return deal(read_cards(cards))[0]


def house(folder, text, extends="standard"):
    """Rules from a few lines of TOML."""
    file = folder / "house.toml"
    file.write_text(f'extends = "{extends}"\n{text}', encoding="utf-8")
    return load_rules(file)


@cache
def rules_of(text):
    """Rules by name, or from a few lines of TOML."""
    if text in SHIPPED:
        return load_rules(text)
    with TemporaryDirectory() as folder:
        return house(Path(folder), text)


def in_memory(rules="standard"):
    return MemoryKeeper(rules_of(rules))


def refused(keeper, command):
    """The headline of the refusal that a command must meet."""
    with pytest.raises(Refusal) as raised:
        keeper.do(command)
    return raised.value.headline


def bet(keeper, *lines):
    return keeper.do(SetWagers(tuple(read_bet_line(line, keeper.table.rules) for line in lines)))


def enter(keeper, cards):
    for card in read_cards(cards):
        keeper.do(DealCard(card))
    return keeper.table


def play(keeper, cards, *lines):
    """Bet, deal and settle one coup, and return it as played."""
    if lines:
        bet(keeper, *lines)
    enter(keeper, cards)
    return keeper.do(Settle()).played[-1]


def misdeal(text, **facts):
    """`Kp 2hb ?-`: each card, or ? if unseen, and where it was put."""
    hands = {"p": Hand.PLAYER, "b": Hand.BANKER}
    return Misdeal(tuple(DrawnCard(CARDS.get(word[:-1]), hands.get(word[-1])) for word in text.split()), **facts)


def rule(keeper, text, number=None, **facts):
    return keeper.do(RuleMisdeal(number or keeper.table.number, misdeal(text, **facts), "Dealer error"))


def shuffled_coups(seed, decks=8, left=14):
    """The coups of one honest shoe."""
    cards = [CARDS[rank + suit] for rank in RANKS for suit in SUITS] * decks
    random.Random(seed).shuffle(cards)
    while len(cards) > left:
        coup, _ = deal(cards[:6])
        cards = cards[coup.size :]
        yield coup
