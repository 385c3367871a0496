"""Amending a settled coup of any shoe. The original stays on record."""

from PySide6.QtWidgets import QWidget

from tablekeeper.betting.settlement import Payment
from tablekeeper.errors import Refusal
from tablekeeper.game.cards import show_cards
from tablekeeper.game.coup import Coup
from tablekeeper.game.misdeal import show_result
from tablekeeper.table.commands import Amend
from tablekeeper.table.corrections import amended_money
from tablekeeper.text import tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.inputs.digit_pad import ONE_ROW, DigitPad
from tablekeeper_ui.kit.forms import label, name_label, tick_box
from tablekeeper_ui.kit.layouts import column, row
from tablekeeper_ui.kit.signing import Reason
from tablekeeper_ui.live_table.dialogs.amend_cards import AmendedCards
from tablekeeper_ui.live_table.dialogs.amend_wagers import AmendedWagers, HowPaid
from tablekeeper_ui.live_table.dialogs.base import TableDialog
from tablekeeper_ui.live_table.dialogs.lists import PAID_COLUMN, PaymentList, differences_first
from tablekeeper_ui.live_table.dialogs.shoes import CoupChoice, cards_and_result

_WIDTH = 1350
_WAGERS_KEY = "B"
_VOID_KEY = "V"
_NEVER_DEALT_KEY = "N"


class AmendDialog(TableDialog):
    """Changes a settled coup's cards or wagers, showing the money that follows."""

    def __init__(self, over: QWidget, controller: Controller) -> None:
        which = CoupChoice(controller, lambda table: table.played, Refusal(tr("No coup has been settled yet.")))
        super().__init__(over, controller, tr("Amend a settled coup"), _WIDTH)
        self.which = which
        self._payments: list[Payment] = []
        self._question_matters = False
        self._history = name_label("muted")
        self._result = label(role="title")
        self.cards = AmendedCards(self.rules)
        self._void = tick_box(tr("Void it"), key=_VOID_KEY)
        self._never_dealt = tick_box(tr("It was never dealt"), key=_NEVER_DEALT_KEY)
        self.wagers = AmendedWagers(self.rules)
        self.how_paid = HowPaid()
        self.money = PaymentList(self.rules)
        # Beside the card keys there is room only for what is due and the difference.
        self.money.hideColumn(PAID_COLUMN)
        self.reason = Reason([tr("A card was entered wrongly"), tr("A wager was entered wrongly")])
        self._arrange()
        self._connect_parts()
        self.add_button(tr("Amend"), self._amend, primary=True)
        which.show_latest()
        self.open(self.cards)

    def _arrange(self) -> None:
        changes = column(column(self._history, self.cards, spacing=2), self.wagers, self.how_paid, None)
        self.body.addLayout(row(self.which, None, self._result, None, self._void, self._never_dealt))
        self.body.addLayout(row(changes, self.money, stretch=(7, 5)))
        self.ask_signature(self.reason, pad=False)
        self.body.addWidget(DigitPad(self.signing.pin if self.controller.supervisors else self.wagers.line, ONE_ROW))

    def _connect_parts(self) -> None:
        self.which.changed.connect(self._load)
        self.which.picked.connect(self.cards.setFocus)
        self.which.refused.connect(self.say)
        self.cards.changed.connect(self._show)
        self.cards.said.connect(self.say)
        self.cards.shortcut.connect(self._press_letter)
        self.wagers.changed.connect(self._show)
        self.wagers.said.connect(self.say)
        self.how_paid.answered.connect(self._show)
        self.how_paid.answered.connect(self.reason.box.setFocus)
        self.money.chosen.connect(self._offer_new_stake)
        self._void.clicked.connect(self._void_changed)
        self._never_dealt.clicked.connect(self._never_dealt_changed)

    def _load(self) -> None:
        played = self.which.played
        for part in (self.cards, self.wagers, self._void, self._never_dealt, self.primary):
            if part:
                part.setEnabled(played is not None)
        rules = self.which.shoe.table.rules
        history = tr("Touch a wrong card, or choose it with ← and →, then enter the right one.")
        if played and played.original:
            history = tr("Before it was amended: {coup}.", coup=cards_and_result(played.original, rules))
        self._history.setText(history)
        self._void.setChecked(bool(played and played.void))
        self._never_dealt.setChecked(False)
        self.how_paid.forget()
        self.money.rules = rules
        self.wagers.start_from(played.wagers if played else (), rules)
        self.cards.start_from(played.coup if played else Coup(), rules)

    def _press_letter(self, letter: str) -> None:
        if letter == _WAGERS_KEY:
            self.wagers.line.setFocus()
        elif letter == _VOID_KEY:
            self._void.click()
        elif letter == _NEVER_DEALT_KEY:
            self._never_dealt.click()

    def _void_changed(self, void: bool) -> None:
        if not void:
            self._never_dealt.setChecked(False)
        self._show()

    def _never_dealt_changed(self, never_dealt: bool) -> None:
        if never_dealt:
            self._void.setChecked(True)
        self._show()

    def _offer_new_stake(self, index: int) -> None:
        payout = self._payments[index].payout
        self.wagers.offer(payout.seat, payout.bet, payout.stake)

    def _command(self, as_screen: bool, reason: str = "") -> Amend:
        played = self.which.played
        assert played
        coup, surplus = self.cards.dealt
        if surplus:
            raise Refusal(
                tr("The coup ends before the {cards}.", cards=show_cards(surplus)),
                tr("Take back what was not dealt."),
            )
        dealt = not self._never_dealt.isChecked()
        return Amend(played.number, coup, self.wagers.wagers, reason, self._void.isChecked(), as_screen, dealt)

    def _show(self) -> None:
        coup, _ = self.cards.dealt
        void = self._void.isChecked()
        result = show_result(coup, self.which.shoe.table.rules.names) if coup.complete else ""
        self._result.setText(tr("VOID") if void else result)
        self._payments = []
        self._question_matters = False
        self.say(None)
        try:
            if self.which.played and (void or coup.complete):
                self._work_out_money()
        except Refusal as refused:
            self.say(refused)
        self.how_paid.setEnabled(self._question_matters)
        self.money.show_rows(self._payments)

    def _work_out_money(self) -> None:
        table = self.which.shoe.table
        as_screen = amended_money(table, self._command(as_screen=True))
        as_felt = amended_money(table, self._command(as_screen=False))
        self._question_matters = as_screen != as_felt
        if self._waits_for_answer:
            self._payments = [Payment(payment.payout, None) for payment in as_screen]
        else:
            self._payments = differences_first(as_screen if self.how_paid.as_screen else as_felt)

    @property
    def _waits_for_answer(self) -> bool:
        return self._question_matters and self.how_paid.as_screen is None

    def _amend(self) -> None:
        if self.wagers.typing:
            self.wagers.use_line()
            return
        if self._waits_for_answer:
            self.how_paid.setFocus()
            self.say(tr("Say how the bettors were paid: as the felt showed, or as the screen showed."))
            return
        try:
            # Where the answer changes no payment, none is claimed for the felt.
            command = self._command(self.how_paid.as_screen is not False, self.reason.take())
        except Refusal as refused:
            self.say(refused)
        else:
            self.finish(self.attempt(self.which.shoe.command(command)))
