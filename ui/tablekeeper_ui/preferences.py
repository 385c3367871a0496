"""What one user chose about the window. No record of play is kept here."""

from PySide6.QtCore import QSettings

from tablekeeper.files import data_folder


def _store() -> QSettings:
    return QSettings(str(data_folder() / "preferences.ini"), QSettings.Format.IniFormat)


def recall(key: str, default: str = "") -> str:
    value = _store().value(key, default)
    return value if isinstance(value, str) else default


def remember(key: str, value: str) -> None:
    _store().setValue(key, value)
