"""One coup as the trainee plays it. Nothing here knows the right answer, so a test's screen may draw from it."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from tablekeeper.betting.bets import MissingDetail, Wager
from tablekeeper.betting.conditions import CardDetail, details_read
from tablekeeper.betting.settlement import Collect
from tablekeeper.errors import Refusal
from tablekeeper.game.cards import ANY_TEN, Card
from tablekeeper.game.coup import CardPlace, Coup, EntryOrder, Winner
from tablekeeper.game.shoe import Burn, Shoe
from tablekeeper.house.rules import HouseRules
from tablekeeper.table import commands as c
from tablekeeper.table.apply import apply
from tablekeeper.table.decide import decide
from tablekeeper.table.pit import Pit
from tablekeeper.table.state import Table
from tablekeeper.text import tr
from tablekeeper.training.mock import moves as m
from tablekeeper.training.mock.staging import Irregularity, Staging

# One more than the rules allow, so that a card too many can be recorded.
MOST_IN_HAND = 4


class Stage(Enum):
    """What the trainee has to do next in a coup."""

    TURNING = auto()
    BURNING = auto()
    DEALING = auto()
    DECLARING = auto()
    NAMING = auto()
    SETTLING = auto()
    CALLING_SHOE = auto()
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

    `packet` holds the cards of a virtual or a stacked shoe in the order they come; it is empty where they are typed.
    `at` is the clock, and `began` what it read at the first card.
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
    staging: Staging = Staging()  # noqa: RUF009
    turned: Card | None = None
    burned: int | None = None
    ends_shoe: bool | None = None
    # These outlast any taking back, so they are not among the steps.
    referrals: tuple[MadeMove, ...] = ()
    began: int | None = None

    @property
    def stage(self) -> Stage:
        if self.closed:
            return Stage.CLOSED
        if self.staging.burn and self.burned is None:
            return Stage.TURNING if self.rules.burn is Burn.VALUE and not self.turned else Stage.BURNING
        if not self.stood:
            return Stage.DEALING
        if self.declared is None:
            return Stage.DECLARING
        if self.asked:
            return Stage.NAMING
        if self.waiting:
            return Stage.SETTLING
        return Stage.CALLING_SHOE if self.staging.asks_if_shoe_ends and self.ends_shoe is None else Stage.SETTLED

    @property
    def irregularity(self) -> Irregularity | None:
        """The irregularity that is there to be seen, and has not been referred."""
        kind = self.staging.irregularity
        if kind is None or self.referred:
            return None
        if kind is Irregularity.LATE_BET:
            return kind if self.coup.opened else None
        if kind is Irregularity.EXPOSED_CARD:
            return kind if self.stage is Stage.DEALING and not self.coup.size else None
        return kind

    @property
    def referred(self) -> bool:
        """Whether the coup's irregularity was referred while it was there to be seen."""
        return any(
            isinstance(move := referral.move, m.Referred) and move.irregularity is referral.before.irregularity
            for referral in self.referrals
        )

    @property
    def may_refer(self) -> bool:
        return self.staging.watchful and self.declared is None

    def dealing_time(self, now: int) -> int:
        """The milliseconds since the first card, up to the coup's close. Setting out wagers is no part of it."""
        if self.began is None:
            return 0
        return (self.at if self.closed else now) - self.began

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
        """The packet's card that comes next, if there is one."""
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

    def require_allowed(self, move: m.Move) -> None:
        """Refuse a move that is being made now, though a stored table test may hold it."""
        if isinstance(move, m.TakenBack) and self.packet and self.steps and isinstance(self.steps[-1].move, m.Dealt):
            raise Refusal(
                tr("A card that has been seen cannot be taken back."),
                tr("If it went to the wrong hand, that is a dealing error. Carry on with the cards as they lie."),
            )

    def after(self, move: m.Move, at: int) -> "TraineeCoup":
        """Make a move, right or wrong. Only one that no coup could allow at this stage is a `Refusal`."""
        if self.closed:
            raise Refusal(tr("This coup is finished."))
        if isinstance(move, m.WaitedForCamera):
            return self._without_time(min(move.milliseconds, at - self.at))
        after = self._after(move, at)
        began = at if self.began is None and after.coup.size else self.began
        return replace(after, began=began).with_staged_wager()

    def _without_time(self, milliseconds: int) -> "TraineeCoup":
        """As if the coup had begun, and its last move been made, this much later."""
        return replace(self, at=self.at + milliseconds, began=None if self.began is None else self.began + milliseconds)

    def with_staged_wager(self) -> "TraineeCoup":
        """A late or out-of-limit wager lies on the layout from when it shows until it is referred."""
        odd = self.staging.wager
        if odd is None:
            return self
        others = tuple(wager for wager in self.wagers if wager.spot != odd.spot)
        return replace(self, wagers=(*others, odd) if self.irregularity else others)

    def _after(self, move: m.Move, at: int) -> "TraineeCoup":
        step = MadeMove(self, move, took=max(0, at - self.at))
        match move:
            case m.Staked():
                return replace(self, wagers=self._table_after(c.SetWagers(move.wagers)).wagers, at=at)
            case m.Named(hand, position) if not self.stood and CardPlace(hand, position) == self.last_place:
                # As at the live table, a suit given with its card is taken back with it.
                return self._named(move)
            case m.TakenBack():
                if not self.steps:
                    raise Refusal(tr("There is nothing to take back."))
                # The clock goes back too, so that the time spent on the slip counts towards the next try.
                return replace(self.steps[-1].before, referrals=self.referrals)
            case m.Referred() if self.may_refer:
                return replace(self, referrals=(*self.referrals, step), at=at)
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
            case m.Turned(card), Stage.TURNING:
                return replace(self, turned=card)
            case m.BurnCounted(count), Stage.BURNING:
                return replace(self, burned=count)
            case m.ShoeCalled(ends), Stage.CALLING_SHOE:
                return replace(self, ends_shoe=ends)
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
