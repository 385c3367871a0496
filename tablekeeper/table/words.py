"""Names and reasons as they go on record."""

from tablekeeper.errors import Refusal
from tablekeeper.text import tr

LONGEST_NAME = 60
LONGEST_REASON = 500
_LONGEST_CODE = 5


def plain_words(text: str, longest: int = LONGEST_REASON) -> str:
    """The text as one line without control characters, or a refusal if it is too long."""
    printable = "".join(char if char.isprintable() else " " for char in text)
    words = " ".join(printable.split())
    if len(words) > longest:
        raise Refusal(tr("That is too long: the most is {count} characters.", count=longest))
    return words


def required_reason(text: str) -> str:
    """The reason as it goes on record, or a refusal if it is blank."""
    if reason := plain_words(text):
        return reason
    raise Refusal(tr("Give a reason."), tr("It goes on record."))


def table_title(name: str) -> str:
    """A short code, such as `4` or `PB12`, gets the word Table. Any other name stands as it was typed."""
    is_code = len(name) <= _LONGEST_CODE and any(map(str.isdigit, name))
    return tr("Table {name}", name=name) if is_code else name
