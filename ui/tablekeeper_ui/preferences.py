"""What one user chose about the window. No record of play is kept here."""

from PySide6.QtCore import QSettings

from tablekeeper.files import data_folder

# Percentages, as they are stored.
TEXT_SIZES = ("100", "110", "120")


def _settings() -> QSettings:
    return QSettings(str(data_folder() / "preferences.ini"), QSettings.Format.IniFormat)


def recall(key: str, default: str = "") -> str:
    """The stored preference, or `default` if it is missing or is not text."""
    value = _settings().value(key, default)
    return value if isinstance(value, str) else default


def remember(key: str, value: str) -> None:
    """Store a preference."""
    _settings().setValue(key, value)


def chosen_text_size() -> float:
    """The factor by which the user has chosen to enlarge text."""
    percent = recall("text_size")
    return int(percent) / 100 if percent in TEXT_SIZES else 1.0
