"""The head of a pay table."""

from PySide6.QtCore import QRectF, QSize

from tablekeeper.betting.odds import Odds
from tablekeeper.house.wording import show_percent
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import LEFT, RIGHT, Brush
from tablekeeper_ui.kit.canvas import Canvas
from tablekeeper_ui.rules.editing import Editing
from tablekeeper_ui.theme import px

_HEIGHT = 54
_NAME_HEIGHT = 32
_EDGE_HEIGHT = 34
_DETAIL_HEIGHT = 20
_EDGE_WIDTH = 180
_BEFORE_EDGE = 10
_NAME_SIZE = 22
_EDGE_SIZE = 30
_DETAIL_SIZE = 13


class BetHeadline(Canvas):
    """A bet's name, how often it wins, and its house edge."""

    def __init__(self) -> None:
        super().__init__(tr("House edge"))
        self._name = ""
        self._chances = ""
        self._edge = ""
        self._favours_bettor = False

    def show_bet(self, editing: Editing, bet_id: str) -> None:
        odds = editing.odds.get(bet_id)
        self._name = editing.draft.rules.label(bet_id)
        self._chances = _show_chances(odds) if odds else ""
        self._edge = editing.edge_text(bet_id)
        self._favours_bettor = editing.favours_bettor(bet_id)
        self.update()

    @property
    def _edge_caption(self) -> str:
        return tr("favours the bettor") if self._favours_bettor else tr("house edge")

    def describe(self) -> str:
        return f"{self._name}: {self._edge}, {self._edge_caption}. {self._chances}".strip()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, px(_HEIGHT))

    def draw(self, brush: Brush) -> None:
        edge_left = self.area.width() - _EDGE_WIDTH
        name = QRectF(0, 0, edge_left - _BEFORE_EDGE, _NAME_HEIGHT)
        chances = QRectF(0, _NAME_HEIGHT, name.width(), _DETAIL_HEIGHT)
        edge = QRectF(edge_left, 0, _EDGE_WIDTH, _EDGE_HEIGHT)
        caption = QRectF(edge_left, _NAME_HEIGHT, _EDGE_WIDTH, _DETAIL_HEIGHT)
        alarm = self._favours_bettor
        brush.text(name, self._name, _NAME_SIZE, theme.GOLD, LEFT, bold=True)
        brush.text(chances, self._chances, _DETAIL_SIZE, theme.MUTED, LEFT)
        brush.text(edge, self._edge, _EDGE_SIZE, theme.BAD if alarm else theme.TEXT, RIGHT, bold=True)
        brush.text(caption, self._edge_caption, _DETAIL_SIZE, theme.BAD if alarm else theme.MUTED, RIGHT)


def _show_chances(odds: Odds) -> str:
    return tr(
        "Wins {win} · pushes {push} · loses {lose}",
        win=show_percent(odds.win),
        push=show_percent(odds.push),
        lose=show_percent(1 - odds.win - odds.push),
    )
