"""The keys that the help lists. Those of Train are in `train_keys`."""

from PySide6.QtWidgets import QPushButton, QWidget

from tablekeeper.text import localise, tr
from tablekeeper_ui.kit.forms import BACKSPACE_KEY, ENTER_KEY, ESCAPE_KEY
from tablekeeper_ui.live_table.actions import TABLE_ACTIONS

# A key as it is printed, and what it does.
KeyMeaning = tuple[str, str]


def keys_by_heading(place: str, screen: QWidget) -> dict[str, list[KeyMeaning]]:
    """The keys of the screen in use, which is that of `place`."""
    lists = _keys_of(place, screen)
    own = next(iter(lists.values()))
    listed = {key for keys in lists.values() for key, _ in keys}
    own += [(key, words) for key, words in _function_keys(screen) if key not in listed]
    return lists


def window_keys() -> dict[str, list[KeyMeaning]]:
    keys = [("Ctrl+1 … 6", tr("Table, Train, Check, Review, Rules, Pit")), ("F10  F11", tr("Menu; full screen"))]
    keys.append(("Ctrl+K", tr("Use the camera")))
    return {tr("Anywhere"): keys}


def _keys_of(place: str, screen: QWidget) -> dict[str, list[KeyMeaning]]:
    if place == "train":
        from tablekeeper_ui.desktop.train_keys import train_keys
        from tablekeeper_ui.train.screen import TrainScreen

        assert isinstance(screen, TrainScreen)
        return train_keys(screen)
    if place == "pit":
        return {tr("Pit"): _pit_keys()}
    if place == "check":
        return {tr("Check"): _check_keys()}
    if place == "review":
        return {tr("Review"): _review_keys()}
    if place == "rules":
        return {tr("Rules"): _rules_keys()}
    return {tr("Table"): _table_keys(), tr("The bet line"): _bet_line_keys(), tr("Seat by seat"): _walk_keys()}


def _function_keys(screen: QWidget) -> list[KeyMeaning]:
    """Those of the `keyed_button`s that are showing, which come and go with the state of a page."""
    keyed = [each for each in screen.findChildren(QPushButton) if each.isVisible() and each.property("key")]
    keys = [(each.property("key"), each.accessibleName()) for each in keyed]
    return sorted(keys, key=lambda line: (len(line[0]), line[0]))


def _table_keys() -> list[KeyMeaning]:
    return [
        ("A 2–9 T J Q K", tr("The next card. 10 is a ten too")),
        ("0", tr("A ten or court card, rank not given")),
        ("S H D C", tr("The suit of the card just entered")),
        (BACKSPACE_KEY, tr("Take back the last card")),
        (ENTER_KEY, tr("Settle")),
        ("← →", tr("Aim the next card at a hand")),
        ("↑ ↓", tr("Scroll a long settlement")),
        *((action.letter, localise(action.name)) for action in TABLE_ACTIONS if action.letter),
        (tr("Keypad 1–9 0"), tr("Ace to nine; a ten or court card")),
        (tr("Keypad . / * −"), tr("Ten, jack, queen, king")),
        (tr("Keypad +"), tr("Take back a card; with none out, repeat the wagers")),
        (tr("Keypad + +"), tr("Take the wagers seat by seat")),
    ]


def _bet_line_keys() -> list[KeyMeaning]:
    return [
        ("1p100 2b50 3t10", tr("Any number of wagers: seat, bet and stake")),
        ("1p", tr("That hand, with the seat’s usual stake")),
        ("3t0  1x", tr("Take a wager off; all of a seat’s")),
        ("3b p 100", tr("The second bettor at a seat")),
        (f"Tab  {ENTER_KEY}  {ESCAPE_KEY}", tr("Complete a name; place the wagers; drop them")),
        ("+", tr("On an empty line: go seat by seat, also for late wagers")),
    ]


def _walk_keys() -> list[KeyMeaning]:
    return [
        ("/  *", tr("Player; Banker. Digits first give a new stake")),
        (f"{ENTER_KEY}  −", tr("The seat stays as it is; has no wager")),
        (".", tr("The tie. Again moves that stake to the next side bet")),
        ("+", tr("Erase a digit, or go back a seat")),
        (f"0  {ESCAPE_KEY}", tr("Place the wagers now; drop them")),
    ]


def _check_keys() -> list[KeyMeaning]:
    return [
        ("A 2–9 T J Q K", tr("A real card, then its suit if you like: S H D C")),
        (BACKSPACE_KEY, tr("Take back a typing slip")),
        ("Tab  ← ↑ ↓ →", tr("Move between hands and wagers")),
        (ENTER_KEY, tr("Go on: the other hand, the bet, the stake, what the dealer did")),
        ("T  L", tr("The dealer took the stake; left it")),
        (tr("Del"), tr("Take a wager off")),
        ("Ctrl+R  Ctrl+P", tr("Other house rules; the incident report")),
        ("Ctrl+L", tr("Load the coup just dealt; again, the one before")),
        ("Ctrl+V", tr("Paste wagers from a spreadsheet")),
        (ESCAPE_KEY, tr("Start again, or bring back what was there before")),
    ]


def _pit_keys() -> list[KeyMeaning]:
    return [
        ("← → ↑ ↓", tr("Another table, alert or row")),
        (ENTER_KEY, tr("Open that coup in Review")),
        ("Tab", tr("Go on to the next list")),
        (tr("Space"), tr("Mark an alert as seen")),
        ("D", tr("Drill the chosen dealer’s errors")),
        ("F5  F6", tr("Refresh; the next page")),
    ]


def _review_keys() -> list[KeyMeaning]:
    return [
        (tr("↑ ↓  Home End"), tr("Another coup")),
        ("← →", tr("One card back or on")),
        (tr("PgUp PgDn"), tr("Another shoe")),
        (tr("Shift+↑ ↓"), tr("Scroll the notes")),
        ("O", tr("The original, or the corrected coup")),
        ("C", tr("Open this coup in Check")),
        ("Ctrl+L  Ctrl+F", tr("Go to a coup; the filters")),
        ("F5  F6", tr("Refresh; the next page")),
        ("Ctrl+S", tr("File the shift report")),
        ("Ctrl+P  Ctrl+E", tr("The incident report; other reports and exports")),
    ]


def _rules_keys() -> list[KeyMeaning]:
    return [
        (tr("Tab  Shift+Tab"), tr("The next control; the one before")),
        ("↑ ↓", tr("Another value")),
        (tr("Space"), tr("Tick a box, or press a button")),
        ("Ctrl+S", tr("Save")),
    ]
