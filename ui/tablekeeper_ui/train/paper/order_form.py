"""What the instructor chooses: the kind of worksheet, its length, the stakes and the seed."""

import secrets
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QComboBox, QGridLayout, QPushButton, QWidget

from tablekeeper.house.rules import HouseRules
from tablekeeper.text import localise, tr
from tablekeeper.training.paper.stacking import most_coups
from tablekeeper.training.paper.worksheet import MOST_QUESTIONS, SEEDS, STACKING, USUAL_COUNT, WorksheetOrder
from tablekeeper.training.skills import Level, Skill
from tablekeeper_ui.kit.forms import button, label
from tablekeeper_ui.kit.layouts import column, ignore_width_hint, row
from tablekeeper_ui.kit.number_field import WholeNumber, number_box
from tablekeeper_ui.paper.worksheet import SheetPart
from tablekeeper_ui.theme import px

_KINDS = (*Skill, STACKING)
_KINDS_ABREAST = 2
_LENGTH_STEP = 10
_LARGEST_SEED = 2**31 - 1
_GRID_SPACING = 6
_BETWEEN_PARTS = 14


class OrderForm(QWidget):
    """The form that makes a `WorksheetOrder`."""

    changed = Signal()

    def __init__(self, rules: HouseRules) -> None:
        super().__init__()
        self._rules = rules
        self._kind_buttons = QButtonGroup(self)
        kinds = self._kinds_grid()
        self._length_caption = label()
        self.length = WholeNumber(tr("Questions"), USUAL_COUNT, 1, MOST_QUESTIONS, _LENGTH_STEP)
        self.seed = number_box(tr("Sheet number"), secrets.choice(SEEDS), 0, _LARGEST_SEED)
        self.level = QComboBox()
        self.level.setAccessibleName(tr("Stakes"))
        self.level.addItems([level.label for level in Level])
        self.level.setCurrentIndex(list(Level).index(Level.MIXED))
        self.pages = QComboBox()
        self.pages.setAccessibleName(tr("Pages"))
        self.pages.addItems([localise(part.value) for part in SheetPart])
        hint = label(
            tr("The same number always gives the same sheet. It is printed on every page."), "muted", wrap=True
        )
        self.setLayout(column(kinds, self._settings_grid(), hint, spacing=_BETWEEN_PARTS))
        self._kind_buttons.idClicked.connect(lambda: self.follow(self._rules))
        choices = (self.level.currentIndexChanged, self.pages.currentIndexChanged)
        for signal in (self.length.box.valueChanged, self.seed.valueChanged, *choices):
            signal.connect(lambda: self.changed.emit())

    def _kinds_grid(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(px(_GRID_SPACING))
        for index, kind in enumerate(_KINDS):
            choice = self._kind_button(kind.label if isinstance(kind, Skill) else tr("Stacking list"))
            choice.setChecked(kind is Skill.THIRD_CARD)
            self._kind_buttons.addButton(choice, index)
            grid.addWidget(choice, *divmod(index, _KINDS_ABREAST))
        return grid

    def _kind_button(self, name: str) -> QPushButton:
        # The button group reports the press.
        choice = button(name, lambda: None)
        # The arrow keys go on from the kind that was touched.
        choice.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        choice.setCheckable(True)
        choice.toggled.connect(partial(self._keep_focus_on, choice))
        return ignore_width_hint(choice)

    def _keep_focus_on(self, kind: QWidget, chosen: bool) -> None:
        # Arrow keys choose only when they start from the kind that is chosen.
        if chosen:
            self.setFocusProxy(kind)

    def _settings_grid(self) -> QGridLayout:
        new_seed = button(tr("Another"), lambda: self.seed.setValue(secrets.choice(SEEDS)))
        new_seed.setAutoDefault(True)
        lines = [
            (self._length_caption, row(self.length)),
            (label(tr("Stakes")), row(self.level)),
            (label(tr("Sheet number")), row(self.seed, new_seed)),
            (label(tr("Pages")), row(ignore_width_hint(self.pages))),
        ]
        grid = QGridLayout()
        grid.setSpacing(px(_GRID_SPACING))
        grid.setColumnStretch(1, 1)
        for line, (caption, controls) in enumerate(lines):
            grid.addWidget(caption, line, 0)
            grid.addLayout(controls, line, 1)
        return grid

    def follow(self, rules: HouseRules) -> None:
        """Fit the controls to the kind and the rules."""
        self._rules = rules
        kind = _KINDS[self._kind_buttons.checkedId()]
        if isinstance(kind, Skill):
            self._measure_length_in(tr("Questions"), MOST_QUESTIONS)
            self.level.setEnabled(kind.has_stakes)
        else:
            self._measure_length_in(tr("Coups"), most_coups(rules))
            self.level.setEnabled(False)
        self.pages.setEnabled(isinstance(kind, Skill))
        self.changed.emit()

    def _measure_length_in(self, unit: str, most: int) -> None:
        self._length_caption.setText(unit)
        self.length.name_as(unit)
        self.length.box.setMaximum(most)

    @property
    def part(self) -> SheetPart:
        return list(SheetPart)[self.pages.currentIndex()]

    @property
    def order(self) -> WorksheetOrder:
        """What the form holds now."""
        kind = _KINDS[self._kind_buttons.checkedId()]
        level = list(Level)[self.level.currentIndex()]
        return WorksheetOrder(kind, self.length.box.value(), self.seed.value(), self._rules, level)
