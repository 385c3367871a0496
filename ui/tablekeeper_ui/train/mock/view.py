"""The table without its help. It draws from a `TraineeCoup` alone, so it cannot show the right answer."""

from dataclasses import replace

from msgspec import structs
from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from tablekeeper.betting.bets import Outcome, Wager
from tablekeeper.entry import intents
from tablekeeper.entry.intents import Intent
from tablekeeper.entry.keys import Expecting, KeyPress
from tablekeeper.errors import TablekeeperError
from tablekeeper.game.coup import Hand
from tablekeeper.table.commands import Command
from tablekeeper.table.pit import Pit
from tablekeeper.table.state import Table
from tablekeeper.text import tr
from tablekeeper.training.mock import moves as m
from tablekeeper.training.mock.entry import move_for, moves_for
from tablekeeper.training.mock.paying import Paying
from tablekeeper.training.mock.trainee_coup import Stage, TraineeCoup
from tablekeeper_ui.editors.paying import PayingPad
from tablekeeper_ui.editors.table_view import TableView
from tablekeeper_ui.felt.prompt import Prompt
from tablekeeper_ui.felt.scene import Scene
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.kit.layouts import Margins, column, group, panel, row, scrolling
from tablekeeper_ui.kit.main_and_side import TWO_ROWS_OF_KEYS, inside_page, main_and_side
from tablekeeper_ui.live_table.actions import LATE
from tablekeeper_ui.live_table.prompts import repeat_button
from tablekeeper_ui.theme import TOUCH, px
from tablekeeper_ui.train.mock.hand_keys import HandKeys
from tablekeeper_ui.train.mock.prompts import paying_prompt, prompt_for
from tablekeeper_ui.train.mock.wagers import LayoutMarks, WagerList

_LIST_MARGINS = Margins(8, 8, 8, 6)
# The wagers before and after the one in hand stay in view.
_KEPT_IN_VIEW = TOUCH * 1.5


