"""Typing a wager: seat, bet and stake on one line, over the prompt bar."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from tablekeeper.betting.bets import printed_odds
from tablekeeper.entry.intents import PlaceWagers
from tablekeeper.errors import TablekeeperError
from tablekeeper.house.bet_input import completions, read_bet_line
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import at_seat, tr
from tablekeeper_ui.inputs.route import send
from tablekeeper_ui.kit.dialog import ENTER_KEYS
from tablekeeper_ui.kit.forms import ENTER_KEY, field, label, say, with_key
from tablekeeper_ui.kit.layouts import Margins, row

_MOST_OFFERED = 6
_LONGEST_LINE = 120
_MARGINS = Margins(14, 2, 8, 2)


class BetLine(QFrame):
    """A line that covers `bar` while open, and then gives the keys back to `home`. What cannot be read stays."""

    def __init__(self, bar: QWidget, home: QWidget) -> None:
        super().__init__(bar.parentWidget())
        self.hide()
        self.setProperty("role", "dialog")
        self._bar = bar
        self._home = home
        self.line = field(tr("Bet line"), hint=tr("3 banker 100"))
        self.line.setMaxLength(_LONGEST_LINE)
        self.hint = label(wrap=True)
        self.hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setLayout(row(label(tr("Bet"), "title"), self.line, self.hint, margins=_MARGINS, stretch=(0, 1, 2)))
        self.line.textChanged.connect(self._show_hint)
        self.line.installEventFilter(self)

    def open(self, rules: HouseRules) -> None:
        self._rules = rules
        self.setGeometry(self._bar.geometry())
        self.line.clear()
        self._show_hint()
        self.show()
        self.raise_()
        self.line.setFocus()

    def dismiss(self) -> None:
        if not self.isHidden():
            self.hide()
            self._home.setFocus()

    def _matching_bets(self) -> list[str]:
        return completions(" ".join(self.line.text().split()[1:]), self._rules)

    def _show_hint(self) -> None:
        rules = self._rules
        try:
            wager = read_bet_line(self.line.text(), rules)
        except TablekeeperError:
            say(self.hint, self._how_to_go_on(), "")
            return
        bet = f"{rules.label(wager.bet)}, {rules.currency.show(wager.stake)} ({printed_odds(rules.bets[wager.bet])})"
        say(self.hint, with_key(at_seat(wager.seat, bet), ENTER_KEY), "")

    def _how_to_go_on(self) -> str:
        seat_typed = " " in self.line.text().lstrip()
        found = self._matching_bets() if seat_typed else []
        if not found:
            return tr("Seat, bet and stake, then Enter. A stake of 0 takes it off. Esc closes.")
        offered = " · ".join(map(self._rules.label, found[:_MOST_OFFERED]))
        return f"{offered} …" if len(found) > _MOST_OFFERED else offered

    def _complete_name(self) -> None:
        words = self.line.text().split()
        found = self._matching_bets()
        if len(words) > 1 and len(found) == 1:
            self.line.setText(f"{words[0]} {found[0]} ")

    def _submit(self) -> None:
        if not self.line.text().strip():
            self.dismiss()
            return
        try:
            wager = read_bet_line(self.line.text(), self._rules)
        except TablekeeperError as error:
            say(self.hint, f"✕ {error}", "warning")
        else:
            self.dismiss()
            send(self, PlaceWagers((wager,)))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.FocusOut and self.window().focusWidget() is not self.line:
            self.hide()
        if not isinstance(event, QKeyEvent) or event.type() is not QEvent.Type.KeyPress:
            return False
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
        elif event.key() == Qt.Key.Key_Tab:
            self._complete_name()
        elif event.key() in ENTER_KEYS:
            self._submit()
        else:
            return False
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Keys that the line does not use, such as arrows at its end, must not reach the table.
        event.accept()
