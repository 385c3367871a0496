"""A coup as an assessor follows it: the cards go by the tableau, and only what went wrong is entered."""

from dataclasses import dataclass, replace

from tablekeeper.betting.bets import MissingDetail
from tablekeeper.errors import Refusal
from tablekeeper.table import commands as c
from tablekeeper.text import tr
from tablekeeper.training.mock import moves as m
from tablekeeper.training.mock.tasks import Task
from tablekeeper.training.mock.trainee_coup import Stage, TraineeCoup
from tablekeeper.training.mock.virtual import dealt_from


@dataclass(frozen=True)
class AssessedCoup(TraineeCoup):
    """The right coup, and the `faults` that the assessor saw in the trainee's. All else is right once it is closed."""

    faults: tuple[m.Faulted, ...] = ()

    @property
    def stage(self) -> Stage:
        if self.closed:
            return Stage.CLOSED
        if not self.coup.complete:
            return Stage.DEALING
        return Stage.NAMING if self.asked else Stage.SETTLED

    @property
    def asked(self) -> MissingDetail | None:
        """As at the live table, a rank or a suit is asked for only when it matters."""
        undetermined = self.table.undetermined()
        return undetermined.question if undetermined else None

    @property
    def tasks(self) -> list[Task]:
        """What can go wrong in this coup, besides each wager."""
        staging = self.staging
        at_stake = {
            Task.CARDS: True,
            Task.RESULT: True,
            Task.ORDER: len(self.wagers) > 1,
            Task.SHOE: staging.burn or staging.asks_if_shoe_ends,
            Task.IRREGULARITIES: staging.watchful,
        }
        return [task for task, applies in at_stake.items() if applies]

    def require_allowed(self, move: m.Move) -> None:
        """An assessor may take back anything, having nothing to gain by it."""

    def with_staged_wager(self) -> TraineeCoup:
        """A staged wager goes back to its bettor, spotted or not, so it is never among those to settle."""
        return self

    def _after(self, move: m.Move, at: int) -> TraineeCoup:
        if isinstance(move, m.Faulted):
            return replace(self, faults=self._toggled(move), at=at)
        after = super()._after(move, at)
        assert isinstance(after, AssessedCoup)
        spots = {wager.spot for wager in after.wagers}
        standing = (fault for fault in self.faults if fault.spot in spots or fault.task in after.tasks)
        return replace(after, faults=tuple(standing))

    def _toggled(self, fault: m.Faulted) -> tuple[m.Faulted, ...]:
        if fault in self.faults:
            return tuple(other for other in self.faults if other != fault)
        on_a_wager = fault.task is Task.WAGERS and any(wager.spot == fault.spot for wager in self.wagers)
        if not on_a_wager and fault.task not in self.tasks:
            raise Refusal(tr("That is no part of this coup."))
        return (*self.faults, fault)

    def _made(self, move: m.Move) -> TraineeCoup:
        match move, self.stage:
            case m.Dealt(hand, card), Stage.DEALING:
                return replace(self, coup=self._table_after(c.DealCard(card, hand)).coup)
            case m.DealtOut(), Stage.DEALING if self.packet:
                return replace(self, coup=dealt_from(self.packet, self.rules))
            case m.Named() as named, Stage.NAMING:
                return self._named(named)
            case m.Closed(), Stage.SETTLED:
                handled = tuple(map(m.rightly_handled, self.rules.settle(self.wagers, self.coup)))
                return replace(self, stood=True, declared=self.coup.leader, handled=handled, closed=True)
        raise Refusal(tr("That does not come at this point of the coup."))
