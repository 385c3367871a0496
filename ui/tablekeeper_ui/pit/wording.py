"""A tile's facts in words."""

from datetime import datetime, timedelta

from tablekeeper.journal.hub_news import SILENT_AFTER
from tablekeeper.pit.tiles import AlertKind, TableTile
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.language import show_date, show_time

_MINUTE = timedelta(minutes=1)
_IN_MINUTES = timedelta(hours=1)
_BY_THE_CLOCK = timedelta(hours=20)
NOT_KNOWN = "–"


def look_of(kind: AlertKind) -> tuple[str, str, str]:
    """An alert's sign, the colour of its words and the colour behind them."""
    if kind is AlertKind.BROKEN_CHAIN:
        return "✕", theme.BAD, theme.REFUSAL
    if kind is AlertKind.SILENT:
        return "?", theme.TEXT, theme.CONTROL_HOVER
    return "⚠", theme.GOLD, theme.WARNING


def ago(moment: datetime | None, now: datetime) -> str:
    if moment is None:
        return NOT_KNOWN
    age = now - moment
    # A table's clock may be a little ahead of the podium's.
    if -_MINUTE < age < SILENT_AFTER:
        return tr("just now")
    if SILENT_AFTER <= age < _MINUTE:
        return tr("{count} s ago", count=age.seconds // 10 * 10)
    if _MINUTE <= age < _IN_MINUTES:
        return tr("{count} min ago", count=age // _MINUTE)
    return show_time(moment.isoformat()) if abs(age) < _BY_THE_CLOCK else show_date(moment.isoformat())


def shoe_words(tile: TableTile) -> str:
    return tr("Shoe {shoe} · Coup {coup}", shoe=tile.shoe, coup=tile.coup) if tile.shoe else ""


def pace_words(tile: TableTile) -> str:
    return tr("{pace}/h", pace=tile.pace) if tile.pace else NOT_KNOWN


def win_words(tile: TableTile) -> str:
    return "…" if tile.win is None else tile.currency.signed(tile.win)


def owed_words(tile: TableTile) -> list[str]:
    """Each way apart, because they are different bettors' money."""
    words = []
    if tile.overpaid:
        words.append(tr("{amount} to collect", amount=tile.currency.show(tile.overpaid)))
    if tile.underpaid:
        words.append(tr("{amount} to pay", amount=tile.currency.show(tile.underpaid)))
    if tile.commission:
        words.append(tr("{amount} commission", amount=tile.currency.show(tile.commission)))
    return words
