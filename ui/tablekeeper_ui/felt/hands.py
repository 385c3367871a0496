"""The two hands, their totals, and where the next card goes."""

from functools import lru_cache, partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QWidget

from tablekeeper.game.cards import show_cards
from tablekeeper.game.coup import CardPlace, Hand, Winner
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.felt.pieces import draw_card, draw_frame, picture
from tablekeeper_ui.felt.scene import Scene
from tablekeeper_ui.kit.brush import Brush
from tablekeeper_ui.kit.canvas import Canvas, TouchArea
from tablekeeper_ui.kit.layouts import row

_SHADE = theme.SHADE
_WORDS = 0.26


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
        self._drawn: list[object] = []

    def show_scene(self, scene: Scene) -> None:
        old_cards, self.scene, hand = self.scene.coup.hand(self.hand), scene, self.hand
        cards, name = scene.coup.hand(hand), scene.rules.names.of(hand)
        coming = [tr("NEXT")] if scene.next is hand else []
        frame = (name, self._verdict(), scene.aim is hand, scene.asked, scene.concealed, max(3, len(cards)))
        old, self._drawn = self._drawn, [frame, *[*cards, *coming, None, None, None][: max(3, len(cards))]]
        if old == self._drawn:
            return
        self.setAccessibleName(name)
        self.setAccessibleDescription(show_cards(cards))
        if old[:1] != [frame]:
            self.update()
            return
        if cards != old_cards:
            self.redraw(self._words(0.24, 0.56))
        for place, before, now in zip(self._places(), old[1:], self._drawn[1:], strict=True):
            if before != now:
                self.redraw(place.adjusted(-3, -4, 3, 4))

    def touch_areas(self) -> list[TouchArea]:
        return [TouchArea(self.hand, self.area, self.touched.emit)]

    def _verdict(self) -> str:
        result = self.scene.result
        if result is None:
            return ""
        if result.void:
            return tr("VOID")
        if result.coup.leader is Winner.TIE:
            return self.scene.rules.names.of(Winner.TIE).upper()
        return tr("WINS") if result.coup.leader.value == self.hand.value else ""

    def _words(self, top: float, height: float) -> QRectF:
        """A band of the column on the left, in parts of the whole height."""
        area = self.area
        return QRectF(10, area.height() * top, area.width() * _WORDS - 8, area.height() * height)

    def _places(self) -> list[QRectF]:
        """The third card lies sideways. A misdealt hand may hold more."""
        room = self.area.adjusted(self.area.width() * _WORDS + 10, 2, -14, -2)
        extra = max(1, len(self.scene.coup.hand(self.hand)) - 2)
        tall = min(room.height() * 0.74, (room.width() - 10 - 14 * extra) / (1.44 + extra))
        wide, middle = tall * 0.72, room.center().y()
        places = [QRectF(room.left() + index * (wide + 8), middle - tall / 2, wide, tall) for index in range(2)]
        left = places[1].right() + 14
        return places + [QRectF(left + index * (tall + 14), middle - wide / 2, tall, wide) for index in range(extra)]

    def draw(self, brush: Brush) -> None:
        scene, hand, box = self.scene, self.hand, self.area.adjusted(2, 2, -2, -2)
        verdict, height = self._verdict(), box.height()
        if scene.aim is hand:
            brush.box(box, _SHADE, theme.TEXT, 3, 12, dashed=True)
        elif verdict and not (scene.result and scene.result.void):
            draw_frame(brush, box, _SHADE, theme.GOLD, 3, 12)
        else:
            draw_frame(brush, box, _SHADE, theme.FELT_LINE, 1, 12)
        if self.needs((top := self._words(0.06, 0.18)).adjusted(0, 0, 0, -2)):
            brush.text(top, scene.rules.names.of(hand).upper(), height * 0.125, theme.LIGHT_OF[hand], bold=True)
        if scene.coup.hand(hand) and not scene.concealed:
            place = self._words(0.24, 0.56)
            brush.stamp(_total(scene.coup.total(hand), round(place.height()), brush.density), place.center())
        if verdict:
            brush.text(self._words(0.79, 0.17), verdict, height * 0.115, theme.GOLD, bold=True)
        self._draw_cards(brush)

    def _draw_cards(self, brush: Brush) -> None:
        scene, cards = self.scene, self.scene.coup.hand(self.hand)
        for position, place in enumerate(self._places()):
            if position < len(cards):
                draw_card(brush, place, cards[position])
                if scene.asked == CardPlace(self.hand, position):
                    brush.box(place.adjusted(-3, -3, 3, 3), "", theme.GOLD, 4, 9)
            elif position == len(cards) and scene.next is self.hand:
                draw_frame(brush, place, theme.GOLD_TINT, theme.GOLD, 2.5, 7, dashed=True)
                size = max(place.width(), place.height()) * 0.17
                brush.text(place.adjusted(4, 0, -4, 0), tr("NEXT"), size, theme.GOLD, bold=True)
            elif position < 2:
                draw_frame(brush, place, "", theme.FAINT_LINE, 1, 7)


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
