"""The help, which shows the keys of the screen in use and the tableau, and the About dialog."""

from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from tablekeeper import __version__
from tablekeeper.files import data_folder
from tablekeeper.game.calls import Names
from tablekeeper.game.coup import Hand
from tablekeeper.game.tableau import BANKER_DRAWS_AGAINST, banker_draws
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.desktop.key_lists import KeyMeaning, window_keys
from tablekeeper_ui.kit.brush import Brush
from tablekeeper_ui.kit.canvas import Canvas
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.kit.layouts import column, row, scrolling
from tablekeeper_ui.theme import px

_HELP_WIDTH = 1080
_ABOUT_WIDTH = 720
_KEYS_HEIGHT = 540
_ROOM_FOR_TITLE_AND_BUTTONS = 140
_BETWEEN_KEY_LINES = 2
_BETWEEN_KEY_AND_MEANING = 16
_BETWEEN_KEYS_AND_TABLEAU = 24
_KEYS_AND_TABLEAU_SHARES = (5, 4)

_CHART_WIDTH = 400
_CHART_HEIGHT = 280
_HEADING_SIZE = 13
_SIGN_SIZE = 12
_CELL_RADIUS = 4
# The chart is a grid. Banker's totals, and the column for no third card, are each `_WIDE` cells across.
_WIDE = 2
_HEADING_ROWS = 2
_CARD_VALUES = range(10)
_FIRST_CARD_COLUMN = 2 * _WIDE
_COLUMNS = _FIRST_CARD_COLUMN + len(_CARD_VALUES)
_ROWS = _HEADING_ROWS + len(BANKER_DRAWS_AGAINST)
_THIRD_CARDS = (None, *_CARD_VALUES)


def _show_third_card(value: int | None) -> str:
    return tr("none") if value is None else str(value)


class TableauChart(Canvas):
    """Whether Banker draws, for each of its totals against each third card of Player's."""

    def __init__(self, names: Names) -> None:
        super().__init__(tr("Tableau"))
        self._player = names.of(Hand.PLAYER)
        self._banker = names.of(Hand.BANKER)
        self.setMinimumSize(px(_CHART_WIDTH), px(_CHART_HEIGHT))

    def describe(self) -> str:
        return " ".join(self._describe_row(total) for total in BANKER_DRAWS_AGAINST)

    def _describe_row(self, total: int) -> str:
        against = [_show_third_card(third) for third in _THIRD_CARDS if banker_draws(total, third)]
        if not against:
            return tr("On {total}, {banker} always stands.", total=total, banker=self._banker)
        return tr(
            "On {total}, {banker} draws when {player}’s third card is: {cards}.",
            total=total,
            banker=self._banker,
            player=self._player,
            cards=", ".join(against),
        )

    def _cell(self, across: int, down: int, span: int) -> QRectF:
        width = self.area.width() / _COLUMNS
        height = self.area.height() / _ROWS
        return QRectF(across * width, down * height, span * width, height)

    def _cell_under(self, third: int | None, down: int) -> QRectF:
        """A cell in the column of one third card."""
        if third is None:
            return self._cell(_WIDE, down, _WIDE)
        return self._cell(_FIRST_CARD_COLUMN + third, down, 1)

    def draw(self, brush: Brush) -> None:
        over_cards = self._cell(_FIRST_CARD_COLUMN, 0, len(_CARD_VALUES))
        brush.text(over_cards, tr("{hand}’s third card", hand=self._player), _HEADING_SIZE, theme.MUTED)
        brush.text(self._cell(0, 1, _WIDE), self._banker, _HEADING_SIZE, theme.MUTED)
        for third in _THIRD_CARDS:
            brush.text(self._cell_under(third, 1), _show_third_card(third), _HEADING_SIZE, bold=True)
        for total in BANKER_DRAWS_AGAINST:
            self._draw_row(brush, total)

    def _draw_row(self, brush: Brush, total: int) -> None:
        down = _HEADING_ROWS + total
        brush.text(self._cell(0, down, _WIDE), str(total), _HEADING_SIZE, bold=True)
        for third in _THIRD_CARDS:
            cell = self._cell_under(third, down).adjusted(1, 1, -1, -1)
            if banker_draws(total, third):
                brush.box(cell, theme.GOLD, radius=_CELL_RADIUS)
                brush.text(cell, "●", _SIGN_SIZE, theme.INK)
            else:
                brush.box(cell, theme.RAISED, radius=_CELL_RADIUS)
                brush.text(cell, "–", _SIGN_SIZE, theme.MUTED)


