"""The home's tiles: each drill with a picture and the trainee's score, and the other activities."""

from itertools import product

from PySide6.QtCore import QPointF, QRectF, Qt

from tablekeeper.game.cards import CARDS
from tablekeeper.house.rules import HouseRules
from tablekeeper.roads.boards import Colour
from tablekeeper.text import tr, trn
from tablekeeper.training.skills import Skill
from tablekeeper.training.summary import AnswerTally
from tablekeeper_ui import theme
from tablekeeper_ui.felt.pieces import draw_card, draw_chip
from tablekeeper_ui.felt.road_marks import DERIVED_SHAPES, derived_mark, mark_picture
from tablekeeper_ui.kit.brush import LEFT, RIGHT, Brush
from tablekeeper_ui.kit.forms import plain_tooltip
from tablekeeper_ui.kit.tile import Tile
from tablekeeper_ui.train.score_format import score_colour, show_tally

_PICTURE = 64
_TOP_LEFT = int(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)


class DrillTile(Tile):
    def __init__(self, skill: Skill, key: str, rules: HouseRules) -> None:
        super().__init__(skill.label, key)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.skill, self._rules = skill, rules
        self._score, self._due, self._refusal, self._suggested = AnswerTally(), 0, "", False

    def show_state(self, rules: HouseRules, score: AnswerTally, due: int, refusal: str, suggested: bool) -> None:
        self._rules, self._score, self._due, self._refusal, self._suggested = rules, score, due, refusal, suggested
        self.setAccessibleDescription(refusal or (show_tally(score) if score.asked else self.skill.summary))
        self.setToolTip(
            plain_tooltip(
                tr("Your latest {count} answers: how many were right, and how long each took.", count=score.asked)
            )
            if score.asked
            else ""
        )
        self.update()

    def draw(self, brush: Brush, area: QRectF) -> None:
        lit = self.isDown() or self.underMouse()
        line = theme.GOLD if self._suggested else theme.FELT_LINE
        brush.box(area, theme.WHITE_TINT if lit else theme.SHADE, line, 2.5 if self._suggested else 1, 12)
        self.draw_key(brush, QRectF(10, 10, 28, 28))
        brush.painter.save()
        brush.painter.setOpacity(0.35 if self._refusal else 1)
        brush.painter.translate(area.center().x(), (area.height() - 80) / 2 + 4)
        _draw_picture(brush, self.skill, self._rules)
        brush.painter.restore()
        words = QRectF(12, area.bottom() - 84, area.width() - 22, 26)
        brush.text(words, self.words, 19, theme.FELT_TEXT if self._refusal else theme.TEXT, bold=True)
        if self._refusal:
            brush.text(words.adjusted(0, 26, 0, 50), self._refusal, 13, theme.FELT_TEXT, wrap=True)
            return
        brush.text(words.adjusted(0, 25, 0, 19), self.skill.summary, 13, theme.FELT_TEXT)
        self._draw_score(brush, words.adjusted(0, 50, 0, 44))

    def _draw_score(self, brush: Brush, line: QRectF) -> None:
        if not self._score.asked:
            return
        colour, bar = score_colour(self._score), QRectF(line.left(), line.bottom() + 1, line.width(), 4)
        brush.text(line.adjusted(0, 0, -line.width() / 2, 0), show_tally(self._score), 13, colour, LEFT, bold=True)
        brush.box(bar, theme.SHADOW, radius=2)
        brush.box(bar.adjusted(0, 0, bar.width() * (self._score.percent - 100) / 100, 0), colour, radius=2)
        if self._due:
            due = trn("{n} to review", "{n} to review", self._due)
            brush.text(line.adjusted(line.width() / 2, 0, 0, 0), due, 13, theme.GOLD, RIGHT, bold=True)


def _draw_picture(brush: Brush, skill: Skill, rules: HouseRules) -> None:
    """Centred on the origin."""
    chips = sorted(chip.value for chip in rules.chips if chip.value >= rules.currency.unit) or [rules.chips[0].value]

    def cards(*names: str, left: float) -> None:
        for place, name in enumerate(names):
            draw_card(brush, QRectF(left + place * 51, -_PICTURE / 2, 46, _PICTURE), CARDS[name])

    def chip(x: float, y: float, place: int, size: int = 52) -> None:
        draw_chip(brush, QPointF(x, y), size, chips[min(place, len(chips) - 1)], rules)

    def sign(text: str, place: QRectF, size: int = 30) -> None:
        brush.text(place, text, size, theme.GOLD, bold=True)

    match skill:
        case Skill.TOTAL:
            cards("7h", "8s", left=-76)
            sign("= 5", QRectF(26, -24, 64, 48))
        case Skill.THIRD_CARD:
            cards("Kc", "3d", left=-84)
            brush.box(slot := QRectF(20, -23, _PICTURE, 46), theme.GOLD_TINT, theme.GOLD, 2, 6, dashed=True)
            sign("?", slot)
        case Skill.CALL:
            brush.box(bubble := QRectF(-66, -30, 132, 54), theme.PAPER, radius=16)
            brush.disc(QPointF(-46, 29), 6, theme.PAPER)
            brush.disc(QPointF(-58, 38), 3.5, theme.PAPER)
            brush.text(bubble, "“9–2”", 28, theme.INK, bold=True)
        case Skill.COMMISSION:
            chip(-26, 0, 4, 60)
            sign("%", QRectF(10, -26, 56, 52), 42)
        case Skill.PAYOUT:
            for place, x in enumerate((-56, 0, 56)):
                chip(x, 0, 4 - place)
        case Skill.LAYOUT:
            for place in range(6):
                box = QRectF(place % 3 * 54 - 80, place // 3 * 40 - 39, 51, 37)
                brush.box(box, "", theme.FELT_LINE, radius=6)
                if place % 2 == 0:
                    chip(box.center().x(), box.center().y(), 2 + place // 2, 31)
        case Skill.SPOT_ERROR:
            cards("Qh", "7c", left=-84)
            draw_card(brush, extra := QRectF(20, -23, _PICTURE, 46), CARDS["2d"])
            brush.box(extra.adjusted(-4, -4, 4, 4), "", theme.BAD, 3, 9)
        case Skill.ROADS:
            # The three kinds of mark, not a road: a road would need its caption.
            brush.box(QRectF(-69, -_PICTURE / 2 - 4, 138, _PICTURE + 8), theme.PAPER, radius=6)
            for (column, shape), (row, colour) in product(enumerate(DERIVED_SHAPES), enumerate(Colour)):
                picture = mark_picture(derived_mark(shape, colour), 28, brush.density)
                brush.stamp(picture, QPointF(column * 42 - 42, row * 32 - 16))


class PageTile(Tile):
    def __init__(self, words: str, summary: str, key: str) -> None:
        super().__init__(words, key)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleDescription(summary)

    def draw(self, brush: Brush, area: QRectF) -> None:
        brush.box(area, self.fill, radius=10)
        self.draw_key(brush, QRectF(12, area.center().y() - 14, 28, 28))
        words = QRectF(52, area.center().y() - 29, area.width() - 60, 26)
        brush.text(words, self.words, 18, theme.TEXT if self.isEnabled() else theme.MUTED, LEFT, bold=True)
        brush.text(
            words.adjusted(0, 28, 0, 36), self.accessibleDescription(), 13, theme.FELT_TEXT, _TOP_LEFT, wrap=True
        )
