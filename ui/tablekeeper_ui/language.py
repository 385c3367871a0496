"""Installs a language for all text, numbers and dates. A language is one `.qm` file among the resources."""

from datetime import datetime
from functools import cache
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QDate, QLibraryInfo, QLocale, QTime, QTranslator

import tablekeeper_resources
from tablekeeper.errors import Unreadable
from tablekeeper.text import Language, quote, suggest, tr, use_language
from tablekeeper_ui.preferences import recall

CONTEXT = "Tablekeeper"
FOLDER = Path(tablekeeper_resources.__file__).parent / "translations"

_installed: list[QTranslator] = []
_code = ""


def languages() -> list[str]:
    return ["en", *sorted(file.stem for file in FOLDER.glob("*.qm"))]


def installed() -> str:
    """The language's code, or nothing if none has been installed."""
    return _code


def install_language(code: str | None = None) -> None:
    """By default the user's choice, or else the system's."""
    global _code
    if code and code not in languages():
        raise Unreadable(f"{tr('There is no language {code}.', code=quote(code))} {suggest('', languages())}")
    system = QLocale.system()
    wanted = [recall("language") if code is None else code, *(name.split("-")[0] for name in system.uiLanguages())]
    _code = code = next((each for each in wanted if each in languages()), "en")
    # A system whose language is not offered still has its own numbers and dates.
    locale = system if code == next((each for each in wanted[1:] if each in languages()), "en") else QLocale(code)
    if locale.language() is QLocale.Language.C:
        locale = QLocale(code)
    QLocale.setDefault(locale)
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    ours, qt = QTranslator(), QTranslator()
    if code != "en":
        ours.load(str(FOLDER / f"{code}.qm"))
        if QCoreApplication.instance() and qt.load(
            f"qtbase_{code}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        ):
            QCoreApplication.installTranslator(qt)
            _installed.append(qt)
    lookup = cache(lambda source: ours.translate(CONTEXT, source) or source)
    mark = "," if locale.decimalPoint() == "," else "."
    use_language(Language(str if ours.isEmpty() else lookup, mark, locale.groupSeparator()))


def show_time(at: str) -> str:
    """A record's time of day, by the clock of the table that recorded it."""
    moment = _read(at)
    return QLocale().toString(QTime(moment.hour, moment.minute), QLocale.FormatType.ShortFormat) if moment else at


def show_date(at: str) -> str:
    moment = _read(at)
    return QLocale().toString(QDate(moment.year, moment.month, moment.day), "d MMM yyyy") if moment else at


def show_moment(at: str) -> str:
    return f"{show_date(at)} {show_time(at)}" if _read(at) else at


def _read(at: str) -> datetime | None:
    try:
        return datetime.fromisoformat(at)
    except ValueError:
        return None
