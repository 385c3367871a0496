"""How far the shoe has gone, and the cards not yet seen."""

from PySide6.QtCore import QPointF, QRectF

from tablekeeper.game.cards import SUITS, rank_face
from tablekeeper.table.state import Table
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.widgets.brush import LEFT, RIGHT, Brush, colour_of
from tablekeeper_ui.widgets.canvas import Canvas


class ShoeView(Canvas):
    def __init__(self, table: Table) -> None:
        super().__init__(tr("Shoe"))
        self._table = table

    def show_table(self, table: Table) -> None:
        old, self._table = self._table, table
        if (table.shoe_number, table.shoe, table.coup, table.rules) != (old.shoe_number, old.shoe, old.coup, old.rules):
            self.update()

    def draw(self, brush: Brush) -> None:
        table, shoe, area = self._table, self._table.shoe_now, self.area.adjusted(6, 0, -6, 0)
        top = QRectF(area.left(), 0, area.width(), 20)
        name = tr("SHOE {number}", number=table.shoe_number)
        brush.text(top.adjusted(0, 0, 84 - top.width(), 0), name, 13, theme.MUTED, LEFT, bold=True)
        counts = tr(
            "{dealt} dealt · {burned} burned · {left} left", dealt=shoe.dealt, burned=shoe.burned, left=shoe.left
        )
        brush.text(top.adjusted(86, 0, 0, 0), counts, 12, theme.TEXT, RIGHT)
        bar = QRectF(area.left(), 23, area.width(), 8)
        brush.box(bar, theme.CONTROL, radius=4)
        brush.box(bar.adjusted(0, 0, -bar.width() * shoe.left / shoe.size, 0), theme.GOLD, radius=4)
        cut = bar.right() - bar.width() * min(1, table.rules.cut_card / shoe.size)
        brush.line(QPointF(cut, 21), QPointF(cut, 33), theme.BAD, 2.5)
        caption = tr("Not yet seen")
        if shoe.unnamed_tens:
            caption = tr("Not yet seen, less {count} entered as 0", count=shoe.unnamed_tens)
        brush.text(QRectF(area.left(), 34, area.width(), 14), caption, 11, theme.MUTED, LEFT)
        unseen = shoe.not_yet_seen()
        width, floor = area.width() / len(unseen), area.bottom() - 14
        for index, (rank, count) in enumerate(unseen.items()):
            left, height = area.left() + index * width, (floor - 62) * count / (len(SUITS) * shoe.decks)
            brush.painter.fillRect(QRectF(left + 3, floor - height, width - 6, height), colour_of(theme.OUTLINE))
            brush.text(QRectF(left, floor - height - 13, width, 13), str(count), 11, theme.TEXT)
            brush.text(QRectF(left, floor + 1, width, 13), rank_face(rank), 11, theme.MUTED)
