"""A report of a period holds only that period's commission and trays."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest

from audits import audited
from dealer import play
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.house.loading import load_rules
from tablekeeper.keeper import Keeper
from tablekeeper.table import commands as c

BANKER_NINE = "2 K 3 4 7 5"


@pytest.fixture(scope="module")
def journal(tmp_path_factory):
    """One shoe over two days, and a third on which only the money is dealt with. Commission is 5% of each stake."""
    path = tmp_path_factory.mktemp("periods") / "table.db"
    day = [1]
    with Keeper(
        path,
        replace(load_rules("commission-boxes"), burn_required=False),
        clock=lambda: datetime(2026, 3, day[0], 20, tzinfo=UTC),
    ) as keeper:
        keeper.do(c.SetDuty("Dealer 1", "Table 9"))
        keeper.do(c.CountTray(((100_000, 1),)))
        play(keeper, BANKER_NINE, "1 banker 100", "2 banker 40")
        keeper.do(c.CollectCommission("1", 500))
        keeper.do(c.CountTray(((86_500, 1),)))
        day[0] = 2
        keeper.do(c.SetDuty("Dealer 2", "Table 9"))
        keeper.do(c.CountTray(((200_000, 1),)))
        play(keeper, BANKER_NINE, "1 banker 200")
        keeper.do(c.WriteOff("2", 200, "Left"))
        day[0] = 3
        keeper.do(c.CollectCommission("1", 1000))
        keeper.do(c.CountTray(((181_000, 1),)))
    return path


def boxes(audit):
    return {seat: tuple(box) for totals in audit.totals.values() for seat, box in totals.boxes.items()}


@pytest.mark.parametrize(
    ("day", "expected", "closings"),
    [
        ("2026-03-01", {"1": (500, 500, 0), "2": (200, 0, 0)}, [86_500]),
        ("2026-03-02", {"1": (1000, 0, 0), "2": (0, 0, 200)}, []),
        ("2026-03-03", {"1": (0, 1000, 0)}, [181_000]),
        ("2026-03-04", {}, []),
    ],
)
def test_each_day_has_its_own_commission_and_closing_counts(journal, day, expected, closings):
    audit = audited(journal, Filter(since=day, until=day))
    assert boxes(audit) == expected
    assert [period.tray.closing for period in audit.trays] == closings


def test_a_dealer_or_a_seat_has_only_its_own_commission(journal):
    assert boxes(audited(journal, Filter(dealer="Dealer 1"))) == {"1": (500, 500, 0), "2": (200, 0, 0)}
    assert boxes(audited(journal, Filter(seat="2"))) == {"2": (200, 0, 200)}


def test_an_open_tray_is_shown_only_with_figures_from_the_period(tmp_path):
    day = [1]
    with Keeper(tmp_path / "table.db", clock=lambda: datetime(2026, 3, day[0], 20, tzinfo=UTC)) as keeper:
        play(keeper, BANKER_NINE, "1 banker 100")
        day[0] = 2
        keeper.do(c.CountTray(((100_000, 1),)))
        play(keeper, BANKER_NINE, "1 player 100")
    assert audited(tmp_path / "table.db", Filter(until="2026-03-01")).trays == []
    assert [period.tray.win for period in audited(tmp_path / "table.db", Filter(since="2026-03-02")).trays] == [10000]
