"""Names and reasons as they go on record."""

from tablekeeper.errors import Refusal
from tablekeeper.text import tr

LONGEST_NAME = 60
LONGEST_REASON = 500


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
