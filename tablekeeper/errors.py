"""Errors whose message is fit to show to a dealer."""

from collections.abc import Sequence
from typing import NamedTuple


class TablekeeperError(Exception):
    """Anything that the user, not the program, has to put right.

    `headline` says what is wrong, and `detail` why or what to do. Each is made of whole sentences.
    """

    def __init__(self, headline: str, detail: str = "") -> None:
        super().__init__(headline, detail)
        self.headline = headline
        self.detail = detail

    def __str__(self) -> str:
        return f"{self.headline} {self.detail}" if self.detail else self.headline


class Unreadable(TablekeeperError):
    """Text or a file that cannot be understood."""


class Ambiguous(TablekeeperError):
    """Input with more than one meaning. It is never guessed."""


class Refusal(TablekeeperError):
    """A move that the rules do not allow now. It changes nothing."""


class ImpossibleCard(Refusal):
    """A card that the shoe cannot hold. It can still be accepted with a reason."""


class NeedsSupervisor(Refusal):
    """A move that takes a supervisor's name and PIN."""


class JournalError(TablekeeperError):
    """A journal that cannot be opened, read or written."""


class JournalInUse(JournalError):
    """A journal that another window is writing."""


class DamagedJournal(JournalError):
    """A journal from which only some records can be read."""


class Problem(NamedTuple):
    """One fault in a rules file. `place` is its dotted key."""

    place: str
    message: str

    def __str__(self) -> str:
        return f"{self.place}: {self.message}" if self.place else self.message


class RulesError(TablekeeperError):
    """Every problem of one rules file."""

    def __init__(self, source: str, problems: Sequence[Problem]) -> None:
        self.source = source
        self.problems = tuple(problems)
        super().__init__("\n".join(f"{source}: {problem}" for problem in problems))
