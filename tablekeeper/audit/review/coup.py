"""One audited coup made ready to look at: its result, its original, and what a correction did to each wager."""

from msgspec.structs import replace

from tablekeeper.audit.audited import AuditedCoup, AuditedShoe
from tablekeeper.audit.checks.incident import Incident, Item, show_due
from tablekeeper.audit.findings import FindingKind
from tablekeeper.betting.settlement import Payout
from tablekeeper.game.calls import explain
from tablekeeper.game.coup import Coup, EntryOrder, Hand
from tablekeeper.game.misdeal import show_result
from tablekeeper.house.rules import HouseRules
from tablekeeper.table.events import MisdealRuled
from tablekeeper.table.state import PlayedCoup
from tablekeeper.text import at_seat, tr


def as_due(coup: AuditedCoup, rules: HouseRules) -> PlayedCoup | None:
    """The coup as the table's widgets settle it. None without cards, or while one is owed."""
    if not (coup.void or (coup.coup and coup.winner)):
        return None
    return PlayedCoup(coup.index, coup.coup or Coup(), rules.in_working_order(coup.payouts), void=coup.void)


def first_settled(coup: AuditedCoup) -> PlayedCoup | None:
    """What amendments replaced."""
    played = coup.played and coup.played.original
    while played and played.original:
        played = played.original
    return played and replace(played, moved=())


def has_original(coup: AuditedCoup) -> bool:
    return bool(first_settled(coup)) or coup.laid != coup.coup


def first_cards(coup: Coup, count: int) -> Coup:
    """The hands once `count` of their cards were out."""
    dealt = Coup()
    for place in coup.entered(EntryOrder.SHOE)[:count]:
        dealt = dealt.with_card(place.hand, coup.card(place))
    return dealt


def number_of(coup: AuditedCoup) -> str:
    """A spreadsheet that does not number its coups has them counted."""
    return coup.number or str(coup.index + 1)


def outcome(coup: AuditedCoup, rules: HouseRules) -> str:
    """`Banker 9–2`, or as much of that as is known."""
    if coup.void:
        return tr("Void")
    if coup.winner is None:
        return tr("No result")
    totals = tuple(map(coup.coup.total, Hand)) if coup.coup else coup.totals
    return rules.names.of(coup.winner) + (f" {max(totals)}–{min(totals)}" if totals else "")


def amended_wagers(coup: AuditedCoup, rules: HouseRules) -> list[str]:
    """A sentence for each wager whose money an amendment changed."""
    original = first_settled(coup)
    if original is None or coup.played is None:
        return []
    old, new = ({(each.seat, each.bet): each for each in version.payouts} for version in (original, coup.played))
    sentences = []
    for spot, wager in (old | new).items():
        before, after = old.get(spot), new.get(spot)
        change = (after.due if after else 0) - (before.due if before else 0)
        marked = (after.marked if after else 0) - (before.marked if before else 0)
        if change or marked:
            sentence = tr(
                "{bet} was “{before}” and is now “{after}”: {change} for the bettor.",
                bet=rules.label(wager.bet),
                before=_settled(before, rules),
                after=_settled(after, rules),
                change=rules.currency.signed(change),
            )
            box = tr("The commission box changes by {amount}.", amount=rules.currency.signed(marked))
            sentences.append(at_seat(wager.seat, f"{sentence} {box}" if marked else sentence))
    return sentences


def _settled(payout: Payout | None, rules: HouseRules) -> str:
    return show_due(payout.due, rules) if payout else tr("no wager")


def incident_of(shoe: AuditedShoe, coup: AuditedCoup) -> Incident:
    rules, cards = shoe.rules, coup.coup or Coup()
    assert rules
    if coup.void:
        ruling = [tr("The coup is void.")]
    elif not coup.coup:
        ruling = [f"{outcome(coup, rules)}.", tr("The record gives no cards.")]
    elif cards.next:
        ruling = [tr("{hand} is owed a card.", hand=rules.names.of(cards.next)), explain(cards, rules.names)]
    else:
        ruling = [f"{show_result(cards, rules.names)}.", explain(cards, rules.names)]
    paid = (FindingKind.OVERPAID, FindingKind.UNDERPAID)
    remarks = [
        *(each.message for each in shoe.findings_of(coup) if each.kind not in paid),
        *(f"{each.label}: {each.account}" for each in shoe.corrections_of(coup)),
        *amended_wagers(coup, rules),
    ]
    by_seat = sorted(coup.paid, key=lambda each: rules.layout_order(each[0]))
    items = tuple(Item(payout.wager, payout, gain) for payout, gain in by_seat)
    ruled = any(isinstance(each.event, MisdealRuled) for each in coup.played.corrections) if coup.played else False
    slip = bool(first_settled(coup)) and not ruled and coup.laid != cards
    return Incident(rules, coup.laid or cards, cards, items, tuple(ruling), tuple(remarks), coup.void, slip)
