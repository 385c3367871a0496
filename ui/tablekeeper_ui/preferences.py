"""What one user chose about the window. No record of play is kept here."""

from pathlib import Path
from zlib import crc32

from PySide6.QtCore import QSettings

from tablekeeper.files import data_folder, not_written_whole
from tablekeeper.notices import warn
from tablekeeper.text import tr

# Percentages, as they are stored.
TEXT_SIZES = ("100", "110", "120")
# Its capital puts it first in a new file, where a cut does not reach it. The first release wrote none.
_CHECKSUM = "Checksum"


def preferences_file() -> Path:
    """Where the preferences are kept."""
    return data_folder() / "preferences.ini"


def _settings() -> QSettings:
    return QSettings(str(preferences_file()), QSettings.Format.IniFormat)


def recall(key: str, default: str = "") -> str:
    """The stored preference, or `default` if it is missing or is not text."""
    value = _settings().value(key, default)
    return value if isinstance(value, str) else default


def remember(key: str, value: str) -> None:
    """Store a preference, or warn that it will not outlast this run."""
    settings = _settings()
    # On Windows, Qt writes keys in the order in which they were first set.
    settings.setValue(_CHECKSUM, "")
    settings.setValue(key, value)
    settings.setValue(_CHECKSUM, _checksum(settings))
    settings.sync()
    if settings.status() == QSettings.Status.AccessError:
        warn(tr("Your preferences were not saved."), str(not_written_whole(preferences_file())))


def _checksum(settings: QSettings) -> str:
    entries = [(key, str(settings.value(key))) for key in sorted(settings.allKeys()) if key != _CHECKSUM]
    return f"{crc32(ascii(entries).encode()):08x}"


def preferences_are_damaged() -> bool:
    """Whether the file is not as it was stored. What can be read of it is used all the same."""
    if not preferences_file().exists():
        return False
    settings = _settings()
    keys = settings.allKeys()
    if not keys or settings.status() != QSettings.Status.NoError:
        return True
    # A spoilt heading moves the checksum into another section.
    has_checksum = any(key.endswith(_CHECKSUM) for key in keys)
    return has_checksum and settings.value(_CHECKSUM) != _checksum(settings)


def chosen_text_size() -> float:
    """The factor by which the user has chosen to enlarge text."""
    percent = recall("text_size")
    return int(percent) / 100 if percent in TEXT_SIZES else 1.0
