"""On the smallest screen, with the largest text, every screen and dialog shows all its words."""

import re
import traceback
from pathlib import Path

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

import tablekeeper_ui
import tour
from clipping import clipped
from tablekeeper_ui import language, theme
from tablekeeper_ui.kit.brush import drawing_on
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.forms import label, name_label, sharing_button
from tablekeeper_ui.preferences import TEXT_SIZES, remember

SMALLEST = theme.SMALLEST_WINDOW.toTuple()
SENTENCE = "The commission is rounded up to a multiple of 0.25."


def dialogs_in_the_source():
    """Each class of dialog by its name, and each plain dialog by the line that makes it."""
    for path in Path(tablekeeper_ui.__file__).parent.rglob("*.py"):
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            if kind := re.match(r"class (\w+)\(\w*(?:Dialog|HubForm)\)", line):
                yield kind[1]
            elif re.search(r"= Dialog\(", line):
                yield line_of(path, number)


def line_of(path, number):
    return f"{Path(path).parent.name}/{Path(path).name}:{number}"


@pytest.fixture
def dialogs_opened(monkeypatch):
    opened = set()
    build = Dialog.__init__

    def note(dialog, *arguments, **more):
        caller = traceback.extract_stack(limit=2)[0]
        opened.update([line_of(caller.filename, caller.lineno), *(kind.__name__ for kind in type(dialog).mro())])
        build(dialog, *arguments, **more)

    monkeypatch.setattr(Dialog, "__init__", note)
    return opened


@pytest.mark.parametrize("code", ["en", "it"])
def test_no_screen_or_dialog_clips_its_words(code, open_window, dialogs_opened, monkeypatch, tmp_path):
    language.install_language(code)
    tour.work_in_place(monkeypatch, tmp_path)
    first_seen_at = {}
    for walk in tour.WALKS:
        tour.draw_the_same_lots(monkeypatch)
        home = tmp_path / walk.__name__
        monkeypatch.setenv("TABLEKEEPER_HOME", str(home))
        remember("text_size", TEXT_SIZES[-1])
        window = open_window("commission-boxes", SMALLEST, home / "table.db")
        for stop in walk(window):
            for fault in clipped(window):
                first_seen_at.setdefault(fault, f"{walk.__name__}, {stop}")
        assert (window.size().toTuple(), theme.text_size()) == (SMALLEST, 1.2)
        window.hide()
    assert not first_seen_at, "\n".join(f"{place}: {fault}" for fault, place in first_seen_at.items())
    assert sorted(set(dialogs_in_the_source()) - dialogs_opened) == [], "The tour must open every dialog."


class Drawn(QWidget):
    def paintEvent(self, event):
        with drawing_on(self) as (brush, area):
            brush.text(QRectF(area), SENTENCE, 14)


@pytest.mark.parametrize(
    "make",
    [
        lambda: label(SENTENCE),
        lambda: label(SENTENCE, wrap=True),
        lambda: name_label("", SENTENCE),
        lambda: QPushButton(SENTENCE),
        lambda: sharing_button(SENTENCE, print),
        Drawn,
    ],
    ids=["label", "wrapped label", "name", "button", "sharing button", "drawn"],
)
def test_words_are_found_clipped_only_once_they_lack_room(make, open_window, qtbot):
    open_window(size=SMALLEST)
    qtbot.addWidget(widget := make())
    widget.setFixedSize(700, 44)
    widget.show()
    assert clipped(widget) == []
    widget.setFixedSize(40, 20)
    assert [SENTENCE in fault for fault in clipped(widget)] == [True]


class Crowded(QWidget):
    def paintEvent(self, event):
        with drawing_on(self) as (brush, area):
            brush.text(QRectF(0, 0, 200, 20), "Banker", 14)
            brush.text(QRectF(0, area.height() - 20, 200, 20), "Player", 14)


def test_drawn_words_are_found_when_they_lie_on_one_another(open_window, qtbot):
    open_window(size=SMALLEST)
    qtbot.addWidget(widget := Crowded())
    widget.setFixedSize(200, 40)
    widget.show()
    assert clipped(widget) == []
    widget.setFixedSize(200, 20)
    assert clipped(widget) == ["drawn 'Player' lies on 'Banker'"]


def test_a_real_dialog_is_found_clipped_when_a_label_stops_wrapping(open_window):
    language.install_language("it")
    window = open_window(size=SMALLEST)
    window.offer_restart()
    assert clipped(window) == []
    for each in window.findChild(Dialog).findChildren(QLabel):
        each.setWordWrap(False)
    assert "sticks out" in " ".join(clipped(window))
