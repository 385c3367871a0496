"""The pit as a podium sees it through a real server."""

from contextlib import ExitStack

from pit_floor import view_of
from pits import copy_of, deal_at, records_of
from process import Running, x_display
from tablekeeper.hub.membership import Membership, save_membership
from tablekeeper.hub.status import HubState
from tablekeeper.pit.tiles import AlertKind
from tablekeeper.pit.watch import PitWatch
from tablekeeper.shifts import usual_shifts
from user import words

# Only a fault waits this long.
PATIENCE = 120_000


def test_three_tables_reach_their_tiles_through_a_server_crash(
    open_window, server, admin, hub, podium, qtbot, tmp_path
):
    def settle_a_coup_at_each():
        for number, table in enumerate(tables, 1):
            played = len(table.table_when(bool).played)
            table.type(f"b1b{number}00<Return>9kk5<Return>")
            table.table_when(lambda now, played=played: len(now.played) > played)

    def wait_for_tiles(coups):
        # Player wins each coup, so the house takes the table's stake each time.
        wanted = [(f"Table {number}", coups, coups * number * 10_000) for number in (1, 2, 3)]
        qtbot.waitUntil(
            lambda: [(t.title, t.coup, t.win) for t in screen.tables.grid.items] == wanted, timeout=PATIENCE
        )

    save_membership(Membership(podium, "Podium", podium=True))
    window = open_window()
    screen = window.go("pit")
    with ExitStack() as stack:
        tables = []
        for name in ("Table 1", "Table 2", "Table 3"):
            login = {"TABLEKEEPER_HOME": str(tmp_path / name), "TABLEKEEPER_HUB": hub(admin, "add", name)[1]["url"]}
            display = stack.enter_context(x_display())
            tables.append(stack.enter_context(Running(display | login, tmp_path / name / "table.db")))
        settle_a_coup_at_each()
        wait_for_tiles(1)
        server.crash()
        try:
            settle_a_coup_at_each()
            qtbot.waitUntil(lambda: window.hub.state is HubState.UNREACHABLE, timeout=PATIENCE)
        finally:
            server.start()
        settle_a_coup_at_each()
        wait_for_tiles(3)
        assert "From the hub" in words(screen)
        assert screen.tables.pressing == 0
        copies = [tile.where.file for tile in screen.tables.grid.items]
        assert [records_of(window.hub.folder / copy) for copy in copies] == [records_of(t.journal) for t in tables]


def test_a_journal_that_was_cut_at_the_table_is_a_broken_chain_at_the_podium(hub, table, podium, tmp_path):
    journal = deal_at(tmp_path / "table.db", 1, "1")
    earlier = copy_of(journal, "earlier.db")
    hub(table, "send", deal_at(journal, 1))
    hub(podium, "fetch", tmp_path / "pit")
    watch = PitWatch(tmp_path / "pit", usual_shifts())
    assert view_of(watch).alerts(()) == []
    hub(table, "send", earlier)
    hub(podium, "fetch", tmp_path / "pit")
    assert [(alert.table, alert.kind) for alert in view_of(watch).alerts(())] == [("Table 1", AlertKind.BROKEN_CHAIN)]
