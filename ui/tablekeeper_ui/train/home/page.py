"""Enter starts the drill that is most needed; every other activity is one key or one touch away."""

from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout

from tablekeeper.entry.intents import Confirm, Intent, MoveCursor, Shortcut
from tablekeeper.errors import DamagedJournal, TablekeeperError
from tablekeeper.text import mark, tr, trn
from tablekeeper.training import bank, progress
from tablekeeper.training.skills import Skill
from tablekeeper_ui.felt.felt import Cloth
from tablekeeper_ui.felt.prompt import Action, Prompt, PromptBar, Tone
from tablekeeper_ui.inputs.route import Receiver
from tablekeeper_ui.kit.forms import ENTER_KEY, label
from tablekeeper_ui.kit.layouts import PAGE_MARGINS, SPACING, Margins, column, group, row
from tablekeeper_ui.theme import px
from tablekeeper_ui.train.context import TrainingContext, TrainPage
from tablekeeper_ui.train.enrolling import ENROL_KEY
from tablekeeper_ui.train.frame import LEVEL_KEY, PROGRESS_KEY, PROMPT_HEIGHT, LevelTabs
from tablekeeper_ui.train.home.tiles import Activity, DrillStanding, DrillTile, PageTile
from tablekeeper_ui.train.home.trainees import TraineesPanel


class _AcceptOffer(Intent, frozen=True):
    """Do what the prompt offers. `Confirm` would press whichever button has the focus instead."""


_UNDER_THE_FELT = (
    Activity(TrainPage.MOCK, "M", mark("Mock table"), mark("Deal whole coups, with real cards or a virtual shoe.")),
    Activity(TrainPage.EXAM, "T", mark("Table test"), mark("An audition, with a record for the file.")),
    Activity(
        TrainPage.PREDICTION, "R", mark("Do the roads predict?"), mark("The page to show a guest."), needs_store=False
    ),
)
_UNDER_THE_TRAINEES = (
    Activity(TrainPage.PROGRESS, PROGRESS_KEY, mark("Progress"), mark("Charts, the heat map and every mistake.")),
    Activity(
        TrainPage.INSTRUCTOR, "I", mark("Instructor"), mark("Tests, worksheets, the class and the school."), False
    ),
)
_ACTIVITIES_BY_KEY = {activity.key: activity for activity in (*_UNDER_THE_FELT, *_UNDER_THE_TRAINEES)}
_SKILLS_BY_KEY = {str(number): skill for number, skill in enumerate(Skill, 1)}
_RESCUE_KEY = "A"

_DRILLS_ABREAST = 4
_BETWEEN_DRILLS = 10
_FELT_MARGINS = Margins(14, 12, 14, 8)
_TALL_TILE = 96
_SHORT_TILE = 76


