"""How far the shoe has gone, and the cards not yet seen."""

from PySide6.QtCore import QPointF, QRectF, Qt

from tablekeeper.game.cards import RANKS, SUITS, rank_face
from tablekeeper.table.state import Table
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import LEFT, RIGHT, Brush, colour_of, split_across
from tablekeeper_ui.kit.canvas import Canvas

PROGRESS_HEIGHT = 34
_BARS_TOP = 48
_FIGURE_HEIGHT = 14
_NAME_WIDTH = 84


class ShoeView(Canvas):
    """A bar for the whole shoe, over a bar for each rank if there is room for them."""

    def __init__(self, table: Table) -> None:
        super().__init__(tr("Shoe"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._read(table)

    def _read(self, table: Table) -> None:
        self._shoe = table.shoe_now
        self._unseen = self._shoe.not_yet_seen()
        self._number = table.shoe_number
        self._cut_card = table.rules.cut_card

    def _seldom_changing(self) -> object:
        return self._number, self._cut_card, self._shoe.unnamed_tens, self._shoe.decks

    def show_table(self, table: Table) -> None:
        """Repaints only the counts and the one rank that a card changes."""
        heading = self._seldom_changing()
        shoe = self._shoe
        unseen = self._unseen
        self._read(table)
        if heading != self._seldom_changing():
            self.update()
        elif shoe != self._shoe:
            self.redraw(QRectF(0, 0, self.area.width(), PROGRESS_HEIGHT))
            for rank, place in zip(RANKS, self._columns(), strict=True):
                if unseen[rank] != self._unseen[rank]:
                    self.redraw(place)

    def _columns(self) -> list[QRectF]:
        return split_across(self.area.adjusted(6, _BARS_TOP, -6, 0), len(RANKS))

    def describe(self) -> str:
        return tr(
            "{dealt} dealt · {burned} burned · {left} left",
            dealt=self._shoe.dealt,
            burned=self._shoe.burned,
            left=self._shoe.left,
        )

    def draw(self, brush: Brush) -> None:
        brush.painter.fillRect(self.area.adjusted(-1, -1, 1, 1), colour_of(theme.PANEL))
        self._draw_progress(brush)
        if self.area.height() >= _BARS_TOP + 2 * _FIGURE_HEIGHT:
            self._draw_ranks(brush)

    def _draw_ranks(self, brush: Brush) -> None:
        tens = self._shoe.unnamed_tens
        caption = tr("Not yet seen, less {count} entered as 0", count=tens) if tens else tr("Not yet seen")
        brush.text(QRectF(6, PROGRESS_HEIGHT, self.area.width() - 12, _FIGURE_HEIGHT), caption, 11, theme.MUTED, LEFT)
        for place, (rank, count) in zip(self._columns(), self._unseen.items(), strict=True):
            if self.needs(place.adjusted(2, 2, -2, 0)):
                left = place.left()
                width = place.width()
                floor = place.bottom() - _FIGURE_HEIGHT
                height = (floor - _BARS_TOP - _FIGURE_HEIGHT) * count / (len(SUITS) * self._shoe.decks)
                brush.painter.fillRect(QRectF(left + 3, floor - height, width - 6, height), colour_of(theme.OUTLINE))
                brush.text(QRectF(left, floor - height - 13, width, 13), str(count), 11, theme.TEXT)
                brush.text(QRectF(left, floor + 1, width, 13), rank_face(rank), 11, theme.MUTED)

    def _draw_progress(self, brush: Brush) -> None:
        shoe = self._shoe
        top = QRectF(6, 0, self.area.width() - 12, 20)
        name = tr("SHOE {number}", number=self._number)
        brush.text(top.adjusted(0, 0, _NAME_WIDTH - top.width(), 0), name, 13, theme.MUTED, LEFT, bold=True)
        brush.text(top.adjusted(_NAME_WIDTH + 2, 0, 0, 0), self.describe(), 12, theme.TEXT, RIGHT)
        bar = QRectF(top.left(), 23, top.width(), 8)
        brush.box(bar, theme.CONTROL, radius=4)
        brush.box(bar.adjusted(0, 0, -bar.width() * shoe.left / shoe.size, 0), theme.GOLD, radius=4)
        cut = bar.right() - bar.width() * min(1, self._cut_card / shoe.size)
        brush.line(QPointF(cut, 21), QPointF(cut, 33), theme.BAD, 2.5)
