"""Ruling on a misdeal: say what happened, and see what the house rules make of it."""

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from tablekeeper.errors import TablekeeperError
from tablekeeper.game.cards import CARDS
from tablekeeper.game.coup import Hand
from tablekeeper.game.misdeal import DrawnCard, Misdeal, describe, with_drawn
from tablekeeper.table.commands import RuleMisdeal
from tablekeeper.table.rulings import known_so_far, misdeal_money, ruling_on
from tablekeeper.text import tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.inputs.keyboard import Means, Press
from tablekeeper_ui.kit.forms import button, label
from tablekeeper_ui.kit.layouts import column, row
from tablekeeper_ui.kit.signing import Reason
from tablekeeper_ui.live_table.dialogs.drawn import MOST_DRAWN, DrawnCards
from tablekeeper_ui.live_table.dialogs.parts import CardPad, TableDialog, differences_first, money_figures, money_rows

_PUTS = (Hand.PLAYER, Hand.BANKER, None)


class MisdealDialog(TableDialog):
    def __init__(self, over: QWidget, controller: Controller) -> None:
        super().__init__(over, controller, tr("Misdeal"), 1060)
        table = controller.table
        self._which = QComboBox()
        self._which.setAccessibleName(tr("Coup"))
        if not table.shoe_finished:
            self._which.addItem(tr("Coup {number}", number=table.number), table.number)
        if table.played and not table.coup.size:
            self._which.addItem(tr("Coup {number}, just settled", number=table.number - 1), table.number - 1)
            self._which.setCurrentIndex(self._which.count() - 1 if table.showing else 0)
        self._which.setEnabled(self._which.count() > 1)
        self._cards = DrawnCards(self.rules.names)
        self._pad = CardPad(self.rules, self._cards)
        self._unknown, self._moved = QCheckBox(tr("Order not known  O")), QCheckBox(tr("Money has moved  P"))
        self._decision, self._steps, self.money = label(role="title", wrap=True), label(wrap=True), money_figures()
        self.fit(self.money, 484)
        # The keys must not move under a finger when a card completes the coup and the money appears.
        (policy := self.money.sizePolicy()).setRetainSizeWhenHidden(True)
        self.money.setSizePolicy(policy)
        self.reason = Reason(
            [tr("A card was drawn in error"), tr("A card went to the wrong hand"), tr("A card was missed")]
        )
        self._arrange()
        self._pad.pressed.connect(self._press)
        self._cards.touched.connect(self._move_card)
        self._which.currentIndexChanged.connect(self._load)
        for box in (self._unknown, self._moved):
            box.clicked.connect(self._ticked)
        self.add_button(tr("Record the ruling"), self._rule, primary=True)
        self._load()
        self.open(self._pad)

    def _arrange(self) -> None:
        how = tr("Enter every card as it left the shoe. Say where it was put: ← or →, or touch the card.")
        unseen = button(tr("Add an unseen card  U"), lambda: self._press(Press(Means.LETTER, "U")), focus=False)
        self.body.addWidget(label(how, "muted"))
        self.body.addWidget(self._pad)
        self.body.addLayout(row(unseen, self._unknown, self._moved, None, self._which))
        self.body.addLayout(ruling := row(column(self._decision, self._steps, None), self.money))
        ruling.setStretch(0, 4)
        ruling.setStretch(1, 5)
        self.ask_signature(self.reason)

    @property
    def _misdeal(self) -> Misdeal:
        return Misdeal(self._cards.drawn, not self._unknown.isChecked(), self._moved.isChecked())

    def _load(self) -> None:
        known = known_so_far(self.controller.table, self._which.currentData())
        self._unknown.setChecked(not known.order_known)
        self._moved.setChecked(known.money_moved)
        self._show(known.drawn)

    def _ticked(self) -> None:
        self._show(self._cards.drawn)

    def _press(self, press: Press) -> None:
        drawn = self._cards.drawn
        if press.means is Means.RANK or press == Press(Means.LETTER, "U"):
            drawn = with_drawn(drawn, CARDS[press.value] if press.means is Means.RANK else None)[:MOST_DRAWN]
        elif press.means is Means.BACK:
            drawn = drawn[:-1]
        elif press.means is Means.AIM and drawn:
            drawn = (*drawn[:-1], replace(drawn[-1], put=Hand(press.value)))
        elif press.means is Means.SUIT and drawn and (last := drawn[-1].card):
            drawn = (*drawn[:-1], replace(drawn[-1], card=CARDS[last.rank + press.value]))
        elif press.means is Means.LETTER and (box := {"O": self._unknown, "P": self._moved}.get(press.value)):
            box.toggle()
        self._show(drawn)

    def _move_card(self, index: int) -> None:
        drawn = list(self._cards.drawn)
        drawn[index] = DrawnCard(drawn[index].card, _PUTS[(_PUTS.index(drawn[index].put) + 1) % len(_PUTS)])
        self._show(tuple(drawn))

    def _show(self, drawn: tuple[DrawnCard, ...]) -> None:
        self._cards.show_drawn(drawn)
        self._pad.setFocus()
        table, number, misdeal = self.controller.table, self._which.currentData(), self._misdeal
        try:
            ruling = ruling_on(table, number, misdeal)
            decision, *steps = describe(misdeal, ruling, self.rules.remedies, self.rules.names)
            rows = money_rows(differences_first(misdeal_money(table, number, misdeal, ruling)), self.rules)
        except TablekeeperError as error:
            decision, steps, rows = "", [str(error)], []
        self._decision.setText(decision)
        self._steps.setText(" ".join(steps))
        self.money.fill(rows)
        self.money.setVisible(bool(rows))
        self.say(None)

    def _rule(self) -> None:
        self.finish(self.attempt(RuleMisdeal(self._which.currentData(), self._misdeal, self.reason.take())))


open_dialog = MisdealDialog
