"""A worksheet with its answer key on pages of its own, or a stacking list, laid out for printing."""

from collections.abc import Callable, Iterator
from pathlib import Path

from tablekeeper.game.cards import rank_face
from tablekeeper.roads.boards import CAPTION
from tablekeeper.text import localise, tr
from tablekeeper.training.paper.stacking import Stack
from tablekeeper.training.paper.worksheet import Paper, Worksheet, WorksheetOrder, make_paper
from tablekeeper.training.skills import Skill
from tablekeeper_ui.paper.pages import WIDTH
from tablekeeper_ui.paper.worksheet_booklet import GREY, Booklet, Strip, beside, ruled, space, stacked, words
from tablekeeper_ui.paper.worksheet_questions import ACROSS, CARD_STEP, card_row, framed

Progress = Callable[[int, int], object]
_NUMBER = 36


def write_paper(order: WorksheetOrder, target: Path, progress: Progress) -> Path:
    """For a background job."""
    booklet_of(make_paper(order), progress).write(target)
    return target


def booklet_of(paper: Paper, progress: Progress | None = None) -> Booklet:
    booklet = Booklet(paper.title, f"{paper.title} · {paper.about}", progress)
    if isinstance(paper, Stack):
        _add_stack(booklet, paper)
    else:
        _add_questions(booklet, paper)
        booklet.key_from = len(booklet.pages)
        _add_key(booklet, paper)
    return booklet


def _heading(title: str, about: str) -> Strip:
    return stacked(words(title, WIDTH, 22, bold=True), words(about, WIDTH, 10, GREY, gap=8))


def _add_questions(booklet: Booklet, sheet: Worksheet) -> None:
    task, *notes = sheet.instructions
    caption = [words(localise(CAPTION), WIDTH)] if sheet.skill is Skill.ROADS else []
    running = stacked(words(task, WIDTH, 12, bold=True), *caption, space(4))
    fields = {tr("Name"): 330, tr("Date"): 180, tr("Score"): 160}
    to_fill = beside(*((width, beside((width - 14, ruled(words(name, width))))) for name, width in fields.items()))
    prices = (words(note, WIDTH, 10, GREY, gap=5) for note in notes)
    opening = stacked(_heading(sheet.title, sheet.about), space(6), to_fill, space(12), running, *prices)
    booklet.add(opening, running, _question_rows(sheet))


def _question_rows(sheet: Worksheet) -> Iterator[Strip]:
    across = ACROSS.get(sheet.skill, 2)
    width = WIDTH / across
    frames = [(width, framed(number, posed, width)) for number, posed in enumerate(sheet.questions, 1)]
    return (beside(*frames[first : first + across]) for first in range(0, len(frames), across))


def _add_key(booklet: Booklet, sheet: Worksheet) -> None:
    title = tr("Answer key: {title}", title=sheet.title)
    width = {Skill.CALL: 270, Skill.LAYOUT: 330, Skill.SPOT_ERROR: 240, Skill.ROADS: 150}.get(sheet.skill, 110)
    rows = (
        beside(
            (_NUMBER, words(str(number), _NUMBER, 10, GREY)),
            (
                width,
                words(right.replace("; ", "\n") if sheet.skill is Skill.LAYOUT else right, width - 8, 10, bold=True),
            ),
            (0, words(reason, WIDTH - _NUMBER - width, 10)),
        )
        for number, (right, reason) in enumerate(sheet.key, 1)
    )
    booklet.add(_heading(title, sheet.about), words(title, WIDTH, 12, bold=True), map(ruled, rows))


def _add_stack(booklet: Booklet, stack: Stack) -> None:
    steps = (
        beside((18, words(str(number), 18, bold=True)), (0, words(step, WIDTH - 18, gap=3)))
        for number, step in enumerate(stack.instructions, 1)
    )
    counts = (
        (WIDTH / len(stack.needed), stacked(words(rank_face(rank), 50, 16, bold=True), words(f"× {count}", 50)))
        for rank, count in stack.needed.items()
    )
    warning = words(tr("For the instructor only: it gives every result away."), WIDTH, 12, bold=True, gap=6)
    opening = stacked(_heading(stack.title, stack.about), warning, *steps, ruled(space(0)), ruled(beside(*counts), 7))
    burned = ([stack.turned] if stack.turned else []) + [None] * stack.burned
    burn = [_stack_row(tr("Burn"), card_row(burned), stack.burn)] if burned else []
    coups = (_stack_row(str(n), card_row(coup.cards), stack.happens(coup)) for n, coup in enumerate(stack.coups, 1))
    booklet.add(opening, warning, [*burn, *coups])


def _stack_row(name: str, cards: Strip, happens: str) -> Strip:
    margin, room = 50, 6 * CARD_STEP + 14
    label, note = words(name, margin, 12, bold=True), words(happens, WIDTH - margin - room)
    row = beside((margin, stacked(space(11), label)), (room, cards), (0, stacked(space(5), note)))
    return ruled(stacked(space(2), row), 2)
