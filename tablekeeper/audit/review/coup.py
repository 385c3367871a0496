"""What Review shows of one audited coup: its result, its original, and what a correction did to each wager."""

from msgspec.structs import replace

from tablekeeper.audit.audited import AuditedCoup, AuditedShoe
from tablekeeper.audit.checks.incident import DisputedWager, Incident, Particulars
from tablekeeper.audit.findings import WRONG_PAYMENT_KINDS, FindingKind
from tablekeeper.audit.review.assurance import doubts_about
from tablekeeper.betting.bets import Spot
from tablekeeper.betting.settlement import Payout
from tablekeeper.game.calls import explain
from tablekeeper.game.coup import Coup, EntryOrder, Hand
from tablekeeper.game.misdeal import show_result
from tablekeeper.house.payment_words import show_due
from tablekeeper.house.rules import HouseRules
from tablekeeper.table.events import MisdealRuled
from tablekeeper.table.state import PlayedCoup
from tablekeeper.text import at_seat, tr

# Check finds these again from the cards and the wagers.
_WORKED_OUT_IN_CHECK = (*WRONG_PAYMENT_KINDS, FindingKind.LIMIT, FindingKind.EXTRA_CARD, FindingKind.MISSING_CARD)


def as_due(coup: AuditedCoup, rules: HouseRules) -> PlayedCoup | None:
    """The coup as it should have been settled. None without cards, or while one is owed."""
    has_result = coup.coup and coup.winner
    if not (has_result or coup.void):
        return None
    return PlayedCoup(coup.index, coup.coup or Coup(), rules.in_working_order(coup.payouts), void=coup.void)


def first_settled(coup: AuditedCoup) -> PlayedCoup | None:
    """The coup before any amendment, without its recorded payments. None if it was never amended."""
    if coup.played is None or coup.played.original is None:
        return None
    return replace(coup.played.first_settled, moved=())


def original_cards(coup: AuditedCoup) -> Coup | None:
    """The hands before a misdeal was restored or a slip amended, or else as first entered with another result."""
    if coup.laid != coup.coup or coup.played is None or coup.played.original:
        return coup.laid
    retyped = (hands for hands in coup.played.trail.taken_back if hands.complete and hands.winner != coup.winner)
    return next(retyped, coup.laid)


def has_original(coup: AuditedCoup) -> bool:
    """Whether the coup was amended, misdealt or retyped, so that there is an earlier form to show."""
    return first_settled(coup) is not None or original_cards(coup) != coup.coup


def first_cards(coup: Coup, count: int) -> Coup:
    """The hands once `count` of their cards were out."""
    dealt = Coup()
    for place in coup.entered(EntryOrder.SHOE)[:count]:
        dealt = dealt.with_card(place.hand, coup.card(place))
    return dealt


def number_of(coup: AuditedCoup) -> str:
    """The coup's number, or its position where a spreadsheet gives none."""
    return coup.number or str(coup.index + 1)


def result_label(coup: AuditedCoup, rules: HouseRules) -> str:
    """The result as a label: `Banker 9–2`, or as much of that as is known."""
    if coup.void:
        return tr("Void")
    if coup.winner is None:
        return tr("No result")
    winner = rules.names.of(coup.winner)
    totals = [coup.coup.total(hand) for hand in Hand] if coup.coup else coup.totals
    return f"{winner} {max(totals)}–{min(totals)}" if totals else winner


def amended_wagers(coup: AuditedCoup, rules: HouseRules) -> list[str]:
    """A sentence for each wager whose money an amendment changed."""
    original = first_settled(coup)
    if original is None or coup.played is None:
        return []
    old = {payout.spot: payout for payout in original.payouts}
    new = {payout.spot: payout for payout in coup.played.payouts}
    changes = [_describe_change(spot, old.get(spot), new.get(spot), rules) for spot in old | new]
    return [change for change in changes if change]


def _describe_change(spot: Spot, before: Payout | None, after: Payout | None, rules: HouseRules) -> str:
    """Empty if no money changed. A payout is None where the spot had no wager."""
    due_change = _due(after) - _due(before)
    box_change = _marked(after) - _marked(before)
    if not due_change and not box_change:
        return ""
    sentences = [
        tr(
            "{bet} was “{before}” and is now “{after}”: {change} for the bettor.",
            bet=rules.label(spot.bet),
            before=_due_label(before, rules),
            after=_due_label(after, rules),
            change=rules.currency.signed(due_change),
        )
    ]
    if box_change:
        sentences.append(tr("The commission box changes by {amount}.", amount=rules.currency.signed(box_change)))
    return at_seat(spot.seat, " ".join(sentences))


def _due(payout: Payout | None) -> int:
    return payout.due if payout else 0


def _marked(payout: Payout | None) -> int:
    return payout.marked if payout else 0


def _due_label(payout: Payout | None, rules: HouseRules) -> str:
    return show_due(payout.due, rules) if payout else tr("no wager")


def particulars_of(shoe: AuditedShoe, coup: AuditedCoup) -> Particulars:
    """Where, when and by whom a coup was dealt, and who ruled on it. The time is as the record has it."""
    ruled_by = dict.fromkeys(correction.by for correction in shoe.corrections_of(coup) if correction.by)
    return Particulars(shoe.table_name, shoe.name, coup.number, coup.at, coup.dealer, by=", ".join(ruled_by))


def history_of(
    shoe: AuditedShoe, coup: AuditedCoup, leaving_out: tuple[FindingKind, ...] = _WORKED_OUT_IN_CHECK
) -> list[str]:
    """A sentence or two on each of a coup's findings and corrections, and on what could not be checked."""
    assert shoe.rules, "a shoe without rules has no coups"
    found = [finding.message for finding in shoe.findings_of(coup) if finding.kind not in leaving_out]
    corrected = [f"{correction.label}: {correction.account}" for correction in shoe.corrections_of(coup)]
    return found + corrected + amended_wagers(coup, shoe.rules) + doubts_about(shoe, coup)


def incident_of(shoe: AuditedShoe, coup: AuditedCoup) -> Incident:
    """An audited coup in the form that an incident report prints."""
    rules = shoe.rules
    assert rules, "a shoe without rules has no coups"
    hands = coup.coup or Coup()
    # The report's table of wagers already shows the wrong payments.
    remarks = history_of(shoe, coup, leaving_out=WRONG_PAYMENT_KINDS)
    payments = sorted(coup.payments, key=lambda payment: rules.layout_order(payment.payout))
    return Incident(
        rules,
        laid=coup.laid or hands,
        coup=hands,
        items=tuple(DisputedWager(payment.payout.wager, payment) for payment in payments),
        ruling=_describe_result(coup, rules),
        remarks=tuple(remarks),
        void=coup.void,
        slip=_cards_were_mistyped(coup),
    )


def _describe_result(coup: AuditedCoup, rules: HouseRules) -> tuple[str, ...]:
    hands = coup.coup
    names = rules.names
    if coup.void:
        return (tr("The coup is void."),)
    if hands is None:
        return f"{result_label(coup, rules)}.", tr("The record gives no cards.")
    if hands.next:
        return tr("{hand} is owed a card.", hand=names.of(hands.next)), explain(hands, names)
    return f"{show_result(hands, names)}.", explain(hands, names)


def _cards_were_mistyped(coup: AuditedCoup) -> bool:
    """Whether an amendment changed the cards, with no misdeal ruled."""
    if coup.played is None or coup.played.original is None:
        return False
    misdealt = any(isinstance(correction.event, MisdealRuled) for correction in coup.played.corrections)
    return not misdealt and coup.laid != coup.coup
