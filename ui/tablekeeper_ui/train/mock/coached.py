"""The coached table is the live table itself, on a scratch journal that goes when it does."""

import weakref
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtGui import QResizeEvent

from tablekeeper.entry.intents import Intent
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper.training.mock.coach import Coach
from tablekeeper.training.mock.run import MockSettings
from tablekeeper_ui.camera_feed.switch import CameraSwitch
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.felt.layout import rows_high
from tablekeeper_ui.felt.prompt import Prompt, confirming
from tablekeeper_ui.felt.scene import Scene
from tablekeeper_ui.kit.main_and_side import Areas
from tablekeeper_ui.live_table.view import LiveTable
from tablekeeper_ui.theme import TOUCH, px, scale
from tablekeeper_ui.train.mock.hand_keys import HandKeys

_FELT_WITHOUT_ROWS = 250


def _discard(controller: Controller, folder: TemporaryDirectory[str]) -> None:
    controller.close()
    folder.cleanup()


class CoachedTable(LiveTable):
    """A live table with a `Coach` to lay its wagers and work its virtual shoe."""

    def __init__(self, rules: HouseRules, choices: MockSettings, camera: CameraSwitch) -> None:
        folder = TemporaryDirectory(prefix="tablekeeper-mock-", ignore_cleanup_errors=True)
        controller = Controller(Path(folder.name) / "mock.db", rules, scratch=True)
        self._coach = Coach(choices)
        self._real = choices.real_stacks
        super().__init__(controller, None if choices.virtual else camera)
        self.destroyed.connect(weakref.finalize(self, _discard, controller, folder))
        self.setAccessibleName(tr("Mock table"))
        self._hand_keys = HandKeys(rules.names, back=True)
        self._hand_keys.setParent(self)
        self._hand_keys.setVisible(choices.virtual)
        self.strip.setVisible(not choices.virtual)
        controller.changed.connect(self._prepare)
        self._prepare()

    def has_room_for_roads(self, areas: Areas) -> bool:
        # The page's top line takes height that the live table has. The cards matter more than the roads.
        rows = rows_high(self.felt.scene.rules, areas.main.width() / scale()) - 1
        return areas.main.height() >= px(_FELT_WITHOUT_ROWS + TOUCH * rows)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._hand_keys.setGeometry(self.strip.geometry())

    def _prepare(self) -> None:
        if self.controller.failure:
            return
        if command := self._coach.between_coups(self.controller.table):
            self.do(command)

    def show_felt(self, scene: Scene, prompt: Prompt, *, bets_open: bool) -> None:
        super().show_felt(replace(scene, real=self._real), prompt, bets_open=bets_open)

    def refresh(self) -> None:
        super().refresh()
        bar = self.felt.prompt
        table = self.controller.table
        if self.wagers.active:
            return
        if self._coach.has_card_to_give(table):
            bar.show_prompt(replace(bar.prompt, actions=(confirming(tr("Deal a card")),)))
        elif table.wagers and not table.coup.size and not table.must_burn and not self.entry.burning:
            detail = f"{tr('Set out these wagers, make the call, then enter each card.')} {bar.prompt.detail}"
            bar.show_prompt(replace(bar.prompt, detail=detail))

    def deliver(self, intent: Intent) -> bool:
        return self._coach.ignores(intent) or super().deliver(intent)

    def receive(self, intent: Intent) -> bool:
        card = None if self.dialog or self.wagers.active else self._coach.draw(intent, self.controller.table)
        if card is None:
            return super().receive(intent)
        self.do(card)
        return True
