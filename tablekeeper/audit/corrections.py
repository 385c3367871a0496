"""What was put right, ruled on or allowed. An audit lists these; they are not findings."""

from contextlib import suppress
from typing import NamedTuple

from tablekeeper.audit.findings import Where, without_blanks
from tablekeeper.betting.bets import Wager
from tablekeeper.errors import TablekeeperError
from tablekeeper.game.coup import Coup
from tablekeeper.game.misdeal import describe_remedy, describe_ruling, show_hands
from tablekeeper.house.rules import HouseRules
from tablekeeper.table import events as e
from tablekeeper.table.state import Table
from tablekeeper.table.words import table_title
from tablekeeper.text import localise, mark, tr

# Each event's public kind, and its label.
CORRECTION_KINDS: dict[type[e.Event], tuple[str, str]] = {
    e.CoupVoided: ("void", mark("Void coup")),
    e.CoupAmended: ("amendment", mark("Amendment")),
    e.MisdealRuled: ("misdeal", mark("Misdeal")),
    e.FaceUpRuled: ("face_up", mark("Face-up card")),
    e.CardAccepted: ("accepted_card", mark("Accepted card")),
    e.PaymentsPutRight: ("put_right", mark("Payment put right")),
    e.CommissionWrittenOff: ("write_off", mark("Write-off")),
    e.RulesChosen: ("rules_change", mark("Change of rules")),
    e.SupervisorEnrolled: ("enrolment", mark("Supervisor enrolled")),
    e.SupervisorRemoved: ("removal", mark("Supervisor removed")),
    e.SupervisorsReset: ("pin_reset", mark("PINs reset")),
    e.HouseFileTaken: ("house_file", mark("House file")),
    e.DisputeFiled: ("dispute", mark("Dispute")),
    e.PinTried: ("wrong_pin", mark("Wrong PIN")),
}
# These kinds follow from several events together.
LATE_WAGER = "late_wager"
CARDS_RETYPED = "cards_retyped"
PAYMENT_RETYPED = "payment_retyped"
_VOID, _ = CORRECTION_KINDS[e.CoupVoided]
_LABELS = dict(CORRECTION_KINDS.values()) | {
    LATE_WAGER: mark("Late wager"),
    CARDS_RETYPED: mark("Cards retyped"),
    PAYMENT_RETYPED: mark("Payment retyped"),
}


class ListedCorrection(NamedTuple):
    """One correction, as an audit lists it.

    `where.at` is when it was recorded, which may be long after its coup. `by` names who ruled.
    An amendment that `voids` its coup is labelled as a void, and keeps its public kind.
    """

    kind: str
    message: str
    where: Where
    reason: str = ""
    by: str = ""
    voids: bool = False

    @property
    def label(self) -> str:
        return localise(_LABELS[_VOID if self.voids else self.kind])

    @property
    def account(self) -> str:
        """What was done, why and by whom."""
        parts = [self.message]
        if self.reason:
            parts.append(tr("Reason: {reason}", reason=self.reason))
        if self.by:
            parts.append(f"({self.by})")
        return " ".join(parts)

    def as_json(self) -> dict[str, object]:
        optional = without_blanks({"reason": self.reason, "by": self.by, "void": self.voids})
        return {"kind": self.kind, **self.where.as_json(), "message": self.message, **optional}


def correction_of(event: e.Event, before: Table, where: Where) -> ListedCorrection:
    """Describe one of the events in `CORRECTION_KINDS`, given the table as it stood `before`."""
    kind, _ = CORRECTION_KINDS[type(event)]
    message = _describe_play_event(event, before) or _describe_pit_event(event, before.rules)
    voids = isinstance(event, e.CoupAmended) and event.void
    return ListedCorrection(kind, message, where, getattr(event, "reason", ""), getattr(event, "by", ""), voids)


def change_of_rules(opening: e.ShoeOpened, old: HouseRules, where: Where) -> ListedCorrection:
    """The correction for a shoe whose rules were changed before its first card."""
    kind, _ = CORRECTION_KINDS[e.RulesChosen]
    new = opening.rules.load()
    message = tr("The rules {new} replaced {old} before the shoe’s first card.", new=new.title, old=old.title)
    return ListedCorrection(kind, message, where, by=opening.by)


