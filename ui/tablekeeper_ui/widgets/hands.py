"""The two hands, their totals, and where the next card goes."""

from functools import lru_cache, partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QWidget

from tablekeeper.game.cards import show_cards
from tablekeeper.game.coup import Hand, Place, Winner
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.widgets.brush import Brush
from tablekeeper_ui.widgets.canvas import Canvas, Spot
from tablekeeper_ui.widgets.forms import row
from tablekeeper_ui.widgets.pieces import draw_card, draw_frame, picture
from tablekeeper_ui.widgets.scene import Scene


@lru_cache(maxsize=32)
def _total(total: int, size: int, density: float) -> QPixmap:
    """Qt draws type this large from its outline every time, which is slow."""
    with picture(size, size, density) as (made, brush):
        brush.text(QRectF(0, 0, size, size), str(total), size * 0.96, bold=True)
    return made


class HandView(Canvas):
    touched = Signal()

    def __init__(self, hand: Hand, scene: Scene) -> None:
        super().__init__(scene.rules.names.of(hand))
        self.hand = hand
        self.scene = scene
        self._drawn: object = None

    def show_scene(self, scene: Scene) -> None:
        self.scene, hand = scene, self.hand
        cards, name = scene.coup.hand(hand), scene.rules.names.of(hand)
        drawn = (name, cards, self._verdict(), scene.next is hand, scene.aim is hand, scene.asked, scene.concealed)
        if drawn != self._drawn:
            self._drawn = drawn
            self.setAccessibleName(name)
            self.setAccessibleDescription(show_cards(cards))
            self.update()

    def spots(self) -> list[Spot]:
        return [Spot(self.hand, self.area, self.touched.emit)]

    def _verdict(self) -> str:
        result = self.scene.result
        if result is None:
            return ""
        if result.void:
            return tr("VOID")
        if result.coup.leader is Winner.TIE:
            return self.scene.rules.names.of(Winner.TIE).upper()
        return tr("WINS") if result.coup.leader.value == self.hand.value else ""

    def draw(self, brush: Brush) -> None:
        scene, hand, box = self.scene, self.hand, self.area.adjusted(2, 2, -2, -2)
        cards, verdict, height = scene.coup.hand(hand), self._verdict(), box.height()
        void = bool(scene.result and scene.result.void)
        if scene.aim is hand:
            brush.box(box, "#30000000", theme.TEXT, 3, 12, dashed=True)
        elif verdict and not void:
            draw_frame(brush, box, "#30000000", theme.GOLD, 3, 12)
        else:
            draw_frame(brush, box, "#30000000", theme.GOLD if scene.next is hand else theme.FELT_LINE, 1, 12)
        side = box.width() * 0.26
        words = partial(QRectF, box.left() + 8)
        name = scene.rules.names.of(hand).upper()
        brush.text(words(height * 0.07, side - 8, height * 0.18), name, height * 0.125, theme.LIGHT_OF[hand], bold=True)
        if cards and not scene.concealed:
            place = words(height * 0.24, side - 8, height * 0.56)
            brush.stamp(_total(scene.coup.total(hand), round(place.height()), brush.density), place.center())
        brush.text(words(height * 0.79, side - 8, height * 0.17), verdict, height * 0.115, theme.GOLD, bold=True)
        self._draw_cards(brush, box.adjusted(side + 8, 0, -12, 0))

    def _draw_cards(self, brush: Brush, room: QRectF) -> None:
        scene, cards = self.scene, self.scene.coup.hand(self.hand)
        # The third card lies sideways. A misdealt hand may hold more.
        extra = max(1, len(cards) - 2)
        tall = min(room.height() * 0.74, (room.width() - 10 - 14 * extra) / (1.44 + extra))
        wide, middle = tall * 0.72, room.center().y()
        places = [QRectF(room.left() + index * (wide + 8), middle - tall / 2, wide, tall) for index in range(2)]
        places += [
            QRectF(places[1].right() + 14 + n * (tall + 14), middle - wide / 2, tall, wide) for n in range(extra)
        ]
        for position, place in enumerate(places):
            if position < len(cards):
                draw_card(brush, place, cards[position])
                if scene.asked == Place(self.hand, position):
                    brush.box(place.adjusted(-3, -3, 3, 3), "", theme.GOLD, 4, 9)
            elif position == len(cards) and scene.next is self.hand:
                brush.box(place, "#30e8c468", theme.GOLD, 2.5, 7, dashed=True)
                brush.text(place.adjusted(4, 0, -4, 0), tr("NEXT"), tall * 0.17, theme.GOLD, bold=True)
            elif position < 2:
                draw_frame(brush, place, "", "#50ffffff", 1, 7)


class Hands(QWidget):
    """Player on the left, Banker on the right."""

    touched = Signal(object)

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.views = {hand: HandView(hand, scene) for hand in Hand}
        for hand, view in self.views.items():
            view.touched.connect(partial(self.touched.emit, hand))
        self.setLayout(row(*self.views.values()))

    def show_scene(self, scene: Scene) -> None:
        for view in self.views.values():
            view.show_scene(scene)
