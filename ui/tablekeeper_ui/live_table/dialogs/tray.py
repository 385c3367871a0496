"""Counting the tray, and setting the count against the journal."""

from functools import partial

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from tablekeeper.errors import TablekeeperError, Unreadable
from tablekeeper.table.commands import CountTray, MoveChips
from tablekeeper.table.decide import refusal
from tablekeeper.table.pit import Movement
from tablekeeper.table.tray import tray_lines, tray_verdict
from tablekeeper.text import quote, tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.felt.pieces import draw_chip
from tablekeeper_ui.inputs.digit_pad import ONE_ROW, DigitPad
from tablekeeper_ui.kit.brush import Brush
from tablekeeper_ui.kit.canvas import Canvas
from tablekeeper_ui.kit.dialog import ENTER_KEYS
from tablekeeper_ui.kit.forms import button, field, label, relabel
from tablekeeper_ui.kit.layouts import clear, column, group, row
from tablekeeper_ui.live_table.dialogs.base import TableDialog
from tablekeeper_ui.theme import TOUCH, px

_WIDTH = 1060
_CHIPS_ABREAST = 4
_MOST_DIGITS = 9


class _ChipPicture(Canvas):
    def __init__(self, dialog: TableDialog, value: int) -> None:
        super().__init__(dialog.rules.currency.brief(value))
        self._rules = dialog.rules
        self._value = value
        self.setFixedSize(px(TOUCH), px(TOUCH))

    def describe(self) -> str:
        return self.accessibleName()

    def draw(self, brush: Brush) -> None:
        draw_chip(brush, self.area.center(), TOUCH - 4, self._value, self._rules)


class TrayDialog(TableDialog):
    """Takes an opening or a closing count, and the fills, credits and drop between them."""

    def __init__(self, over: QWidget, controller: Controller) -> None:
        super().__init__(over, controller, tr("Tray"), _WIDTH)
        show = self.rules.currency.brief
        values = sorted((chip.value for chip in self.rules.chips), reverse=True)
        self.counts = {value: field(tr("Chips of {value}", value=show(value)), hint="0") for value in values}
        grid = QGridLayout()
        for index, (value, count) in enumerate(self.counts.items()):
            grid.addLayout(row(_ChipPicture(self, value), count), *divmod(index, _CHIPS_ABREAST))
            count.textChanged.connect(self._show)
        self._heading = label(role="strong")
        self.verdict = label(role="strong", wrap=True)
        self._sums = column()
        self.amount = field(tr("Amount"), hint=tr("Amount"))
        names = {Movement.FILL: tr("Add a fill"), Movement.CREDIT: tr("Add a credit"), Movement.DROP: tr("Add drop")}
        buttons = [button(name, self.signed(partial(self._move, movement))) for movement, name in names.items()]
        self._moves = group(row(self.amount, *buttons))
        first = self.counts[values[0]]
        left = column(self._heading, grid, DigitPad(first, ONE_ROW), self._moves, self.signing, None)
        self.body.addLayout(row(left, column(self._sums, None), spacing=24, stretch=(2, 1)))
        self._done = label(role="good", wrap=True)
        self._done.hide()
        self.body.addWidget(self._done)
        self.body.addWidget(self.verdict)
        self._record = self.add_button("", self.signed(self._count))
        self._show()
        self.open(first)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A count cannot be taken back, so Enter in a field only moves on."""
        if event.key() in ENTER_KEYS and isinstance(self.focusWidget(), QLineEdit) and not self.pin_is_awaited:
            last = self.focusWidget() is list(self.counts.values())[-1]
            if last and self._record.isEnabled():
                self._record.setFocus()
            else:
                self.focusNextPrevChild(True)
        else:
            super().keyPressEvent(event)

    def _chips(self) -> tuple[tuple[int, int], ...]:
        """Each denomination with the count typed for it."""
        typed = {value: count.text().strip() or "0" for value, count in self.counts.items()}
        for text in typed.values():
            if not (text.isascii() and text.isdigit() and len(text) <= _MOST_DIGITS):
                raise Unreadable(tr("{text} is not a number of chips.", text=quote(text)))
        return tuple((value, int(text)) for value, text in typed.items())

    def _show(self) -> None:
        pit = self.table.pit
        currency = self.rules.currency
        try:
            total = sum(value * count for value, count in self._chips())
        except Unreadable as error:
            self.say(error)
            return
        self.say(None)
        kind = tr("Closing count") if pit.open_tray else tr("Opening count")
        self._heading.setText(f"{kind}: {currency.show(total)}")
        relabel(self._record, tr("Record the closing count") if pit.open_tray else tr("Record the opening count"))
        # With nothing typed, a second touch on the opening count's button would close the tray at zero.
        counted = any(count.text().strip() for count in self.counts.values())
        self._record.setEnabled(counted)
        self._moves.setVisible(bool(pit.open_tray))
        self.signing.setVisible(bool(pit.open_tray and pit.supervisors))
        self._show_sums(total if counted else None)
        if counted:
            # Said at the first figure, not after the whole tray has been typed in.
            self.say(refusal(self.table, CountTray(self._chips())))

    def _show_sums(self, total: int | None) -> None:
        pit = self.table.pit
        currency = self.rules.currency
        clear(self._sums)
        closing_how = tr("Add fills, credits and drop as they happen. To close, enter how many of each chip.")
        self.verdict.setText(closing_how if pit.open_tray else tr("Enter how many of each chip the tray holds."))
        if tray := pit.tray:
            closing = total if tray.closing is None else tray.closing
            self._sums.addWidget(label(tr("So far") if pit.open_tray else tr("At the last closing"), "heading"))
            for words, amount in tray_lines(tray, closing):
                self._sums.addLayout(row(label(words), None, label(currency.show(amount), "strong")))
            if closing is not None and (pit.open_tray or total is None):
                self.verdict.setText(tray_verdict(tray, closing, currency))

    def _recorded(self, what: str) -> None:
        self._done.setText("✓ " + tr("Recorded. {what}", what=what))
        self._done.show()
        self._show()

    def _count(self) -> None:
        heading = self._heading.text()
        try:
            problem = self.attempt(CountTray(self._chips()))
        except Unreadable as error:
            problem = error
        if self.say(problem):
            for count in self.counts.values():
                count.clear()
            self._recorded(heading)

    def _move(self, movement: Movement) -> None:
        currency = self.rules.currency
        if not self.amount.text().strip():
            self.amount.setFocus()
            self.say(tr("Enter the amount first."))
            return
        try:
            amount = currency.read(self.amount.text())
        except TablekeeperError as error:
            self.say(error)
            return
        if self.say(self.attempt(MoveChips(movement, amount))):
            self.amount.clear()
            self.amount.setFocus()
            names = {Movement.FILL: tr("Fill"), Movement.CREDIT: tr("Credit"), Movement.DROP: tr("Drop")}
            self._recorded(f"{names[movement]}: {currency.show(amount)}")
