"""Check's felt: the hands, the prompt, the wagers and the bets, one above another."""

from PySide6.QtCore import QMargins
from PySide6.QtGui import QResizeEvent

from tablekeeper.audit.dispute_entry.answer import DisputeAnswer
from tablekeeper.audit.dispute_entry.entry import DisputeEntry
from tablekeeper.table.state import PlayedCoup
from tablekeeper_ui.check.bet_boxes import BetBoxes
from tablekeeper_ui.check.prompts import prompt_for
from tablekeeper_ui.check.wager_grid import HEADER_HEIGHT, WagerGrid
from tablekeeper_ui.felt.felt import Cloth
from tablekeeper_ui.felt.hands import Hands
from tablekeeper_ui.felt.prompt import BAR_HEIGHT, PromptBar
from tablekeeper_ui.felt.scene import Scene
from tablekeeper_ui.kit.layouts import Margins
from tablekeeper_ui.kit.main_and_side import GAP
from tablekeeper_ui.theme import TOUCH, px

_MARGINS = Margins(14, 9, 14, 10)
_TALLEST_HANDS = 160
# The hands shrink before the grid has fewer than three rows.
_LOWEST_GRID = HEADER_HEIGHT + 3 * TOUCH


class CheckFelt(Cloth):
    """Shows a dispute as far as it has been entered."""

    def __init__(self, entry: DisputeEntry) -> None:
        super().__init__()
        self.hands = Hands(Scene(entry.rules))
        self.prompt = PromptBar()
        self.grid = WagerGrid(entry)
        self.bets = BetBoxes(Scene(entry.rules))
        for part in (self.hands, self.prompt, self.grid, self.bets):
            part.setParent(self)

    def show_entry(self, entry: DisputeEntry, answer: DisputeAnswer) -> None:
        ruling = answer.ruling
        result = None
        if ruling and ruling.coup.complete:
            result = PlayedCoup(0, ruling.coup, (), void=ruling.void)
        self.bets.show_scene(Scene(entry.rules, result=result), entry.offered())
        self._arrange()
        # Misdealt hands are shown as they lay, so neither is marked as the winner.
        self._show_hands(entry, result if ruling and ruling.dealt_rightly else None)
        self.prompt.show_prompt(prompt_for(entry, answer.incident))
        self.grid.show_entry(entry, answer.wagers)

    def _show_hands(self, entry: DisputeEntry, result: PlayedCoup | None) -> None:
        coup = entry.hands.coup if entry.drawing else entry.hands.laid
        next_hand = coup.next if entry.drawing else entry.hand
        asking = entry.asking
        asked = asking.question.place if asking else None
        self.hands.show_scene(Scene(entry.rules, coup, result=result, next=next_hand, aim=next_hand, asked=asked))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def _arrange(self) -> None:
        room = self.rect().marginsRemoved(QMargins(*map(px, _MARGINS)))
        gap = px(GAP)
        prompt = px(BAR_HEIGHT)
        bets = px(self.bets.wanted_height)
        hands_and_grid = room.height() - prompt - bets - 3 * gap
        hands = min(px(_TALLEST_HANDS), hands_and_grid - px(_LOWEST_GRID))
        heights = {self.hands: hands, self.prompt: prompt, self.grid: hands_and_grid - hands, self.bets: bets}
        top = room.top()
        for part, height in heights.items():
            part.setGeometry(room.left(), top, room.width(), height)
            top += height + gap
