"""The bar over every place: where you are, and how the table stands."""

from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRectF, Signal
from PySide6.QtWidgets import QPushButton, QWidget

from tablekeeper.table.state import Table
from tablekeeper.table.words import table_title
from tablekeeper.text import localise, tr
from tablekeeper_ui import theme
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.hub.lamp import HubLamp
from tablekeeper_ui.hub.link import HubLink
from tablekeeper_ui.kit.brush import RIGHT, Brush, cut_left, text_width
from tablekeeper_ui.kit.canvas import Canvas, TouchArea
from tablekeeper_ui.kit.forms import button, label
from tablekeeper_ui.kit.layouts import Margins, group, row
from tablekeeper_ui.places import PLACES
from tablekeeper_ui.theme import px

_MARGINS = Margins(16, 3, 6, 3)
_SPACING = 2
_GAP_AFTER_TITLE = 16
_STATUS_TEXT_SIZE = 13
_TITLE_SIZE = 15
_AROUND_TITLE = 28
_MOST_FOR_TITLE = 0.3
_MOST_CONDENSED = 0.75
_BETWEEN_FACTS = " " * 4
_SAVED_PADDING = 4
_LAMP_RADIUS = 4
_LAMP_OFFSET = 7
_ROOM_FOR_LAMP = 28


def _facts_of(table: Table) -> list[str]:
    # A settled coup keeps its number for as long as it stays on the felt.
    between_coups = table.showing or table.shoe_finished
    coup = table.number - 1 if between_coups else table.number
    facts = [
        table.rules.summary,
        tr("Shoe {shoe} · Coup {coup}", shoe=table.shoe_number, coup=coup),
        table.pit.dealer or tr("No dealer named"),
    ]
    if table.pit.simulated:
        facts.append(tr("SIMULATED"))
    return facts


class TableStatus(Canvas):
    """The table's name, rules, shoe, coup and dealer in one line, and whether the last entry was saved."""

    touched = Signal()

    def __init__(self, controller: Controller) -> None:
        super().__init__(tr("Table status"))
        self._controller = controller
        self.title = ""
        self.words = ""
        self.saved = True
        controller.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        controller = self._controller
        words = _BETWEEN_FACTS.join(_facts_of(controller.table)) if controller.keeper else ""
        title = table_title(controller.table.pit.table) if controller.keeper else ""
        saved = controller.failure is None
        # Most cards change nothing here, and so repaint nothing.
        if (title, words, saved) != (self.title, self.words, self.saved):
            self.title = title
            self.words = words
            self.saved = saved
            self.update()

    @property
    def _saved_words(self) -> str:
        return tr("Saved") if self.saved else tr("NOT SAVED")

    def describe(self) -> str:
        return _BETWEEN_FACTS.join(filter(None, (self.title, self.words, self._saved_words)))

    def touch_areas(self) -> list[TouchArea]:
        return [TouchArea("", self.area, press=self.touched.emit, explain=lambda: str(self._controller.journal))]

    def draw(self, brush: Brush) -> None:
        area = self.area
        alarm = not self.saved
        saved_width = text_width(self._saved_words, _STATUS_TEXT_SIZE, bold=alarm) + _SAVED_PADDING
        saved = QRectF(area.right() - saved_width, 0, saved_width, area.height())
        lamp = QPointF(saved.left() - _LAMP_OFFSET, area.center().y())
        facts = area.adjusted(0, 0, -saved_width - _ROOM_FOR_LAMP, 0)
        brush.text(saved, self._saved_words, _STATUS_TEXT_SIZE, theme.BAD if alarm else theme.MUTED, RIGHT, bold=alarm)
        brush.disc(lamp, _LAMP_RADIUS, theme.BAD if alarm else theme.GOOD)
        self._draw_facts(brush, facts)

    def _draw_facts(self, brush: Brush, place: QRectF) -> None:
        """The table's name comes first, in bolder type. The rest is condensed to leave it room."""
        wanted = text_width(self.title, _TITLE_SIZE, bold=True) + _AROUND_TITLE if self.title else 0
        title_width = min(wanted, place.width() * _MOST_FOR_TITLE)
        room = place.width() - title_width
        size = round(_STATUS_TEXT_SIZE * theme.text_size())
        # The rules give way first: the felt prints their odds, and Rules has the rest.
        fits = text_width(self.words, size) * _MOST_CONDENSED <= room
        facts = self.words if fits else self.words.partition(_BETWEEN_FACTS)[2]
        words_width = min(text_width(facts, size), room)
        before, words = cut_left(place, place.width() - words_width)
        title = before.adjusted(0, 0, -_AROUND_TITLE / 2, 0)
        brush.text(title, self.title, _TITLE_SIZE, theme.TEXT, RIGHT, bold=True, narrow=True)
        brush.text(words, facts, _STATUS_TEXT_SIZE, theme.MUTED, RIGHT, narrow=True)


class TopBar(QWidget):
    """A tab for each place, the table's status and the menu's button."""

    place_chosen = Signal(str)
    menu_wanted = Signal()

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.status = TableStatus(controller)
        self.hub_lamp = HubLamp(HubLink.of(controller))
        self.menu_button = button(f"☰  {tr('Menu')}", self.menu_wanted.emit, "tab", focus=False)
        self._tabs: dict[str, QPushButton] = {}
        self._name = group(row(label("Tablekeeper", "title"), margins=Margins(right=_GAP_AFTER_TITLE)))
        bar = row(self._name, spacing=_SPACING, margins=_MARGINS)
        for place in PLACES:
            tab = button(localise(place.name), partial(self.place_chosen.emit, place.id), "tab", focus=False)
            tab.setCheckable(True)
            self._tabs[place.id] = tab
            bar.addWidget(tab)
        self._locked = label(tr("All else is locked until the instructor files the test."), "muted")
        self._locked.setIndent(px(_GAP_AFTER_TITLE))
        self._locked.hide()
        bar.addWidget(self._locked)
        keeping_room = self.status.sizePolicy()
        keeping_room.setRetainSizeWhenHidden(True)
        self.status.setSizePolicy(keeping_room)
        bar.addWidget(self.status, stretch=1)
        bar.addWidget(self.hub_lamp)
        bar.addWidget(self.menu_button)
        self.setLayout(bar)
        self._follow_text_size()

    def _follow_text_size(self) -> None:
        """Enlarged text needs the room of the program's name, which the title bar has too."""
        self._name.setVisible(theme.text_size() == 1)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.StyleChange and self.layout():
            self._follow_text_size()

    def lock(self, locked: bool) -> None:
        """Leave only Train in reach, for a table test."""
        for place, tab in self._tabs.items():
            tab.setVisible(place == "train" or not locked)
        self.menu_button.setVisible(not locked)
        self.menu_button.setEnabled(not locked)
        self.hub_lamp.setEnabled(not locked)
        self._locked.setVisible(locked)

    def mark_place(self, current: str) -> None:
        """Highlight the tab of the place that is showing. The live table is no concern of a trainee's."""
        self.status.setVisible(current != "train")
        for place, tab in self._tabs.items():
            tab.setChecked(place == current)
