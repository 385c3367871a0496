"""What the trainee's table and the assessor's have in common."""

from dataclasses import replace
from typing import TYPE_CHECKING

from msgspec import structs
from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedWidget

from tablekeeper.betting.bets import Wager
from tablekeeper.entry.intents import Intent
from tablekeeper.entry.keys import KeyPress
from tablekeeper.errors import TablekeeperError
from tablekeeper.table.commands import Command
from tablekeeper.table.pit import Pit
from tablekeeper.table.state import Table
from tablekeeper.text import tr
from tablekeeper.training.mock.entry import moves_for
from tablekeeper.training.mock.trainee_coup import Stage, TraineeCoup
from tablekeeper_ui.camera.holder import CameraHolder
from tablekeeper_ui.camera_feed.switch import CameraSwitch
from tablekeeper_ui.editors.table_view import Onlooker, TableView
from tablekeeper_ui.felt.prompt import Prompt
from tablekeeper_ui.felt.scene import Scene
from tablekeeper_ui.kit.main_and_side import TWO_ROWS_OF_KEYS, inside_page, main_and_side
from tablekeeper_ui.live_table.actions import LATE
from tablekeeper_ui.live_table.prompts import repeat_button
from tablekeeper_ui.theme import px

if TYPE_CHECKING:
    from tablekeeper_ui.camera.picture import CameraPicture

_PICTURE_HEIGHT = 130


class CoupView(TableView):
    """A table that shows one mock coup at a time. With `betting`, wagers can be entered on it.

    `moved` carries each move, and its receiver answers with `show_coup` or `show_refusal`.
    """

    moved = Signal(object)

    def __init__(self, coup: TraineeCoup, *, betting: bool) -> None:
        super().__init__(Scene(coup.rules, concealed=True))
        self.setAccessibleName(tr("Mock table"))
        self.trainee_coup = coup
        self.coups_begun = 0
        self.camera: CameraHolder | None = None
        self.key_area = QStackedWidget(self)
        self._betting = betting
        self._earlier: tuple[Wager, ...] = ()
        self._last_wagers: tuple[Wager, ...] = ()
        self._refused: TablekeeperError | None = None

    def use_camera(self, switch: CameraSwitch) -> None:
        """Follow the camera whenever it is on. Its picture goes at the foot of the side column."""
        self.camera = CameraHolder(self, switch, self._follow_camera)
        self.camera.setFixedHeight(px(_PICTURE_HEIGHT))
        if side := self.side.layout():
            side.addWidget(self.camera)

    def _follow_camera(self, picture: "CameraPicture") -> Onlooker:
        from tablekeeper_ui.train.mock.camera import MockCamera

        return MockCamera(self, picture)

    def resizeEvent(self, event: QResizeEvent) -> None:
        areas = main_and_side(inside_page(self.rect()), TWO_ROWS_OF_KEYS)
        self.felt.setGeometry(areas.main)
        self.key_area.setGeometry(areas.keys)
        self.side.setGeometry(areas.side)

    def show_coup(self, coup: TraineeCoup) -> None:
        next_coup_starts = self.trainee_coup.stage is Stage.SETTLED and coup.began is None
        if next_coup_starts:
            self.coups_begun += 1
            self._earlier += self.trainee_coup.wagers
            # Wagers that come ready laid are not to be mixed with the last coup's.
            self._last_wagers = () if coup.wagers else self.trainee_coup.wagers
        self.trainee_coup = coup
        self.refresh()

    def show_table(self, scene: Scene, prompt: Prompt) -> None:
        """Draw the felt, and offer the last coup's wagers again while bets are open."""
        bets_open = self.takes_wagers and not self.trainee_coup.coup.size
        if bets_open and self._last_wagers:
            prompt = replace(prompt, actions=(repeat_button(self.table), *prompt.actions))
        self.show_felt(scene, prompt, bets_open=bets_open)

    @property
    def dealing(self) -> bool:
        return self.trainee_coup.stage is Stage.DEALING

    @property
    def takes_wagers(self) -> bool:
        return self._betting and self.dealing

    def took_as_wagers(self, intent: Intent) -> bool:
        # A trainee's wagers are not on record, so there are no late ones.
        return self.takes_wagers and intent != LATE.intent and self.take_wagers(intent)

    @property
    def table(self) -> Table:
        return structs.replace(self.trainee_coup.table, pit=Pit(last_wagers=self._last_wagers))

    @property
    def earlier_wagers(self) -> tuple[Wager, ...]:
        return self._earlier

    def carry_out(self, command: Command) -> None:
        for move in moves_for(command, self.table):
            self._refused = None
            self.moved.emit(move)
            if self._refused:
                raise self._refused

    def catch_wager(self, press: KeyPress) -> bool:
        return self.takes_wagers and not self.trainee_coup.packet and self.wagers.catch(press)

    def show_refusal(self, problem: TablekeeperError) -> None:
        self._refused = problem
        super().show_refusal(problem)

    def show_hint(self, headline: str, detail: str) -> None:
        # With a virtual or a stacked shoe no card is typed, so advice on typing one would mislead.
        if not self.trainee_coup.packet:
            super().show_hint(headline, detail)