class MockTableView(TableView):
    """A table on which the trainee decides everything. `notes` goes under the wagers.

    `moved` carries each move, and its receiver answers with `show_coup` or `show_refusal`.
    """

    moved = Signal(object)

    def __init__(self, coup: TraineeCoup, notes: QWidget, *, betting: bool) -> None:
        super().__init__(Scene(coup.rules, concealed=True))
        self.setAccessibleName(tr("Mock table"))
        self.trainee_coup = coup
        self.paying = Paying(coup)
        self._betting = betting
        self._aim: Hand | None = None
        self._earlier: tuple[Wager, ...] = ()
        self._last_wagers: tuple[Wager, ...] = ()
        self._refused: TablekeeperError | None = None
        self.marks = LayoutMarks(self.felt.bets, coup)
        self.list = WagerList(coup)
        self._scroll = scrolling(self.list)
        self._declared = label(role="warning")
        heading = row(label(tr("WAGERS"), "heading"), None, self._declared)
        wagers = panel(column(heading, self._scroll), margins=_LIST_MARGINS)
        self.side.setLayout(column(wagers, notes, stretch=(1, 0)))
        self._hand_keys = HandKeys(coup.rules.names, back=bool(coup.packet))
        self._card_keys = group(column(self._hand_keys, self.strip, stretch=(1, 0)))
        self.strip.setVisible(not coup.packet)
        self.pad = PayingPad(coup.rules)
        self._keys = QStackedWidget(self)
        self._keys.addWidget(self._card_keys)
        self._keys.addWidget(self.pad)
        self.list.touched.connect(self._choose)
        self.show_coup(coup)

    def resizeEvent(self, event: QResizeEvent) -> None:
        areas = main_and_side(inside_page(self.rect()), TWO_ROWS_OF_KEYS)
        self.felt.setGeometry(areas.main)
        self._keys.setGeometry(areas.keys)
        self.side.setGeometry(areas.side)
        self.list.show_coup(self.trainee_coup, self.paying.chosen)

    def show_coup(self, coup: TraineeCoup) -> None:
        next_coup_starts = self.trainee_coup.stage is Stage.SETTLED and not coup.steps
        if next_coup_starts:
            self._earlier += self.trainee_coup.wagers
            # Wagers that come ready laid are not to be mixed with the last coup's.
            self._last_wagers = () if coup.wagers else self.trainee_coup.wagers
        self.trainee_coup = coup
        self._aim = None
        self.paying.follow(coup)
        self.refresh()

    def refresh(self) -> None:
        coup = self.trainee_coup
        rules = coup.rules
        chosen = self.paying.chosen
        self.show_felt(self._scene(), self._prompt(), bets_open=self._betting and not coup.coup.size)
        self.list.show_coup(coup, chosen)
        self.marks.show_coup(coup, chosen)
        self.marks.show()
        self._declared.setText(tr("Declared: {hand}", hand=rules.names.of(coup.declared)) if coup.declared else "")
        self._hand_keys.offer_cards(coup.stage is Stage.DEALING)
        self.pad.show_amount(self.paying.amount, rules, settling=self.paying.paid is None)
        self._keys.setCurrentWidget(self.pad if chosen else self._card_keys)
        for line in self.list.touch_areas():
            if line.key == chosen:
                self._scroll.ensureVisible(0, px(line.place.center().y()), 0, px(_KEPT_IN_VIEW))

    def _scene(self) -> Scene:
        coup = self.trainee_coup
        taken = {handled.spot for handled in coup.handled if handled.outcome is Outcome.LOSE}
        lying = tuple(wager for wager in coup.wagers if wager.spot not in taken)
        owed = tuple((handled.seat, handled.marked) for handled in coup.handled if handled.marked)
        asked = coup.asked.place if coup.asked else None
        return Scene(coup.rules, coup.coup, lying, aim=self._aim, asked=asked, owed=owed, concealed=True)

    def _prompt(self) -> Prompt:
        if self.paying.chosen:
            return paying_prompt(self.paying.chosen, self.paying.paid, self.trainee_coup.rules)
        prompt = prompt_for(self.trainee_coup, self._aim)
        if not self._takes_wagers or not self._last_wagers or self.trainee_coup.coup.size:
            return prompt
        return replace(prompt, actions=(repeat_button(self.table), *prompt.actions))

    @property
    def dealing(self) -> bool:
        return self.trainee_coup.stage is Stage.DEALING

    @property
    def _takes_wagers(self) -> bool:
        return self._betting and self.dealing and not self.trainee_coup.packet

    @property
    def table(self) -> Table:
        return structs.replace(self.trainee_coup.table, pit=Pit(last_wagers=self._last_wagers))

    @property
    def earlier_wagers(self) -> tuple[Wager, ...]:
        return self._earlier

    def carry_out(self, command: Command) -> None:
        for move in moves_for(command, self.table):
            self._refused = None
            self.moved.emit(move)
            if self._refused:
                raise self._refused

    def catch_wager(self, press: KeyPress) -> bool:
        return self._takes_wagers and self.wagers.catch(press)

    def show_refusal(self, problem: TablekeeperError) -> None:
        self._refused = problem
        super().show_refusal(problem)

    @property
    def expecting(self) -> Expecting:
        return Expecting.AMOUNT if self.paying.chosen else super().expecting

    def show_hint(self, headline: str, detail: str) -> None:
        # With a virtual shoe no card is typed, so advice on typing one would mislead.
        if not self.trainee_coup.packet:
            super().show_hint(headline, detail)

    def receive(self, intent: Intent) -> bool:
        # A trainee's wagers are not on record, so there are no late ones.
        if self._takes_wagers and intent != LATE.intent and self.take_wagers(intent):
            return True
        if isinstance(intent, intents.Cancel) and not self._aim and not self.paying.half_entered:
            return False
        self.felt.side_bets.hide()
        real_cards = self.dealing and not self.trainee_coup.packet
        if self.paying.chosen:
            self._make(self.paying.move_for(intent))
        elif real_cards and isinstance(intent, intents.Aim | intents.Cancel):
            self._aim = intent.hand if isinstance(intent, intents.Aim) else None
            self.refresh()
        else:
            self._make(move_for(intent, self.trainee_coup, self._aim))
        return True

    def _make(self, move: m.Move | None) -> None:
        if move is not None:
            self.moved.emit(move)
        elif self.trainee_coup.stage is not Stage.SETTLED:
            self.refresh()

    def _choose(self, wager: Wager | None) -> None:
        if self.paying.chosen and wager in self.trainee_coup.waiting:
            self.paying.choose(wager)
            self.refresh()
