"""Redraw the manual's screenshots from the real window, with simulated play.

python tests/pictures.py [FOLDER [WIDTHxHEIGHT [LANGUAGE]]]
"""

import os
import random
import sys
import time
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parent / "support"))

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dealer import play, shuffled_coups
from dealers_at_work import working
from drawn_cards import felt, laid, write_film
from learner import wrong_answer
from pit_floor import fill_floor
from tablekeeper.game.cards import CARDS
from tablekeeper.house.loading import load_rules
from tablekeeper.journal.writer import local_now
from tablekeeper.shifts import Span, usual_shifts
from tablekeeper.table.commands import BurnCards, CountTray, MoveChips, SetDuty
from tablekeeper.table.pit import Movement
from tablekeeper.training.sitting import Drill
from tablekeeper.training.skills import Level, Skill
from tablekeeper.training.store import TrainingStore
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.language import install_language
from tablekeeper_ui.review.toolbar import ReviewPage
from tablekeeper_ui.train import context as school
from tablekeeper_ui.window import Window
from user import keys

WAGERS = ("1 player 50", "2 banker 100", "2 tie 10", "5 banker 35", "6 player 200", "6 player_pair 5", "8 banker 500")
# Each one's number, coups, overpayments and underpayments.
DEALERS = ((7, 400, 9, 3), (12, 610, 1, 1), (24, 480, 0, 1), (31, 350, 0, 0), (9, 90, 1, 0))


def wait_for(ready):
    deadline = time.monotonic() + 120
    while not ready() and time.monotonic() < deadline:
        QTest.qWait(50)


def table(window):
    keeper = window.controller.keeper
    keeper.do(SetDuty("Dealer 12", "4"))
    keeper.do(BurnCards(CARDS["7"]))
    for coup in list(shuffled_coups(12))[:52]:
        play(keeper, " ".join(coup.cards))
    keys(window, "".join(f"b{line}<Return>" for line in WAGERS) + "2ckh3d4s7s5d")
    yield "table"
    keys(window, "<Return>r2k338m5p")
    yield "misdeal"
    keys(window, "<Escape>")


def tray(window):
    """The figures of the manual's example."""
    window.go("table")
    keys(window, "<Return>")
    window.controller.do(CountTray(((1000_00, 50),)))
    window.controller.do(MoveChips(Movement.FILL, 5000_00, "1041"))
    window.controller.do(MoveChips(Movement.CREDIT, 1000_00, "2207"))
    window.controller.do(MoveChips(Movement.DROP, 8000_00))
    # Of each chip, from the highest down.
    counts = "<Tab>".join(["4", "15", "16", "42", "43", "40"])
    keys(window, f"b1p2500<Return>2k3475<Return>y{counts}")
    yield "tray"
    keys(window, "<Escape>")


def camera(window):
    """A film of drawn cards stands in for the camera."""
    cards = felt(*laid("2c 3d 7s", "Kh 4s 5d"))
    film = write_film(window.controller.journal.with_name("film.avi"), (felt(), 2), (cards, 20))
    window.controller.camera.turn_on(film)
    window.set_up_camera()
    wait_for(lambda: len(window.controller.camera.feed.sight.cards) == 6)
    yield "camera"


def check(window):
    window.go("check")
    keys(window, "237<Return>k45<Return>b<Return>135<Return>130")
    yield "check"


def review(window):
    screen = window.go("review")
    screen.opening.sample()
    wait_for(lambda: screen.review and screen.review.shoe.simulated and screen.survey)
    where = next(line.where for line in screen.findings.view.rows.rows if line.difference)
    screen.go_to(where.shoe, where.coup)
    yield "review"
    screen.show_page(ReviewPage.CHARTS)
    yield "charts"


def practise():
    """A trainee who gets better."""
    chance, records = random.Random(1), TrainingStore()
    trainee = records.enrol("Trainee 3")
    for seed in range(16):
        drill = Drill(records, trainee, Skill.THIRD_CARD, load_rules(), Level.ROUND, seed)
        while not drill.over:
            posed = drill.next()
            given = wrong_answer(posed) if chance.random() < 0.3 - seed * 0.018 else posed.answer
            drill.answer(posed, given, chance.randint(3500, 6500) - seed * 180)
    records.close()


def train(window):
    practise()
    school.randrange = lambda _: 5
    screen = window.go("train")
    yield "train"
    keys(window, "g2")
    yield "progress"
    keys(window, "<Escape>dsss412<Return>")
    yield "drill"
    keys(window, "<Escape><Escape>c<Right><Down><Down><Down><Down><Return>")
    yield "course"
    screen.go("mock")
    keys(window, "<F3><F6>b1p50 2b100<Return>2k34<Left>7<Right>5<Return>bt95")
    yield "mock-table"
    screen.context.close()


def rules(window):
    window.go("rules")
    yield "rules"


def pit(window):
    screen = window.go("pit")
    # The screen names its folder, and a temporary one's whole name would be no example.
    with chdir(window.controller.journal.parent):
        screen.use_folder(fill_floor(Path("Tables"), 12, coups=20))
        wait_for(lambda: not screen.tables.view.checking)
    yield "pit"


def who_needs_help(window):
    """The figures of the manual's example."""
    screen = window.go("pit")
    with chdir(window.controller.journal.parent):
        folder = Path("Journals")
        start = usual_shifts().start_of(usual_shifts().day_of(local_now())).astimezone()
        for number, (dealer, coups, overpaid, underpaid) in enumerate(DEALERS, 1):
            with working(folder, str(number), f"Dealer {dealer}", start, seconds=44 + 3 * number) as table:
                for paid in [9_000] * underpaid + [10_000] * overpaid:
                    table.deal(20)
                    table.mispay(paid, put_right=True)
                table.deal(coups - 21 * (overpaid + underpaid))
        screen.use_folder(folder)
        screen.show_page(screen.help)
        screen.help.spans[Span.WEEK].click()
        wait_for(lambda: screen.help.figures)
        yield "who-needs-help"
    screen.close()


def main(folder=Path(__file__).parents[1] / "docs" / "pictures", size="1366x768", language="en"):
    Path(folder).mkdir(exist_ok=True)
    with TemporaryDirectory() as home:
        os.environ.update(TABLEKEEPER_HOME=home, QT_QPA_PLATFORM="offscreen")
        app = QApplication([])
        install_language(language)
        window = Window(Controller(Path(home, "table.db")), *map(int, size.split("x")))
        window.show()
        for place in (table, check, review, train, rules, pit, who_needs_help, tray, camera):
            for name in place(window):
                QTest.qWait(600)
                window.grab().save(str(Path(folder, f"{name}.png")), quality=0)
        window.controller.close()
        app.quit()


if __name__ == "__main__":
    main(*sys.argv[1:])
