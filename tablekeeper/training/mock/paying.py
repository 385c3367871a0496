"""A trainee taking and paying: which wager is in hand, and the amount being made up for it."""

from tablekeeper.betting.bets import Outcome, Spot, Wager
from tablekeeper.entry import intents
from tablekeeper.entry.amounts import AmountSoFar
from tablekeeper.entry.intents import Intent
from tablekeeper.errors import Refusal
from tablekeeper.text import tr, trn
from tablekeeper.training.mock.moves import Handled, Move, TakenBack
from tablekeeper.training.mock.trainee_coup import Stage, TraineeCoup


class Paying:
    """The `chosen` wager and its `amount`. Where commission goes in a box, `paid` is held while that is entered."""

    def __init__(self, coup: TraineeCoup) -> None:
        self._coup = coup
        self.choose(None)

    @property
    def half_entered(self) -> bool:
        return not self.amount.empty or self.paid is not None

    def choose(self, wager: Wager | None) -> None:
        self.chosen = wager
        self.amount = AmountSoFar()
        self.paid: int | None = None

    def follow(self, coup: TraineeCoup) -> None:
        """After a move the next waiting wager is in hand; after a slip, the one that was taken back."""
        before = self._coup
        self._coup = coup
        if coup.stage is not Stage.SETTLING:
            self.choose(None)
        elif len(coup.handled) < len(before.handled):
            self.choose(next(wager for wager in coup.waiting if before.handling(wager)))
        elif self.chosen in coup.waiting:
            self.choose(self.chosen)
        else:
            self._step(1)

    def _step(self, direction: int) -> None:
        """Choose the next waiting wager round the table, or with -1, the one before."""
        layout = self._coup.layout[::direction]
        start = layout.index(self.chosen) + 1 if self.chosen in layout else 0
        waiting = self._coup.waiting
        self.choose(next(wager for wager in layout[start:] + layout if wager in waiting))

    def _choose_in_box(self, spot: Spot) -> None:
        """Bettors who share a box come in turn."""
        seats = self._coup.rules.bettors
        here = [
            wager for wager in self._coup.waiting if wager.bet == spot.bet and seats[wager.seat] == seats[spot.seat]
        ]
        if self.chosen in here:
            self.choose(here[(here.index(self.chosen) + 1) % len(here)])
        elif here:
            self.choose(here[0])

    def move_for(self, intent: Intent) -> Move | None:
        """The move that an intent completes, if any. Raises if the amount cannot be read."""
        wager = self.chosen
        if wager is None:
            return None
        if (edited := self.amount.after(intent)) is not None:
            self.amount = edited
            return None
        marking_commission = self.paid is not None
        match intent:
            case intents.TakeStake() if not marking_commission:
                return Handled(*wager.spot, Outcome.LOSE)
            case intents.LeaveStake() if not marking_commission:
                return Handled(*wager.spot, Outcome.PUSH)
            case intents.TakeBackLast() if not marking_commission:
                return TakenBack()
            case intents.Confirm() if self.amount.empty:
                raise self._nothing_entered()
            case intents.Confirm():
                return self._pay(wager, self.amount.value(self._coup.rules.currency))
            case intents.MoveCursor(right, down):
                self._step(right + down)
            case intents.PointAtSpot(spot):
                self._choose_in_box(spot)
            case intents.TakeBackLast() | intents.Cancel():
                self.choose(wager)
        return None

    def _nothing_entered(self) -> Refusal:
        """A stray Enter must not pass for a decision."""
        if self.paid is not None:
            return Refusal(tr("Type the commission first."))
        still_open = trn("{n} wager is still open.", "{n} wagers are still open.", len(self._coup.waiting))
        return Refusal(still_open, tr("Press T to take this one or L to leave it, or type what you pay."))

    def _pay(self, wager: Wager, amount: int) -> Handled | None:
        if self.paid is not None:
            return Handled(*wager.spot, Outcome.WIN, self.paid, amount)
        if not amount:
            return Handled(*wager.spot, Outcome.PUSH)
        if not self._coup.has_box(wager):
            return Handled(*wager.spot, Outcome.WIN, amount)
        self.paid = amount
        self.amount = AmountSoFar()
        return None
