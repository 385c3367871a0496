"""What needs a supervisor, the most pressing first."""

from collections.abc import Container

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent

from tablekeeper.pit.tiles import Alert, PitView
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import LEFT, Brush, cut_left, cut_top
from tablekeeper_ui.kit.canvas import TouchArea
from tablekeeper_ui.language import show_time
from tablekeeper_ui.pit.cards import RADIUS, CardGrid
from tablekeeper_ui.pit.wording import look_of

_ROW_HEIGHT = 90
_SEEN_WIDTH = 46
_LONGEST_MESSAGE = 84


class AlertList(CardGrid[Alert]):
    """`seen_toggled` carries an alert whose tick was touched."""

    seen_toggled = Signal(object)

    def __init__(self) -> None:
        super().__init__(tr("Needs a supervisor"))
        self._seen: Container[str] = ()

    def show_view(self, view: PitView, seen: Container[str]) -> None:
        self._seen = seen
        self.show_items(view.alerts(seen))

    def identify(self, item: Alert) -> object:
        return item.key

    def shape(self, room: QRectF) -> tuple[int, float]:
        return 1, _ROW_HEIGHT * theme.text_size()

    def words_of(self, item: Alert) -> str:
        parts = [item.table, item.label, _place_of(item), item.message, tr("Seen") if item.key in self._seen else ""]
        return "\n".join(filter(None, parts))

    def draw_item(self, brush: Brush, place: QRectF, item: Alert) -> None:
        is_seen = item.key in self._seen
        sign, ink, fill = look_of(item.kind)
        if is_seen:
            ink = theme.MUTED
        brush.box(place, theme.PANEL if is_seen else fill, radius=RADIUS)
        words, tick = cut_left(place, place.width() - _SEEN_WIDTH)
        head, rest = cut_top(words.adjusted(10, 4, -2, -4), 22)
        where, message = cut_top(rest, 17)
        brush.text(head, f"{sign} {item.table} · {item.label}", 15, ink, LEFT, bold=True, narrow=True)
        brush.text(where, _place_of(item), 12, theme.MUTED if is_seen else theme.TEXT, LEFT, narrow=True)
        brush.text(message, _shortened(item.message), 12, theme.MUTED if is_seen else theme.TEXT, LEFT, wrap=True)
        brush.box(tick.adjusted(2, 4, -4, -4), theme.SHADOW, radius=6)
        above, below = cut_top(tick.adjusted(3, 20, -5, -16), 24)
        brush.text(above, "✓" if is_seen else "○", 17, theme.GOOD if is_seen else theme.TEXT)
        brush.text(below, tr("Seen"), 11, theme.TEXT, narrow=True)

    def touch_areas(self) -> list[TouchArea]:
        places = [cut_left(place, place.width() - _SEEN_WIDTH)[1] for place in self.places()]
        return [*map(TouchArea, self.items, places), *super().touch_areas()]

    def _touched(self, key: object) -> None:
        if isinstance(key, Alert):
            self._toggle(key)
        else:
            super()._touched(key)

    def _toggle(self, alert: Alert) -> None:
        self.current = 0
        self.seen_toggled.emit(alert)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.items and event.key() == Qt.Key.Key_Space:
            self._toggle(self.items[self.current])
        else:
            super().keyPressEvent(event)


def _place_of(alert: Alert) -> str:
    where = alert.where
    return " · ".join(filter(None, [where.words, show_time(where.at), where.dealer]))


def _shortened(message: str) -> str:
    """The coup, in Review, has all of it."""
    if len(message) <= _LONGEST_MESSAGE:
        return message
    start = message[:_LONGEST_MESSAGE]
    sentences, stop, _ = start.rpartition(". ")
    return f"{sentences}." if stop else f"{start.rpartition(' ')[0]} …"
