"""The columns that only Tablekeeper's own exports have."""

from tablekeeper.spreadsheets.grid import GridRow
from tablekeeper.spreadsheets.matching.layout import Layout

# An export states these for people. The audit works them out again.
_RECOMPUTED = ("outcome", "commission", "net")
_RULES_COPY = ("rules_version", "rules_text")
_ALWAYS_EXPORTED = {"rules", "paid", *_RECOMPUTED}


def is_export(layout: Layout) -> bool:
    return _ALWAYS_EXPORTED.issubset(layout.headers)


def own_columns(layout: Layout) -> set[int]:
    """The columns that give no field, and are never worth a mention."""
    own = (*_RECOMPUTED, *_RULES_COPY) if is_export(layout) else _RULES_COPY
    return {column for column, header in enumerate(layout.headers) if header in own}


def set_aside_own_columns(layout: Layout) -> None:
    layout.set_aside |= own_columns(layout)


class RulesCopyColumns:
    """The columns that say which version of a house's rules was played, and hold a copy of it."""

    def __init__(self, layout: Layout) -> None:
        self._columns = [layout.headers.index(name) if name in layout.headers else None for name in _RULES_COPY]

    def read(self, line: GridRow) -> list[str]:
        """A row's version and text. Either may be empty."""
        return ["" if column is None else line.cell(column) for column in self._columns]
