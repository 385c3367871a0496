"""Every card key as a button."""

from PySide6.QtWidgets import QFrame, QPushButton, QSizePolicy, QStackedWidget

from tablekeeper.entry.amounts import AmountSoFar
from tablekeeper.entry.intents import EnterCard, GiveSuit, Intent, TakeBackLast
from tablekeeper.game.cards import CARDS, RANKS, SUIT_SIGNS, rank_face
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import localise, mark, tr
from tablekeeper_ui.editors.chip_rack import ChipRack
from tablekeeper_ui.editors.stake_keys import StakeKeys
from tablekeeper_ui.inputs.digit_pad import KEY_SPACING
from tablekeeper_ui.inputs.key_buttons import key_button
from tablekeeper_ui.kit.forms import BACKSPACE_KEY
from tablekeeper_ui.kit.layouts import Margins, group, ignore_width_hint, row

KEY_PANEL_MARGINS = Margins(6, 3, 6, 3)
_SUIT_NAMES = {"s": mark("Spades"), "h": mark("Hearts"), "d": mark("Diamonds"), "c": mark("Clubs")}
# Keeps a suit's sign from being drawn as a coloured emoji.
_AS_TEXT = "\ufe0e"
_RANKS_AND_SUITS_SHARES = (67, 32)


class CardKeyStrip(QFrame):
    """The ranks and Backspace, beside the suits or, while bets are open, the chip rack."""

    def __init__(self, rules: HouseRules) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.keys: dict[Intent, QPushButton] = {}
        self.rack = ChipRack(rules)
        self.stake_keys: StakeKeys | None = None
        ranks = [self._key(EnterCard(CARDS[rank]), rank_face(rank)) for rank in RANKS]
        take_back = self._key(TakeBackLast(), BACKSPACE_KEY, tr("Take back the last card"))
        suits = [
            self._key(GiveSuit(suit), f"{sign}{_AS_TEXT} {suit.upper()}", localise(_SUIT_NAMES[suit]))
            for suit, sign in SUIT_SIGNS.items()
        ]
        self._suits = group(row(*suits, spacing=KEY_SPACING))
        self._right = QStackedWidget()
        self._right.addWidget(self._suits)
        self._right.addWidget(self.rack)
        self._right.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        left = row(*ranks, take_back, spacing=KEY_SPACING)
        self._card_keys = group(row(left, self._right, stretch=_RANKS_AND_SUITS_SHARES))
        self._row = row(self._card_keys, margins=KEY_PANEL_MARGINS)
        self.setLayout(self._row)

    def _key(self, intent: Intent, sign: str, name: str = "") -> QPushButton:
        self.keys[intent] = key_button(intent, sign, name=name)
        return self.keys[intent]

    def show_rack(self, rules: HouseRules, betting: bool) -> None:
        """Show the chip rack while `betting`, and otherwise the suits."""
        if rules is not self.rack.rules:
            self.rack.rules = rules
            self.rack.update()
        self._right.setCurrentWidget(self.rack if betting else self._suits)

    def show_stake_keys(self, amount: AmountSoFar, common: list[int]) -> None:
        """Put the keys for a stake in place of all the others. They are made when first wanted."""
        if self.stake_keys is None:
            self.stake_keys = ignore_width_hint(StakeKeys())
            self._row.addWidget(self.stake_keys)
        self.stake_keys.show_amount(amount, common, self.rack.rules.currency)
        self._card_keys.hide()
        self.stake_keys.show()

    def hide_stake_keys(self) -> None:
        if self.stake_keys:
            self.stake_keys.hide()
            self._card_keys.show()
