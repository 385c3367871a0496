"""The cards of a disputed coup, as they are entered."""

from tablekeeper.audit.checks.incident import restore_and_complete
from tablekeeper.betting.bets import MissingDetail
from tablekeeper.entry.cards import CardList, detail_given
from tablekeeper.entry.intents import EnterCard, Intent
from tablekeeper.errors import Refusal
from tablekeeper.game.cards import Card
from tablekeeper.game.coup import Coup, EntryOrder, Hand, restore
from tablekeeper.text import tr

MOST_IN_A_HAND = 12


class DisputedHands:
    """The hands as they lay, and any owed cards drawn afterwards. The two are kept apart, so no misdeal is lost."""

    def __init__(self) -> None:
        self.laid = Coup()
        self.drawn: tuple[Card, ...] = ()
        # Whether a record says that the coup is void. Other cards are another coup, so they end that.
        self.void = False

    @property
    def coup(self) -> Coup:
        """The coup as it should have been dealt."""
        return restore_and_complete(self.laid, self.drawn)

    @property
    def were_owed_a_card(self) -> bool:
        """Whether the hands as they lay need another card."""
        restored, _ = restore(self.laid)
        return self.laid.opened and not restored.complete

    def edit_hand(self, hand: Hand, intent: Intent) -> bool:
        """Change one hand as it lay. False if the intent is not about cards."""
        before = self.laid.hand(hand)
        edited = CardList.of(before, MOST_IN_A_HAND).after(intent)
        if edited is None:
            return False
        self.laid = self.laid.with_hand(hand, edited.cards)
        if len(edited.cards) != len(before):
            self.drawn = ()
            self.void = False
        return True

    def edit_drawn(self, intent: Intent) -> bool:
        """Change the cards drawn afterwards. False if the intent is not about cards."""
        if isinstance(intent, EnterCard) and self.coup.complete:
            raise Refusal(tr("No more cards."))
        edited = CardList.of(self.drawn, MOST_IN_A_HAND).after(intent)
        if edited is None:
            return False
        self.drawn = edited.cards
        return True

    def give_detail(self, missing: MissingDetail, intent: Intent) -> bool:
        """Take the rank or suit that is asked for. False if the intent gives neither."""
        coup = self.coup
        named = detail_given(intent, coup, missing.place, missing)
        if named is None:
            return False
        # After a misdeal, a card may lie in another place than it should have. Its turn out of the shoe is the same.
        turn = coup.entered(EntryOrder.SHOE).index(named.place)
        if turn < self.laid.size:
            self.laid = self.laid.replacing(self.laid.entered(EntryOrder.SHOE)[turn], named.card)
        else:
            drawn = list(self.drawn)
            drawn[turn - self.laid.size] = named.card
            self.drawn = tuple(drawn)
        return True
