"""Browsing audited files. Only the shoe on show is read, so a file's size never matters."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from tablekeeper.audit.audited import AuditedCoup, AuditedShoe
from tablekeeper.audit.findings import Where
from tablekeeper.audit.sources import AuditFile, AuditSource, open_source
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.errors import Refusal
from tablekeeper.text import quote, tr

# How far to look for a wanted shoe before an audit has said which they are.
_MOST_TRIED = 12


class ShoeAt(NamedTuple):
    """A file's place among those under review, and a shoe's within that file."""

    file: int
    shoe: int


class Review:
    """`sheets` has each spreadsheet, already read; journals are opened as they are needed.

    `shoe` is the shoe on show and `coups` those of its coups that the filter keeps. `matches` lists the shoes that
    the filter keeps, once an audit has found them.
    """

    def __init__(self, files: Sequence[AuditFile], sheets: Mapping[Path, AuditSource] | None = None) -> None:
        self.files = list(files)
        self.sheets = dict(sheets or {})
        self._journals: dict[int, AuditSource] = {}
        self.wanted = Filter()
        self.matches: list[ShoeAt] | None = None
        self.at: ShoeAt | None = None
        self.shoe: AuditedShoe | None = None
        self.coups: list[AuditedCoup] = []
        try:
            for number in range(len(self.files)):
                self.source(number)
            self.turn(-1)
        except BaseException:
            self.rest()
            raise
        self._latest = self.at

    def source(self, number: int) -> AuditSource:
        if (path := self.files[number].path) in self.sheets:
            return self.sheets[path]
        if number not in self._journals:
            self._journals[number] = open_source(self.files[number])
        return self._journals[number]

    def rest(self) -> None:
        """Let go of the journals, so that their tables can close them into one file."""
        while self._journals:
            self._journals.popitem()[1].close()

    def show(self, at: ShoeAt) -> None:
        self.take(at, self.source(at.file).shoe(at.shoe))

    def take(self, at: ShoeAt, shoe: AuditedShoe) -> None:
        kept = self.wanted.apply(shoe)
        self.at, self.shoe, self.coups = at, shoe, kept.coups if kept else []

    def narrow(self, wanted: Filter) -> None:
        self.wanted, self.matches = wanted, None
        if wanted.shoe and not (self.shoe and self.shoe.name == wanted.shoe):
            self.show(self.find(wanted.shoe))
        elif self.at and self.shoe:
            self.take(self.at, self.shoe)

    def include(self, index: int | None) -> None:
        """List a coup of the shoe on show, whether or not the filter keeps it."""
        if self.shoe and index is not None and all(coup.index != index for coup in self.coups):
            self.coups = sorted([*self.coups, *self.shoe.coups[index : index + 1]], key=lambda coup: coup.index)

    def resume(self, old: "Review", index: int | None) -> int | None:
        """Take up an earlier reading of the same files, and return the coup to show.

        Someone who was looking at the latest coup moves on to the new latest.
        """
        self.wanted = old.wanted
        at_end = not old.coups or (old.at == old._latest and index == old.coups[-1].index)
        if old.at and not at_end and old.at.shoe < len(self.source(old.at.file)):
            self.show(old.at)
            return index
        self.narrow(old.wanted)
        return None

    def turn(self, step: int) -> bool:
        """To the nearest wanted shoe before (-1) or after (1) this one, if there is one."""
        for tried, at in enumerate(self._onward(step)):
            if tried == _MOST_TRIED:
                break
            shoe = self.source(at.file).shoe(at.shoe)
            if (kept := self.wanted.apply(shoe)) and kept.coups:
                self.take(at, shoe)
                return True
        return False

    def _onward(self, step: int) -> Iterator[ShoeAt]:
        here = self.at or ShoeAt(len(self.files), 0)
        if self.wanted and self.matches is not None:
            yield from (at for at in self.matches[::step] if at != here and (at > here) == (step > 0))
            return
        for file in range(here.file, len(self.files) if step > 0 else -1, step):
            count = len(self.source(file)) if file < len(self.files) else 0
            first = here.shoe + step if file == here.file else (0 if step > 0 else count - 1)
            yield from (ShoeAt(file, index) for index in range(first, count if step > 0 else -1, step))

    def locate(self, where: Where) -> ShoeAt:
        return ShoeAt([str(file.path) for file in self.files].index(where.file), where.shoe_index)

    def find(self, name: str) -> ShoeAt:
        """A shoe by its name, looking first in the file on show."""
        here = self.at.file if self.at else 0
        for file in sorted(range(len(self.files)), key=lambda each: each != here):
            if (index := self.source(file).find(name)) is not None:
                return ShoeAt(file, index)
        raise Refusal(tr("There is no shoe {name}.", name=quote(name)))
