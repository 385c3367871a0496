"""The tiles of home and of the drills' page: those with a picture and a standing, and plain ones."""

from typing import NamedTuple, Protocol

from PySide6.QtCore import QRectF, Qt

from tablekeeper.entry.intents import Intent, Shortcut
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import localise
from tablekeeper_ui import theme
from tablekeeper_ui.inputs.route import send
from tablekeeper_ui.kit.brush import LEFT, RIGHT, Brush
from tablekeeper_ui.kit.forms import plain_tooltip
from tablekeeper_ui.kit.tile import Tile
from tablekeeper_ui.train.context import TrainPage

_TOP_LEFT = int(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
_KEY_SIZE = 28
_KEY_INSET = 10
_INSET = 12
_NAME_HEIGHT = 26

# A tile's name, summary and standing take this much of its foot.
_WORDS_HEIGHT = 84
_PICTURE_DROP = 6
# The room that a picture needs at its own size. It grows with its tile.
_PICTURE_WIDTH = 200
_PICTURE_HEIGHT = 130
_LINE_HEIGHT = 20
_LINE_PITCH = 25
_REFUSAL_HEIGHT = 50
_BAR_HEIGHT = 4
_REFUSED_OPACITY = 0.35

_PAGE_NAME_LEFT = 52
_PAGE_RIGHT_INSET = 8
_PAGE_NAME_ABOVE_MIDDLE = 29
_PAGE_SUMMARY_HEIGHT = 34


class AcceptOffer(Intent, frozen=True):
    """Do what the prompt offers. `Confirm` would press whichever tile has the focus instead."""


class TilePicture(Protocol):
    """Draws a picture centred on the origin."""

    def __call__(self, brush: Brush, *, rules: HouseRules) -> None: ...


class TileFace(NamedTuple):
    """What a tile says now. A `refusal` bars it. `standing` stands over a bar that is `percent` full."""

    summary: str = ""
    refusal: str = ""
    suggested: bool = False
    standing: str = ""
    colour: str = theme.FELT_TEXT
    percent: int = 0
    corner: str = ""
    explanation: str = ""


class PictureTile(Tile):
    """A tile on the felt. A touch does what its key does."""

    def __init__(self, words: str, key: str, picture: TilePicture) -> None:
        super().__init__(words, key)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.face = TileFace()
        self._picture = picture
        self._rules: HouseRules | None = None
        self.clicked.connect(lambda: send(self, Shortcut(key)))

    def show_face(self, face: TileFace, rules: HouseRules) -> None:
        self.face = face
        self._rules = rules
        self.setAccessibleDescription(face.refusal or face.standing or face.summary)
        self.setToolTip(plain_tooltip(face.explanation))
        self.update()

    def draw(self, brush: Brush, area: QRectF) -> None:
        fill = theme.WHITE_TINT if self.isDown() or self.underMouse() else theme.SHADE
        if self.face.suggested:
            brush.box(area, fill, theme.GOLD, width=2.5, radius=12)
        else:
            brush.box(area, fill, theme.FELT_LINE, radius=12)
        self.draw_key(brush, QRectF(_KEY_INSET, _KEY_INSET, _KEY_SIZE, _KEY_SIZE))
        corner = QRectF(_INSET, _KEY_INSET, area.width() - _INSET - _KEY_INSET, _LINE_HEIGHT)
        brush.text(corner, self.face.corner, 13, theme.GOLD, RIGHT, bold=True)
        self._draw_picture(brush, area)
        self._draw_words(brush, area)

    def _draw_picture(self, brush: Brush, area: QRectF) -> None:
        if self._rules is None:
            return
        height = area.height() - _WORDS_HEIGHT
        growth = max(1, min(area.width() / _PICTURE_WIDTH, height / _PICTURE_HEIGHT))
        brush.painter.save()
        brush.painter.setOpacity(_REFUSED_OPACITY if self.face.refusal else 1)
        brush.painter.translate(area.center().x(), height / 2 + _PICTURE_DROP)
        brush.painter.scale(growth, growth)
        self._picture(Brush(brush.painter, brush.density * growth), rules=self._rules)
        brush.painter.restore()

    def _draw_words(self, brush: Brush, area: QRectF) -> None:
        name = QRectF(_INSET, area.bottom() - _WORDS_HEIGHT, area.width() - _INSET - _KEY_INSET, _NAME_HEIGHT)
        if refusal := self.face.refusal:
            brush.text(name, self.words, 19, theme.FELT_TEXT, bold=True)
            under_name = QRectF(name.left(), name.bottom(), name.width(), _REFUSAL_HEIGHT)
            brush.text(under_name, refusal, 13, theme.FELT_TEXT, wrap=True)
            return
        summary = QRectF(name.left(), name.top() + _LINE_PITCH, name.width(), _LINE_HEIGHT)
        brush.text(name, self.words, 19, theme.TEXT, bold=True)
        brush.text(summary, self.face.summary, 13, theme.FELT_TEXT, narrow=True)
        if self.face.standing:
            self._draw_standing(brush, summary.translated(0, _LINE_PITCH))

    def _draw_standing(self, brush: Brush, line: QRectF) -> None:
        face = self.face
        brush.text(line, face.standing, 13, face.colour, LEFT, bold=True, narrow=True)
        bar = QRectF(line.left(), line.bottom() + 1, line.width(), _BAR_HEIGHT)
        filled = QRectF(bar)
        filled.setWidth(bar.width() * face.percent / 100)
        brush.box(bar, theme.SHADOW, radius=_BAR_HEIGHT / 2)
        brush.box(filled, face.colour, radius=_BAR_HEIGHT / 2)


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
