"""A rules file as text: read as people save it, and written so that they can read it."""

import codecs
import re
import tomllib
from decimal import Decimal
from pathlib import Path
from typing import Any

from tablekeeper.errors import Problem, RulesError
from tablekeeper.text import quote, tr

LARGEST_FILE = 256 * 1024
_MOST_FAULTS = 20
_MOST_DOTS_A_LINE = 200
_ENDLESS_WORD = re.compile(r"\w{200}")
# Text copied from a web page or an email is spaced with characters that TOML does not know.
_ODD_SPACES = re.compile("[\u00a0\u202f\u3000]")
_INVISIBLE = re.compile("[\u200b\ufeff\x1a]")
# A file that stops between two bets is still valid TOML, so those that we write say where they end.
_FIRST_LINE = "# Tablekeeper house rules. Keep the closing line, which shows that none is lost."
_CLOSING_LINE = "# End of the rules."


def read_toml(path: Path) -> dict[str, Any]:
    """Read a file's tables, or raise a `RulesError` with every faulty line."""
    text = _plain_text(_read_bytes(path))
    if text is None:
        raise file_error(path, "", tr("It is not a plain text file. Save it as text, in UTF-8."))
    text = _ODD_SPACES.sub(" ", _INVISIBLE.sub("", text))
    lines = re.split(r"\r*\n|\r", text)
    if any(_too_deep(line) for line in lines):
        raise file_error(path, "", tr("It holds a value or a key far beyond any real house rules."))
    if _is_cut_off(lines):
        message = tr("Its end is cut off. If nothing is missing, add the line {line}.", line=quote(_CLOSING_LINE))
        raise file_error(path, "", message)
    return _parse(path, lines)


def _is_cut_off(lines: list[str]) -> bool:
    return lines[0].strip() == _FIRST_LINE and _CLOSING_LINE not in map(str.strip, lines)


def _read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise file_error(path, "", tr("It cannot be read: {cause}.", cause=error.strerror)) from error
    if len(data) > LARGEST_FILE:
        raise file_error(path, "", tr("A rules file is at most {size} KB.", size=LARGEST_FILE // 1024))
    return data


def _plain_text(data: bytes) -> str | None:
    try:
        text = _decode(data)
    except UnicodeError:
        return None
    return None if "\0" in text or text.startswith("{\\rtf") else text


def file_error(path: Path, place: str, message: str) -> RulesError:
    """An error for a file with one problem."""
    return RulesError(str(path), [Problem(place, message)])


def _decode(data: bytes) -> str:
    """Every encoding that Notepad offers."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    if data[:4].count(0) == 2:
        return data.decode("utf-16-le" if data[0] else "utf-16-be")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252")


def _too_deep(line: str) -> bool:
    """A key of thousands of parts takes the parser minutes, and a number of thousands of digits cannot be shown."""
    if line.lstrip().startswith("#"):
        return False
    return line.count(".") > _MOST_DOTS_A_LINE or bool(_ENDLESS_WORD.search(line))


def _parse(path: Path, lines: list[str]) -> dict[str, Any]:
    """A faulty line is set aside and the rest read again, so that one reading finds every slip."""
    problems: list[Problem] = []
    while len(problems) < _MOST_FAULTS:
        try:
            document = tomllib.loads("\n".join(lines), parse_float=Decimal)
        except tomllib.TOMLDecodeError as error:
            found = re.search(r"at line (\d+)", str(error))
            number = int(found[1]) if found else len(lines)
            line = lines[number - 1].strip()
            lines[number - 1] = ""
            problems.append(Problem(tr("line {number}", number=number), _explain(line, str(error))))
            if not line or not _stands_alone(line, str(error)):
                break
        except (ValueError, RecursionError, ArithmeticError) as error:
            raise file_error(path, "", tr("It holds a value or a key far beyond any real house rules.")) from error
        else:
            if not problems:
                return document
            break
    raise RulesError(str(path), problems)


def _stands_alone(line: str, cause: str) -> bool:
    """Whether the lines after it still mean the same without it."""
    balanced = line.count("[") == line.count("]") and line.count("{") == line.count("}")
    return balanced and not line.startswith("[") and "Unclosed array" not in cause


def _explain(line: str, cause: str) -> str:
    if "twice" in cause or "overwrite" in cause or "Duplicate" in cause:
        fix = tr("This is given twice. Keep one.")
    elif re.search("=\\s*[“”‘’]", line):
        fix = tr('Use plain quotes, "like these".')
    elif re.search(r"=\s*(True|False|TRUE|FALSE|[Yy]es|[Nn]o)\b", line):
        fix = tr("Write true or false, in small letters.")
    elif re.search(r"=\s*\d+(,\d+)+\s*($|#)", line):
        fix = tr("Write a number with no commas, like 10000 or 2.5.")
    elif line.count('"') % 2:
        fix = tr("A quote is not closed.")
    elif re.search(r"""=\s*(?!true\b|false\b)([^\s\d"'\[{+-]|[\d.]+\s*(:|%|to\b))""", line):
        fix = tr('Put words, prices and percentages in quotes, like "8:1".')
    elif "Unclosed" in cause or not line:
        fix = tr("A comma or a closing bracket is missing, here or just before.")
    else:
        fix = tr("Write key = value, or [section].")
    return tr("{text} cannot be read. {fix}", text=quote(line), fix=fix) if line else fix


def write_toml(document: dict[str, Any]) -> str:
    import tomli_w

    return f"{_FIRST_LINE}\n{tomli_w.dumps(document, indent=2)}\n{_CLOSING_LINE}\n"
