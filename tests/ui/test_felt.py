"""The drawn table at a full table's size: the pay list, the stakes in their boxes, and dragging."""

from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from afresh import grab_afresh
from tablekeeper.betting.bets import Spot, Wager
from tablekeeper.entry.intents import Aim, MoveWager, PointAtCard, PointAtSpot, Shortcut
from tablekeeper.game.coup import CardPlace, Hand
from tablekeeper.table import commands as c
from tablekeeper_ui.felt import pieces
from tablekeeper_ui.guest.board import GuestBoard, ShownShoe
from tablekeeper_ui.kit import brush
from user import click, keys, touch

# Banker wins, nine over two.
BANKER_NINE = "2k3475"
# What a title bar and a task bar leave of the two usual screens.
SMALL = (1366, 690)
LARGE = (1920, 1000)


def table_with(window, wagers, cards=""):
    if window.controller.table.must_burn:
        keys(window, "a")
    assert window.controller.do(c.SetWagers(tuple(Wager(*wager) for wager in wagers))) is None
    keys(window, cards)
    return window.screens["table"]


def full_table(window, winners, others=("tie",)):
    """So many seats back Banker and the rest Player. Every seat has the `others` as well."""
    seats = window.controller.rules.seats
    hands = [(seat, "banker" if index < winners else "player", 125000) for index, seat in enumerate(seats)]
    return table_with(window, hands + [(seat, bet, 2500) for seat in seats for bet in others], BANKER_NINE)


@pytest.fixture
def printed(monkeypatch):
    """Gives the words that a widget draws, each with its size in pixels, as they are after fitting."""
    fitted = brush._fitted

    def words_of(widget):
        words = {}

        def note(*arguments):
            font, shown = fitted(*arguments)
            words[shown] = font.pixelSize()
            return font, shown

        pieces._chip.cache_clear()
        pieces._plaque.cache_clear()
        monkeypatch.setattr(brush, "_fitted", note)
        grab_afresh(widget)
        return words

    return words_of


def intents_at(table):
    sent = []
    table.deliver = sent.append
    return sent


def middle_of(layout, seat, bet):
    return (layout.place_of(Spot(seat, bet)).center() * layout.zoom).toPoint()


def drag(canvas, *path):
    QTest.mousePress(canvas, Qt.MouseButton.LeftButton, pos=path[0])
    for point in path[1:]:
        QTest.mouseMove(canvas, point)
    QTest.mouseRelease(canvas, Qt.MouseButton.LeftButton, pos=path[-1])


@pytest.mark.parametrize(("size", "winners"), [(SMALL, 9), (LARGE, 14)])
def test_a_full_table_is_settled_without_scrolling(open_window, printed, size, winners):
    table = full_table(open_window("commission-boxes", size), winners, ("tie", "player_bonus"))
    lines = table.settlement.list
    assert len(lines.touch_areas()) == 42
    assert lines.visibleRegion().boundingRect().height() >= lines.touch_areas()[-1].place.bottom() * lines.zoom
    assert table.settlement.unseen_below == 0
    assert not table.settlement.more.isVisible()
    words = printed(lines)
    assert words["1,250.00"] >= 18
    assert "mark 62.50" in words
    assert lines.touch_areas()[-1].explain().endswith("In chips: 1 × 1,000 + 2 × 100 + 2 × 25.")


def test_nothing_that_is_touched_moves_when_the_result_comes(open_window):
    window = open_window("commission-boxes", SMALL)
    table = table_with(window, [("1", "banker", 2500)], BANKER_NINE[:-1])

    def places():
        parts = [table.felt.bets, table.felt.prompt, table.strip, *table.shoe.buttons.values()]
        return [(part.mapTo(window, QPoint()), part.size()) for part in parts]

    before = places()
    list_height = table.settlement.height()
    keys(window, BANKER_NINE[-1])
    assert places() == before
    assert table.settlement.height() > list_height


