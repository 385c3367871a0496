"""The bar over every place: where you are, and how the table stands."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtWidgets import QWidget

from tablekeeper.text import localise, tr
from tablekeeper_ui import theme
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.kit.brush import RIGHT, Brush, text_width
from tablekeeper_ui.kit.canvas import Canvas, TouchArea
from tablekeeper_ui.kit.forms import button, label
from tablekeeper_ui.kit.layouts import row
from tablekeeper_ui.places import PLACES
from tablekeeper_ui.theme import px


class Status(Canvas):
    touched = Signal()

    def __init__(self, controller: Controller) -> None:
        super().__init__(tr("Table status"))
        self._controller = controller
        self.words, self.saved = "", True
        controller.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        parts = []
        if self._controller.keeper:
            table = self._controller.table
            coup = table.number - (table.showing or table.shoe_finished)
            parts = [table.rules.summary, tr("Shoe {shoe} · Coup {coup}", shoe=table.shoe_number, coup=coup)]
            parts += [table.pit.dealer or tr("No dealer named"), tr("SIMULATED") if table.pit.simulated else ""]
        status = "     ".join(filter(None, parts)), self._controller.failure is None
        if status != (self.words, self.saved):
            self.words, self.saved = status
            self.setAccessibleDescription(self.words)
            self.update()

    def touch_areas(self) -> list[TouchArea]:
        return [TouchArea("", self.area, self.touched.emit, None, lambda: str(self._controller.journal))]

    def draw(self, brush: Brush) -> None:
        area, state = self.area, tr("Saved") if self.saved else tr("NOT SAVED")
        width = text_width(state, 13, not self.saved) + 4
        saved = QRectF(area.right() - width, 0, width, area.height())
        brush.text(saved, state, 13, theme.MUTED if self.saved else theme.BAD, RIGHT, bold=not self.saved)
        brush.disc(QPointF(saved.left() - 7, area.center().y()), 4, theme.GOOD if self.saved else theme.BAD)
        brush.text(area.adjusted(0, 0, -width - 28, 0), self.words, 13, theme.MUTED, RIGHT)


class TopBar(QWidget):
    chosen = Signal(str)

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.tabs = {
            place.id: button(localise(place.name), partial(self.chosen.emit, place.id), "tab", focus=False)
            for place in PLACES
        }
        for tab in self.tabs.values():
            tab.setCheckable(True)
        self.status = Status(controller)
        self.menu_button = button(f"☰  {tr('Menu')}", lambda: None, "tab", focus=False)
        self.setLayout(box := row(label("Tablekeeper", "title")))
        box.addSpacing(px(16))
        for tab in self.tabs.values():
            box.addWidget(tab)
        box.addWidget(self.status, 1)
        box.addWidget(self.menu_button)
        box.setContentsMargins(px(16), px(3), px(6), px(3))
        box.setSpacing(px(2))

    def mark_place(self, place: str) -> None:
        for each, tab in self.tabs.items():
            tab.setChecked(each == place)
