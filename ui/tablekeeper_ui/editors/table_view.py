"""The whole table as the dealer sees it. The live table and the mock table both build on it."""

from dataclasses import replace
from typing import Protocol

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tablekeeper.betting.bets import Wager
from tablekeeper.entry.intents import Intent, PlaceWagers, PointAtSpot
from tablekeeper.entry.keys import Expecting, KeyPress
from tablekeeper.entry.wager_entry import WagerEntry
from tablekeeper.errors import TablekeeperError
from tablekeeper.table.commands import Command
from tablekeeper.table.state import Table
from tablekeeper_ui.editors.bet_line import BetLine
from tablekeeper_ui.editors.card_keys import CardKeyStrip
from tablekeeper_ui.editors.stake_keys import COMMON_STAKES
from tablekeeper_ui.editors.wager_prompts import with_wager_entry
from tablekeeper_ui.felt.felt import Felt
from tablekeeper_ui.felt.prompt import Action, Prompt, Tone
from tablekeeper_ui.felt.scene import Scene
from tablekeeper_ui.inputs.keyboard import read_key
from tablekeeper_ui.inputs.route import Receiver
from tablekeeper_ui.kit.problems import as_shown


class Onlooker(Protocol):
    """Something that follows a table, such as the camera, and may put a question of its own on the prompt bar."""

    def prompt_over(self, prompt: Prompt) -> Prompt:
        """What the bar is to show in place of the table's own prompt."""

    def take(self, intent: Intent) -> bool:
        """Act on an intent before the table does, and say whether that was all."""


class TableView(Receiver):
    """A felt with its card keys and bet line, and a `side` column. Subclasses fill that, and place all three.

    It is the `WagerHost` of `wagers`, so a subclass gives its table and carries out commands on it.
    """

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.felt = Felt(scene)
        self.strip = CardKeyStrip(scene.rules)
        self.side = QWidget()
        for part in (self.felt, self.strip, self.side):
            part.setParent(self)
        self.onlooker: Onlooker | None = None
        self.wagers = WagerEntry(self)
        self.bet_line = BetLine(self.felt.prompt, self)
        self.bet_line.edited.connect(self._line_edited)

    @property
    def table(self) -> Table:
        raise NotImplementedError

    @property
    def earlier_wagers(self) -> tuple[Wager, ...]:
        raise NotImplementedError

    @property
    def chip_in_hand(self) -> int:
        return self.strip.rack.amount

    @property
    def dealing(self) -> bool:
        """Whether the keys are for bets and cards, so that the felt must say for which."""
        return True

    def carry_out(self, command: Command) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        """Draw everything again. The felt is drawn through `show_felt`."""
        raise NotImplementedError

    def catch_wager(self, press: KeyPress) -> bool:
        """Whether a key has shown the last few to be a wager, which is then on the bet line."""
        raise NotImplementedError

    @property
    def expecting(self) -> Expecting:
        return Expecting.STAKES if self.wagers.active else Expecting.CARDS

    def keyPressEvent(self, event: QKeyEvent) -> None:
        press = read_key(event)
        try:
            caught = press is not None and self.catch_wager(press)
        except TablekeeperError as problem:
            self.refresh()
            self.show_refusal(problem)
            return
        if caught:
            self.forget_keys()
            self.refresh()
        else:
            super().keyPressEvent(event)

    def deliver(self, intent: Intent) -> bool:
        if self.onlooker and not self.wagers.active and self.onlooker.take(intent):
            return True
        return super().deliver(intent)

    def take_wagers(self, intent: Intent) -> bool:
        """Act on an intent if it is about wagers, and say whether it was."""
        was_active = self.wagers.active
        try:
            taken = self.wagers.receive(intent)
        except TablekeeperError:
            self.refresh()
            raise
        if taken and not isinstance(intent, PointAtSpot | PlaceWagers) and self.wagers.stake is None:
            self.felt.side_bets.hide()
        if taken or was_active:
            self.refresh()
        return taken

    def _line_edited(self, text: str) -> None:
        self.wagers.line = text
        self.refresh()

    def show_felt(self, scene: Scene, prompt: Prompt, *, bets_open: bool) -> None:
        """Draw a scene and its prompt, with whatever wagers are half entered."""
        wagers = self.wagers
        wagers.follow()
        seat = wagers.walk.seat if wagers.walk else ""
        reading = wagers.reading if wagers.active else None
        pending = reading.draft.changes if reading else ()
        scene = replace(scene, pending=pending, seat_in_hand=seat, betting=wagers.active if self.dealing else None)
        self.felt.show_scene(replace(scene, next=None) if wagers.active else scene)
        if self.onlooker:
            prompt = self.onlooker.prompt_over(prompt)
        self.felt.prompt.show_prompt(with_wager_entry(prompt, wagers))
        self.strip.show_rack(scene.rules, betting=bets_open or wagers.late)
        if wagers.stake is None:
            self.strip.hide_stake_keys()
        else:
            self.strip.show_stake_keys(wagers.stake, wagers.common_stakes(COMMON_STAKES))
        if reading and wagers.line is not None:
            self.bet_line.show_line(wagers.line, reading, late=wagers.late)
        else:
            self.bet_line.dismiss()

    def tell(
        self, headline: str, detail: str = "", tone: Tone = Tone.REFUSAL, actions: tuple[Action, ...] = ()
    ) -> None:
        """Show a message on the prompt bar until the next intent. Without `actions`, the bar's buttons stay."""
        self.felt.side_bets.hide()
        bar = self.felt.prompt
        if self.wagers.line is not None:
            self.bet_line.show_problem(f"{headline} {detail}".strip(), self.wagers.reading.fault)
        elif self.wagers.walk and not detail:
            # The keys of the walk stay in sight.
            bar.show_prompt(replace(bar.prompt, headline=headline, tone=tone))
        else:
            bar.show_prompt(Prompt(headline, detail, tone, actions or bar.prompt.actions))

    def show_hint(self, headline: str, detail: str) -> None:
        self.tell(headline, detail, Tone.WARNING)

    def show_refusal(self, problem: TablekeeperError) -> None:
        shown = as_shown(problem)
        self.tell(shown.headline, shown.detail)

    def focusNextPrevChild(self, forward: bool) -> bool:
        # Tab must not carry the card keys away.
        return not self.hasFocus() and super().focusNextPrevChild(forward)
