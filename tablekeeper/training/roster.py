"""The class as the instructor sees it: each trainee's practice and table tests."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from tablekeeper.spreadsheets.writing import Value, write_table
from tablekeeper.training.course.standing import mastered_stages
from tablekeeper.training.exam.filing import Filed, readable_tests
from tablekeeper.training.progress import days_practised, overall, recent, seconds, show_decision, weakest
from tablekeeper.training.skills import Skill
from tablekeeper.training.store import TrainingStore
from tablekeeper.training.summary import Trainee
from tablekeeper.training.whole_class.people import SamePerson


@dataclass
class ClassMember:
    """A trainee with their filed tests, newest first.

    Over several files, `links` are the instructor's rulings that make one person of several enrolments,
    `answers_in` is how many answers each file holds, and `mastered` has the course's stages, from any of them.
    """

    trainee: Trainee
    tests: list[Filed] = field(default_factory=list)
    links: list[SamePerson] = field(default_factory=list)
    answers_in: Counter[Path] = field(default_factory=Counter)
    mastered: set[str] = field(default_factory=set)

    @property
    def counted_tests(self) -> list[Filed]:
        return [test for test in self.tests if not test.is_void]


def own_class(store: TrainingStore) -> list[ClassMember]:
    """The class as this computer alone knows it."""
    tests = tests_by_trainee(store)
    return [
        ClassMember(trainee, tests.get(trainee.id, []), mastered=mastered_stages(store, trainee))
        for trainee in store.trainees
    ]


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


def export_class(members: Iterable[ClassMember], target: Path) -> None:
    """One row for each trainee, as CSV or XLSX. Headers are fixed ids, the same in every language."""
    header = ["trainee", "days", "last_day", "answers", "right", "open_mistakes", "weakest_decisions"]
    figures = ("answers", "right", "recent_percent", "recent_seconds")
    header += [f"{skill.replace('-', '_')}_{figure}" for skill in Skill for figure in figures]
    header += ["tests", "last_test_day", "last_test", "last_test_name", "stages_mastered"]
    rows = (
        [*_practice_columns(member.trainee), *_test_columns(member.counted_tests), len(member.mastered)]
        for member in members
    )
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
    return [len(tests), last.result.started[:10], verdict_id(last), last.result.name]


def verdict_id(test: Filed) -> str:
    """The verdict for programs, the same in every language."""
    if test.altered:
        return "altered"
    if test.is_void:
        return "void"
    return "passed" if test.result.passed else "not_passed"
