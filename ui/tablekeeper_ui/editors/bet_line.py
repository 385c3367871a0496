"""The field in which wagers are typed, over the prompt bar."""

from PySide6.QtCore import QEvent, QObject, QRect, Qt, Signal
from PySide6.QtGui import QFont, QFontMetrics, QKeyEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from tablekeeper.betting.bets import printed_odds
from tablekeeper.entry.bet_line import LineFault, LineReading, bets_offered, completed
from tablekeeper.entry.draft import WagerDraft
from tablekeeper.entry.intents import Cancel, Confirm, RepeatOrTakeBack
from tablekeeper.text import at_seat, tr
from tablekeeper_ui.inputs.route import send
from tablekeeper_ui.kit.dialog import ENTER_KEYS
from tablekeeper_ui.kit.forms import ENTER_KEY, ESCAPE_KEY, button, field, label, say, set_role
from tablekeeper_ui.kit.layouts import Margins, column, row
from tablekeeper_ui.theme import px

_MOST_OFFERED = 6
_LONGEST_LINE = 1000
_MARGINS = Margins(10, 5, 8, 4)
_HEIGHT = 100
# Where less of the hands than this would show, they are covered whole and not cut through.
_LEAST_OF_THE_HANDS = 70
_BELOW_THE_RIM = 7
# A long line is set smaller, down to the last of these, so that all of it stays in view.
_TYPE_SIZES = (22, 19, 16, 14, 12, 11, 10)
_FIELD_PADDING = 28


class BetLine(QFrame):
    """A line that covers `bar` while open, and holds the keys of `home`. `edited` carries its text."""

    edited = Signal(str)

    def __init__(self, bar: QWidget, home: QWidget) -> None:
        super().__init__(bar.parentWidget())
        self.hide()
        self.setProperty("role", "dialog")
        self._bar = bar
        self._home = home
        self._title = label(role="title")
        self.line = field(tr("Bet line"), hint=f"{tr('3 banker 100')}   1p25   2b   5t10   6x")
        self.line.setMaxLength(_LONGEST_LINE)
        self.hint = label(wrap=True)
        self.hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        cancel = button(tr("Cancel"), lambda: send(self, Cancel()), key=ESCAPE_KEY, focus=False)
        place = button(tr("Place"), lambda: send(self, Confirm()), "primary", key=ENTER_KEY, focus=False)
        beneath = row(self._title, self.hint, cancel, place, stretch=(0, 1))
        self.setLayout(column(self.line, beneath, spacing=3, margins=_MARGINS))
        self.line.textEdited.connect(self.edited)
        self.line.installEventFilter(self)
        bar.installEventFilter(self)

    def show_line(self, text: str, reading: LineReading, *, late: bool) -> None:
        """Open the line if it is closed, and say what its text comes to."""
        self._rules = reading.draft.rules
        self._title.setText(tr("Late wager") if late else tr("Bets"))
        if text != self.line.text():
            self.line.setText(text)
        set_role(self.line, "")
        self._show_hint(text, reading, late)
        if self.isHidden():
            self._cover_bar()
            self.show()
            self.raise_()
            self._home.setFocusProxy(self.line)
            self.line.setFocus()
        self._fit_text()

    def dismiss(self) -> None:
        if self.isHidden():
            return
        self._home.setFocusProxy(None)  # type: ignore[arg-type]
        if self.window().focusWidget() is self.line:
            self._home.setFocus()
        self.hide()

    def show_problem(self, words: str, fault: LineFault | None) -> None:
        """Say why nothing was placed. The wager at fault is selected, so that typing replaces it."""
        say(self.hint, f"✕ {words}", "warning")
        if fault:
            set_role(self.line, "faulty")
            self.line.setSelection(fault.start, fault.end - fault.start)

    def _cover_bar(self) -> None:
        bar = self._bar.geometry()
        top = bar.bottom() + 1 - px(_HEIGHT)
        if top < px(_LEAST_OF_THE_HANDS):
            top = px(_BELOW_THE_RIM)
        self.setGeometry(QRect(bar.left(), top, bar.width(), bar.bottom() + 1 - top))

    def _fit_text(self) -> None:
        room = self.width() - px(_MARGINS.left + _MARGINS.right + _FIELD_PADDING)
        font = QFont(self.line.font())
        for size in _TYPE_SIZES:
            font.setPixelSize(px(size))
            if QFontMetrics(font).horizontalAdvance(self.line.text()) <= room:
                break
        style = f"font-size: {font.pixelSize()}px"
        if style != self.line.styleSheet():
            self.line.setStyleSheet(style)

    def _show_hint(self, text: str, reading: LineReading, late: bool) -> None:
        draft, fault = reading
        # The last wager is no fault until Enter: it is still being typed.
        if fault and text[fault.end :].strip():
            say(self.hint, f"✕ {text[fault.start : fault.end]}: {fault.error}", "warning")
        elif fault and (offered := bets_offered(text, draft.rules)):
            names = " · ".join(map(draft.rules.label, offered[:_MOST_OFFERED]))
            say(self.hint, f"{names} …" if len(offered) > _MOST_OFFERED else names, "")
        elif draft.edits and not fault:
            say(self.hint, _last_edit(draft), "")
        elif late:
            say(self.hint, tr("Type it, or touch its box. It goes on record as entered after the cards."), "")
        else:
            say(self.hint, tr("Seat, bet and stake, as many as you like. 2b keeps the stake; 6x clears a seat."), "")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Move) and watched is not self.line:
            self._cover_bar()
        if not isinstance(event, QKeyEvent) or event.type() is not QEvent.Type.KeyPress:
            return False
        if event.key() == Qt.Key.Key_Escape:
            send(self, Cancel())
        elif event.key() == Qt.Key.Key_Tab:
            self.edited.emit(completed(self.line.text(), self._rules))
        elif event.key() in ENTER_KEYS:
            send(self, Confirm())
        elif event.key() == Qt.Key.Key_Plus and not self.line.text():
            send(self, RepeatOrTakeBack())
        else:
            return False
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Keys that the line does not use, such as arrows at its end, must not reach the table.
        event.accept()


def _last_edit(draft: WagerDraft) -> str:
    rules = draft.rules
    wager = draft.edits[-1]
    if not wager.stake:
        return tr("Seat {seat}: {bet} comes off.", seat=wager.seat, bet=rules.label(wager.bet))
    odds = printed_odds(rules.bets[wager.bet])
    return at_seat(wager.seat, f"{rules.label(wager.bet)}, {rules.currency.show(wager.stake)} ({odds})")
