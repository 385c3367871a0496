"""The mock table: how much help, which cards and which wagers, over the table that goes with them."""

import random
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from tablekeeper.errors import TablekeeperError
from tablekeeper.text import localise, mark, tr
from tablekeeper.training.exam.filing import unfinished
from tablekeeper.training.exam.setting import MOST_SEED
from tablekeeper.training.mock.run import HELP_NAMES, Help, MockSettings
from tablekeeper.training.paper.worksheet import SEEDS
from tablekeeper.training.skills import Level
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.forms import label, name_label, plain_tooltip
from tablekeeper_ui.kit.layouts import column
from tablekeeper_ui.kit.number_field import WholeNumber
from tablekeeper_ui.kit.pages import Holder, keyed_button, message_page, name_button, top_line
from tablekeeper_ui.preferences import recall, remember
from tablekeeper_ui.train.context import TrainingContext, TrainPage
from tablekeeper_ui.train.frame import heading
from tablekeeper_ui.train.mock.coached import CoachedTable
from tablekeeper_ui.train.mock.unaided import UnaidedTable

_SEED_DIALOG_WIDTH = 480
_HELP_KEYS = {Help.COACHED: "F2", Help.PRACTICE: "F3", Help.TEST: "F4"}
_ABOUT = {
    Help.COACHED: mark("The table shows each card’s hand, each call and each amount."),
    Help.PRACTICE: mark("You decide first, and are corrected at once."),
    Help.TEST: mark("No help. Your moves stand, and are marked afterwards."),
}


def _recalled(level: Level) -> MockSettings:
    """The choices last made on this computer."""
    step = next((each for each in Help if each == recall("mock/help")), Help.COACHED)
    own = recall("mock/wagers") == "own"
    return MockSettings(step, recall("mock/cards") == "virtual" and not own, None if own else level)


class MockTablePage(QWidget):
    """A row of choices over the table that they make."""

    def __init__(self, context: TrainingContext) -> None:
        super().__init__()
        self.setAccessibleName(tr("Mock table"))
        self.context = context
        self.choices = _recalled(context.level)
        self._seed: int | None = None
        self._built_for: object = None
        self._help_buttons = {
            step: keyed_button(self, key, partial(self.choose, help=step), localise(HELP_NAMES[step]), "tab")
            for step, key in _HELP_KEYS.items()
        }
        for step, made in self._help_buttons.items():
            made.setCheckable(True)
            made.setToolTip(plain_tooltip(localise(_ABOUT[step])))
        self._cards = keyed_button(self, "F5", self._switch_cards)
        self._wagers = keyed_button(self, "F6", self._next_wagers)
        self._seeding = keyed_button(self, "F7", self._ask_seed)
        self._holder = Holder()
        self._who = name_label("muted")
        self._who.setAlignment(Qt.AlignmentFlag.AlignCenter)
        line = heading(context, *self._help_buttons.values(), self._who, self._cards, self._wagers, self._seeding)
        line.setStretchFactor(self._who, 1)
        self.setLayout(column(top_line(line), self._holder))
        self.setFocusProxy(self._holder)

    @property
    def table(self) -> QWidget | None:
        return self._holder.held

    def showEvent(self, event: QShowEvent) -> None:
        # The stakes are those of the drills, so that a trainee moves up in both at once.
        level = self.choices.level and self.context.level
        if self._built_for != self._circumstances() or level != self.choices.level:
            self.choices = self.choices._replace(level=level)
            self._build()

    def _circumstances(self) -> object:
        """What can change while this page is out of sight."""
        return self.context.rules, self.context.trainee and self.context.trainee.id, self._test_is_open()

    def _test_is_open(self) -> bool:
        return not self.context.failure and unfinished(self.context.store) is not None

    def choose(self, **changes: object) -> None:
        """Any change starts afresh. Choosing what is already chosen does not."""
        choices = self.choices._replace(**changes)  # type: ignore[arg-type]
        if choices != self.choices:
            self.choices = choices
            remember("mock/help", choices.help.value)
            remember("mock/cards", "virtual" if choices.virtual else "real")
            remember("mock/wagers", "suggested" if choices.level else "own")
            self.context.choose_level(choices.level or self.context.level)
            self._build()
        self._show_choices()

    def _switch_cards(self) -> None:
        self.choose(virtual=not self.choices.virtual, level=self.choices.level or self.context.level)

    def _next_wagers(self) -> None:
        offered: list[Level | None] = [*Level] if self.choices.virtual else [*Level, None]
        self.choose(level=offered[(offered.index(self.choices.level) + 1) % len(offered)])

    def _ask_seed(self) -> None:
        dialog = Dialog(self, tr("Seed"), _SEED_DIALOG_WIDTH)
        seed = WholeNumber(tr("Seed"), self.choices.seed, 0, MOST_SEED)
        dialog.body.addWidget(label(tr("The same seed gives the same wagers and the same virtual shoe."), wrap=True))
        dialog.body.addWidget(seed)

        def start() -> None:
            self._seed = seed.value
            dialog.dismiss()
            self._build()

        dialog.add_button(tr("Start"), start, primary=True)
        dialog.open(seed.box)
        seed.box.selectAll()

    def _build(self) -> None:
        seed = random.choice(SEEDS) if self._seed is None else self._seed
        self.choices = self.choices._replace(seed=seed)
        self._holder.hold(self._make_table())
        self._built_for = self._circumstances()
        self._show_choices()

    def _make_table(self) -> QWidget:
        if self._test_is_open():
            words = tr("The mock table gives help, so it is closed until the test is filed.")
            return message_page(
                tr("A table test is in progress"), words, tr("Go to the test"), partial(self.context.go, TrainPage.EXAM)
            )
        try:
            if self.choices.help is Help.COACHED:
                return CoachedTable(self.context.rules, self.choices)
            return UnaidedTable(self.context, self.choices)
        except TablekeeperError as error:
            return message_page(tr("The mock table cannot start"), str(error), tr("Try again"), self._build)

    def _show_choices(self) -> None:
        choices = self.choices
        trainee = self.context.trainee
        name_button(self._cards, tr("Virtual shoe") if choices.virtual else tr("Real cards"))
        name_button(self._wagers, choices.level.label if choices.level else tr("Own wagers"))
        name_button(self._seeding, tr("Seed {seed}", seed=choices.seed))
        for step, made in self._help_buttons.items():
            made.setChecked(step is choices.help)
        self._who.setText(" · ".join([tr("Mock table"), *([trainee.name] if trainee else [])]))
