"""The wagers of a coup that is being amended, and the question of how they were paid."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QWidget

from tablekeeper.betting.bets import Wager
from tablekeeper.entry.bet_line import read_line
from tablekeeper.entry.draft import WagerDraft
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper_ui.kit.choices import OptionButtons
from tablekeeper_ui.kit.forms import button, field, label, with_key
from tablekeeper_ui.kit.layouts import column, row
from tablekeeper_ui.theme import px

_SEAT_WIDTH = 110
_BET_WIDTH = 200
_FELT_KEY = "1"
_SCREEN_KEY = "2"


def _picker(name: str, width: int) -> QComboBox:
    made = QComboBox()
    made.setAccessibleName(name)
    made.setPlaceholderText(name)
    made.setFixedWidth(px(width))
    # They are for touch. With keys, the line is quicker.
    made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return made


class AmendedWagers(QWidget):
    """A bet line that changes a coup's wagers. By touch, a seat and a bet are picked from lists and written on it."""

    changed = Signal()
    said = Signal(object)

    def __init__(self, rules: HouseRules) -> None:
        super().__init__()
        self._rules = rules
        self.wagers: tuple[Wager, ...] = ()
        self.seat = _picker(tr("Seat"), _SEAT_WIDTH)
        self.bet = _picker(tr("Bet"), _BET_WIDTH)
        self.line = field(tr("Change a wager"), hint="1p100 2b50 3x")
        self.setLayout(row(self.seat, self.bet, self.line, button(tr("Change"), self.use_line)))
        self.seat.activated.connect(self._write_picked_spot)
        self.bet.activated.connect(self._write_picked_spot)

    def start_from(self, wagers: tuple[Wager, ...], rules: HouseRules) -> None:
        self._rules = rules
        self.wagers = wagers
        self.line.clear()
        self.seat.clear()
        self.seat.addItems([*rules.seats, *(bettor for bettor in rules.bettors if bettor not in rules.seats)])
        self.bet.clear()
        for bet in rules.bets:
            self.bet.addItem(rules.label(bet), bet)

    @property
    def typing(self) -> bool:
        return bool(self.line.text().strip())

    def offer(self, seat: str, bet: str, stake: int) -> None:
        """Write a wager out on the line, with its stake ready to be replaced."""
        spot = f"{seat} {bet} "
        amount = self._rules.currency.brief(stake) if stake else ""
        self.line.setText(spot + amount)
        self.line.setFocus()
        self.line.setSelection(len(spot), len(amount))

    def _write_picked_spot(self) -> None:
        if self.seat.currentIndex() >= 0 and self.bet.currentIndex() >= 0:
            self.offer(self.seat.currentText(), self.bet.currentData(), 0)

    def use_line(self) -> None:
        """Make all of the line's changes or, if one cannot be made, none, and mark that one."""
        self.line.setFocus()
        if not self.typing:
            self.said.emit(tr("Touch a wager, or type its seat, bet and stake. A stake of 0 takes it off."))
            return
        # As after a repeat, giving a seat the other hand moves its wager.
        before = WagerDraft(self._rules, self.wagers, repeated=frozenset(self.wagers))
        draft, fault = read_line(self.line.text(), before)
        if fault:
            self.line.setSelection(fault.start, fault.end - fault.start)
            self.said.emit(fault.error)
            return
        self.start_from(draft.wagers, self._rules)
        self.changed.emit()


class HowPaid(QWidget):
    """Asks whether bettors were paid as the felt showed or as the screen showed. It starts with no answer."""

    answered = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.as_screen: bool | None = None
        question = tr("How were the bettors paid?")
        options = [
            (False, with_key(tr("As the felt showed"), _FELT_KEY)),
            (True, with_key(tr("As the screen showed"), _SCREEN_KEY)),
        ]
        self._options = OptionButtons(question, options, None, self._answer)
        self._meaning = label(role="muted")
        self.setLayout(column(row(label(question, "strong"), None, self._meaning), self._options, spacing=2))
        self.setAccessibleName(question)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def forget(self) -> None:
        self.as_screen = None
        self._options.show_choice(None)
        self._meaning.clear()

    def _answer(self, as_screen: object) -> None:
        self.as_screen = bool(as_screen)
        self._options.show_choice(as_screen)
        self._meaning.setText(tr("The differences are owed.") if as_screen else tr("Only the entry was wrong."))
        self.answered.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() in (_FELT_KEY, _SCREEN_KEY):
            self._answer(event.text() == _SCREEN_KEY)
        else:
            event.ignore()
