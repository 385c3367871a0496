"""One of a spreadsheet's coups, checked as far as its cells allow."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import product
from operator import attrgetter
from typing import NamedTuple

from tablekeeper.audit.audited import AuditedCoup, AuditedShoe
from tablekeeper.audit.checks.coup import Claim, claim_findings, dealing_findings, impossible_cards, limit_finding
from tablekeeper.audit.findings import Finding, FindingKind, Where
from tablekeeper.audit.journals.coup import PayoutCache
from tablekeeper.audit.spreadsheets.sums import check_sum
from tablekeeper.betting.bets import Bet, BetResult, Outcome, Undetermined
from tablekeeper.betting.conditions import Ending
from tablekeeper.betting.settlement import Collect, Payment, Payout, returned, settle
from tablekeeper.game.cards import Card, show_cards
from tablekeeper.game.coup import Coup, Hand, Winner, restore, winner_of
from tablekeeper.game.shoe import CardCount
from tablekeeper.house.limits import breaches
from tablekeeper.spreadsheets.cells import HIGHEST_TOTAL
from tablekeeper.spreadsheets.recorded import RecordedCoup, RecordedWager
from tablekeeper.text import tr

_HAND_SIZES = (2, 3)
# Player's, then Banker's.
_Totals = tuple[int, int]


class _RowFinding(NamedTuple):
    row: int
    finding: Finding


def audit_recorded(recorded: RecordedCoup, shoe: AuditedShoe, cache: PayoutCache, count: CardCount | None) -> None:
    """Add a coup, its findings and its notes to `shoe`. `count` is None where cards cannot be counted."""
    _CoupAudit(recorded, shoe, cache).run(count)


class _CoupAudit:
    """The checks of one coup. It goes by the cards if it can, else by the totals, else by the recorded winner."""

    def __init__(self, recorded: RecordedCoup, shoe: AuditedShoe, cache: PayoutCache) -> None:
        self._recorded = recorded
        self._shoe = shoe
        self._cache = cache
        self._rules = cache.rules
        self._found = [_RowFinding(row, Finding(FindingKind.UNREADABLE, fault)) for row, fault in recorded.faults]
        self._laid: Coup | None = None
        self._coup: Coup | None = None
        self._surplus: tuple[Card, ...] = ()
        if recorded.player_cards and recorded.banker_cards:
            self._laid = Coup(recorded.player_cards, recorded.banker_cards)
            self._coup, self._surplus = restore(self._laid)
        self._totals = self._known_totals()
        self._winner = self._due_winner()

    def run(self, count: CardCount | None) -> None:
        usable = self._laid or self._winner or self._recorded.void
        where = self._add_coup(count) if usable else self._leave_out()
        for row, finding in sorted(self._found, key=attrgetter("row")):
            self._shoe.report([finding], where._replace(row=row))

    def _known_totals(self) -> _Totals | None:
        if self._coup:
            return _totals_of(self._coup)
        player = self._recorded.player_total
        banker = self._recorded.banker_total
        if player is None or banker is None or max(player, banker) > HIGHEST_TOTAL:
            return None
        return player, banker

    def _due_winner(self) -> Winner | None:
        if self._recorded.void:
            return None
        if self._coup:
            return self._coup.winner
        if self._totals:
            return winner_of(*self._totals)
        return self._recorded.winner

    def _report(self, *findings: Finding, row: int | None = None) -> None:
        """Without a `row`, findings go to the coup's first."""
        self._found += [_RowFinding(row or self._recorded.row, finding) for finding in findings]

    def _note(self, note: str, *rows: int) -> None:
        if sheet := self._shoe.where.sheet:
            note = f"{sheet}: {note}"
        self._shoe.notes.setdefault(note, []).extend(rows)

    def _leave_out(self) -> Where:
        """Say why a coup with no usable result is left out, and return its place."""
        recorded = self._recorded
        self._check_totals()
        if not self._found:
            self._report(Finding(FindingKind.UNREADABLE, tr("The coup needs both hands, both totals or a winner.")))
        if rows := [wager.row for wager in recorded.wagers]:
            self._note(tr("Wagers on a coup that cannot be read are left out."), *rows)
        return self._shoe.where._replace(coup=recorded.number, at=recorded.at, dealer=recorded.dealer)

    def _add_coup(self, count: CardCount | None) -> Where:
        """Check and settle the coup, add it to the shoe, and return its place."""
        recorded = self._recorded
        if self._laid and count:
            self._report(*impossible_cards(self._laid.cards, count))
        if not recorded.void:
            self._check_dealing()
            self._check_totals()
            self._check_winner()
            self._check_limits()
        payments = self._check_payments()
        unstaked = [self._check_payment(wager, returned(wager.wager)) for wager in recorded.unstaked]
        coup = AuditedCoup(
            index=len(self._shoe.coups),
            number=recorded.number,
            at=recorded.at,
            dealer=recorded.dealer,
            laid=self._laid,
            coup=self._coup,
            winner=self._winner,
            payouts=tuple([payment.payout for payment in payments]),
            recorded_payments=(*payments, *unstaked),
            surplus=self._surplus,
            totals=self._totals,
            void=recorded.void,
            result_checked=self._is_result_checked(),
            row=recorded.row,
        )
        self._shoe.coups.append(coup)
        return self._shoe.place_of(coup)

    def _is_result_checked(self) -> bool:
        """Whether a winner was recorded beside cards or totals, or both totals beside cards."""
        recorded = self._recorded
        if recorded.winner:
            return self._totals is not None
        return self._coup is not None and None not in (recorded.player_total, recorded.banker_total)

    def _check_dealing(self) -> None:
        recorded = self._recorded
        if self._coup:
            self._report(*dealing_findings(self._laid, self._coup, self._surplus, self._rules))
        elif recorded.player_cards or recorded.banker_cards:
            self._note(tr("Only one hand is given, so the cards were not checked."), recorded.row)
        elif self._totals:
            self._note(tr("With totals but no cards, only the winner could be checked."), recorded.row)
        else:
            self._note(tr("With no cards or totals, the winner was taken as recorded."), recorded.row)

    def _check_totals(self) -> None:
        self._check_total(Hand.PLAYER, self._recorded.player_total)
        self._check_total(Hand.BANKER, self._recorded.banker_total)

    def _check_total(self, hand: Hand, total: int | None) -> None:
        """A total may be of the hand as it lay or as it should have been: a misdeal is reported only once."""
        if total is None:
            return
        name = self._rules.names.of(hand)
        laid = self._laid
        if laid and self._coup and total not in (laid.total(hand), self._coup.total(hand)):
            message = tr(
                "{hand} is recorded as {total}, but {cards} makes {right}.",
                hand=name,
                total=total,
                cards=show_cards(laid.hand(hand)),
                right=laid.total(hand),
            )
            self._report(Finding(FindingKind.WRONG_TOTAL, message))
        elif total > HIGHEST_TOTAL:
            message = tr("{hand} is recorded as {total}, but a total is 0 to 9.", hand=name, total=total)
            self._report(Finding(FindingKind.WRONG_TOTAL, message))

    def _check_winner(self) -> None:
        recorded = self._recorded.winner
        right = self._winner
        totals = self._totals
        if right is None and self._laid and self._laid.opened:
            # A card is owed, so the result can only be set against the hands as they lay.
            right = self._laid.leader
            totals = _totals_of(self._laid)
        if recorded and right and totals and recorded is not right:
            message = tr(
                "The result is recorded as {recorded}, but it is {right}, {high}–{low}.",
                recorded=self._rules.names.of(recorded),
                right=self._rules.names.of(right),
                high=max(totals),
                low=min(totals),
            )
            self._report(Finding(FindingKind.WRONG_WINNER, message))

    def _check_limits(self) -> None:
        rules = self._rules
        wagers = [recorded.wager for recorded in self._recorded.wagers]
        if not rules.both_hands and not all(wager.seat for wager in wagers):
            # Without seats, wagers on both hands may well be two bettors'.
            rules = replace(rules, both_hands=True)
        for breach in breaches(wagers, rules):
            # Two rows may hold equal wagers, so the row is found by identity.
            rows = (recorded.row for recorded in self._recorded.wagers if recorded.wager is breach.wager)
            self._report(limit_finding(breach), row=next(rows, None))

    def _settle_all(self) -> Sequence[Payout | None]:
        """Nearly every coup decides all its wagers, and then most of their payouts are already known."""
        wagers = self._recorded.wagers
        if self._coup and self._winner:
            with suppress(Undetermined):
                return self._cache.settle([recorded.wager for recorded in wagers], self._coup)
        return list(map(self._settle, wagers))

    def _settle(self, recorded: RecordedWager) -> Payout | None:
        """What is due on a wager. None, with a note, where the cells do not decide it."""
        if self._recorded.void:
            return returned(recorded.wager)
        bet = self._rules.bets[recorded.wager.bet]
        result = self._result(bet, recorded.row)
        return None if result is None else settle(recorded.wager, bet, result, self._rules.terms)

    def _result(self, bet: Bet, row: int) -> BetResult | None:
        label = self._rules.label
        if self._winner is None:
            self._note(tr("Nothing is due on a coup that is owed a card, so its wagers are left out."), row)
            return None
        if self._coup is None:
            result = _result_without_cards(bet, self._totals, self._winner)
            if result is None:
                self._note(tr("{bet} cannot be settled without the cards, and is left out.", bet=label(bet.id)), row)
            return result
        try:
            return bet.result(self._coup)
        except Undetermined as error:
            why = Undetermined(label(bet.id), error.question)
            left_out = tr("Such wagers are left out.")
            self._note(f"{why} {left_out}", row)
            return None

    def _check_payments(self) -> list[Payment]:
        """Settle the wagers, and check each one's own payment, then each sum that is for several."""
        recorded = self._recorded
        payouts = self._settle_all()
        if self._rules.terms.collect is Collect.BOXES and any(payout.commission for payout in payouts if payout):
            self._note(tr("A spreadsheet does not show whether the commission in the boxes was collected."))
        # Two wagers may be equal, so they go by identity.
        payments = {
            id(wager): self._check_payment(wager, payout)
            for wager, payout in zip(recorded.wagers, payouts, strict=True)
            if payout
        }
        for amount in recorded.sums:
            covered = list(map(id, amount.wagers))
            if payments.keys() >= set(covered):
                checked, findings = check_sum(amount, [payments[wager] for wager in covered], self._rules)
                payments.update(zip(covered, checked, strict=True))
                self._report(*findings, row=amount.row)
        for wager in recorded.wagers:
            if id(wager) in payments and payments[id(wager)].gain is None:
                self._note(tr("Where no payment is recorded, only what was due could be worked out."), wager.row)
        return list(payments.values())

    def _check_payment(self, recorded: RecordedWager, payout: Payout) -> Payment:
        """Report a wrong payment, and return what the row says was paid."""
        claim = Claim(recorded.wager, recorded.paid, recorded.collected)
        payment = claim.payment(payout, self._taken_by_recorded_winner(self._rules.bets[payout.bet]))
        if payment.overpaid:
            self._report(*claim_findings(claim, payment, self._rules), row=recorded.row)
        return payment

    def _taken_by_recorded_winner(self, bet: Bet) -> bool | None:
        """Whether a dealer who believed a wrongly recorded winner took the stake. None is "as was due"."""
        winner = self._recorded.winner
        if winner is None or winner is self._winner or bet.about_pairs:
            return None
        if self._laid and self._laid.leader is winner:
            endings = [Ending.of(self._laid)]
        else:
            endings = _possible_endings(None, winner)
        lost = {bet.result_of(ending).outcome is Outcome.LOSE for ending in endings}
        return lost.pop() if len(lost) == 1 else None


def _totals_of(coup: Coup) -> _Totals:
    return coup.total(Hand.PLAYER), coup.total(Hand.BANKER)


def _result_without_cards(bet: Bet, totals: _Totals | None, winner: Winner) -> BetResult | None:
    """The bet's result, if it is the same whatever the cards were."""
    if bet.about_pairs:
        return None
    results = [bet.result_of(ending) for ending in _possible_endings(totals, winner)]
    # Counting compares by identity first, which is far quicker than hashing each price for a set.
    all_alike = results.count(results[0]) == len(results)
    return results[0] if all_alike else None


@cache
def _possible_endings(totals: _Totals | None, winner: Winner) -> list[Ending]:
    """Every ending that a coup without cards could have had."""
    any_total = range(HIGHEST_TOTAL + 1)
    possible_totals = [totals] if totals else list(product(any_total, any_total))
    return [
        Ending(player_total, banker_total, player_cards, banker_cards)
        for player_total, banker_total in possible_totals
        if winner_of(player_total, banker_total) is winner
        for player_cards, banker_cards in product(_HAND_SIZES, _HAND_SIZES)
    ]
