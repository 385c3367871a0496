"""The school's settings: what they are now, and a dialog to change each."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QPushButton, QWidget

from tablekeeper.errors import TablekeeperError
from tablekeeper.text import tr
from tablekeeper.training.school import MOST_JUDGED, SchoolSettings, always_drilled
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.forms import button, field, label, tick_box
from tablekeeper_ui.kit.layouts import PANEL_MARGINS, column, ignore_width_hint, row, scrolling
from tablekeeper_ui.train.context import TrainingContext

_BETS_DIALOG_WIDTH = 760
_BETS_ABREAST = 3
_BETWEEN_SETTINGS = 18


class SchoolPanel(QFrame):
    """One line for each setting. `buttons` has each one's button by its key. `over` is what the dialogs cover."""

    def __init__(self, context: TrainingContext, over: QWidget) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._context = context
        self._over = over
        self.buttons: dict[str, QPushButton] = {}
        self._lines = column(spacing=_BETWEEN_SETTINGS)
        self._bets = self._add_line(tr("Bets that are drilled"), "B", self._ask_bets)
        self._name = self._add_line(tr("The school’s name"), "S", self._ask_name)
        self._judged = self._add_line(tr("Your own items to judge"), "J", self._ask_judged)
        self._lines.addStretch(1)
        self.setLayout(column(label(tr("THE SCHOOL"), "heading"), scrolling(self._lines), margins=PANEL_MARGINS))

    def _add_line(self, caption: str, key: str, ask: Callable[[], None]) -> QLabel:
        value = ignore_width_hint(label(wrap=True))
        self.buttons[key] = button(tr("Change"), ask, key=key)
        self.buttons[key].setAccessibleName(caption)
        self._lines.addLayout(row(column(label(caption, "strong"), value, spacing=2), self.buttons[key], stretch=(1,)))
        return value

    def refresh(self) -> None:
        rules = self._context.rules
        school = self._context.school
        self._bets.setText(" · ".join(map(rules.label, rules.bets)))
        self._name.setText(school.name or tr("None yet. It heads each test record."))
        self._judged.setText(
            " · ".join(school.judged) or tr("None yet. A table test offers them beside the usual ones.")
        )

    def _ask_bets(self) -> None:
        house = self._context.controller.rules
        dialog = Dialog(self._over, tr("Bets that are drilled"), _BETS_DIALOG_WIDTH)
        optional = [bet for bet in house.bets if not always_drilled(bet)]
        ticks = {bet: tick_box(house.label(bet), bet in self._context.rules.bets) for bet in optional}
        grid = QGridLayout()
        for index, tick in enumerate(ticks.values()):
            grid.addWidget(ignore_width_hint(tick), *divmod(index, _BETS_ABREAST))
        about = tr("A bet with no tick stays out of the course, the drills, the mock table, worksheets and tests.")
        dialog.body.addWidget(label(about, wrap=True))
        dialog.body.addLayout(grid)
        if always := " · ".join(house.label(bet) for bet in house.bets if always_drilled(bet)):
            dialog.body.addWidget(label(tr("Always drilled: {bets}", bets=always), "strong", wrap=True))

        def tick_all(ticked: bool) -> None:
            for tick in ticks.values():
                tick.setChecked(ticked)

        def chosen() -> SchoolSettings:
            school = self._context.school
            of_other_rules = [bet for bet in school.left_out if bet not in ticks]
            unticked = [bet for bet, tick in ticks.items() if not tick.isChecked()]
            return replace(school, left_out=(*of_other_rules, *unticked))

        dialog.add_button(tr("Tick all"), partial(tick_all, True))
        dialog.add_button(tr("Tick none"), partial(tick_all, False))
        self._open(dialog, chosen, next(iter(ticks.values()), None))

    def _ask_name(self) -> None:
        dialog = Dialog(self._over, tr("The school’s name"))
        name = field(tr("The school’s name"), self._context.school.name)
        name.selectAll()
        dialog.body.addWidget(name)
        self._open(dialog, lambda: replace(self._context.school, name=name.text()), name)

    def _ask_judged(self) -> None:
        dialog = Dialog(self._over, tr("Your own items to judge"))
        about = tr("What you watch for in a table test, such as “Clears hands”. Write one on each line.")
        dialog.body.addWidget(label(about, wrap=True))
        lines = [field(tr("Item {number}", number=number)) for number in range(1, MOST_JUDGED + 1)]
        for line, item in zip(lines, self._context.school.judged, strict=False):
            line.setText(item)
        for line in lines:
            dialog.body.addWidget(line)
        self._open(dialog, lambda: replace(self._context.school, judged=tuple(line.text() for line in lines)), lines[0])

    def _open(self, dialog: Dialog, chosen: Callable[[], SchoolSettings], focus: QWidget | None) -> None:
        def save() -> None:
            try:
                self._context.change_school(chosen())
            except TablekeeperError as problem:
                dialog.say(problem)
            else:
                dialog.dismiss()

        dialog.add_button(tr("Save"), save, primary=True)
        dialog.open(focus)
