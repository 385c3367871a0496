"""Each shoe's five roads, sized so that none of them is cut off."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QRectF

from tablekeeper.audit.audited import AuditedShoe
from tablekeeper.game.coup import Winner
from tablekeeper.roads.boards import CAPTION, LETTERS, NAMES, ROWS, CoupScore, build_roads
from tablekeeper.table.words import table_title
from tablekeeper.text import localise, tr
from tablekeeper_ui import theme
from tablekeeper_ui.felt.road_marks import Cells, RoadMark, Shape, draw_board, marks_of
from tablekeeper_ui.kit.brush import LEFT, RIGHT, Brush
from tablekeeper_ui.paper.document import WIDTH
from tablekeeper_ui.paper.pages import Pages

# More than twelve decks give. A longer run of coups is no shoe, and only a shoe's worth of it is drawn.
MOST_COUPS = 144
_SHOES_WORTH = 84

_LINE_HEIGHT = 14
_GAP = 8
# Room for a board's outline at the edge of the picture.
_EDGE = 1
_OUTLINE_WEIGHT = 0.6
_TITLE_SIZE = 11
# The share of the top line that the title has. The caption has the rest.
_TITLE_SHARE = 0.4
_LABEL_SIZE = 9
_LEAST_LABEL_WIDTH = 90
_FEWEST_COLUMNS = 14
# The largest mark on the bead plate and the big road, and on the three derived roads.
_MAIN_MARK = 14.0
_DERIVED_MARK = 8.0


class _PrintedBoard(NamedTuple):
    name: str
    cells: Cells
    width: float


class _BoardRow(NamedTuple):
    """Boards side by side, with marks of one size."""

    mark_size: float
    boards: list[_PrintedBoard]

    @property
    def height(self) -> float:
        return _LINE_HEIGHT + ROWS * self.mark_size


def print_roads(pages: Pages, shoes: Sequence[AuditedShoe], count: int, several_files: bool) -> None:
    """Print the roads of `shoes`, which are the latest of `count`."""
    scored = [(shoe, scores) for shoe in shoes if (scores := shoe.scores())]
    if not scored:
        return
    pages.heading(tr("Roads"), new_page=len(scored) > 1)
    pages.paragraph(localise(CAPTION))
    pages.paragraph(tr("On the three small roads, red marks print dark and blue ones pale. Neither means a hand."))
    if count > len(shoes):
        pages.paragraph(tr("These are the last {shown} of {count} shoes.", shown=len(shoes), count=count))
    for shoe, scores in scored:
        _print_shoe(pages, shoe, scores, several_files)


def _print_shoe(pages: Pages, shoe: AuditedShoe, scores: Sequence[CoupScore], several_files: bool) -> None:
    source = table_title(shoe.table_name) or Path(shoe.where.file).name
    title_parts = [source if several_files else "", shoe.where.sheet]
    if shoe.name:
        title_parts.append(tr("Shoe {name}", name=shoe.name))
    if len(scores) > MOST_COUPS:
        title_parts.append(tr("Last {count} coups", count=_SHOES_WORTH))
        scores = scores[-_SHOES_WORTH:]
    title = " · ".join(filter(None, title_parts))
    roads = zip(NAMES, marks_of(build_roads(scores)), strict=True)
    bead_plate, big_road, *derived = [(localise(name), _for_black_and_white(cells)) for name, cells in roads]
    rows = [_fit_row([bead_plate, big_road], _MAIN_MARK), _fit_row(derived, _DERIVED_MARK)]
    height = _GAP + _LINE_HEIGHT + sum(row.height for row in rows) + 2 * _EDGE
    pages.picture(round(height), partial(_draw_shoe, title, rows))


def _for_black_and_white(cells: Cells) -> Cells:
    """Red and blue print as the same grey, so Player's beads are hollow, a tie's square, and blue marks pale."""

    def changed(mark: RoadMark) -> RoadMark:
        if not mark.text:
            return mark._replace(colour=theme.PRINT_PALE_BLUE) if mark.odd else mark
        if mark.shape is Shape.DISC and mark.text != LETTERS[Winner.BANKER]:
            return mark._replace(shape=Shape.RING, odd=mark.text == LETTERS[Winner.TIE])
        return mark

    return [(column, row, changed(mark)) for column, row, mark in cells]


def _fit_row(roads: Sequence[tuple[str, Cells]], largest_mark: float) -> _BoardRow:
    """Fit named roads across the page. The last takes what room is spare."""
    columns = [_columns_needed(cells) for _, cells in roads]
    room = WIDTH - 2 * _EDGE - _GAP * (len(roads) - 1)
    mark_size = min(largest_mark, room / sum(columns))
    widths = [count * mark_size for count in columns]
    widths[-1] += room - sum(widths)
    boards = [_PrintedBoard(name, cells, width) for (name, cells), width in zip(roads, widths, strict=True)]
    return _BoardRow(mark_size, boards)


def _columns_needed(cells: Cells) -> int:
    used = max((column + 1 for column, _, _ in cells), default=0)
    return max(_FEWEST_COLUMNS, used)


def _draw_shoe(title: str, rows: Sequence[_BoardRow], brush: Brush, place: QRectF) -> None:
    title_width = place.width() * _TITLE_SHARE
    title_box = QRectF(0, _GAP, title_width, _LINE_HEIGHT)
    caption_box = QRectF(title_width, _GAP, place.width() - title_width, _LINE_HEIGHT)
    brush.text(title_box, title, _TITLE_SIZE, theme.PRINT_INK, LEFT, bold=True)
    brush.text(caption_box, localise(CAPTION), _LABEL_SIZE, theme.PRINT_MUTED, RIGHT)
    top = title_box.bottom()
    for row in rows:
        _draw_row(brush, row, top)
        top += row.height


def _draw_row(brush: Brush, row: _BoardRow, top: float) -> None:
    left: float = _EDGE
    for name, cells, width in row.boards:
        label = QRectF(left, top, max(width, _LEAST_LABEL_WIDTH), _LINE_HEIGHT)
        brush.text(label, name, _LABEL_SIZE, theme.PRINT_MUTED, LEFT)
        grid = QRectF(left, label.bottom(), width, ROWS * row.mark_size)
        draw_board(brush, grid, "", cells)
        brush.box(grid, "", theme.PRINT_FAINT, _OUTLINE_WEIGHT, 0)
        left += width + _GAP
