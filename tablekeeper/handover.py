"""What a journal puts on record when the table comes to it from another, so that nothing is left behind unseen."""

from collections.abc import Iterable
from pathlib import Path

from tablekeeper.journal.copies import first_hash_of, last_saved
from tablekeeper.journal.format import Record
from tablekeeper.journal.reader import JournalReader
from tablekeeper.journal.seal import SealState
from tablekeeper.table.dealing import carry_over
from tablekeeper.table.events import CoupAbandoned, EndLost, Event
from tablekeeper.table.state import Table


def end_lost(source: Path, last: Record, *, backup: bool = False) -> list[Event]:
    """The event for a copy of `source` that ends at `last`, or none if that is known to be where `source` ended."""
    saved = last_saved(source)
    if saved is not None and saved <= last.id:
        return []
    return [EndLost(source.name, last.id, last.at, saved or 0, backup)]


def lacking_from_backup(journal: JournalReader, known: Iterable[Path], failed: Path | None) -> list[Event]:
    """The event for a backup that play goes on in, if its original had gone further.

    The original is among the `known` journals, or is the one that `failed` to open.
    """
    seal = journal.seal
    if seal is None or seal.state != SealState.COPIED:
        return []
    first = next(journal.records(stop=2), None)
    last = journal.last(seal.last_id + 1)
    if first is None or last is None:
        return []
    others = [path for path in known if path.resolve() != journal.path.resolve()]
    originals = [path for path in others if first_hash_of(path) == first.hash]
    if failed and first_hash_of(failed) in (None, first.hash):
        originals.insert(0, failed)
    return next(filter(None, (end_lost(original, last, backup=True) for original in originals)), [])


def left_behind(file: Path, left: Table, table: Table) -> list[Event]:
    """The events for a `table` that takes over from the one `left` in another file."""
    goes_on = (left.shoe_number, left.number, left.coup) == (table.shoe_number, table.number, table.coup)
    if goes_on and left.trail == table.trail:
        return []
    if not left.coup.size:
        return carry_over(left.trail)
    staked = left.rules.currency.show(sum(wager.stake for wager in left.wagers))
    abandoned = CoupAbandoned(file.name, left.shoe_number, left.number, left.coup, staked)
    return [abandoned, *carry_over(left.trail.taking_back(left.coup))]
