"""Typing a wager: seat, bet and stake on one line, over the prompt bar."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from tablekeeper.betting.bets import Wager, printed_odds
from tablekeeper.errors import TablekeeperError
from tablekeeper.house.naming import completions, read_bet_line
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import at_seat, tr
from tablekeeper_ui.kit.forms import field, label, say
from tablekeeper_ui.kit.layouts import row
from tablekeeper_ui.theme import px

_MOST_OFFERED = 6


class BetLine(QFrame):
    """Covers `bar` while open, and gives the keys back to `home`. A line that cannot be read stays, to be mended."""

    def __init__(self, bar: QWidget, home: QWidget, place: Callable[[Wager], object]) -> None:
        super().__init__(bar.parentWidget())
        self.hide()
        self.setProperty("role", "dialog")
        self._bar, self._home, self._place = bar, home, place
        self.line, self.hint = field(tr("Bet line"), hint=tr("3 banker 100")), label(wrap=True)
        self.line.setMaxLength(120)
        self.hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setLayout(box := row(label(tr("Bet"), "title"), self.line, self.hint))
        box.setContentsMargins(px(14), px(2), px(8), px(2))
        box.setStretch(1, 1)
        box.setStretch(2, 2)
        self.line.textChanged.connect(self._offer)
        self.line.installEventFilter(self)

    def open(self, rules: HouseRules) -> None:
        self._rules = rules
        self.setGeometry(self._bar.geometry())
        self.line.clear()
        self._offer()
        self.show()
        self.raise_()
        self.line.setFocus()

    def dismiss(self) -> None:
        if not self.isHidden():
            self.hide()
            self._home.setFocus()

    def _matches(self) -> list[str]:
        return completions(" ".join(self.line.text().split()[1:]), self._rules)

    def _offer(self) -> None:
        rules = self._rules
        try:
            wager = read_bet_line(self.line.text(), rules)
        except TablekeeperError:
            words = tr("Seat, bet and stake, then Enter. A stake of 0 takes it off. Esc closes.")
            if " " in self.line.text().lstrip() and (found := self._matches()):
                words = " · ".join(map(rules.label, found[:_MOST_OFFERED])) + (" …" if found[_MOST_OFFERED:] else "")
        else:
            bet = (
                f"{rules.label(wager.bet)}, {rules.currency.show(wager.stake)} ({printed_odds(rules.bets[wager.bet])})"
            )
            words = f"{at_seat(wager.seat, bet)}  ⏎"
        say(self.hint, words, "")

    def _complete(self) -> None:
        words = self.line.text().split()
        if len(words) > 1 and len(found := self._matches()) == 1:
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
            self._place(wager)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.FocusOut and self.window().focusWidget() is not self.line:
            self.hide()
        if not isinstance(event, QKeyEvent) or event.type() is not QEvent.Type.KeyPress:
            return False
        keys = {Qt.Key.Key_Escape: self.dismiss, Qt.Key.Key_Tab: self._complete}
        keys |= dict.fromkeys([Qt.Key.Key_Return, Qt.Key.Key_Enter], self._submit)
        for key, act in keys.items():
            if event.key() == key:
                act()
                return True
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Keys that the line does not use, such as arrows at its end, must not reach the table.
        event.accept()
