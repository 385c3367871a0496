"""Show the class over several files or folders of training records. Each trainee and each answer counts once."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from tablekeeper.errors import Unreadable
from tablekeeper.text import tr, trn
from tablekeeper.training.exam.wording import show_verdict
from tablekeeper.training.progress import overall
from tablekeeper.training.roster import ClassMember, export_class
from tablekeeper.training.whole_class.json_output import class_answer
from tablekeeper.training.whole_class.merging import gather_class
from tablekeeper_ui.cli.output import print_answer, progress
from tablekeeper_ui.cli.wildcards import expand_wildcards


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="FILE_OR_FOLDER")
    parser.add_argument("--to", type=Path, metavar="FILE", help="also write the class to a .csv or .xlsx file")


def run(options: Namespace) -> int:
    with progress(tr("Reading the class")) as show:
        whole = gather_class([Path(name) for name in expand_wildcards(options.paths)], show)
    problems = [problem.message for problem in whole.problems]
    if not whole.files:
        places = ", ".join(options.paths)
        raise Unreadable(tr("There are no training records in {folder}.", folder=places), " ".join(problems))
    if options.to:
        export_class(whole.members, options.to)
    counts = [
        trn("{n} trainee", "{n} trainees", len(whole.members)),
        trn("{n} file", "{n} files", len(whole.files)),
    ]
    lines = [line for member in whole.members for line in _member_lines(member)]
    return print_answer(options, class_answer(whole), [" · ".join(counts), "", *lines, "", *problems, *whole.notes])


def _member_lines(member: ClassMember) -> Iterator[str]:
    answers = overall(member.trainee)
    yield tr("{name}: {right} right out of {count}", name=member.trainee.name, right=answers.right, count=answers.asked)
    for test in reversed(member.tests):
        result = test.result
        facts = [f"{test.sign} {show_verdict(result)}", result.started[:10], result.setting.title]
        yield "    " + " · ".join(filter(None, [*facts, tr("as {name}", name=result.name)]))
