"""The part of an audit that someone wants to see."""

import re
from dataclasses import dataclass, replace

from msgspec import structs

from tablekeeper.audit.audited import AuditedCoup, AuditedShoe
from tablekeeper.audit.findings import Finding, FindingKind, Where
from tablekeeper.text import tr

_DATED = re.compile(r"\d{4}-\d\d-\d\d")


def is_dated(at: str) -> bool:
    """A spreadsheet's time may be only the hour, or text."""
    return bool(_DATED.match(at))


@dataclass(frozen=True)
class Filter:
    """An empty field lets everything through.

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

    def __bool__(self) -> bool:
        return any(vars(self).values())

    @property
    def words(self) -> str:
        """`shoe 3, seat 5`."""
        parts = [
            self.since and tr("from {time}", time=self.since.replace("T", " ")),
            self.until and tr("until {time}", time=self.until.replace("T", " ")),
            self.shoe and tr("shoe {name}", name=self.shoe),
            self.dealer and tr("dealt by {name}", name=self.dealer),
            self.seat and tr("seat {seat}", seat=self.seat),
            self.bet and tr("bet {bet}", bet=self.bet),
            self.kind.label if self.kind else "",
        ]
        return ", ".join(filter(None, parts))

    def overlaps(self, start: str, end: str | None) -> bool:
        """Whether anything between two times could be wanted. The clock may have been set back between them."""
        if end is not None and end < start:
            return True
        return (end is None or end >= self.since) and start[: len(self.until)] <= self.until

    def apply(self, shoe: AuditedShoe) -> AuditedShoe | None:
        """What is wanted of a shoe, if anything. Coups keep their `index`."""
        if not self:
            return shoe
        if self.shoe and shoe.name != self.shoe:
            return None
        findings = [each for each in shoe.findings if self._wants_finding(each)]
        flagged = {each.where.coup_index for each in findings if each.kind is self.kind}
        coups = [
            narrowed
            for coup in shoe.coups
            if self._wants(coup) and (not self.kind or coup.index in flagged) and (narrowed := self._narrowed(coup))
        ]
        kept = {coup.index for coup in coups}
        any_coup = not (self.seat or self.bet or self.kind)
        corrections = [
            each for each in shoe.corrections if each.where.coup_index in kept or (any_coup and self._wants(each.where))
        ]
        if not (coups or findings or corrections):
            return None
        boxes = {seat: each for seat, each in shoe.boxes.items() if self._wants_wager(seat, self.bet)}
        return replace(shoe, coups=coups, findings=findings, corrections=corrections, boxes=boxes, unfiltered=shoe)

    def _wants(self, it: AuditedCoup | Where) -> bool:
        if self.dealer and it.dealer.casefold() != self.dealer.casefold():
            return False
        if not (self.since or self.until):
            return True
        return is_dated(it.at) and it.at >= self.since and it.at[: len(self.until)] <= self.until

    def _wants_wager(self, seat: str, bet: str) -> bool:
        return self.seat.casefold() in ("", seat.casefold()) and self.bet in ("", bet)

    def _wants_finding(self, finding: Finding) -> bool:
        if self.kind not in (None, finding.kind):
            return False
        # A broken record may be anyone's, so no choice of time, dealer or wager hides it.
        if finding.kind in (FindingKind.ALTERED, FindingKind.UNREADABLE):
            return True
        return self._wants(finding.where) and self._wants_wager(finding.seat, finding.bet)

    def _narrowed(self, coup: AuditedCoup) -> AuditedCoup | None:
        if not (self.seat or self.bet):
            return coup
        paid = [(payout, gain) for payout, gain in coup.paid if self._wants_wager(payout.seat, payout.bet)]
        if not paid:
            return None
        payouts, gains = zip(*paid, strict=True)
        return structs.replace(coup, payouts=payouts, gains=gains)
