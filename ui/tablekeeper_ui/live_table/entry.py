"""The dealer's presses, turned into commands."""

from tablekeeper.game.cards import ANY_TEN, CARDS, TENS
from tablekeeper.game.coup import CardPlace, Hand
from tablekeeper.game.shoe import Burn
from tablekeeper.table import commands as c
from tablekeeper.table.state import Table
from tablekeeper_ui.inputs.keyboard import Means, Press


class TableEntry:
    """Holds what the next press depends on and the journal need not know: an aim, or a burn asked for."""

    def __init__(self) -> None:
        self.aim: Hand | None = None
        self.burning = False
        self._answering = False

    def reset(self) -> None:
        self.aim, self.burning = None, False

    def command(self, press: Press, table: Table) -> c.Command | None:
        if press.means is Means.AIM:
            self.aim = Hand(press.value)
            return None
        if press.means is Means.RANK:
            command: c.Command | None = self._rank(press.value, table)
        elif press.means is Means.SUIT:
            command = self._suit(press.value, table)
        elif press.means is Means.PLUS:
            command = c.TakeBack() if table.coup.size else c.RepeatWagers()
        else:
            command = {Means.BACK: c.TakeBack(), Means.ENTER: c.Settle()}.get(press.means)
        self.reset()
        return command

    def _rank(self, rank: str, table: Table) -> c.Command:
        if self.burning or (table.must_burn and table.rules.burn is Burn.VALUE):
            return c.BurnCards(CARDS[rank])
        asked = table.undetermined()
        if asked and asked.question.rank and rank in TENS:
            self._answering = True
            place = asked.question.place
            return c.NameCard(place, CARDS[rank + table.coup.card(place).suit])
        self._answering = self._answering and table.coup.complete
        return c.DealCard(CARDS[rank], self.aim)

    def _suit(self, suit: str, table: Table) -> c.Command:
        coup, places = table.coup, table.coup.entered(table.rules.entry_order)
        if not places:
            if table.at_start and table.burn and table.burn.turned:
                return c.BurnCards(CARDS[table.burn.turned.rank + suit])
            return c.NameCard(CardPlace(Hand.PLAYER, 0), CARDS[ANY_TEN + suit])
        place, asked = places[-1], table.undetermined()
        if asked and not asked.question.rank:
            # A dealer who gives every suit is still finishing the last card, not answering the question.
            finishing = coup.card(places[-2]).suit and not coup.card(place).suit and not self._answering
            place, self._answering = place if finishing else asked.question.place, True
        return c.NameCard(place, CARDS[coup.card(place).rank + suit])
