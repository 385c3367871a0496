"""Tests, worksheets, the class and the school's settings."""

from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QAbstractButton

from tablekeeper.entry.intents import Confirm, Intent, MoveCursor, RemoveChosen, Shortcut
from tablekeeper.text import mark, tr
from tablekeeper_ui.inputs.route import Receiver
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.kit.layouts import column, row
from tablekeeper_ui.kit.pages import page_layout
from tablekeeper_ui.theme import px
from tablekeeper_ui.train.context import TrainingContext, TrainPage
from tablekeeper_ui.train.enrolling import ENROL_KEY
from tablekeeper_ui.train.frame import heading
from tablekeeper_ui.train.home.tiles import Activity, PageTile
from tablekeeper_ui.train.home.trainees import TraineesPanel
from tablekeeper_ui.train.instructor.school import SchoolPanel

_ACTIVITIES = (
    Activity(TrainPage.EXAM, "T", mark("Table test"), mark("An audition, with a record for the file.")),
    Activity(
        TrainPage.PAPER, "W", mark("Worksheets"), mark("Sheets with answer keys, and stacked shoes."), needs_store=False
    ),
    Activity(TrainPage.ROSTER, "C", mark("The class"), mark("Every trainee on one page, to export.")),
)
_TILE_HEIGHT = 96
_SCHOOL_AND_TRAINEES_SHARES = (2, 1)


class InstructorPage(Receiver):
    """A tile for each of the instructor's pages, over the school's settings and the class."""

    def __init__(self, context: TrainingContext) -> None:
        super().__init__()
        self.setAccessibleName(tr("Instructor"))
        self._context = context
        self.tiles = {activity.key: PageTile(activity) for activity in _ACTIVITIES}
        self.school = SchoolPanel(context, self)
        self.trainees = TraineesPanel(context, self, for_instructor=True)
        panels = row(self.school, self.trainees, stretch=_SCHOOL_AND_TRAINEES_SHARES)
        body = column(row(*self.tiles.values()), panels, stretch=(0, 1))
        self.setLayout(page_layout(heading(context, label(tr("Instructor"), "title"), None), body))
        context.changed.connect(self._refresh)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for tile in self.tiles.values():
            tile.setFixedHeight(px(_TILE_HEIGHT))

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        store_is_open = not self._context.failure
        for tile in self.tiles.values():
            tile.setEnabled(store_is_open or not tile.activity.needs_store)
        self.school.setEnabled(store_is_open)
        self.school.refresh()
        self.trainees.refresh()

    def receive(self, intent: Intent) -> bool:
        focus = self.focusWidget()
        match intent:
            case Confirm() if isinstance(focus, QAbstractButton):
                focus.click()
            case MoveCursor(down=rows) if rows:
                self.trainees.step(rows)
            case RemoveChosen():
                self.trainees.remove()
            case Shortcut(key) if key == ENROL_KEY:
                self.trainees.add()
            case Shortcut(key) if key in self.tiles and self.tiles[key].isEnabled():
                self._context.go(self.tiles[key].activity.page, way_back=TrainPage.INSTRUCTOR)
            case Shortcut(key) if key in self.school.buttons:
                self.school.buttons[key].click()
            case _:
                return False
        return True
