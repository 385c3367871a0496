"""The real window playing at random until it is killed. After played paint it prints a digest of what it shows."""

import hashlib
import random
import sys
from pathlib import Path

from chance import any_command


def digest(table):
    coups = [(played.coup, played.payouts, played.moved, played.void) for played in table.played]
    facts = (table.shoe_number, table.shoe, table.coup, table.wagers, table.moved, coups, table.pit.owed)
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]


def main(journal, seed):
    from PySide6.QtWidgets import QApplication

    from tablekeeper.errors import Refusal
    from tablekeeper.table.apply import apply
    from tablekeeper.table.decide import decide
    from tablekeeper_ui.app import open_window

    app = QApplication([])
    chance = random.Random(seed)
    window = open_window(Path(journal), "commission-boxes")
    window.show()
    while True:
        table = window.controller.table
        app.processEvents()
        print("shown", digest(table), flush=True)
        command = any_command(chance, table)
        try:
            for event in decide(table, command):
                table = apply(table, event)
        except Refusal:
            continue
        print("next", digest(table), type(command).__name__, flush=True)
        window.controller.do(command)


if __name__ == "__main__":
    main(*sys.argv[1:])
