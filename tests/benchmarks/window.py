"""Measurements inside a real window. Each runs in a process of its own and prints JSON."""

import gc
import json
import statistics
import sys
import time
from functools import partial
from itertools import count, cycle, pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

from bare import Marks
from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dealer import shuffled_coups
from tablekeeper.betting.bets import Wager
from tablekeeper.table.commands import NewShoe, SetWagers

KEYS = 1000
ACES = 32


def shown(window):
    window.resize(1920, 1080)
    window.show()
    window.activateWindow()
    QTest.qWaitForWindowActive(window)
    return window


def press(window, key):
    """Seconds from a key to its pixels at the X server."""
    start = time.perf_counter()
    QTest.keyClick(window.focusWidget() or window, key)
    QApplication.processEvents()
    QApplication.sync()
    return time.perf_counter() - start


def table_window(journal, rules=None):
    from tablekeeper_ui.app import open_window

    window = shown(open_window(journal, rules))
    gc.freeze()
    return window


def fill_layout(window, raised_by=0):
    """Each of the 14 seats has a wager in all five of its boxes."""
    wagers = tuple(
        Wager(seat, bet, 500 * (7 + index) + raised_by)
        for index, seat in enumerate(window.controller.rules.seats)
        for bet in ("player", "banker", "tie", "player_bonus", "banker_bonus")
    )
    window.controller.do(SetWagers(wagers))
    QApplication.processEvents()
    assert len(window.controller.table.wagers) == 70


def deal_coup(window, coup):
    """Gives the time of each card key."""
    times = [press(window, card.rank) for card in coup.cards]
    assert window.controller.table.coup.complete
    # Enter first turns the pages of a long settlement.
    while window.controller.table.coup.size:
        press(window, Qt.Key.Key_Return)
    return times


def burn_and_shuffle(window, seed):
    """Burns on an ace, and gives the shoe's coups as far as the one that would need that ace."""
    press(window, "a")
    coups = list(shuffled_coups(seed, left=18))
    while sum(card.rank == "A" for coup in coups for card in coup.cards) == ACES:
        coups.pop()
    return coups


def deal_shoe(window, seed, coups=99):
    dealt = burn_and_shuffle(window, seed)[:coups]
    for coup in dealt:
        fill_layout(window)
        deal_coup(window, coup)
    fill_layout(window)
    return len(dealt)


def time_cards(window, going_on):
    """Coup 80 is entered and taken back, over and over. Only the card keys are timed."""
    unseen = window.controller.table.shoe.not_yet_seen()
    ranks, times = cycle([rank for rank in unseen if unseen[rank] > 1]), []
    while going_on(len(times)):
        while not window.controller.table.coup.complete:
            times.append(press(window, next(ranks)))
        while window.controller.table.coup.size:
            press(window, Qt.Key.Key_Backspace)
    return times


def at_coup_80(folder):
    window = table_window(folder / "table.db", "commission-boxes")
    assert deal_shoe(window, 2, 79) == 79
    return window


def bare_keys(folder):
    window = shown(Marks(folder / "bare.db"))
    return [press(window, "k") for _ in range(KEYS)]


def table_keys(folder):
    return time_cards(at_coup_80(folder), lambda keys: keys < KEYS)


def new_stake_keys(folder):
    """A shoe in which every stake changes on every coup, so that few of the table's pictures can be used again."""
    window, times = table_window(folder / "table.db", "commission-boxes"), []
    for number, coup in enumerate(burn_and_shuffle(window, 2)):
        fill_layout(window, raised_by=100 * number)
        times += deal_coup(window, coup)
    return times


def hub_keys(folder, count):
    """Says when the window is up to date with any hub, and waits for a line before it times the keys."""
    from tablekeeper.hub.status import HubState

    window = at_coup_80(folder)
    while window.hub.state not in (None, HubState.UP_TO_DATE):
        QTest.qWait(100)
    print(flush=True)
    input()
    times = time_cards(window, lambda keys: keys < int(count))
    window.close()
    return times


def busy_keys(folder, journal):
    from tablekeeper.audit.journals.export import export_journal
    from tablekeeper.audit.sources import AuditFile
    from tablekeeper.audit.summary.files import audit_files
    from tablekeeper_ui.kit.job_bar import JobBar
    from tablekeeper_ui.paper.shift_report import write_report

    window, bar, files = at_coup_80(folder), JobBar(), [AuditFile(Path(journal))]
    jobs = {
        "audit": (audit_files, files),
        "export": (export_journal, Path(journal), folder / "out.xlsx"),
        "report": (write_report, files, folder / "out.pdf"),
    }
    figures = {"idle": time_cards(window, lambda keys: keys < KEYS)}
    for name, job in jobs.items():
        bar.run(name, *job, done=id)
        figures[name] = time_cards(window, lambda keys: bar.busy and keys < KEYS)
        bar.cancel()
    return figures


def review(folder, journal):
    window = table_window(folder / "table.db")

    def timed(step):
        start = time.perf_counter()
        step()
        QApplication.processEvents()
        QApplication.sync()
        return time.perf_counter() - start

    opening = timed(lambda: window.go("review").open_files([Path(journal)]))
    screen, shoes = window.go("review"), int(Path(journal).name.split("-")[0])
    screen.toolbar.audit_bar.cancel()
    jumps = [timed(partial(screen.go_to, 1 + shoes * step // 20, 40)) for step in range(20)]
    return {"open": opening, "jump": statistics.median(jumps)}


def spreadsheet_pauses(folder, spreadsheet):
    """The longest waits between two turns of the event loop, from choosing the file until its audit is on show."""
    window = table_window(folder / "table.db")
    screen = window.go("review")
    QTest.qWait(300)
    turns = [(time.perf_counter(), time.thread_time())]
    screen.open_files([Path(spreadsheet)])
    is_done = False
    while not is_done:
        is_done = screen.survey is not None
        QApplication.processEvents()
        turns.append((time.perf_counter(), time.thread_time()))
        time.sleep(0.001)
    clock, processor = (max(after - before for before, after in pairwise(each)) for each in zip(*turns, strict=True))
    return {"clock": clock, "processor": processor, "coups": screen.survey.audit.coups}


def memory(folder):
    window, resident, coups = table_window(folder / "table.db", "commission-boxes"), {}, 0
    for seed in count():
        stop = 100 if coups < 100 else 2000
        coups += deal_shoe(window, seed, stop - coups)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if coups == stop:
            status = Path("/proc/self/status").read_text()
            resident[stop] = int(status.split("VmRSS:")[1].split()[0]) / 1024
        if coups == 2000:
            return resident
        window.controller.do(NewShoe())
    return None


if __name__ == "__main__":
    app = QApplication([])
    with TemporaryDirectory(dir=Path.cwd()) as scratch:
        print(json.dumps(globals()[sys.argv[1]](Path(scratch), *sys.argv[2:])), flush=True)
