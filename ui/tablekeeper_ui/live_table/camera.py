"""The camera at the live table: it enters cards, raises misdeals, and settles a coup when the felt is cleared."""

from typing import TYPE_CHECKING

from tablekeeper.camera.steps import CameraStep, FeltCleared, Misdealt
from tablekeeper.entry.intents import Cancel, EnterCard, Intent
from tablekeeper.errors import TablekeeperError
from tablekeeper.game.calls import explain
from tablekeeper.game.cards import Card
from tablekeeper.game.coup import CardPlace, Coup
from tablekeeper.game.misdeal import DrawnCard, Misdeal, show_hands
from tablekeeper.table import commands as c
from tablekeeper.table.events import MisdealRuled
from tablekeeper.text import tr
from tablekeeper_ui.camera.entry import CameraEntry
from tablekeeper_ui.camera.picture import CameraPicture
from tablekeeper_ui.camera.prompts import cancelling
from tablekeeper_ui.felt.prompt import Prompt, Tone, confirming
from tablekeeper_ui.live_table import actions
from tablekeeper_ui.live_table.dialogs.misdeal import MisdealDialog
from tablekeeper_ui.live_table.prompts import button_for

if TYPE_CHECKING:
    from tablekeeper_ui.live_table.view import LiveTable


class LiveCamera(CameraEntry):
    """Gives the live table the same commands as the keys do."""

    def __init__(self, live: "LiveTable", picture: CameraPicture) -> None:
        super().__init__(live, picture)
        self._live = live
        # What the camera saw of a coup that went wrong, until the table goes on or a ruling is made.
        self._seen: tuple[DrawnCard, ...] = ()
        self._seen_in: object = None
        self._ruling = self._last_ruling()

    @property
    def coup(self) -> Coup:
        return self._live.table.coup

    @property
    def number(self) -> object:
        table = self._live.table
        return self._live.controller.journal, table.shoe_number, table.number

    @property
    def is_taking_cards(self) -> bool:
        return not (self._live.dialog or self._live.entry.chosen)

    @property
    def may_replace(self) -> bool:
        return not self.follower.is_finished

    def next_step(self) -> CameraStep | None:
        burning = self._live.entry.burning or self._live.table.must_burn
        # The card that is turned for the burn may lie in either area.
        return self.follower.next_step(self.coup, self.number, self.rules.entry_order, any_hand=burning)

    def enter(self, intent: EnterCard) -> None:
        live = self._live
        burn = live.table.burn
        try:
            command = live.entry.command(intent, live.table)
        except TablekeeperError as problem:
            live.show_refusal(problem)
            return
        if command:
            live.do(command)
        if live.table.burn != burn:
            self.follower.ignore(*self.follower.waiting())
        elif live.wagers.active and live.table.coup.size:
            # What is half typed is not lost, but a card is now known.
            live.wagers.late = True
            live.refresh()

    def replace(self, place: CardPlace, card: Card) -> None:
        self._live.do(c.ReplaceCard(place, card))

    def _last_ruling(self) -> MisdealRuled | None:
        """Of the coup in play, or else of the one just finished."""
        table = self._live.table
        return table.last_ruling(table.number - 1 if table.showing else table.number)

    def catch_up(self) -> None:
        table = self._live.table
        ruling = self._last_ruling()
        voided = table.showing and table.played[-1].void
        if (ruling and ruling != self._ruling) or (voided and self.follower.is_finished):
            self.follower.take_as_ruled(table.coup)
            self._forget_seen()
        self._ruling = ruling
        super().catch_up()
        self._name_what_is_asked()

    def _name_what_is_asked(self) -> None:
        """The table may want the suit of a card that was typed. The camera can see it."""
        asked = self._live.table.undetermined() if self.is_taking_cards else None
        if asked and (card := self.follower.card_at(asked.question.place)):
            self._live.controller.do(c.NameCard(asked.question.place, card))

    def act_on(self, step: Misdealt | FeltCleared) -> None:
        live = self._live
        if isinstance(step, FeltCleared) and step.as_entered and live.table.coup.complete:
            # A late wager that is half typed must still find its coup open.
            if not live.wagers.active:
                live.do(c.Settle())
            return
        self._seen = step.drawn
        self._seen_in = self.number
        live.refresh()
        if isinstance(step, Misdealt) and not live.wagers.active:
            self._open_misdeal()

    def _open_misdeal(self) -> None:
        self._live.watch(MisdealDialog(self._live, self._live.controller, self._seen))

    def _forget_seen(self) -> None:
        if self._seen:
            self._seen = ()
            self._live.refresh()

    @property
    def _has_seen_a_fault(self) -> bool:
        return bool(self._seen) and self._seen_in == self.number

    def prompt_over(self, prompt: Prompt) -> Prompt:
        prompt = super().prompt_over(prompt)
        if self.question or not self._has_seen_a_fault or not self.is_taking_cards:
            return prompt
        table = self._live.table
        names = table.rules.names
        hands = show_hands(Misdeal(self._seen).laid, names)
        detail = tr("The camera saw: {hands}.", hands=hands)
        if any(drawn.card is None for drawn in self._seen):
            detail = f"{detail} {tr('A card was not read.')}"
        if table.coup.size and not table.coup.complete:
            detail = f"{detail} {explain(table.coup, names, table.rules.entry_order)}"
        misdeal = button_for(actions.MISDEAL, tr("Misdeal"))
        if not self.follower.is_left_open:
            headline = tr("A card too many, or in the wrong hand")
            return Prompt(headline, detail, Tone.REFUSAL, (cancelling(tr("It was not")), misdeal))
        way_on = confirming(tr("Settle")) if table.coup.complete else button_for(actions.VOID, tr("Void"))
        return Prompt(
            tr("The cards were cleared, but the coup is not settled"), detail, Tone.REFUSAL, (misdeal, way_on)
        )

    def take(self, intent: Intent) -> bool:
        if self._has_seen_a_fault and self.is_taking_cards:
            if intent == actions.MISDEAL.intent:
                self._open_misdeal()
                return True
            if isinstance(intent, Cancel) and not self.question and not self.follower.is_left_open:
                self.follower.take_as_ruled(self.coup)
                self._forget_seen()
                return True
        return super().take(intent)
