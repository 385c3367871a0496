"""The trainee's home. Enter starts the next right thing; every other activity is one key or one touch away."""

from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QAbstractButton

from tablekeeper.entry.intents import Confirm, Intent, MoveCursor, Shortcut
from tablekeeper.errors import DamagedJournal, TablekeeperError
from tablekeeper.text import mark, tr, trn
from tablekeeper.training.course.path import NextStep
from tablekeeper_ui import theme
from tablekeeper_ui.felt.felt import Cloth
from tablekeeper_ui.felt.prompt import Action, Prompt, PromptBar, Tone
from tablekeeper_ui.inputs.route import Receiver
from tablekeeper_ui.kit.forms import ENTER_KEY
from tablekeeper_ui.kit.layouts import PAGE_MARGINS, PANEL_MARGINS, column, row
from tablekeeper_ui.theme import px
from tablekeeper_ui.train.context import TrainingContext, TrainPage
from tablekeeper_ui.train.enrolling import ENROL_KEY
from tablekeeper_ui.train.frame import PROGRESS_KEY
from tablekeeper_ui.train.home.drill_list import SKILLS_BY_KEY
from tablekeeper_ui.train.home.legs import LEGS, leg_face, leg_tile
from tablekeeper_ui.train.home.tiles import AcceptOffer, Activity, PageTile, TileFace
from tablekeeper_ui.train.home.trainees import TraineesPanel

_PROGRESS = Activity(
    TrainPage.PROGRESS, PROGRESS_KEY, mark("Progress"), mark("Charts, the heat map and every mistake.")
)
_PREDICTION = Activity(
    TrainPage.PREDICTION, "R", mark("Do the roads predict?"), mark("The page to show a guest."), needs_store=False
)
_INSTRUCTOR = Activity(
    TrainPage.INSTRUCTOR,
    "I",
    mark("Instructor"),
    mark("Tests, worksheets, the class and the school."),
    needs_store=False,
)
_ACTIVITIES_BY_KEY = {activity.key: activity for activity in (*LEGS.values(), _PROGRESS, _PREDICTION, _INSTRUCTOR)}
_RESCUE_KEY = "A"

_BETWEEN_LEGS = 10
_PROMPT_HEIGHT = 92
_PROMPT_ZOOM = 1.3
_TILE_HEIGHT = 80
_MAIN_AND_SIDE_SHARES = (3, 1)


class HomePage(Receiver):
    """The way to a pass on the felt, the class beside it, and a tile for each other page."""

    def __init__(self, context: TrainingContext) -> None:
        super().__init__()
        self._context = context
        self.prompt = PromptBar()
        self.legs = {leg: leg_tile(leg) for leg in LEGS}
        self.tiles = {activity: PageTile(activity) for activity in (_PROGRESS, _PREDICTION, _INSTRUCTOR)}
        self.trainees = TraineesPanel(context, self)
        felt = Cloth(self)
        legs = row(*self.legs.values(), spacing=_BETWEEN_LEGS)
        felt.setLayout(column(self.prompt, legs, spacing=_BETWEEN_LEGS, margins=PANEL_MARGINS, stretch=(0, 1)))
        main = column(felt, row(self.tiles[_PROGRESS], self.tiles[_PREDICTION]), stretch=(1, 0))
        side = column(self.trainees, self.tiles[_INSTRUCTOR], stretch=(1, 0))
        self.setLayout(row(main, side, margins=PAGE_MARGINS, stretch=_MAIN_AND_SIDE_SHARES))
        context.changed.connect(self._follow_change)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.prompt.own_zoom = theme.scale() * _PROMPT_ZOOM
        self.prompt.setFixedHeight(px(_PROMPT_HEIGHT))
        for tile in self.tiles.values():
            tile.setFixedHeight(px(_TILE_HEIGHT))

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _follow_change(self) -> None:
        if self.isVisible():
            self.refresh()

    def refresh(self) -> None:
        store_is_open = not self._context.failure
        self.trainees.refresh()
        for activity, tile in self.tiles.items():
            tile.setEnabled(store_is_open or not activity.needs_store)
        if store_is_open:
            self._show_path()
        else:
            self._show_failure()

    def _show_path(self) -> None:
        context = self._context
        path = context.path()
        for leg, tile in self.legs.items():
            tile.show_face(leg_face(leg, path, context.trainee), context.rules)
        self.prompt.show_prompt(self._invitation(path.next))

    def _invitation(self, step: NextStep) -> Prompt:
        trainee = self._context.trainee
        if trainee:
            headline = tr("Next for {name}: {drill}", name=trainee.name, drill=step.title)
        else:
            headline = tr("Start here: {drill}", drill=step.title)
        start = Action(AcceptOffer(), tr("Start"), primary=True, key=ENTER_KEY)
        if unreadable := len(self._context.store.unreadable):
            lost = trn("{n} training record is damaged.", "{n} training records are damaged.", unreadable)
            return Prompt(headline, f"{lost} {tr('Scores and tests may be wrong or missing.')}", Tone.WARNING, (start,))
        return Prompt(headline, step.why, Tone.CALL, (start,))

    @property
    def _can_rescue(self) -> bool:
        return isinstance(self._context.failure, DamagedJournal)

    def _show_failure(self) -> None:
        for tile in self.legs.values():
            tile.show_face(TileFace(refusal=tr("Needs the training records.")), self._context.rules)
        reopen = Action(AcceptOffer(), tr("Try again"), primary=True, key=ENTER_KEY)
        rescue = Action(Shortcut(_RESCUE_KEY), tr("Rescue all that is readable"), key=_RESCUE_KEY)
        actions = (rescue, reopen) if self._can_rescue else (reopen,)
        detail = tr("Nothing in them has been changed. The cause is on the right.")
        self.prompt.show_prompt(Prompt(tr("The training records did not open"), detail, Tone.REFUSAL, actions))

    def _visit(self, activity: Activity) -> None:
        if activity.needs_store and self._context.failure:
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
            case Confirm() | AcceptOffer():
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
            self._context.start_next()

    def _follow_shortcut(self, key: str) -> bool:
        if key in SKILLS_BY_KEY:
            self._context.drill(SKILLS_BY_KEY[key])
        elif key in _ACTIVITIES_BY_KEY:
            self._visit(_ACTIVITIES_BY_KEY[key])
        elif key == ENROL_KEY:
            self.trainees.add()
        elif key == _RESCUE_KEY and self._can_rescue:
            self._context.rescue()
        else:
            return False
        return True
