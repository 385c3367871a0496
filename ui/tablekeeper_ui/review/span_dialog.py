"""Asking for a span of time to filter by."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QGridLayout, QWidget

from tablekeeper.audit.review.pace import DAY
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.text import tr
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.kit.value_choice import ValueChoice
from tablekeeper_ui.language import show_date, show_time

_HOURS = range(24)
_ANY_DAY = "2000-01-01"


class _SpanEnd:
    """The day and the time of one end of a span. The times offered are each hour at `minute`."""

    def __init__(self, name: str, days: list[str], current: str, usual_hour: int, minute: int) -> None:
        self.caption = label(name)
        self.day = ValueChoice(name)
        self.time = ValueChoice(name)
        latest_day = days[-1] if days else ""
        self.day.offer({day: show_date(day) for day in days}, current[:DAY] or latest_day)
        times = [f"T{hour:02}:{minute:02}" for hour in _HOURS]
        self.time.offer({time: show_time(_ANY_DAY + time) for time in times}, current[DAY:] or times[usual_hour])

    @property
    def moment(self) -> str:
        return self.day.value + self.time.value


class SpanDialog(Dialog):
    """Asks from when until when, among `days`, and hands the narrowed filter to `chosen`."""

    def __init__(self, over: QWidget, wanted: Filter, days: list[str], chosen: Callable[[Filter], object]) -> None:
        super().__init__(over, tr("From when until when?"))
        self._wanted = wanted
        self._chosen = chosen
        self._start = _SpanEnd(tr("From"), days, wanted.since, usual_hour=0, minute=0)
        self._end = _SpanEnd(tr("Until"), days, wanted.until, usual_hour=23, minute=59)
        grid = QGridLayout()
        for line, end in enumerate((self._start, self._end)):
            for place, part in enumerate((end.caption, end.day, end.time)):
                grid.addWidget(part, line, place)
        grid.setColumnStretch(1, 1)
        grid.setColumnStretch(2, 1)
        self.body.addLayout(grid)
        show = self.add_button(tr("Show"), self._confirm, primary=True)
        if not days:
            show.setEnabled(False)
            self.say(tr("These records give no dates."))
        self.open(self._start.day)

    def _confirm(self) -> None:
        if self._end.moment < self._start.moment:
            self.say(tr("The end comes before the start."))
            return
        narrowed = replace(self._wanted, since=self._start.moment, until=self._end.moment)
        self.dismiss()
        self._chosen(narrowed)
