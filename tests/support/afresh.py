"""For tests that watch what is drawn, which a kept picture would hide."""

from unittest.mock import patch

from tablekeeper_ui.felt.kept_pictures import KeptPictures


def grab_afresh(widget):
    """Paint a widget with none of its kept pictures."""
    with patch.object(KeptPictures, "draw", lambda _, brush, place, _look, draw: draw(brush, place)):
        widget.grab()
