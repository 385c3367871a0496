"""While a table test is open on this computer, every window shows it and nothing else."""

from collections.abc import Callable
from typing import Protocol, runtime_checkable

from PySide6.QtCore import QObject, QTimer, Signal, SignalInstance
from PySide6.QtWidgets import QWidget

from tablekeeper.training.exam.watch import OpenTestWatch

_EVERY_MILLISECONDS = 1000


@runtime_checkable
class TrainPlace(Protocol):
    """All that the lock needs of the Train place."""

    @property
    def test_changed(self) -> SignalInstance:
        """A test may have been started or filed."""

    def follow_test(self) -> bool:
        """Show the test if one is open, and say whether it is."""


class ExamLock(QObject):
    """`is_on` follows the training records, so that a restart or another window is locked too.

    `train_screen` builds the Train place, which is put off until there is a sign of a test.
    """

    changed = Signal()

    def __init__(self, train_screen: Callable[[], QWidget], parent: QObject) -> None:
        super().__init__(parent)
        self.is_on = False
        self._train_screen = train_screen
        self._train: TrainPlace | None = None
        self._watch = OpenTestWatch()
        self._timer = QTimer(self, interval=_EVERY_MILLISECONDS)
        self._timer.timeout.connect(self.look)
        self._timer.start()

    def follow(self, screen: QWidget) -> None:
        """Take the word of this screen from now on, if it is the Train place."""
        if isinstance(screen, TrainPlace):
            self._train = screen
            screen.test_changed.connect(self.look)

    def look(self) -> None:
        if self._train is None and self._watch.test_is_open():
            self._train_screen()
        is_on = bool(self._train and self._train.follow_test())
        if is_on != self.is_on:
            self.is_on = is_on
            self.changed.emit()

    def stop(self) -> None:
        self._timer.stop()
