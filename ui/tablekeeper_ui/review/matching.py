"""Saying what each column of a spreadsheet holds, and under which rules it was played."""

from collections.abc import Callable

from PySide6.QtWidgets import QComboBox, QGridLayout, QSizePolicy, QWidget

from tablekeeper.audit.review.spreadsheets import Sheets, read_sheets
from tablekeeper.audit.sources import AuditFile
from tablekeeper.house.rules import HouseRules
from tablekeeper.spreadsheets.preview import SpreadsheetPreview, preview
from tablekeeper.spreadsheets.reading import Field, ReadingOptions
from tablekeeper.text import tr
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.forms import label, set_role
from tablekeeper_ui.kit.job_bar import JobBar
from tablekeeper_ui.kit.layouts import clear, column, row, scrolling
from tablekeeper_ui.kit.rules_choice import RulesChoice
from tablekeeper_ui.review.filters import choice_of, fill
from tablekeeper_ui.theme import px

_EXAMPLES = 4
_MARKS: dict[str, str | None] = {"": None, ".": ".", ",": ","}
_DAY_FIRST: dict[str, bool | None] = {"": None, "day": True, "month": False}


class MatchingDialog(Dialog):
    """`settled` gets the file once it can be read as the user says."""

    def __init__(
        self,
        over: QWidget,
        file: AuditFile,
        seen: SpreadsheetPreview,
        tables: HouseRules,
        settled: Callable[[AuditFile, Sheets], None],
    ) -> None:
        super().__init__(over, tr("What is in {file}?", file=file.path.name), 1000)
        self._file, self._settled = file, settled
        self.fields: list[QComboBox] = []
        self._grid, self._job, self._about = QGridLayout(), JobBar(), label(role="muted", wrap=True)
        self._grid.setContentsMargins(0, 0, px(8), 0)
        self._grid.setVerticalSpacing(px(3))
        columns = scrolling(column(self._grid, None))
        columns.setFixedHeight(max(px(150), min(px(48) * len(seen.headers), over.height() - px(330))))
        for part in (self._about, columns):
            self.body.addWidget(part)
        self._add_settings(seen, tables)
        self.body.addWidget(self._job)
        self._job.failed.connect(self.say)
        self.closed.connect(self._job.cancel)
        self.add_button(tr("Review it"), self._try, primary=True)
        self._show_columns(seen)
        self.open(next((each for each in self.fields if not each.currentData()), self.rules))

    def _add_settings(self, seen: SpreadsheetPreview, tables: HouseRules) -> None:
        reading = self._file.reading
        self.rules = RulesChoice()
        self.rules.offer(tables, reading.rules[0] if reading.rules else tables)
        self._sheets, self._mark, self._dates = map(choice_of, (tr("Sheet"), tr("1,250 means"), tr("01/02 means")))
        fill(self._sheets, {"": tr("Every sheet")} | {each: each for each in seen.sheets}, reading.sheet)
        unsure = {"": tr("As the file shows")}
        marks = unsure | {".": tr("Over a thousand"), ",": tr("One and a quarter")}
        fill(self._mark, marks, reading.decimal_mark or "")
        first = next(key for key, value in _DAY_FIRST.items() if value is reading.day_first)
        fill(self._dates, unsure | {"day": tr("1 February"), "month": tr("2 January")}, first)
        self._sheets.activated.connect(self._change_sheet)
        parts: list[QComboBox] = [self.rules, self._mark, self._dates, *([self._sheets] if seen.sheets[1:] else [])]
        self.body.addLayout(box := row())
        for part in parts:
            box.addLayout(column(label(part.accessibleName(), "muted"), part), 3 if part is self.rules else 2)

    def _show_columns(self, seen: SpreadsheetPreview) -> None:
        self._about.setText(tr("Each line is a column of the file, with its first values. Say what it holds."))
        self.say(seen.problem)
        clear(self._grid)
        held = {place: field for field, places in seen.matched.items() for place in places}
        texts = {"": tr("Leave it out")} | {field.value: field.label for field in Field}
        self.fields = []
        for place, header in enumerate(seen.headers):
            name = header or tr("Column {number}", number=place + 1)
            values = [cells[place] for cells in seen.rows if place < len(cells) and cells[place]][:_EXAMPLES]
            known = place in held
            words = label(f"{'✓' if known else '?'}  {name}"), label("   │   ".join(values).replace("\n", " "), "muted")
            set_role(words[0], "strong" if known else "title")
            fill(choice := choice_of(name), texts, held[place].value if known else "")
            self.fields.append(choice)
            for index, (part, share) in enumerate(zip((*words, choice), (3, 5, 3), strict=True)):
                part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
                self._grid.addWidget(part, place, index)
                self._grid.setColumnStretch(index, share)
        for first, second in zip(self.fields, [*self.fields[1:], self.rules], strict=False):
            QWidget.setTabOrder(first, second)

    def _as_said(self) -> AuditFile:
        chosen = [(each.currentData(), f"#{place}") for place, each in enumerate(self.fields, 1)]
        reading = ReadingOptions(
            (self.rules.rules,),
            tuple((Field(field), place) for field, place in chosen if field),
            True,
            self._sheets.currentData(),
            _MARKS[self._mark.currentData()],
            _DAY_FIRST[self._dates.currentData()],
        )
        return AuditFile(self._file.path, reading)

    def _change_sheet(self) -> None:
        path, reading = self._as_said()
        afresh = reading._replace(columns=(), only_these=False)
        self._job.run(tr("Reading {file}", file=path.name), preview, path, afresh, done=self._show_columns)

    def _try(self) -> None:
        file = self._as_said()

        def read(sheets: Sheets) -> None:
            self.dismiss()
            self._settled(file, sheets)

        self.say(None)
        self._job.run(tr("Reading {file}", file=file.path.name), read_sheets, [file], done=read)
