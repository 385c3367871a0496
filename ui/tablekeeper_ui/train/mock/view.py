"""The table without its help. It draws from a `TraineeCoup` alone, so it cannot show the right answer."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from tablekeeper.betting.bets import Outcome, Wager
from tablekeeper.entry import intents
from tablekeeper.entry.intents import Intent
from tablekeeper.entry.keys import Expecting
from tablekeeper.game.coup import Hand
from tablekeeper.text import tr
from tablekeeper.training.mock import moves as m
from tablekeeper.training.mock.entry import move_for
from tablekeeper.training.mock.paying import Paying
from tablekeeper.training.mock.trainee_coup import Stage, TraineeCoup
from tablekeeper_ui.editors.paying import PayingPad
from tablekeeper_ui.editors.table_view import TableView
from tablekeeper_ui.felt.prompt import Prompt
from tablekeeper_ui.felt.scene import Scene
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.kit.layouts import Margins, column, group, panel, row, scrolling
from tablekeeper_ui.kit.main_and_side import TWO_ROWS_OF_KEYS, inside_page, main_and_side
from tablekeeper_ui.live_table.actions import BET, REPEAT
from tablekeeper_ui.live_table.prompts import button_for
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
        self._last_wagers: tuple[Wager, ...] = ()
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
            self._last_wagers = self.trainee_coup.wagers
        self.trainee_coup = coup
        self._aim = None
        self.paying.follow(coup)
        self._refresh()

    def _refresh(self) -> None:
        coup = self.trainee_coup
        rules = coup.rules
        chosen = self.paying.chosen
        self.felt.show_scene(self._scene())
        self.felt.prompt.show_prompt(self._prompt())
        self.list.show_coup(coup, chosen)
        self.marks.show_coup(coup, chosen)
        self.marks.show()
        self._declared.setText(tr("Declared: {hand}", hand=rules.names.of(coup.declared)) if coup.declared else "")
        self.strip.show_rack(rules, betting=self._betting and not coup.coup.size)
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
        if self._may_repeat:
            return replace(prompt, actions=(button_for(REPEAT, tr("Repeat")), *prompt.actions))
        return prompt

    @property
    def _may_repeat(self) -> bool:
        untouched = not self.trainee_coup.wagers and not self.trainee_coup.coup.size
        return self._betting and untouched and bool(self._last_wagers)

    @property
    def expecting(self) -> Expecting:
        return Expecting.AMOUNT if self.paying.chosen else Expecting.CARDS

    def show_hint(self, headline: str, detail: str) -> None:
        # With a virtual shoe no card is typed, so advice on typing one would mislead.
        if not self.trainee_coup.packet:
            super().show_hint(headline, detail)

    def receive(self, intent: Intent) -> bool:
        if isinstance(intent, intents.Cancel) and not self._aim and not self.paying.half_entered:
            return False
        self.bet_line.dismiss()
        if self.paying.chosen:
            self.felt.side_bets.hide()
            self._make(self.paying.move_for(intent))
        elif isinstance(intent, intents.PointAtSpot):
            self._stake(self.chip_placed(intent).wagers)
        elif isinstance(intent, intents.PlaceWagers):
            self._stake(intent.wagers)
        else:
            self.felt.side_bets.hide()
            self._receive_while_dealing(intent)
        return True

    def _receive_while_dealing(self, intent: Intent) -> None:
        real_cards = self.trainee_coup.stage is Stage.DEALING and not self.trainee_coup.packet
        if real_cards and isinstance(intent, intents.Aim | intents.Cancel):
            self._aim = intent.hand if isinstance(intent, intents.Aim) else None
            self._refresh()
        elif real_cards and self._betting and intent == BET.intent:
            self.bet_line.open(self.trainee_coup.rules)
        elif self._may_repeat and intent in (REPEAT.intent, intents.RepeatOrTakeBack()):
            self._stake(self._last_wagers)
        else:
            self._make(move_for(intent, self.trainee_coup, self._aim))

    def _make(self, move: m.Move | None) -> None:
        if move is not None:
            self.moved.emit(move)
        elif self.trainee_coup.stage is not Stage.SETTLED:
            self._refresh()

    def _stake(self, wagers: tuple[Wager, ...]) -> None:
        if self._betting:
            self._make(m.Staked(wagers))

    def _choose(self, wager: Wager | None) -> None:
        if self.paying.chosen and wager in self.trainee_coup.waiting:
            self.paying.choose(wager)
            self._refresh()
