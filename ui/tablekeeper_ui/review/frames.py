"""One moment of a past coup, as the table's widgets draw it."""

from typing import NamedTuple

from tablekeeper.audit.audited import AuditedCoup
from tablekeeper.audit.review.coup import (
    as_due,
    first_cards,
    first_settled,
    has_original,
    number_of,
    original_cards,
    result_label,
)
from tablekeeper.audit.review.late_wagers import LateWagers
from tablekeeper.entry.intents import MoveCursor, Shortcut
from tablekeeper.game.calls import calls, explain
from tablekeeper.game.coup import Coup, EntryOrder
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper_ui.felt.prompt import Action, Prompt, Tone
from tablekeeper_ui.felt.scene import Scene

SWAP_ORIGINAL = Shortcut("O")


class Frame(NamedTuple):
    """A coup with some of its cards out, or with None, all of them.

    With `original`, it is the coup as it stood before any ruling or amendment.
    """

    coup: AuditedCoup
    rules: HouseRules
    cards_out: int | None = None
    original: bool = False

    @property
    def cards(self) -> Coup:
        """Every card of the coup, out or not."""
        cards = original_cards(self.coup) if self.original else self.coup.coup
        return cards or Coup()

    @property
    def finished(self) -> bool:
        return self.cards_out is None

    def stepped(self, step: int) -> "Frame":
        """The frame one card on (1) or back (-1). One on from the result, the coup starts again."""
        size = self.cards.size
        before = size if self.cards_out is None else self.cards_out
        after = before + step
        if not 0 <= after <= size:
            after = 0
        return self._replace(cards_out=None if after == size else after)

    def swapped(self) -> "Frame":
        """The original coup in place of the corrected one, or the other way round, if there are two."""
        if not has_original(self.coup):
            return self
        return self._replace(cards_out=None, original=not self.original)

    def scene(self) -> Scene:
        result = first_settled(self.coup) if self.original else as_due(self.coup, self.rules)
        wagers = result.wagers if result else tuple(payout.wager for payout in self.coup.payouts)
        late = LateWagers(self.coup)
        late_spots = late.spots(self.cards_out)
        if self.cards_out is not None:
            next_hand = self.cards.entered(EntryOrder.SHOE)[self.cards_out].hand
            dealt = first_cards(self.cards, self.cards_out)
            return Scene(self.rules, dealt, late.layout(wagers, self.cards_out), next=next_hand, late=late_spots)
        if result and result.coup == self.cards:
            return Scene(self.rules, self.cards, wagers, result, late=late_spots)
        return Scene(self.rules, self.cards, wagers, late=late_spots)

    def prompt(self) -> Prompt:
        headline, detail = self._words()
        cards_out = self.cards.size if self.cards_out is None else self.cards_out
        if late := LateWagers(self.coup).made_at(cards_out, self.rules):
            return Prompt(headline, " ".join(late), Tone.WARNING, self._actions())
        return Prompt(headline, detail, Tone.WARNING if self.original else Tone.CALL, self._actions())

    def _actions(self) -> tuple[Action, ...]:
        refusal = "" if self.cards.size else tr("The record gives no cards.")
        back = Action(MoveCursor(right=-1), "←", refusal=refusal)
        onward_words = tr("Replay") if self.finished else tr("Card")
        onward = Action(MoveCursor(right=1), onward_words, primary=True, refusal=refusal, key="→")
        if not has_original(self.coup):
            return back, onward
        swap_words = tr("Corrected") if self.original else tr("Original")
        return Action(SWAP_ORIGINAL, swap_words, key=SWAP_ORIGINAL.key), back, onward

    def _words(self) -> tuple[str, str]:
        """The prompt's headline and detail."""
        rules = self.rules
        if self.original:
            return tr("The original"), tr("As it stood before it was put right.")
        if self.cards_out is not None:
            dealt = first_cards(self.cards, self.cards_out)
            call = " ".join(calls(dealt, rules.names, rules.script))
            count = tr("Card {number} of {count}", number=self.cards_out, count=self.cards.size)
            return f"“{call}”" if call else count, explain(dealt, rules.names)
        facts = {"number": number_of(self.coup), "result": result_label(self.coup, rules)}
        if first_settled(self.coup):
            headline = tr("Coup {number}, amended: {result}", **facts)
        else:
            headline = tr("Coup {number}: {result}", **facts)
        if self.coup.void:
            return headline, tr("Stakes go back, and the roads get no mark.")
        if not self.cards.size:
            return headline, tr("The record gives no cards.")
        return headline, explain(self.cards, rules.names)
