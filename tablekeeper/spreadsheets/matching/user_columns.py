"""Matching the columns that the user named, by header or by a place such as `#3`."""

import re

from tablekeeper.spreadsheets.matching.layout import Layout
from tablekeeper.spreadsheets.matching.meanings import header_key
from tablekeeper.spreadsheets.reading import REPEATABLE, ReadingOptions
from tablekeeper.text import quote, tr

_PLACE = re.compile("#([1-9][0-9]{0,2})")


def headers_named(reading: ReadingOptions) -> list[str]:
    """The columns that the user gave by header, not by place."""
    return [name for _, name in reading.columns if name and not _PLACE.fullmatch(name)]


def match_user_columns(layout: Layout, reading: ReadingOptions) -> None:
    """A field that is left out, or not found, is entered with no columns, so that no later step matches it."""
    for name in reading.ignored:
        layout.set_aside.update(_columns_called(name, layout))
    for field, name in reading.columns:
        found = _columns_called(name, layout)
        layout.columns[field] = layout.columns.get(field, ()) + found[:1]
        if len(layout.columns[field]) > 1 and field not in REPEATABLE:
            layout.problem = tr("Only one column can give {field}.", field=field.value)
        elif len(found) > 1:
            places = ", ".join(f"#{column + 1}" for column in found)
            layout.problem = tr(
                "Several columns are headed {name}. Give one by its place: {places}.", name=quote(name), places=places
            )
        elif name and not found:
            layout.problem = " ".join([tr("No column is headed {name}.", name=quote(name)), layout.headers_sentence()])


def _columns_called(name: str, layout: Layout) -> tuple[int, ...]:
    if not name:
        return ()
    if place := _PLACE.fullmatch(name):
        return (int(place[1]) - 1,)
    exact = tuple(column for column, header in enumerate(layout.headers) if header == name)
    key = header_key(name)
    if exact or not key:
        return exact
    return tuple(column for column, header in enumerate(layout.headers) if header_key(header) == key)
