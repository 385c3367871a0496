"""The assessor's table: it shows what is due, and takes a mark only for what went wrong."""

from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from tablekeeper.betting.bets import Outcome, Wager
from tablekeeper.betting.settlement import Payout
from tablekeeper.entry import intents
from tablekeeper.entry.intents import Intent, Shortcut
from tablekeeper.errors import Refusal
from tablekeeper.game.calls import calls, explain
from tablekeeper.text import localise, mark, tr, trn
from tablekeeper.training.mock import moves as m
from tablekeeper.training.mock.assessed import AssessedCoup
from tablekeeper.training.mock.entry import assessors_move
from tablekeeper.training.mock.procedure import stage_directions
from tablekeeper.training.mock.tasks import Task
from tablekeeper.training.mock.trainee_coup import Stage, TraineeCoup
from tablekeeper.training.questions import show_wager
from tablekeeper_ui import theme
from tablekeeper_ui.felt.prompt import Prompt, ask_for_detail, confirming
from tablekeeper_ui.felt.scene import Scene
from tablekeeper_ui.inputs.key_buttons import key_button
from tablekeeper_ui.kit.brush import LEFT, RIGHT, Brush, cut_left, cut_top
from tablekeeper_ui.kit.forms import label, relabel
from tablekeeper_ui.kit.layouts import column, group, panel, row
from tablekeeper_ui.train.mock.coup_view import CoupView
from tablekeeper_ui.train.mock.wagers import WagerList, WagerPanel

# No rank, suit or key for wagers is among these letters.
_FAULT_KEYS = {
    Task.CARDS: ("W", mark("Wrong card")),
    Task.RESULT: ("N", mark("Wrong result")),
    Task.WAGERS: ("X", mark("Wrong money")),
    Task.ORDER: ("O", mark("Wrong order")),
    Task.SHOE: ("U", mark("Burn or cut")),
    Task.IRREGULARITIES: ("I", mark("Irregularity")),
}
_TASK_OF: dict[Intent, Task] = {Shortcut(key): task for task, (key, _) in _FAULT_KEYS.items()}
_WORDS_SHARE = 0.46


def _fault_on(wager: Wager) -> m.Faulted:
    return m.Faulted(Task.WAGERS, wager.seat, wager.bet)


class DueList(WagerList):
    """Once the cards are out, the wagers in working order with what is due on each."""

    def __init__(self, coup: AssessedCoup) -> None:
        super().__init__(coup)
        self._payouts: dict[Wager, Payout] = {}
        self._faults: tuple[m.Faulted, ...] = ()

    def show_due(self, coup: AssessedCoup, chosen: Wager | None) -> None:
        due = coup.table.due() if coup.stage is Stage.SETTLED else None
        self._payouts = {payout.wager: payout for payout in due.payouts} if due else {}
        self._faults = coup.faults
        self.show_coup(coup, chosen)

    @property
    def wagers(self) -> list[Wager]:
        return list(self._payouts) or super().wagers

    def note_on(self, wager: Wager) -> str:
        payout = self._payouts.get(wager)
        if payout is None:
            return ""
        show = self.coup.rules.currency.show
        words = {
            Outcome.LOSE: tr("Take"),
            Outcome.PUSH: tr("Leave"),
            Outcome.WIN: tr("Pay {amount}", amount=show(payout.due)),
        }[payout.outcome]
        box = f"\n{tr('mark {amount}', amount=show(payout.marked))}" if payout.marked else ""
        return ("✕ " if _fault_on(wager) in self._faults else "") + words + box

    def draw_wager(self, brush: Brush, box: QRectF, wager: Wager) -> None:
        if wager not in self._payouts:
            super().draw_wager(brush, box, wager)
            return
        wrong = _fault_on(wager) in self._faults
        brush.box(box, theme.REFUSAL if wrong else theme.RAISED, theme.GOLD if wager == self.chosen else "", 2.5)
        words, due = cut_left(box.adjusted(10, 2, -8, -2), box.width() * _WORDS_SHARE)
        seat, bet = cut_top(words, words.height() / 2)
        brush.text(seat, tr("Seat {seat}", seat=wager.seat), 14, align=LEFT, bold=True)
        brush.text(bet, show_wager(Wager("", wager.bet, wager.stake), self.coup.rules), 13, align=LEFT, narrow=True)
        pays = self._payouts[wager].outcome is Outcome.WIN and not wrong
        brush.text(due, self.note_on(wager), 20, theme.GOLD if pays else theme.TEXT, RIGHT, bold=True, wrap=True)


