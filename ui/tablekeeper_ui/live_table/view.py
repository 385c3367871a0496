"""The live table: presses go to the controller, and the widgets draw what it has committed."""

import re
from dataclasses import replace
from functools import partial
from importlib import import_module

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tablekeeper.betting.bets import Wager
from tablekeeper.errors import ImpossibleCard, JournalError, Refusal
from tablekeeper.game.cards import CARDS
from tablekeeper.game.shoe import Burn
from tablekeeper.table import commands as c
from tablekeeper.table.decide import refusal
from tablekeeper.text import localise, tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.felt.prompt import Action, Prompt, Tone
from tablekeeper_ui.felt.scene import Scene
from tablekeeper_ui.felt.settlement import SettlementPanel
from tablekeeper_ui.felt.shoe import ShoeView
from tablekeeper_ui.felt.table_view import TableView
from tablekeeper_ui.inputs.bet_line import BetLine
from tablekeeper_ui.inputs.keyboard import Means, Press
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.forms import button, plain_tooltip
from tablekeeper_ui.kit.layouts import column, panel, row
from tablekeeper_ui.live_table.actions import TABLE_ACTIONS
from tablekeeper_ui.live_table.entry import TableEntry
from tablekeeper_ui.live_table.prompts import not_saved, prompt_for
from tablekeeper_ui.theme import px

