"""What the instructor chooses: the kind of paper, its length, the stakes and the seed."""

import secrets
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QComboBox, QGridLayout, QSizePolicy, QWidget

from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper.training.paper.stacking import most_coups
from tablekeeper.training.paper.worksheet import MOST_QUESTIONS, SEEDS, STACKING, USUAL_COUNT, WorksheetOrder
from tablekeeper.training.skills import Level, Skill
from tablekeeper_ui.kit.forms import button, label
from tablekeeper_ui.kit.layouts import column, row
from tablekeeper_ui.kit.number_field import WholeNumber, number_box
from tablekeeper_ui.theme import px

_STEP = 10
_LARGEST_SEED = 2**31 - 1


class OrderForm(QWidget):
    changed = Signal()

    def __init__(self, rules: HouseRules) -> None:
        super().__init__()
        self._rules = rules
        self._kinds, self._group = [*Skill, STACKING], QButtonGroup(self)
        kinds = self._kind_buttons()
        self.length, self._length_name = WholeNumber(tr("Questions"), USUAL_COUNT, 1, MOST_QUESTIONS, _STEP), label()
        self.seed, self.level = number_box(tr("Seed"), secrets.choice(SEEDS), 0, _LARGEST_SEED), QComboBox()
        self.level.setAccessibleName(tr("Stakes"))
        self.level.addItems([level.label for level in Level])
        self.level.setCurrentIndex(list(Level).index(Level.MIXED))
        hint = tr("The same seed always gives the same paper. It is printed on every page.")
        self.setLayout(box := column(kinds, self._settings(), label(hint, "muted", wrap=True)))
        box.setSpacing(px(14))
        self._group.idClicked.connect(lambda: self.follow(self._rules))
        for signal in (self.length.box.valueChanged, self.seed.valueChanged, self.level.currentIndexChanged):
            signal.connect(lambda: self.changed.emit())

    def _kind_buttons(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(px(6))
        for place, name in enumerate([*(skill.label for skill in Skill), tr("Stacking list for a real shoe")]):
            made = button(name, lambda: None)
            # The arrow keys go on from the kind that was touched.
            made.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            made.setCheckable(True)
            made.toggled.connect(partial(self._keep_focus_on, made))
            made.setChecked(self._kinds[place] is Skill.THIRD_CARD)
            made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            self._group.addButton(made, place)
            grid.addWidget(made, place // 2, place % 2, 1, 2 if self._kinds[place] == STACKING else 1)
        return grid

    def _keep_focus_on(self, kind: QWidget, chosen: bool) -> None:
        """Arrow keys choose only when they start from the kind that is chosen."""
        if chosen:
            self.setFocusProxy(kind)

    def _settings(self) -> QGridLayout:
        again = button(tr("New seed"), lambda: self.seed.setValue(secrets.choice(SEEDS)))
        again.setAutoDefault(True)
        names = (self._length_name, label(tr("Stakes")), label(tr("Seed")))
        controls = (row(self.length), row(self.level), row(self.seed, again))
        grid = QGridLayout()
        grid.setSpacing(px(6))
        grid.setColumnStretch(1, 1)
        for place, (caption, control) in enumerate(zip(names, controls, strict=True)):
            grid.addWidget(caption, place, 0)
            grid.addLayout(control, place, 1)
        return grid

    def follow(self, rules: HouseRules) -> None:
        """Fit the controls to the kind and the rules."""
        self._rules, kind = rules, self._kinds[self._group.checkedId()]
        self._length_name.setText(tr("Questions") if isinstance(kind, Skill) else tr("Coups"))
        self.length.name_as(self._length_name.text())
        self.length.box.setMaximum(MOST_QUESTIONS if isinstance(kind, Skill) else most_coups(rules))
        self.level.setEnabled(isinstance(kind, Skill) and kind.has_stakes)
        self.changed.emit()

    @property
    def order(self) -> WorksheetOrder:
        kind, level = self._kinds[self._group.checkedId()], list(Level)[self.level.currentIndex()]
        return WorksheetOrder(kind, self.length.box.value(), self.seed.value(), self._rules, level)
