"""The process that a window starts, run here in a thread."""

import multiprocessing
from contextlib import contextmanager
from threading import Thread

from pits import deal_at, records_of
from tablekeeper.hub import service
from tablekeeper.hub.status import ASKING, HubState


@contextmanager
def running(url, *journals):
    ours, theirs = multiprocessing.Pipe()
    for journal in journals:
        ours.send(journal)
    thread = Thread(target=service.HubService(theirs, url).run)
    thread.start()

    def wait_for(state):
        while ours.poll(90):
            if (status := ours.recv()) != ASKING and status.state is state:
                return status
        raise TimeoutError(state)

    try:
        yield wait_for
    finally:
        ours.send(None)
        thread.join()


def test_a_journal_left_while_the_hub_was_down_is_still_sent(server, hub, table, podium, tmp_path):
    earlier, later = deal_at(tmp_path / "earlier.db", 1), deal_at(tmp_path / "later.db", 2)
    server.crash()
    try:
        with running(table, earlier) as wait_for:
            assert "cannot be reached" in wait_for(HubState.UNREACHABLE).problem
    finally:
        server.start()
    with running(table, later) as wait_for:
        wait_for(HubState.UP_TO_DATE)
    assert hub(podium, "fetch", tmp_path / "pit")[1]["fetched"] == 7 + 13


def test_the_last_entries_are_sent_as_the_window_closes(hub, table, tmp_path, monkeypatch):
    monkeypatch.setattr(service, "LOOK_SECONDS", 600)
    journal = deal_at(tmp_path / "table.db", 1)
    with running(table, journal) as wait_for:
        wait_for(HubState.UP_TO_DATE)
        deal_at(journal, 1)
    assert (len(records_of(journal)), hub(table, "send", journal)[1]["sent"]) == (13, 0)


def test_an_idle_table_is_heard_until_its_login_is_removed(hub, admin, table, podium, tmp_path, monkeypatch):
    monkeypatch.setattr(service, "HEARTBEAT_SECONDS", 0)
    with running(table, deal_at(tmp_path / "table.db", 0)) as wait_for:
        wait_for(HubState.UP_TO_DATE)
        with service.Hub(service.HubAddress(podium)) as reader:
            heard = set()
            while len(heard) < 2:
                wait_for(HubState.UP_TO_DATE)
                heard.update(reader.ask("SELECT heard FROM tablekeeper.logins WHERE NOT podium"))
        hub(admin, "remove", "Table 1")
        assert "refuses this login" in wait_for(HubState.REFUSED).problem