_SHOE_MOVES = ("burn", "cut_card", "new_shoe", "misdeal")
_PAGES: dict[int, int] = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1, Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class LiveTable(TableView):
    def __init__(self, controller: Controller) -> None:
        scene, side = Scene.of(controller.table), QWidget()
        super().__init__(scene, side)
        self.setAccessibleName(tr("Table"))
        self.controller = controller
        self.entry = TableEntry()
        self.dialog: Dialog | None = None
        self._impossible: c.DealCard | c.NameCard | None = None
        empty = tr(
            "No wagers yet.\n\nPick a chip and touch a box, or press B and type 3 banker 100.\n\nF1 lists the keys."
        )
        self.settlement, self.shoe = SettlementPanel(scene, empty), ShoeView(controller.table)
        self.bet_line = BetLine(self.felt.prompt, self, lambda wager: self.do(c.SetWagers((wager,))))
        side.setLayout(box := column(self.settlement, self._shoe_panel()))
        box.setSpacing(px(7))
        box.setStretch(0, 68)
        box.setStretch(1, 32)
        self.pressed.connect(self.press)
        self.felt.touched.connect(self._add_chip)
        self.felt.cleared.connect(lambda bettor, bet: self.do(c.SetWagers((Wager(bettor, bet, 0),))))
        self.felt.prompt.chosen.connect(self.make_move)
        self.settlement.list.touched.connect(self._open_payment)
        controller.changed.connect(self.refresh)
        self.refresh()

    def _shoe_panel(self) -> QWidget:
        self.buttons = {}
        for move in TABLE_ACTIONS:
            if move.id in _SHOE_MOVES:
                made = button(
                    f"{localise(move.name)}\n{move.letter}", partial(self.make_move, move.id), "small", focus=False
                )
                made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
                self.buttons[move.id] = made
        self.buttons["cut_card"].setCheckable(True)
        buttons = row(*self.buttons.values())
        buttons.setSpacing(px(3))
        frame = panel(box := column(self.shoe, buttons))
        box.setContentsMargins(px(6), px(6), px(6), px(5))
        box.setSpacing(px(4))
        box.setStretch(0, 1)
        return frame

    def refresh(self) -> None:
        table = self.controller.table
        scene = Scene.of(table, self.entry.aim)
        self.felt.show_scene(replace(scene, next=None) if self.entry.burning else scene)
        self.settlement.show_scene(scene)
        self.shoe.show_table(table)
        self.roads.show_played(table.scored, table.rules.names)
        self.strip.show_rack(table.rules, betting=not table.coup.size)
        no_burn = refusal(table, c.BurnCards(CARDS["A"]))
        self.buttons["burn"].setEnabled(not no_burn)
        self.buttons["burn"].setToolTip(plain_tooltip(str(no_burn or "")))
        self.buttons["cut_card"].setChecked(table.last_coup is not None)
        self._impossible = None
        self.felt.prompt.show_prompt(prompt_for(table, self.entry.burning))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _PAGES and not event.modifiers():
            self.settlement.turn_page(_PAGES[event.key()])
        elif not self.dialog:
            super().keyPressEvent(event)
        if event.key() == Qt.Key.Key_Escape:
            # The window closes its notice.
            event.ignore()

    def press(self, press: Press) -> None:
        self.bet_line.dismiss()
        if press.means is Means.LETTER:
            if move := next((move.id for move in TABLE_ACTIONS if move.letter == press.value), None):
                self.make_move(move)
            elif press.value == "I" and self._impossible:
                self.make_move("accept")
        elif press.means is Means.ONE:
            self.tell(tr("Press 0 for a ten. For an ace, press A."), Tone.WARNING)
        elif command := self.entry.command(press, self.controller.table):
            self.do(command)
        else:
            self.felt.side_bets.hide()
            self.refresh()

    def do(self, command: c.Command) -> None:
        problem = self.controller.do(command)
        if problem is None:
            return
        self.refresh()
        if isinstance(problem, ImpossibleCard) and isinstance(command, c.DealCard | c.NameCard):
            ways_on = (Action("accept", tr("It is there  I")), Action("void", tr("Void  V")))
            self.tell(f"{problem} {tr('Check the card and enter it again.')}", actions=ways_on)
            self._impossible = command
        elif isinstance(problem, JournalError):
            self.tell(not_saved(problem))
        else:
            self.tell(str(problem))

    def tell(self, message: str, tone: Tone = Tone.REFUSAL, actions: tuple[Action, ...] = ()) -> None:
        """Show a message in place until the next press. Its first sentence is the headline."""
        self.felt.side_bets.hide()
        headline, *rest = re.split(r"(?<=[.!?])\s+", message, maxsplit=1)
        self.felt.prompt.show_prompt(Prompt(headline, "".join(rest), tone, actions or self.felt.prompt.prompt.actions))

    def _add_chip(self, bettor: str, bet: str) -> None:
        self.bet_line.dismiss()
        chip = self.strip.rack.amount
        placed = sum(each.stake for each in self.controller.table.wagers if (each.seat, each.bet) == (bettor, bet))
        self.do(c.SetWagers((Wager(bettor, bet, placed + chip if chip else 0),)))

    def make_move(self, move: str) -> None:
        """Act on one of `TABLE_ACTIONS`, or on a button of the prompt bar."""
        if self.dialog:
            return
        self.bet_line.dismiss()
        self.entry.reset()
        table = self.controller.table
        plain = {"settle": c.Settle(), "repeat": c.RepeatWagers(), "cut_card": c.ToggleCutCard()}
        if move in plain:
            self.do(plain[move])
        elif move == "bet":
            self.felt.side_bets.hide()
            self.bet_line.open(table.rules)
        elif move == "burn" and table.may_burn and table.rules.burn is Burn.VALUE:
            self.entry.burning = True
            self.refresh()
        elif move == "burn":
            self.do(c.BurnCards())
        elif move == "accept" and (card := self._impossible):
            self.open_dialog("accept", card)
        else:
            self.open_dialog(move)

    def _open_payment(self, payout: object) -> None:
        if self.felt.scene.result and self.felt.scene.result.payouts:
            self.open_dialog("paid", payout)

    def open_dialog(self, name: str, *details: object) -> None:
        """Each dialog is a module in `dialogs`, loaded when first asked for."""
        try:
            self.dialog = import_module(f"tablekeeper_ui.live_table.dialogs.{name}").open_dialog(
                self, self.controller, *details
            )
        except Refusal as refused:
            self.tell(str(refused))
        else:
            assert self.dialog
            self.dialog.closed.connect(self._dialog_closed)

    def _dialog_closed(self) -> None:
        self.dialog = None
        self.setFocus()
        self.refresh()
