"""The row of filters."""

from dataclasses import replace
from operator import itemgetter

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tablekeeper.audit.findings import FindingKind
from tablekeeper.audit.review.pace import DAY
from tablekeeper.audit.review.survey import FilterValues
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.audit.summary.totals import in_seat_order
from tablekeeper.pit.tiles import by_number
from tablekeeper.table.words import table_title
from tablekeeper.text import distinct_names, tr
from tablekeeper_ui.kit.forms import button
from tablekeeper_ui.kit.layouts import row
from tablekeeper_ui.kit.value_choice import ValueChoice
from tablekeeper_ui.language import show_date, show_time
from tablekeeper_ui.review.span_dialog import SpanDialog

# Two options of the date filter that are not days.
_SPAN_IN_FORCE = "span"
_ASK_FOR_SPAN = "ask"
_WIDTH_SHARES = (4, 3, 2, 3, 2, 3, 3)


class FilterBar(QWidget):
    """A drop-down list for each filter. `changed` carries the new `Filter`, and dialogs open over `screen`."""

    changed = Signal(object)

    def __init__(self, screen: QWidget) -> None:
        super().__init__()
        self._screen = screen
        self._wanted = Filter()
        self._values = FilterValues()
        self.boxes = {
            "date": ValueChoice(tr("Date")),
            "table": ValueChoice(tr("Table")),
            "shoe": ValueChoice(tr("Shoe")),
            "dealer": ValueChoice(tr("Dealer")),
            "seat": ValueChoice(tr("Seat")),
            "bet": ValueChoice(tr("Bet")),
            "kind": ValueChoice(tr("Finding")),
        }
        for key, box in self.boxes.items():
            box.activated.connect(lambda _, key=key: self._chosen(key))
        self._clear = button(tr("Clear filters"), lambda: self.changed.emit(Filter()))
        self.setLayout(row(*self.boxes.values(), self._clear, stretch=_WIDTH_SHARES))

    def show_filter(self, wanted: Filter, values: FilterValues) -> None:
        """Offer the `values` that the files hold, with those `wanted` chosen."""
        self._wanted = wanted
        self._values = values
        shoes = {shoe: tr("Shoe {name}", name=shoe) for shoe in values.shoes if shoe}
        dealers = {dealer: dealer for dealer in distinct_names(sorted(values.dealers))}
        seats = {seat: tr("Seat {seat}", seat=seat) for seat in in_seat_order(values.seats) if seat}
        bets = dict(sorted(values.bets.items(), key=itemgetter(1)))
        kinds = {kind.value: kind.label for kind in FindingKind}
        self._offer_dates()
        tables = {name: table_title(name) for name in distinct_names(sorted(values.tables, key=by_number)) if name}
        self.boxes["table"].offer({"": tr("All tables")} | tables, wanted.table)
        self.boxes["table"].setVisible(len(tables) > 1)
        self.boxes["shoe"].offer({"": tr("All shoes")} | shoes, wanted.shoe)
        self.boxes["dealer"].offer({"": tr("All dealers")} | dealers, wanted.dealer)
        self.boxes["seat"].offer({"": tr("All seats")} | seats, wanted.seat)
        self.boxes["bet"].offer({"": tr("All bets")} | bets, wanted.bet)
        self.boxes["kind"].offer({"": tr("All coups")} | kinds, wanted.kind or "")
        self._clear.setEnabled(bool(wanted))

    def _offer_dates(self) -> None:
        wanted = self._wanted
        options = {"": tr("All dates")}
        current = wanted.since
        if wanted.since != wanted.until:
            options[_SPAN_IN_FORCE] = f"{_show_limit(wanted.since)} – {_show_limit(wanted.until)}"
            current = _SPAN_IN_FORCE
        options |= {day: show_date(day) for day in sorted(self._values.days, reverse=True)}
        options[_ASK_FOR_SPAN] = tr("From … until …")
        self.boxes["date"].offer(options, current)

    def _chosen(self, key: str) -> None:
        value = self.boxes[key].currentData()
        if key == "date":
            self._date_chosen(value)
        elif key == "kind":
            self.changed.emit(replace(self._wanted, kind=FindingKind(value) if value else None))
        else:
            self.changed.emit(replace(self._wanted, **{key: value}))

    def _date_chosen(self, value: str) -> None:
        if value in (_ASK_FOR_SPAN, _SPAN_IN_FORCE):
            # The list goes back to what is in force, in case the dialog is closed.
            self._offer_dates()
            SpanDialog(self._screen, self._wanted, sorted(self._values.days), self.changed.emit)
        else:
            self.changed.emit(replace(self._wanted, since=value, until=value))


def _show_limit(moment: str) -> str:
    has_time = len(moment) > DAY
    return f"{show_date(moment)} {show_time(moment)}" if has_time else show_date(moment)
