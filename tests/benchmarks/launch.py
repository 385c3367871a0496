"""The real program, from its own entry point to its first picture."""

import sys

from tablekeeper_ui import quick_start
from tablekeeper_ui.cli.main import main


def watch_the_felt(finish_loading=quick_start.finish_loading):
    """This waits until the window is built, so that the program loads its modules in its own order."""
    from bare import leave_once_painted
    from PySide6.QtWidgets import QApplication

    from tablekeeper_ui.felt.felt import Felt

    (window,) = (each for each in QApplication.topLevelWidgets() if each.isVisible())
    leave_once_painted(window.findChild(Felt))
    finish_loading()


quick_start.finish_loading = watch_the_felt
main(sys.argv[1:])
