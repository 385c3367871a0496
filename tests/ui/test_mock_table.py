import pytest

from dealer import house
from mock_user import OWN_WAGERS, aimed, mock_table, open_page, wagers
from sitter import right_move
from tablekeeper.game.coup import Hand
from tablekeeper.journal.reader import JournalReader
from tablekeeper.training.mock.report import coup_errors
from tablekeeper.training.mock.trainee_coup import Stage
from tablekeeper_ui import theme
from user import click, keys, touch, words


def said(table_view):
    prompt = table_view.felt.prompt.prompt
    return f"{prompt.headline} {prompt.detail}"


def live_records(window):
    with JournalReader(window.controller.journal) as reader:
        return list(reader.records())


def errors(page):
    assert page.table.run.finished
    return [error.due for error in coup_errors(page.table.run.finished)]


def test_coached_is_the_live_table_and_leaves_its_journal_alone(open_window):
    window = open_window()
    before, page = live_records(window), mock_table(window)
    first = page.table.controller.table.wagers
    keys(window, "2k34<Right>7")
    assert "This card goes to Player" in said(page.table)
    keys(window, "75")
    assert "Banker, nine over two" in said(page.table)
    keys(window, "<Return>")
    table = page.table.controller.table
    assert set(table.played[0].wagers) == set(first) != set()
    assert table.wagers not in ((), first)
    assert live_records(window) == before


def test_the_coached_tables_scratch_journal_goes_with_it(open_window, qtbot):
    window = open_window()
    page = mock_table(window)
    scratch = page.table.controller.journal
    assert scratch.exists()
    keys(window, "<F3>")
    qtbot.waitUntil(lambda: not scratch.parent.exists())


def test_a_coached_virtual_shoe_burns_and_is_changed_by_itself(open_window, tmp_path):
    window = open_window(house(tmp_path, "decks = 1", extends="commission-boxes"))
    page = mock_table(window, "F5", "F7")
    keys(window, "12<Return>")
    assert page.choices.seed == 12
    keys(window, "<Return>" * 62)
    table = page.table.controller.table
    assert (table.shoe_number, bool(table.shoe.burned), bool(table.wagers)) == (2, True, True)


def test_practice_corrects_with_the_rule_and_the_working_and_saves_each_answer(open_window):
    window = open_window()
    before, page = live_records(window), mock_table(window, "F3", *OWN_WAGERS)
    table_view = page.table.table_view
    keys(window, wagers("2 banker 35", "5 player 10") + "2k347")
    assert "Which hand did it go to?" in said(table_view)
    keys(window, aimed("P7") + "<Return>")
    assert "The next card goes to Banker" in said(table_view)
    assert "has 4, and draws if Player’s third card counts 2 to 7" in said(table_view)
    keys(window, aimed("B5") + "<Return>p")
    assert "Banker wins 9–2" in said(table_view)
    keys(window, "b<Down>t35<Return>")
    assert "Pay 33.25" in said(table_view)
    assert "Commission of 5% is 1.75" in page.table.note.text()
    keys(window, "33.25<Return>")
    assert "3 moves were corrected" in said(table_view)
    trainee = page.context.trainee
    mistakes = [page.context.store.mistake(number) for number in trainee.mistakes]
    assert [(each.given, each.posed.answer) for each in mistakes] == [
        ("none", "banker"),
        ("35.00", "33.25"),
    ]
    assert mistakes[0].posed.cell in trainee.cells["third-card"]
    keys(window, "<Return>r")
    assert len(table_view.trainee_coup.wagers) == 2
    assert live_records(window) == before


def test_in_a_test_a_wrong_move_stands_and_a_slip_is_taken_back(open_window):
    window = open_window()
    page = mock_table(window, "F4", *OWN_WAGERS)
    keys(window, wagers("1 player 50") + aimed("PK BK P6 B9") + "<Backspace>" + aimed("B7 P3") + "<Return><Left>")
    keys(window, "t<Backspace>500<Backspace><Return><F8>")
    assert "No marks yet" in said(page.table.table_view)
    keys(window, "<Return><F8>")
    assert errors(page) == ["No more cards."]
    assert "Card number 5 went to Player." in words(page.table.dialog)
    keys(window, "<Escape>" + aimed("P10"))
    assert page.table.table_view.trainee_coup.coup.player == ("T",)


