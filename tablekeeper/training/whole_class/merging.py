"""The class over several training files, with each person once and each record once."""

import os
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from tablekeeper.errors import JournalError
from tablekeeper.journal.folder import gather_records
from tablekeeper.journal.format import TRAINING
from tablekeeper.journal.kinship import FileProblem
from tablekeeper.progress import Progress, ignore_progress
from tablekeeper.text import in_natural_order, person_key, tr, trn
from tablekeeper.training.roster import ClassMember
from tablekeeper.training.summary import Trainee
from tablekeeper.training.whole_class.one_file import FileContents, read_file
from tablekeeper.training.whole_class.people import Enrolment, match_people, present_name, standing_links


@dataclass
class WholeClass:
    """The trainees by name, the files that counted, what is wrong with any, and what else a reader should know."""

    members: list[ClassMember]
    files: list[Path]
    problems: list[FileProblem]
    notes: list[str]

    def namesakes(self, member: ClassMember) -> list[ClassMember]:
        """The others with the same name, who were enrolled apart and so count apart."""
        name = person_key(member.trainee.name)
        return [other for other in self.members if other is not member and person_key(other.trainee.name) == name]


def class_seen_from(own_file: Path, folders: Sequence[Path], progress: Progress = ignore_progress) -> WholeClass:
    """This computer's class with that of some folders. One that has gone is a problem, and the rest still count."""
    missing = [folder for folder in folders if not os.path.isdir(folder)]  # noqa: PTH112 - it never raises
    whole = gather_class([own_file, *(folder for folder in folders if folder not in missing)], progress, own_file)
    for folder in missing:
        message = tr("The folder {folder} is not there, so its trainees are left out.", folder=folder)
        whole.problems.insert(0, FileProblem(folder, message))
    return whole


def gather_class(paths: Sequence[Path], progress: Progress = ignore_progress, own: Path | None = None) -> WholeClass:
    """Read files and folders of training records. A trainee is left out if removed in `own`, or in every file."""
    gathered = gather_records(paths, TRAINING)
    read = []
    for done, file in enumerate(gathered.files):
        progress(done, len(gathered.files))
        try:
            read.append(read_file(file))
        except JournalError as error:
            if not file.in_folder:
                raise
            gathered.problems.append(FileProblem.left_out(file.path, error))
    problems = gathered.problems + [_unsound(contents) for contents in read if contents.unsound]
    return WholeClass(_members(read, own), [contents.path for contents in read], problems, gathered.notes)


def _unsound(contents: FileContents) -> FileProblem:
    message = trn(
        "{file}: {n} record was changed, is unreadable or follows a lost one (record {first}).",
        "{file}: {n} records were changed, are unreadable or follow lost ones (the first is record {first}).",
        len(contents.unsound),
        file=contents.path,
        first=contents.unsound[0],
    )
    return FileProblem(contents.path, message, contents.unsound[0])


def _members(read: list[FileContents], own: Path | None) -> list[ClassMember]:
    enrolments = [enrolment for contents in read for enrolment in contents.enrolments.values()]
    rulings = sorted((ruling for contents in read for ruling in contents.rulings), key=lambda ruling: ruling[0])
    links = standing_links(ruling for _, ruling in rulings)
    leaders = match_people(enrolments, links)
    people: dict[str, list[Enrolment]] = defaultdict(list)
    for enrolment in enrolments:
        people[leaders[enrolment.person]].append(enrolment)
    own_enrolments = [each for contents in read if contents.path == own for each in contents.enrolments.values()]
    # Someone who was removed and enrolled again has two enrolments, of which the later holds.
    removed_here = {leaders[each.person]: each.removed for each in own_enrolments}
    members = {
        leader: ClassMember(
            Trainee(
                0,
                present_name(same),
                removed=removed_here.get(leader) or all(each.removed for each in same),
                person=leader,
            ),
            links=[link for link in links if leaders[link.one] == leader],
        )
        for leader, same in people.items()
    }
    _add_work({person: members[leader] for person, leader in leaders.items() if leader in members}, read)
    present = [member for member in members.values() if not member.trainee.removed]
    return sorted(present, key=lambda member: in_natural_order(member.trainee.name))


def _add_work(member_of: dict[str, ClassMember], read: list[FileContents]) -> None:
    """Answers count in the order in which they were given, whichever computer took them."""
    answers = [(answer, contents.path) for contents in read for answer in contents.answers]
    answers.sort(key=lambda pair: pair[0].at)
    numbers = {answer.hash: number for number, (answer, _) in enumerate(answers, 1)}
    for number, (on_file, path) in enumerate(answers, 1):
        member = member_of[on_file.person]
        answer = on_file.answer
        if answer.replays:
            answer = replace(answer, replays=numbers.get(on_file.replays, number))
        else:
            member.answers_in[path] += 1
        member.trainee.add_answer(number, on_file.at.date().isoformat(), answer)
    tests = sorted((test for contents in read for test in contents.tests), key=lambda test: test[0])
    for _, person, test in reversed(tests):
        member_of[person].tests.append(test)
    for person, stage in (pair for contents in read for pair in contents.mastered):
        member_of[person].mastered.add(stage)
