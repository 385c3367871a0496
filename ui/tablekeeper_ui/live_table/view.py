"""The live table: intents go to the controller as commands, and the widgets draw what it has committed."""

from dataclasses import replace
from typing import TYPE_CHECKING

from msgspec import structs
from PySide6.QtGui import QResizeEvent

from tablekeeper.betting.bets import Wager
from tablekeeper.betting.settlement import Payout
from tablekeeper.entry import intents
from tablekeeper.entry.intents import Intent
from tablekeeper.entry.keys import KeyPress
from tablekeeper.entry.table_entry import TableEntry
from tablekeeper.entry.wager_entry import BetsClosed
from tablekeeper.errors import ImpossibleCard, TablekeeperError
from tablekeeper.game.coup import CardPlace
from tablekeeper.table import commands as c
from tablekeeper.table.state import Table
from tablekeeper.text import localise, tr, trn
from tablekeeper_ui.camera.holder import CameraHolder
from tablekeeper_ui.camera_feed.switch import CameraSwitch
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.editors.table_view import Onlooker, TableView
from tablekeeper_ui.felt.prompt import Prompt, Tone
from tablekeeper_ui.felt.roads import RoadsPanel
from tablekeeper_ui.felt.scene import Scene
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.layouts import column
from tablekeeper_ui.kit.main_and_side import Areas
from tablekeeper_ui.live_table import actions
from tablekeeper_ui.live_table.actions import TABLE_ACTIONS, TableAction
from tablekeeper_ui.live_table.dialogs import factories
from tablekeeper_ui.live_table.geometry import arrange, with_camera
from tablekeeper_ui.live_table.prompts import button_for, correcting_prompt, prompt_for, suit_first_prompt
from tablekeeper_ui.live_table.side_column import SideColumn

if TYPE_CHECKING:
    from tablekeeper_ui.camera.picture import CameraPicture

_ACTION_OF: dict[Intent, TableAction] = {action.intent: action for action in TABLE_ACTIONS}
_CardCommand = c.DealCard | c.NameCard | c.ReplaceCard


