"""Errors as a screen that records entries shows them."""

from tablekeeper.errors import JournalError, TablekeeperError
from tablekeeper.text import tr


def as_shown(problem: TablekeeperError) -> TablekeeperError:
    """A failed write says first that the entry did not count. Any other error is shown as it is."""
    if isinstance(problem, JournalError):
        return TablekeeperError(tr("Not saved, so not entered."), str(problem))
    return problem
