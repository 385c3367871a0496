"""Counting the tray, and setting the count against the journal."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from tablekeeper.errors import TablekeeperError, Unreadable
from tablekeeper.table.commands import CountTray, MoveChips
from tablekeeper.table.decide import refusal
from tablekeeper.table.pit import Movement, Slip
from tablekeeper.table.tray import itemised, movement_name, tray_lines, tray_verdict
from tablekeeper.text import quote, tr, trn
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.felt.pieces import draw_chip
from tablekeeper_ui.inputs.digit_pad import ONE_ROW, DigitPad
from tablekeeper_ui.kit.brush import Brush
from tablekeeper_ui.kit.canvas import Canvas
from tablekeeper_ui.kit.dialog import ENTER_KEYS
from tablekeeper_ui.kit.forms import button, captioned, field, label, relabel
from tablekeeper_ui.kit.layouts import clear, column, group, row
from tablekeeper_ui.language import show_time
from tablekeeper_ui.live_table.dialogs.base import TableDialog
from tablekeeper_ui.theme import TOUCH, px

_WIDTH = 1060
_CHIPS_ABREAST = 4
_MOST_DIGITS = 9
_SLIPS_SHOWN = 4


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
    """Takes an opening or a closing count on one page, and the fills, credits and drop between them on another."""

    def __init__(self, over: QWidget, controller: Controller) -> None:
        super().__init__(over, controller, tr("Tray"), _WIDTH)
        self._counting = True
        self._count_tab = button(tr("Closing count"), partial(self._turn, counting=True), focus=False)
        self._moves_tab = button(
            tr("Fills, credits and drop"), partial(self._turn, counting=False), key="F6", focus=False
        )
        for tab in (self._count_tab, self._moves_tab):
            tab.setCheckable(True)
        self._tabs = group(row(self._count_tab, self._moves_tab, None))
        self._count_page = self._build_count_page()
        self._moves_page = self._build_moves_page()
        self._sums = column()
        left = column(self._tabs, self._count_page, self._moves_page, self.signing, None)
        self.body.addLayout(row(left, column(self._sums, None), spacing=24, stretch=(2, 1)))
        self._done = label(role="good", wrap=True)
        self._done.hide()
        self.verdict = label(role="strong", wrap=True)
        self.body.addWidget(self._done)
        self.body.addWidget(self.verdict)
        self._offer = self.add_button("", self._take_last_count)
        self._record = self.add_button("", self.signed(self._count))
        self._show()
        self.open(self._first_count)

    def _build_count_page(self) -> QWidget:
        show = self.rules.currency.brief
        values = sorted((chip.value for chip in self.rules.chips), reverse=True)
        self.counts = {value: field(tr("Chips of {value}", value=show(value)), hint="0") for value in values}
        grid = QGridLayout()
        for index, (value, count) in enumerate(self.counts.items()):
            grid.addLayout(row(_ChipPicture(self, value), count), *divmod(index, _CHIPS_ABREAST))
            count.textChanged.connect(self._show)
        self._heading = label(role="strong")
        self._first_count = self.counts[values[0]]
        return group(column(self._heading, grid, DigitPad(self._first_count, ONE_ROW)))

    def _build_moves_page(self) -> QWidget:
        self.amount = field(tr("Amount"))
        self.slip = field(tr("Slip number"))
        self.minus = button("±", self._change_sign, "key", focus=False)
        self.minus.setAccessibleName(tr("Plus or minus"))
        self.minus.setFixedWidth(px(TOUCH))
        amount = captioned(tr("Amount"), group(row(self.minus, self.amount)))
        fields = row(amount, captioned(tr("Slip number"), self.slip), stretch=(1, 1))
        names = {Movement.FILL: tr("Add a fill"), Movement.CREDIT: tr("Add a credit"), Movement.DROP: tr("Add drop")}
        buttons = [button(name, self.signed(partial(self._move, movement))) for movement, name in names.items()]
        self._slips = label(role="muted", wrap=True)
        return group(column(fields, DigitPad(self.amount, ONE_ROW), row(*buttons), self._slips))

    def _change_sign(self) -> None:
        typed = self.amount.text().strip()
        self.amount.setText(typed[1:] if typed.startswith(("-", "−")) else f"-{typed}")
        self.amount.setFocus()

    def _turn(self, *, counting: bool) -> None:
        self._counting = counting
        self._done.hide()
        self._show()
        (self._first_count if counting else self.amount).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A count cannot be taken back, so Enter in a field only moves on."""
        if event.key() == Qt.Key.Key_F6 and self.table.pit.open_tray:
            self._turn(counting=not self._counting)
        elif event.key() in ENTER_KEYS and isinstance(self.focusWidget(), QLineEdit) and not self.pin_is_awaited:
            last = self.focusWidget() is list(self.counts.values())[-1]
            if last and self._record.isEnabled():
                self._record.setFocus()
            else:
                self.focusNextPrevChild(True)
        else:
            super().keyPressEvent(event)

    def _last_count(self) -> dict[int, int]:
        """The chips of the last closing count, if the tray is still closed and the house still has such chips."""
        tray = self.table.pit.tray
        chips = dict(tray.closing_chips) if tray else {}
        return chips if chips.keys() <= self.counts.keys() else {}

    def _take_last_count(self) -> None:
        chips = self._last_count()
        for value, count in self.counts.items():
            count.setText(str(chips.get(value, 0)))
        self._record.setFocus()

    def _chips(self) -> tuple[tuple[int, int], ...]:
        """Each denomination with the count typed for it."""
        typed = {value: count.text().strip() or "0" for value, count in self.counts.items()}
        for text in typed.values():
            if not (text.isascii() and text.isdigit() and len(text) <= _MOST_DIGITS):
                raise Unreadable(tr("{text} is not a number of chips.", text=quote(text)))
        return tuple((value, int(text)) for value, text in typed.items())

    def _show(self) -> None:
        pit = self.table.pit
        self._tabs.setVisible(bool(pit.open_tray))
        self._count_tab.setChecked(self._counting)
        self._moves_tab.setChecked(not self._counting)
        self._count_page.setVisible(self._counting)
        self._record.setVisible(self._counting)
        self._moves_page.setVisible(not self._counting)
        self.signing.setVisible(bool(pit.open_tray and pit.supervisors))
        last_count = sum(value * count for value, count in self._last_count().items())
        self._offer.setVisible(bool(last_count))
        relabel(self._offer, tr("Use the last closing count: {amount}", amount=self.rules.currency.show(last_count)))
        self.say(None)
        if self._counting:
            self._show_count()
        else:
            self._show_slips()
            self._show_sums(None)

    def _show_count(self) -> None:
        is_open = self.table.pit.open_tray
        try:
            total = sum(value * count for value, count in self._chips())
        except Unreadable as error:
            self.say(error)
            return
        kind = tr("Closing count") if is_open else tr("Opening count")
        self._heading.setText(f"{kind}: {self.rules.currency.show(total)}")
        relabel(self._record, tr("Record the closing count") if is_open else tr("Record the opening count"))
        # With nothing typed, a second touch on the closing count's button would open the tray at zero.
        counted = any(count.text().strip() for count in self.counts.values())
        self._record.setEnabled(counted)
        self._show_sums(total if counted else None)
        if counted:
            # Said at the first figure, not after the whole tray has been typed in.
            self.say(refusal(self.table, CountTray(self._chips())))

    def _show_slips(self) -> None:
        tray = self.table.pit.open_tray
        slips = itemised(tray) if tray else []
        lines = [self._slip_words(slip) for slip in reversed(slips[-_SLIPS_SHOWN:])]
        if (earlier := len(slips) - _SLIPS_SHOWN) > 0:
            lines.append(trn("{n} earlier one is in the report.", "{n} earlier ones are in the report.", earlier))
        self._slips.setText("\n".join(lines) or tr("No fill or credit so far."))

    def _slip_words(self, slip: Slip) -> str:
        parts = [show_time(slip.at) or tr("Earlier, as a total")]
        parts.append(f"{movement_name(slip.movement)}: {self.rules.currency.show(slip.amount)}")
        if slip.number:
            parts.append(tr("slip {number}", number=slip.number))
        return " · ".join(parts)

    def _show_sums(self, total: int | None) -> None:
        """`total` is the count that is typed, if any."""
        pit = self.table.pit
        currency = self.rules.currency
        clear(self._sums)
        self.verdict.setText(self._advice(total))
        if tray := pit.tray:
            closing = total if tray.closing is None else tray.closing
            self._sums.addWidget(label(tr("So far") if pit.open_tray else tr("At the last closing"), "heading"))
            for words, amount in tray_lines(tray, closing):
                self._sums.addLayout(row(label(words), None, label(currency.show(amount), "strong")))

    def _advice(self, total: int | None) -> str:
        tray = self.table.pit.tray
        currency = self.rules.currency
        if not self._counting:
            return tr("Enter each as it happens, with its slip’s number. A minus corrects an earlier one.")
        if tray and tray.closing is None and total is not None:
            return tray_verdict(tray, total, currency)
        if tray and tray.closing is not None:
            if total is None:
                return f"{tr('At the last closing')}: {tray_verdict(tray, tray.closing, currency)}"
            if total != tray.closing:
                return tr(
                    "This differs from the last closing count by {amount}.",
                    amount=currency.signed(total - tray.closing),
                )
            return tr("This is the same as the last closing count.")
        return tr("Enter how many of each chip the tray holds.")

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
            self._turn(counting=not self.table.pit.open_tray)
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
        if self.say(self.attempt(MoveChips(movement, amount, self.slip.text()))):
            self.amount.clear()
            self.slip.clear()
            self.amount.setFocus()
            self._recorded(f"{movement_name(movement)}: {currency.show(amount)}")
