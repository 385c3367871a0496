"""The pit as it stands: what needs a supervisor, beside a tile for each table."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from tablekeeper.errors import TablekeeperError
from tablekeeper.journal.writer import local_now
from tablekeeper.pit.seen import read_seen, store_seen
from tablekeeper.pit.tiles import Alert, PitView, TableTile
from tablekeeper.shifts import Shifts, usual_shifts
from tablekeeper.text import tr
from tablekeeper_ui.kit.forms import label, say
from tablekeeper_ui.kit.layouts import column, group, row
from tablekeeper_ui.language import show_moment
from tablekeeper_ui.pit.alert_list import AlertList
from tablekeeper_ui.pit.table_grid import TableGrid
from tablekeeper_ui.theme import px

_SIDE_WIDTH = 316
_AGEING_MILLISECONDS = 10_000


class TablesPage(QWidget):
    """`opened` carries an alert or a tile to show in Review. `counted` means that `pressing` has changed."""

    opened = Signal(object)
    counted = Signal()
    failed = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.view = PitView()
        self.shifts: Shifts = usual_shifts()
        self._seen = read_seen()
        self.grid = TableGrid()
        self.alerts = AlertList()
        self.warning = label(role="refusal", wrap=True)
        self._heading = label(wrap=True)
        self._empty = label(role="title", wrap=True)
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._side = group(column(self._heading, self.alerts.scroller, stretch=(0, 1)))
        body = row(self._side, self.grid.scroller, self._empty, stretch=(0, 1, 1))
        self.setLayout(column(self.warning, body, stretch=(0, 1)))
        self.setFocusProxy(self.grid)
        self.grid.opened.connect(self._open_tile)
        self.alerts.opened.connect(self.opened)
        self.alerts.seen_toggled.connect(self._toggle_seen)
        # A quiet pit sends nothing new, but the time since each table was heard from still grows.
        ageing = QTimer(self, interval=_AGEING_MILLISECONDS)
        ageing.timeout.connect(self._refresh)
        ageing.start()

    @property
    def pressing(self) -> int:
        """How many alerts have not been seen."""
        return sum(alert.key not in self._seen for tile in self.view.tiles for alert in tile.alerts)

    def show_view(self, view: PitView) -> None:
        self.view = view
        self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        view = self.view
        now = local_now()
        self.grid.show_view(view, self._seen, now, self.shifts.day_of(now))
        self.alerts.show_view(view, self._seen)
        self.warning.setText(_why_out_of_date(view))
        self.warning.setVisible(bool(self.warning.text()))
        self._show_heading()
        has_tiles = bool(view.tiles)
        if has_tiles and not self.grid.scroller.isVisible():
            self.grid.scroller.show()
            self.grid.setFocus()
        self._side.setVisible(has_tiles)
        self.grid.scroller.setVisible(has_tiles)
        self._empty.setVisible(not has_tiles)
        nothing_yet = tr("No table has played here yet. Each gets its tile once it is named, or has settled a coup.")
        self._empty.setText(tr("Reading the tables…") if view.checking else nothing_yet)

    def _show_heading(self) -> None:
        if self.pressing:
            say(self._heading, f"{tr('Needs a supervisor')}: {self.pressing}", "strong")
        elif self.view.checking:
            say(self._heading, tr("Checking the older records…"), "muted")
        elif self.warning.text():
            say(self._heading, tr("Nothing needed a supervisor when the tables were last heard from."), "muted")
        else:
            say(self._heading, f"✓ {tr('Nothing needs a supervisor.')}", "good")

    def _open_tile(self, tile: TableTile) -> None:
        self.opened.emit(next((alert for alert in tile.alerts if alert.key not in self._seen), tile))

    def _toggle_seen(self, alert: Alert) -> None:
        if alert.key in self._seen:
            del self._seen[alert.key]
        else:
            self._seen[alert.key] = None
        try:
            store_seen(self._seen)
        except TablekeeperError as error:
            self.failed.emit(error)
        self._refresh()
        self.counted.emit()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._side.setFixedWidth(px(_SIDE_WIDTH))


def _why_out_of_date(view: PitView) -> str:
    if view.problem:
        return view.problem
    if view.hub_lost_at:
        time = show_moment(view.hub_lost_at.isoformat())
        return tr("The hub was last reached on {time}. The tiles show the tables as they were then.", time=time)
    if view.quiet_since:
        time = show_moment(view.quiet_since.isoformat())
        return tr(
            "Nothing in this folder is newer than {time}. The tiles show the tables as they were then.", time=time
        )
    return ""
