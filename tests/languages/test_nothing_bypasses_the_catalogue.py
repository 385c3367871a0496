"""In a made-up language with no Latin letters, any Latin word on show was never translated."""

import re
from string import ascii_lowercase

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QGraphicsTextItem,
    QGraphicsView,
    QLabel,
    QLineEdit,
    QWidget,
)

import tour
import translations
from tablekeeper.text import Language, use_language
from tablekeeper_ui.kit.brush import Brush

_CYRILLIC = "абцдефгхийклмнопярстувшжыз"
_LETTERS = str.maketrans(ascii_lowercase + ascii_lowercase.upper(), _CYRILLIC + _CYRILLIC.upper())
# Markup, blanks in the calls, file names, hashes, and the names of the program and of keys.
_THE_SAME_ANYWHERE = re.compile(
    r"<style.*</style>|<[^>]+>|&\w+;|\{\w+\}|\S*[/\\]\S*|\S+\.(?:db|csv|pdf|house)|\btable-\d|\b[0-9a-f]{8,}\b"
    r"|\b(?:Tablekeeper|Ctrl|Esc|Tab|English|Italiano)\b",
    re.DOTALL,
)


@pytest.fixture(scope="module")
def made_up():
    def disguise(source):
        return "".join(part if part[:1] == "{" else part.translate(_LETTERS) for part in re.split(r"(\{\w+\})", source))

    words = {source: disguise(source) for source in translations.sources()}
    return Language(lambda text: words.get(text, text))


def texts_of(widget):
    yield from (widget.accessibleName(), widget.toolTip(), *map(QAction.text, widget.actions()))
    if isinstance(widget, QLabel | QAbstractButton):
        yield widget.text()
    elif isinstance(widget, QLineEdit):
        yield widget.placeholderText()
    elif isinstance(widget, QGraphicsView):
        yield from (item.toPlainText() for item in widget.items() if isinstance(item, QGraphicsTextItem))
    elif isinstance(widget, QComboBox | QAbstractItemView):
        model = widget.model()
        yield from (str(model.index(row, column).data() or "") for row in range(20) for column in range(12))


def latin_words(text):
    return re.findall("[A-Za-z]{2,}", _THE_SAME_ANYWHERE.sub(" ", text))


@pytest.mark.parametrize("walk", tour.WALKS)
def test_all_that_is_shown_or_printed_is_translated(walk, made_up, open_window, monkeypatch, tmp_path, printed):
    shown, draw = set(), Brush.text

    def note(brush, place, text, *rest, **more):
        shown.add(text)
        draw(brush, place, text, *rest, **more)

    monkeypatch.setattr(Brush, "text", note)
    tour.work_in_place(monkeypatch, tmp_path)
    use_language(made_up)
    QLocale.setDefault(QLocale("ru"))
    window = open_window("commission-boxes")
    for _ in walk(window):
        QApplication.processEvents()
        shown.update(text for each in window.findChildren(QWidget) if each.isVisible() for text in texts_of(each))
    shown.update(word for pdf in tmp_path.glob("*.pdf") for word in printed(pdf).split())
    assert made_up.lookup("Table") in shown
    assert sorted(filter(latin_words, shown)) == []
