"""What changed in a shoe after it was first entered: late wagers, retyped cards and payments, and corrections."""

from collections.abc import Container, Sequence

from tablekeeper.audit.audited import AuditedShoe
from tablekeeper.audit.corrections import (
    CARDS_RETYPED,
    CORRECTION_KINDS,
    LATE_WAGER,
    PAYMENT_RETYPED,
    ListedCorrection,
    correction_of,
)
from tablekeeper.audit.findings import Finding, FindingKind, Where
from tablekeeper.audit.journals.steps import NotedEvent, place_of_record
from tablekeeper.betting.bets import Wager
from tablekeeper.betting.settlement import returned
from tablekeeper.errors import TablekeeperError
from tablekeeper.game.coup import Coup
from tablekeeper.game.misdeal import show_hands, show_result
from tablekeeper.house.rules import HouseRules
from tablekeeper.journal.format import Record
from tablekeeper.table import events as e
from tablekeeper.table.state import PlayedCoup, Table
from tablekeeper.table.trail import NO_TRAIL, WagerChange
from tablekeeper.text import at_seat, tr, trn

_ABOUT_THE_COUP_IN_PLAY = (e.CardAccepted, e.FaceUpRuled, e.CardTakenBack)
_CAN_RETYPE_A_PAYMENT = (e.PaymentsRecorded, e.CoupAmended, e.CardTakenBack)

# Corrections, and payments that were retyped


def list_corrections(shoe: AuditedShoe, noted: Sequence[NotedEvent]) -> None:
    for step in noted:
        event = step.event
        right_pin = isinstance(event, e.PinTried) and event.right
        if type(event) in CORRECTION_KINDS and not right_pin:
            shoe.corrections.append(correction_of(event, step.before, _place_of_step(shoe, step)))
        if isinstance(event, _CAN_RETYPE_A_PAYMENT) and (message := _describe_retyped_payments(step)):
            by = getattr(event, "by", "")
            shoe.corrections.append(ListedCorrection(PAYMENT_RETYPED, message, _place_of_step(shoe, step), by=by))


def _place_of_step(shoe: AuditedShoe, step: NotedEvent) -> Where:
    number = _coup_number_of(step)
    where = place_of_record(shoe, step.record, None if number is None else number - 1)
    if isinstance(step.event, e.DisputeFiled):
        return where._replace(dealer=step.event.dispute.dealer)
    return where._replace(dealer=where.dealer or step.before.pit.dealer)


def _coup_number_of(step: NotedEvent) -> int | None:
    """The number of the coup that an event is about, if it is about one."""
    if isinstance(step.event, _ABOUT_THE_COUP_IN_PLAY):
        return step.before.number
    return getattr(step.event, "number", None)


def _describe_retyped_payments(step: NotedEvent) -> str:
    """A sentence for each payment on record that the event changed or cleared."""
    rules = step.before.rules
    gains = {recorded.spot: recorded.gain for recorded in _payments_on_record(step, step.after)}
    sentences = []
    for recorded in _payments_on_record(step, step.before):
        gain = gains.get(recorded.spot)
        facts = {"bet": rules.label(recorded.bet), "old": rules.currency.signed(recorded.gain)}
        if gain is None:
            sentences.append(at_seat(recorded.seat, tr("{bet} was on record at {old}, and that was cleared.", **facts)))
        elif gain != recorded.gain:
            changed = tr("{bet} was on record at {old}, then at {new}.", new=rules.currency.signed(gain), **facts)
            sentences.append(at_seat(recorded.seat, changed))
    return " ".join(sentences)


def _payments_on_record(step: NotedEvent, table: Table) -> tuple[e.RecordedGain, ...]:
    number = _coup_number_of(step)
    if number is None or number == table.number:
        return table.moved
    return table.played_coup(number).moved


# Late wagers and retyped cards


