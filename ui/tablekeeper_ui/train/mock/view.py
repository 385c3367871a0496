"""The table without its help. It draws from a `TraineeCoup` alone, so it cannot show the right answer."""

import re
from dataclasses import replace

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from tablekeeper.betting.bets import Outcome, Wager
from tablekeeper.errors import TablekeeperError
from tablekeeper.game.coup import Hand, Winner
from tablekeeper.text import tr
from tablekeeper.training.mock import moves as m
from tablekeeper.training.mock.trainee_coup import Stage, TraineeCoup
from tablekeeper_ui.felt.prompt import Action, Prompt, Tone
from tablekeeper_ui.felt.scene import Scene
from tablekeeper_ui.felt.table_view import TableView
from tablekeeper_ui.inputs.bet_line import BetLine
from tablekeeper_ui.inputs.keyboard import Means, Press
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.kit.layouts import column, panel, row, scrolling
from tablekeeper_ui.theme import px
from tablekeeper_ui.train import keys
from tablekeeper_ui.train.mock.dealing import ENTER, move_for, prompt_for
from tablekeeper_ui.train.mock.hand_keys import HandKeys
from tablekeeper_ui.train.mock.paying import Paying
from tablekeeper_ui.train.mock.wagers import LayoutMarks, WagerList


class MockTableView(TableView):
    """`moved` carries each move; its receiver answers with `show_trial` or `tell`. `notes` goes under the wagers."""

    moved = Signal(object)

    def __init__(self, trial: TraineeCoup, notes: QWidget | None = None, *, betting: bool) -> None:
        super().__init__(Scene(trial.rules, concealed=True), QWidget())
        self.setAccessibleName(tr("Mock table"))
        self.roads.hide()
        self.trial, self.paying = trial, Paying(trial)
        self._betting = betting
        self._aim: Hand | None = None
        self._last_wagers: tuple[Wager, ...] = ()
        self.list, self.marks = WagerList(trial), LayoutMarks(self.felt.bets, trial)
        self._scroll, self._declared = scrolling(self.list), label(role="warning")
        wagers = panel(box := column(row(label(tr("WAGERS"), "heading"), None, self._declared), self._scroll))
        box.setContentsMargins(px(8), px(8), px(8), px(6))
        self.side.setLayout(box := column(wagers, *filter(None, [notes])))
        box.setStretch(0, 1)
        self._cards, self._strips = QWidget(), QStackedWidget(self)
        self._hand_keys = HandKeys(trial.rules.names, self.press, back=bool(trial.packet))
        self._cards.setLayout(column(self._hand_keys, self.strip))
        self.strip.setVisible(not trial.packet)
        self._strips.addWidget(self._cards)
        self._strips.addWidget(self.paying.pad)
        self.paying.pad.pressed.connect(self.press_paying)
        self.bet_line = BetLine(self.felt.prompt, self, self._stake)
        self.pressed.connect(self.press)
        self.felt.touched.connect(self._touch_box)
        self.felt.cleared.connect(lambda bettor, bet: self._stake(Wager(bettor, bet, 0)))
        self.felt.prompt.chosen.connect(self._act)
        self.list.touched.connect(self._choose)
        self.show_trial(trial)

    def resizeEvent(self, event: QResizeEvent) -> None:
        room, gap, strip = self.rect().adjusted(px(10), 0, -px(10), -px(8)), px(7), px(110)
        left = QRect(room.left(), room.top(), room.width() - max(px(326), room.width() // 4) - gap, room.height())
        self.felt.setGeometry(left.adjusted(0, 0, 0, -strip - gap))
        self._strips.setGeometry(left.adjusted(0, left.height() - strip, 0, 0))
        self.side.setGeometry(room.adjusted(left.width() + gap, 0, 0, 0))
        self.list.show_trial(self.trial, self.paying.chosen)

    def show_trial(self, trial: TraineeCoup) -> None:
        if self.trial.stage is Stage.SETTLED and not trial.steps:
            self._last_wagers = self.trial.wagers
        self.trial, self._aim = trial, None
        self.paying.follow(trial)
        self._refresh()

    def _refresh(self) -> None:
        trial, chosen = self.trial, self.paying.chosen
        rules, asked = trial.rules, trial.asked
        taken = {(each.seat, each.bet) for each in trial.handled if each.outcome is Outcome.LOSE}
        lying = tuple(wager for wager in trial.wagers if (wager.seat, wager.bet) not in taken)
        owed = tuple((each.seat, each.marked) for each in trial.handled if each.marked)
        place = asked.place if asked else None
        self.felt.show_scene(Scene(rules, trial.coup, lying, aim=self._aim, asked=place, owed=owed, concealed=True))
        self.list.show_trial(trial, chosen)
        self.marks.show_trial(trial, chosen)
        self.marks.show()
        declared = trial.declared
        self._declared.setText(tr("Declared: {hand}", hand=rules.names.of(declared)) if declared else "")
        self.strip.show_rack(rules, betting=self._betting and not trial.coup.size)
        self._hand_keys.offer_cards(trial.stage is Stage.DEALING)
        self._strips.setCurrentWidget(self.paying.pad if chosen else self._cards)
        prompt = self.paying.prompt(chosen) if chosen else prompt_for(trial, self._aim)
        if self._may_repeat:
            prompt = replace(prompt, actions=(Action("repeat", tr("Repeat  R")), *prompt.actions))
        self.felt.prompt.show_prompt(prompt)
        for spot in self.list.touch_areas():
            if spot.key == chosen:
                self._scroll.ensureVisible(0, px(spot.place.center().y()), 0, px(66))

    @property
    def _may_repeat(self) -> bool:
        return self._betting and bool(self._last_wagers) and not (self.trial.wagers or self.trial.coup.size)

    def tell(self, message: object, tone: Tone = Tone.REFUSAL) -> None:
        """Show a message in place until the next press. Its first sentence is the headline."""
        headline, *rest = re.split(r"(?<=[.!?])\s+", str(message), maxsplit=1)
        self.felt.prompt.show_prompt(Prompt(headline, "".join(rest), tone, self.felt.prompt.prompt.actions))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not (self._aim or self.paying.typing):
            event.ignore()
        elif self.paying.chosen and (key := keys.typed(event)):
            self.press_paying(key)
        elif self.paying.chosen:
            event.ignore()
        else:
            super().keyPressEvent(event)

    def press(self, press: Press) -> None:
        self.bet_line.dismiss()
        self.felt.side_bets.hide()
        trial = self.trial
        entering = trial.stage is Stage.DEALING and not trial.packet
        if entering and press.means in (Means.AIM, Means.ESCAPE):
            self._aim = Hand(press.value) if press.value else None
            self._refresh()
        elif press.means is Means.ONE and not trial.packet:
            self.tell(tr("Press 0 for a ten. For an ace, press A."), Tone.WARNING)
        elif entering and self._betting and press == Press(Means.LETTER, "B"):
            self.bet_line.open(trial.rules)
        elif self._may_repeat and press in (Press(Means.LETTER, "R"), Press(Means.PLUS)):
            self._act("repeat")
        else:
            try:
                self._make(move_for(press, trial, self._aim))
            except TablekeeperError as refused:
                self.tell(refused)

    def press_paying(self, key: str) -> None:
        try:
            self._make(self.paying.press(key))
        except TablekeeperError as refused:
            self.tell(refused)

    def _make(self, move: m.Move | None) -> None:
        if move is not None:
            self.moved.emit(move)
        elif self.trial.stage is not Stage.SETTLED:
            self._refresh()

    def _act(self, action: str) -> None:
        if action == ENTER:
            self.press(Press(Means.ENTER))
        elif action == "repeat":
            self._make(m.Staked(self._last_wagers))
        else:
            self._make(m.Declared(Winner(action)))

    def _stake(self, wager: Wager) -> None:
        if self._betting:
            self._make(m.Staked((wager,)))

    def _choose(self, wager: Wager) -> None:
        if self.paying.chosen and wager in self.trial.waiting:
            self.paying.choose(wager)
            self._refresh()

    def _touch_box(self, bettor: str, bet: str) -> None:
        self.bet_line.dismiss()
        trial, seats = self.trial, self.trial.rules.bettors
        if not self.paying.chosen:
            chip = self.strip.rack.amount
            placed = sum(each.stake for each in trial.wagers if (each.seat, each.bet) == (bettor, bet))
            self._stake(Wager(bettor, bet, placed + chip if chip else 0))
        elif here := [each for each in trial.waiting if (seats[each.seat], each.bet) == (seats[bettor], bet)]:
            # Bettors who share a box come in turn.
            self.felt.side_bets.hide()
            self._choose(here[(here.index(self.paying.chosen) + 1) % len(here) if self.paying.chosen in here else 0])
