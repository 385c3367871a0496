"""What several dialogs share: signing, reasons, card entry and the money table."""

from collections.abc import Iterable
from typing import TypeVar

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from tablekeeper.audit.checks.incident import show_over
from tablekeeper.betting.settlement import Payout
from tablekeeper.errors import JournalError, NeedsSupervisor, TablekeeperError
from tablekeeper.house.rules import HouseRules
from tablekeeper.table.commands import Command
from tablekeeper.table.decide import needs_supervisor, refusal
from tablekeeper.text import tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.inputs.card_keys import KeyStrip
from tablekeeper_ui.inputs.digit_pad import NumberPad
from tablekeeper_ui.inputs.keyboard import CardKeys, Means
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.figures import Figures
from tablekeeper_ui.kit.layouts import column, row
from tablekeeper_ui.kit.signing import Signing
from tablekeeper_ui.live_table.prompts import not_saved
from tablekeeper_ui.theme import px

_PAD = 52
_Gain = TypeVar("_Gain", bound=tuple[Payout, int | None])


class TableDialog(Dialog):
    """Up and Down move through `figures`, where a dialog has them, while the keys stay in its field."""

    figures: Figures | None = None

    def __init__(self, over: QWidget, controller: Controller, title: str, width: int = 620) -> None:
        super().__init__(over, title, width)
        self.controller = controller
        self.rules = controller.table.rules
        self.signing = Signing(controller.supervisors)
        self.signing.setParent(self)
        self.signing.hide()

    def ask_signature(self, beside: QWidget | None = None, *, pad: bool = True) -> QWidget:
        """Add who rules to the dialog, with digits for a PIN unless it has its own."""
        holder = QWidget()
        holder.setLayout(box := column(line := row(*filter(None, [beside]), self.signing)))
        line.setStretch(0, 1)
        line.setStretch(1, 1)
        if pad and self.controller.supervisors:
            box.addWidget(NumberPad(self.signing.pin, 12))
        self.signing.show()
        self.body.addWidget(holder)
        return holder

    def fit(self, figures: Figures, rest: int) -> None:
        """Give a list the height that the `rest` of the dialog leaves, so that the PIN stays in view."""
        over = self.parentWidget()
        room = (over.height() if over else 0) - px(rest + (_PAD if self.controller.supervisors else 0))
        figures.setFixedHeight(min(max(room, px(120)), px(260)))

    def attempt(self, command: Command) -> TablekeeperError | None:
        """Carry out a command under the signature. An empty PIN is asked for, not tried."""
        table = self.controller.table
        if refused := refusal(table, command):
            return refused
        if needs_supervisor(table, command):
            self.signing.pin.setFocus()
            if not self.signing.pin.text():
                return NeedsSupervisor(tr("This needs a supervisor’s PIN."))
        problem = self.controller.do(command, self.signing.take())
        return JournalError(not_saved(problem)) if isinstance(problem, JournalError) else problem

    def showEvent(self, event: QShowEvent) -> None:
        # Another place can change the rules, and with them the chips and the currency that the dialog reads.
        if self.controller.table.rules != self.rules:
            QTimer.singleShot(0, self, self.dismiss)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.figures and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.figures.choose(self.figures.chosen + (1 if event.key() == Qt.Key.Key_Down else -1))
        else:
            super().keyPressEvent(event)


class CardPad(QWidget):
    """The table's card keys, on screen and from the keyboard, under a picture of the cards."""

    pressed = Signal(object)

    def __init__(self, rules: HouseRules, cards: QWidget) -> None:
        super().__init__()
        self.setAccessibleName(tr("Cards"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._keys, self.strip = CardKeys(), KeyStrip(rules)
        self.strip.show_rack(rules, betting=False)
        self.strip.pressed.connect(self.pressed)
        self.setLayout(column(cards, self.strip))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        press = self._keys.read(event)
        if press and press.means not in (Means.ENTER, Means.ESCAPE):
            self.pressed.emit(press)
        else:
            event.ignore()


def money_figures() -> Figures:
    return Figures(tr("Wagers"), [tr("Seat"), tr("Bet"), tr("Stake"), tr("Paid"), tr("Due"), tr("Difference")], 2)


def differences_first(gains: Iterable[_Gain]) -> list[_Gain]:
    """On a full table, the wagers to put right must not be below the fold."""
    return sorted(gains, key=lambda each: each[1] in (None, each[0].due))


def money_rows(gains: Iterable[tuple[Payout, int | None]], rules: HouseRules) -> list[list[str]]:
    """Each payout with what the bettor really gained, if that is known. A minus is money taken."""
    currency, rows = rules.currency, []
    for payout, gain in gains:
        over = 0 if gain is None else gain - payout.due
        paid = "" if gain is None else currency.signed(gain)
        wager = [payout.seat, rules.label(payout.bet), currency.brief(payout.stake)]
        rows.append([*wager, paid, currency.signed(payout.due), show_over(over, rules) if over else ""])
    return rows
