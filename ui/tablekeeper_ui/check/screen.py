"""The Check screen. It changes no coup, so the live table is left alone."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from tablekeeper.audit.checks.incident import Incident, Particulars
from tablekeeper.audit.dispute_entry.answer import DisputeAnswer
from tablekeeper.audit.dispute_entry.entry import DisputeEntry
from tablekeeper.audit.dispute_entry.on_record import CoupOnRecord, recent_coup
from tablekeeper.audit.dispute_entry.wagers import WagerField
from tablekeeper.entry.intents import Cancel, Confirm, Intent, TurnPage
from tablekeeper.entry.keys import Expecting
from tablekeeper.errors import TablekeeperError
from tablekeeper.house.rules import HouseRules
from tablekeeper.journal.writer import local_now, stamp
from tablekeeper.text import tr
from tablekeeper_ui.check.dispute_dialog import DisputeDialog
from tablekeeper_ui.check.felt import CheckFelt
from tablekeeper_ui.check.prompts import ask_about_card
from tablekeeper_ui.check.source_bar import LOAD_KEY, SourceBar
from tablekeeper_ui.check.verdict_panel import VerdictPanel
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.editors.card_keys import CardKeyStrip
from tablekeeper_ui.editors.paying import PayingKeys
from tablekeeper_ui.felt.prompt import Tone
from tablekeeper_ui.inputs.route import Receiver
from tablekeeper_ui.kit.forms import ESCAPE_KEY, button, label, relabel, with_key
from tablekeeper_ui.kit.layouts import Margins, column, group, row
from tablekeeper_ui.kit.main_and_side import WIDE_SIDE, inside_page, main_and_side
from tablekeeper_ui.kit.rules_choice import RulesChoice

_REPORT_KEY = "Ctrl+P"
_RULES_KEY = "Ctrl+R"
_SIDE_MARGINS = Margins(bottom=5)


class CheckScreen(Receiver):
    """A dispute is entered on the felt, and its answer shows beside it after every key."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.setAccessibleName(tr("Check"))
        self.controller = controller
        self.entry = DisputeEntry(controller.rules)
        self.incident: Incident | None = None
        self.dialog: DisputeDialog | None = None
        # What starting again last cleared, so that it can be brought back.
        self._cleared = DisputeEntry(controller.rules)
        self._follows_table_rules = True
        # The entry that Last coup made, and how far back it went. Pressed again, it goes back one more.
        self._last_loaded: DisputeEntry | None = None
        self._coups_back = 0
        self.felt = CheckFelt(self.entry)
        self._keys = self._make_keys()
        self._side = self._make_side()
        for part in (self.felt, self._keys, self._side):
            part.setParent(self)
        self._connect()
        self.refresh()

    def _make_keys(self) -> QStackedWidget:
        self.card_keys = CardKeyStrip(self.entry.rules)
        self.paying_keys = PayingKeys()
        # The prompt has the button that goes on.
        self.paying_keys.confirm.hide()
        keys = QStackedWidget()
        keys.addWidget(self.card_keys)
        keys.addWidget(self.paying_keys)
        return keys

    def _make_side(self) -> QWidget:
        self.verdict = VerdictPanel(self.entry.rules)
        self.source = SourceBar(self.load_recent)
        self.rules_choice = RulesChoice()
        self.rules_choice.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._again = button("", self.start_again, focus=False)
        self._report = button(tr("Incident report"), self.open_report, "primary", key=_REPORT_KEY, focus=False)
        rules = row(label(with_key(tr("Rules"), _RULES_KEY), "muted"), self.rules_choice, stretch=(0, 1))
        buttons = row(self._again, self._report)
        return group(column(self.source, self.verdict, rules, buttons, margins=_SIDE_MARGINS, stretch=(0, 1)))

    def _connect(self) -> None:
        grid = self.felt.grid
        grid.wagers.edited.connect(self.refresh)
        grid.cell_touched.connect(lambda cell: self._change(partial(self.entry.go, cell)))
        grid.remove_touched.connect(lambda row: self._change(partial(self.entry.remove, row)))
        grid.addAction(tr("Paste"), self.paste)
        self.rules_choice.chosen.connect(self.use_rules)
        self.controller.changed.connect(self._table_changed)

    def _table_changed(self) -> None:
        self._last_loaded = None

    def load(self, record: CoupOnRecord) -> None:
        """Show a recorded coup. Starting again brings back whatever was typed before."""
        if self.dialog:
            self.dialog.dismiss()
        self._show_entry(self.entry.replaced_by(record))

    def load_recent(self) -> None:
        """Load the coup just dealt at the table, or if that is on show, the one before it."""
        coups_back = self._coups_back + 1 if self.entry is self._last_loaded else 0
        try:
            record = recent_coup(self.controller.table, self.controller.journal, stamp(local_now()), coups_back)
        except TablekeeperError as problem:
            self.show_refusal(problem)
            return
        self._coups_back = coups_back
        self._last_loaded = self.entry.replaced_by(record)
        self._show_entry(self._last_loaded)

    def use_rules(self, rules: HouseRules) -> None:
        self.entry.use_rules(rules)
        self._follows_table_rules = rules == self.controller.rules
        self.refresh()

    def start_again(self) -> None:
        """Clear the screen; or bring back what a loaded coup replaced, or on an empty one, what was last cleared."""
        left = self.entry
        if left.replaced:
            following = left.replaced
        elif left.empty:
            following = self._cleared
        else:
            following = DisputeEntry(self.controller.rules if self._follows_table_rules else left.rules)
        left.replaced = None
        self._cleared = left
        self._last_loaded = None
        self._show_entry(following)

    def _show_entry(self, entry: DisputeEntry) -> None:
        self.entry = entry
        self.rules_choice.offer(self.controller.rules, self.entry.rules)
        self.refresh()

    def paste(self) -> None:
        self._change(partial(self.entry.paste, QGuiApplication.clipboard().text()))

    def open_report(self) -> None:
        if not self.incident or self.dialog:
            return
        record = self.entry.record
        origin = record.origin._replace(changed=not self.entry.as_recorded) if record else None
        self.dialog = DisputeDialog(self, self.controller, self.incident, self._particulars(), origin)
        self.dialog.closed.connect(self._report_closed)

    def _particulars(self) -> Particulars:
        """A loaded coup's own. One that was typed is taken to be at this table, now."""
        if self.entry.record:
            return self.entry.record.particulars
        now = Particulars(time=stamp(local_now()))
        if not self.controller.keeper:
            return now
        pit = self.controller.table.pit
        return now._replace(table=pit.table, dealer=pit.dealer)

    def _report_closed(self) -> None:
        self.dialog = None
        self.refresh()

    @property
    def expecting(self) -> Expecting:
        return Expecting.AMOUNT if self.entry.cell else Expecting.CARDS

    def receive(self, intent: Intent) -> bool:
        if isinstance(intent, Cancel):
            self.start_again()
        elif isinstance(intent, TurnPage):
            self.verdict.turn_page(intent.pages)
        elif self.felt.grid.edit_text(intent):
            return True
        elif self.entry.receive(intent):
            self.refresh()
        else:
            return False
        return True

    def _change(self, change: Callable[[], None]) -> None:
        """Make a change to the entry that no intent stands for, and show what came of it."""
        try:
            change()
        except TablekeeperError as problem:
            self.show_refusal(problem)
        else:
            self.refresh()

    def show_hint(self, headline: str, detail: str) -> None:
        self._say_under_prompt(f"{headline} {detail}", Tone.WARNING)

    def show_refusal(self, problem: TablekeeperError) -> None:
        self._say_under_prompt(str(problem), Tone.REFUSAL)

    def _say_under_prompt(self, words: str, tone: Tone) -> None:
        bar = self.felt.prompt
        bar.show_prompt(replace(bar.prompt, detail=words, tone=tone))

    def refresh(self) -> None:
        """Show the entry as it now stands, and its answer."""
        answer = self.entry.answer()
        self.incident = answer.incident
        self.felt.show_entry(self.entry, answer)
        self._show_verdict(answer)
        self._show_buttons()
        self.source.show_entry(self.entry, goes_further_back=self.entry is self._last_loaded)
        # With no editor open, the proxy is None and the screen itself takes the keys.
        self.setFocusProxy(self.felt.grid.editor)  # type: ignore[arg-type]
        if self.isVisible() and not self.dialog:
            self.setFocus()

    def _show_verdict(self, answer: DisputeAnswer) -> None:
        rules = self.entry.rules
        if answer.incident:
            self.verdict.show_incident(answer.incident)
        elif answer.problem:
            self.verdict.show_waiting(tr("A wager cannot be read"), str(answer.problem), rules)
        elif answer.question:
            question = ask_about_card(answer.question, rules).headline
            self.verdict.show_waiting(tr("The result waits for a card"), question, rules)
        else:
            self.verdict.show_waiting(tr("Enter the hands as they lie"), _first_steps(), rules)

    def _show_buttons(self) -> None:
        cell = self.entry.cell
        self._keys.setCurrentWidget(self.paying_keys if cell else self.card_keys)
        for key in (self.paying_keys.take, self.paying_keys.leave):
            key.setEnabled(cell is not None and cell.field is WagerField.PAID)
        self._report.setEnabled(bool(self.incident))
        can_bring_back = self.entry.replaced or (self.entry.empty and not self._cleared.empty)
        relabel(self._again, tr("Bring back") if can_bring_back else tr("Start again"), ESCAPE_KEY)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Adds the keys that only Check uses."""
        pressed = QKeySequence(event.keyCombination())
        if event.matches(QKeySequence.StandardKey.Paste):
            self.paste()
        elif pressed == QKeySequence(_REPORT_KEY):
            self.open_report()
        elif pressed == QKeySequence(LOAD_KEY):
            self.load_recent()
        elif pressed == QKeySequence(_RULES_KEY):
            self.rules_choice.showPopup()
        elif event.key() in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab):
            backwards = event.key() == Qt.Key.Key_Backtab or event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            self._change(partial(self.entry.step, -1 if backwards else 1))
        elif event.key() == Qt.Key.Key_Space:
            self.deliver(Confirm())
        else:
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab arrives as a key instead, because Qt also calls this when an editor closes."""
        return False

    def showEvent(self, event: QShowEvent) -> None:
        if self.entry.empty and not self.entry.record and self._follows_table_rules:
            self.entry.use_rules(self.controller.rules)
        self.rules_choice.offer(self.controller.rules, self.entry.rules)
        self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        areas = main_and_side(inside_page(self.rect()), side_width=WIDE_SIDE)
        self.felt.setGeometry(areas.main)
        self._keys.setGeometry(areas.keys)
        self._side.setGeometry(areas.side)


def _first_steps() -> str:
    steps = (
        tr("1. Enter the first hand’s cards, then the other’s, right or wrong."),
        tr("2. Choose the bet and type its stake."),
        tr("3. Type what the dealer paid or took."),
        tr("The answer shows as you type. The live table is not touched."),
    )
    return "\n\n".join(steps)