class HomePage(Receiver):
    """The drills on the felt, the class beside it, and a tile for every other page."""

    def __init__(self, context: TrainingContext) -> None:
        super().__init__()
        self._context = context
        self._suggested = Skill.TOTAL
        self.prompt = PromptBar()
        self._levels = LevelTabs(context)
        self._felt = Cloth(self)
        self.drills = {skill: self._drill_tile(skill, key) for key, skill in _SKILLS_BY_KEY.items()}
        self.tiles = {activity: PageTile(activity) for activity in _ACTIVITIES_BY_KEY.values()}
        self.trainees = TraineesPanel(context, self)
        self._lay_out()
        context.changed.connect(self.refresh)

    def _drill_tile(self, skill: Skill, key: str) -> DrillTile:
        tile = DrillTile(skill, key, self._context.rules)
        tile.clicked.connect(lambda: self.deliver(Shortcut(key)))
        return tile

    def _lay_out(self) -> None:
        drills = QGridLayout()
        drills.setSpacing(px(_BETWEEN_DRILLS))
        for index, tile in enumerate(self.drills.values()):
            drills.addWidget(tile, *divmod(index, _DRILLS_ABREAST))
        stakes = row(None, label(tr("S changes the stakes."), "muted"), self._levels)
        self._felt.setLayout(column(self.prompt, drills, stakes, margins=_FELT_MARGINS, stretch=(0, 1)))
        side_tiles = [self.tiles[activity] for activity in _UNDER_THE_TRAINEES]
        foot_tiles = [self.tiles[activity] for activity in _UNDER_THE_FELT]
        self._side = group(column(self.trainees, *side_tiles, stretch=(1,)))
        self.setLayout(column(row(self._felt, self._side), row(*foot_tiles), margins=PAGE_MARGINS, stretch=(1, 0)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.prompt.setFixedHeight(px(PROMPT_HEIGHT))
        # The side is as wide as the tile below it.
        abreast = len(_UNDER_THE_FELT)
        gaps = PAGE_MARGINS.left + PAGE_MARGINS.right + (abreast - 1) * SPACING
        self._side.setFixedWidth((self.width() - px(gaps)) // abreast)
        for activity, tile in self.tiles.items():
            tile.setFixedHeight(px(_TALL_TILE if activity in _UNDER_THE_FELT else _SHORT_TILE))

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        store_is_open = not self._context.failure
        self.trainees.refresh()
        for activity, tile in self.tiles.items():
            tile.setEnabled(store_is_open or not activity.needs_store)
        if store_is_open:
            self._show_drills()
        else:
            self._show_failure()

    def _show_drills(self) -> None:
        context = self._context
        self._suggested = progress.suggestion(context.trainee, context.rules, context.store.today)
        standings = {skill: self._standing(skill) for skill in Skill}
        for skill, tile in self.drills.items():
            tile.show_standing(standings[skill], context.rules)
        self.prompt.show_prompt(self._invitation(standings[self._suggested].due))

    def _standing(self, skill: Skill) -> DrillStanding:
        context = self._context
        trainee = context.trainee
        refusal = bank.why_unavailable(skill, context.rules)
        suggested = skill is self._suggested
        if not trainee:
            return DrillStanding(refusal=refusal, suggested=suggested)
        due = progress.due(trainee, skill, context.rules, context.store.today)
        return DrillStanding(progress.recent(trainee, skill), due, refusal, suggested)

    def _invitation(self, due: int) -> Prompt:
        """The prompt that offers the suggested drill, which has `due` weak spots to review."""
        trainee = self._context.trainee
        skill = self._suggested
        if trainee and trainee.days:
            headline = tr("Next for {name}: {drill}", name=trainee.name, drill=skill.label)
        else:
            headline = tr("Start here: {drill}", drill=skill.label)
        start = Action(_AcceptOffer(), tr("Start"), primary=True, key=ENTER_KEY)
        if unreadable := len(self._context.store.unreadable):
            lost = trn("{n} training record is damaged.", "{n} training records are damaged.", unreadable)
            return Prompt(headline, f"{lost} {tr('Scores and tests may be wrong or missing.')}", Tone.WARNING, (start,))
        if due:
            detail = trn("{n} weak spot from an earlier day is due.", "{n} weak spots from earlier days are due.", due)
        else:
            detail = tr("{count} questions. Or pick any drill by its number.", count=skill.round_length)
        return Prompt(headline, detail, Tone.CALL, (start,))

    @property
    def _can_rescue(self) -> bool:
        return isinstance(self._context.failure, DamagedJournal)

    def _show_failure(self) -> None:
        for tile in self.drills.values():
            tile.show_standing(DrillStanding(refusal=tr("Needs the training records.")), self._context.rules)
        reopen = Action(_AcceptOffer(), tr("Try again"), primary=True, key=ENTER_KEY)
        rescue = Action(Shortcut(_RESCUE_KEY), tr("Rescue all that is readable"), key=_RESCUE_KEY)
        actions = (rescue, reopen) if self._can_rescue else (reopen,)
        detail = tr("Nothing in them has been changed. The cause is on the right.")
        self.prompt.show_prompt(Prompt(tr("The training records did not open"), detail, Tone.REFUSAL, actions))

    def _visit(self, activity: Activity) -> None:
        if not self.tiles[activity].isEnabled():
            return
        if activity.page is TrainPage.MOCK:
            self._context.ensure_trainee()
        self._context.go(activity.page)

    def show_refusal(self, problem: TablekeeperError) -> None:
        actions = self.prompt.prompt.actions
        self.prompt.show_prompt(Prompt(tr("That could not be done"), str(problem), Tone.REFUSAL, actions))

    def receive(self, intent: Intent) -> bool:
        focus = self.focusWidget()
        match intent:
            case Confirm() if isinstance(focus, QAbstractButton):
                focus.click()
            case Confirm() | _AcceptOffer():
                self._accept_offer()
            case MoveCursor(down=rows) if rows:
                self.trainees.step(rows)
            case Shortcut(key):
                return self._follow_shortcut(key)
            case _:
                return False
        return True

    def _accept_offer(self) -> None:
        if self._context.failure:
            self._context.open()
        else:
            self._context.drill(self._suggested)

    def _follow_shortcut(self, key: str) -> bool:
        if key in _SKILLS_BY_KEY:
            self._context.drill(_SKILLS_BY_KEY[key])
        elif key in _ACTIVITIES_BY_KEY:
            self._visit(_ACTIVITIES_BY_KEY[key])
        elif key == ENROL_KEY:
            self.trainees.add()
        elif key == LEVEL_KEY:
            self._levels.choose_next()
        elif key == _RESCUE_KEY and self._can_rescue:
            self._context.rescue()
        else:
            return False
        return True
