"""A verdict, drawn large."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtWidgets import QSizePolicy

from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.check.verdict import DebtLine, Verdict
from tablekeeper_ui.felt.pieces import draw_chip
from tablekeeper_ui.kit.brush import LEFT, RIGHT, Brush
from tablekeeper_ui.kit.canvas import Canvas
from tablekeeper_ui.theme import px

_WIDTH = 300
_HEIGHT = 214
_HEADLINE_HEIGHT = 44
_LARGE_HEIGHT = 106
_LONE_HEADLINE_SIZE = 30
_HEADLINE_SIZE = 26
_LARGE_SIZE = 100
# With no chips beneath, the words move down to the middle.
_DROP_WITHOUT_CHIPS = 18
_MOST_DEBTS = 5
_DEBTOR_SIZE = 20
_DEBTOR_SHARE = 0.59
_AMOUNT_TO_LINE = 0.7
_WIDEST_STACK = 74
_LARGEST_CHIP = 40
_CHIP_TO_STACK = 0.58
_COUNT_SIZE = 15


class Banner(Canvas):
    """The headline over the amount and its chips, or over a line for each seat."""

    def __init__(self, rules: HouseRules) -> None:
        super().__init__(tr("Verdict"))
        self.verdict = Verdict("")
        self._rules = rules
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(_WIDTH), px(_HEIGHT))

    def show_verdict(self, verdict: Verdict, rules: HouseRules) -> None:
        self.verdict = verdict
        self._rules = rules
        self.update()

    def describe(self) -> str:
        debts = [f"{debt.who} {debt.amount}" for debt in self.verdict.debts]
        return " ".join(filter(None, [self.verdict.headline, self.verdict.large, *debts]))

    def draw(self, brush: Brush) -> None:
        verdict = self.verdict
        answered = bool(verdict.large or verdict.debts)
        frame = self.area.adjusted(1, 1, -1, -1)
        brush.box(frame, theme.RAISED, verdict.colour if answered else "", width=2, radius=12)
        room = frame.adjusted(14, 8, -14, -6)
        if not answered:
            brush.text(room, verdict.headline, _LONE_HEADLINE_SIZE, verdict.colour, bold=True, wrap=True)
            return
        if not verdict.chips and not verdict.debts:
            room.translate(0, _DROP_WITHOUT_CHIPS)
        headline = QRectF(room.left(), room.top(), room.width(), _HEADLINE_HEIGHT)
        brush.text(headline, verdict.headline, _HEADLINE_SIZE, bold=True, wrap=True)
        below = room.adjusted(0, _HEADLINE_HEIGHT, 0, 0)
        if verdict.debts:
            _draw_debts(brush, below, verdict.debts)
            return
        large = QRectF(below.left(), below.top(), below.width(), _LARGE_HEIGHT)
        brush.text(large, verdict.large, _LARGE_SIZE, verdict.colour, bold=True)
        self._draw_chips(brush, below.adjusted(0, _LARGE_HEIGHT, 0, 0))

    def _draw_chips(self, brush: Brush, place: QRectF) -> None:
        stacks = self._rules.change(self.verdict.chips).stacks
        width = min(_WIDEST_STACK, place.width() / max(1, len(stacks)))
        size = min(_LARGEST_CHIP, width * _CHIP_TO_STACK)
        left = place.center().x() - width * len(stacks) / 2
        for chip, count in stacks:
            draw_chip(brush, QPointF(left + size / 2, place.center().y()), size, chip.value, self._rules)
            beside = QRectF(left + size + 2, place.top(), width - size, place.height())
            brush.text(beside, f"×{count}", _COUNT_SIZE, align=LEFT)
            left += width


def _draw_debts(brush: Brush, place: QRectF, debts: tuple[DebtLine, ...]) -> None:
    if len(debts) > _MOST_DEBTS:
        debts = (*debts[: _MOST_DEBTS - 1], DebtLine(tr("The rest are below"), "…"))
    height = place.height() / len(debts)
    split = place.width() * _DEBTOR_SHARE
    for index, debt in enumerate(debts):
        top = place.top() + index * height
        brush.text(QRectF(place.left(), top, split, height), debt.who, _DEBTOR_SIZE, align=LEFT, bold=True)
        amount = QRectF(place.left() + split, top, place.width() - split, height)
        brush.text(amount, debt.amount, height * _AMOUNT_TO_LINE, theme.GOLD, RIGHT, bold=True)
