"""A worksheet with its answer key on pages of its own, or a stacking list, laid out for printing."""

from collections.abc import Iterator
from enum import Enum
from itertools import chain
from pathlib import Path

from tablekeeper.game.cards import Card, rank_face
from tablekeeper.progress import Progress, ignore_progress
from tablekeeper.roads.boards import CAPTION
from tablekeeper.text import localise, mark, tr
from tablekeeper.training.paper.stacking import Stack
from tablekeeper.training.paper.worksheet import STACKING, Paper, Worksheet, WorksheetOrder, make_paper
from tablekeeper.training.skills import Skill
from tablekeeper_ui import theme
from tablekeeper_ui.paper.document import WIDTH
from tablekeeper_ui.paper.strips import LARGE, SMALL, Strip, beside, ruled, space, stacked, wrapped
from tablekeeper_ui.paper.worksheet_booklet import Booklet
from tablekeeper_ui.paper.worksheet_questions import CARD_ROW_WIDTH, card_row, framed

_TITLE_SIZE = 22

# The questions.
_NAME_WIDTH = 330
_DATE_WIDTH = 180
_SCORE_WIDTH = 160
_GAP_AFTER_FIELD = 14
_QUESTIONS_ACROSS = {Skill.TOTAL: 4, Skill.THIRD_CARD: 3, Skill.COMMISSION: 3, Skill.PAYOUT: 3, Skill.STACK: 4}
_PAY_TABLES_ACROSS = 3
_USUAL_ACROSS = 2

# The answer key.
_NUMBER_WIDTH = 36
_ANSWER_WIDTHS = {Skill.CALL: 270, Skill.LAYOUT: 330, Skill.SPOT_ERROR: 240, Skill.ROADS: 150}
_USUAL_ANSWER_WIDTH = 110
_GAP_AFTER_ANSWER = 8

# The stacking list.
_STEP_NUMBER_WIDTH = 18
_RANK_WIDTH = 50
_RANK_SIZE = 16
_COUP_NUMBER_WIDTH = 50
_CARDS_WIDTH = CARD_ROW_WIDTH + 14
# These bring a row's label and note level with its cards.
_ABOVE_LABEL = 11
_ABOVE_NOTE = 5


class SheetPart(Enum):
    """Which pages of a worksheet go in one PDF. Each value is its label."""

    WHOLE = mark("Questions and answer key")
    QUESTIONS = mark("Questions only")
    KEY = mark("Answer key only")


def file_name(order: WorksheetOrder, part: SheetPart) -> str:
    """A name that says whether the answers are inside, so that one part is never saved over another."""
    if order.kind == STACKING:
        return f"{tr('Stacking list')} {order.seed}.pdf"
    return f"{Skill(order.kind).label} {order.seed} - {localise(part.value)}.pdf"


def write_paper(order: WorksheetOrder, part: SheetPart, target: Path, progress: Progress) -> Path:
    """Make the paper and write it as a PDF, in one call for a background job."""
    booklet_of(make_paper(order), progress, part).write(target)
    return target


def booklet_of(paper: Paper, progress: Progress = ignore_progress, part: SheetPart = SheetPart.WHOLE) -> Booklet:
    """Lay the paper out in pages. `progress` is told of each page as it is printed."""
    key_alone = part is SheetPart.KEY and isinstance(paper, Worksheet)
    title = tr("Answer key: {title}", title=paper.title) if key_alone else paper.title
    booklet = Booklet(title, f"{title} · {paper.about}", progress)
    if isinstance(paper, Stack):
        _add_stack(booklet, paper)
        return booklet
    if part is not SheetPart.KEY:
        _add_questions(booklet, paper)
    if part is not SheetPart.QUESTIONS:
        booklet.key_from = len(booklet.pages)
        _add_key(booklet, paper)
    return booklet


def _heading(title: str, about: str) -> Strip:
    return stacked(
        wrapped(title, WIDTH, _TITLE_SIZE, bold=True), wrapped(about, WIDTH, SMALL, theme.PRINT_MUTED, gap=8)
    )


def _add_questions(booklet: Booklet, worksheet: Worksheet) -> None:
    task, *notes = worksheet.instructions
    caption = [wrapped(localise(CAPTION), WIDTH)] if worksheet.skill is Skill.ROADS else []
    running_head = stacked(wrapped(task, WIDTH, LARGE, bold=True), *caption, space(4))
    fields = beside(_field(tr("Name"), _NAME_WIDTH), _field(tr("Date"), _DATE_WIDTH), _field(tr("Score"), _SCORE_WIDTH))
    prices = [wrapped(note, WIDTH, SMALL, theme.PRINT_MUTED, gap=5) for note in notes]
    opening = stacked(_heading(worksheet.title, worksheet.about), space(6), fields, space(12), running_head, *prices)
    booklet.add(opening, running_head, chain(_pay_table_rows(worksheet), _question_rows(worksheet)))


