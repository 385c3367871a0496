"""Three tables as real programs, a podium's window and a real server, through a crash of that server."""

from contextlib import ExitStack

from pits import records_of
from process import Running, x_display
from tablekeeper.hub.membership import Membership, save_membership
from tablekeeper.hub.status import HubState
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