def test_a_list_too_long_says_how_many_more_there_are(open_window):
    table = full_table(open_window("commission-boxes", SMALL), 14, ("tie", "player_bonus", "banker_bonus"))
    panel = table.settlement
    shown = panel.list.visibleRegion().boundingRect().height() + 1
    hidden = len([area for area in panel.list.touch_areas() if area.place.bottom() > shown])
    assert hidden > 0
    assert panel.unseen_below == hidden
    click(panel, f"▼  {hidden} more below")
    panel.turn_page(1)
    assert panel.unseen_below == 0
    click(panel, "▲")
    assert panel.more.text() == f"▼  {hidden} more below"
    assert panel.unseen_below == 0


def test_a_changed_result_has_not_been_seen(open_window):
    window = open_window("commission-boxes", SMALL)
    panel = full_table(window, 14, ("tie", "player_bonus", "banker_bonus")).settlement
    hidden = panel.unseen_below
    panel.turn_page(5)
    assert hidden > panel.unseen_below == 0
    keys(window, "<Backspace>5")
    assert panel.unseen_below == hidden


def test_every_stake_is_printed_in_full_with_14_seats(open_window, printed):
    window = open_window("commission-boxes", SMALL)
    stakes = [("1", "banker", 125000), ("2", "player", 250000), ("3", "banker", 1234550)]
    table = table_with(window, [*stakes, ("5", "banker", 27500), ("5b", "banker", 999950)])
    wanted = {"1,250", "2,500", "12,345.50", "275", "9,999.50"}
    assert wanted <= set(printed(table.felt.bets))
    keys(window, BANKER_NINE)
    assert wanted | {"+1,250", "+12,345.50"} <= set(printed(table.felt.bets))


def test_each_winning_number_is_named_in_its_own_seats_box(open_window, printed):
    window = open_window("half-on-six", SMALL)
    wagers = [("6", "number_9", 2500), ("6", "number_6", 1000), ("6b", "number_2", 500)]
    layout = table_with(window, wagers).felt.bets
    box = next(area.place for area in layout.touch_areas() if area.key == ("6", ""))
    slots = [layout.place_of(Spot(seat, bet)).adjusted(2, 2, -2, -2) for seat, bet, _ in wagers]
    assert all(box.contains(slot) for slot in slots)
    assert not any(one.intersects(other) for one, other in combinations(slots, 2))
    wanted = {"Number 9", "Number 6", "b·Number 2", "25", "10", "5"}
    assert wanted <= set(printed(layout))
    keys(window, BANKER_NINE)
    # Number 9 pays 2.5 to 1.
    assert wanted | {"+62.50", "take"} <= set(printed(layout))


def test_a_chip_does_not_hide_which_of_two_side_bets_it_is_on(open_window, printed):
    window = open_window("seven-pushes", SMALL)
    wagers = [(seat, bet, 2500) for seat in window.controller.rules.seats for bet in ("dragon_7", "panda_8")]
    assert {"Dragon 7", "Panda 8", "25"} <= set(printed(table_with(window, wagers).felt.bets))


def test_a_winner_is_never_among_the_side_bets_that_a_full_box_leaves_out(open_window, printed):
    bets = ["small", "player_bonus", "dragon_7", "panda_8", "lucky_6", "small_tiger", "big_tiger", "lucky_7", "tie_0"]
    window = open_window("side-bets", SMALL)
    table = table_with(window, [*(("1", bet, 500) for bet in bets), ("1b", "big", 500)])
    assert "b·Big" not in printed(table.felt.bets)
    keys(window, BANKER_NINE)
    assert {"b·Big", "+5 more"} <= set(printed(table.felt.bets))


def test_the_felt_says_in_words_what_is_being_entered(open_window, printed):
    felt = table_with(open_window(), [("1", "banker", 2500)], "2k").felt
    pending = (Wager("1", "banker", 0), Wager("2", "player", 27500))
    felt.show_scene(replace(felt.scene, betting=True, pending=pending))
    assert {"TAKING BETS", "off", "275"} <= set(printed(felt))
    felt.show_scene(replace(felt.scene, betting=False, pending=(), chosen_card=CardPlace(Hand.BANKER, 0)))
    words = set(printed(felt))
    assert {"TAKING CARDS", "CHANGE"} <= words
    assert not {"TAKING BETS", "off", "275"} & words


