"""Forms for the settings, made from their list."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QVBoxLayout, QWidget

from tablekeeper.house.settings import SECTIONS, RuleSetting, settings_of
from tablekeeper.house.value_kinds import Chips, Seats, YesNo
from tablekeeper.text import localise, tr
from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import Brush
from tablekeeper_ui.kit.canvas import Canvas
from tablekeeper_ui.kit.forms import captioned, label
from tablekeeper_ui.kit.layouts import SPACING, clear, column, ignore_width_hint, panel, row, scrolling
from tablekeeper_ui.rules.chips import ChipsForm
from tablekeeper_ui.rules.controls import control_for
from tablekeeper_ui.rules.editing import Editing
from tablekeeper_ui.rules.section_notes import note_for
from tablekeeper_ui.theme import px

_TWO_COLUMN_SECTIONS = ("money", "calls")

_TABLE_HEIGHT = 120
_TABLE_RADIUS = 10
_DEALER_TOP = 6
_DEALER_HEIGHT = 20
_DEALER_SIZE = 12
# The seats lie on a curve that keeps these distances from the table's edges.
_CURVE_SIDE = 8
_CURVE_TOP = 26
_CURVE_BOTTOM = 22
_LARGEST_SEAT_RADIUS = 16
_SEAT_LABEL_HEIGHT = 18
_SEAT_TEXT_SHARE = 0.9


class _SeatsPreview(Canvas):
    """The draft's seats around a table, or an empty table while they cannot be read."""

    def __init__(self, editing: Editing) -> None:
        super().__init__(tr("Seats"))
        self._editing = editing
        editing.edited.connect(self.update)

    @property
    def _seats(self) -> Sequence[str]:
        return () if self._editing.has_problem("table.seats") else self._editing.draft.rules.seats

    def minimumSizeHint(self) -> QSize:
        return QSize(0, px(_TABLE_HEIGHT))

    def describe(self) -> str:
        return ", ".join(self._seats)

    def draw(self, brush: Brush) -> None:
        brush.box(self.area, theme.FELT, radius=_TABLE_RADIUS)
        dealer = QRectF(0, _DEALER_TOP, self.area.width(), _DEALER_HEIGHT)
        brush.text(dealer, tr("Dealer"), _DEALER_SIZE, theme.FELT_TEXT)
        seats = self._seats
        for index, seat in enumerate(seats):
            radius = min(_LARGEST_SEAT_RADIUS, self.area.width() / len(seats) / 2)
            centre = self._centre_of(index, len(seats))
            words = QRectF(0, 0, 2 * radius, _SEAT_LABEL_HEIGHT)
            words.moveCenter(centre)
            brush.disc(centre, radius, theme.FELT_SHADE)
            brush.text(words, seat, radius * _SEAT_TEXT_SHARE, bold=True)

    def _centre_of(self, index: int, seat_count: int) -> QPointF:
        curve = self.area.adjusted(_CURVE_SIDE, _CURVE_TOP, -_CURVE_SIDE, -_CURVE_BOTTOM)
        # From -1 at the left end to 1 at the right.
        across = (index + 0.5) / seat_count * 2 - 1
        down = 1 - across**2
        return QPointF(curve.center().x() + across * curve.width() / 2, curve.top() + down * curve.height())


def _columns_of(section: str) -> int:
    return 2 if section in _TWO_COLUMN_SECTIONS else 1


class SettingsPage(QWidget):
    """A panel for each of `sections`, side by side. They are built for a draft only when they are looked at."""

    def __init__(self, editing: Editing, sections: Sequence[str]) -> None:
        super().__init__()
        self._editing = editing
        self._sections = sections
        self._panels = row()
        self._notes: dict[str, QLabel] = {}
        self._outdated = True
        self.setLayout(column(scrolling(self._panels)))
        editing.replaced.connect(self._draft_replaced)
        editing.edited.connect(self._refresh_notes)

    def _draft_replaced(self) -> None:
        self._outdated = True
        if self.isVisible():
            self._build_panels()

    def showEvent(self, event: QShowEvent) -> None:
        if self._outdated:
            self._build_panels()

    def _build_panels(self) -> None:
        self._outdated = False
        clear(self._panels)
        self._notes = {section: ignore_width_hint(label(role="muted", wrap=True)) for section in self._sections}
        for section in self._sections:
            self._panels.addWidget(self._make_panel(section), stretch=_columns_of(section))
        self._refresh_notes()

    def _make_panel(self, section: str) -> QFrame:
        settings = settings_of(section)
        grid = QGridLayout()
        grid.setSpacing(px(SPACING))
        in_grid = [setting for setting in settings if not isinstance(setting.kind, Chips)]
        for index, setting in enumerate(in_grid):
            grid.addLayout(self._make_cell(setting), *divmod(index, _columns_of(section)))
        contents = column(label(localise(SECTIONS[section]), "strong"), grid)
        for setting in settings:
            if isinstance(setting.kind, Chips):
                contents.addLayout(captioned(localise(setting.label), ChipsForm(self._editing, setting)))
            elif isinstance(setting.kind, Seats):
                contents.addWidget(_SeatsPreview(self._editing))
        contents.addWidget(self._notes[section])
        contents.addStretch(1)
        return panel(contents)

    def _make_cell(self, setting: RuleSetting) -> QVBoxLayout:
        has_whole_page = len(self._sections) == 1
        control = control_for(self._editing, setting, self._editing.draft.table_of(setting), wide=has_whole_page)
        # A tick box prints its own name.
        if isinstance(setting.kind, YesNo):
            return column(control)
        return captioned(localise(setting.label), control)

    def _refresh_notes(self) -> None:
        for section, note in self._notes.items():
            note.setText(note_for(section, self._editing.draft))
            note.setVisible(bool(note.text()))