class AssessorView(CoupView):
    """The live table's answers, for an assessor who is watching the trainee deal. `notes` goes under the wagers."""

    def __init__(self, coup: AssessedCoup, notes: QWidget, *, betting: bool) -> None:
        super().__init__(coup, betting=betting)
        self._chosen: Wager | None = None
        self.list = DueList(coup)
        self._wager_panel = WagerPanel(self.list)
        self.directions = label(role="warning", wrap=True)
        self._staged = panel(column(self.directions))
        self.side.setLayout(column(self._staged, self._wager_panel, notes, stretch=(0, 1)))
        self.fault_keys = {task: key_button(intent, "", "") for intent, task in _TASK_OF.items()}
        for made in self.fault_keys.values():
            made.setCheckable(True)
            made.setProperty("narrow", True)
            # A click ticks the button by itself, also where the mark is refused.
            made.clicked.connect(self._show_fault_keys)
        marking = row(*self.fault_keys.values(), spacing=4)
        self.key_area.addWidget(group(column(marking, self.strip, stretch=(1, 0))))
        self.list.touched.connect(self._mark_wager)
        self.show_coup(coup)

    @property
    def assessed(self) -> AssessedCoup:
        assert isinstance(self.trainee_coup, AssessedCoup)
        return self.trainee_coup

    def show_coup(self, coup: TraineeCoup) -> None:
        if coup.stage is not Stage.SETTLED:
            self._chosen = None
        super().show_coup(coup)

    def refresh(self) -> None:
        coup = self.assessed
        scene = Scene.of(coup.table)
        self.show_table(replace(scene, next=None) if coup.packet else scene, self._prompt())
        self.list.show_due(coup, self._chosen)
        self._wager_panel.keep_in_view(self._chosen)
        self.directions.setText("\n".join(stage_directions(coup)))
        self._staged.setVisible(bool(self.directions.text()))
        self.strip.setVisible(not coup.packet or self.takes_wagers or coup.stage is Stage.NAMING)
        self._show_fault_keys()

    def _show_fault_keys(self) -> None:
        coup = self.assessed
        marked = {fault.task for fault in coup.faults}
        unstaged = {Task.SHOE: not coup.staging.shoe_shown, Task.IRREGULARITIES: not coup.staging.watchful}
        for task, (key, words) in _FAULT_KEYS.items():
            made = self.fault_keys[task]
            relabel(made, ("✕ " if task in marked else "") + localise(words), key)
            made.setChecked(task in marked)
            made.setEnabled(self._can_mark_wagers if task is Task.WAGERS else task in coup.tasks)
            made.setVisible(not unstaged.get(task))

    @property
    def _can_mark_wagers(self) -> bool:
        return self.assessed.stage is Stage.SETTLED and bool(self.assessed.wagers)

    def _prompt(self) -> Prompt:
        coup = self.assessed
        rules = coup.rules
        if coup.asked:
            return ask_for_detail(coup.asked, rules.names, tr("A wager on the layout depends on it."))
        if coup.packet and not coup.coup.size:
            how = tr("Press Enter as the first card leaves the shoe. No card is typed.")
            return Prompt(tr("Set out these wagers"), how, actions=(confirming(tr("Start the coup")),))
        if not coup.coup.opened:
            return Prompt(tr("Enter each card as it is dealt"), tr("Mark only what the trainee gets wrong."))
        call = f"“{' '.join(calls(coup.coup, rules.names, rules.script))}”"
        why = explain(coup.coup, rules.names)
        if coup.stage is not Stage.SETTLED:
            return Prompt(call, why)
        count = len(coup.faults)
        finish = trn("Finish: {n} fault", "Finish: {n} faults", count) if count else tr("Finish: no faults")
        return Prompt(call, why, actions=(confirming(finish),))

    def receive(self, intent: Intent) -> bool:
        if self.took_as_wagers(intent):
            return True
        if isinstance(intent, intents.Cancel):
            return False
        task = _TASK_OF.get(intent)
        if task is Task.WAGERS:
            if self._chosen is None:
                raise Refusal(tr("Which wager?"), tr("Once the cards are out, touch it, or pick it with ↑ and ↓."))
            self._mark_wager(self._chosen)
        elif task:
            self.moved.emit(m.Faulted(task))
        elif isinstance(intent, intents.MoveCursor) and intent.down and self._can_mark_wagers:
            self._chosen = self.list.wager_after(self._chosen, intent.down)
            self.refresh()
        elif isinstance(intent, intents.PointAtSpot):
            self._mark_wager(next((wager for wager in self.assessed.wagers if wager.spot == intent.spot), None))
        elif move := assessors_move(intent, self.assessed):
            self.moved.emit(move)
        else:
            self.refresh()
        return True

    def _mark_wager(self, wager: Wager | None) -> None:
        if wager and self._can_mark_wagers:
            self._chosen = wager
            self.moved.emit(_fault_on(wager))
