"""The table without its help. It draws from a `TraineeCoup` alone, so it cannot show the right answer."""

from PySide6.QtWidgets import QWidget

from tablekeeper.betting.bets import Outcome, Wager
from tablekeeper.entry import intents
from tablekeeper.entry.amounts import AmountSoFar
from tablekeeper.entry.intents import Intent
from tablekeeper.entry.keys import Expecting
from tablekeeper.game.coup import Hand
from tablekeeper.text import tr
from tablekeeper.training.mock import moves as m
from tablekeeper.training.mock.entry import REFER, REFERRALS, burn_counted, moves_meant, opening_hand
from tablekeeper.training.mock.paying import Paying
from tablekeeper.training.mock.trainee_coup import Stage, TraineeCoup
from tablekeeper.training.money_answer import offered_chips
from tablekeeper.training.questions import show_wager
from tablekeeper_ui.editors.paying import PayingPad
from tablekeeper_ui.felt.prompt import Prompt
from tablekeeper_ui.felt.scene import Scene
from tablekeeper_ui.felt.stacks import StackView
from tablekeeper_ui.inputs.digit_pad import ONE_ROW, DigitPad
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.kit.layouts import column, group, panel
from tablekeeper_ui.theme import px
from tablekeeper_ui.train.mock import prompts
from tablekeeper_ui.train.mock.coup_view import CoupView
from tablekeeper_ui.train.mock.hand_keys import HandKeys
from tablekeeper_ui.train.mock.shoe_mouth import ShoeMouth
from tablekeeper_ui.train.mock.wagers import LayoutMarks, WagerList, WagerPanel

_CLOSE_UP_HEIGHT = 170


