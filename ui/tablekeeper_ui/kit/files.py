"""Asking for a file. Call these through the module, so that tests can answer for the user."""

import os
from pathlib import Path

from PySide6.QtCore import QStandardPaths, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QWidget

from tablekeeper.files import data_folder
from tablekeeper.text import tr
from tablekeeper_ui.preferences import recall, remember
from tablekeeper_ui.theme import px


def _folder() -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return next(Path(each) for each in (recall("folder"), documents, Path.home(), ".") if each and Path(each).is_dir())


def reports_folder() -> Path:
    """Where reports are filed: the folder that was chosen, or one among the user's documents."""
    if chosen := recall("reports"):
        return Path(chosen)
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    if os.environ.get("TABLEKEEPER_HOME") or not documents:
        return data_folder() / "reports"
    return Path(documents) / "Tablekeeper"


def _chosen(dialog: QFileDialog) -> list[Path]:
    dialog.resize(px(900), px(580))
    paths = [Path(name) for name in dialog.selectedFiles()] if dialog.exec() else []
    dialog.deleteLater()
    if paths:
        remember("folder", str(paths[0].parent))
    return paths


def ask_to_open(parent: QWidget, title: str, kinds: str, *, several: bool = False) -> list[Path]:
    """`kinds` is a Qt name filter, such as `Journals (*.db)`."""
    dialog = QFileDialog(parent, title, str(_folder()), kinds)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles if several else QFileDialog.FileMode.ExistingFile)
    return _chosen(dialog)


def ask_for_folder(parent: QWidget, title: str) -> Path | None:
    dialog = QFileDialog(parent, title, str(_folder()))
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    return next(iter(_chosen(dialog)), None)


def ask_to_save(parent: QWidget, title: str, name: str, kinds: str, *, replaces: bool = True) -> Path | None:
    """`name` is the name offered. Its ending is added to one typed without any."""
    dialog = QFileDialog(parent, title, str(_folder()), kinds)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite, not replaces)
    dialog.setDefaultSuffix(Path(name).suffix)
    dialog.selectFile("".join("-" if char in '<>:"/\\|?*' else char for char in name))
    return next(iter(_chosen(dialog)), None)


def open_elsewhere(file: Path) -> str:
    """Hand a file to the system's own program for it, or say why not."""
    opened = QDesktopServices.openUrl(QUrl.fromLocalFile(file))
    return "" if opened else tr("No program here opens this kind of file. It is saved as {file}.", file=file)