class LiveTable(TableView):
    """A table that keeps a journal, with its settlement, its shoe and its roads. It can follow a `camera`."""

    def __init__(self, controller: Controller, camera: CameraSwitch | None = None) -> None:
        scene = Scene.of(controller.table)
        super().__init__(scene)
        self.setAccessibleName(tr("Table"))
        self.controller = controller
        self.entry = TableEntry()
        self.dialog: Dialog | None = None
        self._impossible_card: _CardCommand | None = None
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
        self.camera = CameraHolder(self, camera, self._follow_camera) if camera else None
        if self.camera:
            self.camera.switched.connect(self._arrange)
        controller.opened.connect(self._forget_entry)
        controller.changed.connect(self.refresh)
        self.refresh()

    def _follow_camera(self, picture: "CameraPicture") -> Onlooker:
        from tablekeeper_ui.live_table.camera import LiveCamera

        return LiveCamera(self, picture)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        areas = arrange(self.rect(), self.has_room_for_roads)
        if self.camera and self.camera.picture:
            areas, picture = with_camera(areas)
            self.camera.setGeometry(picture)
        self.felt.setGeometry(areas.felt)
        self.strip.setGeometry(areas.keys)
        self.side.setGeometry(areas.side)
        self.roads.setGeometry(areas.roads)
        self.roads.setVisible(not areas.roads.isEmpty())

    def has_room_for_roads(self, areas: Areas) -> bool:
        """Whether to show the roads, if that leaves these areas for the rest."""
        return True

    @property
    def table(self) -> Table:
        return self.controller.table

    @property
    def earlier_wagers(self) -> tuple[Wager, ...]:
        return tuple(wager for played in self.table.played for wager in played.wagers)

    def carry_out(self, command: c.Command) -> None:
        if problem := self.controller.do(command):
            raise problem

    def catch_wager(self, press: KeyPress) -> bool:
        if self.dialog or not self.wagers.catch(press, burning=self.entry.burning):
            return False
        self.entry.reset()
        return True

    def _forget_entry(self) -> None:
        self.entry.reset()
        self.wagers.reset()

    def refresh(self) -> None:
        """Draw the table as the journal has it."""
        table = self.table
        entry = self.entry
        scene = Scene.of(table, entry.aim)
        self.column.show_table(table, scene)
        self.roads.show_played(table.scored, table.rules.names)
        self._impossible_card = None
        if self.wagers.active and table.showing:
            # The last result leaves the felt to the new wagers. Its payments stay listed.
            scene = Scene.of(structs.replace(table, showing=False))
        if entry.burning or entry.chosen:
            scene = replace(scene, next=None, chosen_card=entry.chosen)
        if place := self._suit_to_come_first():
            scene = replace(scene, asked=place)
        self.show_felt(scene, self._prompt(), bets_open=not table.coup.size)

    def _suit_to_come_first(self) -> CardPlace | None:
        """The card that a suit key would go to, if the result waits for the suit of another."""
        asked = self.table.undetermined()
        if asked is None or asked.question.rank:
            return None
        place = self.entry.suit_goes_to(self.table)
        return None if place == asked.question.place else place

    def _prompt(self) -> Prompt:
        if self.entry.chosen:
            return correcting_prompt(self.table, self.entry.chosen)
        if place := self._suit_to_come_first():
            return suit_first_prompt(self.table, place)
        return prompt_for(self.table, self.entry.burning)

    def receive(self, intent: Intent) -> bool:
        if self.dialog:
            return False
        if isinstance(intent, intents.TurnPage | intents.MoveCursor):
            self.settlement.turn_page(intent.pages if isinstance(intent, intents.TurnPage) else intent.down)
            return True
        if self._took_wagers(intent):
            return True
        if intent == actions.ACCEPT.intent and self._impossible_card:
            self.watch(factories.accept(self, self.controller, self._impossible_card))
        elif intent in _ACTION_OF and intent != actions.CORRECT.intent:
            self._perform(_ACTION_OF[intent])
        elif isinstance(intent, intents.Shortcut) and intent not in _ACTION_OF:
            return False
        else:
            self._enter(intent)
        # Esc goes on to the window, which closes its notice.
        return not isinstance(intent, intents.Cancel)

    def _took_wagers(self, intent: Intent) -> bool:
        entry = self.entry
        if not self.take_wagers(intent):
            return False
        if entry.aim or entry.burning or entry.chosen:
            entry.reset()
            self.refresh()
        return True

    def _enter(self, intent: Intent) -> None:
        command = self.entry.command(intent, self.table)
        if isinstance(command, c.Settle) and self.felt.scene.result and self.settlement.unseen_below:
            self._show_more_payments()
        elif isinstance(command, c.Settle) and self.table.undetermined():
            # The question turns red and stays, because it says which card lacks what.
            self.refresh()
            question = self._prompt()
            self.tell(question.headline, question.detail)
        elif command:
            self.do(command)
        else:
            self.felt.side_bets.hide()
            self.refresh()

    def _show_more_payments(self) -> None:
        unseen = self.settlement.unseen_below
        self.settlement.turn_page(1)
        headline = trn(
            "Not settled yet: {n} more wager is listed", "Not settled yet: {n} more wagers are listed", unseen
        )
        self.tell(headline, tr("Take and pay what the list now shows, then press Enter again."), Tone.WARNING)

    def show_refusal(self, problem: TablekeeperError) -> None:
        if isinstance(problem, BetsClosed):
            way_on = tr("If the wager was on the felt in time, press {key} to enter it late.", key=actions.LATE.letter)
            self.tell(problem.headline, way_on)
        else:
            super().show_refusal(problem)

    def do(self, command: c.Command) -> None:
        """Carry out a command, or show in place why not."""
        problem = self.controller.do(command)
        if problem is None:
            return
        self.refresh()
        if isinstance(problem, ImpossibleCard) and isinstance(command, _CardCommand):
            self._offer_to_accept(command, problem)
        else:
            self.show_refusal(problem)

    def _offer_to_accept(self, command: _CardCommand, problem: TablekeeperError) -> None:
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
            case actions.CUT_CARD:
                self.do(c.ToggleCutCard())
            case actions.BURN:
                self._burn()
            case _:
                self.watch(factories.DIALOGS[action](self, self.controller))

    def _burn(self) -> None:
        if command := self.entry.burn(self.controller.table):
            self.do(command)
        else:
            self.refresh()

    def _open_payment(self, payout: Payout | None) -> None:
        result = self.felt.scene.result
        if result and result.payouts and not self.wagers.active:
            self.watch(factories.paid(self, self.controller, payout))

    def watch(self, dialog: Dialog) -> None:
        """Hold the table's intents back until a dialog closes."""
        self._forget_entry()
        self.dialog = dialog
        dialog.closed.connect(self._dialog_closed)

    def _dialog_closed(self) -> None:
        self.dialog = None
        self.setFocus()
        self.refresh()
