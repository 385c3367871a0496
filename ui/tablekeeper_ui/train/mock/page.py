"""The mock table: how much help, which cards and which wagers, over the table that goes with them."""

import random
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from tablekeeper.errors import TablekeeperError
from tablekeeper.text import localise, mark, tr
from tablekeeper.training.mock.run import HELP_NAMES, Help, MockRun, MockSettings
from tablekeeper.training.paper.worksheet import SEEDS
from tablekeeper.training.skills import Level
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.forms import name_label, plain_tooltip
from tablekeeper_ui.kit.layouts import column
from tablekeeper_ui.kit.pages import Holder, keyed_button, message_page, name_button, top_line
from tablekeeper_ui.preferences import recall, remember
from tablekeeper_ui.train.context import TrainingContext
from tablekeeper_ui.train.frame import heading
from tablekeeper_ui.train.mock.coached import CoachedTable
from tablekeeper_ui.train.mock.marks_dialog import open_marks
from tablekeeper_ui.train.mock.options import OptionsDialog
from tablekeeper_ui.train.mock.unaided import UnaidedTable

_HELP_KEYS = {Help.COACHED: "F2", Help.PRACTICE: "F3", Help.TEST: "F4", Help.ASSESSED: "F9"}
_ABOUT = {
    Help.COACHED: mark("The table shows each card’s hand, each call and each amount."),
    Help.PRACTICE: mark("You decide first, and are corrected at once."),
    Help.TEST: mark("No help. Your moves stand, and are marked afterwards."),
    Help.ASSESSED: mark("An assessor enters the cards, sees what is due, and marks only what went wrong."),
}


def _recalled(level: Level) -> MockSettings:
    """The choices last made on this computer."""
    listed = recall("mock/listed")
    choices = MockSettings(
        help=next((each for each in Help if each == recall("mock/help")), Help.COACHED),
        virtual=recall("mock/cards") == "virtual",
        stacked=recall("mock/cards") == "stacked",
        level=None if recall("mock/wagers") == "own" else level,
        burn_and_cut=bool(recall("mock/burn_and_cut")),
        irregularities=bool(recall("mock/irregularities")),
    )
    return _workable(choices._replace(listed=max(1, int(listed))) if listed.isdecimal() else choices, level)


def _remember(choices: MockSettings) -> None:
    real = "stacked" if choices.stacked else "real"
    remember("mock/help", choices.help.value)
    remember("mock/cards", "virtual" if choices.virtual else real)
    remember("mock/wagers", "suggested" if choices.level else "own")
    remember("mock/listed", str(choices.listed))
    remember("mock/burn_and_cut", "yes" if choices.burn_and_cut else "")
    remember("mock/irregularities", "yes" if choices.irregularities else "")


def _workable(choices: MockSettings, level: Level) -> MockSettings:
    """An assessor watches real cards, the coached table follows no list, and a virtual shoe has its own bettors."""
    virtual = choices.virtual and choices.help is not Help.ASSESSED
    stacked = choices.stacked and choices.help is not Help.COACHED and not virtual
    return choices._replace(virtual=virtual, stacked=stacked, level=choices.level or (level if virtual else None))


