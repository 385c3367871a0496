"""The arrow keys as buttons: one for each hand."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from tablekeeper.game.calls import Names
from tablekeeper.game.coup import Hand
from tablekeeper.text import tr
from tablekeeper_ui.theme import px
from tablekeeper_ui.widgets.forms import button, row
from tablekeeper_ui.widgets.keys import Means, Press


def hand_keys(names: Names, press: Callable[[Press], object], *, back: bool) -> QWidget:
    """`back` adds a key that takes back, for where there are no card keys."""
    player, banker = (tr("Card for {hand}", hand=names.of(hand)) for hand in Hand)
    keys = [(Press(Means.AIM, Hand.PLAYER), f"←  {player}", player, 6)]
    keys += [(Press(Means.BACK), "⌫", tr("Take back"), 1)] if back else []
    keys += [(Press(Means.AIM, Hand.BANKER), f"{banker}  →", banker, 6)]
    strip = QWidget()
    strip.setLayout(box := row())
    box.setSpacing(px(4))
    for meaning, text, name, width in keys:
        made = button(text, partial(press, meaning), "key", focus=False)
        made.setAccessibleName(name)
        made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        box.addWidget(made, width)
    return strip
