"""The Table place."""

from tablekeeper_ui.live_table.view import LiveTable


class TableScreen(LiveTable):
    """The table on this computer's own journal."""
