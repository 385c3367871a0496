"""Installs a language for all text, numbers and dates. A language is one `.qm` file among the resources."""

from collections.abc import Callable
from datetime import datetime
from functools import cache
from itertools import product
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QDate, QLibraryInfo, QLocale, Qt, QTime, QTranslator

import tablekeeper_resources
from tablekeeper.errors import Unreadable
from tablekeeper.text import Language, quote, suggest, tr, use_language
from tablekeeper_ui.preferences import recall

CONTEXT = "Tablekeeper"
FOLDER = Path(tablekeeper_resources.__file__).parent / "translations"

_qt_translators: list[QTranslator] = []
# The installed language.
_code = ""


def languages() -> list[str]:
    """The codes of the languages on offer."""
    return ["en", *sorted(file.stem for file in FOLDER.glob("*.qm"))]


def installed() -> str:
    """The language's code, or nothing if none has been installed."""
    return _code


def install_language(code: str | None = None) -> None:
    """Use a language from now on: by default the user's choice, or else the system's."""
    global _code
    if code and code not in languages():
        raise Unreadable(tr("There is no language {code}.", code=quote(code)), suggest("", languages()))
    wanted = recall("language") if code is None else code
    _code = wanted if wanted in languages() else _system_language()
    locale = _locale_for(_code)
    QLocale.setDefault(locale)
    _translate_qt_itself(_code)
    decimal_mark = "," if locale.decimalPoint() == "," else "."
    use_language(Language(_translation_lookup(_code), decimal_mark, locale.groupSeparator()))


def _system_language() -> str:
    """The language on offer that suits the system best."""
    suitable = (code for name in QLocale.system().uiLanguages() for code in _suiting(QLocale(name)))
    return next(suitable, "en")


def _suiting(wanted: QLocale) -> list[str]:
    """The codes with this language and script: the region's own first, then one with no region, then others'."""
    offered = {code: QLocale(code) for code in languages()}
    same = [code for code, each in offered.items() if _writing(each) == _writing(wanted)]
    return sorted(same, key=lambda code: (code != wanted.name(), "_" in code))


def _writing(locale: QLocale) -> tuple[QLocale.Language, QLocale.Script]:
    return locale.language(), locale.script()


def _locale_for(code: str) -> QLocale:
    """The way to write numbers and dates. A system whose language is not offered still keeps its own."""
    system = QLocale.system()
    if code == _system_language() and system.language() is not QLocale.Language.C:
        return system
    return QLocale(code)


def _translate_qt_itself(code: str) -> None:
    """Translate Qt's own words, such as those of the file dialog."""
    while _qt_translators:
        QCoreApplication.removeTranslator(_qt_translators.pop())
    if code == "en" or not QCoreApplication.instance():
        return
    translator = QTranslator()
    if translator.load(f"qtbase_{code}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
        QCoreApplication.installTranslator(translator)
        _qt_translators.append(translator)


def _translation_lookup(code: str) -> Callable[[str], str]:
    """A function from our English text to the language's."""
    catalogue = QTranslator()
    if code != "en":
        catalogue.load(str(FOLDER / f"{code}.qm"))
    if catalogue.isEmpty():
        return str
    # Cached, because drawn widgets translate their words at every paint.
    return cache(lambda source: catalogue.translate(CONTEXT, source) or source)


def show_time(at: str) -> str:
    """A record's time of day, by the clock of the table that recorded it."""
    moment = _read_moment(at)
    if moment is None:
        return at
    return QLocale().toString(QTime(moment.hour, moment.minute), QLocale.FormatType.ShortFormat)


def show_date(at: str) -> str:
    """A record's date, by the clock of the table that recorded it."""
    moment = _read_moment(at)
    if moment is None:
        return at
    return QLocale().toString(QDate(moment.year, moment.month, moment.day), "d MMM yyyy")


def show_moment(at: str) -> str:
    """A record's date and time. Text that is not a time stamp is shown as it is."""
    return f"{show_date(at)} {show_time(at)}" if _read_moment(at) else at


def read_typed_moment(text: str) -> datetime | None:
    """A date and a time by this computer's clock, written as `show_moment` does or as `2026-03-14 20:15`."""
    locale = QLocale()
    # A locale's own spaces may be ones that cannot be typed.
    words = " ".join(text.split())
    times = (" ".join(locale.timeFormat(QLocale.FormatType.ShortFormat).split()), "H:mm")
    for date_format, time_format in product(("d MMM yyyy", "yyyy-MM-dd"), times):
        moment = locale.toDateTime(words, f"{date_format} {time_format}")
        if moment.isValid():
            return _read_moment(moment.toString(Qt.DateFormat.ISODate))
    return None


def _read_moment(at: str) -> datetime | None:
    try:
        return datetime.fromisoformat(at)
    except ValueError:
        return None
