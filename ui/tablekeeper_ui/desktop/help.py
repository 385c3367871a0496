"""F1: every key, and the tableau."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from tablekeeper import __version__
from tablekeeper.files import data_folder
from tablekeeper.game.calls import Names
from tablekeeper.game.coup import Hand
from tablekeeper.game.tableau import BANKER_DRAWS_AGAINST, banker_draws
from tablekeeper.text import localise, tr
from tablekeeper_ui import theme
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.kit.brush import Brush
from tablekeeper_ui.kit.canvas import Canvas
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.kit.layouts import column, row, scrolling
from tablekeeper_ui.live_table.actions import TABLE_ACTIONS
from tablekeeper_ui.theme import px


class Tableau(Canvas):
    def __init__(self, names: Names) -> None:
        super().__init__(tr("Tableau"))
        self._names = names
        self.setMinimumSize(px(400), px(280))

    def draw(self, brush: Brush) -> None:
        width, height = self.area.width() / 14, self.area.height() / 10
        player, banker = map(self._names.of, Hand)
        brush.text(QRectF(4 * width, 0, 10 * width, height), tr("{hand}’s third card", hand=player), 13, theme.MUTED)
        brush.text(QRectF(0, height, 2 * width, height), banker, 13, theme.MUTED)
        for third in (None, *range(10)):
            left, wide = (2 * width, 2 * width) if third is None else ((4 + third) * width, width)
            brush.text(QRectF(left, height, wide, height), tr("none") if third is None else str(third), 13, bold=True)
            for total in BANKER_DRAWS_AGAINST:
                cell = QRectF(left, (2 + total) * height, wide, height).adjusted(1, 1, -1, -1)
                draws = banker_draws(total, third)
                brush.box(cell, theme.GOLD if draws else theme.RAISED, radius=4)
                brush.text(cell, "●" if draws else "–", 12, theme.INK if draws else theme.MUTED)
        for total in BANKER_DRAWS_AGAINST:
            brush.text(QRectF(0, (2 + total) * height, 2 * width, height), str(total), 13, bold=True)


def _table_keys() -> list[tuple[str, str]]:
    return [
        ("A 2–9 T J Q K", tr("The next card. 10 is a ten too")),
        ("0", tr("A ten or court card, rank not given")),
        ("S H D C", tr("The suit of the card just entered")),
        ("⌫", tr("Take back the last card")),
        ("⏎", tr("Settle")),
        ("← →", tr("Aim the next card at a hand")),
        ("↑ ↓", tr("Scroll a long settlement")),
        *((move.letter, localise(move.name)) for move in TABLE_ACTIONS),
        (tr("Keypad 1–9 0"), tr("Ace to nine; a ten or court card")),
        (tr("Keypad . / * −"), tr("Ten, jack, queen, king")),
        (tr("Keypad +"), tr("Take back a card; with none out, repeat the wagers")),
    ]


def _check_keys() -> list[tuple[str, str]]:
    return [
        ("⏎", tr("Go on: the other hand, the bet, the stake, what the dealer did")),
        ("T  L", tr("The dealer took the stake; left it")),
        (tr("Del"), tr("Take a wager off")),
        ("Ctrl+R  Ctrl+P", tr("Other house rules; the incident report")),
        ("Esc", tr("Start again")),
    ]


def _review_keys() -> list[tuple[str, str]]:
    return [
        ("↑ ↓", tr("Another coup")),
        ("← →", tr("One card back or on")),
        (tr("PgUp PgDn"), tr("Another shoe")),
        ("O", tr("The original, or the corrected coup")),
        ("Ctrl+L  Ctrl+F", tr("Go to a coup; the filters")),
        ("F5  F6", tr("Refresh; the next page")),
        ("Ctrl+P  Ctrl+E", tr("The incident report; other reports and exports")),
    ]


def _keys(place: str) -> list[tuple[str, list[tuple[str, str]]]]:
    """Under their headings, those of the place on show first. Train shows each of its keys on screen."""
    anywhere = [("Ctrl+1 … 5", tr("Table, Train, Check, Review, Rules")), ("F10  F11", tr("Menu; full screen"))]
    own = {"check": [(tr("Check"), _check_keys())], "review": [(tr("Review"), _review_keys())]}
    return [*own.get(place, []), (tr("Table"), _table_keys()), (tr("Anywhere"), anywhere)]


def show_help(over: QWidget, controller: Controller, place: str) -> Dialog:
    dialog, grid, names = Dialog(over, tr("Keys and tableau"), 1080), QGridLayout(), controller.rules.names
    grid.setVerticalSpacing(px(2))
    grid.setHorizontalSpacing(px(16))
    grid.setColumnStretch(1, 1)
    for heading, listed in _keys(place):
        grid.addWidget(label(heading.upper(), "heading"), grid.rowCount(), 0)
        for key, meaning in listed:
            grid.addWidget(label(key, "warning"), grid.rowCount(), 0)
            grid.addWidget(label(meaning, wrap=True), grid.rowCount() - 1, 1)
    keys = scrolling(grid)
    keys.setMinimumHeight(min(px(540), over.height() - px(140)))
    rules = tr(
        "A two-card 8 or 9 in either hand ends the coup. Otherwise {player} draws on 0 to 5 and stands on 6 and 7. "
        "Then {banker} draws where the table shows ●.",
        player=names.of(Hand.PLAYER),
        banker=names.of(Hand.BANKER),
    )
    dialog.body.addLayout(halves := row(keys, column(label(rules, wrap=True), Tableau(names), None)))
    halves.setSpacing(px(24))
    halves.setStretch(0, 5)
    halves.setStretch(1, 4)
    keys.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    dialog.open(keys)
    return dialog


def show_about(over: QWidget, controller: Controller) -> Dialog:
    dialog = Dialog(over, f"Tablekeeper {__version__}", 720)
    what = tr(
        "A training and checking aid for punto banco. It is not approved gaming equipment, and never advises a bet."
    )
    dialog.body.addWidget(label(what, wrap=True))
    places = {
        tr("This table’s journal"): controller.journal,
        tr("Training records, house rules and settings"): data_folder(),
    }
    for name, path in places.items():
        dialog.body.addWidget(label(name, "heading"))
        dialog.body.addWidget(label(str(path.resolve()), wrap=True))
    dialog.body.addWidget(label(tr("Built with Qt for Python, under the LGPL version 3."), "muted", wrap=True))
    dialog.open()
    return dialog
