"""Tables at which dealers work by a clock that the test sets, and err when they are told to."""

from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from itertools import count

from dealer import bet, enter, play, shuffled_coups
from tablekeeper.keeper import Keeper
from tablekeeper.table import commands as c

# A Saturday.
EVENING = datetime(2026, 3, 14, 20, tzinfo=UTC)
BANKER_WINS = "2 9 K K"
_COUPS_A_SHOE = 40


class WorkedTable:
    """Each coup ends `seconds` after the one before."""

    def __init__(self, name, now, seconds):
        self.name = name
        self.now = now
        self.seconds = seconds
        self.keeper = None
        self._cards = (coup for seed in count() for coup in list(shuffled_coups(seed))[:_COUPS_A_SHOE])

    def hand_to(self, dealer, at=None):
        self.now = at or self.now
        self.keeper.do(c.SetDuty(dealer, self.name))

    def play(self, cards, *wagers):
        self.now += timedelta(seconds=self.seconds)
        return play(self.keeper, cards, *wagers)

    def deal(self, coups):
        for _ in range(coups):
            if len(self.keeper.table.played) >= _COUPS_A_SHOE:
                self.keeper.do(c.NewShoe())
            self.play(" ".join(card.rank for card in next(self._cards).cards))

    def mispay(self, paid=10_000, put_right=False, seats="3"):
        """Banker 100 wins, so 95 is due."""
        number = self.play(BANKER_WINS, *(f"{seat} banker 100" for seat in seats)).number
        for seat in seats:
            self.keeper.do(c.RecordPayment(number, seat, "banker", paid))
        if put_right:
            self.keeper.do(c.PutRight(number))

    def void(self):
        bet(self.keeper, "1 player 10")
        enter(self.keeper, "5")
        self.keeper.do(c.VoidCoup("A card fell"))


@contextmanager
def working(folder, name, dealer, start=EVENING, seconds=60):
    """Every table's journal has the usual name, in a folder of its own."""
    path = folder / (name or "back room") / "table.db"
    path.parent.mkdir(parents=True, exist_ok=True)
    table = WorkedTable(name, start, seconds)
    with Keeper(path, clock=lambda: table.now) as table.keeper:
        table.keeper.journal.start_logging()
        with table.keeper.journal.transaction():
            table.hand_to(dealer)
            yield table
