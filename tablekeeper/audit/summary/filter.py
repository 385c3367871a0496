"""The part of an audit that someone wants to see."""

import re
from dataclasses import dataclass, replace

from msgspec import structs

from tablekeeper.audit.audited import AuditedCoup, AuditedShoe
from tablekeeper.audit.corrections import ListedCorrection
from tablekeeper.audit.findings import BROKEN_RECORD_KINDS, Finding, FindingKind, Where
from tablekeeper.audit.summary.by_dealer import dealer_key
from tablekeeper.audit.summary.period import boxes_within, trays_within
from tablekeeper.betting.settlement import Payout
from tablekeeper.text import tr

_DATED = re.compile(r"\d{4}-\d\d-\d\d")


def is_dated(at: str) -> bool:
    """Whether a time starts with a date. A spreadsheet's may be only the hour, or any text."""
    return bool(_DATED.match(at))


@dataclass(frozen=True)
class Filter:
    """Which coups, wagers and findings to keep. An empty field lets everything through.

    `since` and `until` are inclusive, by the table's own clock: `2026-03-14`, or `2026-03-14T20:00`. `bet` is an id.
    `seat` and `bet` keep only those wagers, and the coups that have any; `kind` keeps the coups with such a finding.
    """

    since: str = ""
    until: str = ""
    shoe: str = ""
    dealer: str = ""
    seat: str = ""
    bet: str = ""
    kind: FindingKind | None = None
    table: str = ""

    def __bool__(self) -> bool:
        return any(vars(self).values())

    @property
    def words(self) -> str:
        """The filter as a label: `shoe 3, seat 5`."""
        parts = []
        if self.since:
            parts.append(tr("from {time}", time=self.since.replace("T", " ")))
        if self.until:
            parts.append(tr("until {time}", time=self.until.replace("T", " ")))
        if self.table:
            parts.append(tr("table {name}", name=self.table))
        if self.shoe:
            parts.append(tr("shoe {name}", name=self.shoe))
        if self.dealer:
            parts.append(tr("dealt by {name}", name=self.dealer))
        if self.seat:
            parts.append(tr("seat {seat}", seat=self.seat))
        if self.bet:
            parts.append(tr("bet {bet}", bet=self.bet))
        if self.kind:
            parts.append(self.kind.label)
        return ", ".join(parts)

    def overlaps(self, start: str, end: str | None) -> bool:
        """Whether anything between two times could be wanted. An `end` of None is "until now"."""
        if end is None:
            return self._is_early_enough(start)
        clock_was_set_back = end < start
        return clock_was_set_back or (end >= self.since and self._is_early_enough(start))

    def apply(self, shoe: AuditedShoe) -> AuditedShoe | None:
        """What is wanted of a shoe, if anything. Coups keep their `index`."""
        if not self:
            return shoe
        findings = [finding for finding in shoe.findings if self._wants_finding(finding)]
        if not self._wants_shoe(shoe):
            # What a spreadsheet left unchecked is reported with one of its shoes, but is true of them all.
            unchecked = [finding for finding in findings if finding.kind is FindingKind.UNCHECKED]
            return AuditedShoe(shoe.where, shoe.rules, findings=unchecked, unfiltered=shoe) if unchecked else None
        coups = self._wanted_coups(shoe.coups, findings)
        corrections = self._wanted_corrections(shoe.corrections, coups)
        all_seats = boxes_within(shoe, self._wants_dealer_and_time)
        boxes = {seat: box for seat, box in all_seats.items() if self._wants_seat(seat)}
        trays = trays_within(shoe, self.is_in_period)
        # A box or a tray is about no one bet or finding, and a tray about no one dealer or seat.
        keeps_boxes = boxes and not (self.bet or self.kind)
        keeps_trays = trays and not (self.bet or self.kind or self.dealer or self.seat)
        if not (coups or findings or corrections or keeps_boxes or keeps_trays):
            return None
        return replace(
            shoe,
            coups=coups,
            findings=findings,
            corrections=corrections,
            boxes=boxes,
            trays=trays,
            unfiltered=shoe.unfiltered or shoe,
        )

    def _wants_shoe(self, shoe: AuditedShoe) -> bool:
        return self.shoe in ("", shoe.name) and self.wants_table(shoe.table_name)

    def wants_table(self, name: str) -> bool:
        return self.table.casefold() in ("", name.casefold())

    def _wanted_coups(self, coups: list[AuditedCoup], wanted_findings: list[Finding]) -> list[AuditedCoup]:
        coups = [coup for coup in coups if self._wants_dealer_and_time(coup)]
        if self.kind:
            flagged = {finding.where.coup_index for finding in wanted_findings}
            coups = [coup for coup in coups if coup.index in flagged]
        if self.seat or self.bet:
            narrowed = map(self._with_wanted_wagers, coups)
            coups = [coup for coup in narrowed if coup.payouts]
        return coups

    def _with_wanted_wagers(self, coup: AuditedCoup) -> AuditedCoup:
        payouts = [payout for payout in coup.payouts if self.wants_wager(payout)]
        payments = [payment for payment in coup.recorded_payments if self.wants_wager(payment.payout)]
        return structs.replace(coup, payouts=tuple(payouts), recorded_payments=tuple(payments))

    def _wanted_corrections(
        self, corrections: list[ListedCorrection], wanted_coups: list[AuditedCoup]
    ) -> list[ListedCorrection]:
        """Those of the wanted coups and, unless wagers or findings are picked out, all by that dealer at that time."""
        kept = {coup.index for coup in wanted_coups}
        if self.seat or self.bet or self.kind:
            return [correction for correction in corrections if correction.where.coup_index in kept]
        return [
            correction
            for correction in corrections
            if correction.where.coup_index in kept or self._wants_dealer_and_time(correction.where)
        ]

    def _wants_finding(self, finding: Finding) -> bool:
        if self.kind and finding.kind is not self.kind:
            return False
        # A broken or unchecked record may be anyone's, so no choice of time, dealer or wager hides it.
        if finding.kind in BROKEN_RECORD_KINDS or finding.kind is FindingKind.UNCHECKED:
            return True
        return self._wants_dealer_and_time(finding.where) and self.wants_wager(finding)

    def _wants_dealer_and_time(self, place: AuditedCoup | Where) -> bool:
        if self.dealer and dealer_key(place.dealer) != dealer_key(self.dealer):
            return False
        return self.is_in_period(place.at)

    def is_in_period(self, at: str) -> bool:
        if not (self.since or self.until):
            return True
        return is_dated(at) and at >= self.since and self._is_early_enough(at)

    def _is_early_enough(self, at: str) -> bool:
        """`until` takes in the whole of its day or minute, so only that much of the time is compared."""
        return at[: len(self.until)] <= self.until

    def wants_wager(self, wager: Payout | Finding) -> bool:
        return self.bet in ("", wager.bet) and self._wants_seat(wager.seat)

    def _wants_seat(self, seat: str) -> bool:
        return not self.seat or self.seat.casefold() == seat.casefold()
