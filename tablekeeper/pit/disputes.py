"""Disputes that were settled in Check: what is filed of one, and the errors that it adds to a dealer's."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from typing import NamedTuple

from msgspec import structs

from tablekeeper.audit.checks.incident import Incident, Particulars
from tablekeeper.audit.findings import Where
from tablekeeper.audit.review.dealer_errors import DealerError, ErrorKind, wrong_payment
from tablekeeper.betting.bets import Wager
from tablekeeper.betting.settlement import Payment
from tablekeeper.game.coup import Coup
from tablekeeper.house.rules import HouseRules
from tablekeeper.table.events import Dispute, StoredRules
from tablekeeper.table.words import LONGEST_NAME, plain_words
from tablekeeper.text import tr

_LONGEST_DECISION = 5000
# Every new journal starts again at shoe 1, so a shoe and a coup are the same only if their times are this near.
_NEAR_IN_TIME = timedelta(hours=20)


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
        misdealt=incident.misdealt,
        wrong=tuple((payment.payout, payment.gain or 0) for payment in wrong),
        right=tuple(item.wager for item in incident.items if item.gain is not None and not item.overpaid),
    )


def errors_of_disputes(filed: Iterable[tuple[Where, Dispute]], known: Iterable[DealerError]) -> list[RuledError]:
    """What disputes add to the `known` errors. A later one on the same coup replaces what it rules on again."""
    standing: dict[str, list[RuledError]] = defaultdict(list)
    for place, dispute in sorted(filed, key=lambda each: each[0].at):
        where = place._replace(
            table=dispute.table, shoe=dispute.shoe, coup=dispute.coup, at=dispute.time, dealer=dispute.dealer
        )
        at_table = standing[_table_key(where)]
        at_table[:] = [ruled for ruled in at_table if not _is_ruled_again(ruled.error, dispute, where)]
        at_table += _errors_of(dispute, where)
    for error in known if standing else ():
        at_table = standing[_table_key(error.where)]
        at_table[:] = [ruled for ruled in at_table if not _is_same_error(ruled.error, error)]
    return [ruled for at_table in standing.values() for ruled in at_table]


def _errors_of(dispute: Dispute, where: Where) -> Iterator[RuledError]:
    rules = dispute.rules.load()
    # A dispute says who owes whom, but not that the money has changed hands.
    errors = [wrong_payment(Payment(*each), dispute.due, where, rules, put_right=False) for each in dispute.wrong]
    if dispute.misdealt:
        errors.insert(0, DealerError(ErrorKind.MISDEAL, where, dispute.decision, True, dispute.laid))
    for error in errors:
        yield RuledError(structs.replace(error, message=f"{error.message} {tr('Filed from Check.')}"), rules)


def _table_key(where: Where) -> str:
    return where.table_title.casefold()


def _is_ruled_again(error: DealerError, dispute: Dispute, where: Where) -> bool:
    if error.wager is None:
        return _is_same_coup(error, where, dispute.laid)
    wagers = [*dispute.right, *(payout.wager for payout, _ in dispute.wrong)]
    return _is_same_coup(error, where, dispute.due) and any(_is_same_wager(error.wager, each) for each in wagers)


def _is_same_error(one: DealerError, other: DealerError) -> bool:
    is_alike = _is_same_wager(one.wager, other.wager) if one.wager and other.wager else one.kind is other.kind
    return is_alike and _is_same_coup(one, other.where, other.cards)


def _is_same_wager(one: Wager, other: Wager) -> bool:
    """A wager that was typed in Check may have no seat."""
    return one.spot == other.spot if one.seat and other.seat else (one.bet, one.stake) == (other.bet, other.stake)


def _is_same_coup(error: DealerError, where: Where, cards: Coup | None) -> bool:
    """Of two at one table. A coup whose number was not given is known by its cards."""
    ours = error.where
    if all((ours.shoe, ours.coup, where.shoe, where.coup)):
        is_alike = (ours.shoe, ours.coup) == (where.shoe, where.coup)
    else:
        is_alike = cards is not None and error.cards is not None and _values(cards) == _values(error.cards)
    return is_alike and _are_near(ours.at, where.at)


def _values(coup: Coup) -> list[list[int]]:
    return [[card.value for card in hand] for hand in (coup.player, coup.banker)]


def _are_near(one: str, other: str) -> bool:
    try:
        return abs(datetime.fromisoformat(one) - datetime.fromisoformat(other)) < _NEAR_IN_TIME
    except (ValueError, TypeError):
        return False
