"""One moment of a past coup, as the table's widgets draw it."""

from typing import NamedTuple

from tablekeeper.audit.audited import AuditedCoup
from tablekeeper.audit.review.coup import as_due, first_cards, first_settled, has_original, number_of, outcome
from tablekeeper.game.calls import calls, explain
from tablekeeper.game.coup import Coup, EntryOrder
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper_ui.felt.prompt import Action, Prompt, Tone
from tablekeeper_ui.felt.scene import Scene


class Frame(NamedTuple):
    """`out` is how many cards are out, or None for all. `original` is the coup before any ruling or amendment."""

    coup: AuditedCoup
    rules: HouseRules
    out: int | None = None
    original: bool = False

    @property
    def cards(self) -> Coup:
        return (self.coup.laid if self.original else self.coup.coup) or Coup()

    def stepped(self, step: int) -> "Frame":
        """On from the result, the coup starts again."""
        size = self.cards.size
        out = (size if self.out is None else self.out) + step
        out = 0 if out > size else max(0, out)
        return self._replace(out=None if out == size else out)

    def scene(self) -> Scene:
        result = first_settled(self.coup) if self.original else as_due(self.coup, self.rules)
        wagers = result.wagers if result else tuple(payout.wager for payout in self.coup.payouts)
        if self.out is None:
            result = result if result and result.coup == self.cards else None
            return Scene(self.rules, self.cards, wagers, result)
        following = self.cards.entered(EntryOrder.SHOE)[self.out].hand
        return Scene(self.rules, first_cards(self.cards, self.out), wagers, next=following)

    def prompt(self) -> Prompt:
        none = "" if self.cards.size else tr("The record gives no cards.")
        other = Action("original", tr("Corrected  O") if self.original else tr("Original  O"))
        onward = Action("forward", tr("Replay  →") if self.out is None else tr("Card  →"), True, none)
        actions = (*([other] if has_original(self.coup) else []), Action("back", "←", refusal=none), onward)
        return Prompt(*self._words(), Tone.WARNING if self.original else Tone.CALL, actions)

    def _words(self) -> tuple[str, str]:
        rules, cards = self.rules, self.scene().coup
        if self.original:
            return tr("The original"), tr("As it stood before it was put right.")
        if self.out is not None:
            said = " ".join(calls(cards, rules.names, rules.script))
            count = tr("Card {number} of {count}", number=self.out, count=self.cards.size)
            return f"“{said}”" if said else count, explain(cards, rules.names)
        headline = tr("Coup {number}: {result}", number=number_of(self.coup), result=outcome(self.coup, rules))
        if self.coup.void:
            return headline, tr("Stakes go back, and the roads get no mark.")
        return headline, explain(cards, rules.names) if cards.size else tr("The record gives no cards.")
