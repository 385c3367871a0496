"""The two hands, their totals, and where the next card goes."""

from functools import lru_cache, partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from tablekeeper.entry.intents import Aim, PointAtCard
from tablekeeper.game.cards import Card, show_cards
from tablekeeper.game.coup import CardPlace, Hand, Winner
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.felt.entry_sign import SIGN_WIDTH, EntrySign
from tablekeeper_ui.felt.pieces import draw_card, draw_frame, picture
from tablekeeper_ui.felt.pip_cards import draw_pip_card
from tablekeeper_ui.felt.scene import Scene
from tablekeeper_ui.inputs.route import send
from tablekeeper_ui.kit.brush import Brush, cut_top
from tablekeeper_ui.kit.canvas import Canvas, TouchArea
from tablekeeper_ui.kit.layouts import row

# The name, the total and the verdict stand in a column on the left, which takes this share of the width.
_WORDS_SHARE = 0.26
_CARD_HEIGHT_SHARE = 0.74
_CARD_WIDTH_TO_HEIGHT = 0.72
_BETWEEN_CARDS = 8
_BEFORE_A_SIDEWAYS_CARD = 14
_BESIDE_SIGN = 6
# Of the name and the verdict. In a low frame they take a larger share of the height, to stay readable.
_WORDS_SHARE_OF_HEIGHT = 0.12
_MOST_WORDS_SHARE_OF_HEIGHT = 0.15
_READABLE_WORDS = 15
_CORNER = 12
_CHOSEN_RIM = 5
_CHOSEN_TAG_HEIGHT = 16
_CHOSEN_TAG_SIZE = 11
_NEXT = "next"


class _Band(NamedTuple):
    """A part of the column of words, in shares of the whole height."""

    top: float
    height: float


_NAME = _Band(0.07, 0.17)
_TOTAL = _Band(0.24, 0.56)
_VERDICT = _Band(0.77, 0.17)


@lru_cache(maxsize=32)
def _total_picture(total: int, size: int, density: float) -> QPixmap:
    """Qt draws type this large from its outline every time, which is slow."""
    with picture(size, size, density) as (made, brush):
        brush.text(QRectF(0, 0, size, size), str(total), size * 0.96, bold=True)
    return made


