"""The house's chips and coins, each with its value and colour."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLineEdit, QSizePolicy, QWidget

from tablekeeper.betting.chips import COLOURS, Chip
from tablekeeper.errors import TablekeeperError
from tablekeeper.house.form_fields import swap_decimal_marks
from tablekeeper.house.rules import HouseRules
from tablekeeper.house.settings import RuleSetting
from tablekeeper.house.value_kinds import MOST_CHIPS, Chips
from tablekeeper.text import localise, mark, tr
from tablekeeper_ui import theme
from tablekeeper_ui.felt.pieces import draw_chip
from tablekeeper_ui.kit.brush import Brush
from tablekeeper_ui.kit.canvas import Canvas
from tablekeeper_ui.kit.choices import Dropdown
from tablekeeper_ui.kit.forms import SignButton, button, field
from tablekeeper_ui.kit.layouts import NO_MARGINS, clear, ignore_width_hint, row, set_margins
from tablekeeper_ui.rules.editing import Editing
from tablekeeper_ui.theme import px

_COLOUR_NAMES = {
    "white": mark("White"),
    "pink": mark("Pink"),
    "red": mark("Red"),
    "blue": mark("Blue"),
    "yellow": mark("Yellow"),
    "green": mark("Green"),
    "black": mark("Black"),
    "purple": mark("Purple"),
    "orange": mark("Orange"),
    "grey": mark("Grey"),
    "brown": mark("Brown"),
    "silver": mark("Silver"),
}
_ACROSS = 2
_BETWEEN_ROWS = 5
_BETWEEN_COLUMNS = 14
_WITHIN_A_CHIP = 4
_CHIP_SIZE = 39
_QUERY_SIZE = 20


def _value_and_colour(written: str) -> tuple[str, str]:
    """The two parts of a chip as a rules file writes it, such as `25 green`. Either may be empty."""
    value, _, colour = written.partition(" ")
    return value, colour


class _ChipPreview(Canvas):
    """A chip as the table will draw it, or ? while it cannot be read."""

    def __init__(self, written: str, rules: HouseRules) -> None:
        super().__init__(tr("Chip"))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.show_chip(written, rules)

    def show_chip(self, written: str, rules: HouseRules) -> None:
        self._rules = rules
        self._chip: Chip | None = None
        with suppress(TablekeeperError):
            (self._chip,) = Chips().read([written], rules.currency)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(theme.TOUCH), px(theme.TOUCH))

    def describe(self) -> str:
        if self._chip is None:
            return "?"
        return f"{self._rules.currency.show(self._chip.value)}, {localise(_COLOUR_NAMES[self._chip.colour])}"

    def draw(self, brush: Brush) -> None:
        if self._chip is None:
            brush.text(self.area, "?", _QUERY_SIZE, theme.BAD, bold=True)
        else:
            # The draft's own rack is a default while any other chip has a problem.
            with_this_chip = replace(self._rules, chips=(self._chip,))
            draw_chip(brush, self.area.center(), _CHIP_SIZE, self._chip.value, with_this_chip)


class ChipsForm(QWidget):
    """Adds, changes and removes the draft's chips."""

    def __init__(self, editing: Editing, setting: RuleSetting) -> None:
        super().__init__()
        self._editing = editing
        self._chips: list[str] = editing.draft.table_of(setting)["chips"]
        self._previews: list[_ChipPreview] = []
        self._value_fields: list[QLineEdit] = []
        self._grid = QGridLayout(self)
        set_margins(self._grid, NO_MARGINS)
        self._grid.setVerticalSpacing(px(_BETWEEN_ROWS))
        self._grid.setHorizontalSpacing(px(_BETWEEN_COLUMNS))
        for grid_column in range(_ACROSS):
            self._grid.setColumnStretch(grid_column, 1)
        self._build_rows()
        editing.edited.connect(self._refresh)

    def _build_rows(self) -> None:
        clear(self._grid)
        count = len(self._chips)
        self._previews = [_ChipPreview(written, self._editing.draft.rules) for written in self._chips]
        self._value_fields = [self._make_value_field(index) for index in range(count)]
        for index in range(count):
            self._grid.addLayout(self._make_row(index), *divmod(index, _ACROSS))
        if count < MOST_CHIPS:
            add_button = ignore_width_hint(button(f"+  {tr('Add a chip')}", self._add))
            self._grid.addWidget(add_button, *divmod(count, _ACROSS))

    def _make_value_field(self, index: int) -> QLineEdit:
        value, _ = _value_and_colour(self._chips[index])
        made = field(tr("Value of chip {number}", number=index + 1), swap_decimal_marks(value))
        made.textEdited.connect(partial(self._set_value, index))
        return ignore_width_hint(made)

    def _make_row(self, index: int) -> QHBoxLayout:
        number = index + 1
        _, current = _value_and_colour(self._chips[index])
        options = [(colour, localise(_COLOUR_NAMES[colour])) for colour in COLOURS]
        name = tr("Colour of chip {number}", number=number)
        colours = Dropdown(name, options, current, partial(self._set_colour, index))
        remove = SignButton("✕", tr("Remove chip {number}", number=number), partial(self._remove, index))
        remove.setEnabled(len(self._chips) > 1)
        parts = (self._previews[index], self._value_fields[index], colours, remove)
        return row(*parts, spacing=_WITHIN_A_CHIP, stretch=(0, 1))

    def _refresh(self) -> None:
        for preview, written in zip(self._previews, self._chips, strict=True):
            preview.show_chip(written, self._editing.draft.rules)

    def _set_value(self, index: int, text: str) -> None:
        # A space would be read as the start of the colour.
        value = "".join(swap_decimal_marks(text).split())
        _, colour = _value_and_colour(self._chips[index])
        self._chips[index] = f"{value} {colour}"
        self._editing.document_changed()

    def _set_colour(self, index: int, colour: object) -> None:
        value, _ = _value_and_colour(self._chips[index])
        self._chips[index] = f"{value} {colour}"
        self._editing.document_changed()

    def _add(self) -> None:
        """Add a chip of an unused colour, whose value is still to be typed."""
        used = {colour for _, colour in map(_value_and_colour, self._chips)}
        unused = next((colour for colour in COLOURS if colour not in used), COLOURS[0])
        self._chips.append(f" {unused}")
        self._editing.document_changed(rebuild=self._build_rows)
        self._value_fields[-1].setFocus()

    def _remove(self, index: int) -> None:
        del self._chips[index]
        self._editing.document_changed(rebuild=self._build_rows)
        self._value_fields[min(index, len(self._chips) - 1)].setFocus()
