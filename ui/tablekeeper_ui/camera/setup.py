"""Setting the camera up: which one, where the hands lie, and whether it can read this deck."""

from PySide6.QtWidgets import QWidget

from tablekeeper.camera.sight import HALVES
from tablekeeper.game.calls import Names
from tablekeeper.game.coup import Hand
from tablekeeper.text import tr, trn
from tablekeeper_ui.camera.areas import AreaEditor
from tablekeeper_ui.camera.deck_check import DeckCheck
from tablekeeper_ui.camera_feed.feed import CameraFeed
from tablekeeper_ui.kit.choices import Dropdown
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.forms import button, label, say
from tablekeeper_ui.kit.layouts import clear, column, row
from tablekeeper_ui.theme import px

_WIDTH = 1240
_PICTURE_HEIGHT = 400


class CameraSetup(Dialog):
    """The live picture beside four steps. No table takes the cards that are laid meanwhile."""

    def __init__(self, over: QWidget, feed: CameraFeed, names: Names) -> None:
        super().__init__(over, tr("Set up the camera"), _WIDTH)
        self._feed = feed
        self.picture = AreaEditor(feed, names)
        self.picture.setMinimumHeight(px(_PICTURE_HEIGHT))
        self.verdict = label(wrap=True)
        self.deck = DeckCheck()
        self.deck_words = label(wrap=True)
        self._camera_row = row()
        self.body.addLayout(row(self.picture, self._steps(), spacing=16, stretch=(3, 2)))
        self.add_button(tr("Done"), self.dismiss, primary=True)
        self.picture.dragged.connect(feed.set_areas)
        feed.names_changed.connect(self._show_cameras)
        feed.sight_changed.connect(self._show_reading)
        feed.picture_changed.connect(self._show_verdict)
        self.closed.connect(lambda: feed.set_on_trial(False))
        feed.set_on_trial(True)
        self._show_cameras()
        self._show_reading()
        self.open()

    def _steps(self) -> QWidget:
        swap = button(tr("Swap the hands"), self._swap_areas)
        halves = button(tr("Use the two halves"), lambda: self._feed.set_areas(HALVES))
        again = button(tr("Start again"), self._check_again)
        steps = QWidget()
        steps.setLayout(
            column(
                label(tr("1. Choose the camera"), "strong"),
                self._camera_row,
                label(tr("2. Drag each area, or its corners, over its hand"), "strong", wrap=True),
                row(swap, halves),
                label(tr("3. Lay a few cards"), "strong"),
                self.verdict,
                None,
                row(label(tr("4. Check the whole deck"), "strong"), None, again),
                self.deck,
                self.deck_words,
                spacing=6,
            )
        )
        return steps

    def _show_cameras(self) -> None:
        names, in_use = self._feed.names
        offered = list(dict.fromkeys(filter(None, (*names, in_use))))
        options = [(name, name) for name in offered] or [("", tr("No camera was found."))]
        clear(self._camera_row)
        self._camera_row.addWidget(Dropdown(tr("Camera"), options, in_use, self._choose))

    def _choose(self, name: object) -> None:
        self._feed.choose_camera(str(name))

    def _swap_areas(self) -> None:
        areas = self._feed.areas
        self._feed.set_areas({Hand.PLAYER: areas[Hand.BANKER], Hand.BANKER: areas[Hand.PLAYER]})

    def _check_again(self) -> None:
        self.deck.start_again()
        self._show_reading()

    def _show_reading(self) -> None:
        self.deck.add([laid.card for laid in self._feed.sight.cards if laid.sure and laid.card and not laid.gone])
        self.deck_words.setText(self.deck.describe())
        self._show_verdict()

    def _show_verdict(self) -> None:
        sight = self._feed.sight
        lying = [laid for laid in sight.cards if not laid.gone]
        unread = sum(not laid.sure for laid in lying)
        if self._feed.picture.isNull():
            say(self.verdict, tr("There is no picture yet."), "muted")
        elif sight.flaw:
            say(self.verdict, sight.flaw.advice, "warning")
        elif unread:
            words = trn(
                "{n} card was not read. Both its marked corners must show.",
                "{n} cards were not read. Both marked corners of each must show.",
                unread,
            )
            say(self.verdict, words, "warning")
        elif lying:
            say(self.verdict, trn("{n} card is read well.", "{n} cards are read well.", len(lying)), "good")
        else:
            say(self.verdict, tr("No card is in sight. Cards laid now are not entered."), "muted")
