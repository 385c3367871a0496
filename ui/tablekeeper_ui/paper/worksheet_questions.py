"""One question in its frame: the cards or the board, and a place to answer. The answer itself is never drawn."""

from collections.abc import Sequence

from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSizeF

from tablekeeper.betting.bets import Wager
from tablekeeper.betting.stacks import FULL_PILE
from tablekeeper.game.cards import Card
from tablekeeper.game.coup import Hand
from tablekeeper.house.chip_words import staked_chips
from tablekeeper.roads.boards import NAMES, ROWS, build_roads, read_results
from tablekeeper.text import localise, tr
from tablekeeper.training.kinds.roads import ROADS
from tablekeeper.training.questions import AnswerForm, PosedQuestion, show_wager
from tablekeeper.training.skills import Skill
from tablekeeper_ui import theme
from tablekeeper_ui.felt.pieces import draw_card
from tablekeeper_ui.felt.piles import pile_height
from tablekeeper_ui.felt.pip_cards import draw_pip_card
from tablekeeper_ui.felt.road_marks import draw_board, hidden_columns, marks_of
from tablekeeper_ui.felt.stacks import draw_stack
from tablekeeper_ui.kit.brush import CENTRE, LEFT, Brush, text_width
from tablekeeper_ui.paper.strips import NORMAL, SMALL, TINY, Strip, at_foot, beside, space, stacked, wrapped

_LINE_WEIGHT = 0.8

# The frame, and the tab on its top edge that holds the question's number.
_OUTSIDE_FRAME = QMarginsF(3, 8, 3, 3)
_INSIDE_FRAME = QMarginsF(7, 9, 7, 4)
_FRAME_RADIUS = 5
_TAB_HEIGHT = 14
_TAB_PADDING = 5

# The cards.
_CARD = QSizeF(27, 38)
_CARD_STEP = 30
_CARDS_IN_A_ROW = 6
CARD_ROW_WIDTH = _CARDS_IN_A_ROW * _CARD_STEP
_CARD_LINE_WEIGHT = 0.7
_CARD_RADIUS = 2.5
_GAP_UNDER_CARDS = 5
_GAP_BETWEEN_HANDS = 14
_LABEL_LEADING = 4

# The chips.
_CHIP_WIDTH = 70
_GAP_BESIDE_STACK = 8

# The places to answer.
_BLANK_RADIUS = 3
_GAP_BESIDE_BLANK = 2
_GAP_UNDER_BLANK = 3
_TOTAL_WIDTH = 44
_AMOUNT_HEIGHT = 27
_ORDER_WIDTH = 38
_MOVE_WIDTH = 110
_STEP_HEIGHT = 21
_TICK_BOX = QSizeF(11, 11)
_TICK_RADIUS = 2
_TICK_WIDTH = 15
_GAP_AFTER_CHOICE = 4

# The roads.
_ROAD_CELL = 15
_GAP_UNDER_BOARD = 6
_BIG_ROAD = ROADS.index("big_road")


def framed(number: int, posed: PosedQuestion, width: float) -> Strip:
    """The question in a numbered frame."""
    margins = _OUTSIDE_FRAME + _INSIDE_FRAME
    body = _body(posed, width - margins.left() - margins.right())

    def draw(brush: Brush, place: QRectF) -> None:
        frame = place.marginsRemoved(_OUTSIDE_FRAME)
        brush.box(frame, "", theme.PRINT_RULE, _LINE_WEIGHT, _FRAME_RADIUS)
        _draw_tab(brush, frame, str(number))
        body.draw(brush, frame.marginsRemoved(_INSIDE_FRAME))

    return Strip(body.height + margins.top() + margins.bottom(), draw)


def _draw_tab(brush: Brush, frame: QRectF, number: str) -> None:
    width = text_width(number, SMALL, True) + 2 * _TAB_PADDING
    tab = QRectF(frame.left() + _INSIDE_FRAME.left(), frame.top() - _TAB_HEIGHT / 2, width, _TAB_HEIGHT)
    brush.box(tab, theme.PRINT_INK, radius=_TAB_HEIGHT / 2)
    brush.text(tab, number, SMALL, theme.WHITE, bold=True)


