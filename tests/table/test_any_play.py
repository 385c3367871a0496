import random

import pytest

from chance import any_command
from tablekeeper.errors import Refusal
from tablekeeper.house.loading import SHIPPED
from tablekeeper.keeper import Keeper
from tablekeeper.table import commands as c

OTHER = 'decks = 1\n[table]\nentry_order = "face-down"\n[misdeals]\nsurplus_seen = "free-hand"\nface_up = "burn-value"'


@pytest.mark.parametrize("rules", [*SHIPPED, OTHER], ids=[*SHIPPED, "face-down"])
@pytest.mark.parametrize("seed", range(2))
def test_refusals_write_nothing_reopening_resumes_and_money_sums_to_zero(keeper_of, rules, seed):
    chance, keeper = random.Random(seed), keeper_of(rules)
    keeper.do(c.CountTray(()))
    shoes, collected, refusals = {}, 0, 0
    for _ in range(1000):
        before, last, command = keeper.table, keeper.journal.last(), any_command(chance, keeper.table)
        try:
            shoes[before.shoe_number] = before
            keeper.do(command)
            collected += command.amount if isinstance(command, c.CollectCommission) else 0
        except Refusal as refusal:
            refusals += 1
            assert ". " not in refusal.headline
            assert (keeper.table, keeper.journal.last()) == (before, last)
    table = shoes[keeper.table.shoe_number] = keeper.table
    played = [each for shoe in shoes.values() for each in shoe.played]
    assert refusals > 50
    assert len(played) > 10
    # The tray and the boxes are kept coup by coup; the seats' side is added up afresh.
    in_seats_hands = sum(each.gain(payout) for each in played for payout in each.payouts) - collected
    assert in_seats_hands + table.pit.tray.expected_win == 0
    assert sum(payout.net for each in played for payout in each.payouts) + table.pit.tray.win == 0
    assert sum(table.pit.owed.values()) == table.pit.tray.uncollected
    keeper.close()
    with Keeper(keeper.journal.path) as reopened:
        assert (reopened.table, reopened.altered) == (table, [])
