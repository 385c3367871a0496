"""The roads under their caption, which nothing removes."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QWidget

from tablekeeper.game.calls import Names
from tablekeeper.game.coup import Hand, Winner
from tablekeeper.game.misdeal import show_hands, show_result
from tablekeeper.roads.boards import CAPTION, LETTERS, NAMES, ROWS, CoupScore, build_roads
from tablekeeper.table.state import PlayedCoup
from tablekeeper.text import localise, tr
from tablekeeper_ui import theme
from tablekeeper_ui.felt.pieces import draw_card
from tablekeeper_ui.felt.road_marks import BeadStyle, draw_board, hidden_columns, marks_of
from tablekeeper_ui.kit.brush import LEFT, RIGHT, Brush
from tablekeeper_ui.kit.canvas import Canvas, TouchArea

_HEADER = 28
_GAP = 6
_BEAD_COLUMNS = 15
_BEAD_PLATE_SHARE = 0.27
# Of the width that the bead plate leaves.
_BIG_ROAD_SHARE = 0.53
_PAST_COUP_WIDTH = 340
_PAST_COUP_HEIGHT = 124


class RoadsPanel(Canvas):
    """The five boards. Each follows its latest column, and the wheel or a drag looks back."""

    def __init__(self) -> None:
        super().__init__(localise(CAPTION))
        self.setMouseTracking(True)
        self.scores: Sequence[CoupScore] = ()
        self._names = Names()
        self._played: Sequence[PlayedCoup] = ()
        self._style = BeadStyle.LETTERS
        self._past_coup: _PastCoupCard | None = None
        self._drag: tuple[int, float, int] | None = None
        self._rebuild()

    def show_played(self, played: Sequence[PlayedCoup], names: Names) -> None:
        """Coups that the roads mark. Pointing at a bead shows its coup."""
        if played != self._played or names != self._names:
            self.show_scores([CoupScore.of(scored.coup) for scored in played], names)
            self._played = played

    def show_scores(self, scores: Sequence[CoupScore], names: Names) -> None:
        self.scores = scores
        self._names = names
        self._played = ()
        self._rebuild()

    def set_style(self, style: BeadStyle) -> None:
        self._style = style
        self._rebuild()

    def _rebuild(self) -> None:
        self.roads = build_roads(self.scores)
        self._marks = marks_of(self.roads, self._style)
        self._columns_back = [0] * len(NAMES)
        self._point_at(None)
        self.update()

    def places(self) -> list[QRectF]:
        """Where each board goes. Override it to rearrange them."""
        room = self.area.adjusted(10, _HEADER, -10, -8)
        top = room.top()
        height = room.height()
        beads = QRectF(room.left(), top, min(height / ROWS * _BEAD_COLUMNS, room.width() * _BEAD_PLATE_SHARE), height)
        big = QRectF(beads.right() + _GAP, top, (room.width() - beads.width()) * _BIG_ROAD_SHARE, height)
        eye = QRectF(big.right() + _GAP, top, room.right() - big.right() - _GAP, (height - _GAP) / 2)
        small = QRectF(eye.left(), eye.bottom() + _GAP, (eye.width() - _GAP) / 2, eye.height())
        return [beads, big, eye, small, small.translated(small.width() + _GAP, 0)]

    def first_column(self, board: int, place: QRectF) -> int:
        return max(0, hidden_columns(place, self._marks[board]) - self._columns_back[board])

    def _counts(self) -> list[str]:
        winners = (Winner.BANKER, Winner.PLAYER, Winner.TIE)
        return [f"{self._names.of(winner)} {self.roads.wins(winner)}" for winner in winners]

    def describe(self) -> str:
        """The counts, then each result from the first."""
        results = " ".join(LETTERS[score.winner] for score in self.scores)
        return f"{', '.join(self._counts())}. {results}".strip()

    def draw(self, brush: Brush) -> None:
        area = self.area
        brush.box(area, theme.PANEL, radius=10)
        header = QRectF(12, 2, area.width() - 24, _HEADER - 3)
        brush.text(header.adjusted(0, 0, -header.width() * 0.38, 0), localise(CAPTION), 13, theme.GOLD, LEFT, bold=True)
        counts = "     ".join(self._counts())
        brush.text(header.adjusted(header.width() * 0.63, 0, 0, 0), counts, 13, theme.TEXT, RIGHT)
        for board, place in enumerate(self.places()):
            draw_board(brush, place, localise(NAMES[board]), self._marks[board], self.first_column(board, place))

    def touch_areas(self) -> list[TouchArea]:
        return [
            TouchArea(board, place, explain=partial(localise, NAMES[board]) if board else None)
            for board, place in enumerate(self.places())
        ]

    def _scroll(self, board: int, back: int) -> None:
        self._columns_back[board] = min(max(0, back), hidden_columns(self.places()[board], self._marks[board]))
        self.update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if (board := self.touch_area_at(event.position())) and isinstance(board.key, int):
            turn = event.angleDelta().x() + event.angleDelta().y()
            self._scroll(board.key, self._columns_back[board.key] + (turn > 0) - (turn < 0))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (board := self.touch_area_at(event.position())) and isinstance(board.key, int):
            self._drag = (board.key, event.position().x(), self._columns_back[board.key])
        self._point_at(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._drag = None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag:
            board, start, back = self._drag
            cell = self.places()[board].height() / ROWS * self.zoom
            self._scroll(board, back + int((event.position().x() - start) / cell))
        self._point_at(event.position())

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def hideEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def played_at(self, position: QPointF) -> PlayedCoup | None:
        plate = self.places()[0]
        if not plate.contains(position / self.zoom):
            return None
        cell = (position / self.zoom - plate.topLeft()) * (ROWS / plate.height())
        index = (self.first_column(0, plate) + int(cell.x())) * ROWS + min(ROWS - 1, int(cell.y()))
        return self._played[index] if index < len(self._played) else None

    def _point_at(self, position: QPointF | None) -> None:
        played = None if position is None else self.played_at(position)
        if played and position is not None:
            self._past_coup = self._past_coup or _PastCoupCard(self.window())
            self._past_coup.show_coup(played, self._names, self.mapTo(self.window(), QPoint(int(position.x()), 0)))
        elif self._past_coup:
            self._past_coup.hide()


class _PastCoupCard(Canvas):
    """One past coup, floating above its bead."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(tr("Past coup"), window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_coup(self, played: PlayedCoup, names: Names, above: QPoint) -> None:
        self._played = played
        self._names = names
        width = theme.px(_PAST_COUP_WIDTH)
        height = theme.px(_PAST_COUP_HEIGHT)
        self.setGeometry(max(theme.px(10), above.x() - width // 2), max(0, above.y() - height), width, height)
        self.raise_()
        self.show()
        self.update()

    def describe(self) -> str:
        return show_hands(self._played.coup, self._names)

    def draw(self, brush: Brush) -> None:
        coup = self._played.coup
        brush.box(self.area.adjusted(1, 1, -1, -1), theme.RAISED, theme.GOLD, 1.5, 10)
        title = f"{tr('Coup {number}', number=self._played.number)} · {show_result(coup, self._names)}"
        if self._played.original:
            title += f" · {tr('amended')}"
        brush.text(QRectF(12, 6, 316, 24), title, 15, theme.GOLD, LEFT, bold=True)
        for left, hand in zip((12, 178), Hand, strict=True):
            brush.text(QRectF(left, 30, 150, 18), self._names.of(hand), 13, theme.LIGHT_OF[hand], LEFT, bold=True)
            for index, card in enumerate(coup.hand(hand)[:3]):
                draw_card(brush, QRectF(left + index * 50, 51, 45, 62), card)
