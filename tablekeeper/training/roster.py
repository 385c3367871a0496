"""The class as the instructor sees it: each trainee's practice and table tests."""

from collections import defaultdict
from contextlib import suppress
from pathlib import Path

from tablekeeper.errors import JournalError
from tablekeeper.spreadsheets.writing import Value, write_table
from tablekeeper.training.exam.sitting import Filed, filed, finished
from tablekeeper.training.progress import days_practised, overall, recent, seconds, show_decision, weakest
from tablekeeper.training.skills import Skill
from tablekeeper.training.store import TrainingStore
from tablekeeper.training.summary import Trainee


def tests_by_trainee(records: TrainingStore) -> dict[int, list[Filed]]:
    """Newest first. One that cannot be read is left out here; the list of results names it."""
    tests = defaultdict(list)
    for number in finished(records):
        with suppress(JournalError):
            test = filed(records, number)
            tests[test.trainee].append(test)
    return dict(tests)


def next_to_sit(records: TrainingStore, last: Filed) -> Trainee | None:
    """The first in the class who has not sat a test set like this one."""
    tests = tests_by_trainee(records)
    for trainee in records.trainees:
        if all(test.result.setting != last.result.setting for test in tests.get(trainee.id, ())):
            return trainee
    return None


def export_class(records: TrainingStore, target: Path) -> None:
    """One row for each trainee, as CSV or XLSX. Headers are fixed ids, the same in every language."""
    header = ["trainee", "days", "last_day", "answers", "right", "open_mistakes", "weakest_decisions"]
    figures = ("answers", "right", "recent_percent", "recent_seconds")
    header += [f"{skill.replace('-', '_')}_{figure}" for skill in Skill for figure in figures]
    header += ["tests", "last_test_day", "last_test"]
    tests = tests_by_trainee(records)
    write_table(target, header, (_practice(each) + _tests(tests.get(each.id, [])) for each in records.trainees))


def _practice(trainee: Trainee) -> list[Value]:
    days, whole = days_practised(trainee), overall(trainee)
    row: list[Value] = [trainee.name, len(days), days[-1] if days else "", whole.asked, whole.right]
    row += [len(trainee.mistakes.keys() - trainee.mended), "; ".join(map(show_decision, weakest(trainee)))]
    for skill in Skill:
        ever, lately = overall(trainee, [skill]), recent(trainee, skill)
        row += [ever.asked, ever.right]
        row += [lately.percent, seconds(lately.mean_milliseconds)] if lately.asked else ["", ""]
    return row


def _tests(tests: list[Filed]) -> list[Value]:
    if not tests:
        return [0, "", ""]
    last = tests[0]
    verdict = "altered" if last.altered else "passed" if last.result.passed else "not_passed"
    return [len(tests), last.result.started[:10], verdict]