def test_a_whole_coup_by_touch_with_commission_boxes(open_window):
    window = open_window("commission-boxes")
    page = mock_table(window)
    for text in ("Unaided", "Round", "Mixed", "Awkward", "Real chips"):
        click(page, text)
    table_view = page.table.table_view
    touch(table_view.strip.rack, 2500)
    for box in (("16", "banker"), ("3", "player")):
        touch(table_view.felt.bets, box)
    for hand, card in zip([*Hand, *Hand], "K429", strict=True):
        touch(table_view.felt.hands.views[hand], hand)
        click(table_view.strip, card)
    click(table_view, "←  Card for Player")
    click(table_view.strip, "8")
    click(table_view, "No more cards")
    click(table_view, "Banker")
    touch(table_view.felt.bets, ("16", "banker"))
    assert table_view.paying.chosen.seat == "16"
    touch(table_view.list, table_view.trainee_coup.layout[0])
    click(table_view.pad, "Take")
    touch(table_view.pad.display, 2500)
    for text in ("Pay", *"1.25", "Answer"):
        click(table_view.pad, text)
    click(table_view, "Finish")
    assert errors(page) == []


def test_face_down_entry_with_a_wager_that_needs_ranks_and_suits(open_window, tmp_path):
    window = open_window(house(tmp_path, '[table]\nentry_order = "face-down"', extends="side-bets"))
    page = mock_table(window, "F4", *OWN_WAGERS)
    keys(window, wagers("1 perfect_pair 10") + aimed("P0 PKh B4s B5") + "<Return>b")
    assert "Player, card 1: 10, J, Q or K?" in said(page.table.table_view)
    keys(window, "khd")
    assert page.table.table_view.trainee_coup.coup.cards == ("Kh", "4s", "Kh", "5d")
    keys(window, "250<Return><Return>")
    assert errors(page) == []


@pytest.mark.parametrize("rules", ["commission-boxes", "side-bets"])
def test_a_virtual_shoe_by_keyboard_in_the_smallest_window(open_window, rules):
    window = open_window(rules, size=theme.SMALLEST_WINDOW.toTuple())
    page = mock_table(window, "F3", "F5", "F6", "F6", "F7")
    keys(window, "3<Return>")
    table_view, plain = page.table.table_view, window.controller.rules.currency.plain
    while page.table.run.number <= 2:
        move, stage = right_move(table_view.trainee_coup), table_view.trainee_coup.stage
        if stage is Stage.SETTLING:
            while (table_view.paying.chosen.seat, table_view.paying.chosen.bet) != (move.seat, move.bet):
                keys(window, "<Down>")
            amounts = [move.paid, move.marked][: 1 + table_view.trainee_coup.has_box(table_view.paying.chosen)]
            paying = "".join(f"{plain(amount)}<Return>" for amount in amounts)
            keys(window, {"lose": "t", "push": "l", "win": paying}[move.outcome])
        elif stage is Stage.DECLARING:
            keys(window, move.winner[0])
        else:
            keys(window, {"player": "<Left>", "banker": "<Right>"}.get(getattr(move, "hand", ""), "<Return>"))
        window.grab()
    assert errors(page) == []
    assert window.size() == theme.SMALLEST_WINDOW


def test_esc_clears_an_aim_then_goes_home_and_the_coup_waits(open_window):
    window = open_window()
    page = mock_table(window, "F3")
    keys(window, aimed("P2") + "<Right><Escape>")
    assert page.isVisible()
    keys(window, "<Escape>")
    assert not page.isVisible()
    keys(window, "m" + aimed("BK"))
    assert page.table.table_view.trainee_coup.coup.cards == ("2", "K")


def test_the_mock_table_and_the_drills_share_their_stakes(open_window):
    window = open_window()
    page = open_page(window, "mock")
    keys(window, "<Escape>ds<Escape>m")
    assert page.choices.level == "mixed"
    keys(window, "<F6>")
    assert page.context.level == "awkward"
