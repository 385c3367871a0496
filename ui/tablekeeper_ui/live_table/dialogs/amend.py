"""Amending a settled coup of this shoe. The original stays on record."""

from PySide6.QtWidgets import QComboBox, QWidget

from tablekeeper.betting.bets import Wager
from tablekeeper.betting.settlement import Payment
from tablekeeper.entry.cards import CardList
from tablekeeper.errors import Refusal, TablekeeperError
from tablekeeper.game.cards import show_cards
from tablekeeper.game.coup import Coup, deal
from tablekeeper.game.misdeal import show_result
from tablekeeper.house.bet_input import read_bet_line
from tablekeeper.table.commands import Amend
from tablekeeper.table.corrections import amended_money
from tablekeeper.table.state import PlayedCoup
from tablekeeper.text import tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.editors.card_list import CardListEditor
from tablekeeper_ui.felt.hands import Hands
from tablekeeper_ui.felt.scene import Scene
from tablekeeper_ui.inputs.digit_pad import ONE_ROW, DigitPad
from tablekeeper_ui.kit.forms import button, field, label, tick_box
from tablekeeper_ui.kit.layouts import column, row
from tablekeeper_ui.kit.signing import Reason
from tablekeeper_ui.live_table.dialogs.base import CARD_DIALOG_WIDTH, TableDialog
from tablekeeper_ui.live_table.dialogs.lists import differences_first, payment_list
from tablekeeper_ui.theme import px

_HANDS_HEIGHT = 96
_MOST_CARDS = 6


class AmendDialog(TableDialog):
    """Changes a settled coup's cards or wagers, showing the money that follows."""

    def __init__(self, over: QWidget, controller: Controller) -> None:
        if not controller.table.played:
            raise Refusal(tr("No coup of this shoe has been settled yet."))
        super().__init__(over, controller, tr("Amend a settled coup"), CARD_DIALOG_WIDTH)
        self._as_played = Coup()
        self._wagers: tuple[Wager, ...] = ()
        self._payments: list[Payment] = []
        self._which = self._coup_choice()
        self._history = label(role="muted", wrap=True)
        self._hands = Hands(Scene(self.rules))
        self._hands.setFixedHeight(px(_HANDS_HEIGHT))
        self._cards = CardListEditor(self.rules, self._hands, _MOST_CARDS)
        self._void = tick_box(tr("Void it"))
        self._already_paid = tick_box(tr("Bettors were already paid"))
        self.line = field(tr("Change a wager"), hint=tr("3 banker 100"))
        self.money = payment_list(self.rules)
        self.reason = Reason([tr("A card was entered wrongly"), tr("A wager was entered wrongly")])
        self._digits = DigitPad(self.signing.pin if controller.supervisors else self.line, ONE_ROW)
        self._arrange()
        self._cards.changed.connect(self._show)
        self._cards.said.connect(self.say)
        self.money.chosen.connect(self._offer_new_stake)
        self._which.currentIndexChanged.connect(self._load)
        self._void.clicked.connect(self._show)
        self._already_paid.clicked.connect(self._show)
        self.add_button(tr("Amend"), self._amend, primary=True)
        self._load()
        self.open(self._cards)

    def _coup_choice(self) -> QComboBox:
        choice = QComboBox()
        choice.setAccessibleName(tr("Coup"))
        for played in reversed(self.table.played):
            choice.addItem(f"{tr('Coup {number}', number=played.number)} · {self._summary(played)}", played.number)
        return choice

    def _arrange(self) -> None:
        wager = row(self.line, button(tr("Change a wager"), self._change_wager))
        changes = column(wager, row(self._void, self._already_paid), None)
        self.body.addLayout(row(self._which, self._history, stretch=(0, 1)))
        self.body.addWidget(self._cards)
        self.body.addLayout(row(changes, self.money, stretch=(4, 5)))
        self.ask_signature(self.reason, pad=False)
        self.body.addWidget(self._digits)
        self._digits.setVisible(bool(self.controller.supervisors))

    def _summary(self, played: PlayedCoup) -> str:
        result = tr("void") if played.void else show_result(played.coup, self.rules.names)
        return f"{show_cards(played.coup.cards)} · {result}"

    @property
    def _coup(self) -> Coup:
        """The cards as the tableau deals them. Until they are changed, a void coup's lie as they were left."""
        if self._cards.list.cards == self._as_played.cards:
            return self._as_played
        coup, _ = deal(self._cards.list.cards)
        return coup

    def _load(self) -> None:
        played = self.table.played[self._which.currentData() - 1]
        self._wagers = played.wagers
        self._void.setChecked(played.void)
        self._already_paid.setChecked(True)
        history = [tr("Take cards back with ⌫, then enter the right ones in shoe order.")]
        if played.original:
            history.append(tr("Before it was amended: {coup}.", coup=self._summary(played.original)))
        self._history.setText(" ".join(history))
        self.line.clear()
        self._as_played = played.coup
        self._cards.show_list(CardList.of(played.coup.cards, _MOST_CARDS))

    def _offer_new_stake(self, index: int) -> None:
        """Write a touched wager out on the line, with its stake ready to be replaced."""
        payout = self._payments[index].payout
        spot = f"{payout.seat} {payout.bet} "
        stake = self.rules.currency.brief(payout.stake)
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
        number = self._which.currentData()
        return Amend(number, self._coup, self._wagers, reason, self._void.isChecked(), self._already_paid.isChecked())

    def _show(self) -> None:
        coup = self._coup
        # A card that the tableau has no use for is not shown, so it must not wait unseen for Backspace.
        self._cards.list = CardList.of(coup.cards, _MOST_CARDS)
        void = self._void.isChecked()
        result = PlayedCoup(0, coup, (), void=void) if void or coup.complete else None
        self._hands.show_scene(Scene(self.rules, coup, result=result, next=None if void else coup.next))
        self._payments = []
        self.say(None)
        try:
            if result:
                self._payments = differences_first(amended_money(self.table, self._command()))
        except Refusal as refused:
            self.say(refused)
        self.money.show_rows(self._payments)

    def _amend(self) -> None:
        if self.line.text().strip():
            self._change_wager()
        else:
            self.finish(self.attempt(self._command(self.reason.take())))
