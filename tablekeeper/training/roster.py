"""The class as the instructor sees it: each trainee's practice and table tests."""

from collections import defaultdict
from pathlib import Path

from tablekeeper.spreadsheets.writing import Value, write_table
from tablekeeper.training.exam.filing import Filed, readable_tests
from tablekeeper.training.progress import days_practised, overall, recent, seconds, show_decision, weakest
from tablekeeper.training.skills import Skill
from tablekeeper.training.store import TrainingStore
from tablekeeper.training.summary import Trainee


def tests_by_trainee(store: TrainingStore) -> dict[int, list[Filed]]:
    """Each trainee's filed tests that are not void, newest first."""
    tests = defaultdict(list)
    for test in readable_tests(store):
        if not test.is_void:
            tests[test.trainee].append(test)
    return dict(tests)


def next_to_sit(store: TrainingStore, last: Filed) -> Trainee | None:
    """The first in the class who has not sat a test set like this one."""
    tests = tests_by_trainee(store)
    for trainee in store.trainees:
        if all(test.result.setting != last.result.setting for test in tests.get(trainee.id, ())):
            return trainee
    return None


def export_class(store: TrainingStore, target: Path) -> None:
    """One row for each trainee, as CSV or XLSX. Headers are fixed ids, the same in every language."""
    header = ["trainee", "days", "last_day", "answers", "right", "open_mistakes", "weakest_decisions"]
    figures = ("answers", "right", "recent_percent", "recent_seconds")
    header += [f"{skill.replace('-', '_')}_{figure}" for skill in Skill for figure in figures]
    header += ["tests", "last_test_day", "last_test", "last_test_name"]
    tests = tests_by_trainee(store)
    rows = (_practice_columns(trainee) + _test_columns(tests.get(trainee.id, [])) for trainee in store.trainees)
    write_table(target, header, rows)


def _practice_columns(trainee: Trainee) -> list[Value]:
    days = days_practised(trainee)
    last_day = days[-1] if days else ""
    answers = overall(trainee)
    open_mistakes = trainee.mistakes.keys() - trainee.mended
    weak_decisions = "; ".join(map(show_decision, weakest(trainee)))
    row: list[Value] = [
        trainee.name,
        len(days),
        last_day,
        answers.asked,
        answers.right,
        len(open_mistakes),
        weak_decisions,
    ]
    for skill in Skill:
        row += _skill_columns(trainee, skill)
    return row


def _skill_columns(trainee: Trainee, skill: Skill) -> list[Value]:
    ever = overall(trainee, [skill])
    lately = recent(trainee, skill)
    if not lately.figure.judged:
        return [ever.asked, ever.right, "", ""]
    return [ever.asked, ever.right, lately.percent, seconds(lately.mean_milliseconds)]


def _test_columns(tests: list[Filed]) -> list[Value]:
    if not tests:
        return [0, "", "", ""]
    last = tests[0]
    return [len(tests), last.result.started[:10], _verdict(last), last.result.name]


def _verdict(test: Filed) -> str:
    if test.altered:
        return "altered"
    return "passed" if test.result.passed else "not_passed"
