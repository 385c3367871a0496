"""What the podium is shown: a tile for each table, and what needs a supervisor."""

import re
from collections.abc import Container
from datetime import date, datetime
from enum import IntEnum
from typing import NamedTuple

from tablekeeper.audit.findings import Where
from tablekeeper.game.coup import Winner
from tablekeeper.money import Currency


class AlertKind(IntEnum):
    """What needs a supervisor, the most pressing first."""

    BROKEN_CHAIN = 0
    LATE_WAGER = 1
    DIFFERENCE = 2
    MISDEAL = 3
    TRAY_GAP = 4
    SILENT = 5
    OTHER_FINDING = 6


class Alert(NamedTuple):
    """One incident. `key` stays the same for as long as the incident does, so that it can be marked as seen."""

    kind: AlertKind
    label: str
    message: str
    where: Where
    key: str = ""
    table: str = ""


class TableTile(NamedTuple):
    """One table. `win` is the house's as due on that `day`, and `where` places its latest coup.

    `overpaid` and `underpaid` have not been put right, and `commission` is still in the boxes.
    `winners` are the shoe's, each with its initial.
    """

    title: str
    where: Where
    dealer: str = ""
    shoe: int = 0
    coup: int = 0
    result: str = ""
    winner: Winner | None = None
    winners: tuple[tuple[Winner, str], ...] = ()
    pace: int = 0
    currency: Currency = Currency()
    day: date | None = None
    win: int | None = None
    overpaid: int = 0
    underpaid: int = 0
    commission: int = 0
    heard: datetime | None = None
    simulated: bool = False
    alerts: tuple[Alert, ...] = ()


class PitView(NamedTuple):
    """The whole pit. While it is `checking`, older records have not all been looked at yet.

    A `problem` says why the tiles may be out of date. `quiet_since` is set if no table has been heard from lately.
    """

    tiles: tuple[TableTile, ...] = ()
    checking: bool = True
    problem: str = ""
    hub_lost_at: datetime | None = None
    quiet_since: datetime | None = None

    def alerts(self, seen: Container[str]) -> list[Alert]:
        """Those not yet seen come first, then the most pressing kinds, then the newest."""
        every = [alert for tile in self.tiles for alert in tile.alerts]
        every.sort(key=lambda alert: alert.where.at, reverse=True)
        return sorted(every, key=lambda alert: (alert.key in seen, alert.kind))

    def in_order(self, seen: Container[str]) -> list[TableTile]:
        """Tables that need a supervisor come first, and the others by name."""

        def urgency(tile: TableTile) -> int:
            return min((alert.kind for alert in tile.alerts if alert.key not in seen), default=len(AlertKind))

        return sorted(self.tiles, key=lambda tile: (urgency(tile), by_number(tile.title)))


def by_number(name: str) -> str:
    """A key that sorts Table 2 before Table 10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), name.casefold())
