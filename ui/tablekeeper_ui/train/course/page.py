"""The map of the course: a column for each chapter, and a tile for each stage."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QResizeEvent, QShowEvent

from tablekeeper.entry.intents import Confirm, Intent, MoveCursor, Shortcut
from tablekeeper.errors import TablekeeperError
from tablekeeper.text import localise, mark, tr
from tablekeeper.training.course.outline import chapters
from tablekeeper.training.course.standing import StageStanding, StageState, course_standing, end_stages
from tablekeeper_ui import theme
from tablekeeper_ui.felt.felt import Cloth
from tablekeeper_ui.felt.prompt import Action, Prompt, PromptBar, Tone, confirming
from tablekeeper_ui.inputs.route import Receiver
from tablekeeper_ui.kit.brush import LEFT, RIGHT, Brush, cut_left
from tablekeeper_ui.kit.forms import button, label, name_label
from tablekeeper_ui.kit.layouts import PANEL_MARGINS, clear, column, row, scrolling
from tablekeeper_ui.kit.pages import page_layout
from tablekeeper_ui.kit.tile import Tile
from tablekeeper_ui.theme import px
from tablekeeper_ui.train.context import TrainingContext, TrainPage
from tablekeeper_ui.train.frame import PROMPT_HEIGHT, heading

_SKIP_TO_KEY = "K"
_SKIP_ALL_KEY = "X"
# The longest chapter then fits the smallest window.
_TILE_HEIGHT = theme.TOUCH
_BETWEEN_TILES = 4
_NUMBER_WIDTH = 40
_STATE_WIDTH = 76
_STATES = {
    StageState.LOCKED: (mark("Not yet"), theme.FELT_LINE),
    StageState.NEXT: (mark("Up next"), theme.GOLD),
    StageState.SKIPPED: (mark("Skipped"), theme.FELT_TEXT),
    StageState.KNOWN: (mark("Known"), theme.GOOD),
    StageState.MASTERED: (mark("Mastered"), theme.GOOD),
}


class StageTile(Tile):
    """One stage, with its number and how it stands. The `chosen` one has a gold rim."""

    def __init__(self, number: int, standing: StageStanding) -> None:
        super().__init__(standing.stage.title, str(number))
        self.standing = standing
        self.chosen = False
        self.setFixedHeight(px(_TILE_HEIGHT))
        self.setAccessibleDescription(localise(_STATES[standing.state][0]))

    def draw(self, brush: Brush, area: QRectF) -> None:
        state = self.standing.state
        words, colour = _STATES[state]
        fill = theme.WHITE_TINT if self.isDown() or self.underMouse() else theme.SHADE
        brush.box(area, fill, theme.GOLD if self.chosen else theme.FELT_RIM, 2.5 if self.chosen else 1, 10)
        number, rest = cut_left(area.adjusted(0, 0, -10, 0), _NUMBER_WIDTH)
        title, standing = cut_left(rest, rest.width() - _STATE_WIDTH)
        brush.text(number, "✓" if state is StageState.MASTERED else self.key, 16, colour, bold=True)
        ink = theme.FELT_TEXT if state is StageState.LOCKED else theme.TEXT
        brush.text(title, self.words, 16, ink, LEFT, bold=state is not StageState.LOCKED, narrow=True)
        if state is not StageState.LOCKED:
            brush.text(standing, localise(words), 12, colour, RIGHT)


class CoursePage(Receiver):
    """A touch or Enter plays a stage that is open. One that is not can be reached by skipping."""

    def __init__(self, context: TrainingContext) -> None:
        super().__init__()
        self.setAccessibleName(tr("Course"))
        self._context = context
        self.tiles: list[StageTile] = []
        self._chosen = 0
        self._chapter_starts: list[int] = []
        self.prompt = PromptBar()
        self._columns = row()
        self._scroll = scrolling(self._columns)
        self._who = name_label("muted")
        skip_all = partial(self.deliver, Shortcut(_SKIP_ALL_KEY))
        self._skip_all = button(tr("Skip the course"), skip_all, key=_SKIP_ALL_KEY, focus=False)
        felt = Cloth()
        felt.setLayout(column(self.prompt, self._scroll, margins=PANEL_MARGINS))
        top = heading(context, label(tr("Course"), "title"), self._who, self._skip_all, widest=self._who)
        self.setLayout(page_layout(top, felt))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.prompt.setFixedHeight(px(PROMPT_HEIGHT))
        for tile in self.tiles:
            tile.setFixedHeight(px(_TILE_HEIGHT))

    def showEvent(self, event: QShowEvent) -> None:
        try:
            self._refresh()
        except TablekeeperError as problem:
            self.show_refusal(problem)

    def _refresh(self) -> None:
        context = self._context
        clear(self._columns)
        self.tiles = []
        standings = course_standing(context.store, context.trainee, context.rules)
        self.tiles = [StageTile(number, standing) for number, standing in enumerate(standings, 1)]
        self._chapter_starts = []
        start = 0
        for chapter in chapters(context.rules):
            self._chapter_starts.append(start)
            tiles = self.tiles[start : start + len(chapter.stages)]
            self._columns.addLayout(
                column(name_label("strong", chapter.title), *tiles, None, spacing=_BETWEEN_TILES), 1
            )
            start += len(tiles)
        for index, tile in enumerate(self.tiles):
            tile.clicked.connect(partial(self._touch, index))
        self._who.setText(context.trainee.name if context.trainee else "")
        ahead = [index for index, standing in enumerate(standings) if not standing.behind]
        self._skip_all.setVisible(bool(ahead))
        self._choose(ahead[0] if ahead else 0)

    def _choose(self, index: int) -> None:
        self._chosen = max(0, min(index, len(self.tiles) - 1))
        chosen = self.tiles[self._chosen]
        for tile in self.tiles:
            tile.chosen = tile is chosen
            tile.update()
        self._scroll.ensureWidgetVisible(chosen)
        stage, state = chosen.standing
        if state is StageState.LOCKED:
            detail = tr("It opens when the stages before it are mastered. If you know them already, skip them.")
            action = Action(Shortcut(_SKIP_TO_KEY), tr("Skip to here"), key=_SKIP_TO_KEY)
        else:
            detail = tr("Each stage teaches one thing, then checks it. You can play any of them again.")
            action = confirming(tr("Start"))
        self.prompt.show_prompt(Prompt(stage.title, detail, Tone.CALL, (action,)))

    def _touch(self, index: int) -> None:
        self._choose(index)
        self.deliver(Confirm())

    def _move_across(self, by: int) -> None:
        """Go to the next chapter or the one before, as far down it as the chosen stage is in its own."""
        starts = self._chapter_starts
        here = max(number for number, start in enumerate(starts) if start <= self._chosen)
        there = max(0, min(here + by, len(starts) - 1))
        end = [*starts, len(self.tiles)][there + 1]
        self._choose(min(starts[there] + self._chosen - starts[here], end - 1))

    def _skip_first(self, count: int) -> None:
        ahead = [tile.standing.stage for tile in self.tiles[:count] if not tile.standing.behind]
        end_stages(self._context.store, self._context.ensure_trainee(), ahead, mastered=False)

    def show_refusal(self, problem: TablekeeperError) -> None:
        actions = self.prompt.prompt.actions
        self.prompt.show_prompt(Prompt(tr("That could not be done"), str(problem), Tone.REFUSAL, actions))

    def receive(self, intent: Intent) -> bool:
        if not self.tiles:
            return False
        stage, state = self.tiles[self._chosen].standing
        match intent:
            case MoveCursor(down=rows) if rows:
                self._choose(self._chosen + rows)
            case MoveCursor(right=columns):
                self._move_across(columns)
            case Confirm() if state is not StageState.LOCKED:
                self._context.learn(stage, way_back=TrainPage.COURSE)
            case Shortcut(key) if key == _SKIP_TO_KEY and state is StageState.LOCKED:
                self._skip_first(self._chosen)
                self._context.learn(stage, way_back=TrainPage.COURSE)
            case Shortcut(key) if key == _SKIP_ALL_KEY and self._skip_all.isVisible():
                self._skip_first(len(self.tiles))
                self._context.go_home()
            case _:
                return False
        return True
