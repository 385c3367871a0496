"""One of a journal's coups, recomputed under the rules stored with it."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from operator import attrgetter

from tablekeeper.audit.audited import AuditedCoup
from tablekeeper.audit.checks.coup import MOST_IN_A_HAND, dealing_findings, limit_findings, payment_findings
from tablekeeper.audit.findings import Finding, FindingKind
from tablekeeper.betting.bets import BetResult, Wager
from tablekeeper.betting.conditions import Ending
from tablekeeper.betting.settlement import Payment, Payout, returned, settle
from tablekeeper.errors import TablekeeperError
from tablekeeper.game.cards import Card
from tablekeeper.game.coup import Coup, Hand, Winner, restore
from tablekeeper.house.payment_words import who_owes
from tablekeeper.house.rules import HouseRules
from tablekeeper.table.events import MisdealRuled
from tablekeeper.table.state import PlayedCoup
from tablekeeper.text import at_seat, tr

_MOST_PAYOUTS_KEPT = 1000
_MOST_CACHES_KEPT = 4

# A wager's seat, bet and stake. A plain tuple is much quicker to make and to hash than a `Wager`.
WagerKey = tuple[str, str, int]
wager_key: Callable[[Wager | Payout], WagerKey] = attrgetter("seat", "bet", "stake")
_KnownPayouts = dict[WagerKey, Payout]


class PayoutCache:
    """Settles as the rules do, but remembers each payout, because the same few stakes come up all night."""

    def __init__(self, rules: HouseRules) -> None:
        self.rules = rules
        # These bets can end otherwise in two coups with the same totals.
        self._need_cards = {bet.id for bet in rules.bets.values() if bet.needs_cards}
        self._by_result: dict[tuple[str, BetResult], _KnownPayouts] = defaultdict(dict)
        # The same payouts again, by ending and bet, so that a wager costs no hashing of a price.
        self._by_ending: dict[Ending, dict[str, tuple[BetResult, _KnownPayouts]]] = defaultdict(dict)

    def settle(self, stored: Sequence[Payout | Wager], coup: Coup) -> tuple[Payout, ...]:
        """What is due on `coup` for each wager, or for the wager of each stored payout."""
        rules = self.rules
        ending = Ending.of(coup)
        by_bet = self._by_ending[ending]
        payouts = []
        for key in map(wager_key, stored):
            _, bet_id, _ = key
            if bet_id not in by_bet or bet_id in self._need_cards:
                result = rules.bet(bet_id).result(coup, ending)
                by_bet[bet_id] = (result, self._by_result[bet_id, result])
            result, known = by_bet[bet_id]
            payout = known.get(key)
            if payout is None:
                if len(known) > _MOST_PAYOUTS_KEPT:
                    known.clear()
                payout = settle(Wager(*key), rules.bets[bet_id], result, rules.terms)
                known[key] = payout
            payouts.append(payout)
        return tuple(payouts)


payout_cache_for = lru_cache(maxsize=_MOST_CACHES_KEPT)(PayoutCache)


def dealt_rightly(coup: Coup) -> bool:
    """Whether the hands are complete and follow the tableau. It is quicker than dealing the coup again."""
    player = coup.player
    banker = coup.banker
    if not (2 <= len(player) <= MOST_IN_A_HAND and 2 <= len(banker) <= MOST_IN_A_HAND):
        return False
    if len(player) == MOST_IN_A_HAND and Coup(player[:2], banker[:2]).next is not Hand.PLAYER:
        return False
    drew_next = Hand.BANKER if len(banker) == MOST_IN_A_HAND else None
    return Coup(player, banker[:2]).next is drew_next


def audit_played(played: PlayedCoup, index: int, record: int, cache: PayoutCache) -> tuple[AuditedCoup, list[Finding]]:
    """Recompute the coup at `index` in its shoe. `record` is the id of the record that settled or voided it."""
    rules = cache.rules
    findings: list[Finding] = []
    coup = played.coup
    surplus: tuple[Card, ...] = ()
    winner: Winner | None = None
    payouts: tuple[Payout, ...] = ()
    if played.void:
        payouts = tuple(map(returned, played.wagers))
    elif dealt_rightly(coup):
        winner = coup.leader
    else:
        coup, surplus = restore(played.coup)
        winner = coup.winner
        findings += dealing_findings(played.coup, coup, surplus, rules)

    if winner:
        try:
            payouts = cache.settle(played.payouts, coup)
            findings += limit_findings(played.payouts, rules)
        except TablekeeperError as error:
            findings.append(Finding(FindingKind.UNREADABLE, str(error)))

    # Nearly every coup was stored as due, with no payment recorded, and needs no check wager by wager.
    payments = []
    if payouts and (played.moved or payouts != played.payouts):
        for stored, due in zip(played.payouts, payouts, strict=True):
            payment = Payment(due, played.gain(stored))
            payments.append(payment)
            findings += payment_findings(payment, rules)
            findings += _marking_findings(stored, due, rules)
    for payment in _payments_without_a_wager(played):
        payments.append(payment)
        findings += _no_wager_findings(payment, rules)

    audited = AuditedCoup(
        index=index,
        number=str(played.number),
        at=played.at,
        dealer=played.dealer,
        laid=_first_laid(played),
        coup=coup,
        winner=winner,
        payouts=payouts,
        recorded_payments=tuple(payments),
        surplus=surplus,
        void=played.void,
        record=record,
        played=played,
    )
    return audited, findings


def _payments_without_a_wager(played: PlayedCoup) -> list[Payment]:
    """Money that moved on a wager which was then amended away or taken off."""
    return played.payments[len(played.payouts) :] if played.moved else []


def _no_wager_findings(payment: Payment, rules: HouseRules) -> list[Finding]:
    """As `payment_findings`, in words that speak of no stake."""
    facts = {"bet": rules.label(payment.payout.bet), "amount": rules.currency.show(abs(payment.overpaid))}
    if payment.overpaid > 0:
        what = tr("No wager stands on {bet}, but {amount} was paid.", **facts)
    else:
        what = tr("No wager stands on {bet}, but {amount} was taken.", **facts)
    message = at_seat(payment.payout.seat, f"{what} {who_owes(payment.overpaid, rules)}")
    return [replace(finding, message=message) for finding in payment_findings(payment, rules)]


def _marking_findings(stored: Payout, due: Payout, rules: HouseRules) -> list[Finding]:
    """One finding if the wrong commission was marked in the seat's box."""
    if stored.marked == due.marked:
        return []
    show = rules.currency.show
    message = tr(
        "Seat {seat}: commission of {marked} was marked, but {due} was due.",
        seat=due.seat,
        marked=show(stored.marked),
        due=show(due.marked),
    )
    return [Finding(FindingKind.COMMISSION, message, abs(stored.marked - due.marked), due.seat, due.bet)]


def _first_laid(played: PlayedCoup) -> Coup:
    """The hands before any ruling or amendment."""
    for correction in played.corrections:
        if isinstance(correction.event, MisdealRuled):
            return correction.event.misdeal.laid
    return played.first_settled.coup
