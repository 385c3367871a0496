"""Each shoe's five roads, sized so that none of them is cut off."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF

from tablekeeper.audit.audited import AuditedShoe
from tablekeeper.game.coup import Winner
from tablekeeper.roads.boards import CAPTION, LETTERS, NAMES, ROWS, build_roads
from tablekeeper.text import localise, tr
from tablekeeper_ui.felt.road_marks import Cells, RoadMark, Shape, draw_board, marks_of
from tablekeeper_ui.kit.brush import LEFT, RIGHT, Brush
from tablekeeper_ui.paper.pages import WIDTH, Pages

# More than twelve decks give. A longer run of coups is no shoe, and only a shoe's worth of it is drawn.
MOST_COUPS = 144
_SHOES_WORTH = 84
_LINE = 14
_GAP = 8
_PALE_BLUE = "#86b0f0"
_LARGEST = (14.0, 8.0)
_Row = tuple[float, list[tuple[str, Cells, float]]]


def print_roads(pages: Pages, shoes: Sequence[AuditedShoe], count: int, several_files: bool) -> None:
    """`shoes` are the latest of `count`."""
    scored = [(shoe, scores) for shoe in shoes if (scores := shoe.scores())]
    if not scored:
        return
    pages.heading(tr("Roads"), new_page=len(scored) > 1)
    pages.paragraph(localise(CAPTION))
    pages.paragraph(tr("On the three small roads, red marks print dark and blue ones pale. Neither means a hand."))
    if count > len(shoes):
        pages.paragraph(tr("These are the last {shown} of {count} shoes.", shown=len(shoes), count=count))
    for shoe, scores in scored:
        title = [Path(shoe.where.file).name if several_files else "", shoe.where.sheet]
        title.append(shoe.name and tr("Shoe {name}", name=shoe.name))
        if len(scores) > MOST_COUPS:
            title.append(tr("Last {count} coups", count=_SHOES_WORTH))
            del scores[:-_SHOES_WORTH]
        boards = list(zip(map(localise, NAMES), map(_for_ink, marks_of(build_roads(scores))), strict=True))
        rows = [_fitted(boards[:2], _LARGEST[0]), _fitted(boards[2:], _LARGEST[1])]
        height = _LINE + _GAP + sum(_LINE + ROWS * size for size, _ in rows) + 2
        pages.picture(round(height), partial(_draw, " · ".join(filter(None, title)), rows))


def _for_ink(cells: Cells) -> Cells:
    """Red and blue print as the same grey, so Player's beads are hollow, a tie's square, and blue marks pale."""

    def changed(mark: RoadMark) -> RoadMark:
        if not mark.text:
            return mark._replace(colour=_PALE_BLUE) if mark.odd else mark
        if mark.shape is Shape.DISC and mark.text != LETTERS[Winner.BANKER]:
            return mark._replace(shape=Shape.RING, odd=mark.text == LETTERS[Winner.TIE])
        return mark

    return [(column, row, changed(mark)) for column, row, mark in cells]


def _fitted(boards: Sequence[tuple[str, Cells]], largest: float) -> _Row:
    """The size of a mark, and each board with its width. The last takes what is spare."""
    columns = [max([14, *(column + 1 for column, _, _ in cells)]) for _, cells in boards]
    room = WIDTH - 2 - _GAP * (len(boards) - 1)
    size = min(largest, room / sum(columns))
    widths = [count * size for count in columns]
    widths[-1] += room - sum(widths)
    return size, [(name, cells, width) for (name, cells), width in zip(boards, widths, strict=True)]


def _draw(title: str, rows: Sequence[_Row], brush: Brush, place: QRectF) -> None:
    top = float(_GAP)
    brush.text(QRectF(0, top, place.width() * 0.4, _LINE), title, 11, "#000000", LEFT, bold=True)
    brush.text(QRectF(place.width() * 0.4, top, place.width() * 0.6, _LINE), localise(CAPTION), 9, "#333333", RIGHT)
    top += _LINE
    for size, boards in rows:
        left = 1.0
        for name, cells, width in boards:
            brush.text(QRectF(left, top, max(width, 90), _LINE), name, 9, "#333333", LEFT)
            board = QRectF(left, top + _LINE, width, ROWS * size)
            draw_board(brush, board, "", cells)
            brush.box(board, "", "#777777", 0.6, 0)
            left += width + _GAP
        top += _LINE + ROWS * size
