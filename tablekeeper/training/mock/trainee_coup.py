"""One coup as the trainee plays it. Nothing here knows the right answer, so a test's screen may draw from it."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from tablekeeper.betting.bets import MissingDetail, Wager
from tablekeeper.betting.conditions import CardDetail, details_read
from tablekeeper.betting.settlement import Collect
from tablekeeper.errors import Refusal
from tablekeeper.game.cards import ANY_TEN, Card
from tablekeeper.game.coup import CardPlace, Coup, EntryOrder, Winner
from tablekeeper.game.shoe import Shoe
from tablekeeper.house.rules import HouseRules
from tablekeeper.table import commands as c
from tablekeeper.table.apply import apply
from tablekeeper.table.decide import decide
from tablekeeper.table.pit import Pit
from tablekeeper.table.state import Table
from tablekeeper.text import tr
from tablekeeper.training.mock import moves as m

# One more than the rules allow, so that a card too many can be recorded.
MOST_IN_HAND = 4


class Stage(Enum):
    """What the trainee has to do next in a coup."""

    DEALING = auto()
    DECLARING = auto()
    NAMING = auto()
    SETTLING = auto()
    SETTLED = auto()
    CLOSED = auto()


@dataclass(frozen=True)
class MadeMove:
    """A move that stands, what it was made on, and the milliseconds it took."""

    before: "TraineeCoup"
    move: m.Move
    took: int


@dataclass(frozen=True)
class TraineeCoup:
    """A coup with the trainee's moves so far, right or wrong.

    `packet` holds the virtual cards in the order they come; it is empty with real ones. `at` is the clock.
    """

    rules: HouseRules
    wagers: tuple[Wager, ...] = ()
    packet: tuple[Card, ...] = ()
    at: int = 0
    coup: Coup = Coup()  # noqa: RUF009
    stood: bool = False
    declared: Winner | None = None
    handled: tuple[m.Handled, ...] = ()
    closed: bool = False
    steps: tuple[MadeMove, ...] = ()

    @property
    def stage(self) -> Stage:
        if self.closed:
            return Stage.CLOSED
        if not self.stood:
            return Stage.DEALING
        if self.declared is None:
            return Stage.DECLARING
        if self.asked:
            return Stage.NAMING
        return Stage.SETTLING if self.waiting else Stage.SETTLED

    @property
    def table(self) -> Table:
        """The live table with these wagers and cards. A mock shoe is stacked at will, so it holds any card."""
        return Table(self.rules, 1, Shoe(2 * MOST_IN_HAND, burned=1), Pit(), self.coup, self.wagers)

    @property
    def layout(self) -> list[Wager]:
        """The wagers, seat by seat."""
        return sorted(self.wagers, key=self.rules.layout_order)

    @property
    def waiting(self) -> list[Wager]:
        """The wagers not yet taken, left or paid, seat by seat."""
        return [wager for wager in self.layout if not self.handling(wager)]

    def handling(self, wager: Wager) -> m.Handled | None:
        """What the trainee did with the wager, if anything yet."""
        return next((handled for handled in self.handled if handled.spot == wager.spot), None)

    def has_box(self, wager: Wager) -> bool:
        """Whether paying this wager also means marking commission."""
        return self.rules.terms.collect is Collect.BOXES and bool(self.rules.bets[wager.bet].commission)

    @property
    def next_card(self) -> Card | None:
        """The virtual card that comes next, if there is one."""
        return self.packet[self.coup.size] if self.coup.size < len(self.packet) else None

    @property
    def last_place(self) -> CardPlace | None:
        """Where the latest card lies."""
        hands = [step.move.hand for step in self.steps if isinstance(step.move, m.Dealt)]
        if not hands:
            return None
        return CardPlace(hands[-1], hands.count(hands[-1]) - 1)

    @property
    def wants_suits(self) -> bool:
        """Whether some wager's price depends on suits."""
        return any(not detail.rank for detail in self._details_read)

    @property
    def _details_read(self) -> frozenset[CardDetail]:
        return details_read(when for wager in self.wagers for when in self.rules.bets[wager.bet].whens)

    @property
    def asked(self) -> MissingDetail | None:
        """A rank or suit that a wager might need on some coup. To ask only when it matters would point out a win."""
        if self.declared is None:
            return None
        read = self._details_read
        # A drawn card may lie in the wrong hand, so if one hand's is read, all are.
        reads_drawn_cards = any(detail.place.position >= 2 for detail in read)
        for place in self.coup.entered(EntryOrder.FACE_DOWN):
            card = self.coup.card(place)
            reads_rank = reads_drawn_cards if place.position >= 2 else CardDetail(place, rank=True) in read
            if reads_rank and card.rank == ANY_TEN:
                return MissingDetail(place, rank=True)
            if CardDetail(place, rank=False) in read and not card.suit:
                return MissingDetail(place, rank=False)
        return None

    def after(self, move: m.Move, at: int) -> "TraineeCoup":
        """Make a move, right or wrong. Only one that no coup could allow at this stage is a `Refusal`."""
        if self.closed:
            raise Refusal(tr("This coup is finished."))
        match move:
            case m.Staked():
                return replace(self, wagers=self._table_after(c.SetWagers(move.wagers)).wagers, at=at)
            case m.Named(hand, position) if not self.stood and CardPlace(hand, position) == self.last_place:
                # As at the live table, a suit given with its card is taken back with it.
                return self._named(move)
            case m.TakenBack():
                if not self.steps:
                    raise Refusal(tr("There is nothing to take back."))
                return replace(self.steps[-1].before, at=at)
        step = MadeMove(self, move, took=max(0, at - self.at))
        return replace(self._made(move), at=at, steps=(*self.steps, step))

    def _table_after(self, command: c.Command) -> Table:
        """Let the live table carry out the command, so that it refuses what it would refuse there."""
        table = self.table
        for event in decide(table, command):
            table = apply(table, event)
        return table

    def _named(self, move: m.Named) -> "TraineeCoup":
        command = c.NameCard(CardPlace(move.hand, move.position), move.card)
        return replace(self, coup=self._table_after(command).coup)

    def _made(self, move: m.Move) -> "TraineeCoup":
        match move, self.stage:
            case m.Dealt(hand, card), Stage.DEALING:
                if len(self.coup.hand(hand)) >= MOST_IN_HAND:
                    raise Refusal(tr("There is no room for another card in that hand."))
                return replace(self, coup=self.coup.with_card(hand, card))
            case m.Stood(), Stage.DEALING:
                if not self.coup.opened:
                    raise Refusal(tr("Each hand needs two cards first."))
                return replace(self, stood=True)
            case m.Declared(winner), Stage.DECLARING:
                return replace(self, declared=winner)
            case m.Named() as named, Stage.NAMING:
                return self._named(named)
            case m.Named() as named, Stage.SETTLING if not self.handled:
                # Stored table tests may name cards of both hands where a wager needs only one hand's.
                return self._named(named)
            case m.Handled(seat, bet) as handled, Stage.SETTLING:
                if not any(wager.spot == handled.spot for wager in self.waiting):
                    raise Refusal(tr("Seat {seat} has nothing on {bet}.", seat=seat, bet=self.rules.label(bet)))
                return replace(self, handled=(*self.handled, handled))
            case m.Closed(), Stage.SETTLED:
                return replace(self, closed=True)
        raise Refusal(tr("That does not come at this point of the coup."))
