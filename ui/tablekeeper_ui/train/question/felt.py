"""What a question shows on the felt: cards, a layout or the roads, with the prompt."""

from dataclasses import replace

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedWidget

from tablekeeper.betting.bets import Spot
from tablekeeper.entry.intents import PointAtSpot
from tablekeeper.game.coup import Hand, restore
from tablekeeper.house.rules import HouseRules
from tablekeeper.roads.boards import ROWS, read_results
from tablekeeper.table.state import PlayedCoup
from tablekeeper.training.kinds.roads import ROADS
from tablekeeper.training.questions import AnswerForm, PosedQuestion
from tablekeeper.training.skills import Skill
from tablekeeper_ui import theme
from tablekeeper_ui.felt.felt import Cloth, Felt
from tablekeeper_ui.felt.hands import Hands
from tablekeeper_ui.felt.prompt import BAR_HEIGHT, Prompt, PromptBar
from tablekeeper_ui.felt.roads import RoadsPanel
from tablekeeper_ui.felt.scene import Scene
from tablekeeper_ui.inputs.route import send
from tablekeeper_ui.kit.brush import Brush
from tablekeeper_ui.theme import px
from tablekeeper_ui.train.question.close_up import WagerInQuestion

_UPPER_BOARDS_SHARE = 0.56
_BEAD_PLATE_SHARE = 0.34
_PROMPT_HEIGHT = 88
_PROMPT_ZOOM = 1.35
_ONE_HAND_HEIGHT = 290
_TWO_HANDS_HEIGHT = 220
_HANDS_SHARE = 0.4


def scene_of(posed: PosedQuestion, revealed: bool) -> Scene:
    """Until it is revealed, a scene has no totals, no next card and no result."""
    return replace(_plain_scene(posed, revealed), real=posed.question.real)


def _plain_scene(posed: PosedQuestion, revealed: bool) -> Scene:
    rules = posed.rules
    coup = posed.question.coup
    wagers = posed.question.wagers
    if not revealed:
        return Scene(rules, coup, wagers, concealed=True)
    if posed.question.skill in (Skill.TOTAL, Skill.ROADS, Skill.STACK) or restore(coup)[1]:
        return Scene(rules, coup, wagers)
    if not coup.complete:
        return Scene(rules, coup, wagers, next=coup.next_entry(rules.entry_order))
    return Scene(rules, coup, wagers, PlayedCoup(0, coup, rules.in_working_order(rules.settle(wagers, coup))))


class _LargeRoads(RoadsPanel):
    """Two rows of boards, with the one in question framed and, once revealed, its new mark ringed."""

    board = 0
    marked = False

    def places(self) -> list[QRectF]:
        room = self.area.adjusted(10, 30, -10, -10)
        gap = 8
        top = QRectF(room.left(), room.top(), room.width(), (room.height() - gap) * _UPPER_BOARDS_SHARE)
        beads = QRectF(top.left(), top.top(), top.width() * _BEAD_PLATE_SHARE, top.height())
        third = QRectF(
            room.left(), top.bottom() + gap, (room.width() - 2 * gap) / 3, room.bottom() - top.bottom() - gap
        )
        derived = [third.translated(n * (third.width() + gap), 0) for n in range(3)]
        return [beads, top.adjusted(beads.width() + gap, 0, 0, 0), *derived]

    def draw(self, brush: Brush) -> None:
        super().draw(brush)
        place = self.places()[self.board]
        cells = self.roads[self.board]
        brush.box(place.adjusted(-2, -2, 2, 2), "", theme.GOLD, 3.5, 6)
        if self.marked and cells:
            size = place.height() / ROWS
            column = cells[-1].column - self.first_column(self.board, place)
            cell = QRectF(place.left() + column * size, place.top() + cells[-1].row * size, size, size)
            brush.box(cell.adjusted(-1, -1, 1, 1), "", theme.INK, 2.5, 4)


