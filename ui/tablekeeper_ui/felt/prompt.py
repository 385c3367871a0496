"""The bar that answers "what now?", and shows a refusal in place."""

from dataclasses import dataclass
from enum import Enum
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QPushButton

from tablekeeper.betting.bets import MissingDetail
from tablekeeper.entry.intents import Confirm, Intent
from tablekeeper.game.calls import Names
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.felt.pieces import draw_frame
from tablekeeper_ui.inputs.route import send
from tablekeeper_ui.kit.brush import LEFT, Brush
from tablekeeper_ui.kit.canvas import Canvas
from tablekeeper_ui.kit.forms import ENTER_KEY, button, plain_tooltip, relabel, set_role
from tablekeeper_ui.kit.layouts import Margins, row

MOST_ACTIONS = 3
BAR_HEIGHT = 62
_PRIMARY_WIDTH = 118
_TEXT_LEFT = 16
_CLEAR_OF_BUTTONS = 10
_HEADLINE_SHARE = 0.52


class Tone(Enum):
    """How a prompt looks: its fill, its headline's colour, and a sign that says the same without colour."""

    CALL = (theme.FELT_SHADE, theme.GOLD, "")
    RIGHT = (theme.FELT_SHADE, theme.GOOD, "✓ ")
    WARNING = (theme.WARNING, theme.TEXT, "⚠ ")
    REFUSAL = (theme.REFUSAL, theme.TEXT, "✕ ")


class Action(NamedTuple):
    """A button on the bar, which sends its `intent`. With a `refusal` it is disabled, and says why."""

    intent: Intent
    text: str
    primary: bool = False
    refusal: str = ""
    key: str = ""


def confirming(text: str, refusal: str = "") -> Action:
    """The primary button, which does what Enter does."""
    return Action(Confirm(), text, primary=True, refusal=refusal, key=ENTER_KEY)


@dataclass(frozen=True)
class Prompt:
    """What the bar says, and its buttons."""

    headline: str = ""
    detail: str = ""
    tone: Tone = Tone.CALL
    actions: tuple[Action, ...] = ()


def ask_for_detail(missing: MissingDetail, names: Names, why: str) -> Prompt:
    """Ask for a card's rank or suit. `why` is a sentence on what depends on it."""
    facts = {"hand": names.of(missing.place.hand), "number": missing.place.position + 1}
    if missing.rank:
        return Prompt(tr("{hand}, card {number}: 10, J, Q or K?", **facts), why, Tone.WARNING)
    how = tr("Press S, H, D or C.")
    return Prompt(tr("{hand}, card {number}: which suit?", **facts), f"{why} {how}", Tone.WARNING)


class PromptBar(Canvas):
    """A headline over its detail, with up to three buttons on the right."""

    def __init__(self) -> None:
        super().__init__(tr("What to do now"))
        self.prompt = Prompt()
        self.buttons = [button("", partial(self._choose, index), focus=False) for index in range(MOST_ACTIONS)]
        self.setLayout(row(None, *self.buttons, margins=Margins(right=9)))
        self._show_actions(())

    def _choose(self, index: int) -> None:
        send(self, self.prompt.actions[index].intent)

    def show_prompt(self, prompt: Prompt) -> None:
        """Repaints only what has changed, since every card changes the prompt."""
        old = self.prompt
        self.prompt = prompt
        if prompt == old:
            return
        if prompt.actions != old.actions:
            self._show_actions(prompt.actions)
        if (old.tone, old.actions) != (prompt.tone, prompt.actions):
            self.update()
            return
        headline, detail = self._text_places()
        changed = headline if old.detail == prompt.detail else headline.united(detail)
        self.redraw(changed.adjusted(-4, -3, 4, 2))

    def _show_actions(self, actions: tuple[Action, ...]) -> None:
        for action_button, action in zip(self.buttons, actions, strict=False):
            _show_action(action_button, action)
        for index, action_button in enumerate(self.buttons):
            action_button.setVisible(index < len(actions))

    def _text_places(self) -> tuple[QRectF, QRectF]:
        """Of the headline and the detail, beside the buttons."""
        area = self.area
        right = self.buttons[0].x() / self.zoom if self.prompt.actions else area.width()
        width = right - _TEXT_LEFT - _CLEAR_OF_BUTTONS
        split = area.height() * (_HEADLINE_SHARE if self.prompt.detail else 1)
        return QRectF(_TEXT_LEFT, 3, width, split - 3), QRectF(_TEXT_LEFT, split - 2, width, area.height() - split)

    def describe(self) -> str:
        return f"{self.prompt.headline} {self.prompt.detail}"

    def draw(self, brush: Brush) -> None:
        fill, colour, sign = self.prompt.tone.value
        draw_frame(brush, self.area, fill, radius=10)
        headline, detail = self._text_places()
        brush.text(headline, sign + self.prompt.headline, 22, colour, LEFT, bold=True)
        brush.text(detail, self.prompt.detail, 14, align=LEFT, wrap=True, narrow=True)


def _show_action(action_button: QPushButton, action: Action) -> None:
    relabel(action_button, action.text, action.key)
    action_button.setEnabled(not action.refusal)
    action_button.setToolTip(plain_tooltip(action.refusal))
    action_button.setMinimumWidth(theme.px(_PRIMARY_WIDTH if action.primary else 0))
    set_role(action_button, "primary" if action.primary else "")
