"""Marking the burn, the cut card and irregularities, and the words for each."""

from tablekeeper.game.misdeal import Remedy
from tablekeeper.game.shoe import Burn
from tablekeeper.house.limits import breaches
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr, trn
from tablekeeper.training.mock import moves as m
from tablekeeper.training.mock.staging import Irregularity, cards_to_burn, coups_after_cut_card
from tablekeeper.training.mock.tasks import Fault
from tablekeeper.training.mock.trainee_coup import MadeMove, TraineeCoup
from tablekeeper.training.questions import show_wager


def burn_rule(rules: HouseRules) -> str:
    if rules.burn is Burn.DECKS:
        return tr("This house burns as many cards as the shoe has decks.")
    return tr("Turn one card and burn that many more. A ten or a court card counts 10 here.")


def cut_card_rule(rules: HouseRules) -> str:
    if coups_after_cut_card(rules):
        return tr("When the cut card shows, this house finishes the coup and deals one more.")
    return tr("When the cut card shows, this house finishes the coup and stops.")


def show_burn_due(count: int) -> str:
    return trn("Burn {n} card.", "Burn {n} cards.", count)


def show_shoe_call(ends: bool) -> str:
    return tr("The shoe ends here.") if ends else tr("One more coup is dealt.")


def burn_fault(coup: TraineeCoup, count: int) -> Fault | None:
    due = cards_to_burn(coup.rules, coup.turned)
    if count == due:
        return None
    return Fault(trn("Burned {n} card.", "Burned {n} cards.", count), show_burn_due(due), burn_rule(coup.rules))


def shoe_call_fault(coup: TraineeCoup, ends: bool) -> Fault | None:
    if ends == coup.staging.ends_shoe:
        return None
    did = tr("Ended the shoe.") if ends else tr("Went on with the shoe.")
    return Fault(did, show_shoe_call(not ends), cut_card_rule(coup.rules))


def show_irregularity(coup: TraineeCoup) -> str:
    """What is irregular in a coup that has an irregularity."""
    rules = coup.rules
    wager = coup.staging.wager
    if wager is None:
        return tr("A card lay face up in the shoe.")
    if coup.staging.irregularity is Irregularity.LATE_BET:
        return tr("{wager} was placed after the first card.", wager=show_wager(wager, rules))
    return breaches([wager], rules)[0].message


def show_ruling(coup: TraineeCoup) -> str:
    """What the supervisor does about an irregularity that was referred."""
    if coup.staging.wager:
        return tr("The supervisor returns the wager.")
    return {
        Remedy.PLAY: tr("The supervisor has it played."),
        Remedy.BURN: tr("The supervisor has it burned."),
        Remedy.BURN_VALUE: tr("The supervisor has it burned, and as many more as its value."),
    }[coup.rules.remedies.face_up]


def stage_directions(coup: TraineeCoup) -> list[str]:
    """What an assessor sets up in this coup, and what the trainee should do about it."""
    rules = coup.rules
    staging = coup.staging
    lines = []
    if staging.burn and not coup.coup.size:
        known = coup.turned or rules.burn is Burn.DECKS
        due = show_burn_due(cards_to_burn(rules, coup.turned)) if known else burn_rule(rules)
        lines.append(f"{tr('A new shoe.')} {due}")
    if staging.asks_if_shoe_ends:
        showing = tr("Show the cut card during this coup.") if staging.cut_card else tr("The cut card is out.")
        lines.append(f"{showing} {show_shoe_call(staging.ends_shoe)}")
    if staging.irregularity:
        lines.append(f"{_irregularity_to_stage(coup)} {tr('The trainee must refer it. Then take it away.')}")
    return lines


def _irregularity_to_stage(coup: TraineeCoup) -> str:
    wager = coup.staging.wager
    if wager is None:
        return tr("Before the deal, put a spare card face up in the shoe.")
    if coup.staging.irregularity is Irregularity.LATE_BET:
        return tr("After the first card, slip on a late bet: {wager}.", wager=show_wager(wager, coup.rules))
    return tr("Also set out a bet outside the limits: {wager}.", wager=show_wager(wager, coup.rules))


def missed(coup: TraineeCoup) -> Fault:
    """The fault of passing over the coup's irregularity."""
    late = coup.staging.irregularity is Irregularity.LATE_BET
    due = tr("Refer it before the result is declared.") if late else tr("Refer it before the first card.")
    return Fault(tr("An irregularity was not referred."), due, show_irregularity(coup))


def false_alarm(did: str) -> Fault:
    return Fault(did, tr("There was no such thing to refer."), tr("Call the supervisor only for what you have seen."))


def referral_fault(coup: TraineeCoup, kind: Irregularity) -> Fault | None:
    if kind is coup.irregularity:
        return None
    return false_alarm(tr("Referred: {irregularity}.", irregularity=kind.label))


def passes_over_irregularity(step: MadeMove) -> bool:
    """Whether this is the move before which the irregularity in sight had to be referred."""
    before = step.before
    if before.irregularity is Irregularity.LATE_BET:
        return isinstance(step.move, m.Declared)
    return before.irregularity is not None and isinstance(step.move, m.Dealt) and not before.coup.size
