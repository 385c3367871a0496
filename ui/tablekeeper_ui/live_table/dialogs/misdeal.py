"""Ruling on a misdeal: say what happened, and see what the house rules make of it."""

from PySide6.QtWidgets import QComboBox, QWidget

from tablekeeper.betting.settlement import Payment
from tablekeeper.entry.cards import CardList
from tablekeeper.errors import Refusal, TablekeeperError
from tablekeeper.game.misdeal import DrawnCard, Misdeal, describe_ruling
from tablekeeper.table.commands import RuleMisdeal
from tablekeeper.table.rulings import known_so_far, misdeal_money, ruling_on
from tablekeeper.text import tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.editors.card_list import CardListEditor
from tablekeeper_ui.kit.forms import button, label, tick_box
from tablekeeper_ui.kit.layouts import column, row, scrolling
from tablekeeper_ui.kit.signing import Reason
from tablekeeper_ui.live_table.dialogs.base import CARD_DIALOG_WIDTH, TableDialog
from tablekeeper_ui.live_table.dialogs.drawn import DrawnCards
from tablekeeper_ui.live_table.dialogs.lists import PaymentList, differences_first

_MOST_CARDS = 10
_FEWEST_ROWS = 4
_UNSEEN_KEY = "U"
_ORDER_UNKNOWN_KEY = "O"
_MONEY_MOVED_KEY = "P"


class MisdealDialog(TableDialog):
    """Takes the cards as they left the shoe, and shows the ruling and its money before anything is recorded.

    It starts from the cards that the camera has `seen`, if there are any, and otherwise from the journal's.
    """

    def __init__(self, over: QWidget, controller: Controller, seen: tuple[DrawnCard, ...] = ()) -> None:
        super().__init__(over, controller, tr("Misdeal"), CARD_DIALOG_WIDTH)
        self._which = self._coup_choice()
        self._picture = DrawnCards(self.rules.names)
        self._cards = CardListEditor(self.rules, self._picture, _MOST_CARDS)
        self._order_unknown = tick_box(tr("Order not known"), key=_ORDER_UNKNOWN_KEY)
        self._money_moved = tick_box(tr("Money has moved"), key=_MONEY_MOVED_KEY)
        self._decision = label(role="title", wrap=True)
        self._steps = label(wrap=True)
        self.money = PaymentList(self.rules, rows=max(_FEWEST_ROWS, len(self.table.wagers)))
        usual = [tr("A card was drawn in error"), tr("A card went to the wrong hand"), tr("A card was missed")]
        self.reason = Reason(usual)
        self._arrange()
        self._cards.changed.connect(self._show)
        self._cards.said.connect(self.say)
        self._cards.shortcut.connect(self._press_letter)
        self._picture.touched.connect(lambda index: self._cards.show_list(self._cards.list.moving(index)))
        self._which.currentIndexChanged.connect(self._load)
        self._order_unknown.clicked.connect(self._show)
        self._money_moved.clicked.connect(self._show)
        self.add_button(tr("Record the ruling"), self._rule, primary=True)
        self._load()
        if seen:
            self._cards.show_list(CardList(_MOST_CARDS, seen[:_MOST_CARDS]))
        self.open(self._cards)

    def _coup_choice(self) -> QComboBox:
        """The coup in play, and the one just settled if no card has followed it."""
        table = self.table
        choice = QComboBox()
        choice.setAccessibleName(tr("Coup"))
        if not table.shoe_finished:
            choice.addItem(tr("Coup {number}", number=table.number), table.number)
        if table.played and not table.coup.size:
            choice.addItem(tr("Coup {number}, just settled", number=table.number - 1), table.number - 1)
            choice.setCurrentIndex(choice.count() - 1 if table.showing else 0)
        choice.setEnabled(choice.count() > 1)
        return choice

    def _arrange(self) -> None:
        # The keys must not move under a finger when a card completes the coup and the money appears.
        policy = self.money.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.money.setSizePolicy(policy)
        how = tr("Enter every card as it left the shoe. Say where it was put: ← or →, or touch the card.")
        unseen = button(tr("Add an unseen card"), self._add_unseen_card, key=_UNSEEN_KEY, focus=False)
        self.body.addWidget(label(how, "muted"))
        self.body.addWidget(self._cards)
        self.body.addLayout(row(unseen, self._order_unknown, self._money_moved, None, self._which))
        ruling = scrolling(column(self._decision, self._steps, None))
        self.body.addLayout(row(ruling, self.money, stretch=(4, 5)))
        self.ask_signature(self.reason)

    @property
    def _misdeal(self) -> Misdeal:
        return Misdeal(self._cards.list.drawn, not self._order_unknown.isChecked(), self._money_moved.isChecked())

    def _load(self) -> None:
        known = known_so_far(self.table, self._which.currentData())
        self._order_unknown.setChecked(not known.order_known)
        self._money_moved.setChecked(known.money_moved)
        self._cards.show_list(CardList(_MOST_CARDS, known.drawn))

    def _press_letter(self, letter: str) -> None:
        if letter == _UNSEEN_KEY:
            self._add_unseen_card()
        elif letter == _ORDER_UNKNOWN_KEY:
            self._order_unknown.click()
        elif letter == _MONEY_MOVED_KEY:
            self._money_moved.click()

    def _add_unseen_card(self) -> None:
        try:
            self._cards.show_list(self._cards.list.adding(None))
        except Refusal as refused:
            self.say(refused)

    def _show(self) -> None:
        self._picture.show_list(self._cards.list)
        self._cards.setFocus()
        self.say(None)
        number = self._which.currentData()
        misdeal = self._misdeal
        try:
            ruling = ruling_on(self.table, number, misdeal)
            payments = differences_first(misdeal_money(self.table, number, misdeal, ruling))
        except TablekeeperError as error:
            self._show_ruling("", str(error), [])
        else:
            decision, *steps = describe_ruling(misdeal, ruling, self.rules.remedies, self.rules.names)
            self._show_ruling(decision, " ".join(steps), payments)

    def _show_ruling(self, decision: str, steps: str, payments: list[Payment]) -> None:
        self._decision.setText(decision)
        self._steps.setText(steps)
        self.money.show_rows(payments)
        self.money.setVisible(bool(payments))

    def _rule(self) -> None:
        self.finish(self.attempt(RuleMisdeal(self._which.currentData(), self._misdeal, self.reason.take())))