def _key_grid(lists: dict[str, list[KeyMeaning]]) -> QGridLayout:
    grid = QGridLayout()
    grid.setVerticalSpacing(px(_BETWEEN_KEY_LINES))
    grid.setHorizontalSpacing(px(_BETWEEN_KEY_AND_MEANING))
    grid.setColumnStretch(1, 1)
    for heading, keys in lists.items():
        grid.addWidget(label(heading.upper(), "heading"), grid.rowCount(), 0, 1, 2)
        for key, meaning in keys:
            line = grid.rowCount()
            grid.addWidget(label(key, "warning"), line, 0)
            grid.addWidget(label(meaning, wrap=True), line, 1)
    grid.setRowStretch(grid.rowCount(), 1)
    return grid


def _key_list(lists: dict[str, list[KeyMeaning]], over: QWidget) -> QWidget:
    keys = scrolling(_key_grid(lists))
    keys.setMinimumHeight(min(px(_KEYS_HEIGHT), over.height() - px(_ROOM_FOR_TITLE_AND_BUTTONS)))
    keys.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    return keys


def open_keys_only(over: QWidget, lists: dict[str, list[KeyMeaning]]) -> Dialog:
    """The help during a table test, which gives no rule away."""
    dialog = Dialog(over, tr("Keys"), _ABOUT_WIDTH)
    keys = _key_list(lists, over)
    dialog.body.addWidget(keys)
    dialog.open(keys)
    return dialog


def open_help(over: QWidget, lists: dict[str, list[KeyMeaning]], names: Names) -> Dialog:
    """Show a screen's keys and the window's, beside the tableau."""
    dialog = Dialog(over, tr("Keys and tableau"), _HELP_WIDTH)
    keys = _key_list(lists | window_keys(), over)
    drawing_rules = tr(
        "A two-card 8 or 9 in either hand ends the coup. Otherwise {player} draws on 0 to 5 and stands on 6 and 7. "
        "Then {banker} draws where the table shows ●.",
        player=names.of(Hand.PLAYER),
        banker=names.of(Hand.BANKER),
    )
    tableau = column(label(drawing_rules, wrap=True), TableauChart(names), None)
    dialog.body.addLayout(row(keys, tableau, spacing=_BETWEEN_KEYS_AND_TABLEAU, stretch=_KEYS_AND_TABLEAU_SHARES))
    dialog.open(keys)
    return dialog


def open_about(over: QWidget, journal: Path) -> Dialog:
    """Show the version, and where the user's files are."""
    dialog = Dialog(over, f"Tablekeeper {__version__}", _ABOUT_WIDTH)
    purpose = tr(
        "A training and checking aid for punto banco. It is not approved gaming equipment, and never advises a bet."
    )
    dialog.body.addWidget(label(purpose, wrap=True))
    paths = {
        tr("This table’s journal"): journal,
        tr("Training records, house rules and settings"): data_folder(),
    }
    for heading, path in paths.items():
        dialog.body.addWidget(label(heading, "heading"))
        dialog.body.addWidget(label(str(path.resolve()), wrap=True))
    dialog.body.addWidget(label(tr("Built with Qt for Python, under the LGPL version 3."), "muted", wrap=True))
    dialog.open()
    return dialog
