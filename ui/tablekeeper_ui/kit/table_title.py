"""The table's name as a title."""

from tablekeeper.text import tr

_LONGEST_CODE = 5


def table_title(name: str) -> str:
    """A short code, such as `4` or `PB12`, gets the word Table. Any other name stands as it was typed."""
    is_code = len(name) <= _LONGEST_CODE and any(map(str.isdigit, name))
    return tr("Table {name}", name=name) if is_code else name