class MockTablePage(QWidget):
    """A row of choices over the table that they make."""

    def __init__(self, context: TrainingContext) -> None:
        super().__init__()
        self.setAccessibleName(tr("Mock table"))
        self.context = context
        self.choices = _recalled(context.level)
        self._seed: int | None = None
        self.dialog: Dialog | None = None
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
        options = keyed_button(self, "F7", self._open_options, tr("Options"))
        self._holder = Holder()
        self._who = name_label("muted")
        self._who.setAlignment(Qt.AlignmentFlag.AlignCenter)
        line = heading(context, *self._help_buttons.values(), self._who, self._cards, self._wagers, options)
        line.setStretchFactor(self._who, 1)
        self.setLayout(column(top_line(line), self._holder))
        self.setFocusProxy(self._holder)
        context.virtual_shoe_wanted.connect(self._deal_virtual_shoe)

    @property
    def table(self) -> QWidget | None:
        return self._holder.held

    @property
    def _marked_run(self) -> MockRun | None:
        """The run on the table, if it has marks to lose."""
        table = self.table
        return table.run if isinstance(table, UnaidedTable) and table.run.finished else None

    def showEvent(self, event: QShowEvent) -> None:
        # The stakes are those of the drills, so that a trainee moves up in both at once. That is not worth marks.
        level = self.choices.level and self.context.level
        run = self._marked_run
        if self._built_for == self._circumstances() and (level == self.choices.level or run):
            return
        self.choices = self.choices._replace(level=level)
        self._build()
        if run:
            why = tr("The trainee or the rules have changed, so the table starts afresh. These were the last marks.")
            self.dialog = open_marks(self, run, why)

    def _circumstances(self) -> object:
        """What can change while this page is out of sight."""
        return self.context.rules, self.context.trainee and self.context.trainee.id

    def choose(self, **changes: object) -> None:
        """Any change starts afresh, after asking if marks would be lost. Choosing what is already chosen does not."""
        self._ask_to_start(self.choices._replace(**changes))  # type: ignore[arg-type]

    def _ask_to_start(self, wanted: MockSettings) -> None:
        choices = _workable(wanted, self.context.level)
        self._show_choices()
        if choices == self.choices:
            return
        run = self._marked_run
        if run is None:
            self._start(choices)
            return
        dialog = open_marks(self, run, tr("Starting afresh throws these marks away. Close keeps them."))
        self.dialog = dialog

        def start() -> None:
            dialog.dismiss()
            self._start(choices)

        dialog.add_button(tr("Start afresh"), start, primary=True)

    def _start(self, choices: MockSettings) -> None:
        if choices.seed != self.choices.seed:
            self._seed = choices.seed
        self.choices = choices
        _remember(choices)
        self.context.choose_level(choices.level or self.context.level)
        self._build()

    def _deal_virtual_shoe(self, unaided: bool) -> None:
        """Go where Start leads. Practice has shown its marks move by move, so none is lost on moving up."""
        step = Help.TEST if unaided else Help.PRACTICE
        wanted = _workable(self.choices._replace(help=step, virtual=True), self.context.level)
        if wanted != self.choices and self.choices.help is Help.PRACTICE and unaided:
            self._start(wanted)
        else:
            self._ask_to_start(wanted)

    def _switch_cards(self) -> None:
        """Real cards, a virtual shoe and a stacking list come in turn, as far as this kind of help has them."""
        choices = self.choices
        real = not choices.virtual and not choices.stacked
        virtual = real and choices.help is not Help.ASSESSED
        self.choose(virtual=virtual, stacked=not virtual and not choices.stacked)

    def _next_wagers(self) -> None:
        offered: list[Level | None] = [*Level] if self.choices.virtual else [*Level, None]
        self.choose(level=offered[(offered.index(self.choices.level) + 1) % len(offered)])

    def _open_options(self) -> None:
        self.dialog = OptionsDialog(self, self.choices, self.context.rules, self._ask_to_start)

    def _next_seed(self) -> int:
        """The one that was set, or a new one. A shoe takes a while to stack, so its list stays until another is set."""
        if self._seed is not None:
            return self._seed
        last_list = recall("mock/list")
        return int(last_list) if self.choices.stacked and last_list.isdecimal() else random.choice(SEEDS)

    def _build(self) -> None:
        self.choices = self.choices._replace(seed=self._next_seed())
        if self.choices.stacked:
            remember("mock/list", str(self.choices.seed))
        self._holder.hold(self._make_table())
        self._built_for = self._circumstances()
        self._show_choices()

    def _make_table(self) -> QWidget:
        try:
            if self.choices.help is Help.COACHED:
                return CoachedTable(self.context.rules, self.choices, self.context.controller.camera)
            return UnaidedTable(self.context, self.choices)
        except TablekeeperError as error:
            return message_page(tr("The mock table cannot start"), str(error), tr("Try again"), self._build)

    def _show_choices(self) -> None:
        choices = self.choices
        trainee = self.context.trainee
        real = tr("Stacking list") if choices.stacked else tr("Real cards")
        name_button(self._cards, tr("Virtual shoe") if choices.virtual else real)
        name_button(self._wagers, choices.level.label if choices.level else tr("Own wagers"))
        for step, made in self._help_buttons.items():
            made.setChecked(step is choices.help)
        self._who.setText(trainee.name if trainee else tr("Mock table"))
