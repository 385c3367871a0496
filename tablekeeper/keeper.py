"""The only writer of table events: decide, commit, apply, and only then tell the screen."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import reduce
from pathlib import Path
from typing import Self

from msgspec.structs import replace

from tablekeeper.errors import DamagedJournal, JournalError, Refusal
from tablekeeper.history import replay
from tablekeeper.house.loading import load_rules
from tablekeeper.house.rules import HouseRules
from tablekeeper.journal.format import damaged
from tablekeeper.journal.identity import new_file_name
from tablekeeper.journal.writer import JournalWriter, local_now, stamp
from tablekeeper.looking_back import find_outstanding
from tablekeeper.supervisors.computer import Computer, UnusableSupervisorList
from tablekeeper.supervisors.signing import Signature, proved_name, required_signature, try_computers_pin, try_pin
from tablekeeper.table.apply import apply, open_shoe
from tablekeeper.table.commands import Command
from tablekeeper.table.decide import decide, needs_supervisor, refusal
from tablekeeper.table.events import Event, HouseFileTaken, ShoeOpened, StoredRules, SupervisorsReset, encode
from tablekeeper.table.outstanding import pit_after_shoe
from tablekeeper.table.pit import Pit, Supervisor
from tablekeeper.table.state import Table
from tablekeeper.table.words import LONGEST_NAME, plain_words
from tablekeeper.text import tr

__all__ = ["Keeper", "Signature"]

_ANY_SUPERVISOR = Supervisor("", "")


class Keeper:
    """An open table: its state, and the journal that every change goes through.

    `rules`, `simulated` and a `name` to be known by are for a new journal; an existing one resumes as it stopped.
    With `start_afresh`, a last shoe that is damaged is followed by a new one instead of being refused.
    With a `computer`, its supervisors are the table's. Without one, only the journal's own count.
    """

    def __init__(
        self,
        path: Path,
        rules: HouseRules | None = None,
        *,
        simulated: bool = False,
        name: str = "",
        start_afresh: bool = False,
        computer: Computer | None = None,
        clock: Callable[[], datetime] = local_now,
    ) -> None:
        self.journal = JournalWriter(path)
        self._clock = clock
        self._in_doubt = False
        self._computer = computer
        # Already in `table`. They wait for the first entry, so that opening an old journal leaves it as it is.
        self._unwritten: list[Event] = []
        self.altered: list[int] = []
        # Who had a PIN in the journal that the computer did not accept, and why its list cannot be used.
        self.strangers: list[str] = []
        self.list_problem: UnusableSupervisorList | None = None
        try:
            if self.journal.last() is None:
                stored = StoredRules.of(rules or load_rules())
                self._open(ShoeOpened(1, stored, Pit(simulated=simulated), file=name or new_file_name()))
            else:
                self._resume(start_afresh)
            self.follow_computer()
        except BaseException:
            self.journal.close()
            raise

    def _resume(self, start_afresh: bool) -> None:
        try:
            self.reload()
        except DamagedJournal:
            if not start_afresh:
                raise
            self._open(self._opening_after_damage())
        if start_afresh:
            # A rescue writes the latest format, whichever it read.
            self._commit(find_outstanding(self.journal, self.table))
        self.journal.start_logging()

    def _opening_after_damage(self) -> ShoeOpened:
        """The next shoe, with the rules and the pit as far as the damaged one can be read."""
        opening = self.journal.last_landmark()
        table = replay(list(self.journal.records(opening.id))).table if opening else None
        if table is None:
            return ShoeOpened(1, StoredRules.of(load_rules()), Pit())
        return ShoeOpened(table.shoe_number + 1, StoredRules.of(table.rules), pit_after_shoe(table))

    def _open(self, opening: ShoeOpened) -> None:
        self.table: Table = open_shoe(opening)
        self._commit([opening])

    def reload(self) -> None:
        """Take the open shoe from the file again. `altered` gets the ids of its records that fail their hash."""
        opening = self.journal.last_landmark()
        if opening is None:
            raise damaged(self.journal.path, tr("no shoe starts in it"))
        records = list(self.journal.records(opening.id))
        shoe = replay(records)
        if shoe.table is None or shoe.unreadable:
            raise damaged(self.journal.path, tr("record {number} is unreadable", number=shoe.unreadable[0]))
        # The first format carried nothing that was outstanding from shoe to shoe.
        self._unwritten = find_outstanding(self.journal, shoe.table) if self.journal.version() == 1 else []
        self.table = reduce(apply, self._unwritten, shoe.table)
        self.altered = [record.id for record in self.journal.altered(records)]
        self._in_doubt = False

    def do(self, command: Command, signature: Signature | None = None) -> Table:
        """Carry out a command. A `Refusal` changes nothing, except that a wrong PIN is recorded."""
        if self._in_doubt:
            self._check_failed_commit()
        self.follow_computer()
        self._require_list_for(command)
        supervisors = self.table.pit.supervisors
        by = self._name_on_record(command, signature) if signature else ""
        self._commit(decide(self.table, command, by))
        if self._computer and self.table.pit.supervisors != supervisors:
            self._computer.change(lambda listed: listed.holding(self.table.pit.supervisors))
        return self.table

    def follow_computer(self) -> None:
        """Record whatever makes the journal's supervisors those of the computer. Another window may change them."""
        if self._computer is None:
            return
        pit = self.table.pit
        try:
            listed = self._computer.change(lambda present: present.joined_by([pit]))
        except UnusableSupervisorList as problem:
            self.list_problem = problem
            return
        self.list_problem = None
        self.strangers += listed.strangers_in(pit)
        self._commit(listed.events_for(pit))

    def _require_list_for(self, command: Command) -> None:
        """While the computer's list cannot be used, refuse all that would take a PIN if it held a supervisor."""
        if self.list_problem is None:
            return
        guarded = replace(self.table, pit=replace(self.table.pit, supervisors=(_ANY_SUPERVISOR,)))
        if needs_supervisor(guarded, command):
            raise self.list_problem

    def _name_on_record(self, command: Command, signature: Signature) -> str:
        """Who a command is recorded under. Once supervisors are enrolled, only a name proved by its PIN counts."""
        if not self.table.pit.supervisors:
            return plain_words(signature.name, LONGEST_NAME)
        if not needs_supervisor(self.table, command):
            return ""
        # A PIN is not tried for a command that would be refused anyway.
        if refused := refusal(self.table, command):
            raise refused
        return self._check_pin(signature)

    def _check_failed_commit(self) -> None:
        """Refuse once if a commit that failed reached the disk, so that the entry is not made twice."""
        shown = self.table
        self.reload()
        if self.table != shown:
            raise Refusal(tr("The last entry was saved after all."), tr("Check the screen, then go on."))

    def authorise(self, signature: Signature | None) -> str:
        """Who allows something that is not a table command, or a `Refusal`. With no supervisors, anyone may."""
        self.follow_computer()
        if self.list_problem:
            raise self.list_problem
        if not self.table.pit.supervisors:
            return plain_words(signature.name, LONGEST_NAME) if signature else ""
        return self._check_pin(required_signature(signature))

    def _check_pin(self, signature: Signature) -> str:
        pit = self.table.pit
        second = int(self._clock().timestamp())
        if self._computer:
            tried = try_computers_pin(self._computer, signature, second)
        else:
            tried = try_pin(pit, signature, second)
        # A right PIN is recorded only when it ends a run of wrong ones.
        if pit.wrong_pins or not tried.right:
            self._commit([tried])
        return proved_name(tried)

    def record_reset(self, reason: str) -> None:
        """Put on record that all PINs were reset, also where this journal held none."""
        self._commit([SupervisorsReset(reason)])

    def record_house_file(self, taken: HouseFileTaken) -> None:
        self._commit([taken])

    def record(self, events: Sequence[Event]) -> None:
        """Put on record what happened to the journal itself. No command causes these events."""
        self._commit(events)

    def _commit(self, events: Sequence[Event]) -> None:
        if not events:
            return
        at = stamp(self._clock())
        table = self.table
        # Folding first keeps an event that cannot be applied out of the file.
        for event in events:
            table = apply(table, event, at)
        # Until there is a supervisor, nobody can sign, and late wagers are not carried from shoe to shoe.
        first_supervisor = bool(table.pit.supervisors) and not self.table.pit.supervisors
        found = find_outstanding(self.journal, table) if first_supervisor else []
        table = reduce(apply, found, table)
        stored = [*self._unwritten, *events, *found]
        try:
            self.journal.append(at, [(encode(event), isinstance(event, ShoeOpened)) for event in stored])
        except JournalError:
            # A commit that reports failure may still have reached the disk.
            self._in_doubt = True
            raise
        self.table = table
        self._unwritten = []

    def close(self) -> None:
        self.journal.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
