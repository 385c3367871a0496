"""The camera's live picture, with the hands' areas and the cards that it has found."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter

from tablekeeper.camera.sight import HandAreas, LaidCard, Region
from tablekeeper.game.calls import Names
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.camera_feed.feed import CameraFeed
from tablekeeper_ui.kit.brush import Brush, centred_in, cut_top, text_width
from tablekeeper_ui.kit.canvas import Canvas, TouchArea

_INSET = 4
_ADVICE_HEIGHT = 36
_SMALL_TAG = 10
_LARGE_TAG = 16
_LARGE_FROM_WIDTH = 450
_TAG_PADDING = 4


class CameraPicture(Canvas):
    """What the camera sees, or why it sees nothing. While a card is in question, its close-up shows instead."""

    def __init__(self, feed: CameraFeed, names: Names, touched: Callable[[], object] | None = None) -> None:
        super().__init__(tr("Camera"))
        self.feed = feed
        self.names = names
        self._touched = touched
        self._close_up = QImage()
        feed.picture_changed.connect(self.update)
        feed.sight_changed.connect(self.update)

    @property
    def areas(self) -> HandAreas:
        return self.feed.areas

    @property
    def advice(self) -> str:
        flaw = self.feed.sight.flaw
        return flaw.advice if flaw else ""

    def show_close_up(self, jpeg: bytes) -> None:
        """With no bytes, go back to the live picture."""
        self._close_up = QImage.fromData(jpeg) if jpeg else QImage()
        self.update()

    @property
    def _lying(self) -> list[LaidCard]:
        return [laid for laid in self.feed.sight.cards if not laid.gone]

    @property
    def _why_blank(self) -> str:
        return self.feed.trouble or tr("The camera is starting…")

    def describe(self) -> str:
        if self.feed.picture.isNull():
            return self._why_blank
        return " ".join([*(f"{self.names.of(laid.hand)} {_tag_of(laid)}" for laid in self._lying), self.advice]).strip()

    def touch_areas(self) -> list[TouchArea]:
        return [TouchArea("", self.area, self._touched, explain=lambda: self.feed.trouble or self.advice)]

    def _frame_for(self, image: QImage) -> QRectF:
        room = self.area.adjusted(_INSET, _INSET, -_INSET, -_INSET)
        size = QSizeF(image.size()).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
        return centred_in(room, size.width(), size.height())

    @property
    def frame(self) -> QRectF:
        """Where the live picture is drawn."""
        return self._frame_for(self.feed.picture)

    def place_of(self, region: Region) -> QRectF:
        frame = self.frame
        width = (region.right - region.left) * frame.width()
        height = (region.bottom - region.top) * frame.height()
        return QRectF(frame.x() + region.left * frame.width(), frame.y() + region.top * frame.height(), width, height)

    def draw(self, brush: Brush) -> None:
        area = self.area
        in_question = not self._close_up.isNull()
        brush.box(area, theme.WARNING if in_question or self.feed.trouble else theme.PANEL)
        brush.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        if in_question:
            brush.painter.drawImage(self._frame_for(self._close_up), self._close_up)
        elif self.feed.picture.isNull():
            brush.text(area.adjusted(10, 4, -10, -4), self._why_blank, 14, wrap=True)
        else:
            self._draw_live(brush)

    def _draw_live(self, brush: Brush) -> None:
        frame = self.frame
        size = _LARGE_TAG if frame.width() >= _LARGE_FROM_WIDTH else _SMALL_TAG
        brush.painter.drawImage(frame, self.feed.picture)
        for hand, region in self.areas.items():
            place = self.place_of(region).adjusted(1, 1, -1, -1)
            brush.box(place, "", theme.LIGHT_OF[hand], size / 7, radius=2)
            _draw_tag(brush, place, self.names.of(hand), size, theme.LIGHT_OF[hand])
        for laid in self._lying:
            colour = theme.GOOD if laid.sure else theme.ORANGE
            place = self.place_of(laid.region)
            brush.box(place, "", colour, size / 6, radius=2)
            _draw_tag(brush, place, _tag_of(laid), size, colour)
        if self.advice:
            _, band = cut_top(frame, frame.height() - _ADVICE_HEIGHT)
            brush.box(band, theme.WARNING, radius=0)
            brush.text(band.adjusted(4, 0, -4, 0), self.advice, size, wrap=True)


def _tag_of(laid: LaidCard) -> str:
    return laid.card.face if laid.sure and laid.card else "?"


def _draw_tag(brush: Brush, on: QRectF, words: str, size: int, colour: str) -> None:
    tag = QRectF(on.left(), on.top(), text_width(words, size, bold=True) + 2 * _TAG_PADDING, size + _TAG_PADDING)
    brush.box(tag, colour, radius=2)
    brush.text(tag, words, size, theme.INK, bold=True)
