"""A felt under a camera that never errs, standing in for the camera's process."""

from itertools import count

from PySide6.QtWidgets import QApplication

from tablekeeper.camera.sight import LaidCard, Region, Sight
from tablekeeper.game.cards import CARDS
from tablekeeper.game.coup import Hand
from tablekeeper_ui.camera_feed.feed import CameraFeed

_HANDS = {"p": Hand.PLAYER, "b": Hand.BANKER}


class CameraFelt:
    """Turns a window's camera on, with no process behind it."""

    def __init__(self, window, monkeypatch):
        monkeypatch.setattr(CameraFeed, "start", lambda *_: None)
        window.controller.camera.turn_on(0)
        self.feed = window.controller.camera.feed
        self.sight = Sight()
        self._numbers = count(1)

    def show(self, **changes):
        self.sight = self.sight._replace(**changes)
        self.feed.take(self.sight)
        QApplication.processEvents()

    def lay(self, text):
        """`p:2c b:Kh` lays two cards, one after the other. `p:2c?` is a guess, and `p:?` was not read at all."""
        for word in text.split():
            self.lay_together(word)

    def lay_together(self, text):
        """As `lay`, in one picture. `p:2c-` lies sideways."""
        cards = list(self.sight.cards)
        arrival = next(self._numbers)
        for word in text.split():
            number = next(self._numbers)
            doubtful = word.endswith("?")
            region = Region(number / 100, 0, 1, 1)
            laid = LaidCard(number, _HANDS[word[0]], CARDS.get(word[2:4]), not doubtful, region, arrival)
            cards.append(laid._replace(angle=90 * word.endswith("-"), picture=b"picture" if doubtful else b""))
        self.show(cards=tuple(cards))

    def change(self, index, **changes):
        cards = list(self.sight.cards)
        cards[index] = cards[index]._replace(**changes)
        self.show(cards=tuple(cards))

    def clear(self):
        self.show(cards=tuple(laid._replace(gone=True) for laid in self.sight.cards))
        self.show(deal=self.sight.deal + 1, cards=())
