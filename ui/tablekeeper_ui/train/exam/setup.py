"""Setting a table test."""

from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QSpinBox, QWidget

from tablekeeper.keeper import Signature
from tablekeeper.text import tr
from tablekeeper.training.bank import why_unavailable
from tablekeeper.training.exam.filing import next_attempt
from tablekeeper.training.exam.setting import (
    MOST_COUPS,
    MOST_MINUTES,
    MOST_PACE,
    MOST_QUESTIONS,
    Craft,
    ExamSettings,
    craft_label,
)
from tablekeeper.training.exam.staged import stack_for, stack_number
from tablekeeper.training.skills import Level, Skill
from tablekeeper.training.summary import Trainee
from tablekeeper_ui.kit.forms import label, plain_tooltip, tick_box
from tablekeeper_ui.kit.layouts import SPACING, Part, column, ignore_width_hint, panel, row, scrolling
from tablekeeper_ui.kit.number_field import WholeNumber
from tablekeeper_ui.kit.pages import FormPage
from tablekeeper_ui.theme import px
from tablekeeper_ui.train.context import TrainingContext
from tablekeeper_ui.train.exam.footer import SigningFooter
from tablekeeper_ui.train.exam.paper_bar import PaperBar
from tablekeeper_ui.train.mock.stack_list import StackListSaver

_STEP = 5
_TICK_SPACING = 6
# How a line's width is shared between a caption and its control.
_USUAL_SHARES = (4, 6)
_WIDE_CONTROL_SHARES = (2, 8)


class _TableKind(IntEnum):
    """Where the cards and the wagers come from, in the order of the list on the form."""

    SET_WAGERS = 0
    OWN_WAGERS = 1
    VIRTUAL_SHOE = 2


class SetupForm(FormPage):
    """The form that sets a test. `start` takes the trainee, the setting and the signature, and may refuse."""

    def __init__(
        self,
        context: TrainingContext,
        who: Trainee | None,
        last: ExamSettings,
        start: Callable[[int, ExamSettings, Signature], None],
    ) -> None:
        super().__init__()
        self._context = context
        self._start = start
        self._last = last
        self._trainees = context.store.trainees
        names = [trainee.name for trainee in self._trainees] or [context.spare_name()]
        self.trainee = _choice(tr("Trainee"), names, names.index(who.name) if who else 0)
        self.papers = PaperBar(context, self, lambda: self.setting)
        top = row(label(tr("Trainee")), self.trainee, self.papers, stretch=(0, 1, 2))
        panels = row(self._table_panel(last), self._questions_panel(last), self._pass_panel(last), stretch=(1, 1, 1))
        self.footer = SigningFooter(context, tr("Set by"), tr("Start the test"), self._submit)
        self.primary = self.footer.primary
        self.setLayout(self.footer.under(column(panel(top), scrolling(panels))))
        self.setFocusProxy(self.trainee)
        self.footer.note.setText(_about_the_lock(bool(context.controller.supervisors)))
        self._follow_changes()

    def _follow_changes(self) -> None:
        """Keep the paper's name and its stacking list true to what the form holds."""
        self.papers.follow(self._last)
        changes = [box.valueChanged for box in self.findChildren(QSpinBox)]
        changes += [tick.toggled for tick in self.findChildren(QCheckBox)]
        changes += [choice.currentIndexChanged for choice in (self.trainee, self.table, self.level)]
        for change in changes:
            change.connect(self._follow_setting)
        self._follow_setting()

    def _follow_setting(self) -> None:
        setting = self.setting
        self.papers.follow(setting)
        for tick in (self.assessor, self.stacked):
            tick.setEnabled(not setting.virtual)
        for part in (self._stack_note, self._stack_saver):
            part.setVisible(setting.stacked and bool(setting.coups))
        if setting.stacked:
            self._stack_note.setText(tr("Stack this trainee’s shoe from sheet {number}.", number=self._stack_number))

    @property
    def who(self) -> Trainee | None:
        """The trainee who is to sit the test. None while the class is empty."""
        return self._trainees[self.trainee.currentIndex()] if self._trainees else None

    def _table_panel(self, last: ExamSettings) -> QWidget:
        tables = [tr("Real cards, set wagers"), tr("Real cards, own wagers"), tr("Virtual shoe")]
        self.coups = WholeNumber(tr("Coups"), last.coups, 0, MOST_COUPS, none=tr("None"))
        self.table = _choice(tr("Table"), tables, _table_kind(last))
        self.level = _choice(tr("Stakes"), (level.label for level in Level), list(Level).index(last.level))
        self.minutes = WholeNumber(tr("Minutes"), last.minutes, 0, MOST_MINUTES, _STEP, none=tr("No limit"))
        controls = [self.coups, self.table, self.level, self.minutes]
        self.assessor = tick_box(tr("Marked by an assessor"), last.assessor)
        self.stacked = tick_box(tr("Stacking list"), last.stacked)
        self.burn_and_cut = tick_box(tr("The burn and the cut card"), last.burn_and_cut)
        self.irregularities = tick_box(tr("Irregularities to spot and refer"), last.irregularities)
        self._stack_note = label(role="muted", wrap=True)
        self._stack_saver = StackListSaver(lambda: stack_for(self.setting, self._context.rules, self._stack_number))
        return _titled_panel(
            tr("1  The table"),
            tr("Coups to deal, declare, take and pay, with no help."),
            _captioned_lines(controls, _WIDE_CONTROL_SHARES),
            column(
                *map(ignore_width_hint, (self.burn_and_cut, self.irregularities)),
                _two_abreast((self.assessor, self.stacked)),
                spacing=0,
            ),
            self._stack_note,
            ignore_width_hint(self._stack_saver),
        )

    @property
    def _stack_number(self) -> int:
        attempt = next_attempt(self._context.store, self.who.id, self.setting) if self.who else 1
        return stack_number(self.setting, self.trainee.currentText(), attempt)

    def _questions_panel(self, last: ExamSettings) -> QWidget:
        self.skills = {skill: self._skill_tick(skill, skill in last.skills) for skill in Skill}
        self.questions = WholeNumber(tr("Questions on each"), last.questions, 1, MOST_QUESTIONS)
        return _titled_panel(
            tr("2  Questions"),
            tr("Tick the skills to ask about after the coups."),
            _two_abreast(self.skills.values()),
            _captioned_lines([self.questions]),
        )

    def _skill_tick(self, skill: Skill, wanted: bool) -> QCheckBox:
        refusal = why_unavailable(skill, self._context.rules)
        tick = tick_box(skill.label, wanted and not refusal)
        tick.setEnabled(not refusal)
        tick.setToolTip(plain_tooltip(refusal or skill.summary))
        return tick

    def _pass_panel(self, last: ExamSettings) -> QWidget:
        self.pass_dealing = _percentage(tr("Dealing, %"), last.pass_dealing)
        self.pass_paying = _percentage(tr("Paying, %"), last.pass_paying)
        self.pass_questions = _percentage(tr("Questions, %"), last.pass_questions)
        self.pace = WholeNumber(tr("Coups an hour"), last.pace, 0, MOST_PACE, _STEP, none=tr("Any"))
        crafts = dict.fromkeys([*Craft, *self._context.school.judged, *last.crafts])
        self.crafts = {craft: tick_box(craft_label(craft), craft in last.crafts) for craft in crafts}
        return _titled_panel(
            tr("3  To pass"),
            tr("A pass needs every one of these."),
            _captioned_lines([self.pass_dealing, self.pass_paying, self.pass_questions, self.pace]),
            label(tr("You will judge these yourself, at the end:"), "muted", wrap=True),
            _two_abreast(self.crafts.values()),
        )

    @property
    def setting(self) -> ExamSettings:
        """What the form holds now."""
        table = _TableKind(self.table.currentIndex())
        real_cards = table is not _TableKind.VIRTUAL_SHOE
        return replace(
            self._last,
            title=self.papers.title,
            coups=self.coups.value,
            virtual=table is _TableKind.VIRTUAL_SHOE,
            own_wagers=table is _TableKind.OWN_WAGERS,
            assessor=real_cards and self.assessor.isChecked(),
            stacked=real_cards and self.stacked.isChecked(),
            burn_and_cut=self.burn_and_cut.isChecked(),
            irregularities=self.irregularities.isChecked(),
            level=list(Level)[self.level.currentIndex()],
            skills=tuple(skill for skill, tick in self.skills.items() if tick.isChecked()),
            questions=self.questions.value,
            minutes=self.minutes.value,
            pass_dealing=self.pass_dealing.value,
            pass_paying=self.pass_paying.value,
            pass_questions=self.pass_questions.value,
            pace=self.pace.value,
            crafts=tuple(craft for craft, tick in self.crafts.items() if tick.isChecked()),
        )

    def _submit(self, signature: Signature) -> None:
        trainee = self.who or self._context.ensure_trainee()
        self._start(trainee.id, self.setting, signature)
        self._context.choose(trainee)


