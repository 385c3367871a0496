"""Enter starts the drill that is most needed; every other activity is one key or one touch away."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QWidget

from tablekeeper.errors import DamagedJournal, TablekeeperError
from tablekeeper.text import localise, mark, tr, trn
from tablekeeper.training import bank, progress
from tablekeeper.training.skills import Skill
from tablekeeper.training.summary import AnswerTally
from tablekeeper_ui.felt.felt import Cloth
from tablekeeper_ui.felt.prompt import Action, Prompt, PromptBar, Tone
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.kit.layouts import column, row
from tablekeeper_ui.theme import px
from tablekeeper_ui.train import keys
from tablekeeper_ui.train.context import TrainingContext
from tablekeeper_ui.train.frame import Levels
from tablekeeper_ui.train.home.tiles import DrillTile, PageTile
from tablekeeper_ui.train.home.trainees import Trainees


class _Activity(NamedTuple):
    page: str
    key: str
    name: str
    summary: str
    recorded: bool = True


_ACTIVITIES = (
    _Activity("mock", "M", mark("Mock table"), mark("Deal whole coups, with real cards or a virtual shoe.")),
    _Activity("exam", "T", mark("Table test"), mark("An audition, with a record for the file.")),
    _Activity("paper", "W", mark("Worksheets"), mark("Sheets with answer keys, and stacked shoes."), False),
    _Activity("prediction", "R", mark("Do the roads predict?"), mark("The page to show a guest."), False),
    _Activity("progress", "G", mark("Progress"), mark("Charts, the heat map and every mistake.")),
    _Activity("roster", "C", mark("The class"), mark("Every trainee on one page, to export.")),
)
_UNDER_THE_FELT = 4


class Home(QWidget):
    def __init__(self, school: TrainingContext) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.school = school
        self.prompt, self._levels, self._felt = PromptBar(), Levels(school), Cloth(self)
        self.drills = {skill: DrillTile(skill, str(key), school.rules) for key, skill in enumerate(Skill, 1)}
        self.tiles = {each: PageTile(localise(each.name), localise(each.summary), each.key) for each in _ACTIVITIES}
        self.trainees = Trainees(school, self)
        self._suggested = Skill.TOTAL
        for skill, drill in self.drills.items():
            drill.clicked.connect(lambda _=False, skill=skill: self._attempt(partial(school.drill, skill)))
        for activity, tile in self.tiles.items():
            tile.clicked.connect(lambda _=False, page=activity.page: self._attempt(partial(self._visit, page)))
        self.prompt.chosen.connect(self._act)
        school.changed.connect(self.refresh)
        self._arrange()

    def _arrange(self) -> None:
        grid = QGridLayout()
        grid.setSpacing(px(10))
        for place, drill in enumerate(self.drills.values()):
            grid.addWidget(drill, *divmod(place, 4))
        self._felt.setLayout(
            felt := column(self.prompt, grid, row(None, label(tr("S changes the stakes."), "muted"), self._levels))
        )
        felt.setContentsMargins(px(14), px(12), px(14), px(8))
        felt.setStretch(1, 1)
        tiles = list(self.tiles.values())
        self._side = QWidget()
        self._side.setLayout(side := column(self.trainees, *tiles[_UNDER_THE_FELT:]))
        side.setStretch(0, 1)
        self.setLayout(box := column(row(self._felt, self._side), row(*tiles[:_UNDER_THE_FELT])))
        box.setContentsMargins(px(10), 0, px(10), px(8))
        box.setStretch(0, 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.prompt.setFixedHeight(px(68))
        self._side.setFixedWidth((self.width() - px(44)) // 4)
        for place, tile in enumerate(self.tiles.values()):
            tile.setFixedHeight(px(96 if place < _UNDER_THE_FELT else 76))

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        school, trainee, rules = self.school, self.school.trainee, self.school.rules
        self.trainees.refresh()
        for activity, tile in self.tiles.items():
            tile.setEnabled(not (school.failure and activity.recorded))
        if school.failure:
            self._show_failure()
            return
        today = school.records.today
        self._suggested = progress.suggestion(trainee, rules, today)
        due = {skill: progress.due(trainee, skill, rules, today) if trainee else 0 for skill in Skill}
        for skill, drill in self.drills.items():
            score = progress.recent(trainee, skill) if trainee else AnswerTally()
            drill.show_state(rules, score, due[skill], bank.why_not(skill, rules), skill is self._suggested)
        self.prompt.show_prompt(self._invitation(due[self._suggested]))

    def _invitation(self, due: int) -> Prompt:
        trainee, skill, tone = self.school.trainee, self._suggested, Tone.CALL
        headline = tr("Start here: {drill}", drill=skill.label)
        detail = tr("{count} questions. Or pick any drill by its number.", count=skill.round_length)
        if trainee and trainee.days:
            headline = tr("Next for {name}: {drill}", name=trainee.name, drill=skill.label)
        if due:
            detail = trn("{n} weak spot from an earlier day is due.", "{n} weak spots from earlier days are due.", due)
        if lost := len(self.school.records.unreadable):
            detail = trn("{n} training record is unreadable.", "{n} training records are unreadable.", lost)
            detail, tone = f"{detail} {tr('The rest are counted.')}", Tone.WARNING
        return Prompt(headline, detail, tone, (Action("start", tr("Start  ⏎"), True),))

    def _show_failure(self) -> None:
        for drill in self.drills.values():
            drill.show_state(self.school.rules, AnswerTally(), 0, tr("Needs the training records."), False)
        actions = [Action("open", tr("Try again  ⏎"), True)]
        if isinstance(self.school.failure, DamagedJournal):
            actions.insert(0, Action("rescue", tr("Rescue all that is readable  A")))
        detail = tr("Nothing in them has been changed. The cause is on the right.")
        self.prompt.show_prompt(Prompt(tr("The training records did not open"), detail, Tone.REFUSAL, (*actions,)))

    def _act(self, action: str) -> None:
        if action == "start":
            self._attempt(partial(self.school.drill, self._suggested))
        else:
            self._attempt(self.school.open if action == "open" else self.school.rescue)

    def _visit(self, page: str) -> None:
        if page == "mock":
            self.school.ensure_trainee()
        self.school.go(page)

    def _attempt(self, act: Callable[[], object]) -> None:
        try:
            act()
        except TablekeeperError as problem:
            actions = self.prompt.prompt.actions
            self.prompt.show_prompt(Prompt(tr("That could not be done"), str(problem), Tone.REFUSAL, actions))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focus, actions = self.focusWidget(), [str(action.intent) for action in self.prompt.prompt.actions]
        by_key: dict[object, Callable[[], object]] = {
            tile.key: tile.click for tile in (*self.drills.values(), *self.tiles.values())
        }
        by_key |= {"N": self.trainees.add, Qt.Key.Key_F2: self.trainees.rename, Qt.Key.Key_Delete: self.trainees.remove}
        by_key |= {keys.UP: partial(self.trainees.step, -1), keys.DOWN: partial(self.trainees.step, 1)}
        by_key |= {"S": self._levels.step} | ({"A": partial(self._act, "rescue")} if "rescue" in actions else {})
        by_key[keys.ENTER] = focus.click if isinstance(focus, QAbstractButton) else partial(self._act, actions[-1])
        if act := by_key.get(keys.typed(event) or event.key()):
            act()
        else:
            event.ignore()
