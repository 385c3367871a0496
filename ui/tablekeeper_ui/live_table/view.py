"""The live table: intents go to the controller as commands, and the widgets draw what it has committed."""

from dataclasses import replace

from PySide6.QtGui import QResizeEvent

from tablekeeper.betting.settlement import Payout
from tablekeeper.entry import intents
from tablekeeper.entry.intents import Intent
from tablekeeper.entry.table_entry import TableEntry
from tablekeeper.errors import ImpossibleCard, TablekeeperError
from tablekeeper.table import commands as c
from tablekeeper.text import localise, tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.editors.table_view import TableView
from tablekeeper_ui.felt.roads import RoadsPanel
from tablekeeper_ui.felt.scene import Scene
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.layouts import column
from tablekeeper_ui.kit.main_and_side import Areas
from tablekeeper_ui.live_table import actions
from tablekeeper_ui.live_table.actions import TABLE_ACTIONS, TableAction
from tablekeeper_ui.live_table.dialogs import factories
from tablekeeper_ui.live_table.geometry import arrange
from tablekeeper_ui.live_table.prompts import button_for, prompt_for
from tablekeeper_ui.live_table.side_column import SideColumn

_ACTION_OF_KEY = {action.letter: action for action in (*TABLE_ACTIONS, actions.ACCEPT)}


class LiveTable(TableView):
    """A table that keeps a journal, with its settlement, its shoe and its roads."""

    def __init__(self, controller: Controller) -> None:
        scene = Scene.of(controller.table)
        super().__init__(scene)
        self.setAccessibleName(tr("Table"))
        self.controller = controller
        self.entry = TableEntry()
        self.dialog: Dialog | None = None
        self._impossible_card: c.DealCard | c.NameCard | None = None
        self.roads = RoadsPanel()
        self.roads.setParent(self)
        first_steps = tr(
            "No wagers yet.\n\nPick a chip and touch a box, or press B and type 3 banker 100.\n\nF1 lists the keys."
        )
        self.column = SideColumn(controller.table, first_steps)
        self.settlement = self.column.settlement
        self.shoe = self.column.shoe
        self.side.setLayout(column(self.column))
        self.settlement.list.touched.connect(self._open_payment)
        controller.changed.connect(self.refresh)
        self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        areas = arrange(self.rect(), self.has_room_for_roads)
        self.felt.setGeometry(areas.felt)
        self.strip.setGeometry(areas.keys)
        self.side.setGeometry(areas.side)
        self.roads.setGeometry(areas.roads)
        self.roads.setVisible(not areas.roads.isEmpty())

    def has_room_for_roads(self, areas: Areas) -> bool:
        """Whether to show the roads, if that leaves these areas for the rest."""
        return True

    def refresh(self) -> None:
        """Draw the table as the journal has it."""
        table = self.controller.table
        scene = Scene.of(table, self.entry.aim)
        self.felt.show_scene(replace(scene, next=None) if self.entry.burning else scene)
        self.column.show_table(table, scene)
        self.roads.show_played(table.scored, table.rules.names)
        self.strip.show_rack(table.rules, betting=not table.coup.size)
        self._impossible_card = None
        self.felt.prompt.show_prompt(prompt_for(table, self.entry.burning))

    def receive(self, intent: Intent) -> bool:
        if self.dialog:
            return False
        self.bet_line.dismiss()
        match intent:
            case intents.TurnPage(pages) | intents.MoveCursor(down=pages):
                self.settlement.turn_page(pages)
            case intents.Shortcut(key) if key in _ACTION_OF_KEY:
                self._perform(_ACTION_OF_KEY[key])
            case intents.PointAtSpot():
                self._enter(self.chip_placed(intent))
            case intents.Shortcut():
                return False
            case _:
                self._enter(intent)
        # Esc goes on to the window, which closes its notice.
        return not isinstance(intent, intents.Cancel)

    def _enter(self, intent: Intent) -> None:
        if command := self.entry.command(intent, self.controller.table):
            self.do(command)
        else:
            self.felt.side_bets.hide()
            self.refresh()

    def do(self, command: c.Command) -> None:
        """Carry out a command, or show in place why not."""
        problem = self.controller.do(command)
        if problem is None:
            return
        self.refresh()
        if isinstance(problem, ImpossibleCard) and isinstance(command, c.DealCard | c.NameCard):
            self._offer_to_accept(command, problem)
        else:
            self.show_refusal(problem)

    def _offer_to_accept(self, command: c.DealCard | c.NameCard, problem: TablekeeperError) -> None:
        ways_on = (button_for(actions.ACCEPT, localise(actions.ACCEPT.name)), button_for(actions.VOID, tr("Void")))
        detail = f"{problem.detail} {tr('Check the card and enter it again.')}".strip()
        self.tell(problem.headline, detail, actions=ways_on)
        self._impossible_card = command

    def perform_action(self, move: str) -> None:
        """Do what the key of one of `TABLE_ACTIONS` does, given its id."""
        self.deliver(next(action.intent for action in TABLE_ACTIONS if action.id == move))

    def _perform(self, action: TableAction) -> None:
        self.entry.reset()
        match action:
            case actions.BET:
                self.felt.side_bets.hide()
                self.bet_line.open(self.controller.table.rules)
            case actions.REPEAT:
                self.do(c.RepeatWagers())
            case actions.CUT_CARD:
                self.do(c.ToggleCutCard())
            case actions.BURN:
                self._burn()
            case actions.ACCEPT:
                if self._impossible_card:
                    self._watch(factories.accept(self, self.controller, self._impossible_card))
            case _:
                self._watch(factories.DIALOGS[action](self, self.controller))

    def _burn(self) -> None:
        if command := self.entry.burn(self.controller.table):
            self.do(command)
        else:
            self.refresh()

    def _open_payment(self, payout: Payout | None) -> None:
        result = self.felt.scene.result
        if result and result.payouts:
            self._watch(factories.paid(self, self.controller, payout))

    def _watch(self, dialog: Dialog) -> None:
        """Hold the table's intents back until a dialog closes."""
        self.dialog = dialog
        dialog.closed.connect(self._dialog_closed)

    def _dialog_closed(self) -> None:
        self.dialog = None
        self.setFocus()
        self.refresh()
