"""The house's chips and coins, each with its value and colour."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLineEdit, QSizePolicy, QWidget

from tablekeeper.betting.chips import COLOURS
from tablekeeper.errors import TablekeeperError
from tablekeeper.house.settings import RuleSetting
from tablekeeper.house.typed import swap_marks
from tablekeeper.house.values import MOST_CHIPS, Chips
from tablekeeper.text import localise, mark, tr
from tablekeeper_ui import theme
from tablekeeper_ui.felt.pieces import draw_chip
from tablekeeper_ui.kit.brush import Brush
from tablekeeper_ui.kit.canvas import Canvas
from tablekeeper_ui.kit.choices import Dropdown
from tablekeeper_ui.kit.forms import SignButton, button, field
from tablekeeper_ui.kit.layouts import clear, ignore_width_hint, row
from tablekeeper_ui.rules.editing import Editing
from tablekeeper_ui.theme import px

_COLOUR_NAMES = (
    *(mark("White"), mark("Pink"), mark("Red"), mark("Blue"), mark("Yellow"), mark("Green")),
    *(mark("Black"), mark("Purple"), mark("Orange"), mark("Grey"), mark("Brown"), mark("Silver")),
)
_ACROSS = 2


class _Picture(Canvas):
    def __init__(self, editing: Editing, chips: list[str], index: int) -> None:
        super().__init__(tr("Chip"))
        self._editing, self._chips, self._index = editing, chips, index
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        editing.edited.connect(self.update)

    def sizeHint(self) -> QSize:
        return QSize(px(theme.TOUCH), px(theme.TOUCH))

    def draw(self, brush: Brush) -> None:
        rules = self._editing.draft.rules
        try:
            chips = Chips().read([self._chips[self._index]], rules.currency)
        except TablekeeperError:
            brush.text(self.area, "?", 20, theme.BAD, bold=True)
        else:
            draw_chip(brush, self.area.center(), 39, chips[0].value, replace(rules, chips=chips))


class ChipsForm(QWidget):
    def __init__(self, editing: Editing, setting: RuleSetting) -> None:
        super().__init__()
        self._editing = editing
        self._chips: list[str] = editing.draft.table_of(setting)["chips"]
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(px(5))
        self._grid.setHorizontalSpacing(px(14))
        self._fill()

    def _fill(self) -> None:
        clear(self._grid)
        self._values: list[QLineEdit] = []
        for index in range(count := len(self._chips)):
            self._grid.addLayout(self._chip(index), index // _ACROSS, index % _ACROSS)
        if count < MOST_CHIPS:
            add = ignore_width_hint(button(f"+  {tr('Add a chip')}", self._add))
            self._grid.addWidget(add, count // _ACROSS, count % _ACROSS)
        for place in range(_ACROSS):
            self._grid.setColumnStretch(place, 1)

    def _chip(self, index: int) -> QHBoxLayout:
        (amount, _, colour), number = self._chips[index].partition(" "), index + 1
        name = tr("Value of chip {number}", number=number)
        value = field(name, swap_marks(amount))
        value.textEdited.connect(partial(self._set_value, index))
        options = list(zip(COLOURS, map(localise, _COLOUR_NAMES), strict=True))
        colours = Dropdown(
            tr("Colour of chip {number}", number=number), options, colour, partial(self._set_colour, index)
        )
        remove = SignButton("✕", tr("Remove chip {number}", number=number), partial(self._remove, index))
        remove.setEnabled(len(self._chips) > 1)
        self._values.append(value)
        box = row(_Picture(self._editing, self._chips, index), ignore_width_hint(value), colours, remove)
        box.setSpacing(px(4))
        box.setStretch(1, 1)
        return box

    def _set_value(self, index: int, text: str) -> None:
        self._chips[index] = f"{''.join(swap_marks(text).split())} {self._chips[index].partition(' ')[2]}"
        self._editing.touch()

    def _set_colour(self, index: int, colour: object) -> None:
        self._chips[index] = f"{self._chips[index].partition(' ')[0]} {colour}"
        self._editing.touch()

    def _add(self) -> None:
        used = {chip.partition(" ")[2] for chip in self._chips}
        self._chips.append(f" {next((each for each in COLOURS if each not in used), COLOURS[0])}")
        self._editing.touch(self._fill)
        self._values[-1].setFocus()

    def _remove(self, index: int) -> None:
        del self._chips[index]
        self._editing.touch(self._fill)
        self._values[min(index, len(self._values) - 1)].setFocus()
