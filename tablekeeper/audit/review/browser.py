"""Browsing audited files. Only the shoe on show is read, so a file's size never matters."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from tablekeeper.audit.audited import AuditedCoup, AuditedShoe
from tablekeeper.audit.findings import Where
from tablekeeper.audit.journals.source import JournalSource
from tablekeeper.audit.review.coup import number_of
from tablekeeper.audit.sources import AuditFile, AuditSource, open_source
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.audit.summary.gathering import gather_files
from tablekeeper.errors import Refusal
from tablekeeper.text import quote, tr

# How far to look for a wanted shoe before an audit has said which they are.
_MOST_SHOES_TRIED = 12


class ShoeAt(NamedTuple):
    """A file's index among those under review, and a shoe's index within that file."""

    file: int
    shoe: int


class Review:
    """The files under review, the filter on them and the shoe on show. It opens on the latest shoe with coups."""

    def __init__(self, files: Sequence[AuditFile], spreadsheets: Mapping[Path, AuditSource] | None = None) -> None:
        # What was asked for, and the same with each folder's journals in its place.
        self.asked = list(files)
        self.files = gather_files(files).files if any(file.is_folder for file in files) else list(files)
        self._file_indexes = {str(file.path): index for index, file in enumerate(self.files)}
        # Spreadsheets come already read. Journals are opened as they are needed.
        self.spreadsheets = dict(spreadsheets or {})
        self._journals: dict[int, AuditSource] = {}
        # The table that each journal last names, unless it came in a folder.
        self.tables: dict[Path, str] = {}
        self.wanted = Filter()
        # The shoes that the filter keeps, once an audit has found them.
        self.matches: list[ShoeAt] | None = None
        # The shoe on show, and those of its coups that the filter keeps.
        self.at: ShoeAt | None = None
        self.shoe: AuditedShoe | None = None
        self.coups: list[AuditedCoup] = []
        try:
            # Opening every file now refuses a bad one at once.
            for file_index, file in enumerate(self.files):
                if not file.in_folder:
                    self._note_table(self.source(file_index))
            self.step_shoe(-1)
        except BaseException:
            self.close_journals()
            raise
        self._latest_shoe = self.at

    def _note_table(self, source: AuditSource) -> None:
        if isinstance(source, JournalSource):
            self.tables[source.path] = source.last_table_name()

    def source(self, file_index: int) -> AuditSource:
        """One of the files, opened."""
        file = self.files[file_index]
        if file.path in self.spreadsheets:
            return self.spreadsheets[file.path]
        if file_index not in self._journals:
            self._journals[file_index] = open_source(file)
        return self._journals[file_index]

    def close_journals(self) -> None:
        """Close the journals until they are next needed, so that a table that closes can leave one whole file."""
        while self._journals:
            _, journal = self._journals.popitem()
            journal.close()

    def show(self, at: ShoeAt) -> None:
        """Audit a shoe and put it on show."""
        self.show_audited(at, self._audit(at))

    def show_audited(self, at: ShoeAt, shoe: AuditedShoe) -> None:
        """Put on show a shoe that is already audited."""
        self.coups = self._wanted_coups(shoe)
        self.at = at
        self.shoe = shoe

    def narrow(self, wanted: Filter) -> None:
        """Change the filter, and go to the shoe that it names, if any."""
        self.wanted = wanted
        self.matches = None
        name_on_show = self.shoe.name if self.shoe else None
        if wanted.shoe and wanted.shoe != name_on_show:
            self.show(self.find(wanted.shoe))
        elif self.at and self.shoe:
            self.show_audited(self.at, self.shoe)

    def include(self, index: int | None) -> None:
        """List a coup of the shoe on show, whether or not the filter keeps it."""
        if self.shoe is None or index is None or any(coup.index == index for coup in self.coups):
            return
        added = self.shoe.coups[index : index + 1]
        self.coups = sorted(self.coups + added, key=attrgetter("index"))

    def resume(self, old: "Review", index: int | None) -> int | None:
        """Go on from an earlier reading of the same files, which showed coup `index`. Return the coup to show.

        Someone who was looking at the latest coup moves on to the new latest.
        """
        self.wanted = old.wanted
        was_at_end = not old.coups or (old.at == old._latest_shoe and index == old.coups[-1].index)
        at = self.locate(old.shoe.where) if old.shoe else None
        if at and not was_at_end and at.shoe < len(self.source(at.file)):
            self.show(at)
            return index
        self.narrow(old.wanted)
        return None

    def step_shoe(self, step: int) -> bool:
        """Show the nearest wanted shoe before (-1) or after (1) this one. Return whether there was one."""
        for at in islice(self._candidates(step), _MOST_SHOES_TRIED):
            shoe = self._audit(at)
            if self._wanted_coups(shoe):
                self.show_audited(at, shoe)
                return True
        return False

    def locate(self, where: Where) -> ShoeAt | None:
        """The shoe that a finding or a correction is in. None for a folder's file that was left out, or came later."""
        file = self._file_indexes.get(where.file)
        return None if file is None else ShoeAt(file, where.shoe_index)

    def show_numbered(self, shoe: str, coup: str) -> int | None:
        """Show a shoe by its name, and return the index of its coup with that number. Raises `Refusal` if none has."""
        at = self.find(shoe)
        found = self.shoe if self.shoe and at == self.at else self._audit(at)
        index = _index_of_number(found, coup)
        if index is None and coup:
            raise Refusal(tr("That shoe has no coup {number}.", number=quote(coup)))
        self.show_audited(at, found)
        return index

    def show_place(self, where: Where) -> int | None:
        """Show the shoe of a place that may give only a record, or only a shoe and a coup. Return the coup's index."""
        at = self.locate(where)
        if at is None:
            return None
        source = self.source(at.file)
        if where.coup_index is None and where.record and isinstance(source, JournalSource):
            at = at._replace(shoe=max(0, source.index_of(where.record)))
        elif where.coup_index is None and where.coup:
            at = at._replace(shoe=source.find(where.shoe) or 0)
        elif not (where.shoe or where.row):
            return None
        self.show(at._replace(shoe=min(at.shoe, len(source) - 1)))
        if self.shoe and where.coup_index is None and not where.record:
            return _index_of_number(self.shoe, where.coup)
        return self.nearest_coup(where)

    def nearest_coup(self, where: Where) -> int | None:
        """The index of a place's coup in the shoe on show, or else of the next coup after it. None is the last."""
        if where.coup_index is not None or self.shoe is None:
            return where.coup_index
        position = where.record or where.row or 0
        return next((coup.index for coup in self.shoe.coups if (coup.record or coup.row or 0) >= position), None)

    def find(self, name: str) -> ShoeAt:
        """A shoe by its name, looking first in the file on show."""
        on_show = self.at.file if self.at else 0
        for file in sorted(range(len(self.files)), key=lambda file: file != on_show):
            index = self.source(file).find(name)
            if index is not None:
                return ShoeAt(file, index)
        raise Refusal(tr("There is no shoe {name}.", name=quote(name)))

    def _audit(self, at: ShoeAt) -> AuditedShoe:
        return self.source(at.file).shoe(at.shoe)

    def _wanted_coups(self, shoe: AuditedShoe) -> list[AuditedCoup]:
        kept = self.wanted.apply(shoe)
        return kept.coups if kept else []

    def _candidates(self, step: int) -> Iterable[ShoeAt]:
        """The shoes that might be wanted in that direction, nearest first."""
        past_the_end = ShoeAt(len(self.files), 0)
        here = self.at or past_the_end
        if not self.wanted or self.matches is None:
            return self._shoes_after(here) if step > 0 else self._shoes_before(here)
        if step > 0:
            return [at for at in self.matches if at > here]
        return [at for at in reversed(self.matches) if at < here]

    def _shoes_after(self, here: ShoeAt) -> Iterator[ShoeAt]:
        for file in range(here.file, len(self.files)):
            start = here.shoe + 1 if file == here.file else 0
            for index in range(start, len(self.source(file))):
                yield ShoeAt(file, index)

    def _shoes_before(self, here: ShoeAt) -> Iterator[ShoeAt]:
        for file in reversed(range(here.file + 1)):
            stop = here.shoe if file == here.file else len(self.source(file))
            for index in reversed(range(stop)):
                yield ShoeAt(file, index)


def _index_of_number(shoe: AuditedShoe, number: str) -> int | None:
    return next((coup.index for coup in shoe.coups if number_of(coup) == number), None)
