"""A gaming floor in a folder: ordinary tables, and one for each thing that needs a supervisor."""

from datetime import timedelta
from itertools import count, islice

from dealer import bet, enter, play, rule, shuffled_coups
from pits import NATURAL, edit
from tablekeeper.betting.bets import Wager
from tablekeeper.journal.writer import local_now
from tablekeeper.keeper import Keeper
from tablekeeper.pit.watch import PitWatch
from tablekeeper.table import commands as c


class Clock:
    """It stands still until it is moved."""

    def __init__(self, now):
        self.now = now

    def __call__(self):
        return self.now

    def wait(self, **time):
        self.now += timedelta(**time)


def open_table(folder, name, clock=local_now, dealer="Dealer 12"):
    path = folder / f"computer-{name}" / "table.db"
    path.parent.mkdir(parents=True, exist_ok=True)
    keeper = Keeper(path, clock=clock)
    keeper.do(c.SetDuty(dealer, name))
    return keeper


def late_wager(keeper):
    bet(keeper, "1 player 10")
    enter(keeper, "9 K")
    keeper.do(c.EnterLateWagers((Wager("2", "player", 5000),)))
    play(keeper, "K 5")


def difference(keeper):
    """Seat 3 is paid 150 on a winning 100."""
    keeper.do(c.RecordPayment(play(keeper, NATURAL, "3 player 100").number, "3", "player", 15_000))


def misdeal(keeper):
    enter(keeper, NATURAL)
    rule(keeper, "9p Kb Kp 5b 2p")
    if keeper.table.coup.size:
        keeper.do(c.Settle())


def tray_gap(keeper):
    """The tray pays 100, and closes 125 down."""
    keeper.do(c.CountTray(((100, 20_000),)))
    play(keeper, NATURAL, "1 player 100")
    keeper.do(c.CountTray(((100, 19_875),)))


def break_chain(journal):
    edit(journal, "UPDATE records SET at = '2020' || substr(at, 5) WHERE id = 4")


def fill_floor(folder, tables, coups=3, dealer="Dealer {}"):
    """Tables 2 to 8, as far as there are any, have a difference, a late wager, and each of the other troubles."""
    troubles = {2: difference, 3: late_wager, 5: misdeal, 6: tray_gap}
    for number in range(1, tables + 1):
        dealt = coups + number % 3
        clock = Clock(local_now() - timedelta(seconds=(dealt + 1) * (40 + number), minutes=25 * (number == 8)))
        with open_table(folder, str(number), clock, dealer.format(number + 10)) as keeper:
            for coup, stake in zip(islice(shuffled_coups(number), dealt), count(100, 20), strict=False):
                clock.wait(seconds=40 + number)
                play(keeper, " ".join(coup.cards), f"1 banker {stake}", "5 player 50")
            clock.wait(seconds=40 + number)
            troubles.get(number, bool)(keeper)
        if number == 7:
            break_chain(folder / "computer-7" / "table.db")
    return folder


def view_of(watch, now=None):
    """The pit once every record has been read."""
    while (view := watch.look(now or local_now(), spare_seconds=60)).checking:
        pass
    return view


def watch_in_place(monkeypatch):
    """The Pit screen looks at its folder once, in this process."""
    from tablekeeper_ui.pit.feed import PitFeed

    monkeypatch.setattr(PitFeed, "_start", lambda feed: feed._show(view_of(PitWatch(*feed._watched))))
