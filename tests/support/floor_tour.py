"""The tour's walks for a supervisor: a busy table whose dialogs take a PIN, its tray, the camera and the pit."""

from datetime import timedelta

import pytest

from camera_felt import CameraFelt
from dealer import bet, play
from pit_floor import fill_floor, watch_in_place
from tablekeeper.camera.sight import Flaw, Region, Trouble
from tablekeeper.house.loading import load_rules
from tablekeeper.journal.writer import local_now
from tablekeeper.keeper import Signature
from tablekeeper.pins import new_supervisor
from tablekeeper.shifts import Period, Span
from tablekeeper.simulation import simulate
from tablekeeper.table import commands as c
from tablekeeper.text import tr
from tour_steps import press, typing
from user import keys

# Names as long as real ones.
SUPERVISOR = Signature("Старший инспектор 1", "2468")
DEALER = "Крупье второй смены 12"


def full_table(window):
    keeper = window.controller.keeper
    wagers = [f"{seat} {name} 975" for seat in keeper.table.rules.seats for name in keeper.table.rules.bets]
    keeper.do(c.SetDuty(DEALER, "Стол 12"))
    keys(window, "u7")
    play(keeper, "K K 6 7", *wagers)
    keeper.do(c.RecordPayment(1, "1", "banker", 0))
    keeper.do(c.Enrol(new_supervisor(*SUPERVISOR)))
    window.controller.changed.emit()
    yield "settled"
    bet(keeper, *wagers[1:])
    window.controller.changed.emit()
    yield from typing(window, late="9l1p25<Return>")
    for move in ("void", "misdeal"):
        window.perform_action(move)
        yield move
        keys(window, "<Escape>")
    keys(window, "kk5")
    yield "long_list"
    window.controller.do(c.Settle())
    for move in ("sign_late", "owed", "paid", "amend", "commission", "staff", "new_shoe"):
        window.perform_action(move)
        yield move
        keys(window, "<Escape>")
    for _ in range(keeper.table.rules.decks // 4):
        play(keeper, "8s 8s 8s 8s")
    window.controller.changed.emit()
    yield from typing(window, card_too_many="8s", accepting="i")
    keys(window, "<Escape>")
    screen = window.go("rules")
    press(screen, "Copy")
    press(screen, "Save and use")
    yield "signing_rules"


def tray(window):
    window.controller.do(c.Enrol(new_supervisor(*SUPERVISOR)))
    yield from typing(window, opening="y400")
    press(window, "Record the opening count")
    yield "opened"
    for number in range(5):
        keys(window, f"125000<Return>104{number}")
        press(window, "Add a fill")
        keys(window, f"{SUPERVISOR.pin}<Return>")
    assert window.controller.table.pit.tray.fills
    yield from typing(window, fills="", closing="<F6>390")
    press(window, "Record the closing count")
    yield from typing(window, unsigned="", closed=f"{SUPERVISOR.pin}<Return>")
    assert not window.controller.table.pit.open_tray


def lay_apart(felt, cards):
    felt.lay(cards)
    for index in range(len(felt.sight.cards)):
        left = 0.05 + index * 0.2
        felt.change(index, region=Region(left, 0.4, left + 0.15, 0.8))


def camera(window):
    with pytest.MonkeyPatch.context() as patch:
        felt = CameraFelt(window, patch)
    window.set_up_camera()
    yield "no_picture"
    felt.feed.picture = window.grab().toImage()
    lay_apart(felt, "p:2c b:?")
    yield "unread"
    felt.show(flaw=Flaw.GLARE)
    yield "glare"
    felt.show(flaw=None)
    felt.clear()
    keys(window, "<Escape>u7")
    lay_apart(felt, "p:2c b:7h?")
    yield "doubtful"
    keys(window, "<Return>8")
    lay_apart(felt, "p:3d")
    yield "differing"
    keys(window, "<Return>")
    lay_apart(felt, "b:?")
    yield "unreadable"
    felt.feed.take(Trouble(tr("The camera’s picture has frozen. Unplug it and plug it in again.")))
    yield "trouble"
    felt.clear()
    window.go("train").go("mock")
    lay_apart(felt, "p:2c b:7h?")
    yield "mock_table"


def pit(window):
    screen = window.go("pit")
    yield "welcome"
    folder = fill_floor(window.controller.journal.with_name("1"), 8, dealer="Крупье второй смены {}")
    began = local_now() - timedelta(hours=2)
    simulate(folder / "9.db", 1, 1, load_rules("commission-boxes"), True, began)
    # The folder is watched from this process, and so in its language.
    with pytest.MonkeyPatch.context() as patch:
        watch_in_place(patch)
        screen.use_folder(folder)
        yield from typing(window, tables="", shifts="<F7>")
        keys(window, "<Escape><F6>")
        screen.help.show_period(Period.around(screen.shifts.day_of(began), Span.WEEK))
        yield "who_needs_help"
        screen.help.show_period(screen.help.period.stepped(-1))
        yield "no_coups"
