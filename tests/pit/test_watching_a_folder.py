"""What the tiles say of a folder, as its journals grow or come to harm."""

import shutil
from datetime import UTC, datetime, timedelta

import pytest

import pit_floor
from dealer import enter, play
from pit_floor import Clock, break_chain, difference, fill_floor, open_table, view_of
from pits import NATURAL, copy_of, edit
from tablekeeper.betting.bets import Wager
from tablekeeper.game.cards import CARDS
from tablekeeper.house.loading import load_rules
from tablekeeper.journal.hub_news import HubNews, Sender, write_news
from tablekeeper.pins import new_supervisor
from tablekeeper.pit.tiles import AlertKind
from tablekeeper.pit.watch import PitWatch
from tablekeeper.shifts import usual_shifts
from tablekeeper.table import commands as c

EVENING = datetime(2026, 3, 14, 20, tzinfo=UTC)
BANKER_WINS = "K 8 2 K"


@pytest.fixture
def clock():
    return Clock(EVENING)


@pytest.fixture
def keeper(tmp_path, clock):
    with open_table(tmp_path, "4", clock) as opened:
        yield opened


@pytest.fixture
def look(tmp_path, clock):
    watch = PitWatch(tmp_path, usual_shifts())
    return lambda: view_of(watch, clock.now)


def kinds(view):
    return [alert.kind for alert in view.alerts(())]


def test_a_tile_has_every_figure_and_follows_the_table(keeper, clock, look):
    (tile,) = look().tiles
    assert (tile.title, tile.dealer, tile.shoe, tile.coup, tile.result, tile.win) == (
        "Table 4",
        "Dealer 12",
        1,
        0,
        "",
        0,
    )
    for cards in (NATURAL, BANKER_WINS, BANKER_WINS):
        clock.wait(seconds=45)
        play(keeper, cards, "1 banker 100")
        (tile,) = look().tiles
    # The house takes 100, and pays 95 twice. A coup every 45 seconds is 80 an hour.
    assert (tile.coup, tile.result, tile.pace, tile.win, tile.heard) == (3, "Banker 8–2", 80, -9000, clock.now)
    assert [letter for _, letter in tile.winners] == ["P", "B", "B"]
    keeper.do(c.NewShoe())
    keeper.do(c.SetDuty("Dealer 7", "4"))
    (tile,) = look().tiles
    assert (tile.dealer, tile.shoe, tile.coup, tile.result, tile.win) == ("Dealer 7", 2, 0, "Banker 8–2", -9000)


def test_cards_alone_are_heard_within_ten_looks(keeper, clock, look):
    look()
    clock.wait(minutes=5)
    enter(keeper, "9 K")
    assert [look() for _ in range(10)][-1].tiles[0].heard == clock.now


def test_the_win_runs_through_midnight_and_starts_again_with_the_first_shift(keeper, clock, look):
    wins = []
    for hours, stake in ((0, 100), (8, 20), (3, 5)):
        clock.wait(hours=hours)
        play(keeper, NATURAL, f"1 banker {stake}")
        wins.append(look().tiles[0].win)
    assert wins == [10_000, 12_000, 500]


def test_a_difference_outlasts_its_shoe_until_it_is_put_right(keeper, look):
    difference(keeper)
    keeper.do(c.RecordPayment(play(keeper, NATURAL, "1 player 30").number, "1", "player", 2000))
    keeper.do(c.PutRight(2))
    keeper.do(c.RecordPayment(play(keeper, NATURAL, "1 player 30").number, "1", "player", 2500))
    (tile,) = look().tiles
    assert (tile.overpaid, tile.underpaid) == (5000, 500)
    assert [(each.where.coup, each.where.dealer) for each in tile.alerts] == [("1", "Dealer 12"), ("3", "Dealer 12")]
    keeper.do(c.PutRight(3))
    keeper.do(c.NewShoe())
    play(keeper, NATURAL)
    (tile,) = look().tiles
    assert (tile.overpaid, tile.underpaid, [each.where.words for each in tile.alerts]) == (5000, 0, ["shoe 1, coup 1"])


def test_commission_in_the_boxes_is_money_owed(keeper, look):
    keeper.do(c.ChooseRules(load_rules("commission-boxes")))
    keeper.do(c.BurnCards(CARDS["7"]))
    play(keeper, BANKER_WINS, "1 banker 100", "2 banker 200")
    assert (look().tiles[0].commission, kinds(look())) == (1500, [])
    keeper.do(c.CollectCommission("1", 500))
    assert look().tiles[0].commission == 1000


@pytest.mark.parametrize("trouble", ["late_wager", "difference", "misdeal", "tray_gap"])
def test_one_incident_is_one_alert_and_stays_the_same_one(trouble, keeper, clock, look):
    play(keeper, BANKER_WINS, "1 banker 100")
    assert kinds(look()) == []
    getattr(pit_floor, trouble)(keeper)
    (alert,) = look().alerts(())
    assert (alert.kind, alert.table) == (AlertKind[trouble.upper()], "Table 4")
    for command in (c.SetDuty("Dealer 7", "4"), c.NewShoe()):
        clock.wait(seconds=30)
        keeper.do(command)
        play(keeper, BANKER_WINS, "1 banker 100")
        assert [each.key for each in look().alerts(())] == [alert.key]


def test_a_late_wager_is_told_before_its_coup_is_settled(keeper, look):
    play(keeper, NATURAL)
    enter(keeper, "9 K")
    keeper.do(c.EnterLateWagers((Wager("2", "player", 5000),)))
    (alert,) = look().alerts(())
    assert (alert.kind, alert.where.coup) == (AlertKind.LATE_WAGER, "2")
    play(keeper, "K 5")
    assert [each.key for each in look().alerts(())] == [alert.key]


