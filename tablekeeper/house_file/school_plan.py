"""What a house file changes in the class, the test papers and the school's settings."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from tablekeeper.house_file.contents import Classmate, HouseFile
from tablekeeper.house_file.plan import TakingPlan, numbered_copy
from tablekeeper.text import person_key, quote, tr
from tablekeeper.training.exam.filing import readable_tests
from tablekeeper.training.exam.papers import save_paper, saved_papers
from tablekeeper.training.school import MOST_JUDGED, keep_school, school_of
from tablekeeper.training.store import TrainingStore
from tablekeeper.training.summary import Trainee
from tablekeeper.training.whole_class.people import SAME_PERSON, SamePerson, is_numbered, person_of, standing_links


def plan_class(plan: TakingPlan, house: HouseFile, store: TrainingStore) -> None:
    """Nobody is removed. A trainee here who has a name of the file's is that person, unless it is only a number."""
    known = _by_person(store)
    # The names that the class will have by the time of each step.
    names = {person_key(trainee.name): trainee for trainee in store.trainees}
    for incoming in house.trainees:
        if trainee := known.get(incoming.person):
            _plan_renaming(plan, incoming, trainee, store, names)
    in_file = {known[incoming.person].id for incoming in house.trainees if incoming.person in known}
    added: list[Classmate] = []
    for incoming in (each for each in house.trainees if each.person not in known):
        namesake = names.get(person_key(incoming.name))
        if namesake and namesake.id not in in_file and not _may_be_a_stranger(namesake, store):
            words = tr("{name} here is from now on the same person as in the file.", name=namesake.name)
            plan.add(words, partial(_link, store, person_of(store, namesake), incoming.person))
            _plan_renaming(plan, incoming, namesake, store, names)
            continue
        taken = [*names, *(each.name for each in added)]
        if person_key(incoming.name) in map(person_key, taken):
            name = numbered_copy(incoming.name, [*taken, *(each.name for each in house.trainees)])
            plan.left.append(
                tr("{name} here may be someone else, so the file’s is {other}.", name=incoming.name, other=name)
            )
            added.append(replace(incoming, name=name))
        else:
            added.append(incoming)
    if added:
        words = tr("Trainees added: {names}.", names=", ".join(each.name for each in added))
        plan.add(words, lambda _: [store.enrol(each.name, each.person) for each in added])


def _by_person(store: TrainingStore) -> dict[str, Trainee]:
    known = {person_of(store, trainee): trainee for trainee in store.trainees}
    for link in standing_links(kept.value for kept in store.kept(SAME_PERSON, SamePerson)):
        if trainee := known.get(link.one) or known.get(link.other):
            known = {link.one: trainee, link.other: trainee} | known
    return known


def _plan_renaming(
    plan: TakingPlan, incoming: Classmate, trainee: Trainee, store: TrainingStore, names: dict[str, Trainee]
) -> None:
    key = person_key(incoming.name)
    if incoming.name != trainee.name and names.get(key, trainee) is trainee:
        names.pop(person_key(trainee.name), None)
        names[key] = trainee
        words = tr("{old} is renamed {new}.", old=trainee.name, new=incoming.name)
        plan.add(words, partial(store.record_renaming, trainee.id, incoming.name))


def _may_be_a_stranger(trainee: Trainee, store: TrainingStore) -> bool:
    """Whoever gives no name is given a number, so their work cannot be handed to the file's trainee of that number."""
    has_worked = trainee.days or any(test.trainee == trainee.id for test in readable_tests(store))
    return is_numbered(trainee.name) and bool(has_worked)


def _link(store: TrainingStore, one: str, other: str, by: str) -> None:
    store.keep(SAME_PERSON, SamePerson(one, other, by))


def plan_papers(plan: TakingPlan, house: HouseFile, store: TrainingStore) -> None:
    """The file's paper takes its name, so that a whole class sits the same one. One that differs is kept beside it."""
    here = {person_key(paper.title): paper for paper in saved_papers(store)}
    titles = [*here, *(paper.title for paper in house.papers)]
    for paper in house.papers:
        own = here.get(person_key(paper.title))
        if own == paper:
            continue
        if own:
            kept = replace(own, title=numbered_copy(own.title, titles))
            words = tr("This computer’s paper {old} is kept as {new}.", old=quote(own.title), new=quote(kept.title))
            plan.add(words, partial(save_paper, store, kept))
        plan.add(tr("Test paper added: {name}.", name=quote(paper.title)), partial(save_paper, store, paper))


def plan_school(plan: TakingPlan, house: HouseFile, store: TrainingStore) -> None:
    own = school_of(store)
    judged = tuple(dict.fromkeys([*own.judged, *house.school.judged]))
    if over := judged[MOST_JUDGED:]:
        plan.left.append(tr("There is no room for these items to judge: {items}.", items=", ".join(over)))
    wanted = replace(house.school, name=house.school.name or own.name, judged=judged[:MOST_JUDGED])
    sentences = []
    if wanted.name != own.name:
        sentences.append(tr("The school’s name becomes {name}.", name=quote(wanted.name)))
    if new_items := wanted.judged[len(own.judged) :]:
        sentences.append(tr("Items to judge added: {items}.", items=", ".join(new_items)))
    if set(wanted.left_out) != set(own.left_out):
        sentences.append(_drilled_bets(wanted.left_out, house))
    if sentences:
        plan.add(" ".join(sentences), lambda _: keep_school(store, wanted))


def _drilled_bets(left_out: Sequence[str], house: HouseFile) -> str:
    rules = house.rules.load()
    labels = [rules.label(bet) for bet in rules.bets if bet in left_out]
    return tr("Bets that are not drilled: {bets}.", bets=", ".join(labels)) if labels else tr("Every bet is drilled.")