def _about_the_lock(has_pin: bool) -> str:
    if has_pin:
        return tr("Each trainee gets an equivalent form of the paper. All else is locked until you file the result.")
    return tr("No supervisor is enrolled, so the trainee could file their own result.")


def _table_kind(setting: ExamSettings) -> _TableKind:
    if setting.virtual:
        return _TableKind.VIRTUAL_SHOE
    return _TableKind.OWN_WAGERS if setting.own_wagers else _TableKind.SET_WAGERS


def _choice(name: str, options: Iterable[str], chosen: int) -> QComboBox:
    choice = QComboBox()
    choice.setAccessibleName(name)
    choice.addItems(list(options))
    choice.setCurrentIndex(chosen)
    return ignore_width_hint(choice)


def _percentage(name: str, value: int) -> WholeNumber:
    return WholeNumber(name, value, 0, 100, _STEP)


def _captioned_lines(controls: Sequence[QWidget], shares: tuple[int, int] = _USUAL_SHARES) -> QGridLayout:
    """Each control on its own line, after its accessible name."""
    grid = QGridLayout()
    grid.setSpacing(px(SPACING))
    for line, control in enumerate(controls):
        grid.addWidget(label(control.accessibleName(), wrap=True), line, 0)
        grid.addWidget(control, line, 1)
    for index, share in enumerate(shares):
        grid.setColumnStretch(index, share)
    return grid


def _two_abreast(ticks: Iterable[QCheckBox]) -> QGridLayout:
    grid = QGridLayout()
    grid.setSpacing(px(_TICK_SPACING))
    for index, tick in enumerate(ticks):
        grid.addWidget(ignore_width_hint(tick), *divmod(index, 2))
    return grid


def _titled_panel(title: str, about: str, *parts: Part) -> QWidget:
    return panel(column(label(title, "title"), label(about, "muted", wrap=True), *parts, None))