def test_on_a_later_day_only_what_is_still_open_remains(keeper, clock, look):
    for trouble in (pit_floor.misdeal, pit_floor.tray_gap, difference):
        trouble(keeper)
    keeper.do(c.Enrol(new_supervisor("Supervisor 1", "2468")))
    pit_floor.late_wager(keeper)
    keeper.do(c.NewShoe())
    clock.wait(days=1)
    play(keeper, BANKER_WINS)
    assert kinds(look()) == [AlertKind.LATE_WAGER, AlertKind.DIFFERENCE]


def test_what_needs_a_supervisor_comes_first_until_it_is_seen(tmp_path):
    view = view_of(PitWatch(fill_floor(tmp_path, 10), usual_shifts()))
    assert kinds(view) == list(AlertKind)[:6]
    assert [int(tile.title.split()[1]) for tile in view.in_order(())] == [7, 3, 2, 5, 6, 8, 1, 4, 9, 10]
    seen = {alert.key for alert in view.alerts(())[:5]}
    assert [int(tile.title.split()[1]) for tile in view.in_order(seen)] == [8, 1, 2, 3, 4, 5, 6, 7, 9, 10]


@pytest.mark.parametrize(
    "harm",
    [
        break_chain,
        lambda journal: edit(journal, "DELETE FROM records WHERE id > 16"),
        lambda journal: edit(journal, "UPDATE records SET body = 'nonsense' WHERE id = 17"),
        lambda journal: journal.write_bytes(journal.read_bytes()[:5000]),
        lambda journal: journal.unlink(),
    ],
    ids=["edited", "cut", "garbled", "damaged", "deleted"],
)
def test_a_harmed_journal_keeps_its_tile_and_says_so(harm, keeper, look, tmp_path):
    for _ in range(2):
        play(keeper, NATURAL, "1 player 10")
        keeper.do(c.NewShoe())
        play(keeper, BANKER_WINS, "1 player 10")
    keeper.close()
    assert kinds(look()) == []
    harm(tmp_path / "computer-4" / "table.db")
    # An earlier shoe is checked in rounds, with a rest between them.
    views = (look() for _ in range(5000))
    view = next(view for view in views if kinds(view))
    assert ([tile.title for tile in view.tiles], kinds(view)[0]) == (["Table 4"], AlertKind.BROKEN_CHAIN)


def test_a_copy_makes_no_second_tile_and_a_new_journal_carries_the_table_on(keeper, clock, look, tmp_path):
    play(keeper, NATURAL, "1 banker 100")
    keeper.close()
    copy_of(tmp_path / "computer-4" / "table.db", "copy.db")
    clock.wait(minutes=1)
    with open_table(tmp_path / "new", "4", clock, "Dealer 7") as later:
        play(later, NATURAL, "1 banker 20")
    assert [(tile.title, tile.dealer, tile.win) for tile in look().tiles] == [("Table 4", "Dealer 7", 12_000)]


def test_an_unplugged_folder_keeps_its_tiles_and_says_so(keeper, look, tmp_path):
    keeper.close()
    tiles = look().tiles
    shutil.rmtree(tmp_path)
    assert (look().tiles, "cannot be reached" in look().problem) == (tiles, True)


def test_with_no_hub_a_table_is_silent_only_while_others_play(keeper, clock, look, tmp_path):
    play(keeper, NATURAL)
    clock.wait(minutes=11)
    assert (kinds(look()), look().quiet_since) == ([], EVENING)
    with open_table(tmp_path, "5", clock) as other:
        play(other, NATURAL)
    assert [(alert.table, alert.kind) for alert in look().alerts(())] == [("Table 4", AlertKind.SILENT)]
    play(keeper, NATURAL)
    assert kinds(look()) == []


@pytest.fixture
def hear(keeper, clock, look, tmp_path):
    """Let seconds pass, in which the podium has news of a table that last called so long `ago`."""
    play(keeper, NATURAL)

    def listen(seconds, ago):
        for _ in range(seconds):
            clock.wait(seconds=1)
            sender = Sender("4", clock.now - timedelta(seconds=ago), ("computer-4/table.db",))
            write_news(tmp_path, HubNews(clock.now, (sender,)))
            view = look()
        return view

    return listen


def test_a_table_that_stops_calling_is_silent_and_each_silence_is_news(hear):
    assert kinds(hear(1, ago=19)) == []
    (first,) = hear(1, ago=21).alerts(())
    assert kinds(hear(60, ago=1)) == []
    (second,) = hear(1, ago=21).alerts(())
    assert (first.kind, second.kind, first.key == second.key) == (AlertKind.SILENT, AlertKind.SILENT, False)


def test_a_hub_that_is_down_makes_no_table_silent(hear, clock, look):
    hear(1, ago=4)
    lost_at = clock.now
    for _ in range(30):
        clock.wait(seconds=1)
        assert kinds(look()) == []
    assert look().hub_lost_at == lost_at
    # The podium is back before the table is.
    view = hear(1, ago=35)
    assert (kinds(view), view.hub_lost_at) == ([], None)
    assert kinds(hear(20, ago=55)) == [AlertKind.SILENT]


def test_a_table_that_has_counted_its_tray_may_switch_off(hear, keeper):
    for _ in range(2):
        keeper.do(c.CountTray(((100, 20_000),)))
    assert kinds(hear(1, ago=600)) == []