def card_row(cards: Sequence[Card | None], pips: bool = False) -> Strip:
    """Cards side by side, where None is a card of any rank. More than six overlap, the first on top."""
    draw_face = draw_pip_card if pips else draw_card
    gaps = max(1, len(cards) - 1)
    step = min(_CARD_STEP, (CARD_ROW_WIDTH - _CARD_STEP) / gaps)

    def draw(brush: Brush, place: QRectF) -> None:
        for index, card in reversed(list(enumerate(cards))):
            face = QRectF(place.topLeft() + QPointF(index * step, 0), _CARD)
            draw_face(brush, face, card)
            brush.box(face, "", theme.PRINT_INK, _CARD_LINE_WEIGHT, _CARD_RADIUS)

    return Strip(_CARD.height() + _GAP_UNDER_CARDS, draw)


def _body(posed: PosedQuestion, width: float) -> Strip:
    if posed.question.skill is Skill.ROADS:
        return _road_question(posed, width)
    if posed.question.skill is Skill.TOTAL:
        return _total_question(posed, width)
    if posed.question.skill is Skill.STACK:
        return at_foot(stacked(_stack(posed.question.wagers[0], posed, width), _blank(_AMOUNT_HEIGHT)))
    places_to_answer = {
        AnswerForm.CHOICE: _tick_boxes,
        AnswerForm.AMOUNT: _amount_blank,
        AnswerForm.STEPS: _step_blanks,
    }
    several_stacks = posed.question.real and posed.form is not AnswerForm.AMOUNT
    stacks = _named_stacks(posed, width) if several_stacks else space(0)
    return stacked(_both_hands(posed, width), stacks, places_to_answer[posed.form](posed, width))


def _stack(wager: Wager, posed: PosedQuestion, width: float) -> Strip:
    """The stake as chips. Their values are on their rims, so a sheet can be printed in black and white."""
    chip = min(_CHIP_WIDTH, width - _GAP_BESIDE_STACK)
    chips = sum(count for _, count in staked_chips(wager.stake, posed.rules))
    height = chip * pile_height(min(chips, FULL_PILE))

    def draw(brush: Brush, place: QRectF) -> None:
        draw_stack(brush, QRectF(place.left(), place.top(), width, height), wager.stake, posed.rules, chip)

    return at_foot(Strip(height + _GAP_UNDER_CARDS, draw))


def _named_stacks(posed: PosedQuestion, width: float) -> Strip:
    wagers = posed.question.wagers
    each = width / len(wagers)
    names = [_label(show_wager(wager, posed.rules, hidden=True), TINY, CENTRE) for wager in wagers]
    return stacked(
        _under_hands(),
        beside(*((each, _stack(wager, posed, each)) for wager in wagers)),
        beside(*((each, name) for name in names)),
        space(4),
    )


def _road_question(posed: PosedQuestion, width: float) -> Strip:
    hint = wrapped(posed.hint, width)
    prompt = wrapped(posed.prompt, width, bold=True, gap=4)
    return stacked(_board(posed), hint, prompt, _tick_boxes(posed, width))


def _total_question(posed: PosedQuestion, width: float) -> Strip:
    hand = _hand(posed, Hand(posed.question.about))
    level_with_cards = space(SMALL + _LABEL_LEADING)
    blank = stacked(level_with_cards, _blank(_CARD.height()))
    return beside((width - _TOTAL_WIDTH, hand), (_TOTAL_WIDTH, blank))


def _hand(posed: PosedQuestion, hand: Hand) -> Strip:
    return stacked(
        _label(posed.rules.names.of(hand), SMALL), card_row(posed.question.coup.hand(hand), posed.question.real)
    )


def _both_hands(posed: PosedQuestion, width: float) -> Strip:
    return beside(
        (width / 2, _hand(posed, Hand.PLAYER)),
        (_GAP_BETWEEN_HANDS, Strip(0, _draw_divider)),
        (width / 2 - _GAP_BETWEEN_HANDS, _hand(posed, Hand.BANKER)),
    )


def _draw_divider(brush: Brush, place: QRectF) -> None:
    line = place.adjusted(0, 2, 0, -_GAP_UNDER_CARDS)
    brush.line(line.topLeft(), line.bottomLeft(), theme.PRINT_MUTED, _LINE_WEIGHT)


def _label(text: str, size: int, align: int = LEFT) -> Strip:
    def draw(brush: Brush, place: QRectF) -> None:
        brush.text(place.adjusted(0, 0, -_GAP_BESIDE_BLANK, -1), text, size, theme.PRINT_MUTED, align, narrow=True)

    return Strip(size + _LABEL_LEADING, draw)


