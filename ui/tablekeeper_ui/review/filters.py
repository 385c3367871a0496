"""The row of filters, and the dialog that asks for a span of time."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QSizePolicy, QWidget

from tablekeeper.audit.findings import FindingKind
from tablekeeper.audit.review.survey import DAY, FilterValues
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.audit.summary.totals import in_seat_order
from tablekeeper.text import tr
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.forms import button, label
from tablekeeper_ui.kit.layouts import row
from tablekeeper_ui.language import show_date, show_time

_SPAN = "span"


def choice_of(name: str) -> QComboBox:
    made = QComboBox()
    made.setAccessibleName(name)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    made.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    return made


def fill(choice: QComboBox, texts: dict[str, str], current: str) -> None:
    choice.clear()
    for value, text in texts.items():
        choice.addItem(text, value)
    choice.setCurrentIndex(max(0, choice.findData(current)))


class FilterBar(QWidget):
    """`changed` carries the new `Filter`. Sheets open over `screen`."""

    changed = Signal(object)

    def __init__(self, screen: QWidget) -> None:
        super().__init__()
        self._screen, self._wanted, self._choices = screen, Filter(), FilterValues()
        names = (tr("Date"), tr("Shoe"), tr("Dealer"), tr("Seat"), tr("Bet"), tr("Finding"))
        self.boxes = dict(zip(("date", "shoe", "dealer", "seat", "bet", "kind"), map(choice_of, names), strict=True))
        self._clear = button(tr("Clear filters"), lambda: self.changed.emit(Filter()))
        self.setLayout(box := row())
        for (key, choice), share in zip(self.boxes.items(), (4, 2, 3, 2, 3, 3), strict=True):
            box.addWidget(choice, share)
            choice.activated.connect(lambda _, key=key: self._chosen(key))
        box.addWidget(self._clear)

    def show_filter(self, wanted: Filter, choices: FilterValues) -> None:
        self._wanted, self._choices = wanted, choices
        span = {"+": " – ".join(map(_show_limit, (wanted.since, wanted.until)))} if wanted.since != wanted.until else {}
        days = {day: show_date(day) for day in sorted(choices.days, reverse=True)}
        offered = {
            "date": {"": tr("All dates"), **span, **days, _SPAN: tr("From … until …")},
            "shoe": {"": tr("All shoes")} | {each: tr("Shoe {name}", name=each) for each in choices.shoes if each},
            "dealer": {"": tr("All dealers")} | {each: each for each in sorted(choices.dealers) if each},
            "seat": {"": tr("All seats")}
            | {each: tr("Seat {seat}", seat=each) for each in in_seat_order(choices.seats) if each},
            "bet": {"": tr("All bets")} | dict(sorted(choices.bets.items(), key=lambda each: each[1])),
            "kind": {"": tr("All coups")} | {kind.value: kind.label for kind in FindingKind},
        }
        for key, texts in offered.items():
            current = ("+" if span else wanted.since) if key == "date" else str(getattr(wanted, key) or "")
            fill(self.boxes[key], texts, current)
        self._clear.setEnabled(bool(wanted))

    def _chosen(self, key: str) -> None:
        value, wanted = self.boxes[key].currentData(), self._wanted
        if key == "date" and value in (_SPAN, "+"):
            self.show_filter(wanted, self._choices)
            self._ask_for_span()
        elif key == "date":
            self.changed.emit(replace(wanted, since=value, until=value))
        elif key == "kind":
            self.changed.emit(replace(wanted, kind=FindingKind(value) if value else None))
        else:
            self.changed.emit(replace(wanted, **{key: value}))

    def _ask_for_span(self) -> None:
        dialog, grid, days = (
            Dialog(self._screen, tr("From when until when?")),
            QGridLayout(),
            sorted(self._choices.days),
        )
        ends = []
        for line, (name, minute, hour) in enumerate(((tr("From"), "00", "00"), (tr("Until"), "59", "23"))):
            day, time = choice_of(name), choice_of(name)
            current = (self._wanted.since, self._wanted.until)[line]
            fill(day, {each: show_date(each) for each in days}, current[:DAY] or "".join(days[-1:]))
            times = {f"T{each:02}:{minute}": show_time(f"2000-01-01T{each:02}:{minute}") for each in range(24)}
            fill(time, times, current[DAY:] or f"T{hour}:{minute}")
            for place, part in enumerate((label(name), day, time)):
                grid.addWidget(part, line, place)
                grid.setColumnStretch(place, min(1, place))
            ends.append((day, time))

        def choose() -> None:
            since, until = (day.currentData() + time.currentData() for day, time in ends)
            if dialog.say(tr("The end comes before the start.") if until < since else None):
                dialog.dismiss()
                self.changed.emit(replace(self._wanted, since=since, until=until))

        dialog.body.addLayout(grid)
        dialog.add_button(tr("Show"), choose, primary=True).setEnabled(bool(days))
        dialog.say(None if days else tr("These records give no dates."))
        dialog.open(ends[0][0])


def _show_limit(at: str) -> str:
    return f"{show_date(at)} {show_time(at)}" if at[DAY:] else show_date(at)