def test_a_tap_adds_a_chip_and_a_drag_only_moves_one(open_window):
    table = table_with(open_window(), [("1", "banker", 2500), ("1b", "banker", 500)])
    table.felt.show_scene(replace(table.felt.scene, betting=False))
    layout = table.felt.bets
    sent = intents_at(table)
    first = middle_of(layout, "1", "banker")
    player = middle_of(layout, "1", "player")
    drag(layout, first, first + QPoint(4, 3))
    drag(layout, first, player)
    drag(layout, middle_of(layout, "1b", "banker"), player)
    drag(layout, first, middle_of(layout, "5", "tie"))
    drag(layout, first, QPoint(300, -40))
    # There and back, and from an empty box: neither does anything.
    drag(layout, first, player, first)
    drag(layout, player, first)
    assert sent == [
        PointAtSpot(Spot("1", "banker")),
        MoveWager(Spot("1", "banker"), Spot("1", "player")),
        MoveWager(Spot("1b", "banker"), Spot("1b", "player")),
        MoveWager(Spot("1", "banker"), Spot("5", "tie")),
        MoveWager(Spot("1", "banker"), None),
    ]


@pytest.mark.parametrize(
    ("concealed", "intent"), [(False, PointAtCard(CardPlace(Hand.PLAYER, 0))), (True, Aim(Hand.PLAYER))]
)
def test_touching_a_card_picks_it_unless_the_scene_is_concealed(open_window, concealed, intent):
    table = table_with(open_window(), [("1", "banker", 2500)], "2k")
    hand = table.felt.hands.views[Hand.PLAYER]
    table.felt.show_scene(replace(table.felt.scene, betting=False))
    card = hand.touch_areas()[0].place.center().toPoint()
    table.felt.show_scene(replace(table.felt.scene, concealed=concealed))
    sent = intents_at(table)
    QTest.mouseClick(hand, Qt.MouseButton.LeftButton, pos=card)
    assert sent == [intent]


def test_a_late_wager_is_marked_before_and_after_settling(open_window):
    window = open_window()
    table = table_with(window, [("1", "player", 2500)], BANKER_NINE)
    window.controller.do(c.EnterLateWagers((Wager("2", "banker", 10000),)))
    wanted = "Seat 1: Player, take 25.00; Seat 2: Banker, pay 95.00, entered late"
    assert table.settlement.list.describe() == wanted
    keys(window, "<Return>")
    assert len(window.controller.table.played) == 1
    assert table.settlement.list.describe() == wanted
    assert table.felt.scene.late == {Spot("2", "banker")}


def test_money_still_owed_stays_in_sight(open_window):
    window = open_window()
    table = table_with(window, [("3", "banker", 10000)], f"{BANKER_NINE}<Return>")
    owed = table.column.owed
    assert not owed.isVisible()
    window.controller.do(c.RecordPayment(1, "3", "banker", 9000))
    keys(window, "9k")
    assert owed.isVisible()
    assert owed.describe() == "Seat 3, coup 1: house owes 5.00"
    sent = intents_at(table)
    touch(owed, "")
    assert sent == [Shortcut("owed")]
    window.controller.do(c.PutRight(1))
    assert not owed.isVisible()


@pytest.mark.parametrize(("name", "title"), [("4", "Table 4"), ("Table 4", "Table 4"), ("Salon", "Salon")])
def test_the_tables_name_is_in_the_header_and_on_the_guest_display(open_window, printed, qtbot, name, title):
    window = open_window()
    window.controller.do(c.SetDuty("Dealer 12", name))
    assert title in printed(window.top_bar.status)
    board = GuestBoard(ShownShoe(window.controller.rules, table_name=name))
    qtbot.addWidget(board)
    board.resize(*SMALL)
    assert title in printed(board)
