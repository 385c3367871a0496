"""Disputes that were settled in Check: what is filed of one, and the errors that it adds to a dealer's."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tablekeeper.audit.checks.incident import Incident, Particulars
from tablekeeper.audit.findings import Where
from tablekeeper.audit.review.dealer_errors import DealerError, ErrorKind, wrong_payment
from tablekeeper.betting.settlement import Payment
from tablekeeper.house.rules import HouseRules
from tablekeeper.table.events import Dispute, StoredRules
from tablekeeper.table.words import LONGEST_NAME, plain_words
from tablekeeper.text import person_key, tr

_LONGEST_DECISION = 5000


class RuledError(NamedTuple):
    """An error with the rules under which it was made."""

    error: DealerError
    rules: HouseRules


def dispute_of(incident: Incident, given: Particulars) -> Dispute:
    """`given.time` is as a record's. Raises `Refusal` for a name that is too long."""
    table, shoe, coup, dealer = (
        plain_words(text, LONGEST_NAME) for text in (given.table, given.shoe, given.coup, given.dealer)
    )
    wrong = [item.payment for item in incident.items if item.payment and item.overpaid]
    return Dispute(
        table=table,
        shoe=shoe,
        coup=coup,
        time=given.time,
        dealer=dealer,
        decision=plain_words(given.decision, _LONGEST_DECISION) or incident.ruling[0],
        rules=StoredRules.of(incident.rules),
        laid=incident.laid,
        due=incident.coup if incident.coup.complete and not incident.void else None,
        misdealt=incident.laid.opened and incident.laid != incident.coup,
        wrong=tuple((payment.payout, payment.gain or 0) for payment in wrong),
    )


def errors_of_disputes(filed: Iterable[tuple[Where, Dispute]], known: Iterable[DealerError]) -> Iterator[RuledError]:
    """What disputes add to the `known` errors. Of several on one coup, the last filed stands."""
    on_record = {(_coup_of(error.where), error.kind, error.wager and error.wager.bet) for error in known}
    latest = {}
    for place, dispute in sorted(filed, key=lambda each: each[0].at):
        where = Where(
            file=place.file,
            record=place.record,
            table=dispute.table,
            shoe=dispute.shoe,
            coup=dispute.coup,
            at=dispute.time,
            dealer=dispute.dealer,
        )
        latest[_coup_of(where) if dispute.coup else (_coup_of(where), dispute.laid)] = (where, dispute)
    for where, dispute in latest.values():
        rules = dispute.rules.load()
        for error in _errors_of(dispute, where, rules):
            if not dispute.coup or (_coup_of(where), error.kind, error.wager and error.wager.bet) not in on_record:
                yield RuledError(error, rules)


def _coup_of(where: Where) -> tuple[str, ...]:
    return where.table.casefold(), where.shoe, where.coup, person_key(where.dealer)


def _errors_of(dispute: Dispute, where: Where, rules: HouseRules) -> Iterator[DealerError]:
    filed = tr("Filed from Check.")
    if dispute.misdealt:
        yield DealerError(ErrorKind.MISDEAL, where, f"{dispute.decision} {filed}", True, dispute.laid)
    for payout, gain in dispute.wrong:
        error = wrong_payment(Payment(payout, gain), dispute.due, where, rules, put_right=True)
        yield DealerError(error.kind, where, f"{error.message} {filed}", True, error.cards, error.wager)
