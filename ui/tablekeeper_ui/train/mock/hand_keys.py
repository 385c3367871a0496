"""The arrow keys as buttons: one for each hand."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from tablekeeper.game.calls import Names
from tablekeeper.game.coup import Hand
from tablekeeper.text import tr
from tablekeeper_ui.inputs.keyboard import Means, Press
from tablekeeper_ui.kit.forms import button
from tablekeeper_ui.kit.layouts import row
from tablekeeper_ui.theme import px


class HandKeys(QWidget):
    """`back` adds a key that takes back, for where there are no card keys."""

    def __init__(self, names: Names, press: Callable[[Press], object], *, back: bool) -> None:
        super().__init__()
        self._press, self._box = press, row()
        self._box.setSpacing(px(4))
        self.setLayout(self._box)
        player, banker = (tr("Card for {hand}", hand=names.of(hand)) for hand in Hand)
        self._hands = [self._key(Press(Means.AIM, Hand.PLAYER), f"←  {player}", player, 6)]
        if back:
            self._key(Press(Means.BACK), "⌫", tr("Take back"), 1)
        self._hands.append(self._key(Press(Means.AIM, Hand.BANKER), f"{banker}  →", banker, 6))

    def _key(self, meaning: Press, text: str, name: str, width: int) -> QPushButton:
        made = button(text, partial(self._press, meaning), "key", focus=False)
        made.setAccessibleName(name)
        made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self._box.addWidget(made, width)
        return made

    def offer_cards(self, dealing: bool) -> None:
        for each in self._hands:
            each.setEnabled(dealing)
