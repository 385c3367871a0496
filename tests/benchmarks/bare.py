"""The baselines: the least that any Qt program doing the same would do. It imports nothing of Tablekeeper."""

import os
import sys
import time

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QApplication, QWidget


def leave_once_painted(window):
    """Print the moment when the window's first picture has reached the screen, and stop."""

    def leave():
        QApplication.sync()
        print(time.time(), flush=True)
        os._exit(0)

    painted = window.paintEvent
    window.paintEvent = lambda event: (painted(event), QTimer.singleShot(0, leave))


class Marks(QWidget):
    """Each key commits one row and paints 400 cached marks."""

    def __init__(self, database):
        import sqlite3

        super().__init__()
        self.resize(1920, 1080)
        self.connection = sqlite3.connect(database, isolation_level=None)
        self.connection.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE keys (key)")
        self.mark = QPixmap(28, 28)
        self.mark.fill(Qt.GlobalColor.transparent)
        with QPainter(self.mark) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setBrush(QColor("red"))
            painter.drawEllipse(2, 2, 24, 24)

    def keyPressEvent(self, event):
        self.connection.execute("INSERT INTO keys VALUES (?)", (event.text(),))
        self.update()

    def paintEvent(self, event):
        with QPainter(self) as painter:
            for index in range(400):
                painter.drawPixmap(30 * (index // 10), 30 * (index % 10), self.mark)


class Empty(QWidget):
    def paintEvent(self, event):
        pass


if __name__ == "__main__":
    app, window = QApplication(sys.argv), Empty()
    window.resize(1920, 1080)
    leave_once_painted(window)
    window.show()
    app.exec()
