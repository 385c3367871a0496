"""The hub from the window, with its real process and a real server."""

import shutil

import pytest

import tour
from hub_server import ADMIN_PASSWORD
from pits import copy_of, deal_at, identity_of, records_of
from tablekeeper.hub.address import HubAddress
from tablekeeper.hub.connection import Hub
from tablekeeper.hub.membership import Membership, read_membership, save_membership
from tablekeeper.hub.status import HubState
from tablekeeper.journal.format import TRAINING
from tablekeeper.pins import new_supervisor
from tablekeeper.table.commands import Enrol
from tablekeeper.training.store import TrainingStore
from tablekeeper_ui.hub.dialog import HubDialog
from tablekeeper_ui.hub.setup import SetupDialog
from tablekeeper_ui.kit import files
from user import click, keys, touch, words

# Only a fault waits this long.
PATIENCE = 90_000


@pytest.fixture(autouse=True)
def jobs_in_place(monkeypatch, tmp_path):
    tour.work_in_place(monkeypatch, tmp_path)


@pytest.fixture
def until(qtbot):
    return lambda reached: qtbot.waitUntil(lambda: bool(reached()), timeout=PATIENCE)


def shown(window, kind):
    return next(each for each in window.findChildren(kind) if each.isVisible())


def test_a_hub_is_set_up_and_joined_and_takes_each_entry(open_window, server, hub, until, tmp_path, monkeypatch):
    admin, login_file = server.emptied(), tmp_path / "Table 1.txt"
    monkeypatch.setattr(files, "ask_to_save", lambda *_: login_file)
    monkeypatch.setattr(files, "ask_to_open", lambda *_: [login_file])
    with TrainingStore() as store:
        store.enrol("Trainee 1")
    window = open_window()
    assert window.top_bar.hub_lamp.width() == 0
    window.show_hub()
    click(window, "Set a hub up")
    keys(window, f"127.0.0.1:{server.port}<Tab>postgres<Tab>admin<Tab>wrong<Return>")
    assert "refuses this login" in words(window)
    shown(window, SetupDialog).password.setText(ADMIN_PASSWORD)
    keys(window, "<Return>Table 1<Return>")
    click(window, "Save as a file")
    window.show_hub()
    click(window, "Open a login file")
    assert read_membership() == Membership(login_file.read_text().strip(), "Table 1")
    keys(window, "<Escape>9kk5<Return>")
    until(lambda: [file.held for file in window.hub.status.files] == [6, 1])
    assert window.top_bar.hub_lamp.describe() == "Up to date with the hub."
    hub(hub(admin, "add", "Podium", "--podium")[1]["url"], "fetch", tmp_path / "pit")
    training, journal = sorted((tmp_path / "pit").glob("*.db"), key=lambda copy: "training" not in copy.name)
    assert (records_of(journal), len(records_of(training, TRAINING))) == (records_of(window.controller.journal), 1)


def test_a_restored_backup_is_shown_and_carried_on_with_a_pin(open_window, hub, table, until, tmp_path):
    journal = deal_at(tmp_path / "table.db", 1)
    backup = copy_of(journal, "backup.db")
    hub(table, "send", deal_at(journal, 1))
    shutil.copyfile(backup, journal)
    save_membership(Membership(table))
    window = open_window(journal=journal)
    window.controller.do(Enrol(new_supervisor("Supervisor 1", "2468")))
    until(lambda: window.hub.state is HubState.NEEDS_ATTENTION)
    assert "from record 8 of 13" in window.notice.words.text()
    touch(window.top_bar.hub_lamp, "")
    for refused in ("Leave the hub", "Carry on"):
        click(window, refused)
    assert read_membership() and identity_of(journal).carried is None
    shown(window, HubDialog).signing.pin.setText("2468")
    click(window, "Carry on")
    carried = identity_of(journal).carried
    assert (carried.record, carried.by) == (7, "Supervisor 1")
    until(lambda: window.hub.state is HubState.UP_TO_DATE)


def test_a_podium_keeps_its_folder_fresh_and_outlives_its_process(open_window, hub, table, podium, until, tmp_path):
    save_membership(Membership(podium, "Podium", podium=True))
    link, grown = open_window().hub, []
    link.grown.connect(grown.extend)
    until(lambda: link.news.senders)
    assert link.news.senders[0].heard is None
    link._process.kill()
    hub(table, "send", journal := deal_at(tmp_path / "other.db", 2))
    until(lambda: grown and link.news.senders[0].copies)
    (sender,) = link.news.senders
    assert (grown, records_of(grown[0])) == ([link.folder / sender.copies[0]], records_of(journal))
    assert sender.heard is not None


def test_a_login_that_another_computer_uses_is_joined_only_after_a_warning(open_window, table):
    window = open_window()
    window.show_hub()
    shown(window, HubDialog).address.setText(table)
    with Hub(HubAddress.read(table)):
        keys(window, "<Return>")
        assert "Another computer is using the login" in words(window)
        assert read_membership() is None
        keys(window, "<Return>")
    assert read_membership().url == table


def test_a_new_login_is_not_lost_to_the_next_without_a_warning(open_window, server):
    server.emptied()
    window = open_window()
    window.show_hub()
    click(window, "Set a hub up")
    keys(window, f"127.0.0.1:{server.port}<Tab>postgres<Tab>admin<Tab>{ADMIN_PASSWORD}<Return>")
    keys(window, "Table 1<Return>Table 2<Return>")
    logins = shown(window, SetupDialog).list.rows
    assert "is not saved or copied yet" in words(window)
    assert [login.name for login in logins.rows] == ["Table 1"]
    keys(window, "<Return>")
    assert [login.name for login in logins.rows] == ["Table 1", "Table 2"]