class HandView(Canvas):
    """One hand in its frame. Touching it aims the next card there, and touching a card picks that card."""

    def __init__(self, hand: Hand, scene: Scene) -> None:
        super().__init__(scene.rules.names.of(hand))
        self.hand = hand
        self.scene = scene
        self._frame_shown = self._frame()
        self._slots_shown = self._slots()

    @property
    def _cards(self) -> tuple[Card, ...]:
        return self.scene.coup.hand(self.hand)

    def _frame(self) -> object:
        """All that the picture depends on besides its slots."""
        scene = self.scene
        name = scene.rules.names.of(self.hand)
        marks = scene.aim is self.hand, scene.asked, scene.chosen_card
        return name, self._verdict(), marks, scene.concealed, scene.real, len(self._slots())

    def _slots(self) -> list[str | None]:
        """What lies in each place: a card, the mark for the next one, or nothing."""
        slots: list[str | None] = [*self._cards, _NEXT if self.scene.next is self.hand else None, None, None]
        return slots[: max(3, len(self._cards))]

    def show_scene(self, scene: Scene) -> None:
        """Repaints only what has changed, since this happens at every card."""
        old_cards = self._cards
        old_slots = self._slots_shown
        self.scene = scene
        self._slots_shown = self._slots()
        frame = self._frame()
        if frame != self._frame_shown:
            self._frame_shown = frame
            self.setAccessibleName(scene.rules.names.of(self.hand))
            self.update()
        elif self._slots_shown != old_slots:
            if self._cards != old_cards:
                self.redraw(self._band(_TOTAL))
            for place, before, now in zip(self._card_places(), old_slots, self._slots_shown, strict=True):
                if before != now:
                    self.redraw(place.adjusted(-3, -4, 3, 4))

    def touch_areas(self) -> list[TouchArea]:
        whole_hand = TouchArea(self.hand, self.area, partial(send, self, Aim(self.hand)))
        if self.scene.concealed or self.scene.betting is None:
            return [whole_hand]
        cards = [CardPlace(self.hand, position) for position in range(len(self._cards))]
        on_cards = zip(cards, self._card_places(), strict=False)
        return [
            *(TouchArea(card, place, partial(send, self, PointAtCard(card))) for card, place in on_cards),
            whole_hand,
        ]

    def describe(self) -> str:
        parts = [show_cards(self._cards)]
        if self._cards and not self.scene.concealed:
            parts.append(tr("total {total}", total=self.scene.coup.total(self.hand)))
        parts.append(self._verdict())
        return ", ".join(filter(None, parts))

    def _verdict(self) -> str:
        result = self.scene.result
        if result is None:
            return ""
        if result.void:
            return tr("VOID")
        if result.coup.leader is Winner.TIE:
            return self.scene.rules.names.of(Winner.TIE).upper()
        return tr("WINS") if result.coup.leader.value == self.hand.value else ""

    def _band(self, band: _Band) -> QRectF:
        area = self.area
        return QRectF(10, area.height() * band.top, area.width() * _WORDS_SHARE - 8, area.height() * band.height)

    def _card_places(self) -> list[QRectF]:
        """The third card lies sideways. A misdealt hand may hold more."""
        room = self.area.adjusted(self.area.width() * _WORDS_SHARE + 10, 2, -14, -2)
        sideways = max(1, len(self._cards) - 2)
        width_for_cards = room.width() - 10 - _BEFORE_A_SIDEWAYS_CARD * sideways
        long = min(room.height() * _CARD_HEIGHT_SHARE, width_for_cards / (2 * _CARD_WIDTH_TO_HEIGHT + sideways))
        short = long * _CARD_WIDTH_TO_HEIGHT
        middle = room.center().y()
        first = QRectF(room.left(), middle - long / 2, short, long)
        second = first.translated(short + _BETWEEN_CARDS, 0)
        third = QRectF(second.right() + _BEFORE_A_SIDEWAYS_CARD, middle - short / 2, long, short)
        step = long + _BEFORE_A_SIDEWAYS_CARD
        return [first, second, *(third.translated(index * step, 0) for index in range(sideways))]

    def draw(self, brush: Brush) -> None:
        scene = self.scene
        box = self.area.adjusted(2, 2, -2, -2)
        verdict = self._verdict()
        if scene.aim is self.hand:
            brush.box(box, theme.SHADE, theme.TEXT, 3, _CORNER, dashed=True)
        elif verdict and not (scene.result and scene.result.void):
            draw_frame(brush, box, theme.SHADE, theme.GOLD, 3, _CORNER)
        else:
            draw_frame(brush, box, theme.SHADE, theme.FELT_LINE, 1, _CORNER)
        if self.needs(self._band(_NAME).adjusted(0, 0, 0, -2)):
            name = scene.rules.names.of(self.hand).upper()
            brush.text(
                self._band(_NAME),
                name,
                _words_size(box),
                theme.LIGHT_OF[self.hand],
                bold=True,
            )
        if self._cards and not scene.concealed:
            place = self._band(_TOTAL)
            total = _total_picture(scene.coup.total(self.hand), round(place.height()), brush.density)
            brush.stamp(total, place.center())
        if verdict:
            brush.text(self._band(_VERDICT), verdict, _words_size(box), theme.GOLD, bold=True)
        self._draw_cards(brush)

    def _draw_cards(self, brush: Brush) -> None:
        cards = self._cards
        draw = draw_pip_card if self.scene.real else draw_card
        for position, place in enumerate(self._card_places()):
            if position < len(cards):
                draw(brush, place, cards[position])
                if self.scene.asked == CardPlace(self.hand, position):
                    brush.box(place.adjusted(-3, -3, 3, 3), "", theme.GOLD, 4, 9)
                if self.scene.chosen_card == CardPlace(self.hand, position):
                    _draw_chosen_mark(brush, place)
            elif position == len(cards) and self.scene.next is self.hand:
                draw_frame(brush, place, theme.GOLD_TINT, theme.GOLD, 2.5, 7, dashed=True)
                size = max(place.width(), place.height()) * 0.17
                brush.text(place.adjusted(4, 0, -4, 0), tr("NEXT"), size, theme.GOLD, bold=True, narrow=True)
            elif position < 2:
                draw_frame(brush, place, "", theme.FAINT_LINE, 1, 7)


def _words_size(frame: QRectF) -> float:
    readable = min(_READABLE_WORDS, frame.height() * _MOST_WORDS_SHARE_OF_HEIGHT)
    return max(readable, frame.height() * _WORDS_SHARE_OF_HEIGHT)


def _draw_chosen_mark(brush: Brush, card: QRectF) -> None:
    """A rim and a tag on the card that the next card key replaces."""
    rim = card.adjusted(-_CHOSEN_RIM, -_CHOSEN_RIM, _CHOSEN_RIM, _CHOSEN_RIM)
    brush.box(rim, "", theme.ENTERING, 4, _CORNER)
    _, tag = cut_top(rim.translated(0, _CHOSEN_RIM), rim.height() - _CHOSEN_TAG_HEIGHT)
    brush.box(tag, theme.ENTERING, radius=_CHOSEN_RIM)
    brush.text(tag, tr("CHANGE"), _CHOSEN_TAG_SIZE, theme.INK, bold=True, narrow=True)


class Hands(QWidget):
    """Player on the left, Banker on the right. Where cards and bets are entered, a sign stands between them."""

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.views = {hand: HandView(hand, scene) for hand in Hand}
        self.sign = EntrySign()
        self.sign.setFixedWidth(theme.px(SIGN_WIDTH))
        self.setLayout(row(self.views[Hand.PLAYER], self.sign, self.views[Hand.BANKER], spacing=_BESIDE_SIGN))
        self.sign.hide()
        self.show_scene(scene)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.sign.setFixedWidth(theme.px(SIGN_WIDTH))

    def show_scene(self, scene: Scene) -> None:
        for view in self.views.values():
            view.show_scene(scene)
        self.sign.show_betting(scene.betting)
        # Once shown it keeps its place, so that the cards never move.
        if scene.betting is not None:
            self.sign.show()
