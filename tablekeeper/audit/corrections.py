"""What was put right, ruled on or allowed. An audit lists these; they are not findings."""

from typing import NamedTuple

from tablekeeper.audit.findings import Where
from tablekeeper.game.misdeal import describe, describe_remedy, show_hands
from tablekeeper.house.rules import HouseRules
from tablekeeper.table import events as e
from tablekeeper.table.state import Table
from tablekeeper.text import localise, mark, tr

# Each event's public kind, and its label.
KINDS: dict[type[e.Event], tuple[str, str]] = {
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
    e.PinTried: ("wrong_pin", mark("Wrong PIN")),
}
_LABELS = dict(KINDS.values())


class Corrected(NamedTuple):
    """`where.at` is when it was recorded, which may be long after its coup. `by` names who ruled."""

    kind: str
    message: str
    where: Where
    reason: str = ""
    by: str = ""

    @property
    def label(self) -> str:
        return localise(_LABELS[self.kind])

    @property
    def account(self) -> str:
        """What was done, why and by whom."""
        why = self.reason and tr("Reason: {reason}", reason=self.reason)
        return " ".join(filter(None, [self.message, why, self.by and f"({self.by})"]))

    def as_json(self) -> dict[str, object]:
        given = {key: it for key, it in {"reason": self.reason, "by": self.by}.items() if it}
        return {"kind": self.kind, **self.where.as_json(), "message": self.message, **given}


def corrected(event: e.Event, before: Table, where: Where) -> Corrected:
    """One of the events in `KINDS`, given the table as it stood `before`."""
    reason, by = getattr(event, "reason", ""), getattr(event, "by", "")
    return Corrected(KINDS[type(event)][0], _of_play(event, before) or _of_pit(event, before.rules), where, reason, by)


def _of_play(event: e.Event, before: Table) -> str:
    rules = before.rules
    match event:
        case e.CoupVoided() | e.CoupAmended(void=True):
            return tr("The coup is void.")
        case e.CoupAmended():
            return _amendment(event, before)
        case e.MisdealRuled():
            return " ".join(describe(event.misdeal, event.ruling, rules.remedies, rules.names))
        case e.FaceUpRuled():
            found = tr("The {card} was face up in the shoe.", card=event.card.face)
            return f"{found} {describe_remedy(event.remedy, event.burn_more)}"
        case e.CardAccepted():
            return tr("The {card} was accepted, though the shoe cannot hold it.", card=event.card.face)
        case e.PaymentsPutRight():
            return " ".join(_put_right(moved, rules) for moved in event.moved)
    return ""


def _of_pit(event: e.Event, rules: HouseRules) -> str:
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
        case e.PinTried():
            return tr("A wrong PIN was entered for {name}.", name=event.name)
    return tr("All supervisors were removed, without a PIN.")


def _amendment(event: e.CoupAmended, before: Table) -> str:
    old, rules = before.played[event.number - 1], before.rules
    if old.coup == event.coup:
        what = tr("The wagers were restated.")
    else:
        what = tr("{old} became {new}.", old=show_hands(old.coup, rules.names), new=show_hands(event.coup, rules.names))
    change = -sum(payout.net for payout in event.payouts) - old.house_net
    money = tr("The house’s win changes by {amount}.", amount=rules.currency.signed(change))
    return f"{what} {money}" if change else what


def _put_right(moved: e.RecordedGain, rules: HouseRules) -> str:
    facts = {"seat": moved.seat, "bet": rules.label(moved.bet), "amount": rules.currency.signed(moved.gain)}
    return tr("Seat {seat}: {bet} was first settled at {amount}, then as due.", **facts)
