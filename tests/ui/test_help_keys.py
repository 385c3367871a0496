"""F1 lists the keys of the screen in use, and of no other."""

from PySide6.QtWidgets import QAbstractButton

from tablekeeper.training.exam.setting import ExamSettings
from tablekeeper.training.skills import Skill
from tablekeeper_ui.desktop.help import TableauChart
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.tile import Tile
from user import keys, words


def help_words(window):
    keys(window, "<F1>")
    [dialog] = [each for each in window.findChildren(Dialog) if each.isVisible()]
    shown = words(dialog)
    keys(window, "<Escape>")
    return shown


def test_each_place_has_its_own_keys(open_window):
    window = open_window()
    own = {
        "table": "Take back the last card",
        "train": "Start the next right thing",
        "check": "Paste wagers",
        "review": "Another shoe",
        "rules": "Tick a box",
        "pit": "Mark an alert as seen",
    }
    for place in own:
        window.go(place)
        shown = help_words(window)
        assert [each for each in own if own[each] in shown] == [place]
        assert window.top_bar.status.isVisible() == (place != "train")
    window.screens["train"].context.close()


def test_each_page_of_train_lists_every_key_that_its_buttons_print(open_window):
    window = open_window()
    screen = window.go("train")
    headings = set()
    for way in ("", "<Return>", "c", "d", "4", "m", "g", "r", "i", "t", "iw", "ic"):
        screen.context.go_home()
        keys(window, way)
        buttons = [each for each in screen.findChildren(QAbstractButton) if each.isVisible()]
        printed = {each.text().rpartition("  ")[2] for each in buttons if "  " in each.text()}
        if way in ("", "i"):
            printed |= {each.key for each in buttons if isinstance(each, Tile)}
        shown = help_words(window)
        # The coached table is the live one, and has its letters.
        assert way == "m" or printed <= set(shown.split()), way
        headings.add(shown)
    assert len(headings) == 12
    screen.context.close()


def test_during_a_table_test_the_help_has_keys_and_no_rule(open_window):
    window = open_window()
    screen = window.go("train")
    screen.go("exam").show_setup(ExamSettings(coups=0, skills=(Skill.THIRD_CARD,), crafts=()))
    keys(window, "<Return>")
    assert screen.context.test_is_open
    shown = help_words(window)
    assert "End the test" in shown and "draws" not in shown and not window.findChildren(TableauChart)
    screen.context.close()
