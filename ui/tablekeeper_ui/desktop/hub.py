"""Opening the hub's dialogs, each in the place of the other."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from tablekeeper.journal.writer import JournalWriter
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.hub.dialog import HubDialog
from tablekeeper_ui.hub.setup import SetupDialog
from tablekeeper_ui.kit.dialog import Dialog

ShowDialog = Callable[[Callable[[QWidget], Dialog]], object]


def show_hub(show: ShowDialog, controller: Controller, train_screen: Callable[[], Any]) -> None:
    """`show` lays a dialog over the window. `train_screen` builds the Train place, which holds the training file."""

    def training_writer() -> JournalWriter:
        writer: JournalWriter = train_screen().context.store.journal
        return writer

    def open_hub(over: QWidget) -> Dialog:
        dialog = HubDialog(over, controller, training_writer)
        dialog.setup_wanted.connect(lambda: show(open_setup))
        return dialog

    def open_setup(over: QWidget) -> Dialog:
        dialog = SetupDialog(over, controller)
        dialog.joined.connect(lambda: show(open_hub))
        return dialog

    show(open_hub)
