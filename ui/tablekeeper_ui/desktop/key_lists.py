"""The keys that the help lists. Train has none here, because it shows each of its keys on screen."""

from tablekeeper.text import localise, tr
from tablekeeper_ui.kit.forms import BACKSPACE_KEY, ENTER_KEY, ESCAPE_KEY
from tablekeeper_ui.live_table.actions import TABLE_ACTIONS

# A key as it is printed, and what it does.
KeyMeaning = tuple[str, str]


def keys_by_heading(place: str) -> dict[str, list[KeyMeaning]]:
    """The keys to list while a place is showing, its own first."""
    lists = {}
    if place == "check":
        lists[tr("Check")] = _check_keys()
    elif place == "review":
        lists[tr("Review")] = _review_keys()
    lists[tr("Table")] = _table_keys()
    lists[tr("Anywhere")] = _window_keys()
    return lists


def _table_keys() -> list[KeyMeaning]:
    return [
        ("A 2–9 T J Q K", tr("The next card. 10 is a ten too")),
        ("0", tr("A ten or court card, rank not given")),
        ("S H D C", tr("The suit of the card just entered")),
        (BACKSPACE_KEY, tr("Take back the last card")),
        (ENTER_KEY, tr("Settle")),
        ("← →", tr("Aim the next card at a hand")),
        ("↑ ↓", tr("Scroll a long settlement")),
        *((action.letter, localise(action.name)) for action in TABLE_ACTIONS),
        (tr("Keypad 1–9 0"), tr("Ace to nine; a ten or court card")),
        (tr("Keypad . / * −"), tr("Ten, jack, queen, king")),
        (tr("Keypad +"), tr("Take back a card; with none out, repeat the wagers")),
    ]


def _check_keys() -> list[KeyMeaning]:
    return [
        (ENTER_KEY, tr("Go on: the other hand, the bet, the stake, what the dealer did")),
        ("T  L", tr("The dealer took the stake; left it")),
        (tr("Del"), tr("Take a wager off")),
        ("Ctrl+R  Ctrl+P", tr("Other house rules; the incident report")),
        (ESCAPE_KEY, tr("Start again")),
    ]


def _review_keys() -> list[KeyMeaning]:
    return [
        ("↑ ↓", tr("Another coup")),
        ("← →", tr("One card back or on")),
        (tr("PgUp PgDn"), tr("Another shoe")),
        ("O", tr("The original, or the corrected coup")),
        ("Ctrl+L  Ctrl+F", tr("Go to a coup; the filters")),
        ("F5  F6", tr("Refresh; the next page")),
        ("Ctrl+P  Ctrl+E", tr("The incident report; other reports and exports")),
    ]


def _window_keys() -> list[KeyMeaning]:
    return [
        ("Ctrl+1 … 5", tr("Table, Train, Check, Review, Rules")),
        ("F10  F11", tr("Menu; full screen")),
    ]
