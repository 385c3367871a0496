"""One shoe's coups beside the table on which they are replayed."""

from PySide6.QtCore import QRect, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent

from tablekeeper.audit.audited import AuditedCoup, AuditedShoe
from tablekeeper.entry.intents import Intent, MoveCursor, TurnPage
from tablekeeper.entry.keys import KeyKind, KeyPress
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.felt.felt import Felt
from tablekeeper_ui.felt.prompt import Prompt, Tone
from tablekeeper_ui.felt.road_marks import chosen_bead_style
from tablekeeper_ui.felt.roads import RoadsPanel
from tablekeeper_ui.felt.scene import Scene
from tablekeeper_ui.felt.settlement import SettlementPanel
from tablekeeper_ui.inputs.keyboard import read_key
from tablekeeper_ui.inputs.route import Receiver
from tablekeeper_ui.kit.main_and_side import GAP
from tablekeeper_ui.kit.rows import RowsView
from tablekeeper_ui.review.coup_list import OPEN_IN_CHECK, CoupList
from tablekeeper_ui.review.coup_notes import CoupNotes
from tablekeeper_ui.review.frames import SWAP_ORIGINAL, Frame
from tablekeeper_ui.theme import px

_LIST_WIDTH = 224
_NOTES_WIDTH = 318
_LOWEST_ROADS = 112
_ROADS_SHARE = 0.22
# The roads grow only once the felt has this height.
_FELT_HEIGHT = 470
_MOST_NOTES_SHARE = 0.66
_PAGES_WITH_SHIFT: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
# The keypad's arrows and page keys arrive as its digits.
_KEYPAD_MOVES: dict[KeyPress | None, Intent] = {
    KeyPress(KeyKind.KEYPAD, "8"): MoveCursor(down=-1),
    KeyPress(KeyKind.KEYPAD, "2"): MoveCursor(down=1),
    KeyPress(KeyKind.KEYPAD, "4"): MoveCursor(right=-1),
    KeyPress(KeyKind.KEYPAD, "6"): MoveCursor(right=1),
    KeyPress(KeyKind.KEYPAD, "9"): TurnPage(-1),
    KeyPress(KeyKind.KEYPAD, "3"): TurnPage(1),
}


