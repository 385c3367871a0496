"""How the hub stands, in a word and a colour."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QSize, Signal
from PySide6.QtWidgets import QSizePolicy

from tablekeeper.hub.status import HubState
from tablekeeper.text import localise, mark, tr
from tablekeeper_ui import theme
from tablekeeper_ui.hub.link import HubLink
from tablekeeper_ui.kit.brush import LEFT, Brush, text_width
from tablekeeper_ui.kit.canvas import Canvas, TouchArea
from tablekeeper_ui.theme import px

_TEXT_SIZE = 13
_LAMP_RADIUS = 4
_LAMP_CENTRE = 16
_TEXT_START = 25
_AFTER_TEXT = 6


class StateWords(NamedTuple):
    """A state for the top bar and for the dialog, both marked for translation."""

    brief: str
    sentence: str
    colour: str


STATE_WORDS = {
    HubState.CONNECTING: StateWords(mark("Hub: calling"), mark("Calling the hub."), theme.GOLD),
    HubState.UP_TO_DATE: StateWords(mark("Hub ✓"), mark("Up to date with the hub."), theme.GOOD),
    HubState.CATCHING_UP: StateWords(mark("Hub: behind"), mark("Catching up with the hub."), theme.GOLD),
    HubState.SLOW: StateWords(mark("Hub: waiting"), mark("The hub is slow to answer."), theme.GOLD),
    HubState.UNREACHABLE: StateWords(mark("Hub: offline"), mark("The hub is offline."), theme.GOLD),
    HubState.REFUSED: StateWords(mark("Hub: refused"), mark("The hub cannot be used."), theme.BAD),
    HubState.NEEDS_ATTENTION: StateWords(mark("Hub: check"), mark("A file needs a supervisor."), theme.BAD),
}


class HubLamp(Canvas):
    """In the top bar. It takes no room on a computer that has joined no hub."""

    touched = Signal()

    def __init__(self, link: HubLink) -> None:
        super().__init__(tr("Hub"))
        self._link = link
        self._words: StateWords | None = None
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        link.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        state = self._link.state
        words = STATE_WORDS[state] if state else None
        if words != self._words:
            self._words = words
            self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        if self._words is None:
            return QSize(0, 0)
        words = text_width(localise(self._words.brief), round(_TEXT_SIZE * theme.text_size()))
        return QSize(px(_TEXT_START + words + _AFTER_TEXT), 0)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.StyleChange:
            self.updateGeometry()

    def describe(self) -> str:
        return localise(self._words.sentence) if self._words else ""

    def touch_areas(self) -> list[TouchArea]:
        return [TouchArea("", self.area, press=self.touched.emit, explain=self.describe)]

    def draw(self, brush: Brush) -> None:
        if self._words is None:
            return
        colour = self._words.colour
        brush.disc(QPointF(_LAMP_CENTRE, self.area.center().y()), _LAMP_RADIUS, colour)
        ink = theme.MUTED if colour == theme.GOOD else colour
        brush.text(self.area.adjusted(_TEXT_START, 0, 0, 0), localise(self._words.brief), _TEXT_SIZE, ink, LEFT)
