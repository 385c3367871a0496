"""A coup taken from a journal, a spreadsheet or the live table, to be checked without typing it."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from tablekeeper.audit.audited import AuditedCoup, AuditedShoe
from tablekeeper.audit.checks.incident import Origin, Particulars
from tablekeeper.audit.review.browser import Review
from tablekeeper.audit.review.coup import history_of, particulars_of
from tablekeeper.audit.sources import AuditFile
from tablekeeper.betting.bets import Wager
from tablekeeper.betting.settlement import Payment
from tablekeeper.errors import Refusal
from tablekeeper.game.coup import Coup
from tablekeeper.house.rules import HouseRules
from tablekeeper.table.state import Table
from tablekeeper.text import tr


class WagerOnRecord(NamedTuple):
    """A wager, and what the bettor really gained if that is recorded. A stake of 0 was amended away once paid."""

    wager: Wager
    gain: int | None


class CoupOnRecord(NamedTuple):
    """All that Check takes from a record. `history` is what was found or corrected that Check cannot work out."""

    rules: HouseRules
    laid: Coup
    wagers: tuple[WagerOnRecord, ...]
    particulars: Particulars
    origin: Origin
    void: bool = False
    history: tuple[str, ...] = ()


def audited_coup(shoe: AuditedShoe, coup: AuditedCoup, last_hash: str) -> CoupOnRecord:
    """A journal's coup as last amended, or a spreadsheet's as it lay."""
    assert shoe.rules, "a shoe without rules has no coups"
    laid = coup.played.coup if coup.played else coup.laid
    wagers = [WagerOnRecord(payment.payout.wager, _gain_on_record(coup, payment)) for payment in coup.payments]
    return CoupOnRecord(
        shoe.rules,
        laid or Coup(),
        _in_layout_order(wagers, shoe.rules),
        particulars_of(shoe, coup),
        Origin(shoe.where.file, last_hash, shoe.simulated),
        coup.void,
        tuple(history_of(shoe, coup)),
    )


def _gain_on_record(coup: AuditedCoup, payment: Payment) -> int | None:
    """A journal's audit takes a wager as rightly paid where no payment was recorded, but a dispute must not."""
    if coup.played is None or payment.overpaid:
        return payment.gain
    return next((recorded.gain for recorded in coup.played.moved if recorded.spot == payment.payout.spot), None)


def recent_coup(table: Table, journal: Path, now: str, coups_back: int = 0) -> CoupOnRecord:
    """The coup just dealt at a table, settled or not, or one before it. Raises if there is none."""
    if table.coup.complete:
        if not coups_back:
            return _coup_in_play(table, journal, now)
        settled_back = coups_back - 1
    else:
        settled_back = coups_back
    review = Review([AuditFile(journal)])
    try:
        for shoe, coup in islice(_latest_first(review), settled_back, None):
            return audited_coup(shoe, coup, review.source(0).last_hash)
    finally:
        review.close_journals()
    raise Refusal(tr("There is no earlier coup.") if coups_back else tr("No coup has been dealt at this table yet."))


def _latest_first(review: Review) -> Iterator[tuple[AuditedShoe, AuditedCoup]]:
    while review.shoe:
        for coup in reversed(review.coups):
            yield review.shoe, coup
        if not review.step_shoe(-1):
            return


def _coup_in_play(table: Table, journal: Path, now: str) -> CoupOnRecord:
    gains = {recorded.spot: recorded.gain for recorded in table.moved}
    wagers = [WagerOnRecord(wager, gains.get(wager.spot)) for wager in table.wagers]
    pit = table.pit
    particulars = Particulars(pit.table, str(table.shoe_number), str(table.number), now, pit.dealer)
    origin = Origin(str(journal), simulated=pit.simulated)
    return CoupOnRecord(table.rules, table.coup, _in_layout_order(wagers, table.rules), particulars, origin)


def _in_layout_order(wagers: list[WagerOnRecord], rules: HouseRules) -> tuple[WagerOnRecord, ...]:
    return tuple(sorted(wagers, key=lambda recorded: rules.layout_order(recorded.wager)))
