"""Setting a table test."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QLayout, QSizePolicy, QWidget

from tablekeeper.keeper import Signature
from tablekeeper.text import tr
from tablekeeper.training.bank import why_not
from tablekeeper.training.exam import setting as limits
from tablekeeper.training.exam.setting import Craft, ExamSettings
from tablekeeper.training.skills import Level, Skill
from tablekeeper.training.summary import Trainee
from tablekeeper_ui.kit.forms import label, plain_tooltip, tick_box
from tablekeeper_ui.kit.layouts import column, panel, row, scrolling
from tablekeeper_ui.kit.number_field import WholeNumber
from tablekeeper_ui.kit.pages import FormPage
from tablekeeper_ui.theme import px
from tablekeeper_ui.train.context import TrainingContext
from tablekeeper_ui.train.exam.signing import Footer


def _choice(name: str, options: Iterable[str], chosen: int) -> QComboBox:
    made = QComboBox()
    made.setAccessibleName(name)
    made.addItems(list(options))
    made.setCurrentIndex(chosen)
    made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return made


def _named(*controls: QWidget, share: int = 6) -> QGridLayout:
    """The controls take `share` tenths of the width."""
    grid = QGridLayout()
    grid.setSpacing(px(8))
    for line, control in enumerate(controls):
        grid.addWidget(label(control.accessibleName(), wrap=True), line, 0)
        grid.addWidget(control, line, 1)
    grid.setColumnStretch(0, 10 - share)
    grid.setColumnStretch(1, share)
    return grid


def _two_abreast(ticks: Sequence[QCheckBox]) -> QGridLayout:
    grid = QGridLayout()
    grid.setSpacing(px(6))
    for index, tick in enumerate(ticks):
        grid.addWidget(tick, *divmod(index, 2))
    return grid


def _part(title: str, about: str, *parts: QWidget | QLayout) -> QWidget:
    return panel(column(label(title, "title"), label(about, "muted", wrap=True), *parts, None))


class Setup(FormPage):
    """`start` takes the trainee, the setting and the signature, and may refuse."""

    def __init__(
        self,
        school: TrainingContext,
        who: Trainee | None,
        last: ExamSettings,
        start: Callable[[int, ExamSettings, Signature], None],
    ) -> None:
        super().__init__()
        self._school, self._start = school, start
        self._class = school.records.trainees
        names = [each.name for each in self._class] or [school.spare_name()]
        self.trainee = _choice(tr("Trainee"), names, names.index(who.name) if who else 0)
        parts = row(self._table_part(last), self._questions_part(last), self._pass_part(last))
        for index in range(3):
            parts.setStretch(index, 1)
        self.footer = Footer(school, tr("Set by"), tr("Start the test"), self._submit)
        self.primary = self.footer.primary
        self.setLayout(self.footer.under(scrolling(parts)))
        self.setFocusProxy(self.trainee)

    def _table_part(self, last: ExamSettings) -> QWidget:
        self.coups = WholeNumber(tr("Coups"), last.coups, 0, limits.MOST_COUPS, none=tr("None"))
        tables = [tr("Real cards, set wagers"), tr("Real cards, own wagers"), tr("Virtual shoe")]
        self.cards = _choice(tr("Table"), tables, 2 if last.virtual else int(last.own_wagers))
        self.level = _choice(tr("Stakes"), (level.label for level in Level), list(Level).index(last.level))
        self.minutes = WholeNumber(tr("Minutes"), last.minutes, 0, limits.MOST_MINUTES, 5, tr("No limit"))
        self.seed = WholeNumber(tr("Seed"), last.seed, 0, limits.MOST_SEED)
        about = tr("Coups to deal, declare, take and pay, with no help.")
        controls = _named(self.trainee, self.coups, self.cards, self.level, self.minutes, self.seed, share=8)
        note = label(tr("The same seed and settings give a class the same paper."), "muted", wrap=True)
        return _part(tr("1  The table"), about, controls, note)

    def _questions_part(self, last: ExamSettings) -> QWidget:
        self.skills = {}
        for skill in Skill:
            reason = why_not(skill, self._school.rules)
            self.skills[skill] = tick = tick_box(skill.label, skill in last.skills and not reason)
            tick.setEnabled(not reason)
            tick.setToolTip(plain_tooltip(reason or skill.summary))
        self.questions = WholeNumber(tr("Questions on each"), last.questions, 1, limits.MOST_QUESTIONS)
        about = tr("Tick the skills to ask about after the coups.")
        return _part(tr("2  Questions"), about, *self.skills.values(), _named(self.questions))

    def _pass_part(self, last: ExamSettings) -> QWidget:
        self.pass_dealing = WholeNumber(tr("Dealing, %"), last.pass_dealing, 0, 100, 5)
        self.pass_paying = WholeNumber(tr("Paying, %"), last.pass_paying, 0, 100, 5)
        self.pass_questions = WholeNumber(tr("Questions, %"), last.pass_questions, 0, 100, 5)
        self.pace = WholeNumber(tr("Coups an hour"), last.pace, 0, limits.MOST_PACE, 5, tr("Any"))
        self.crafts = {craft: tick_box(craft.label, craft in last.crafts) for craft in Craft}
        marks = _named(self.pass_dealing, self.pass_paying, self.pass_questions, self.pace)
        judged = label(tr("You will judge these yourself, at the end:"), "muted", wrap=True)
        about = tr("A pass needs every one of these.")
        return _part(tr("3  To pass"), about, marks, judged, _two_abreast(list(self.crafts.values())))

    @property
    def setting(self) -> ExamSettings:
        return ExamSettings(
            coups=self.coups.value,
            virtual=self.cards.currentIndex() == 2,
            own_wagers=self.cards.currentIndex() == 1,
            level=list(Level)[self.level.currentIndex()],
            skills=tuple(skill for skill, tick in self.skills.items() if tick.isChecked()),
            questions=self.questions.value,
            minutes=self.minutes.value,
            seed=self.seed.value,
            pass_dealing=self.pass_dealing.value,
            pass_paying=self.pass_paying.value,
            pass_questions=self.pass_questions.value,
            pace=self.pace.value,
            crafts=tuple(craft for craft, tick in self.crafts.items() if tick.isChecked()),
        )

    def _submit(self, signature: Signature) -> None:
        trainee = self._class[self.trainee.currentIndex()] if self._class else self._school.ensure_trainee()
        self._start(trainee.id, self.setting, signature)
        self._school.choose(trainee)
