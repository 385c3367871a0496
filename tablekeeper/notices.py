"""Warnings about a file that do not stop the work. The window shows them; a command prints them on standard error."""

import logging

NOTICES = logging.getLogger("tablekeeper.notices")


def warn(*sentences: str) -> None:
    """Tell the user, in whole translated sentences."""
    NOTICES.warning(" ".join(sentences))
