"""The mock table's less used choices."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper.training.exam.setting import MOST_SEED
from tablekeeper.training.mock.run import Help, MockSettings
from tablekeeper.training.paper.stacking import make_stack, most_coups
from tablekeeper_ui.felt.viewpoint import from_dealers_side, view_from_dealers_side
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.forms import captioned, label, tick_box
from tablekeeper_ui.kit.layouts import row
from tablekeeper_ui.kit.number_field import WholeNumber
from tablekeeper_ui.train.mock.stack_list import StackListSaver


class OptionsDialog(Dialog):
    """`chosen` is given the choices as the dialog leaves them."""

    def __init__(
        self, over: QWidget, choices: MockSettings, rules: HouseRules, chosen: Callable[[MockSettings], object]
    ) -> None:
        super().__init__(over, tr("Mock table options"))
        self._choices = choices
        self._chosen = chosen
        most = most_coups(rules)
        self.seed = WholeNumber(tr("Shuffle number"), choices.seed, 0, MOST_SEED)
        self._listed = WholeNumber(tr("Coups on the list"), min(choices.listed, most), 1, most)
        self._burn_and_cut = tick_box(tr("The burn and the cut card"), choices.burn_and_cut)
        self._irregularities = tick_box(tr("Irregularities to spot and refer"), choices.irregularities)
        self._dealers_side = tick_box(tr("Layout from the dealer’s side"), from_dealers_side())
        numbers = row(captioned(tr("Shuffle number"), self.seed))
        self.body.addLayout(numbers)
        self.body.addWidget(label(tr("The same number gives the same wagers and the same cards."), "muted", wrap=True))
        if choices.stacked:
            numbers.addLayout(captioned(tr("Coups on the list"), self._listed))
            self.body.addWidget(StackListSaver(lambda: make_stack(self._listed.value, self.seed.value, rules)))
        # The coached table has the live table's own burn, cut card and misdeals.
        if choices.help is not Help.COACHED:
            self.body.addWidget(self._burn_and_cut)
            self.body.addWidget(self._irregularities)
        self.body.addWidget(self._dealers_side)
        self.add_button(tr("Apply"), self._apply, primary=True)
        self.open(self.seed.box)
        self.seed.box.selectAll()

    def _apply(self) -> None:
        choices = self._choices._replace(
            seed=self.seed.value,
            listed=self._listed.value if self._choices.stacked else self._choices.listed,
            burn_and_cut=self._burn_and_cut.isChecked(),
            irregularities=self._irregularities.isChecked(),
        )
        view_from_dealers_side(self._dealers_side.isChecked())
        self.dismiss()
        self._chosen(choices)
