"""The class as the `class` command gives it to programs."""

from tablekeeper.training.exam.filing import Filed
from tablekeeper.training.progress import overall
from tablekeeper.training.roster import ClassMember, verdict_id
from tablekeeper.training.skills import Skill
from tablekeeper.training.summary import AnswerTally
from tablekeeper.training.whole_class.merging import WholeClass


def class_answer(whole: WholeClass) -> dict[str, object]:
    findings = [{"file": str(each.path), "record": each.record, "message": each.message} for each in whole.problems]
    return {
        "trainees": [_trainee(member) for member in whole.members],
        "files": [str(file) for file in whole.files],
        "findings": findings,
        "notes": whole.notes,
    }


def _trainee(member: ClassMember) -> dict[str, object]:
    trainee = member.trainee
    return {
        "name": trainee.name,
        **_counts(overall(trainee)),
        "skills": {skill.value: _counts(overall(trainee, [skill])) for skill in Skill if skill in trainee.days},
        "stages_mastered": sorted(member.mastered),
        "tests": [_test(test) for test in reversed(member.tests)],
    }


def _counts(tally: AnswerTally) -> dict[str, int]:
    return {"answers": tally.asked, "right": tally.right}


def _test(test: Filed) -> dict[str, object]:
    result = test.result
    return {
        "passed": result.passed and not test.altered,
        "verdict": verdict_id(test),
        "name": result.name,
        "paper": result.setting.title,
        "started": result.started,
        "hash": test.hash,
    }
