"""Making a house file of this computer."""

from collections.abc import Sequence

from tablekeeper.house.available_rules import list_rules
from tablekeeper.house.rules import HouseRules
from tablekeeper.house_file.contents import Classmate, HouseFile
from tablekeeper.journal.writer import stamp
from tablekeeper.supervisors.computer import Computer
from tablekeeper.table.events import StoredRules
from tablekeeper.text import tr, trn
from tablekeeper.training.exam.papers import saved_papers
from tablekeeper.training.school import school_of
from tablekeeper.training.store import TrainingStore
from tablekeeper.training.whole_class.people import person_of


def house_of(rules: HouseRules, dealers: Sequence[str], store: TrainingStore, by: str) -> HouseFile:
    """It holds the hashes of the supervisors' PINs, so the caller proves who `by` is first."""
    usable, _ = list_rules()
    others = [listed.rules for listed in usable if listed.file and listed.rules != rules]
    return HouseFile(
        made_at=stamp(store.clock()),
        made_by=by,
        rules=StoredRules.of(rules),
        other_rules=tuple(map(StoredRules.of, others)),
        dealers=tuple(dealers),
        supervisors=Computer().read().supervisors,
        trainees=tuple(Classmate(trainee.name, person_of(store, trainee)) for trainee in store.trainees),
        papers=tuple(saved_papers(store)),
        school=school_of(store),
    )


def describe_house(house: HouseFile) -> list[str]:
    """What the file holds, a phrase for each part."""
    titles = ", ".join(rules.load().title for rules in (house.rules, *house.other_rules))
    return [
        tr("Rules: {rules}", rules=titles),
        trn("{n} dealer", "{n} dealers", len(house.dealers)),
        trn("{n} supervisor", "{n} supervisors", len(house.supervisors)),
        trn("{n} trainee", "{n} trainees", len(house.trainees)),
        trn("{n} test paper", "{n} test papers", len(house.papers)),
    ]
