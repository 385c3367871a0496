"""Every drill on one felt, with the trainee's score in each."""

from functools import partial

from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout

from tablekeeper.entry.intents import Confirm, Intent, Shortcut
from tablekeeper.errors import TablekeeperError
from tablekeeper.text import tr, trn
from tablekeeper.training import bank, progress
from tablekeeper.training.skills import Skill
from tablekeeper_ui import theme
from tablekeeper_ui.felt.felt import Cloth
from tablekeeper_ui.felt.prompt import Action, Prompt, PromptBar, Tone
from tablekeeper_ui.inputs.route import Receiver
from tablekeeper_ui.kit.forms import ENTER_KEY, label, name_label
from tablekeeper_ui.kit.layouts import PANEL_MARGINS, column
from tablekeeper_ui.kit.pages import page_layout
from tablekeeper_ui.theme import px
from tablekeeper_ui.train.context import TrainingContext, TrainPage
from tablekeeper_ui.train.frame import LEVEL_KEY, PROMPT_HEIGHT, LevelTabs, heading
from tablekeeper_ui.train.home.pictures import draw_picture
from tablekeeper_ui.train.home.tiles import AcceptOffer, PictureTile, TileFace
from tablekeeper_ui.train.score_format import figure_colour, show_tally

SKILLS_BY_KEY = {str(number): skill for number, skill in enumerate(Skill, 1)}
_DRILLS_ABREAST = 5
_BETWEEN_DRILLS = 10


class DrillListPage(Receiver):
    """Enter starts the drill that is most needed, and any other starts by its number."""

    def __init__(self, context: TrainingContext) -> None:
        super().__init__()
        self.setAccessibleName(tr("Drills"))
        self._context = context
        self._suggested = Skill.TOTAL
        self.prompt = PromptBar()
        self.drills = {
            skill: PictureTile(skill.label, key, partial(draw_picture, skill=skill))
            for key, skill in SKILLS_BY_KEY.items()
        }
        self._levels = LevelTabs(context)
        self._who = name_label("muted")
        grid = QGridLayout()
        grid.setSpacing(px(_BETWEEN_DRILLS))
        for index, tile in enumerate(self.drills.values()):
            grid.addWidget(tile, *divmod(index, _DRILLS_ABREAST))
        felt = Cloth()
        felt.setLayout(column(self.prompt, grid, margins=PANEL_MARGINS, stretch=(0, 1)))
        top = heading(context, label(tr("Drills"), "title"), self._who, self._levels, widest=self._who)
        self.setLayout(page_layout(top, felt))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.prompt.setFixedHeight(px(PROMPT_HEIGHT))

    def showEvent(self, event: QShowEvent) -> None:
        context = self._context
        trainee = context.trainee
        self._suggested = progress.suggestion(trainee, context.rules, context.store.today)
        self._who.setText(trainee.name if trainee else "")
        for skill, tile in self.drills.items():
            tile.show_face(self._face(skill), context.rules)
        headline = tr("Most needed: {drill}", drill=self._suggested.label)
        detail = tr("{count} questions. Or pick any drill by its number.", count=self._suggested.round_length)
        start = Action(AcceptOffer(), tr("Start"), primary=True, key=ENTER_KEY)
        self.prompt.show_prompt(Prompt(headline, detail, Tone.CALL, (start,)))

    def _face(self, skill: Skill) -> TileFace:
        context = self._context
        trainee = context.trainee
        face = TileFace(skill.summary, bank.why_unavailable(skill, context.rules), skill is self._suggested)
        if not trainee or not (score := progress.recent(trainee, skill)).asked:
            return face
        due = progress.due(trainee, skill, context.rules, context.store.today)
        judged = score.figure.judged
        return face._replace(
            standing=show_tally(score),
            colour=figure_colour(score.figure) if judged else theme.FELT_TEXT,
            percent=score.percent if judged else 0,
            corner=trn("{n} to review", "{n} to review", due) if due else "",
            explanation=tr(
                "Your latest {count} answers: how many were right, and how long each took.", count=score.asked
            ),
        )

    def show_refusal(self, problem: TablekeeperError) -> None:
        actions = self.prompt.prompt.actions
        self.prompt.show_prompt(Prompt(tr("That could not be done"), str(problem), Tone.REFUSAL, actions))

    def receive(self, intent: Intent) -> bool:
        focus = self.focusWidget()
        match intent:
            case Confirm() if isinstance(focus, QAbstractButton):
                focus.click()
            case Confirm() | AcceptOffer():
                self._context.drill(self._suggested, way_back=TrainPage.DRILL_LIST)
            case Shortcut(key) if key in SKILLS_BY_KEY:
                self._context.drill(SKILLS_BY_KEY[key], way_back=TrainPage.DRILL_LIST)
            case Shortcut(key) if key == LEVEL_KEY:
                self._levels.choose_next()
            case _:
                return False
        return True
