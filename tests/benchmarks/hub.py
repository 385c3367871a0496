"""The hub's figures, with simulated tables as real processes on loopback. It needs Linux, Xvfb and PostgreSQL.

python tests/benchmarks/hub.py keys [ROUNDS [KEYS]] | tiles [TABLES [SECONDS]] | kills [KILLS] | load [SHOES]
"""

import json
import math
import os
import random
import signal
import subprocess
import sys
import time
from collections import Counter, defaultdict
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

HERE = Path(__file__).resolve().parent
sys.path[:0] = [str(HERE.parent / "support"), str(HERE.parents[1] / "packaging")]

from tablekeeper.history import read_event  # noqa: E402
from tablekeeper.hub.address import HubAddress  # noqa: E402
from tablekeeper.hub.connection import Hub  # noqa: E402
from tablekeeper.hub.logins import add_login, prepare  # noqa: E402
from tablekeeper.hub.status import ASKING, HubState  # noqa: E402
from tablekeeper.journal.hub_news import read_news  # noqa: E402
from tablekeeper.journal.reader import JournalReader  # noqa: E402
from tablekeeper.table.events import CoupSettled, ShoeOpened  # noqa: E402
from tablekeeper_ui.hub.process import start_service  # noqa: E402

PATIENCE = 300
# The seconds that the last coups are given to reach their tiles.
LAST_WAIT = 10


class Link:
    """The real process that a window starts, with this program in the window's place."""

    def __init__(self, url, home):
        self.url, self.home = url, home
        home.mkdir()
        self.start()

    def start(self):
        os.environ["TABLEKEEPER_HOME"] = str(self.home)
        self.process, self.pipe = start_service(self.url, "")
        self.pipe.send(self.home / "table.db")
        self.state = None

    def listen(self):
        while self.pipe.poll():
            if (status := self.pipe.recv()) != ASKING:
                self.state = status.state

    def kill(self):
        self.process.kill()
        self.process.join()


class Pit:
    """A server, a podium, and tables that each deal `speed` times as fast as people do."""

    def __init__(self, stack, tables, speed):
        from hub_server import Server

        folder = Path(stack.enter_context(TemporaryDirectory()))
        self.server = stack.enter_context(Server(durable=True))
        names = [f"Table {number}" for number in range(1, tables + 1)]
        *urls, podium = logins(self.server, names)
        self.senders = [Link(url, folder / name) for name, url in zip(names, urls, strict=True)]
        self.podium = Link(podium, folder / "Podium")
        self.dealers = []
        stack.callback(self.close)
        for seed, sender in enumerate(self.senders):
            command = [sys.executable, HERE / "hub_table.py", sender.home / "table.db", str(seed), str(speed)]
            self.dealers.append(subprocess.Popen(command))
        self.until(lambda: all(link.state is HubState.UP_TO_DATE for link in (*self.senders, self.podium)))

    def listen(self):
        for link in (*self.senders, self.podium):
            link.listen()

    def until(self, reached):
        deadline = time.monotonic() + PATIENCE
        while not reached():
            assert time.monotonic() < deadline, "the pit never got there"
            self.listen()
            time.sleep(0.02)

    def stop_dealing(self):
        for dealer in self.dealers:
            dealer.terminate()
            dealer.wait()

    def close(self):
        self.stop_dealing()
        for link in (*self.senders, self.podium):
            link.kill()


def logins(server, names):
    """The address of each table, and then of a podium."""
    with Hub(HubAddress(server.emptied())) as hub:
        prepare(hub)
        return [add_login(hub, name, podium=name == "Podium")[1].url for name in (*names, "Podium")]


def records_of(path):
    with JournalReader(path) as journal:
        return list(journal.records())


def settlements_in(journal):
    """Each settled coup's shoe and number, with its time."""
    for record in records_of(journal):
        event = read_event(record)
        if isinstance(event, ShoeOpened):
            shoe = event.number
        elif isinstance(event, CoupSettled):
            yield (shoe, event.number), datetime.fromisoformat(record.at).timestamp()


def pit_screen(home, folder):
    """A real window on the Pit screen, and for each file, when its tile was first painted with each shoe and coup."""
    os.environ.update(TABLEKEEPER_HOME=str(home), QT_QPA_PLATFORM="offscreen")
    from PySide6.QtWidgets import QApplication

    from tablekeeper_ui.controller import Controller
    from tablekeeper_ui.window import Window

    QApplication([])
    window = Window(Controller(home / "table.db"), 1366, 768)
    window.show()
    screen = window.go("pit")
    screen.use_folder(folder)
    painted, draw = defaultdict(dict), screen.tables.grid.draw_item

    def note(brush, place, tile):
        draw(brush, place, tile)
        painted[tile.where.file].setdefault((tile.shoe, tile.coup), time.time())

    screen.tables.grid.draw_item = note
    return window, painted


def tiles(tables=40, seconds=120):
    """From the time on a settlement's record to the painting of its tile. A coup that is never painted counts too."""
    from PySide6.QtWidgets import QApplication
    from run import percentile, show

    with ExitStack() as stack:
        pit = Pit(stack, tables, speed=2)
        window, painted = pit_screen(pit.podium.home, pit.podium.home / "hub-copies")
        stack.callback(window.close)

        def has_reached(condition):
            QApplication.processEvents()
            return condition()

        pit.until(lambda: has_reached(lambda: len(painted) == tables))
        start = time.time()
        pit.until(lambda: has_reached(lambda: time.time() > start + seconds + LAST_WAIT))
        delays = [
            min((when for shown, when in painted[copy].items() if shown >= coup), default=math.inf) - at
            for copy, sender in copies_of(pit)
            for coup, at in settlements_in(sender.home / "table.db")
            if start < at < start + seconds
        ]
    show(f"Settled to its tile, {len(delays)} coups, median", percentile(delays, 50), 2000, "ms", 1)
    show(f"  the slowest, at {tables} tables", max(delays) * 1000, 2000, "ms", 1)
    print(f"Load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores.")


