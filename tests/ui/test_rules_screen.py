import random
from dataclasses import replace
from fractions import Fraction

import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLineEdit

from dealer import play
from rules_user import bets, named, pick, price_tie, retype
from tablekeeper.house.available_rules import save
from tablekeeper.house.draft import Draft, load_unsaved_draft
from tablekeeper.house.loading import SHIPPED, load_rules, saved_rules_folder
from tablekeeper.house.settings import SETTINGS
from tablekeeper.pins import new_supervisor
from tablekeeper.table.commands import Enrol, NewShoe
from tablekeeper.text import Language, use_language
from tablekeeper_ui import theme
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.kit import files
from tablekeeper_ui.kit.canvas import Canvas
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.layouts import in_reading_order
from tablekeeper_ui.rules.editor import PAGES
from tablekeeper_ui.rules.screen import RulesScreen
from user import click, keys, touch, words


@pytest.fixture
def rules_screen(open_window):
    return lambda *arguments, **options: open_window(*arguments, **options).go("rules")


def test_a_new_side_bet_is_made_used_bet_on_and_settled(rules_screen):
    screen = rules_screen()
    window = screen.window()
    click(screen, "+  Add a bet")
    keys(window, "Lucky <Less>9<Return>")
    touch(named(screen, "Winner"), "Banker")
    touch(named(screen, "Banker’s total"), "9")
    keys(window, "<Tab><Tab>3")
    assert "Banker wins on 9 with 3 cards" in words(screen)
    keys(window, "<Return>25")
    click(screen, "Save and use")
    assert "In use at the table." in words(screen)
    window.go("table")
    keys(window, "b3 lucky 10<Return>2k3475<Return>")
    (payout,) = window.controller.table.played[-1].payouts
    assert (payout.bet, payout.net) == ("lucky_9", 250_00)
    assert load_rules("Standard copy").label("lucky_9") == "Lucky <9"


def test_the_edge_follows_typing_and_a_generous_price_is_warned_of(rules_screen):
    screen = rules_screen()
    price_tie(screen, "9")
    assert bets(screen).currentItem().text() == "Tie, 4.84%"
    retype(screen, "Price of line 1", "10 to 1")
    assert "Tie favours the bettor" in words(screen)
    assert load_rules("standard").bets["tie"].lines[0].result.pays == 8


def test_rules_with_a_problem_are_not_saved_and_show_me_leads_to_it(rules_screen):
    screen = rules_screen()
    price_tie(screen, "lots")
    assert bets(screen).currentItem().text() == "Tie, ?"
    click(screen, "Money")
    click(screen, "Save and use")
    assert "Tie, line 1: “lots” is not a price" in words(screen)
    keys(screen.window(), "<Escape>")
    click(screen, "Show me")
    assert screen.window().focusWidget().text() == "lots"
    assert screen.controller.rules.id == "standard" and not list(saved_rules_folder().glob("*"))


def test_lines_are_added_moved_and_removed(rules_screen):
    screen = rules_screen()
    pick(bets(screen), "Banker,")
    click(screen, "+  Add a line")
    keys(screen.window(), "<Right><Space><Tab><Tab><Tab>6<Return>1:2")
    assert "line 3 can never match" in words(screen)
    named(screen, "Move line 3 up").click()
    retype(screen, "Commission", "0")
    assert bets(screen).currentItem().text() == "Banker, 1.46%"
    named(screen, "Result of line 2").setCurrentText("Pushes")
    assert screen.editing.draft.rules.bets["banker"].lines[1].result.outcome == "push"
    named(screen, "Remove line 2").click()
    assert "Banker favours the bettor" in words(screen)


def test_usual_bets_are_added_and_bets_are_moved_and_taken_off(rules_screen):
    screen = rules_screen()
    click(screen, "+  Add a bet")
    click(screen, "Dragon 7")
    named(screen, "Move the bet up").click()
    pick(bets(screen), "Player pair")
    named(screen, "Take the bet off the layout").click()
    keys(screen.window(), "<Return><Ctrl+S>")
    assert list(load_rules("Standard copy").bets) == ["player", "banker", "tie", "dragon_7", "banker_pair"]


