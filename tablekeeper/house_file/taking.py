"""Taking in a house file. It only adds: nothing on this computer is removed, and doing it twice changes nothing."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from tablekeeper.dealers import as_listed, read_dealers, store_dealers
from tablekeeper.errors import Refusal, TablekeeperError
from tablekeeper.house.available_rules import already_listed, free_name, save
from tablekeeper.house.loading import with_house_id
from tablekeeper.house.rules import HouseRules
from tablekeeper.house_file.contents import HouseFile
from tablekeeper.house_file.plan import TakingPlan
from tablekeeper.house_file.school_plan import plan_class, plan_papers, plan_school
from tablekeeper.keeper import Keeper, Signature
from tablekeeper.supervisors.computer import Computer
from tablekeeper.table.commands import ChooseRules
from tablekeeper.table.events import HouseFileTaken
from tablekeeper.table.pit import Supervisor
from tablekeeper.text import quote, tr
from tablekeeper.training.exam.filing import unfinished
from tablekeeper.training.store import TrainingStore


def plan_taking(
    house: HouseFile, keeper: Keeper, store: TrainingStore, signature: Signature | None = None
) -> TakingPlan:
    """Work out the changes, and make none."""
    if unfinished(store):
        raise Refusal(tr("A table test is in progress."), tr("Finish it first."))
    plan = TakingPlan()
    _plan_rules(plan, house, keeper, signature)
    _plan_dealers(plan, house, keeper)
    plan_class(plan, house, store)
    plan_papers(plan, house, store)
    plan_school(plan, house, store)
    # Last, because the first supervisor makes every later step need a PIN.
    _plan_supervisors(plan, house, keeper)
    return plan


def take_in(
    house: HouseFile, path: Path, keeper: Keeper, store: TrainingStore, signature: Signature | None
) -> TakingPlan:
    """Make the changes under this computer's own PIN, if it has one, and return them."""
    plan = plan_taking(house, keeper, store, signature)
    if not plan.changes:
        return plan
    by = keeper.authorise(signature)
    # The record comes first, so that nothing is ever changed without one.
    keeper.record_house_file(
        HouseFileTaken(path.name, house.made_by, tuple(change.words for change in plan.changes), by)
    )
    for change in plan.changes:
        try:
            change.make(by)
        except TablekeeperError as error:
            advice = tr("Only part of the house file is in. Put that right, then take it in again.")
            raise TablekeeperError(str(error), advice) from error
    return plan


def _plan_rules(plan: TakingPlan, house: HouseFile, keeper: Keeper, signature: Signature | None) -> None:
    names: list[str] = []
    in_force, *_ = [_plan_saving(plan, stored.load(), names) for stored in (house.rules, *house.other_rules)]
    coming = keeper.table.coming_rules
    if in_force != coming:
        words = tr(
            "The rules {new} replace {old} at the table: with the next shoe, or at once if this one is untouched.",
            new=quote(in_force.title),
            old=quote(coming.title),
        )
        plan.add(words, lambda _: keeper.do(ChooseRules(in_force), signature))


def _plan_saving(plan: TakingPlan, rules: HouseRules, planned_names: list[str]) -> HouseRules:
    """The rules as this computer will know them. They never replace others of the same name."""
    if listed := already_listed(rules):
        return listed.rules
    named = with_house_id(replace(rules, name=free_name(rules.name, planned_names)))
    planned_names.append(named.name)
    if named.name == rules.name:
        words = tr("Rules added: {rules}.", rules=quote(named.name))
    else:
        words = tr(
            "Other rules here are called {old}, so the file’s are {new}.", old=quote(rules.name), new=quote(named.name)
        )
    plan.add(words, lambda _: save(named))
    return named


def _plan_dealers(plan: TakingPlan, house: HouseFile, keeper: Keeper) -> None:
    listed = read_dealers(keeper.journal)
    if new := [name for name in house.dealers if not as_listed(name, listed)]:
        plan.add(tr("Dealers added: {names}.", names=", ".join(new)), lambda _: store_dealers([*listed, *new]))


def _plan_supervisors(plan: TakingPlan, house: HouseFile, keeper: Keeper) -> None:
    listed = Computer().read()
    withdrawn = [former.supervisor for former in listed.former]
    new = []
    for supervisor in (each for each in house.supervisors if each not in listed.supervisors):
        if listed.pit.supervisor(supervisor.name):
            plan.left.append(tr("{name} keeps the PIN that they have on this computer.", name=supervisor.name))
        elif supervisor in withdrawn:
            plan.left.append(tr("{name} is not enrolled, because that PIN was withdrawn here.", name=supervisor.name))
        else:
            new.append(supervisor)
    if new:
        words = tr("Supervisors enrolled, with their PINs: {names}.", names=", ".join(each.name for each in new))
        plan.add(words, partial(_enrol, new, keeper))


def _enrol(new: Sequence[Supervisor], keeper: Keeper, by: str) -> None:
    Computer().change(lambda listed: listed.holding((*listed.supervisors, *new)))
    keeper.follow_computer()
