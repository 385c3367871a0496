"""Which trainees of different files are one person.

A trainee is known by the `person` that they were enrolled with. One from the first release has none, so is known by
the hash of their enrolment, and is also matched by name.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from msgspec import Struct

from tablekeeper.text import person_key
from tablekeeper.training.store import TrainingStore
from tablekeeper.training.summary import Trainee

SAME_PERSON = "same-person"
# What a trainee who gives no name is called, in each language. These are stored, so they never change.
_NUMBERED = re.compile(r"(trainee|allievo) ([1-9]\d{0,8})")


class SamePerson(Struct, frozen=True, omit_defaults=True):
    """The instructor's word that two trainees are one or, if `parted`, that they are not. The latest holds."""

    one: str
    other: str
    by: str = ""
    parted: bool = False


@dataclass
class Enrolment:
    """A trainee of one file. `first_release_name` is their name as that release left it, unless it was a default."""

    person: str
    name: str
    enrolled: datetime
    first_release_name: str = ""
    renamed: datetime | None = None
    removed: bool = False


def person_of(store: TrainingStore, trainee: Trainee) -> str:
    if trainee.person:
        return trainee.person
    return "".join(record.hash.hex() for record in store.journal.records(trainee.id, trainee.id + 1))


def is_numbered(name: str) -> bool:
    """Whether this is a name such as `Trainee 2`."""
    return bool(_NUMBERED.fullmatch(person_key(name)))


def is_default_name(name: str, classmates: Iterable[str]) -> bool:
    """Whether this is the name that was offered to a newcomer to this class: the lowest number that was free."""
    numbered = _NUMBERED.fullmatch(person_key(name))
    if not numbered:
        return False
    taken = set(map(person_key, classmates))
    return all(f"{numbered[1]} {lower}" in taken for lower in range(1, int(numbered[2])))


def standing_links(rulings: Iterable[SamePerson]) -> list[SamePerson]:
    """Of rulings given oldest first, those that still join two trainees."""
    latest = {frozenset((ruling.one, ruling.other)): ruling for ruling in rulings}
    return [ruling for ruling in latest.values() if not ruling.parted]


def match_people(enrolments: Sequence[Enrolment], links: Iterable[SamePerson]) -> dict[str, str]:
    """For each `person`, the one that stands for all who are the same as them."""
    leaders = {enrolment.person: enrolment.person for enrolment in enrolments}

    def leader(person: str) -> str:
        while leaders.setdefault(person, person) != person:
            person = leaders[person]
        return person

    def join(one: str, other: str) -> None:
        leaders[leader(one)] = leader(other)

    for link in links:
        join(link.one, link.other)
    present = [enrolment for enrolment in enrolments if not enrolment.removed]
    by_old_name: dict[str, list[str]] = defaultdict(list)
    for enrolment in present:
        if enrolment.first_release_name:
            by_old_name[person_key(enrolment.first_release_name)].append(enrolment.person)
    for name, (first, *others) in by_old_name.items():
        for other in others:
            join(other, first)
        bearers = {leader(each.person) for each in present if person_key(each.name) == name}
        later_namesakes = bearers - {leader(first)}
        # Between two later namesakes there is no telling.
        if leader(first) in bearers and len(later_namesakes) == 1:
            join(first, later_namesakes.pop())
    return {person: leader(person) for person in list(leaders)}


def present_name(enrolments: Sequence[Enrolment]) -> str:
    """One person's name: the last that they were given, or else the one that they were first enrolled under."""
    if renamed := [(each.renamed, each.name) for each in enrolments if each.renamed]:
        return max(renamed)[1]
    return min(enrolments, key=lambda each: each.enrolled).name
