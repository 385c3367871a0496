"""Forms for the settings, made from their list, with a live example under those that need one."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QWidget

from tablekeeper.betting.bets import Wager
from tablekeeper.game.calls import calls
from tablekeeper.game.cards import read_cards
from tablekeeper.game.coup import Hand, deal
from tablekeeper.house.rules import HouseRules
from tablekeeper.house.settings import SECTIONS, settings_of
from tablekeeper.house.values import Chips, Seats, YesNo
from tablekeeper.text import localise, tr
from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import Brush
from tablekeeper_ui.kit.canvas import Canvas
from tablekeeper_ui.kit.forms import captioned, label
from tablekeeper_ui.kit.layouts import clear, column, ignore_width_hint, panel, row, scrolling
from tablekeeper_ui.rules.chips import ChipsForm
from tablekeeper_ui.rules.controls import control_for
from tablekeeper_ui.rules.editing import Editing
from tablekeeper_ui.theme import px

# Both hands draw, and Banker wins 9–2.
_SAMPLE = read_cards("2 K 3 4 7 5")
_SAMPLE_STAKE = 12
_TWO_ACROSS = ("money", "calls")


def _commission(rules: HouseRules) -> str:
    if Hand.BANKER not in rules.bets or rules.bets[Hand.BANKER].about_pairs:
        return ""
    coup, stake = deal(_SAMPLE)[0], _SAMPLE_STAKE * rules.currency.unit
    (payout,) = rules.settle([Wager("", Hand.BANKER.value, stake)], coup)
    lead = tr("For example, {stake} on {hand} wins.", stake=_SAMPLE_STAKE, hand=rules.label(Hand.BANKER.value))
    return "\n".join([lead, *rules.working(payout, coup), "", tr("The rate is set with each bet, under Bets.")])


def _calls(rules: HouseRules) -> str:
    coups = (deal(_SAMPLE[:size])[0] for size in range(len(_SAMPLE) + 1))
    said = " ".join(call for coup in coups for call in calls(coup, rules.names, rules.script))
    blanks = {name: f"{{{name}}}" for name in ("hand", "total", "other")}
    help_text = tr("{hand} is the hand’s name, {total} its total, and {other} the losing total.", **blanks)
    return f"{help_text}\n\n{tr('For example: “{calls}”', calls=said)}"


_NOTES: dict[str, Callable[[HouseRules], str]] = {
    "table": lambda _: tr("Type how many seats there are, or their labels with spaces between."),
    "limits": lambda _: tr(
        "The differential is the largest gap allowed between all stakes on one hand and all on the other. "
        "Each bet’s minimum and maximum are under Bets."
    ),
    "misdeals": lambda _: tr("A surplus card is one that was drawn when the tableau called for none."),
    "commission": _commission,
    "calls": _calls,
}


class _SeatsPicture(Canvas):
    def __init__(self, editing: Editing) -> None:
        super().__init__(tr("Seats"))
        self._editing = editing
        editing.edited.connect(self.update)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, px(120))

    def draw(self, brush: Brush) -> None:
        area, seats = self.area, self._editing.draft.rules.seats
        brush.box(area, theme.FELT, radius=10)
        brush.text(QRectF(0, 6, area.width(), 20), tr("Dealer"), 12, theme.FELT_TEXT)
        if self._editing.faulty("table.seats"):
            return
        for index, seat in enumerate(seats):
            across = (index + 0.5) / len(seats) * 2 - 1
            radius, depth = min(16, area.width() / len(seats) * 0.5), area.height() - 48
            centre = QPointF(area.center().x() + across * (area.width() / 2 - 8), 26 + depth * (1 - across**2))
            brush.disc(centre, radius, theme.FELT_SHADE)
            brush.text(QRectF(centre.x() - radius, centre.y() - 9, 2 * radius, 18), seat, radius * 0.9, bold=True)


class SettingsPage(QWidget):
    """`sections` lie side by side. The forms are built when they are first looked at."""

    def __init__(self, editing: Editing, sections: Sequence[str]) -> None:
        super().__init__()
        self._editing, self.sections, self._panels = editing, sections, row()
        self._notes: dict[str, QLabel] = {}
        self._stale = True
        self.setLayout(column(scrolling(self._panels)))
        editing.replaced.connect(self._outdate)
        editing.edited.connect(self._refresh)

    def _outdate(self) -> None:
        self._stale = True
        if self.isVisible():
            self._fill()

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self._fill()

    def _fill(self) -> None:
        self._stale, self._notes = False, {}
        clear(self._panels)
        for section in self.sections:
            self._panels.addWidget(self._section(section), 2 if section in _TWO_ACROSS else 1)
        self._refresh()

    def _section(self, section: str) -> QFrame:
        editing, grid, across = self._editing, QGridLayout(), 2 if section in _TWO_ACROSS else 1
        box = column(label(localise(SECTIONS[section]), "strong"), grid)
        grid.setSpacing(px(8))
        settings = settings_of(section)
        for index, setting in enumerate(each for each in settings if not isinstance(each.kind, Chips)):
            control = control_for(editing, setting, editing.draft.table_of(setting), wide=len(self.sections) == 1)
            cell = column(control) if isinstance(setting.kind, YesNo) else captioned(localise(setting.label), control)
            grid.addLayout(cell, index // across, index % across)
        for setting in settings:
            if isinstance(setting.kind, Chips):
                box.addLayout(captioned(localise(setting.label), ChipsForm(editing, setting)))
            elif isinstance(setting.kind, Seats):
                box.addWidget(_SeatsPicture(editing))
        if section in _NOTES:
            self._notes[section] = label(role="muted", wrap=True)
            box.addWidget(ignore_width_hint(self._notes[section]))
        box.addStretch(1)
        return panel(box)

    def _refresh(self) -> None:
        draft = self._editing.draft
        for section, note in self._notes.items():
            unsure = section == "commission" and draft.problems
            note.setText("" if unsure else _NOTES[section](draft.rules))