class MockTableView(CoupView):
    """A table on which the trainee decides everything. `notes` goes under the wagers.

    With `real`, the cards have pips and the stakes are stacks to be read.
    """

    def __init__(self, coup: TraineeCoup, notes: QWidget, *, betting: bool, real: bool = False) -> None:
        super().__init__(coup, betting=betting)
        self.paying = Paying(coup)
        self._real = real
        self._aim: Hand | None = None
        self._referring = False
        self._burn = AmountSoFar()
        self._looked_at: Wager | None = None
        self.marks = LayoutMarks(self.felt.bets, coup, real)
        self.list = WagerList(coup, real)
        self._declared = label(role="warning")
        self._wager_panel = WagerPanel(self.list, self._declared)
        self.shoe = ShoeMouth(coup)
        self.close_up = StackView(coup.rules)
        self.close_up.setFixedHeight(px(_CLOSE_UP_HEIGHT))
        self.side.setLayout(column(self.shoe, self._wager_panel, self.close_up, notes, stretch=(0, 1)))
        self._hand_keys = HandKeys(coup.rules.names, back=bool(coup.packet))
        self._card_keys = group(column(self._hand_keys, self.strip, stretch=(1, 0)))
        self.pad = PayingPad(coup.rules)
        self.burn_keys = panel(column(DigitPad(columns=ONE_ROW)))
        for keys in (self._card_keys, self.pad, self.burn_keys):
            self.key_area.addWidget(keys)
        self.list.touched.connect(self._choose)
        self.show_coup(coup)

    def show_coup(self, coup: TraineeCoup) -> None:
        before = self.trainee_coup
        self._aim = None
        self._referring = False
        self._burn = AmountSoFar()
        self._looked_at = None
        self.paying.follow(coup)
        super().show_coup(coup)
        if len(coup.referrals) > len(before.referrals):
            self.tell(*prompts.answer_to_referral(before, coup))

    def refresh(self) -> None:
        coup = self.trainee_coup
        rules = coup.rules
        chosen = self.paying.chosen
        in_hand = chosen or self._looked_at
        self.show_table(self._scene(), self._prompt())
        self.list.show_coup(coup, in_hand)
        self._wager_panel.keep_in_view(in_hand)
        self.marks.show_coup(coup, in_hand)
        self.marks.show()
        self._show_close_up(in_hand if self._real else None)
        self._declared.setText(tr("Declared: {hand}", hand=rules.names.of(coup.declared)) if coup.declared else "")
        self._hand_keys.offer_cards(self.dealing)
        # A stacking list has no suits, so a wager may still ask for one.
        self.strip.setVisible(not coup.packet or self.takes_wagers or coup.stage is Stage.NAMING)
        self.pad.show_amount(self.paying.amount, rules, settling=self.paying.paid is None)
        other_keys = self.burn_keys if coup.stage is Stage.BURNING else self._card_keys
        self.key_area.setCurrentWidget(self.pad if chosen else other_keys)

    def _show_close_up(self, wager: Wager | None) -> None:
        """The amount so far, typed or counted out, is cut beside the stack. The shoe gives up its room meanwhile."""
        coup = self.trainee_coup
        self.shoe.show_coup(coup, has_room=not (wager and self.paying.chosen))
        self.close_up.setVisible(wager is not None)
        if wager:
            offered = offered_chips(self.paying.amount, coup.rules)
            paid = self.paying.paid or sum(chip.value * count for chip, count in offered)
            self.close_up.show_stack(coup.rules, wager.stake, show_wager(wager, coup.rules, hidden=True), paid)

    def _scene(self) -> Scene:
        coup = self.trainee_coup
        taken = {handled.spot for handled in coup.handled if handled.outcome is Outcome.LOSE}
        return Scene(
            coup.rules,
            coup.coup,
            tuple(wager for wager in coup.wagers if wager.spot not in taken),
            next=opening_hand(coup.coup, coup.rules) if self.dealing and not coup.packet else None,
            aim=self._aim,
            asked=coup.asked.place if coup.asked else None,
            owed=tuple((handled.seat, handled.marked) for handled in coup.handled if handled.marked),
            concealed=True,
            real=self._real,
        )

    def _prompt(self) -> Prompt:
        coup = self.trainee_coup
        if self._referring:
            return prompts.referral_prompt()
        if self.paying.chosen:
            return prompts.paying_prompt(self.paying.chosen, self.paying.paid, coup.rules, hidden=self._real)
        if coup.stage is Stage.BURNING:
            return prompts.burn_prompt(coup, self._burn.digits)
        return prompts.prompt_for(
            coup,
            self._aim,
        )

    @property
    def expecting(self) -> Expecting:
        if self._referring:
            return Expecting.CHOICE
        types_a_number = self.paying.chosen or self.trainee_coup.stage is Stage.BURNING
        return Expecting.AMOUNT if types_a_number else super().expecting

    def receive(self, intent: Intent) -> bool:
        coup = self.trainee_coup
        if self._referring or (intent == REFER and coup.may_refer and not self.wagers.active):
            self._refer(intent)
            return True
        if self.took_as_wagers(intent):
            return True
        if isinstance(intent, intents.Cancel) and not self._aim and not self.paying.half_entered:
            return False
        self.felt.side_bets.hide()
        if self.paying.chosen:
            self._make(self.paying.move_for(intent))
        elif coup.stage is Stage.BURNING and not (self._burn.empty and isinstance(intent, intents.TakeBackLast)):
            self._burn = self._burn.after(intent) or self._burn
            self._make(burn_counted(self._burn.digits) if isinstance(intent, intents.Confirm) else None)
        elif self._real and isinstance(intent, intents.MoveCursor) and intent.down:
            self._choose(self.list.wager_after(self._looked_at, intent.down))
        elif self.dealing and not coup.packet and isinstance(intent, intents.Aim | intents.Cancel):
            self._aim = intent.hand if isinstance(intent, intents.Aim) else None
            self.refresh()
        else:
            self._make(*moves_meant(intent, coup, self._aim))
        return True

    def _refer(self, intent: Intent) -> None:
        """Ask what is referred. Any key that is no answer drops the question."""
        kind = REFERRALS.get(intent) if self._referring and isinstance(intent, intents.Shortcut) else None
        self._referring = not self._referring
        self._make(m.Referred(kind) if kind else None)

    def _make(self, *moves: m.Move | None) -> None:
        """Make the moves in turn, until one is corrected or refused."""
        if not any(moves) and self.trainee_coup.stage is not Stage.SETTLED:
            self.refresh()
        for move in filter(None, moves):
            before = self.trainee_coup
            self.moved.emit(move)
            if self.trainee_coup is before:
                return

    def _choose(self, wager: Wager | None) -> None:
        if self.paying.chosen and wager in self.trainee_coup.waiting:
            self.paying.choose(wager)
            self.refresh()
        elif self._real and self.trainee_coup.declared is None:
            self._looked_at = wager
            self.refresh()
