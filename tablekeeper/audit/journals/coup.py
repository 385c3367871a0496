"""One of a journal's coups, recomputed under the rules stored with it."""

from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache
from operator import attrgetter

from tablekeeper.audit.audited import AuditedCoup
from tablekeeper.audit.checks.coup import dealing_findings, limit_findings, payment_findings
from tablekeeper.audit.findings import Finding, FindingKind
from tablekeeper.betting.bets import BetResult, Wager
from tablekeeper.betting.conditions import Ending
from tablekeeper.betting.settlement import Payout, returned, settle
from tablekeeper.errors import TablekeeperError
from tablekeeper.game.cards import Card
from tablekeeper.game.coup import Coup, Hand, restore
from tablekeeper.game.pairs import possible_pairs
from tablekeeper.house.rules import HouseRules
from tablekeeper.table.events import MisdealRuled
from tablekeeper.table.state import PlayedCoup
from tablekeeper.text import tr

_MOST_REMEMBERED = 1000

# A wager's seat, bet and stake. Plain tuples are much the quickest to make and to hash.
Spot = tuple[str, str, int]
spot_of: Callable[[Wager | Payout], Spot] = attrgetter("seat", "bet", "stake")
_Sums = dict[Spot, Payout]


class Cashier:
    """Settles as the rules do, but remembers its sums: the same few stakes come up all night."""

    def __init__(self, rules: HouseRules) -> None:
        self.rules = rules
        self._about_pairs = any(bet.about_pairs for bet in rules.bets.values())
        self._by_ending: dict[object, dict[str, tuple[BetResult, _Sums]]] = defaultdict(dict)
        self._by_result: dict[tuple[str, BetResult], _Sums] = defaultdict(dict)

    def settle(self, spots: list[Spot], coup: Coup) -> tuple[Payout, ...]:
        rules, ending = self.rules, Ending.of(coup)
        pairs = self._about_pairs and (possible_pairs(*coup.player[:2]), possible_pairs(*coup.banker[:2]))
        bets, payouts = self._by_ending[ending, pairs], []
        for spot in spots:
            bet = spot[1]
            if bet not in bets:
                result = rules.bet(bet).result(coup, ending)
                bets[bet] = result, self._by_result[bet, result]
            result, sums = bets[bet]
            payout = sums.get(spot)
            if payout is None:
                if len(sums) > _MOST_REMEMBERED:
                    sums.clear()
                payout = sums[spot] = settle(Wager(*spot), rules.bets[bet], result, rules.terms)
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
    spots = list(map(spot_of, played.payouts))
    surplus: tuple[Card, ...] = ()
    coup, winner = played.coup, None
    if not played.void:
        right = dealt_rightly(coup)
        coup, surplus = (coup, ()) if right else restore(coup)
        winner = coup.leader if right else coup.winner
    findings: list[Finding] = []
    payouts: tuple[Payout, ...] = ()
    if played.void:
        payouts = tuple(map(returned, played.wagers))
    else:
        if winner is None or coup != played.coup:
            findings += dealing_findings(played.coup, coup, surplus, rules)
        try:
            payouts = cashier.settle(spots, coup) if winner else ()
            findings += limit_findings(played.payouts, rules) if winner else ()
        except TablekeeperError as error:
            findings.append(Finding(FindingKind.UNREADABLE, str(error)))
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
    return [Finding(FindingKind.COMMISSION, message, abs(stored.marked - due.marked), due.seat, due.bet)]


def _first_laid(played: PlayedCoup) -> Coup:
    """The hands before any ruling or amendment."""
    for correction in played.corrections:
        if isinstance(correction.event, MisdealRuled):
            return correction.event.misdeal.laid
    while played.original:
        played = played.original
    return played.coup