def _blank(height: float) -> Strip:
    """A box to write in."""

    def draw(brush: Brush, place: QRectF) -> None:
        box = QRectF(place.left(), place.top(), place.width() - _GAP_BESIDE_BLANK, height)
        brush.box(box, "", theme.PRINT_MUTED, _LINE_WEIGHT, _BLANK_RADIUS)

    return Strip(height + _GAP_UNDER_BLANK, draw)


def _amount_blank(posed: PosedQuestion, width: float) -> Strip:
    (wager,) = posed.question.wagers
    half = width / 2
    name = posed.rules.label(wager.bet)
    blank = (half, _blank(_AMOUNT_HEIGHT))
    if posed.question.real:
        bet = wrapped(tr("Wager on {bet}", bet=name), width, bold=True, gap=3)
        return stacked(_under_hands(), bet, beside((half, _stack(wager, posed, half)), blank))
    words = tr("Stake {stake} on {bet}", stake=posed.rules.currency.brief(wager.stake), bet=name)
    return stacked(_under_hands(), beside((half, wrapped(words, half - _GAP_BESIDE_BLANK, bold=True, gap=1)), blank))


def _under_hands() -> Strip:
    """A line right across, or a wager would seem to belong to the hand above it."""

    def draw(brush: Brush, place: QRectF) -> None:
        line = place.translated(0, -_GAP_UNDER_CARDS / 2)
        brush.line(line.topLeft(), line.topRight(), theme.PRINT_RULE, _LINE_WEIGHT)

    return Strip(0, draw)


def _step_blanks(posed: PosedQuestion, width: float) -> Strip:
    """For each wager, a box for its turn and one for what is taken or paid."""
    wager_width = width - _ORDER_WIDTH - _MOVE_WIDTH

    def row(order: Strip, wager: Strip, move: Strip) -> Strip:
        return beside((_ORDER_WIDTH, order), (wager_width, wager), (_MOVE_WIDTH, move))

    rows = [row(_label(tr("Order"), TINY), space(0), _label(tr("Take or pay"), TINY))]
    for wager in posed.question.wagers:
        name = stacked(space(3), wrapped(f" {show_wager(wager, posed.rules, posed.question.real)}", wager_width))
        rows.append(row(_blank(_STEP_HEIGHT), name, _blank(_STEP_HEIGHT)))
    return stacked(*rows)


def _tick_boxes(posed: PosedQuestion, width: float) -> Strip:
    """The choices, on one line if they fit, and otherwise one under another."""
    texts = [choice.text for choice in posed.choices]
    least_widths = [_TICK_WIDTH + text_width(text, NORMAL) + _GAP_AFTER_CHOICE for text in texts]
    gap = (width - sum(least_widths)) / max(1, len(texts) - 1)
    if gap < 0:
        return stacked(*(_tick_box(text, width) for text in texts))
    return beside(
        *((least + gap, _tick_box(text, least + gap)) for text, least in zip(texts, least_widths, strict=True))
    )


def _tick_box(text: str, width: float) -> Strip:
    def draw_box(brush: Brush, place: QRectF) -> None:
        box = QRectF(place.topLeft() + QPointF(0, 1), _TICK_BOX)
        brush.box(box, "", theme.PRINT_INK, _LINE_WEIGHT, _TICK_RADIUS)

    room = width - _TICK_WIDTH
    return beside((_TICK_WIDTH, Strip(0, draw_box)), (room, wrapped(text, room, gap=3)))


def _board(posed: PosedQuestion) -> Strip:
    """The road before the latest coup. The derived roads are read off the big road, so it is shown for them."""
    board = min(_BIG_ROAD, ROADS.index(posed.question.about))
    earlier_results = read_results(posed.question.results)[:-1]
    cells = marks_of(build_roads(earlier_results))[board]

    def draw(brush: Brush, place: QRectF) -> None:
        grid = QRectF(place.left(), place.top() + 1, place.width(), ROWS * _ROAD_CELL)
        draw_board(brush, grid, localise(NAMES[board]), cells, hidden_columns(grid, cells))

    return Strip(ROWS * _ROAD_CELL + _GAP_UNDER_BOARD, draw)