class _FeltWithoutLayout(Cloth):
    """With no wagers to show, the cards or the roads get the whole felt."""

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.hands = Hands(scene)
        self.roads = _LargeRoads()
        self.prompt = PromptBar()
        for part in (self.hands, self.roads, self.prompt):
            part.setParent(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.arrange()

    def arrange(self) -> None:
        room = self.rect().adjusted(px(14), px(12), -px(14), -px(12))
        bar = px(_PROMPT_HEIGHT)
        self.prompt.own_zoom = theme.scale() * _PROMPT_ZOOM
        self.prompt.setGeometry(room.adjusted(0, room.height() - bar, 0, 0))
        above = room.adjusted(0, 0, 0, -bar - px(10))
        self.roads.setGeometry(above)
        if any(view.isHidden() for view in self.hands.views.values()):
            hands = QRect(0, 0, above.width() * 3 // 4, min(above.height(), px(_ONE_HAND_HEIGHT)))
        else:
            hands = QRect(0, 0, above.width(), min(above.height(), px(_TWO_HANDS_HEIGHT)))
        hands.moveCenter(above.center())
        self.hands.setGeometry(hands)


class _FeltOfOneWager(Cloth):
    """The hands, and under them the one wager in question, seen close to."""

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.hands = Hands(scene)
        self.wager = WagerInQuestion()
        self.prompt = PromptBar()
        for part in (self.hands, self.wager, self.prompt):
            part.setParent(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.arrange()

    def arrange(self) -> None:
        room = self.rect().adjusted(px(14), px(9), -px(14), -px(10))
        gap = px(6)
        self.prompt.setGeometry(room.adjusted(px(2), room.height() - px(BAR_HEIGHT), -px(2), 0))
        room.setBottom(self.prompt.y() - gap)
        if not self.hands.isHidden():
            self.hands.setGeometry(room.left(), room.top(), room.width(), int(room.height() * _HANDS_SHARE))
            room.setTop(self.hands.geometry().bottom() + gap)
        self.wager.setGeometry(room)


class QuestionFelt(QStackedWidget):
    """The whole felt for a layout, a close view for one wager, and otherwise a felt without its layout."""

    def __init__(self, rules: HouseRules) -> None:
        super().__init__()
        self.felt = Felt(Scene(rules))
        self.bare = _FeltWithoutLayout(Scene(rules))
        self.close_up = _FeltOfOneWager(Scene(rules))
        self._in_use: Felt | _FeltWithoutLayout | _FeltOfOneWager = self.felt
        for felt in (self.felt, self.bare, self.close_up):
            self.addWidget(felt)
        # In a layout to settle, touching a seat's box of side bets picks the wager in it.
        self.felt.bets.side_bets_wanted.disconnect()
        self.felt.bets.side_bets_wanted.connect(lambda seat: send(self, PointAtSpot(Spot(seat, ""))))

    def show_side_bets(self, spot: Spot) -> None:
        """Open or close a seat's side bets, if the spot is the box that holds them."""
        if not spot.bet:
            self.felt.side_bets.toggle(spot.seat)

    @property
    def prompt(self) -> PromptBar:
        return self._in_use.prompt

    def show_question(self, posed: PosedQuestion, prompt: Prompt, revealed: bool = False) -> None:
        if posed.form is AnswerForm.AMOUNT:
            self._in_use = self.close_up
            self._show_one_wager(posed, revealed)
        elif posed.question.wagers:
            self._in_use = self.felt
            self.felt.show_scene(scene_of(posed, revealed))
        else:
            self._in_use = self.bare
            self._show_without_layout(posed, revealed)
        self.setCurrentWidget(self._in_use)
        self.prompt.show_prompt(prompt)

    def _show_one_wager(self, posed: PosedQuestion, revealed: bool) -> None:
        self.close_up.hands.show_scene(scene_of(posed, revealed))
        self.close_up.hands.setVisible(posed.question.skill is not Skill.STACK)
        self.close_up.wager.show_question(posed, revealed)
        self.close_up.arrange()

    def _show_without_layout(self, posed: PosedQuestion, revealed: bool) -> None:
        question = posed.question
        bare = self.bare
        bare.hands.show_scene(scene_of(posed, revealed))
        bare.hands.setVisible(question.skill is not Skill.ROADS)
        bare.roads.setVisible(question.skill is Skill.ROADS)
        for hand in Hand:
            bare.hands.views[hand].setVisible(question.skill is not Skill.TOTAL or question.about == hand)
        if question.skill is Skill.ROADS:
            scores = read_results(question.results)
            bare.roads.board = ROADS.index(question.about)
            bare.roads.marked = revealed and posed.answer != "none"
            bare.roads.show_scores(scores if revealed else scores[:-1], posed.rules.names)
        bare.arrange()