def _pay_table_rows(worksheet: Worksheet) -> Iterator[Strip]:
    """Tables of like length stand side by side, to waste no paper."""
    width = WIDTH / _PAY_TABLES_ACROSS
    tables = sorted((_pay_table(table, width) for table in worksheet.pay_tables), key=lambda table: table.height)
    if tables:
        yield ruled(wrapped(tr("Pay tables"), WIDTH, bold=True))
    for first in range(0, len(tables), _PAY_TABLES_ACROSS):
        yield ruled(beside(*((width, table) for table in tables[first : first + _PAY_TABLES_ACROSS])))


def _pay_table(table: str, width: float) -> Strip:
    name, *lines = table.splitlines()
    room = width - _GAP_AFTER_ANSWER
    return stacked(wrapped(name, room, SMALL, bold=True), *(wrapped(line, room, SMALL, gap=1) for line in lines))


def _field(name: str, width: int) -> tuple[float, Strip]:
    """A column with a line to fill in by hand."""
    line = ruled(wrapped(name, width))
    return width, beside((width - _GAP_AFTER_FIELD, line))


def _question_rows(worksheet: Worksheet) -> Iterator[Strip]:
    across = _QUESTIONS_ACROSS.get(worksheet.skill, _USUAL_ACROSS)
    width = WIDTH / across
    frames = [(width, framed(number, posed, width)) for number, posed in enumerate(worksheet.questions, 1)]
    for first in range(0, len(frames), across):
        yield beside(*frames[first : first + across])


def _add_key(booklet: Booklet, worksheet: Worksheet) -> None:
    title = tr("Answer key: {title}", title=worksheet.title)
    rows = (
        _key_row(number, answer, reason, worksheet.skill) for number, (answer, reason) in enumerate(worksheet.key, 1)
    )
    booklet.add(_heading(title, worksheet.about), wrapped(title, WIDTH, LARGE, bold=True), rows)


def _key_row(number: int, answer: str, reason: str, skill: Skill) -> Strip:
    if skill is Skill.LAYOUT:
        # A line for each step.
        answer = answer.replace("; ", "\n")
    answer_width = _ANSWER_WIDTHS.get(skill, _USUAL_ANSWER_WIDTH)
    reason_width = WIDTH - _NUMBER_WIDTH - answer_width
    row = beside(
        (_NUMBER_WIDTH, wrapped(str(number), _NUMBER_WIDTH, SMALL, theme.PRINT_MUTED)),
        (answer_width, wrapped(answer, answer_width - _GAP_AFTER_ANSWER, SMALL, bold=True)),
        (reason_width, wrapped(reason, reason_width, SMALL)),
    )
    return ruled(row)


def _add_stack(booklet: Booklet, stack: Stack) -> None:
    warning = wrapped(tr("For the instructor only: it gives every result away."), WIDTH, LARGE, bold=True, gap=6)
    steps = [_numbered_step(number, step) for number, step in enumerate(stack.instructions, 1)]
    opening = stacked(_heading(stack.title, stack.about), warning, *steps, ruled(space(0)), _cards_needed(stack))
    booklet.add(opening, warning, _stack_rows(stack))


def _numbered_step(number: int, step: str) -> Strip:
    step_width = WIDTH - _STEP_NUMBER_WIDTH
    return beside(
        (_STEP_NUMBER_WIDTH, wrapped(str(number), _STEP_NUMBER_WIDTH, bold=True)),
        (step_width, wrapped(step, step_width, gap=3)),
    )


def _cards_needed(stack: Stack) -> Strip:
    width = WIDTH / len(stack.needed)
    columns = []
    for rank, count in stack.needed.items():
        face = wrapped(rank_face(rank), _RANK_WIDTH, _RANK_SIZE, bold=True)
        columns.append((width, stacked(face, wrapped(f"× {count}", _RANK_WIDTH))))
    return ruled(beside(*columns), padding=7)


def _stack_rows(stack: Stack) -> Iterator[Strip]:
    burn: list[Card | None] = [None] * stack.burned
    if stack.turned:
        burn.insert(0, stack.turned)
    if burn:
        yield _stack_row(tr("Burn"), card_row(burn), stack.burn)
    for number, coup in enumerate(stack.coups, 1):
        yield _stack_row(str(number), card_row(coup.cards), stack.happens(coup))


def _stack_row(name: str, cards: Strip, happens: str) -> Strip:
    note_width = WIDTH - _COUP_NUMBER_WIDTH - _CARDS_WIDTH
    label = stacked(space(_ABOVE_LABEL), wrapped(name, _COUP_NUMBER_WIDTH, LARGE, bold=True))
    note = stacked(space(_ABOVE_NOTE), wrapped(happens, note_width))
    row = beside((_COUP_NUMBER_WIDTH, label), (_CARDS_WIDTH, cards), (note_width, note))
    return ruled(stacked(space(2), row), padding=2)
