"""The camera's speed, on drawn pictures and a film of them. It needs Linux and Xvfb.

python tests/benchmarks/camera.py
"""

import os
import statistics
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "support"))

import cv2
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication
from window import at_coup_80, table_window, time_cards

from drawn_cards import RATE, felt, laid, write_film
from process import x_display
from tablekeeper.camera.reader import CardReader
from tablekeeper.camera.watcher import Watcher

DEALT = [("2c", ""), ("2c", "Kh"), ("2c 3d", "Kh"), ("2c 3d", "Kh 4s"), ("2c 3d 7s", "Kh 4s"), ("2c 3d 7s", "Kh 4s 5d")]
LEAD_SECONDS = 3
CARD_SECONDS = 1.5
COUPS = 5


def milliseconds(work, times):
    taken = []
    for turn in range(times):
        start = time.perf_counter()
        work(turn)
        taken.append(time.perf_counter() - start)
    return statistics.median(taken) * 1000


def pictures():
    cv2.setNumThreads(1)
    reader = CardReader()
    full = [felt(*laid(*DEALT[-1]), seed=seed) for seed in range(8)]
    reading = milliseconds(lambda turn: reader.read(full[turn % 8]), 40)
    print(f"Reading a 720p picture of six cards, median: {reading:.0f} ms")
    watcher = Watcher(reader)
    unchanged = milliseconds(lambda turn: watcher.watch(full[turn % 8], turn / RATE), 200)
    print(f"An unchanged picture, median: {unchanged:.1f} ms ({watcher.readings} of 200 were read)")


def wait(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def still_to_entered(folder):
    coup = [*((felt(*laid(*hands)), CARD_SECONDS) for hands in DEALT), (felt(), CARD_SECONDS)]
    film = write_film(folder / "coups.avi", (felt(), LEAD_SECONDS), *coup * COUPS)
    window = table_window(folder / "film.db")
    controller = window.controller
    controller.camera.turn_on(film)
    feed = controller.camera.feed
    # The names are sent just before the film starts, so its clock is known to within one poll of the pipe.
    started, entered = [], []
    feed.names_changed.connect(lambda: started.append(time.perf_counter()))
    controller.changed.connect(lambda: entered.append(time.perf_counter()))
    while not feed.trouble:
        wait(0.5)
    assert len(entered) == len(coup) * COUPS
    delays = [at - started[0] - LEAD_SECONDS - step * CARD_SECONDS for step, at in enumerate(entered)]
    cards = [delay for step, delay in enumerate(delays) if step % len(coup) < len(DEALT)]
    median = statistics.median(cards)
    print(f"A card lying still, to entered: median {median:.2f} s, worst {max(cards):.2f} s of {len(cards)}")
    window.close()


def keys_with_camera(folder):
    """The film has a hand that moves and rests, so that the camera reads all the time and enters nothing."""
    resting = [(felt(hand=(200 + 90 * step, 300)), 0.3) for step in range(10)]
    window = at_coup_80(folder)
    window.controller.camera.turn_on(write_film(folder / "hand.avi", *resting * 20))
    feed = window.controller.camera.feed
    while feed.picture.isNull():
        wait(0.2)
    times = time_cards(window, lambda keys: keys < 2000 and not feed.trouble)
    slowest = statistics.quantiles(times, n=100)[98] * 1000
    print(f"Card key to painted with the camera on, 99th percentile of {len(times)}: {slowest:.1f} ms")
    window.close()


if __name__ == "__main__":
    pictures()
    with x_display("1920x1080") as display, TemporaryDirectory() as scratch:
        os.environ.update(display, TABLEKEEPER_HOME=scratch)
        app = QApplication([])
        still_to_entered(Path(scratch))
        keys_with_camera(Path(scratch))
        app.shutdown()
