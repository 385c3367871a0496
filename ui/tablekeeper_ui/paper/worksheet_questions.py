"""One question in its frame: the cards or the board, and somewhere to put the answer. Nothing here knows it."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF

from tablekeeper.game.cards import Card
from tablekeeper.game.coup import Hand
from tablekeeper.roads.boards import NAMES, ROWS, build_roads, read_results
from tablekeeper.text import localise, tr
from tablekeeper.training.kinds.roads import ROADS
from tablekeeper.training.questions import AnswerForm, PosedQuestion, show_wager
from tablekeeper.training.skills import Skill
from tablekeeper_ui.felt.pieces import draw_card
from tablekeeper_ui.felt.road_marks import draw_board, hidden_columns, marks_of
from tablekeeper_ui.kit.brush import LEFT, Brush, text_width
from tablekeeper_ui.paper.worksheet_booklet import BLACK, GREY, RULE, Strip, beside, space, stacked, words

ACROSS = {Skill.TOTAL: 4, Skill.THIRD_CARD: 3, Skill.COMMISSION: 3, Skill.PAYOUT: 3}
CARD_STEP, _CARD_WIDTH, _CARD_HEIGHT = 30, 27, 38
_MARGIN, _PADDING, _GUTTER, _TICK = 3, 7, 14, 15
_CELL = 15
_BOX = QSizeF(11, 11)


def framed(number: int, posed: PosedQuestion, width: float) -> Strip:
    inset = _MARGIN + _PADDING
    body = _body(posed, width - 2 * inset)

    def draw(brush: Brush, place: QRectF) -> None:
        frame = place.adjusted(_MARGIN, 2 * _MARGIN + 2, -_MARGIN, -_MARGIN)
        brush.box(frame, "", RULE, 0.8, 5)
        tab = QRectF(frame.left() + _PADDING, frame.top() - 7, text_width(str(number), 10, True) + 10, 14)
        brush.box(tab, BLACK, radius=7)
        brush.text(tab, str(number), 10, "#ffffff", bold=True)
        body.draw(brush, frame.adjusted(_PADDING, 9, -_PADDING, 0))

    return Strip(body.height + 24, draw)


def card_row(cards: Sequence[Card | None]) -> Strip:
    """None is a card of any rank. More than six overlap, the first on top."""

    def draw(brush: Brush, place: QRectF) -> None:
        step = min(CARD_STEP, 5 * CARD_STEP / max(1, len(cards) - 1))
        for index, card in reversed(list(enumerate(cards))):
            face = QRectF(place.left() + index * step, place.top(), _CARD_WIDTH, _CARD_HEIGHT)
            draw_card(brush, face, card)
            brush.box(face, "", BLACK, 0.7, 2.5)

    return Strip(_CARD_HEIGHT + 5, draw)


def _body(posed: PosedQuestion, width: float) -> Strip:
    question, rules = posed.question, posed.rules
    if question.skill is Skill.ROADS:
        asked = words(posed.hint, width), words(posed.prompt, width, bold=True, gap=4)
        return stacked(_board(posed), *asked, _choices(posed, width))
    hands = [
        stacked(_line(rules.names.of(hand), 10, GREY), card_row(cards))
        for hand in Hand
        if (cards := question.coup.hand(hand))
    ]
    if question.skill is Skill.TOTAL:
        return beside((width - 44, hands[0]), (44, stacked(space(14), _blank(_CARD_HEIGHT))))
    table = beside((width / 2, hands[0]), (_GUTTER, Strip(0, _divide)), (width / 2 - _GUTTER, hands[1]))
    if posed.form is AnswerForm.CHOICE:
        return stacked(table, _choices(posed, width))
    if posed.form is AnswerForm.AMOUNT:
        (wager,), room = question.wagers, width / 2
        stake = words(tr("Stake {stake}", stake=rules.currency.brief(wager.stake)), room, gap=0)
        placed = stacked(words(rules.label(wager.bet), room, bold=True, gap=1), stake)
        return stacked(table, beside((room, placed), (room, _blank(27))))
    wagers = [show_wager(wager, rules) for wager in question.wagers]
    widths = (38, width - 148, 110)
    header = _line(tr("Order"), 9, GREY), space(0), _line(tr("Take or pay"), 9, GREY)
    rows = [(_blank(21), stacked(space(3), words(f" {wager}", widths[1])), _blank(21)) for wager in wagers]
    return stacked(table, *(beside(*zip(widths, row, strict=True)) for row in (header, *rows)))


def _divide(brush: Brush, place: QRectF) -> None:
    brush.line(place.topLeft() + QPointF(0, 2), place.bottomLeft() - QPointF(0, 5), GREY, 0.8)


def _line(text: str, size: int, colour: str) -> Strip:
    return Strip(size + 4, lambda brush, place: brush.text(place.adjusted(0, 0, -2, -1), text, size, colour, LEFT))


def _blank(height: int) -> Strip:
    def draw(brush: Brush, place: QRectF) -> None:
        brush.box(QRectF(place.left(), place.top(), place.width() - 2, height), "", GREY, 0.8, 3)

    return Strip(height + 3, draw)


def _choices(posed: PosedQuestion, width: float) -> Strip:
    """On one line if they fit."""
    box = Strip(0, lambda brush, place: brush.box(QRectF(place.topLeft() + QPointF(0, 1), _BOX), "", BLACK, 0.8, 2))
    texts = [choice.text for choice in posed.choices]
    needed = [_TICK + text_width(text, 11) + 4 for text in texts]
    spare = (width - sum(needed)) / max(1, len(texts) - 1)
    widths = [each + spare for each in needed] if spare >= 0 else [width] * len(texts)
    ticks = [
        beside((_TICK, box), (room, words(text, room - _TICK, gap=3))) for text, room in zip(texts, widths, strict=True)
    ]
    return beside(*zip(widths, ticks, strict=True)) if spare >= 0 else stacked(*ticks)


def _board(posed: PosedQuestion) -> Strip:
    """The derived roads are read off the big road, so it is shown for them."""
    board = min(1, ROADS.index(posed.question.about))
    cells = marks_of(build_roads(read_results(posed.question.results)[:-1]))[board]

    def draw(brush: Brush, place: QRectF) -> None:
        grid = QRectF(place.left(), place.top() + 1, place.width(), ROWS * _CELL)
        draw_board(brush, grid, localise(NAMES[board]), cells, hidden_columns(grid, cells))

    return Strip(ROWS * _CELL + 6, draw)