def copies_of(pit):
    """The podium's copy of each table's journal, with that table's link."""
    folder = pit.podium.home / "hub-copies"
    links = {sender.home.name: sender for sender in pit.senders}
    return [(str(folder / sender.copies[0]), links[sender.name]) for sender in read_news(folder).senders]


def kills(count=200):
    """Each victim is at work when it dies. Afterwards the podium's copies and the hub must equal the tables' files."""
    from tablekeeper.errors import JournalError

    chance, killed = random.Random(1), Counter()
    with ExitStack() as stack:
        pit = Pit(stack, tables=3, speed=60)
        for _ in range(count):
            victim = chance.choice(["sender", "server", "podium"])
            link = pit.podium if victim == "podium" else chance.choice(pit.senders)
            link.state = None
            pit.until(lambda link=link: link.state in (HubState.CATCHING_UP, HubState.UP_TO_DATE))
            time.sleep(chance.random() ** 2 * 0.3)
            if victim == "server":
                pit.server.crash()
                pit.server.start()
            else:
                link.kill()
                link.start()
            killed[victim] += 1
        pit.stop_dealing()
        written = sorted(records_of(sender.home / "table.db") for sender in pit.senders)
        folder = pit.podium.home / "hub-copies"

        def all_arrived():
            with suppress(JournalError):
                return sorted(map(records_of, folder.glob("*.db"))) == written

        pit.until(all_arrived)
        with Hub(HubAddress(pit.server.url())) as hub:
            held, partings = (
                hub.ask(f"SELECT count(*) FROM tablekeeper.{name}")[0][0] for name in ("records", "partings")
            )
        fetched_afresh = list(folder.glob(".*damaged*"))
        assert (held, partings, read_news(folder).partings, fetched_afresh) == (sum(map(len, written)), 0, (), [])
    print(f"{count} kills ({dict(killed)}): each of {held:,} records arrived once.")


@contextmanager
def _hub_being(state, server):
    if state == "down":
        server.crash()
    elif state == "stalled":
        server.signal_all(signal.SIGSTOP)
    yield
    if state == "down":
        server.start()
    elif state == "stalled":
        server.signal_all(signal.SIGCONT)


def keys(rounds=5, count=1000):
    """The window is up to date with the hub, which then stays up, dies or stalls while the keys are timed."""
    from run import WORK, percentile, show

    from hub_server import Server
    from process import x_display

    WORK.mkdir(parents=True, exist_ok=True)
    times = {state: [] for state in ("none", "up", "down", "stalled")}
    with Server(durable=True) as server, x_display("1920x1080") as display, TemporaryDirectory() as home:
        url, _ = logins(server, ["Table 1"])
        paths = os.pathsep.join([sys.path[0], os.environ.get("PYTHONPATH", "")])
        for state in list(times) * rounds:
            env = display | {
                "PYTHONPATH": paths,
                "TABLEKEEPER_HOME": home,
                "TABLEKEEPER_HUB": "" if state == "none" else url,
            }
            command = [sys.executable, HERE / "window.py", "hub_keys", str(count)]
            with subprocess.Popen(command, cwd=WORK, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as window:
                window.stdout.readline()
                with _hub_being(state, server):
                    times[state] += json.loads(window.communicate(b"\n")[0])
            print(f"Timed with the hub {state}.", file=sys.stderr)
    alone = times.pop("none")
    for state, taken in times.items():
        show(
            f"Card key to painted with the hub {state}, median", percentile(taken, 50), percentile(alone, 50), "ms", 1.1
        )
        show("  99th percentile", percentile(taken, 99), percentile(alone, 99), "ms", 1.1)


def load(shoes=100):
    """What one record costs the hub, for working out larger pits."""
    from hub_server import Server
    from tablekeeper.house.loading import load_rules
    from tablekeeper.hub.fetching import fetch_folder
    from tablekeeper.hub.sending import send_file
    from tablekeeper.journal.format import TABLE
    from tablekeeper.simulation import simulate

    with Server(durable=True) as server, TemporaryDirectory() as folder:
        made = simulate(Path(folder, "table.db"), shoes, 1, load_rules())
        table, podium = map(HubAddress, logins(server, ["Table 1"]))
        start = time.perf_counter()
        with Hub(table) as hub:
            records = send_file(hub, made.path, TABLE).records
        sent = time.perf_counter()
        with Hub(podium) as hub:
            fetch_folder(hub, Path(folder, "pit"))
            fetched = time.perf_counter()
            ((stored,),) = hub.ask("SELECT pg_total_relation_size('tablekeeper.records')")
        copied = sum(copy.stat().st_size for copy in Path(folder, "pit").glob("*.db"))
    print(f"A coup is {records / made.coups:.1f} records.")
    print(f"It takes {stored // made.coups} bytes on the hub, and {copied // made.coups} in a copy.")
    print(f"Records a second: {records / (sent - start):,.0f} sent, {records / (fetched - sent):,.0f} fetched.")


if __name__ == "__main__":
    globals()[sys.argv[1]](*map(int, sys.argv[2:]))
