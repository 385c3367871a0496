"""The coached table is the live table itself, on a scratch journal that goes when it does."""

import weakref
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace as amended
from PySide6.QtGui import QResizeEvent

from tablekeeper.game.coup import Hand
from tablekeeper.house.rules import HouseRules
from tablekeeper.table import commands as c
from tablekeeper.table.decide import refusal
from tablekeeper.text import tr
from tablekeeper.training.mock.run import Choices
from tablekeeper.training.mock.virtual import from_the_shoe, suggested
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.felt.layout import plan_rows
from tablekeeper_ui.felt.prompt import Action
from tablekeeper_ui.inputs.keyboard import Means, Press
from tablekeeper_ui.live_table.view import LiveTable
from tablekeeper_ui.theme import TOUCH, px, scale
from tablekeeper_ui.train.mock.hand_keys import HandKeys

_DRAW = "draw"
_FELT_WITHOUT_ROWS = 250


def _discard(controller: Controller, folder: TemporaryDirectory[str]) -> None:
    controller.close()
    folder.cleanup()


class CoachedTable(LiveTable):
    def __init__(self, rules: HouseRules, choices: Choices) -> None:
        folder = TemporaryDirectory(prefix="tablekeeper-mock-", ignore_cleanup_errors=True)
        controller = Controller(Path(folder.name) / "mock.db", rules)
        self._choices = choices
        super().__init__(controller)
        self.destroyed.connect(weakref.finalize(self, _discard, controller, folder))
        self.setAccessibleName(tr("Mock table"))
        self._coups = 0
        self._laid_for: tuple[int, int] | None = None
        self._shoe_keys = HandKeys(rules.names, self.press, back=True)
        self._shoe_keys.setParent(self)
        self._shoe_keys.setVisible(choices.virtual)
        self.strip.setVisible(not choices.virtual)
        controller.changed.connect(self._prepare)
        self._prepare()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        # The page's top line takes height that the live table has. The cards matter more than the roads.
        rows = len(plan_rows(self.felt.scene.rules, self.felt.width() / scale()))
        short = self.felt.height() < px(_FELT_WITHOUT_ROWS + TOUCH * rows)
        self.roads.setVisible(not short)
        if short:
            more = self.roads.geometry().bottom() - self.side.geometry().bottom()
            self.strip.move(self.strip.x(), self.strip.y() + more)
            for part in (self.felt, self.side):
                part.resize(part.width(), part.height() + more)
        self._shoe_keys.setGeometry(self.strip.geometry())

    def _prepare(self) -> None:
        """Between coups the virtual shoe looks after itself, and the simulated bettors bet."""
        table, choices = self.controller.table, self._choices
        if table.coup.size or self.controller.failure:
            return
        if choices.virtual and not isinstance(command := from_the_shoe(table, choices.seed), c.DealCard):
            self.do(command)
        elif self._laid_for != (table.shoe_number, table.number) and not table.wagers:
            wagers = c.SetWagers(suggested(table.rules, choices.level, choices.seed, self._coups + 1))
            if not refusal(table, wagers):
                self._laid_for, self._coups = (table.shoe_number, table.number), self._coups + 1
                self.do(wagers)

    @property
    def _drawing(self) -> bool:
        return self._choices.virtual and not self.controller.table.coup.complete

    def refresh(self) -> None:
        super().refresh()
        bar, table = self.felt.prompt, self.controller.table
        if self._drawing:
            bar.show_prompt(replace(bar.prompt, actions=(Action(_DRAW, tr("Deal a card  ⏎"), primary=True),)))
        elif table.wagers and not table.coup.size and not table.must_burn and not self.entry.burning:
            detail = f"{tr('Set out these wagers, make the call, then enter each card.')} {bar.prompt.detail}"
            bar.show_prompt(replace(bar.prompt, detail=detail))

    def press(self, press: Press) -> None:
        if not self._choices.virtual or press.means in (Means.BACK, Means.LETTER):
            super().press(press)
        elif press.means is Means.AIM or (press.means is Means.ENTER and self._drawing):
            command = from_the_shoe(self.controller.table, self._choices.seed)
            aimed = press.value and isinstance(command, c.DealCard)
            self.do(amended(command, aim=Hand(press.value)) if aimed else command)
        elif press.means is Means.ENTER:
            super().press(press)

    def make_move(self, move: str) -> None:
        if move == _DRAW:
            self.press(Press(Means.ENTER))
        else:
            super().make_move(move)