def test_one_side_bet_s_limits_can_be_given_to_all(rules_screen):
    screen = rules_screen("side-bets")
    pick(bets(screen), "Dragon 7")
    retype(screen, "Maximum", "200")
    click(screen, "Give all side bets these limits")
    maxima = [bet.maximum // 100 for bet in screen.editing.draft.rules.bets.values()]
    assert maxima == [10_000, 10_000, 1000] + [200] * 27


def test_entering_or_confirming_a_price_removes_its_example_mark(rules_screen):
    screen = rules_screen("half-on-six")
    pick(bets(screen), "Number 2")
    retype(screen, "Price of line 2", "44")
    click(screen, "Confirm 6 example prices")
    retype(screen, "Number 3*", "x<Return>")
    assert "is not a price" in words(screen)
    retype(screen, "Number 3*", "28<Return>")
    click(screen, "Save and use")
    boxes = [screen.controller.rules.bets[f"number_{number}"] for number in range(1, 10)]
    assert [box.lines[1].result.pays for box in boxes] == [85, 44, 28, 16, 11, 6, 4.5, 3, 2.5]
    assert not any(box.example for box in boxes)


def test_every_setting_has_a_named_control_and_looking_changes_nothing(rules_screen):
    screen, names = rules_screen("side-bets", size=theme.SMALLEST_WINDOW.toTuple()), set()
    for page in PAGES:
        screen.editor.go(page)
        QApplication.processEvents()
        controls = [each for kind in (QAbstractButton, QComboBox, QLineEdit) for each in screen.findChildren(kind)]
        names |= {each.accessibleName().partition(":")[0] for each in controls if each.isVisible()}
        assert screen.minimumSizeHint().height() < screen.height()
    assert {each.label for each in SETTINGS} - names == {"Chips and coins"} and "" not in names
    assert not screen.editing.draft.changed


def test_forms_reach_the_rules_in_a_language_with_a_decimal_comma(rules_screen):
    use_language(Language(str, ",", "."))
    screen = rules_screen()
    price_tie(screen, "8,5")
    retype(screen, "Maximum", "2.000")
    click(screen, "Table and shoe")
    retype(screen, "Seats, from the dealer’s right", "1, 2, 5")
    named(screen, "Decks").setCurrentText("6")
    named(screen, "The burn is required").click()
    click(screen, "Misdeals")
    click(screen, "Never")
    click(screen, "Money")
    retype(screen, "Round payments to", "0,5")
    named(screen, "Remove chip 1").click()
    named(screen, "+  Add a chip").click()
    retype(screen, "Value of chip 11", "12,5")
    click(screen, "Save and use")
    rules = screen.controller.rules
    assert (rules.bets["tie"].lines[0].result.pays, rules.bets["tie"].maximum) == (Fraction(17, 2), 2000_00)
    assert (rules.seats, rules.decks, rules.burn_required) == (("1", "2", "5"), 6, True)
    assert (rules.remedies.restore, rules.terms.payment_step) == ("never", 50)
    assert rules.chips[0].value == 5 and (1250, "blue") in rules.chips


def test_tab_follows_the_layout_also_after_forms_are_rebuilt(rules_screen):
    screen = rules_screen()
    keys(screen.window(), "<Down>")
    bets(screen).setFocus()
    keys(screen.window(), "<Down><Down>")
    visited = []
    for _ in range(15):
        keys(screen.window(), "<Tab>")
        visited.append(screen.window().focusWidget().accessibleName())
    assert visited[5:10] == ["Label", "Group", "Minimum", "Maximum", "Commission"]
    assert visited[10:] == ["Égalité, 9.51%", "Result of line 1", "Price of line 1", "+  Add a line", "House rules"]


def test_the_chart_has_a_bar_for_each_bet(rules_screen):
    chart = rules_screen("seven-pushes").editor.go("edges")
    bars = [round(item.opts["x1"][0], 2) for item in chart.plot.items if hasattr(item, "opts")]
    assert bars == [1.24, 1.02, 14.36, 7.61, 10.19]


def test_new_rules_wait_for_the_next_shoe(rules_screen):
    screen = rules_screen()
    play(screen.controller.keeper, "9 K K 5")
    pick(screen.list, "Seven pushes")
    click(screen, "Use at the table")
    assert screen.controller.rules.id == "standard" and "start with the next shoe" in words(screen)
    screen.controller.do(NewShoe())
    assert screen.controller.rules.id == "seven-pushes" and "In use at the table." in words(screen)


def test_an_enrolled_supervisor_must_sign(rules_screen):
    screen = rules_screen()
    screen.controller.do(Enrol(new_supervisor("Supervisor 1", "4821")))
    pick(screen.list, "Half on six")
    click(screen, "Use at the table")
    keys(screen.window(), "0000<Return>")
    assert screen.controller.rules.id == "standard" and "not the PIN" in words(screen)
    keys(screen.window(), "4821<Return>")
    assert screen.controller.rules.id == "half-on-six"


@pytest.mark.parametrize(
    ("answer", "now_open", "saved"),
    [("Close", "Standard copy", 0), ("Discard them", "Side bets", 0), ("Save  ", "Side bets", 1)],
)
def test_choosing_other_rules_asks_about_unsaved_edits(rules_screen, answer, now_open, saved):
    screen = rules_screen()
    price_tie(screen, "9")
    pick(screen.list, "Side bets")
    click(screen, answer)
    assert screen.header.name.text() == now_open and screen.list.currentItem().text().startswith(now_open)
    assert len(list(saved_rules_folder().glob("*"))) == saved


def test_unsaved_edits_outlive_the_window_even_with_a_problem(rules_screen):
    first = rules_screen()
    price_tie(first, "9 to")
    first.window().close()
    screen = rules_screen()
    assert "from last time" in words(screen) and "“9 to” is not a price" in words(screen)
    click(screen, "Discard")
    keys(screen.window(), "<Return>")
    assert not rules_screen().editing.draft.changed


def test_the_window_asks_before_closing_on_edits_that_the_disk_would_not_take(rules_screen, private_home):
    (private_home / "unsaved-rules.json").mkdir()
    screen = rules_screen()
    price_tie(screen, "9")
    assert not screen.window().close()
    click(screen, "Save  ")
    assert not screen.window().isVisible() and load_rules("Standard copy")


def test_rules_are_copied_renamed_exported_deleted_and_imported(rules_screen, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "ask_to_save", lambda *_: tmp_path / "out.toml")
    monkeypatch.setattr(files, "ask_to_open", lambda *_: [tmp_path / "out.toml"])
    screen = rules_screen("seven-pushes")
    click(screen, "Copy")
    retype(screen, "Name of the rules", "Room 2<Ctrl+S>")
    click(screen, "Export")
    click(screen, "Delete")
    keys(screen.window(), "<Return>")
    assert screen.list.count() == len(SHIPPED)
    click(screen, "Import")
    assert screen.header.name.text() == "Room 2" and load_rules("Room 2").bets == load_rules("seven-pushes").bets
    (tmp_path / "out.toml").write_text("decks = 40")
    click(screen, "Import")
    assert "1 to 12" in words(screen)


def test_a_broken_file_shows_its_problems_until_it_is_put_right(rules_screen):
    file = save(replace(load_rules(), name="Pit")).file
    good = file.read_text()
    file.write_text(good.replace("decks", "dekcs"))
    screen = rules_screen()
    pick(screen.list, "pit.toml")
    assert "Did you mean “decks”?" in words(screen) and screen.list.currentItem().text().startswith("pit.toml")
    file.write_text(good)
    click(screen, "Read it again")
    assert screen.header.name.isVisible() and screen.header.name.text() == "Pit"


def test_rules_that_only_the_journal_holds_are_listed(rules_screen):
    screen = rules_screen(replace(load_rules(), id="Visiting", name="Visiting", decks=2))
    assert screen.list.currentItem().text() == "Visiting. 2 decks · 5 bets. ● In use"


def test_rules_can_be_edited_with_no_journal(qtbot, tmp_path):
    (tmp_path / "bad.db").write_text("not a journal" * 100)
    qtbot.addWidget(screen := RulesScreen(Controller(tmp_path / "bad.db")))
    screen.show()
    price_tie(screen, "9")
    named(screen, "Save").click()
    assert load_rules("Standard copy").bets["tie"].lines[0].result.pays == 9
    assert not named(screen, "Use at the table").isEnabled()


def filled_in(draft):
    """Showing a page adds its section to the document, empty."""
    return {key: value for key, value in draft.document.items() if value != {}}


def test_an_unsaved_working_order_is_there_at_the_next_start():
    draft = Draft(load_rules("standard"))
    draft.document["settling"] = {"take_from": "left"}
    draft.read()
    draft.keep()
    assert load_unsaved_draft().rules.settling.take_from == "left"


def test_random_use_never_crashes_and_what_is_kept_is_what_shows(rules_screen, monkeypatch):
    monkeypatch.setattr(files, "ask_to_save", lambda *_: None)
    monkeypatch.setattr(files, "ask_to_open", lambda *_: [])
    screen, chance = rules_screen("half-on-six"), random.Random(3)
    presses = [*"1059,.x %", "<Backspace>", "<Return>", "<Escape>", "<Tab>", "<Down>", "<Up>", "<Ctrl+S>"]
    for _ in range(60):
        dialogs = [each for each in screen.findChildren(Dialog) if each.isVisible()]
        control = chance.choice(list(in_reading_order(dialogs[-1].frame if dialogs else screen)))
        control.setFocus()
        keys(screen.window(), " " if isinstance(control, QAbstractButton) else "".join(chance.sample(presses, 2)))
        draft, kept = screen.editing.draft, load_unsaved_draft()
        assert (kept and filled_in(kept)) == (filled_in(draft) if draft.changed else None)


def test_the_saved_rule_card_opens_with_enter_or_says_why_not(rules_screen, tmp_path, monkeypatch):
    card = tmp_path / "card.pdf"
    monkeypatch.setattr(files, "ask_to_save", lambda *_: card)
    monkeypatch.setattr(files, "open_elsewhere", lambda file: f"Nothing opens {file.name}.")
    screen = rules_screen()
    click(screen, "Rule card")
    assert card.is_file() and f"Saved as {card}." in words(screen)
    keys(screen.window(), "<Return>")
    assert "Nothing opens card.pdf." in words(screen)


def test_a_field_is_marked_only_while_its_value_has_a_problem(rules_screen):
    screen = rules_screen()
    price_tie(screen, "lots")
    assert named(screen, "Price of line 1").property("role") == "faulty"
    retype(screen, "Price of line 1", "9")
    assert named(screen, "Price of line 1").property("role") == ""


def test_what_is_drawn_is_also_said_in_words(rules_screen):
    screen = rules_screen()
    pick(bets(screen), "Tie,")
    assert named(screen, "House edge").describe().startswith("Tie: 14.36%, house edge. Wins 9.52%")
    click(screen, "+  Add a line")
    touch(named(screen, "Winner"), "Banker")
    assert named(screen, "Winner").describe() == "Banker"
    keys(screen.window(), "<Escape>")
    click(screen, "Table and shoe")
    retype(screen, "Seats, from the dealer’s right", "1 2 5")
    assert named(screen, "Seats").describe() == "1, 2, 5"
    click(screen, "Money")
    retype(screen, "Value of chip 1", "0.02")
    named(screen, "Colour of chip 1").setCurrentText("Green")
    assert "0.02, Green" in [canvas.describe() for canvas in screen.findChildren(Canvas)]
