"""The Check screen. It writes to no journal, so the live table is left alone."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent, QShortcut, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from tablekeeper.audit.checks.coup import Claim
from tablekeeper.audit.checks.incident import Incident, Particulars, dispute
from tablekeeper.errors import TablekeeperError
from tablekeeper.game.coup import Hand
from tablekeeper.house.rules import HouseRules
from tablekeeper.journal.writer import local_now, stamp
from tablekeeper.table.state import PlayedCoup
from tablekeeper.text import tr
from tablekeeper_ui.check.entry import DisputeEntry, DisputeStep
from tablekeeper_ui.check.figures import FigureStrip, typed
from tablekeeper_ui.check.prompts import prompt_for
from tablekeeper_ui.check.verdict import VerdictPanel
from tablekeeper_ui.check.wagers import BetBoxes, WagerRows
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.felt.felt import Cloth
from tablekeeper_ui.felt.hands import Hands
from tablekeeper_ui.felt.prompt import PromptBar, Tone
from tablekeeper_ui.felt.scene import Scene
from tablekeeper_ui.inputs.old_keys import CardKeys, Means, Press
from tablekeeper_ui.inputs.old_strip import KeyStrip
from tablekeeper_ui.kit.forms import button, label
from tablekeeper_ui.kit.layouts import column, row
from tablekeeper_ui.kit.rules_choice import RulesChoice
from tablekeeper_ui.language import show_moment
from tablekeeper_ui.live_table.prompts import ask_for_card
from tablekeeper_ui.paper.incident_dialog import IncidentDialog
from tablekeeper_ui.theme import px

_K = Qt.Key


class CheckScreen(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.setAccessibleName(tr("Check"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.controller, rules = controller, controller.rules
        self.entry = self._cleared = DisputeEntry(rules)
        self.incident: Incident | None = None
        self.dialog: IncidentDialog | None = None
        self._keys, self._own_rules, self._felt = CardKeys(), False, Cloth(self)
        self.hands, self.prompt, self.wagers = Hands(Scene(rules)), PromptBar(), WagerRows(self.entry)
        self.bets, self.cards, self.figures = BetBoxes(Scene(rules)), KeyStrip(rules), FigureStrip()
        self._strips, self._side = QStackedWidget(), self._side_panel()
        self.cards.show_rack(rules, betting=False)
        for strip in (self.cards, self.figures):
            self._strips.addWidget(strip)
        for part in (self.hands, self.prompt, self.wagers, self.bets, self._strips, self._side):
            part.setParent(self)
        self._connect()
        self.refresh()

    def _side_panel(self) -> QWidget:
        self.verdict, self.rules_choice, side = VerdictPanel(self.entry.rules), RulesChoice(), QWidget()
        self.rules_choice.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._again = button("", self.start_again, focus=False)
        self._print = button(tr("Incident report  Ctrl+P"), self.open_report, "primary", focus=False)
        choice = row(label(tr("Rules  Ctrl+R"), "muted"), self.rules_choice)
        choice.setStretch(1, 1)
        side.setLayout(box := column(self.verdict, choice, row(self._again, self._print)))
        box.setStretch(0, 1)
        box.setContentsMargins(0, 0, 0, px(5))
        return side

    def _connect(self) -> None:
        self.cards.pressed.connect(self.press)
        self.prompt.chosen.connect(lambda: self.press(Press(Means.ENTER)))
        self.figures.erased.connect(lambda: self.press(Press(Means.BACK)))
        self.figures.typed.connect(lambda char: self._edit(self.entry.type, char))
        self.wagers.touched.connect(lambda step, row: self._edit(self.entry.go, DisputeStep(step), row))
        self.wagers.removed.connect(lambda row: self._edit(self.entry.remove, row))
        self.bets.touched.connect(lambda bet: self._edit(self.entry.choose, bet))
        self.rules_choice.chosen.connect(self.use_rules)
        for keys, act in (("Ctrl+P", self.open_report), ("Ctrl+R", self.rules_choice.showPopup)):
            QShortcut(QKeySequence(keys), self, act, context=Qt.ShortcutContext.WidgetShortcut)

    def showEvent(self, event: QShowEvent) -> None:
        if self.entry.empty and not self._own_rules:
            self.entry.rules = self.controller.rules
        self.rules_choice.offer(self.controller.rules, self.entry.rules)
        self.refresh()

    def use_rules(self, rules: HouseRules) -> None:
        self.entry.rules, self._own_rules = rules, rules != self.controller.rules
        self.setFocus()
        self.refresh()

    def start_again(self) -> None:
        """Clear the screen; on an empty one, bring back what was last cleared."""
        if self.entry.empty:
            self.entry, self._cleared = self._cleared, self.entry
        else:
            rules = self.entry.rules if self._own_rules else self.controller.rules
            self.entry, self._cleared = DisputeEntry(rules), self.entry
        self.rules_choice.offer(self.controller.rules, self.entry.rules)
        self.refresh()

    def open_report(self) -> None:
        if self.incident and not self.dialog:
            pit = self.controller.table.pit if self.controller.keeper else None
            known = Particulars(pit.table if pit else "", time=show_moment(stamp(local_now())))
            self.dialog = IncidentDialog(self, self.incident, known._replace(dealer=pit.dealer if pit else ""))
            self.dialog.closed.connect(partial(setattr, self, "dialog", None))

    def focusNextPrevChild(self, forward: bool) -> bool:
        self._edit(self.entry.move, forward)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        entry, key = self.entry, event.key()
        press, char = self._keys.read(event), typed(event)
        chord = event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier)
        if char and not (chord or entry.hand or entry.asking):
            self._keys = CardKeys()
            self._edit(entry.type, char)
        elif press and press.means is Means.AIM and not entry.hand:
            self._edit(entry.move, key == _K.Key_Right)
        elif press or char == " ":
            self.press(press or Press(Means.ENTER))
        elif key in (_K.Key_Up, _K.Key_Down):
            self._edit(self._change_row, 1 if key == _K.Key_Down else -1)
        elif key == _K.Key_Delete and not entry.hand:
            self._edit(entry.remove, entry.row)
        elif key in (_K.Key_PageUp, _K.Key_PageDown):
            bar = self.verdict.details.verticalScrollBar()
            bar.setValue(bar.value() + bar.pageStep() * (1 if key == _K.Key_PageDown else -1))
        else:
            event.ignore()

    def _change_row(self, rows: int) -> None:
        entry = self.entry
        if entry.hand:
            entry.go(DisputeStep.BET if rows > 0 else entry.step, 0)
        else:
            entry.go(DisputeStep.PLAYER if entry.row + rows < 0 else entry.step, entry.row + rows)

    def press(self, press: Press) -> None:
        entry = self.entry
        if press.means is Means.ESCAPE:
            self.start_again()
        elif press.means is Means.ONE:
            self._tell(tr("Press 0 for a ten. For an ace, press A."), Tone.WARNING)
        elif press.means is Means.AIM:
            self._edit(entry.go, DisputeStep.PLAYER if press.value == Hand.PLAYER else DisputeStep.BANKER)
        elif press.means is Means.LETTER and press.value == "B" and entry.hand:
            self._edit(entry.go, DisputeStep.BET, len(entry.wagers) - 1)
        elif press.means in (Means.RANK, Means.SUIT):
            self._edit(entry.rank if press.means is Means.RANK else entry.suit, press.value)
        elif press.means is Means.ENTER and not entry.asking:
            self._edit(entry.advance)
        elif press.means in (Means.BACK, Means.PLUS):
            self._edit(entry.erase)

    def _edit(self, change: Callable[..., None], *details: object) -> None:
        try:
            change(*details)
        except TablekeeperError as refused:
            self._tell(str(refused), Tone.REFUSAL)
        else:
            self.refresh()

    def _tell(self, message: str, tone: Tone) -> None:
        self.prompt.show_prompt(replace(prompt_for(self.entry, self.incident), detail=message, tone=tone))

    def refresh(self) -> None:
        entry, rules = self.entry, self.entry.rules
        read, question = entry.read(), entry.question()
        claims = [each for each in read if isinstance(each, Claim)]
        incident = None if question or not entry.laid.opened else dispute(entry.laid, claims, rules, entry.drawn)
        # No card is drawn for a void coup.
        entry.drawing = entry.drawing and not (incident and incident.void)
        items = iter(incident.items if incident else ())
        self.wagers.show_entry(entry, [next(items, None) if isinstance(each, Claim) else each for each in read])
        problem = next((each for each in read if isinstance(each, TablekeeperError)), None)
        # A total that leaves out an unreadable wager would be a wrong answer.
        self.incident = None if problem else incident
        self._show_felt(incident)
        if self.incident:
            self.verdict.show_incident(self.incident)
        elif problem:
            self.verdict.show_waiting(tr("A wager cannot be read"), str(problem), rules)
        elif question:
            self.verdict.show_waiting(tr("The result waits for a card"), ask_for_card(rules, question)[0], rules)
        else:
            self.verdict.show_waiting(tr("Enter the hands as they lie"), _first_steps(), rules)
        self.prompt.show_prompt(prompt_for(entry, self.incident))
        self._strips.setCurrentWidget(self.cards if entry.hand or entry.asking else self.figures)
        self.figures.offer_fates(entry.step is DisputeStep.PAID)
        self._print.setEnabled(bool(self.incident))
        again = tr("Bring back  Esc") if entry.empty and not self._cleared.empty else tr("Start again  Esc")
        self._again.setText(again)
        self._again.setAccessibleName(again)

    def _show_felt(self, incident: Incident | None) -> None:
        entry, rules, asked = self.entry, self.entry.rules, self.entry.asking
        result = PlayedCoup(0, incident.coup, (), void=incident.void) if incident and incident.coup.complete else None
        rightly = result if incident and incident.dealt_rightly else None
        place = asked.question.place if asked else None
        coup, following = (entry.coup, entry.coup.next) if entry.drawing else (entry.laid, entry.hand)
        self.hands.show_scene(Scene(rules, coup, (), rightly, following, following, place))
        self.bets.show_scene(Scene(rules, result=result), entry.offered())
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        room, gap, strip = self.rect().adjusted(px(10), 0, -px(10), -px(8)), px(7), px(54)
        side = max(px(420), int(room.width() * 0.32))
        self._side.setGeometry(room.adjusted(room.width() - side, 0, 0, 0))
        felt = room.adjusted(0, 0, -side - gap, -strip - gap)
        self._felt.setGeometry(felt)
        self._strips.setGeometry(felt.left(), felt.bottom() + 1 + gap, felt.width(), strip)
        room = felt.adjusted(px(14), px(9), -px(14), -px(10))
        bets = self.bets.rows * px({1: 104, 2: 66}.get(self.bets.rows, 46))
        hands = min(px(160), room.height() - bets - px(62 + 180) - 3 * gap)
        wagers = room.height() - hands - bets - px(62) - 3 * gap
        top = room.top()
        for part, height in ((self.hands, hands), (self.prompt, px(62)), (self.wagers, wagers), (self.bets, bets)):
            part.setGeometry(room.left(), top, room.width(), height)
            top += height + gap


def _first_steps() -> str:
    steps = (
        tr("1. Enter the first hand’s cards, then the other’s, right or wrong."),
        tr("2. Choose the bet and type its stake."),
        tr("3. Type what the dealer paid or took."),
        tr("The answer shows as you type. The live table is not touched."),
    )
    return "\n\n".join(steps)
