"""Shifts with a tray, for the report."""

from datetime import UTC, datetime, timedelta
from itertools import count
from random import Random

from dealer import enter, play
from tablekeeper.keeper import Keeper
from tablekeeper.table import commands as c
from tablekeeper.table.pit import Movement


def shift_at(path, table="4", coups=24, short=0, overpaid=0, reason="A card fell on the floor"):
    """The house wins 105 on a Banker coup and loses 100 on a Player one, by turns. The first few are `overpaid` by 5.

    The tray opens at 20,000, with a fill of 5,000, a credit of 1,000 and a drop of 3,000. It closes `short`.
    """
    seconds = count(step=10)
    start = datetime(2026, 3, 14, 20, tzinfo=UTC)
    with Keeper(path, clock=lambda: start + timedelta(seconds=next(seconds))) as keeper:
        keeper.do(c.SetDuty("Dealer 12", table))
        keeper.do(c.CountTray(((10_000, 200),)))
        keeper.do(c.MoveChips(Movement.FILL, 500_000, "F-1041"))
        for number in range(coups):
            if number and not number % 12:
                keeper.do(c.NewShoe())
            played = play(keeper, _cards(number), "1 banker 100", "2 player 200")
            if number < overpaid:
                keeper.do(c.RecordPayment(played.number, "2" if number % 2 else "1", *_overpayment(number)))
        if overpaid:
            enter(keeper, "5")
            keeper.do(c.VoidCoup(reason))
        keeper.do(c.MoveChips(Movement.CREDIT, 100_000, "C-77"))
        keeper.do(c.MoveChips(Movement.DROP, 300_000))
        closing = 21_000 + 5 * coups // 2 - 5 * overpaid - short
        keeper.do(c.CountTray(((100, closing),)))
    return path


def _cards(number):
    """Naturals for Banker and Player by turns. The ranks vary, so that no shoe repeats another."""
    chance = Random(number)
    low, ten, other_ten = chance.choice("A234567"), *chance.choices("TJQK", k=2)
    natural = chance.choice("89")
    return f"{natural} {low} {ten} {other_ten}" if number % 2 else f"{low} {natural} {ten} {other_ten}"


def _overpayment(number):
    return ("player", 20_500) if number % 2 else ("banker", 10_000)
