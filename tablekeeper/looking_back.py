"""Finding what finished shoes left outstanding, where it was not carried forward when they ended."""

from bisect import bisect_right
from collections.abc import Iterator
from contextlib import suppress

from tablekeeper.errors import JournalError
from tablekeeper.history import as_changed, later_changes, replay
from tablekeeper.journal.format import Record
from tablekeeper.journal.reader import JournalReader
from tablekeeper.table import events as e
from tablekeeper.table.outstanding import debts_of, unsigned_of
from tablekeeper.table.state import Table

_TAKEN_BACK = e.body_start(e.CardTakenBack)
_CARD_ENTRIES = (_TAKEN_BACK, e.body_start(e.CardDealt))
# A shoe with none of these has no late wager, and no debt that was not carried forward. Few shoes need be read.
_SIGNS = (e.PaymentsRecorded, e.LateWagersSet, e.CardTakenBack, e.CardsWithdrawn, e.HandsCarriedOver, e.CoupVoided)


def find_outstanding(journal: JournalReader, table: Table) -> list[e.Event]:
    """The event that adds to the open `table` all that it lacks, or none."""
    pit = table.pit
    debts = set(pit.debts)
    unsigned = set(pit.unsigned)
    # Damage in an old shoe must not stop the table. An audit names it.
    with suppress(JournalError):
        for past in _doubtful_shoes(journal):
            # Debts are kept in today's currency only.
            if past.rules.currency == table.rules.currency:
                debts.update(debt for debt in debts_of(past) if debt.number < past.number)
            if pit.supervisors:
                unsigned.update(coup for coup in unsigned_of(past) if coup.number < past.number)
    if debts == set(pit.debts) and unsigned == set(pit.unsigned):
        return []
    return [e.OutstandingFound(tuple(sorted(debts)), tuple(sorted(unsigned)))]


def _doubtful_shoes(journal: JournalReader) -> Iterator[Table]:
    """Each finished shoe that may have something outstanding, as it now stands."""
    starts = [record_id for record_id, _ in journal.landmarks()]
    if len(starts) <= 1:
        return
    signs = journal.records_beginning_any([e.body_start(kind) for kind in _SIGNS], starts[-1])
    indexes = {bisect_right(starts, sign.id) - 1 for sign in signs if not _is_a_mended_slip(journal, sign)} - {-1}
    changes = later_changes(journal, starts[min(indexes)]) if indexes else []
    for index in sorted(indexes):
        records = list(journal.records(starts[index], starts[index + 1]))
        shoe = replay(records)
        if shoe.table and not shoe.unreadable:
            yield as_changed(shoe.table, records[0].at, changes)


def _is_a_mended_slip(journal: JournalReader, record: Record) -> bool:
    """Whether a card was taken back, and the next entry was a card again."""
    if not record.body.startswith(_TAKEN_BACK):
        return False
    following = journal.last(record.id + 2)
    return following is not None and following.body.startswith(_CARD_ENTRIES)
