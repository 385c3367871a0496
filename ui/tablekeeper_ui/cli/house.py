"""Save this computer's rules, dealers, supervisors, class and test papers as a house file, or take one in.

Where supervisors are enrolled, name one with --by. The PIN is asked for, or read from standard input.
"""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack, closing
from getpass import getpass
from pathlib import Path
from tempfile import TemporaryDirectory

from tablekeeper.dealers import read_dealers
from tablekeeper.errors import JournalError, NeedsSupervisor
from tablekeeper.files import training_file
from tablekeeper.house.loading import load_rules
from tablekeeper.house_file.contents import read_house_file, write_house_file
from tablekeeper.house_file.making import describe_house, house_of
from tablekeeper.house_file.taking import plan_taking, take_in
from tablekeeper.journal.format import TRAINING
from tablekeeper.journal.reader import JournalReader
from tablekeeper.keeper import Signature
from tablekeeper.supervisors.computer import Computer
from tablekeeper.supervisors.journals import last_table, take_over
from tablekeeper.text import tr
from tablekeeper.training.guard import prove_instructor
from tablekeeper.training.store import TrainingStore
from tablekeeper_ui.cli.output import print_answer
from tablekeeper_ui.controller import Controller, known_journals
from tablekeeper_ui.desktop.journals import usual_journal, usual_journal_was_used


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("action", choices=("save", "show", "take"), help="show says what take would change")
    parser.add_argument("file", type=Path, metavar="FILE.house")
    parser.add_argument("--by", default="", metavar="NAME", help="who does it: a supervisor, if there are any")
    parser.add_argument("--journal", type=Path, metavar="FILE", help="the table's record (default: the window's)")


def run(options: Namespace) -> int:
    journal = options.journal or usual_journal()
    return _save(options, journal) if options.action == "save" else _take(options, journal)


def _signature(options: Namespace) -> Signature:
    if not Computer().read().supervisors:
        return Signature(options.by)
    if not options.by:
        raise NeedsSupervisor(tr("This needs a supervisor’s name and PIN."), tr("Name the supervisor with --by."))
    pin = getpass(f"{tr('PIN')}: ") if sys.stdin.isatty() else sys.stdin.readline().strip()
    if not pin:
        # An empty PIN would count as a wrong one.
        raise NeedsSupervisor(tr("This needs a supervisor’s PIN."))
    return Signature(options.by, pin)


def _save(options: Namespace, journal: Path) -> int:
    """This only reads the records, so the window may stay open."""
    take_over(Computer(), known_journals(), journal)
    by = prove_instructor(None, _signature(options))
    with ExitStack() as files:
        has_journal = options.journal or journal.exists() or usual_journal_was_used()
        reader = files.enter_context(JournalReader(journal)) if has_journal else None
        table = last_table(journal)
        copy = Path(files.enter_context(TemporaryDirectory())) / "training.db"
        if training_file().exists():
            files.enter_context(JournalReader(training_file(), TRAINING)).copy_to(copy)
        store = files.enter_context(TrainingStore(copy))
        house = house_of(table.coming_rules if table else load_rules(), read_dealers(reader), store, by)
    write_house_file(house, options.file)
    data = {
        "file": str(options.file),
        "rules": [rules.id for rules in (house.rules, *house.other_rules)],
        "dealers": house.dealers,
        "supervisors": [supervisor.name for supervisor in house.supervisors],
        "trainees": [trainee.name for trainee in house.trainees],
        "papers": [paper.title for paper in house.papers],
    }
    return print_answer(options, data, [*describe_house(house), tr("Saved {file}.", file=options.file)])


def _take(options: Namespace, journal: Path) -> int:
    house = read_house_file(options.file)
    must_exist = not options.journal and usual_journal_was_used()
    with closing(Controller(journal, must_exist=must_exist)) as controller, TrainingStore() as store:
        if controller.keeper is None:
            raise JournalError(str(controller.failure))
        plan = plan_taking(house, controller.keeper, store)
        taken = bool(plan.changes) and options.action == "take"
        if taken:
            plan = take_in(house, options.file, controller.keeper, store, _signature(options))
    changes = [change.words for change in plan.changes]
    if taken:
        verdict = tr("The house file {file} was taken in.", file=options.file)
    else:
        verdict = tr("Nothing has been changed yet.") if changes else tr("The file changes nothing on this computer.")
    return print_answer(
        options, {"taken": taken, "changes": changes, "left": plan.left}, [*changes, *plan.left, verdict]
    )
