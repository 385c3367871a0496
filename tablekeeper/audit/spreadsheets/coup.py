"""One of a spreadsheet's coups, checked as far as its cells allow."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import product

from tablekeeper.audit.audited import AuditedCoup, AuditedShoe
from tablekeeper.audit.checks.coup import Claim, claim_findings, dealing_findings, impossible_cards, limit_findings
from tablekeeper.audit.findings import Finding, FindingKind
from tablekeeper.betting.bets import BetResult, Outcome, Undetermined
from tablekeeper.betting.conditions import Ending
from tablekeeper.betting.settlement import Collect, Payout, gain_recorded, returned, settle
from tablekeeper.game.cards import Card, show_cards
from tablekeeper.game.coup import Coup, Hand, Winner, restore, winner_of
from tablekeeper.game.shoe import CardCount
from tablekeeper.house.limits import breaches
from tablekeeper.house.rules import HouseRules
from tablekeeper.spreadsheets.recorded import RecordedCoup, RecordedWager
from tablekeeper.text import tr

_Totals = tuple[int, int]


@cache
def _endings(totals: _Totals | None, winner: Winner) -> list[Ending]:
    """Every ending that a coup without cards could have had."""
    scores = [each for each in product(range(10), range(10)) if totals in (None, each) and winner_of(*each) is winner]
    return [Ending(*score, player, banker) for score in scores for player, banker in product((2, 3), repeat=2)]


class CoupAudit:
    """Adds the coup, its findings and its notes to `shoe`. `count` is None where cards cannot be counted."""

    def __init__(self, recorded: RecordedCoup, shoe: AuditedShoe, rules: HouseRules, count: CardCount | None) -> None:
        self._recorded, self._shoe, self._rules = recorded, shoe, rules
        self._found = [(row, Finding(FindingKind.UNREADABLE, message)) for row, message in recorded.faults]
        self._results: dict[str, BetResult | None] = {}
        player, banker = recorded.player_cards, recorded.banker_cards
        self._laid = laid = Coup(player, banker) if player and banker else None
        self._coup: Coup | None = None
        self._surplus: tuple[Card, ...] = ()
        if laid:
            self._coup, self._surplus = restore(laid)
        self._totals = self._known_totals()
        self._winner = self._due_winner()
        where = shoe.where._replace(coup=recorded.number, at=recorded.at, dealer=recorded.dealer)
        if laid or self._winner or recorded.void:
            if laid and count:
                self._report(*impossible_cards(laid.cards, count))
            shoe.coups.append(self._audited())
            where = shoe.place_of(shoe.coups[-1])
        else:
            self._leave_out()
        for row, finding in sorted(self._found, key=lambda each: each[0]):
            shoe.report([finding], where._replace(row=row))

    def _leave_out(self) -> None:
        self._report(*self._wrong_totals())
        if not self._found:
            self._report(Finding(FindingKind.UNREADABLE, tr("The coup needs both hands, both totals or a winner.")))
        if rows := [each.row for each in self._recorded.wagers]:
            self._note(tr("Wagers on a coup that cannot be read are left out."), *rows)

    def _report(self, *findings: Finding, row: int = 0) -> None:
        self._found += [(row or self._recorded.row, finding) for finding in findings]

    def _note(self, note: str, *rows: int) -> None:
        sheet = self._shoe.where.sheet
        self._shoe.notes.setdefault(f"{sheet}: {note}" if sheet else note, []).extend(rows)

    def _known_totals(self) -> _Totals | None:
        if self._coup:
            return self._coup.total(Hand.PLAYER), self._coup.total(Hand.BANKER)
        player, banker = self._recorded.player_total, self._recorded.banker_total
        return None if player is None or banker is None or max(player, banker) > 9 else (player, banker)

    def _due_winner(self) -> Winner | None:
        if self._recorded.void:
            return None
        if self._coup:
            return self._coup.winner
        return winner_of(*self._totals) if self._totals else self._recorded.winner

    def _audited(self) -> AuditedCoup:
        recorded, rules, laid, coup = self._recorded, self._rules, self._laid, self._coup
        if not recorded.void:
            if laid and coup:
                self._report(*dealing_findings(laid, coup, self._surplus, rules))
            elif recorded.player_cards or recorded.banker_cards:
                self._note(tr("Only one hand is given, so the cards were not checked."), recorded.row)
            elif self._totals:
                self._note(tr("With totals but no cards, only the winner could be checked."), recorded.row)
            else:
                self._note(tr("With no cards or totals, the winner was taken as recorded."), recorded.row)
            self._report(*self._wrong_totals(), *self._wrong_winner())
            self._check_limits()
        paid = [each for wager in recorded.wagers if (each := self._settle(wager))]
        index = len(self._shoe.coups)
        return AuditedCoup(
            *(index, recorded.number, recorded.at, recorded.dealer, laid, coup, self._winner),
            payouts=tuple([payout for payout, _ in paid]),
            gains=tuple([gain for _, gain in paid]),
            surplus=self._surplus,
            totals=self._totals,
            void=recorded.void,
            row=recorded.row,
        )

    def _wrong_totals(self) -> Iterator[Finding]:
        laid, coup = self._laid, self._coup
        for hand, total in zip(Hand, (self._recorded.player_total, self._recorded.banker_total), strict=True):
            name = self._rules.names.of(hand)
            if total is None:
                continue
            if laid and coup and total not in (laid.total(hand), coup.total(hand)):
                facts = {"hand": name, "total": total, "cards": show_cards(laid.hand(hand)), "right": laid.total(hand)}
                yield Finding(
                    FindingKind.WRONG_TOTAL, tr("{hand} is recorded as {total}, but {cards} makes {right}.", **facts)
                )
            elif total > 9:
                message = tr("{hand} is recorded as {total}, but a total is 0 to 9.", hand=name, total=total)
                yield Finding(FindingKind.WRONG_TOTAL, message)

    def _wrong_winner(self) -> Iterator[Finding]:
        recorded, names, laid = self._recorded.winner, self._rules.names, self._laid
        right, totals = self._winner, self._totals
        if laid and laid.opened and not right:
            # A card is owed, so the result can only be set against the hands as they lay.
            right, totals = laid.leader, (laid.total(Hand.PLAYER), laid.total(Hand.BANKER))
        if recorded and right and totals and recorded is not right:
            facts = {"recorded": names.of(recorded), "right": names.of(right), "high": max(totals), "low": min(totals)}
            message = tr("The result is recorded as {recorded}, but it is {right}, {high}–{low}.", **facts)
            yield Finding(FindingKind.WRONG_WINNER, message)

    def _check_limits(self) -> None:
        rules, recorded = self._rules, self._recorded.wagers
        wagers = [each.wager for each in recorded]
        if not rules.both_hands and not all(wager.seat for wager in wagers):
            # Without seats, wagers on both hands may well be two bettors'.
            rules = replace(rules, both_hands=True)
        if found := breaches(wagers, rules):
            rows = {id(each.wager): each.row for each in recorded}
            for breach, finding in zip(found, limit_findings(wagers, rules), strict=True):
                self._report(finding, row=rows.get(id(breach.wager), 0))

    def _settle(self, recorded: RecordedWager) -> tuple[Payout, int | None] | None:
        rules, wager = self._rules, recorded.wager
        if self._recorded.void:
            payout = returned(wager)
        elif result := self._result(wager.bet, recorded.row):
            payout = settle(wager, rules.bets[wager.bet], result, rules.terms)
        else:
            return None
        if payout.commission and rules.terms.collect is Collect.BOXES:
            self._note(tr("A spreadsheet does not show whether the commission in the boxes was collected."))
        claim = Claim(wager, recorded.paid, recorded.collected)
        if not claim.recorded:
            self._note(tr("Where no payment is recorded, only what was due could be worked out."), recorded.row)
            return payout, None
        taken = self._taken_as_recorded(wager.bet)
        gain = gain_recorded(payout, claim.paid, claim.collected, taken)
        if gain != payout.due:
            self._report(*claim_findings(claim, payout, rules, taken), row=recorded.row)
        return payout, gain

    def _result(self, bet_id: str, row: int) -> BetResult | None:
        """None, with a note, where the cells do not decide it."""
        label = self._rules.label
        if self._winner is None:
            self._note(tr("Nothing is due on a coup that is owed a card, so its wagers are left out."), row)
            return None
        if self._coup is None:
            result = self._whatever_the_cards(bet_id, self._totals, self._winner)
            if result is None:
                self._note(tr("{bet} cannot be settled without the cards, and is left out.", bet=label(bet_id)), row)
            return result
        try:
            if bet_id not in self._results:
                self._results[bet_id] = self._rules.bets[bet_id].result(self._coup)
        except Undetermined as error:
            self._note(f"{Undetermined(label(bet_id), error.question)} {tr('Such wagers are left out.')}", row)
        return self._results.get(bet_id)

    def _whatever_the_cards(self, bet_id: str, totals: _Totals | None, winner: Winner) -> BetResult | None:
        bet = self._rules.bets[bet_id]
        first, *others = map(bet.result_of, _endings(totals, winner))
        return None if bet.about_pairs or any(other is not first and other != first for other in others) else first

    def _taken_as_recorded(self, bet_id: str) -> bool | None:
        """Whether a stake would have been taken had the recorded winner been right. None is "as was due"."""
        winner, bet, laid = self._recorded.winner, self._rules.bets[bet_id], self._laid
        if winner is None or winner is self._winner or bet.about_pairs:
            return None
        endings = [Ending.of(laid)] if laid and laid.leader is winner else _endings(None, winner)
        lost = {bet.result_of(ending).outcome is Outcome.LOSE for ending in endings}
        return lost.pop() if len(lost) == 1 else None
