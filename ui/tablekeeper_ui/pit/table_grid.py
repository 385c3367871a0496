"""A tile for each table. The tiles share the room, and a small one says the same in fewer words."""

from collections.abc import Container
from datetime import date, datetime

from PySide6.QtCore import QPointF, QRectF

from tablekeeper.journal.writer import local_now
from tablekeeper.pit.tiles import PitView, TableTile
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import LEFT, RIGHT, Brush, cut_left, cut_top, split_across, text_width
from tablekeeper_ui.language import show_date
from tablekeeper_ui.pit.cards import RADIUS, CardGrid
from tablekeeper_ui.pit.wording import NOT_KNOWN, ago, look_of, owed_words, pace_words, shoe_words, win_words

# With its gap, the smallest tile that can be read. More tables than fit at this size scroll.
_SMALLEST_WIDTH = 176
_SMALLEST_HEIGHT = 74
_MOST_HEIGHT = 330
_MOST_SMALL_ZOOM = 1.35
_LEAST_LARGE_ZOOM = 0.8
# The sizes for which the two drawings are made. Each is scaled to its tile.
_LARGE_WIDTH = 300
_LARGE_HEIGHT = 196
_BEAD = 17


class TableGrid(CardGrid[TableTile]):
    """Tables that need a supervisor come first."""

    def __init__(self) -> None:
        super().__init__(tr("Tables"))
        self._seen: Container[str] = ()
        self._now: datetime = local_now()
        self._today: date | None = None

    def show_view(self, view: PitView, seen: Container[str], now: datetime, today: date) -> None:
        self._seen = seen
        self._now = now
        self._today = today
        self.show_items(view.in_order(seen))

    def identify(self, item: TableTile) -> object:
        return item.where.file

    def shape(self, room: QRectF) -> tuple[int, float]:
        def height_with(columns: int) -> float:
            rows = max(1, -(-len(self.items) // columns))
            return min(room.height() / rows, _MOST_HEIGHT)

        def size_with(columns: int) -> float:
            return min(room.width() / columns / _SMALLEST_WIDTH, height_with(columns) / _SMALLEST_HEIGHT / 1.2)

        columns = max(range(2, max(3, int(room.width() // _SMALLEST_WIDTH) + 1)), key=size_with)
        return columns, max(height_with(columns), _SMALLEST_HEIGHT)

    def words_of(self, item: TableTile) -> str:
        facts = [
            item.title,
            *(f"{alert.label}: {alert.message}" for alert in item.alerts),
            tr("SIMULATED") if item.simulated else "",
            item.dealer,
            shoe_words(item),
            item.result,
            f"{tr('Coups an hour')}: {item.pace or NOT_KNOWN}",
            f"{self._win_caption(item)}: {win_words(item)}",
            *owed_words(item),
            self._heard(item),
        ]
        return "\n".join(filter(None, facts))

    def _win_caption(self, tile: TableTile) -> str:
        if tile.day in (None, self._today):
            return tr("Win today")
        return tr("Win on {day}", day=show_date(str(tile.day)))

    def _heard(self, tile: TableTile) -> str:
        return tr("Last heard: {when}", when=ago(tile.heard, self._now))

    def draw_item(self, brush: Brush, place: QRectF, item: TableTile) -> None:
        pressing = [alert for alert in item.alerts if alert.key not in self._seen]
        _, ink, fill = look_of(pressing[0].kind) if pressing else ("", "", theme.FELT_EDGE)
        brush.box(place, theme.PANEL, radius=RADIUS)
        zoom = min(place.width() / _LARGE_WIDTH, place.height() / _LARGE_HEIGHT)
        is_large = zoom > _LEAST_LARGE_ZOOM
        if not is_large:
            zoom = min(place.width() / (_SMALLEST_WIDTH - 6), place.height() / _SMALLEST_HEIGHT, _MOST_SMALL_ZOOM)
        brush.painter.save()
        brush.painter.translate(place.topLeft())
        brush.painter.scale(zoom, zoom)
        whole = QRectF(0, 0, place.width() / zoom, place.height() / zoom)
        head, body = cut_top(whole, 36 if is_large else 21)
        brush.box(head, fill, radius=RADIUS / zoom)
        brush.box(cut_top(head, head.height() / 2)[1], fill, radius=0)
        if is_large:
            self._draw_head(brush, head.adjusted(12, 0, -12, 0), item, 19)
            self._draw_large(brush, body.adjusted(12, 6, -12, -6), item)
        else:
            self._draw_head(brush, head.adjusted(7, 0, -7, 0), item, 14)
            self._draw_small(brush, body.adjusted(7, 2, -7, -3), item)
        brush.painter.restore()
        if ink:
            brush.box(place.adjusted(0.75, 0.75, -0.75, -0.75), "", ink, 1.5, RADIUS)

    def _draw_head(self, brush: Brush, place: QRectF, tile: TableTile, size: int) -> None:
        """The name, and what is wrong. A seen alert is still told, without its colour."""
        pressing = [alert for alert in tile.alerts if alert.key not in self._seen]
        words = tr("SIMULATED") if tile.simulated else ""
        ink = theme.FELT_TEXT
        if pressing:
            sign, ink, _ = look_of(pressing[0].kind)
            more = f" +{len(pressing) - 1}" if len(pressing) > 1 else ""
            words = f"{sign} {pressing[0].label}{more}"
        elif tile.alerts:
            words = f"✓ {tile.alerts[0].label}"
        _draw_pair(brush, place, (tile.title, size, theme.TEXT), (words, round(size * 0.8), ink), bold=True)

    def _draw_small(self, brush: Brush, place: QRectF, tile: TableTile) -> None:
        owed = " · ".join(owed_words(tile))
        lines = [
            ((tile.dealer or NOT_KNOWN, 12, theme.TEXT), (tile.result, 12, _colour_of_result(tile))),
            ((shoe_words(tile), 11, theme.MUTED), (pace_words(tile), 11, theme.MUTED)),
            (
                (tr("Win {amount}", amount=win_words(tile)), 12, theme.TEXT),
                (ago(tile.heard, self._now), 11, theme.MUTED),
            ),
        ]
        if owed:
            lines.append(((owed, 11, _colour_of_debts(tile)), ("", 11, theme.MUTED)))
        height = min(place.height() / len(lines), 20)
        for position, (left, right) in enumerate(lines):
            _draw_pair(brush, QRectF(place.left(), place.top() + position * height, place.width(), height), left, right)

    def _draw_large(self, brush: Brush, place: QRectF, tile: TableTile) -> None:
        slack = (place.height() - 148) / 4
        who, place = cut_top(place, 22 + slack)
        result, place = cut_top(place, 36 + slack)
        beads, place = cut_top(place, 22 + slack)
        figures, foot = cut_top(place, 48 + slack)
        dealer = tile.dealer or tr("No dealer named")
        _draw_pair(brush, who, (dealer, 15, theme.TEXT), (shoe_words(tile), 14, theme.MUTED))
        brush.text(result, tile.result or NOT_KNOWN, 28, _colour_of_result(tile), LEFT, bold=True)
        _draw_beads(brush, beads, tile)
        pace, win = cut_left(figures, figures.width() * 0.4)
        for part, caption, figure, align in (
            (pace, tr("Coups an hour"), str(tile.pace or NOT_KNOWN), LEFT),
            (win, self._win_caption(tile), win_words(tile), RIGHT),
        ):
            above, below = cut_top(part.adjusted(0, slack / 2 + 3, 0, -slack / 2), 16)
            brush.text(above, caption, 11, theme.MUTED, align, narrow=True)
            brush.text(below, figure, 20, theme.TEXT, align, bold=True)
        owed = " · ".join(owed_words(tile))
        nothing_owed = tr("Nothing owed") if tile.shoe else ""
        money = (owed, 13, _colour_of_debts(tile)) if owed else (nothing_owed, 12, theme.MUTED)
        _draw_pair(brush, foot, money, (self._heard(tile), 11, theme.MUTED))


_Words = tuple[str, int, str]


def _draw_pair(brush: Brush, place: QRectF, left: _Words, right: _Words, bold: bool = False) -> None:
    """Two texts, each with its size and colour, that share a line in proportion to their lengths."""
    widths = [text_width(text, size, bold) for text, size, _ in (left, right)]
    between = 6 if all(widths) else 0
    first, second = cut_left(place, (place.width() - between) * widths[0] / max(1, sum(widths)))
    brush.text(first, *left, LEFT, bold=bold, narrow=True)
    brush.text(second.adjusted(between, 0, 0, 0), *right, RIGHT, bold=bold, narrow=True)


def _colour_of_result(tile: TableTile) -> str:
    return theme.LIGHT_OF[tile.winner] if tile.winner else theme.MUTED


def _colour_of_debts(tile: TableTile) -> str:
    """Commission in the boxes is no mistake."""
    return theme.GOLD if tile.overpaid or tile.underpaid else theme.TEXT


def _draw_beads(brush: Brush, place: QRectF, tile: TableTile) -> None:
    """The shoe's latest winners, oldest first."""
    cells = split_across(place, int(place.width() // (_BEAD + 2)))
    for cell, (winner, letter) in zip(cells, tile.winners[-len(cells) :], strict=False):
        centre = QPointF(cell.left() + _BEAD / 2, cell.center().y())
        brush.disc(centre, _BEAD / 2, theme.INK_OF[winner])
        brush.text(QRectF(cell.left(), cell.top(), _BEAD, cell.height()), letter, 10, theme.WHITE, bold=True)