class ShoeReplay(Receiver):
    """The Coups page. `shoe_stepped` asks for the shoe before (-1) or after (1), and `check_wanted` for Check."""

    shoe_stepped = Signal(int)
    check_wanted = Signal()

    def __init__(self, rules: HouseRules) -> None:
        super().__init__()
        self.setAccessibleName(tr("Coups"))
        self.shoe: AuditedShoe | None = None
        self.frame: Frame | None = None
        self._rules = rules
        self._coups: list[AuditedCoup] = []
        self.coup_list = CoupList(rules)
        self.felt = Felt(Scene(rules))
        self.notes = CoupNotes()
        self.settlement = SettlementPanel(Scene(rules), tr("No wagers on this coup."))
        self.roads = RoadsPanel()
        for part in (self.coup_list, self.felt, self.notes, self.settlement, self.roads):
            part.setParent(self)
        self.list = self.coup_list.view
        self.list.chosen.connect(self.show_row)

    def show_shoe(self, shoe: AuditedShoe | None, coups: list[AuditedCoup], about: str, index: int | None) -> None:
        """List the `coups` that the filter keeps, and show the first from `index` on, or else the last."""
        self.shoe = shoe
        self._coups = coups
        if shoe and shoe.rules:
            self._rules = shoe.rules
        self.coup_list.show_shoe(shoe, coups, about, self._rules)
        later_rows = [row for row, coup in enumerate(coups) if index is not None and coup.index >= index]
        self.show_row(later_rows[0] if later_rows else len(coups) - 1)
        self.list.scrollTo(self.list.currentIndex(), RowsView.ScrollHint.PositionAtCenter)

    def show_row(self, row: int) -> None:
        """Show the coup in this row of the list, or the nearest that there is."""
        self.list.choose(row)
        coup = self._coups[self.list.current] if self._coups else None
        self.notes.show_coup(self.shoe, coup)
        self._show_frame(Frame(coup, self._rules) if coup else None)
        self._arrange()

    def mark_audit_failed(self, failed: bool) -> None:
        """Say beside every coup that its file could not be audited, or stop saying so."""
        self.notes.audit_failed = failed
        self.show_row(self.list.current)

    def _show_frame(self, frame: Frame | None) -> None:
        self.frame = frame
        scene = frame.scene() if frame else Scene(self._rules)
        self.felt.show_scene(scene)
        self.settlement.show_scene(scene)
        nothing = Prompt(tr("No coup to show"), tr("Try another shoe, or clear the filters."), Tone.WARNING)
        self.felt.prompt.show_prompt(frame.prompt() if frame else nothing)
        scores = []
        if self.shoe and frame:
            coups_played = frame.coup.index + 1 if frame.finished else frame.coup.index
            scores = self.shoe.scores(coups_played)
        self.roads.show_scores(scores, self._rules.names)

    def receive(self, intent: Intent) -> bool:
        match intent:
            case TurnPage(pages):
                self.shoe_stepped.emit(pages)
            case MoveCursor(down=down) if down:
                self.show_row(self.list.current + down)
            case MoveCursor(right=right) if self.frame:
                self._show_frame(self.frame.stepped(right))
            case _ if intent == SWAP_ORIGINAL and self.frame:
                self._show_frame(self.frame.swapped())
            case _ if intent == OPEN_IN_CHECK and self.frame:
                self.check_wanted.emit()
            case _:
                return False
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Adds the keys that only a replay uses."""
        key = event.key()
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier and key in _PAGES_WITH_SHIFT:
            self.settlement.turn_page(_PAGES_WITH_SHIFT[key])
            self.notes.turn_page(_PAGES_WITH_SHIFT[key])
        elif key == Qt.Key.Key_Home:
            self.show_row(0)
        elif key == Qt.Key.Key_End:
            self.show_row(len(self._coups) - 1)
        elif key == Qt.Key.Key_Space:
            self.deliver(MoveCursor(right=1))
        elif move := _KEYPAD_MOVES.get(read_key(event)):
            self.deliver(move)
        else:
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        self.roads.set_style(chosen_bead_style())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        QTimer.singleShot(0, self, lambda: self.list.scrollTo(self.list.currentIndex()))

    def _arrange(self) -> None:
        """The list is on the left and the roads along the foot. The felt and the notes share the rest."""
        gap = px(GAP)
        list_width = px(_LIST_WIDTH * theme.text_size())
        self.coup_list.setGeometry(0, 0, list_width, self.height())
        rest = self.rect().adjusted(list_width + gap, 0, 0, 0)
        spare_height = min(int(rest.height() * _ROADS_SHARE), rest.height() - px(_FELT_HEIGHT))
        roads_height = max(px(_LOWEST_ROADS), spare_height)
        self.roads.setGeometry(rest.adjusted(0, rest.height() - roads_height, 0, 0))
        above = rest.adjusted(0, 0, 0, -roads_height - gap)
        self.felt.setGeometry(above.adjusted(0, 0, -px(_NOTES_WIDTH) - gap, 0))
        self._arrange_side(above.adjusted(above.width() - px(_NOTES_WIDTH), 0, 0, 0))

    def _arrange_side(self, side: QRect) -> None:
        """The notes go over the settlement, which a coup with no cards on record does not have."""
        has_settlement = not self.frame or bool(self.frame.coup.coup)
        self.notes.setVisible(bool(self.frame))
        self.settlement.setVisible(has_settlement)
        if not self.frame:
            self.settlement.setGeometry(side)
        elif not has_settlement:
            self.notes.setGeometry(side)
        else:
            notes_height = min(self.notes.height_for(side.width()), int(side.height() * _MOST_NOTES_SHARE))
            self.notes.setGeometry(side.x(), side.y(), side.width(), notes_height)
            self.settlement.setGeometry(side.adjusted(0, notes_height + px(GAP), 0, 0))