def _describe_play_event(event: e.Event, before: Table) -> str:
    """Empty if the event is not about cards or payments."""
    rules = before.rules
    match event:
        case e.CoupVoided(dealt=False):
            return _describe_undealt(event.coup, before.wagers, rules)
        case e.CoupAmended(void=True) if not event.coup.size:
            old = before.played_coup(event.number)
            return _describe_undealt(old.coup, old.wagers, rules)
        case e.CoupVoided() | e.CoupAmended(void=True):
            return tr("The coup is void.")
        case e.CoupAmended():
            return _describe_amendment(event, before)
        case e.MisdealRuled():
            return " ".join(describe_ruling(event.misdeal, event.ruling, rules.remedies, rules.names))
        case e.FaceUpRuled():
            found = tr("The {card} was face up in the shoe.", card=event.card.face)
            return f"{found} {describe_remedy(event.remedy, event.burn_more)}"
        case e.CardAccepted():
            return tr("The {card} was accepted, though the shoe cannot hold it.", card=event.card.face)
        case e.PaymentsPutRight():
            return " ".join(_describe_put_right(recorded, rules) for recorded in event.moved)
    return ""


def _describe_pit_event(event: e.Event, rules: HouseRules) -> str:
    match event:
        case e.CommissionWrittenOff():
            amount = rules.currency.show(event.amount)
            return tr("Commission of {amount} was written off for seat {seat}.", amount=amount, seat=event.seat)
        case e.RulesChosen():
            return tr("The rules {rules} were chosen for the next shoe.", rules=event.rules.load().title)
        case e.SupervisorEnrolled():
            return tr("{name} was given a supervisor’s PIN.", name=event.supervisor.name)
        case e.SupervisorRemoved():
            return tr("{name} is no longer a supervisor.", name=event.name)
        case e.HouseFileTaken():
            return " ".join([tr("The house file {file} was taken in.", file=event.name), *event.changes])
        case e.DisputeFiled():
            return _describe_dispute(event.dispute)
        case e.PinTried():
            return tr("A wrong PIN was entered for {name}.", name=event.name)
    return tr("All supervisors were removed, without a PIN.")


def _describe_dispute(dispute: e.Dispute) -> str:
    facts = [table_title(dispute.table), Where(shoe=dispute.shoe, coup=dispute.coup).words, dispute.dealer]
    return f"{', '.join(filter(None, facts))}: {dispute.decision}"


def _describe_amendment(event: e.CoupAmended, before: Table) -> str:
    rules = before.rules
    old = before.played[event.number - 1]
    if old.coup == event.coup:
        sentences = [tr("The wagers were restated.")]
    else:
        old_hands = show_hands(old.coup, rules.names)
        new_hands = show_hands(event.coup, rules.names)
        sentences = [tr("{old} became {new}.", old=old_hands, new=new_hands)]
    new_house_net = -sum(payout.net for payout in event.payouts)
    if change := new_house_net - old.house_net:
        sentences.append(tr("The house’s win changes by {amount}.", amount=rules.currency.signed(change)))
    if event.as_felt:
        sentences.append(tr("It was a typing slip: bettors were paid as the felt showed."))
    return " ".join(sentences)


def _describe_undealt(typed: Coup, wagers: tuple[Wager, ...], rules: HouseRules) -> str:
    """Say all that a coup voided as never dealt would have meant, since a lost coup could be cancelled so."""
    sentences = [tr("The coup is void.")]
    if typed.size:
        hands = show_hands(typed, rules.names)
        sentences.append(
            tr("It is said never to have been dealt, so its cards are back in the shoe: {hands}.", hands=hands)
        )
    if typed.complete and wagers:
        # A wager that waited for a rank or a suit had no result.
        with suppress(TablekeeperError):
            house_net = -sum(payout.net for payout in rules.settle(wagers, typed))
            sentences.append(
                tr("The house’s win on it would have been {amount}.", amount=rules.currency.signed(house_net))
            )
    return " ".join(sentences)


def _describe_put_right(recorded: e.RecordedGain, rules: HouseRules) -> str:
    return tr(
        "Seat {seat}: {bet} was first settled at {amount}, then as due.",
        seat=recorded.seat,
        bet=rules.label(recorded.bet),
        amount=rules.currency.signed(recorded.gain),
    )
