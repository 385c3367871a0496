"""Finding and using the controls of the Rules screen."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from user import keys


def named(screen, name):
    QApplication.processEvents()
    (found,) = [each for each in screen.findChildren(QWidget) if each.isVisible() and each.accessibleName() == name]
    return found


def retype(screen, name, text):
    field = named(screen, name)
    field.setFocus()
    field.selectAll()
    keys(screen.window(), text)


def pick(rows, start):
    (item,) = rows.findItems(start, Qt.MatchFlag.MatchStartsWith)
    rows.scrollToItem(item)
    QTest.mouseClick(rows.viewport(), Qt.MouseButton.LeftButton, pos=rows.visualItemRect(item).center())
    QApplication.processEvents()


def bets(screen):
    return screen.editor.pages["bets"].list


def price_tie(screen, price):
    pick(bets(screen), "Tie,")
    retype(screen, "Price of line 1", price)
