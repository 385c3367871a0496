"""A trainee at the mock table's window."""

from tablekeeper.training.skills import Level
from user import keys


def aimed(cards):
    """`P2 BK` as keys: a 2 aimed at Player, then a king at Banker."""
    return "".join(f"<{'Left' if word[0] == 'P' else 'Right'}>{word[1:]}" for word in cards.split())


def wagers(*lines):
    return "".join(f"b{line}<Return>" for line in lines)


def open_page(window, page):
    return window.go("train").go(page)


def mock_table(window, *options):
    """The mock table after some function keys."""
    page = open_page(window, "mock")
    keys(window, "".join(f"<{key}>" for key in options))
    return page


# F6 goes through every level before it comes to these.
OWN_WAGERS = ("F6",) * len(Level)
