"""Count the keys and touches that a busy table takes, in the real window. It needs Linux, Xvfb and xdotool.

python tests/benchmarks/entry.py [FILE.csv | SEED]

The file has a row for each wager, as an export does, under the standard rules. A seed generates 40 such coups.
Each way must leave a journal whose export holds the same cards and wagers.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "support"))
from busy_table import generate_play, keypad_keys, line_keys, read_play, touches
from process import PROGRAM, x_display
from tablekeeper.house.loading import load_rules
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.window import Window

GENERATED_COUPS = 40
SETTLING_SECONDS = 0.03
# X key codes, which name the keys themselves. NumLock is off.
KEYPAD_CODES = dict(
    zip("0123456789./*-+\n", (90, 87, 88, 89, 83, 84, 85, 79, 80, 81, 91, 106, 63, 82, 86, 104), strict=True)
)


def xdotool(*arguments):
    """Send events through the X server, and let the window deal with them."""
    with subprocess.Popen(["xdotool", *map(str, arguments)]) as sender:
        while sender.poll() is None:
            QApplication.processEvents()
            time.sleep(0.002)
    for _ in range(2):
        time.sleep(SETTLING_SECONDS)
        QApplication.processEvents()


def by_line(played, earlier, window):
    keys = line_keys(played, earlier)
    xdotool("key", "--delay", 30, *({" ": "space", "\n": "Return"}.get(key, key) for key in keys))
    return len(keys)


def by_keypad(played, earlier, window):
    keys = keypad_keys(played, earlier)
    xdotool("key", "--delay", 30, *(KEYPAD_CODES[key] for key in keys))
    return len(keys)


def by_touch(played, earlier, window):
    corner = window.mapToGlobal(QPoint())
    count = 0
    for start, end in touches(played, earlier, window.screens["table"]):
        first, *rest = (("mousemove", *(corner + point).toTuple()) for point in (start, (start + end) / 2, end))
        xdotool(*first, "mousedown", 1, *rest[0], *rest[1], "mouseup", 1)
        count += 1
    return count


def measure(way, play, folder):
    """The count for each coup, and whether the exported journal holds the play."""
    journal = folder / f"{way.__name__}.db"
    controller = Controller(journal, load_rules())
    window = Window(controller, 1366, 768)
    window.show()
    QApplication.processEvents()
    xdotool("windowfocus", "--sync", int(window.winId()))
    counts = [way(played, play[:index], window) for index, played in enumerate(play)]
    window.hide()
    controller.close()
    exported = journal.with_suffix(".csv")
    subprocess.run([*PROGRAM, "export", journal, "--to", exported], check=True, capture_output=True)
    return counts, read_play(exported) == play


def main(source="1"):
    play = generate_play(int(source), GENERATED_COUPS) if source.isdecimal() else read_play(source)
    with tempfile.TemporaryDirectory() as folder, x_display() as env:
        os.environ.update(env, TABLEKEEPER_HOME=folder, LANGUAGE="en")
        application = QApplication([])
        all_met = True
        for way, target in ((by_line, 33), (by_keypad, 25), (by_touch, 28)):
            counts, same = measure(way, play, Path(folder))
            mean = sum(counts) / len(counts)
            all_met = all_met and same and mean <= target
            verdict = "the export matches" if same else "THE EXPORT DIFFERS"
            print(f"{way.__name__:10}{mean:6.2f} a coup (target {target}), worst {max(counts)}; {verdict}", flush=True)
        application.shutdown()
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
