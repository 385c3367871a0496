"""Saying what each column of a spreadsheet holds, and under which rules it was played."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from PySide6.QtWidgets import QComboBox, QGridLayout, QHBoxLayout, QSizePolicy, QWidget

from tablekeeper.audit.review.spreadsheets import LoadedSpreadsheets, read_spreadsheets
from tablekeeper.audit.sources import AuditFile
from tablekeeper.house.rules import HouseRules
from tablekeeper.spreadsheets.preview import SpreadsheetPreview, preview
from tablekeeper.spreadsheets.reading import Field, ReadingOptions
from tablekeeper.text import tr
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.forms import captioned, label
from tablekeeper_ui.kit.job_bar import JobBar
from tablekeeper_ui.kit.layouts import Margins, clear, column, row, scrolling
from tablekeeper_ui.kit.rules_choice import RulesChoice
from tablekeeper_ui.kit.value_choice import ValueChoice
from tablekeeper_ui.theme import px

_WIDTH = 1000
_LINE_HEIGHT = 48
_LINE_SPACING = 3
_LOWEST_LIST = 150
# The height of everything in the dialog but the list.
_AROUND_THE_LIST = 330
# A line's header, examples and choice.
_LINE_SHARES = (3, 4, 4)
_SETTING_SHARES = (3, 2, 2, 2)
_EXAMPLES = 4
_DAY_FIRST: dict[str, bool | None] = {"": None, "day": True, "month": False}
# The choice that says a column is meant to be passed over. With no choice, one that holds cards or money is a finding.
_IGNORED = "ignored"


class MatchingDialog(Dialog):
    """A line for each column of a spreadsheet. `on_read` gets the file once it can be read as the user says."""

    def __init__(
        self,
        over: QWidget,
        file: AuditFile,
        seen: SpreadsheetPreview,
        table_rules: HouseRules,
        on_read: Callable[[AuditFile, LoadedSpreadsheets], None],
    ) -> None:
        super().__init__(over, tr("What is in {file}?", file=file.path.name), _WIDTH)
        self._file = file
        self._on_read = on_read
        self.fields: list[ValueChoice] = []
        self._grid = QGridLayout()
        self._grid.setVerticalSpacing(px(_LINE_SPACING))
        lines = scrolling(column(self._grid, None, margins=Margins(right=8)))
        height = min(px(_LINE_HEIGHT) * len(seen.headers), over.height() - px(_AROUND_THE_LIST))
        lines.setFixedHeight(max(px(_LOWEST_LIST), height))
        self._job = JobBar()
        self._job.failed.connect(self.say)
        self.closed.connect(self._job.cancel)
        about = tr("Each line is a column of the file, with its first values. Say what it holds.")
        self.body.addWidget(label(about, "muted", wrap=True))
        self.body.addWidget(lines)
        self.body.addLayout(self._settings(seen, table_rules))
        self.body.addWidget(self._job)
        self.add_button(tr("Review it"), self._read_file, primary=True)
        self._show_columns(seen)
        unread = [self.fields[place] for place in sorted(seen.unread) if place < len(self.fields)]
        unmatched = unread or [choice for choice in self.fields if not choice.value]
        self.open(unmatched[0] if unmatched else self.rules)

    def _settings(self, seen: SpreadsheetPreview, table_rules: HouseRules) -> QHBoxLayout:
        """The rules, how numbers and dates are written, and the sheet if there are several."""
        reading = self._file.reading
        unsaid = {"": tr("As the file shows")}
        self.rules = RulesChoice()
        self.rules.offer(table_rules, reading.rules[0] if reading.rules else table_rules)
        self._decimal_mark = ValueChoice(tr("1,250 means"))
        marks = {".": tr("Over a thousand"), ",": tr("One and a quarter")}
        self._decimal_mark.offer(unsaid | marks, reading.decimal_mark or "")
        self._date_order = ValueChoice(tr("01/02 means"))
        order = next(order for order, day_first in _DAY_FIRST.items() if day_first is reading.day_first)
        self._date_order.offer(unsaid | {"day": tr("1 February"), "month": tr("2 January")}, order)
        self._sheet = ValueChoice(tr("Sheet"))
        self._sheet.offer({"": tr("Every sheet")} | {sheet: sheet for sheet in seen.sheets}, reading.sheet)
        self._sheet.activated.connect(self._change_sheet)
        choices: list[QComboBox] = [self.rules, self._decimal_mark, self._date_order]
        if len(seen.sheets) > 1:
            choices.append(self._sheet)
        return row(*(captioned(choice.accessibleName(), choice) for choice in choices), stretch=_SETTING_SHARES)

    def _show_columns(self, seen: SpreadsheetPreview) -> None:
        self._seen = seen
        warning = tr("A column marked ! holds cards or money. Say what it is, or it will be reported as unchecked.")
        self.say(seen.problem or (warning if seen.unread else None))
        clear(self._grid)
        self._matched = {place: field for field, places in seen.matched.items() for place in places}
        self.fields = [self._add_line(seen, place, self._matched.get(place)) for place in range(len(seen.headers))]
        tab_order: list[QWidget] = [*self.fields, self.rules]
        for first, second in pairwise(tab_order):
            QWidget.setTabOrder(first, second)

    def _add_line(self, seen: SpreadsheetPreview, place: int, matched: Field | None) -> ValueChoice:
        """Show one column's header and first values, and return its choice of field."""
        name = seen.headers[place] or tr("Column {number}", number=place + 1)
        unmatched = _IGNORED if place in seen.ignored else ""
        sign = "!" if place in seen.unread else "?"
        header = label(f"✓  {name}", "strong") if matched or unmatched else label(f"{sign}  {name}", "title")
        values = [cells[place] for cells in seen.rows if place < len(cells) and cells[place]]
        examples = label("   │   ".join(values[:_EXAMPLES]).replace("\n", " "), "muted")
        choice = ValueChoice(name)
        options = {"": tr("Not read"), _IGNORED: tr("Leave it out")} | {field.value: field.label for field in Field}
        choice.offer(options, matched.value if matched else unmatched)
        for index, part in enumerate((header, examples, choice)):
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            self._grid.addWidget(part, place, index)
            self._grid.setColumnStretch(index, _LINE_SHARES[index])
        return choice

    def _reading(self) -> ReadingOptions:
        """How the user says that the file is to be read."""
        values = dict(enumerate(choice.value for choice in self.fields))
        chosen = {place: Field(value) for place, value in values.items() if value not in ("", _IGNORED)}
        # Left as it was matched, each sheet goes by its own headers, which may be in another order.
        by_hand = self._seen.by_hand or chosen != self._matched
        return ReadingOptions(
            rules=(self.rules.rules,),
            columns=tuple((field, self._seen.name_for(place)) for place, field in chosen.items() if by_hand),
            only_these=by_hand,
            ignored=tuple(self._seen.name_for(place) for place, value in values.items() if value == _IGNORED),
            sheet=self._sheet.value,
            decimal_mark=self._decimal_mark.value or None,
            day_first=_DAY_FIRST[self._date_order.value],
        )

    def _change_sheet(self) -> None:
        path = self._file.path
        unmatched = self._reading()._replace(columns=(), only_these=False, ignored=())
        self._job.run(tr("Reading {file}", file=path.name), preview, path, unmatched, done=self._show_columns)

    def _read_file(self) -> None:
        file = AuditFile(self._file.path, self._reading())
        self.say(None)
        self._job.run(
            tr("Reading {file}", file=file.path.name), read_spreadsheets, [file], done=partial(self._read, file)
        )

    def _read(self, file: AuditFile, spreadsheets: LoadedSpreadsheets) -> None:
        self.dismiss()
        self._on_read(file, spreadsheets)
