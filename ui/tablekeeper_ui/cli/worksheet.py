"""Make a practice sheet and its answer key, or a list for stacking a real shoe with the rare decisions."""

import secrets
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from tablekeeper.betting.bets import Wager
from tablekeeper.errors import Unreadable
from tablekeeper.game.cards import rank_face, show_cards
from tablekeeper.game.coup import Hand
from tablekeeper.house.chip_words import show_stack
from tablekeeper.roads.boards import CAPTION
from tablekeeper.text import localise, quote, tr, trn
from tablekeeper.training.paper.json_output import worksheet_answer
from tablekeeper.training.paper.stacking import Stack
from tablekeeper.training.paper.worksheet import SEEDS, STACKING, USUAL_COUNT, Worksheet, WorksheetOrder, make_paper
from tablekeeper.training.questions import AnswerForm, PosedQuestion, show_wager
from tablekeeper.training.skills import Level, Skill
from tablekeeper_ui.cli.options import add_rules, chosen_rules
from tablekeeper_ui.cli.output import print_answer, progress

# Lines after a question's first are set under it, past its number.
_NEXT_LINE = "\n      "
_CARDS_WIDTH = 18


def configure(parser: ArgumentParser) -> None:
    kinds = [*map(str, Skill), STACKING]
    levels = list(map(str, Level))
    parser.add_argument("--skill", required=True, choices=kinds, metavar="SKILL", help=", ".join(kinds))
    parser.add_argument(
        "--count", type=int, default=USUAL_COUNT, metavar="N", help="questions or coups (default: %(default)s)"
    )
    parser.add_argument("--seed", type=int, metavar="S", help="the same seed gives the same sheet (default: a new one)")
    parser.add_argument("--level", choices=levels, default=Level.MIXED, help="the stakes (default: %(default)s)")
    add_rules(parser)
    parser.add_argument("--to", type=Path, metavar="FILE.pdf", help="write a PDF")
    parser.add_argument("--key-to", type=Path, metavar="KEY.pdf", help="write the answer key to a PDF of its own")
    parser.add_argument("--paper", choices=("a4", "letter"), default="", help="the PDF's size (default: the locale's)")


def _check_files(options: Namespace) -> None:
    for file in filter(None, (options.to, options.key_to)):
        if file.suffix.lower() != ".pdf":
            raise Unreadable(tr("A worksheet is a PDF, so {file} must end in .pdf.", file=quote(file)))
    if not options.key_to:
        return
    if options.skill == STACKING:
        raise Unreadable(tr("A stacking list has no answer key."))
    if not options.to or options.to.resolve() == options.key_to.resolve():
        raise Unreadable(tr("--key-to needs --to as well, with another file for the questions."))


def run(options: Namespace) -> int:
    _check_files(options)
    seed = secrets.choice(SEEDS) if options.seed is None else options.seed
    order = WorksheetOrder(options.skill, options.count, seed, chosen_rules(options), Level(options.level))
    with progress(tr("Setting the questions")) as show:
        paper = make_paper(order, show)
    data = worksheet_answer(paper)
    heading = [paper.title, paper.about]
    if not options.to:
        body = _stack_lines(paper) if isinstance(paper, Stack) else _worksheet_lines(paper)
        return print_answer(options, data, [*heading, "", *paper.instructions, *body])
    from tablekeeper_ui.paper.worksheet import SheetPart, booklet_of

    # Each PDF by the prefix of its JSON keys.
    files = {"": (SheetPart.WHOLE, options.to)}
    if options.key_to:
        files = {"": (SheetPart.QUESTIONS, options.to), "key_": (SheetPart.KEY, options.key_to)}
    for prefix, (part, file) in files.items():
        with progress(tr("Writing the PDF")) as show:
            pages = booklet_of(paper, show, part).write(file, options.paper)
        data |= {f"{prefix}file": str(file), f"{prefix}pages": pages}
        heading.append(trn("Wrote {n} page to {file}.", "Wrote {n} pages to {file}.", pages, file=file))
    return print_answer(options, data, heading)


def _worksheet_lines(worksheet: Worksheet) -> Iterator[str]:
    if worksheet.skill is Skill.ROADS:
        yield localise(CAPTION)
    yield from (f"\n{table}" for table in worksheet.pay_tables)
    for number, posed in enumerate(worksheet.questions, 1):
        yield f"\n{number:4}. " + _NEXT_LINE.join(_question_lines(posed))
    yield f"\n{tr('Answer key')}\n"
    for number, (right, reason) in enumerate(worksheet.key, 1):
        yield f"{number:4}. " + _NEXT_LINE.join([right, *reason.splitlines()])


def _question_lines(posed: PosedQuestion) -> Iterator[str]:
    question = posed.question
    rules = posed.rules
    hands = {rules.names.of(hand): show_cards(cards) for hand in Hand if (cards := question.coup.hand(hand))}
    if hands:
        yield "    ".join(f"{name}: {cards}" for name, cards in hands.items())
    elif question.results:
        # A question on the roads has results instead of cards.
        yield f"{question.results[:-1]}  {posed.hint}"
    yield posed.prompt
    if question.real:
        yield from (_chips_line(wager, posed) for wager in question.wagers)
    if posed.form is AnswerForm.STEPS:
        yield from (f"__ {show_wager(wager, rules, question.real)}  ________" for wager in question.wagers)
    elif posed.form is AnswerForm.CHOICE and question.skill is not Skill.TOTAL:
        yield from (f"[ ] {choice.text}" for choice in posed.choices)


def _chips_line(wager: Wager, posed: PosedQuestion) -> str:
    chips = show_stack(wager.stake, posed.rules)
    several = len(posed.question.wagers) > 1
    return f"{show_wager(wager, posed.rules, hidden=True)} ({chips})" if several else chips


def _stack_lines(stack: Stack) -> Iterator[str]:
    yield "\n" + "  ".join(f"{rank_face(rank)}×{count}" for rank, count in stack.needed.items()) + "\n"
    if stack.burn:
        yield stack.burn
    for number, coup in enumerate(stack.coups, 1):
        yield f"{number:4}. {show_cards(coup.cards):{_CARDS_WIDTH}} {stack.happens(coup)}"
