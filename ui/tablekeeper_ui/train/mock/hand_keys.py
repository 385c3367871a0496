"""The arrow keys as buttons: one for each hand."""

from PySide6.QtWidgets import QWidget

from tablekeeper.entry.intents import Aim, TakeBackLast
from tablekeeper.game.calls import Names
from tablekeeper.game.coup import Hand
from tablekeeper.text import tr
from tablekeeper_ui.inputs.key_buttons import key_button
from tablekeeper_ui.kit.forms import BACKSPACE_KEY
from tablekeeper_ui.kit.layouts import row

_SHARES = (6, 1, 6)


class HandKeys(QWidget):
    """A wide key for each hand. `back` adds one that takes back, for where there are no card keys."""

    def __init__(self, names: Names, *, back: bool) -> None:
        super().__init__()
        for_player, for_banker = (tr("Card for {hand}", hand=names.of(hand)) for hand in Hand)
        self._player = key_button(Aim(Hand.PLAYER), f"←  {for_player}", name=for_player)
        self._banker = key_button(Aim(Hand.BANKER), f"{for_banker}  →", name=for_banker)
        take_back = key_button(TakeBackLast(), BACKSPACE_KEY, name=tr("Take back"))
        self.setLayout(row(self._player, take_back, self._banker, spacing=4, stretch=_SHARES))
        take_back.setVisible(back)

    def offer_cards(self, dealing: bool) -> None:
        self._player.setEnabled(dealing)
        self._banker.setEnabled(dealing)
