"""The keys for a stake of any amount, at a table with no keyboard."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from tablekeeper.entry.amounts import AmountSoFar
from tablekeeper.entry.intents import AddChip, KeyInStakes
from tablekeeper.money import Currency
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.inputs.digit_pad import KEY_SPACING, ONE_ROW, DigitPad
from tablekeeper_ui.inputs.key_buttons import key_button
from tablekeeper_ui.inputs.route import send
from tablekeeper_ui.kit.forms import name_label, relabel, sharing_button
from tablekeeper_ui.kit.layouts import row

COMMON_STAKES = 5
# In tenths of a digit key: the common stakes, the amount, the digits, and the key that closes.
_SHARES = (*[12] * COMMON_STAKES, 16, 10 * ONE_ROW, 15)
# A whole stake must not look like a digit.
_AS_CHIP = "QPushButton:enabled {{ border-color: {edge}; border-radius: {radius}px; }}"
_CHIP_RADIUS = 20


class StakeKeys(QWidget):
    """This shoe's common stakes and the digits, beside the amount so far."""

    def __init__(self) -> None:
        super().__init__()
        self._stakes: list[int] = []
        self.common = [
            sharing_button("", partial(self._choose, index), "key", focus=False) for index in range(COMMON_STAKES)
        ]
        for key in self.common:
            key.setStyleSheet(_AS_CHIP.format(edge=theme.GOLD, radius=theme.px(_CHIP_RADIUS)))
        self.digits = DigitPad(columns=ONE_ROW)
        self._amount = name_label("title")
        self._amount.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.done = key_button(KeyInStakes(), tr("Done"), "primary")
        self.setLayout(row(*self.common, self._amount, self.digits, self.done, spacing=KEY_SPACING, stretch=_SHARES))

    def _choose(self, index: int) -> None:
        send(self, AddChip(self._stakes[index]))

    def show_amount(self, amount: AmountSoFar, common: list[int], currency: Currency) -> None:
        self._amount.setText(currency.brief(sum(amount.chips)) if amount.chips else f"{amount.digits}_")
        self._stakes = common
        for index, key in enumerate(self.common):
            key.setEnabled(index < len(common))
            relabel(key, currency.brief(common[index]) if index < len(common) else "–")
