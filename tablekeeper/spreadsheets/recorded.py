"""Coups as a spreadsheet states them: read, but not yet judged."""

from typing import NamedTuple

from msgspec import Struct

from tablekeeper.betting.bets import Wager
from tablekeeper.game.cards import Card
from tablekeeper.game.coup import Winner
from tablekeeper.house.rules import HouseRules


class RecordedWager(NamedTuple):
    """A wager, with what its row says was paid and collected. What the row does not give is None."""

    row: int
    wager: Wager
    paid: int | None
    collected: bool | None


class RecordedSum(NamedTuple):
    """One amount for some wagers together: the winnings handed over or, if `is_net`, the bettors' gain or loss."""

    row: int
    wagers: list[RecordedWager]
    amount: int
    is_net: bool


class RecordedCoup(Struct):
    """A coup as one or more rows state it.

    `row` is its first. What is not given is None. `faults` says what is unreadable in each bad row.
    """

    row: int
    number: str = ""
    at: str = ""
    dealer: str = ""
    player_cards: tuple[Card, ...] | None = None
    banker_cards: tuple[Card, ...] | None = None
    player_total: int | None = None
    banker_total: int | None = None
    winner: Winner | None = None
    void: bool = False
    wagers: list[RecordedWager] = []
    # The narrowest come first.
    sums: list[RecordedSum] = []
    # Money that was paid or taken where nothing was staked. Each has a stake of 0.
    unstaked: list[RecordedWager] = []
    faults: list[tuple[int, str]] = []


class Unchecked(NamedTuple):
    """Something that an audit should have checked, and could not. `row` is 0 if it is in no one row."""

    sheet: str
    row: int
    message: str


class RecordedShoe(Struct):
    """The coups of one shoe. Where a sheet names no shoes, `name` is empty and this is just a stretch of it."""

    name: str
    sheet: str
    rules: HouseRules
    table: str = ""
    simulated: bool = False
    coups: list[RecordedCoup] = []
    # What the whole file left unchecked. Only its last shoe has any.
    unchecked: list[Unchecked] = []

    @property
    def at(self) -> str:
        return self.coups[0].at if self.coups else ""