def check_trails(shoe: AuditedShoe, table: Table, last: Record, with_gaps: Container[int]) -> None:
    """Report late wagers and retyped cards, also of a coup that was not finished by the shoe's `last` record.

    The coups whose indexes are `with_gaps` are passed over: a lost settlement would make the next wagers seem late.
    """
    for audited, played in zip(shoe.coups, table.played, strict=True):
        if played.trail is not NO_TRAIL and audited.index not in with_gaps:
            where = shoe.place_of(audited)
            first = played.first_settled
            _report_late_wagers(shoe, played.late, first.coup, where)
            _list_retyped_cards(shoe, first, where)
    if table.trail is NO_TRAIL or len(table.played) in with_gaps:
        return
    where = shoe.where._replace(coup=str(table.number), dealer=table.pit.dealer, at=last.at, record=last.id)
    _report_late_wagers(shoe, table.late_in(table.number), table.coup, where)
    # While only some of its cards are out, a coup is still being entered, and may yet end as it did before.
    if table.coup.complete or not table.coup.size:
        stakes = tuple(map(returned, table.wagers))
        _list_retyped_cards(shoe, PlayedCoup(table.number, table.coup, stakes, trail=table.trail), where)


def _report_late_wagers(shoe: AuditedShoe, late: Sequence[WagerChange], coup: Coup, where: Where) -> None:
    """Each is a finding, or a correction once a supervisor has signed for it."""
    assert shoe.rules
    for change in late:
        known = change.cards_known(coup)
        seat, bet = change.spot
        when = trn("{n} card was known.", "{n} cards were known.", known)
        message = at_seat(seat, f"{_describe_late_wager(change, shoe.rules)} {when}")
        if change.by:
            shoe.corrections.append(ListedCorrection(LATE_WAGER, message, where._replace(at=change.at), by=change.by))
        else:
            shoe.report([Finding(FindingKind.LATE_WAGER, message, seat=seat, bet=bet, cards_known=known)], where)


def _describe_late_wager(change: WagerChange, rules: HouseRules) -> str:
    bet = rules.label(change.wager.bet)
    old = rules.currency.show(change.stake_before)
    new = rules.currency.show(change.wager.stake)
    if not change.stake_before:
        return tr("{bet} {stake} was placed late.", bet=bet, stake=new)
    if not change.wager.stake:
        return tr("{bet} {stake} was taken off late.", bet=bet, stake=old)
    return tr("{bet} was changed late, from {old} to {new}.", bet=bet, old=old, new=new)


def _list_retyped_cards(shoe: AuditedShoe, played: PlayedCoup, where: Where) -> None:
    """List the complete coups that were taken back and had another result than the one that stood."""
    rules = shoe.rules
    assert rules
    complete = dict.fromkeys(hands for hands in played.trail.taken_back if hands.complete)
    retyped = [hands for hands in complete if _ends_otherwise(hands, played, rules)]
    if not retyped:
        return
    sentences = [tr("{hands} ({result}) was taken back.", **_coup_facts(hands, rules)) for hands in retyped]
    if played.coup.complete:
        sentences.append(tr("The coup was entered again as {hands} ({result}).", **_coup_facts(played.coup, rules)))
    else:
        sentences.append(tr("The coup was not completed again."))
    shoe.corrections.append(ListedCorrection(CARDS_RETYPED, " ".join(sentences), where))


def _coup_facts(coup: Coup, rules: HouseRules) -> dict[str, str]:
    return {"hands": show_hands(coup, rules.names), "result": show_result(coup, rules.names)}


def _ends_otherwise(hands: Coup, played: PlayedCoup, rules: HouseRules) -> bool:
    """Whether `hands` have another winner than the coup as played, or pay any of its wagers otherwise."""
    if hands.winner is not played.coup.winner:
        return True
    return any(_pays_otherwise(wager, hands, played.coup, rules) for wager in played.wagers)


def _pays_otherwise(wager: Wager, hands: Coup, coup: Coup, rules: HouseRules) -> bool:
    try:
        return rules.settle([wager], hands) != rules.settle([wager], coup)
    except TablekeeperError:
        # The wager had no result yet, for want of a rank or a suit.
        return False
