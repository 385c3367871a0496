"""Lines that pass from a job to the window without a pause, however many there are."""

import pickle
from collections.abc import Sequence
from typing import overload

from tablekeeper.audit.review.lines import IncidentLine

_LINES_A_PAGE = 100


class PackedLines(Sequence[IncidentLine]):
    """A page of lines is unpacked when one of them is first asked for. The flags say what any line has."""

    def __init__(self, lines: Sequence[IncidentLine]) -> None:
        self.has_differences = any(line.difference for line in lines)
        self.has_places = any(line.place for line in lines)
        self.has_times = any(line.where.at for line in lines)
        self.has_dealers = any(line.where.dealer for line in lines)
        self._count = len(lines)
        starts = range(0, len(lines), _LINES_A_PAGE)
        self._packed = [pickle.dumps(lines[start : start + _LINES_A_PAGE]) for start in starts]
        self._pages: dict[int, Sequence[IncidentLine]] = {}

    def __len__(self) -> int:
        return self._count

    @overload
    def __getitem__(self, index: int) -> IncidentLine: ...

    @overload
    def __getitem__(self, index: slice) -> list[IncidentLine]: ...

    def __getitem__(self, index: int | slice) -> IncidentLine | list[IncidentLine]:
        positions = range(self._count)
        if isinstance(index, slice):
            return [self[position] for position in positions[index]]
        page, on_page = divmod(positions[index], _LINES_A_PAGE)
        if page not in self._pages:
            self._pages[page] = pickle.loads(self._packed[page])
        return self._pages[page][on_page]
