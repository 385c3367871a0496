"""The bar that answers "what now?", and shows a refusal in place."""

from dataclasses import dataclass
from enum import Enum
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, Signal

from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.felt.pieces import draw_frame
from tablekeeper_ui.kit.brush import LEFT, Brush
from tablekeeper_ui.kit.canvas import Canvas
from tablekeeper_ui.kit.forms import button, escape_mnemonic, plain_tooltip, set_role
from tablekeeper_ui.kit.layouts import row

MOST_ACTIONS = 3


class Tone(Enum):
    """The fill, the headline's colour, and a sign that says the same without colour."""

    CALL = (theme.FELT_SHADE, theme.GOLD, "")
    RIGHT = (theme.FELT_SHADE, theme.GOOD, "✓ ")
    WARNING = (theme.WARNING, theme.TEXT, "⚠ ")
    REFUSAL = (theme.REFUSAL, theme.TEXT, "✕ ")


class Action(NamedTuple):
    """A button on the bar. With a `refusal` it is disabled, and says why."""

    id: str
    text: str
    primary: bool = False
    refusal: str = ""


@dataclass(frozen=True)
class Prompt:
    headline: str = ""
    detail: str = ""
    tone: Tone = Tone.CALL
    actions: tuple[Action, ...] = ()


class PromptBar(Canvas):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__(tr("What to do now"))
        self.prompt = Prompt()
        self.buttons = [button("", partial(self._choose, index), focus=False) for index in range(MOST_ACTIONS)]
        self.setLayout(box := row(None, *self.buttons))
        box.setContentsMargins(0, 0, theme.px(9), 0)
        for each in self.buttons:
            each.hide()

    def _choose(self, index: int) -> None:
        self.chosen.emit(self.prompt.actions[index].id)

    def show_prompt(self, prompt: Prompt) -> None:
        if prompt == self.prompt:
            return
        if prompt.actions != self.prompt.actions:
            for each, action in zip(self.buttons, prompt.actions, strict=False):
                each.setText(escape_mnemonic(action.text))
                each.setAccessibleName(action.text)
                each.setEnabled(not action.refusal)
                each.setToolTip(plain_tooltip(action.refusal))
                each.setMinimumWidth(theme.px(118 if action.primary else 0))
                set_role(each, "primary" if action.primary else "")
            for index, each in enumerate(self.buttons):
                each.setVisible(index < len(prompt.actions))
        old, self.prompt = self.prompt, prompt
        self.setAccessibleDescription(f"{prompt.headline} {prompt.detail}")
        if (old.tone, old.actions) != (prompt.tone, prompt.actions):
            self.update()
            return
        headline, detail = self._places()
        self.redraw((headline if old.detail == prompt.detail else headline.united(detail)).adjusted(-4, -3, 4, 2))

    def _places(self) -> tuple[QRectF, QRectF]:
        """Of the headline and the detail, beside the buttons."""
        area = self.area
        width = (self.buttons[0].x() / self.zoom if self.prompt.actions else area.width()) - 26
        split = area.height() * (0.52 if self.prompt.detail else 1)
        return QRectF(16, 3, width, split - 3), QRectF(16, split - 2, width, area.height() - split)

    def draw(self, brush: Brush) -> None:
        area, prompt = self.area, self.prompt
        fill, colour, sign = prompt.tone.value
        draw_frame(brush, area, fill, radius=10)
        headline, detail = self._places()
        brush.text(headline, sign + prompt.headline, 22, colour, LEFT, bold=True)
        brush.text(detail, prompt.detail, 14, align=LEFT, wrap=True)
