"""One of a journal's coups, recomputed under the rules stored with it."""

from functools import lru_cache

from tablekeeper.audit.audited import AuditedCoup
from tablekeeper.audit.check import dealing_findings, limit_findings, payment_findings
from tablekeeper.audit.findings import Finding, Kind
from tablekeeper.betting.bets import Wager
from tablekeeper.betting.conditions import Ending
from tablekeeper.betting.settlement import Payout, returned, settle
from tablekeeper.errors import TablekeeperError
from tablekeeper.game.cards import Card
from tablekeeper.game.coup import Coup, Hand, restore
from tablekeeper.house.rules import HouseRules
from tablekeeper.table.events import MisdealRuled
from tablekeeper.table.state import PlayedCoup
from tablekeeper.text import tr

_MOST_REMEMBERED = 10_000


class Cashier:
    """Settles as the rules do, but remembers its sums: the same few stakes come up all night."""

    def __init__(self, rules: HouseRules) -> None:
        self.rules = rules
        self._sums: dict[tuple[Wager, int], Payout] = {}

    def settle(self, wagers: list[Wager], coup: Coup) -> tuple[Payout, ...]:
        rules, sums, ending = self.rules, self._sums, Ending.of(coup)
        if len(sums) > _MOST_REMEMBERED:
            sums.clear()
        results = {bet: rules.bet(bet).result(coup, ending) for bet in {wager.bet for wager in wagers}}
        payouts = []
        for wager in wagers:
            # A result lives as long as its rules, and its identity is much quicker to hash than its odds.
            key = wager, id(results[wager.bet])
            payout = sums.get(key)
            if payout is None:
                payout = sums[key] = settle(wager, rules.bets[wager.bet], results[wager.bet], rules.terms)
            payouts.append(payout)
        return tuple(payouts)


cashier_of = lru_cache(maxsize=4)(Cashier)


def dealt_rightly(coup: Coup) -> bool:
    """Whether each third card was owed, and none is still. It is quicker than dealing the coup again."""
    player, banker = coup.player, coup.banker
    if not (2 <= len(player) <= 3 and 2 <= len(banker) <= 3):
        return False
    if len(player) == 3 and Coup(player[:2], banker[:2]).next is not Hand.PLAYER:
        return False
    return Coup(player, banker[:2]).next is (Hand.BANKER if len(banker) == 3 else None)


def audit_played(played: PlayedCoup, index: int, record: int, cashier: Cashier) -> tuple[AuditedCoup, list[Finding]]:
    rules = cashier.rules
    wagers = [Wager(each.seat, each.bet, each.stake) for each in played.payouts]
    surplus: tuple[Card, ...] = ()
    coup, winner = played.coup, None
    if not played.void:
        right = dealt_rightly(coup)
        coup, surplus = (coup, ()) if right else restore(coup)
        winner = coup.leader if right else coup.winner
    findings: list[Finding] = []
    payouts: tuple[Payout, ...] = ()
    if played.void:
        payouts = tuple(map(returned, wagers))
    else:
        if winner is None or coup != played.coup:
            findings += dealing_findings(played.coup, coup, surplus, rules)
        try:
            payouts = cashier.settle(wagers, coup) if winner else ()
            findings += limit_findings(wagers, rules) if winner else ()
        except TablekeeperError as error:
            findings.append(Finding(Kind.UNREADABLE, str(error)))
    gains: tuple[int, ...] = ()
    if payouts and (played.moved or payouts != played.payouts):
        gains = tuple(map(played.gain, played.payouts))
        for stored, payout, gain in zip(played.payouts, payouts, gains, strict=True):
            findings += payment_findings(payout, gain, rules) + _marking_findings(stored, payout, rules)
    laid = _first_laid(played) if played.corrections else played.coup
    facts = (index, str(played.number), played.at, played.dealer, laid, coup, winner, payouts, gains, surplus)
    return AuditedCoup(*facts, void=played.void, record=record, played=played), findings


def _marking_findings(stored: Payout, due: Payout, rules: HouseRules) -> list[Finding]:
    if stored.marked == due.marked:
        return []
    show = rules.currency.show
    message = tr(
        "Seat {seat}: commission of {marked} was marked, but {due} was due.",
        seat=due.seat,
        marked=show(stored.marked),
        due=show(due.marked),
    )
    return [Finding(Kind.COMMISSION, message, abs(stored.marked - due.marked), due.seat, due.bet)]


def _first_laid(played: PlayedCoup) -> Coup:
    """The hands before any ruling or amendment."""
    for correction in played.corrections:
        if isinstance(correction.event, MisdealRuled):
            return correction.event.misdeal.laid
    while played.original:
        played = played.original
    return played.coup
