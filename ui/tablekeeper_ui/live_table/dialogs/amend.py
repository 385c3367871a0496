"""Amending a settled coup of this shoe. The original stays on record."""

from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from tablekeeper.betting.bets import Wager
from tablekeeper.errors import Refusal, TablekeeperError
from tablekeeper.game.cards import CARDS, show_cards
from tablekeeper.game.coup import Coup, deal
from tablekeeper.game.misdeal import show_result
from tablekeeper.house.naming import read_bet_line
from tablekeeper.table.commands import Amend
from tablekeeper.table.corrections import amended_money
from tablekeeper.table.state import PlayedCoup
from tablekeeper.text import tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.felt.hands import Hands
from tablekeeper_ui.felt.scene import Scene
from tablekeeper_ui.inputs.digit_pad import NumberPad
from tablekeeper_ui.inputs.keyboard import Means, Press
from tablekeeper_ui.kit.forms import button, field, label
from tablekeeper_ui.kit.layouts import column, row
from tablekeeper_ui.kit.signing import Reason
from tablekeeper_ui.live_table.dialogs.parts import CardPad, TableDialog, differences_first, money_figures, money_rows
from tablekeeper_ui.theme import px


class AmendDialog(TableDialog):
    def __init__(self, over: QWidget, controller: Controller) -> None:
        if not controller.table.played:
            raise Refusal(tr("No coup of this shoe has been settled yet."))
        super().__init__(over, controller, tr("Amend a settled coup"), 1060)
        self._coup, self._wagers = Coup(), tuple[Wager, ...]()
        self._which, self._history = QComboBox(), label(role="muted", wrap=True)
        self._which.setAccessibleName(tr("Coup"))
        for played in reversed(controller.table.played):
            self._which.addItem(f"{tr('Coup {number}', number=played.number)} · {self._summary(played)}", played.number)
        self._hands = Hands(Scene(self.rules))
        self._hands.setFixedHeight(px(96))
        self._pad = CardPad(self.rules, self._hands)
        self._void, self._moved = QCheckBox(tr("Void it")), QCheckBox(tr("Bettors were already paid"))
        self.line, self.money = field(tr("Change a wager"), hint=tr("3 banker 100")), money_figures()
        self.fit(self.money, 464)
        self.reason = Reason([tr("A card was entered wrongly"), tr("A wager was entered wrongly")])
        self._arrange()
        self._pad.pressed.connect(self._press)
        self.money.itemClicked.connect(self._restake)
        self._which.currentIndexChanged.connect(self._load)
        for box in (self._void, self._moved):
            box.clicked.connect(self._show)
        self.add_button(tr("Amend"), self._amend, primary=True)
        self._load()
        self.open(self._pad)

    def _arrange(self) -> None:
        self.body.addLayout(top := row(self._which, self._history))
        top.setStretch(1, 1)
        self.body.addWidget(self._pad)
        wager = row(self.line, button(tr("Change a wager"), self._change_wager))
        self.body.addLayout(middle := row(column(wager, row(self._void, self._moved), None), self.money))
        middle.setStretch(0, 4)
        middle.setStretch(1, 5)
        self.ask_signature(self.reason, pad=False)
        self._digits = NumberPad(self.signing.pin if self.controller.supervisors else self.line, 12)
        self.body.addWidget(self._digits)
        self._digits.setVisible(bool(self.controller.supervisors))

    def _summary(self, played: PlayedCoup) -> str:
        result = tr("void") if played.void else show_result(played.coup, self.rules.names)
        return f"{show_cards(played.coup.cards)} · {result}"

    def _load(self) -> None:
        played = self.controller.table.played[self._which.currentData() - 1]
        self._coup, self._wagers = played.coup, played.wagers
        self._void.setChecked(played.void)
        self._moved.setChecked(True)
        how = tr("Take cards back with ⌫, then enter the right ones in shoe order.")
        was = tr("Before it was amended: {coup}.", coup=self._summary(played.original)) if played.original else ""
        self._history.setText(f"{how} {was}")
        self.line.clear()
        self._show()

    def _press(self, press: Press) -> None:
        cards = self._coup.cards
        if press.means is Means.RANK:
            cards = (*cards, CARDS[press.value])
        elif press.means is Means.BACK:
            cards = cards[:-1]
        elif press.means is Means.SUIT and cards:
            cards = (*cards[:-1], CARDS[cards[-1].rank + press.value])
        self._coup = deal(cards)[0]
        self._show()

    def _restake(self) -> None:
        """A touched wager is written out on the line, with its stake ready to be replaced."""
        payout = self._payouts[self.money.chosen]
        spot, stake = f"{payout.seat} {payout.bet} ", self.rules.currency.brief(payout.stake)
        self.line.setText(spot + stake)
        self.line.setFocus()
        self.line.setSelection(len(spot), len(stake))
        self._digits.show()

    def _change_wager(self) -> None:
        if not self.line.text().strip():
            self.line.setFocus()
            self.say(tr("Touch a wager, or type its seat, bet and stake. A stake of 0 takes it off."))
            return
        try:
            self._wagers += (read_bet_line(self.line.text(), self.rules),)
        except TablekeeperError as error:
            self.say(error)
        else:
            self.line.clear()
            self._show()

    def _command(self, reason: str = "") -> Amend:
        void, moved = self._void.isChecked(), self._moved.isChecked()
        return Amend(self._which.currentData(), self._coup, self._wagers, reason, void, moved)

    def _show(self) -> None:
        coup, void, problem = self._coup, self._void.isChecked(), None
        result = PlayedCoup(0, coup, (), void=void) if void or coup.complete else None
        self._hands.show_scene(Scene(self.rules, coup, result=result, next=None if void else coup.next))
        try:
            money = differences_first(amended_money(self.controller.table, self._command())) if result else []
        except Refusal as refused:
            money, problem = [], refused
        self._payouts = [payout for payout, _ in money]
        self.money.fill(money_rows(money, self.rules))
        self.say(problem)

    def _amend(self) -> None:
        if self.line.text().strip():
            self._change_wager()
        else:
            self.finish(self.attempt(self._command(self.reason.take())))


open_dialog = AmendDialog
