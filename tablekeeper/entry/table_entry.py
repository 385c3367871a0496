"""The dealer's intents at a live table, turned into commands."""

from tablekeeper.entry import intents
from tablekeeper.entry.cards import detail_given, with_suit
from tablekeeper.entry.intents import Intent
from tablekeeper.entry.keys import CORRECT_KEY
from tablekeeper.errors import Refusal
from tablekeeper.game.coup import CardPlace, Coup, Hand
from tablekeeper.game.shoe import Burn
from tablekeeper.table import commands as c
from tablekeeper.table.state import Table
from tablekeeper.text import tr


class TableEntry:
    """Holds what the next intent depends on and the journal need not know: an aim, or a burn asked for.

    `chosen` is the card that the next card key replaces.
    """

    def __init__(self) -> None:
        self.aim: Hand | None = None
        self.burning = False
        self.chosen: CardPlace | None = None
        # The card that was just replaced. A suit that follows belongs to it.
        self._replaced: CardPlace | None = None
        # Whether the dealer has begun to answer the table's questions about ranks and suits.
        self._answering = False

    def reset(self) -> None:
        self.aim = None
        self.burning = False
        self.chosen = None
        self._replaced = None

    def command(self, intent: Intent, table: Table) -> c.Command | None:
        """The command that an intent completes, if any."""
        if isinstance(intent, intents.Aim):
            self.aim = intent.hand
            self.chosen = None
            return None
        if isinstance(intent, intents.PointAtCard) or intent == intents.Shortcut(CORRECT_KEY):
            self._choose_card(intent, table)
            return None
        if self.chosen:
            return self._correction(intent, self.chosen, table)
        try:
            return self._command(intent, table)
        finally:
            self.reset()

    def _choose_card(self, intent: Intent, table: Table) -> None:
        """A touch picks its card, or lets it go. The key picks the last card, and then each one before it."""
        chosen = self.chosen
        self.reset()
        places = table.coup.entered(table.rules.entry_order)
        if table.showing:
            raise Refusal(tr("This coup is settled."), tr("To change it, amend it."))
        if not places:
            raise Refusal(tr("There is no card to correct."))
        if isinstance(intent, intents.PointAtCard):
            self.chosen = None if intent.place == chosen else intent.place
        elif chosen in places:
            self.chosen = places[places.index(chosen) - 1]
        else:
            self.chosen = places[-1]

    def _correction(self, intent: Intent, place: CardPlace, table: Table) -> c.Command | None:
        """What a rank or a suit does to the chosen card. Anything else only lets the card go."""
        self.reset()
        if isinstance(intent, intents.EnterCard):
            self._replaced = place
            return c.ReplaceCard(place, intent.card)
        return detail_given(intent, table.coup, place, None)

    def burn(self, table: Table) -> c.Command | None:
        """Start the burn. Where a turned card decides its size, there is no command until that card is entered."""
        self.burning = table.may_burn and table.rules.burn is Burn.VALUE
        return None if self.burning else c.BurnCards()

    def _command(self, intent: Intent, table: Table) -> c.Command | None:
        match intent:
            case intents.EnterCard():
                return self._card(intent, table)
            case intents.GiveSuit():
                return self._suit(intent, table)
            case intents.TakeBackLast() | intents.RepeatOrTakeBack():
                return c.TakeBack()
            # With no card out, this is a second Enter after the wagers or the last coup.
            case intents.Confirm() if table.coup.size:
                return c.Settle()
        return None

    def _card(self, intent: intents.EnterCard, table: Table) -> c.Command:
        if self.burning or (table.must_burn and table.rules.burn is Burn.VALUE):
            return c.BurnCards(intent.card)
        asked = table.undetermined()
        if answer := detail_given(intent, table.coup, None, asked.question if asked else None):
            self._answering = True
            return answer
        if not table.coup.complete:
            self._answering = False
        return c.DealCard(intent.card, intent.hand or self.aim, by_camera=intent.by_camera)

    def _suit(self, intent: intents.GiveSuit, table: Table) -> c.Command | None:
        if not table.coup.size:
            if table.at_start and table.burn and table.burn.turned:
                return c.BurnCards(with_suit(table.burn.turned, intent.suit))
            raise Refusal(tr("Enter a card first, then its suit."))
        place = self.suit_goes_to(table)
        asked = table.undetermined()
        if asked and not asked.question.rank and not self._replaced:
            self._answering = True
        return detail_given(intent, table.coup, place, None)

    def suit_goes_to(self, table: Table) -> CardPlace | None:
        """The card that a suit key would be given to. A question about a suit must name this card."""
        places = table.coup.entered(table.rules.entry_order)
        if self._replaced in places:
            return self._replaced
        asked = table.undetermined()
        if asked and not asked.question.rank and (self._answering or not _still_giving_suits(table.coup, places)):
            return asked.question.place
        return places[-1] if places else None


def _still_giving_suits(coup: Coup, places: tuple[CardPlace, ...]) -> bool:
    """A dealer who gives every suit is finishing the last card, not answering a question about an earlier one."""
    return bool(coup.card(places[-2]).suit) and not coup.card(places[-1]).suit
