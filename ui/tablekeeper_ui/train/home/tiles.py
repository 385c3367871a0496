"""The home's tiles: each drill with a picture and the trainee's score, and the other activities."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt

from tablekeeper.entry.intents import Shortcut
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import localise, tr, trn
from tablekeeper.training.skills import Skill
from tablekeeper.training.summary import AnswerTally
from tablekeeper_ui import theme
from tablekeeper_ui.inputs.route import send
from tablekeeper_ui.kit.brush import LEFT, RIGHT, Brush
from tablekeeper_ui.kit.forms import plain_tooltip
from tablekeeper_ui.kit.tile import Tile
from tablekeeper_ui.train.context import TrainPage
from tablekeeper_ui.train.home.pictures import draw_picture
from tablekeeper_ui.train.score_format import figure_colour, show_tally

_TOP_LEFT = int(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
_KEY_SIZE = 28
_KEY_INSET = 10
_INSET = 12
_NAME_HEIGHT = 26

# A drill's name, summary and score take this much of the foot of its tile.
_WORDS_HEIGHT = 84
_PICTURE_DROP = 6
_LINE_HEIGHT = 20
_LINE_PITCH = 25
_REFUSAL_HEIGHT = 50
_BAR_HEIGHT = 4
_REFUSED_OPACITY = 0.35

_PAGE_NAME_LEFT = 52
_PAGE_RIGHT_INSET = 8
_PAGE_NAME_ABOVE_MIDDLE = 29
_PAGE_SUMMARY_HEIGHT = 34


class DrillStanding(NamedTuple):
    """How a drill stands for the trainee. `due` counts the weak spots to review, and a `refusal` bars the drill."""

    score: AnswerTally = AnswerTally()
    due: int = 0
    refusal: str = ""
    suggested: bool = False


class DrillTile(Tile):
    """The button that starts a drill."""

    def __init__(self, skill: Skill, key: str, rules: HouseRules) -> None:
        super().__init__(skill.label, key)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.skill = skill
        self._rules = rules
        self._standing = DrillStanding()

    def show_standing(self, standing: DrillStanding, rules: HouseRules) -> None:
        self._standing = standing
        self._rules = rules
        score = standing.score
        description = self.skill.summary
        explanation = ""
        if score.asked:
            description = show_tally(score)
            explanation = tr(
                "Your latest {count} answers: how many were right, and how long each took.", count=score.asked
            )
        self.setAccessibleDescription(standing.refusal or description)
        self.setToolTip(plain_tooltip(explanation))
        self.update()

    def draw(self, brush: Brush, area: QRectF) -> None:
        fill = theme.WHITE_TINT if self.isDown() or self.underMouse() else theme.SHADE
        if self._standing.suggested:
            brush.box(area, fill, theme.GOLD, width=2.5, radius=12)
        else:
            brush.box(area, fill, theme.FELT_LINE, radius=12)
        self.draw_key(brush, QRectF(_KEY_INSET, _KEY_INSET, _KEY_SIZE, _KEY_SIZE))
        self._draw_picture(brush, area)
        self._draw_words(brush, area)

    def _draw_picture(self, brush: Brush, area: QRectF) -> None:
        brush.painter.save()
        brush.painter.setOpacity(_REFUSED_OPACITY if self._standing.refusal else 1)
        brush.painter.translate(area.center().x(), (area.height() - _WORDS_HEIGHT) / 2 + _PICTURE_DROP)
        draw_picture(brush, self.skill, self._rules)
        brush.painter.restore()

    def _draw_words(self, brush: Brush, area: QRectF) -> None:
        name = QRectF(_INSET, area.bottom() - _WORDS_HEIGHT, area.width() - _INSET - _KEY_INSET, _NAME_HEIGHT)
        if refusal := self._standing.refusal:
            brush.text(name, self.words, 19, theme.FELT_TEXT, bold=True)
            under_name = QRectF(name.left(), name.bottom(), name.width(), _REFUSAL_HEIGHT)
            brush.text(under_name, refusal, 13, theme.FELT_TEXT, wrap=True)
            return
        summary = QRectF(name.left(), name.top() + _LINE_PITCH, name.width(), _LINE_HEIGHT)
        brush.text(name, self.words, 19, theme.TEXT, bold=True)
        brush.text(summary, self.skill.summary, 13, theme.FELT_TEXT)
        if self._standing.score.asked:
            self._draw_score(brush, summary.translated(0, _LINE_PITCH))

    def _draw_score(self, brush: Brush, line: QRectF) -> None:
        score = self._standing.score
        colour = figure_colour(score.figure) if score.figure.judged else theme.FELT_TEXT
        brush.text(line, show_tally(score), 13, colour, LEFT, bold=True, narrow=True)
        bar = QRectF(line.left(), line.bottom() + 1, line.width(), _BAR_HEIGHT)
        filled = QRectF(bar)
        filled.setWidth(bar.width() * score.percent / 100)
        brush.box(bar, theme.SHADOW, radius=_BAR_HEIGHT / 2)
        if score.figure.judged:
            brush.box(filled, colour, radius=_BAR_HEIGHT / 2)
        if self._standing.due:
            due = trn("{n} to review", "{n} to review", self._standing.due)
            brush.text(
                QRectF(line.left(), _KEY_INSET, line.width(), _LINE_HEIGHT), due, 13, theme.GOLD, RIGHT, bold=True
            )


class Activity(NamedTuple):
    """A page that a tile opens. `name` and `summary` are marked for translation."""

    page: TrainPage
    key: str
    name: str
    summary: str
    needs_store: bool = True


class PageTile(Tile):
    """The button that opens another page, with a line about it. A touch does what its key does."""

    def __init__(self, activity: Activity) -> None:
        super().__init__(localise(activity.name), activity.key)
        self.activity = activity
        self._summary = localise(activity.summary)
        self.clicked.connect(lambda: send(self, Shortcut(activity.key)))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleDescription(self._summary)

    def draw(self, brush: Brush, area: QRectF) -> None:
        middle = area.center().y()
        width = area.width() - _PAGE_NAME_LEFT - _PAGE_RIGHT_INSET
        name = QRectF(_PAGE_NAME_LEFT, middle - _PAGE_NAME_ABOVE_MIDDLE, width, _NAME_HEIGHT)
        summary = QRectF(_PAGE_NAME_LEFT, name.bottom() + 2, width, _PAGE_SUMMARY_HEIGHT)
        brush.box(area, self.fill, radius=10)
        self.draw_key(brush, QRectF(_INSET, middle - _KEY_SIZE / 2, _KEY_SIZE, _KEY_SIZE))
        brush.text(name, self.words, 18, theme.TEXT if self.isEnabled() else theme.MUTED, LEFT, bold=True)
        brush.text(summary, self._summary, 13, theme.FELT_TEXT, _TOP_LEFT, wrap=True)
