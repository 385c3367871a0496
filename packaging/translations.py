"""Bring each language's .ts file up to date with the source, and compile it to .qm.

python packaging/translations.py [CODE...]    a new CODE, such as fr, starts a language

Qt's lupdate takes `self.tr` alone, and the library has no Qt, so the strings are gathered here.
"""

import ast
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
RESOURCES = ROOT / "resources" / "tablekeeper_resources"
FOLDER = RESOURCES / "translations"
CONTEXT = "Tablekeeper"
# How many leading arguments of each function are text.
_TAKES = {"tr": 1, "mark": 1, "trn": 2}


def _in_code(file: Path) -> Iterator[str]:
    calls = [node for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
        function = getattr(call.func, "id", "")
        for argument in call.args[: _TAKES.get(function, 0)]:
            if not (isinstance(argument, ast.Constant) and isinstance(argument.value, str)):
                sys.exit(f"{file}:{call.lineno}: text to translate must be a literal")
            yield argument.value


def _in_rules(file: Path) -> Iterator[str]:
    rules = tomllib.loads(file.read_text(encoding="utf-8"))
    yield rules["name"]
    yield from rules.get("names", {}).values()
    yield from (bet[key] for bet in rules["bets"].values() for key in ("label", "group") if key in bet)


def sources() -> dict[str, str]:
    """Every string to translate, with the first file that has it."""
    found: dict[str, str] = {}
    code = [file for folder in ("tablekeeper", "ui") for file in sorted((ROOT / folder).rglob("*.py"))]
    for file in (*code, *sorted((RESOURCES / "rules").glob("*.toml"))):
        for text in _in_code(file) if file.suffix == ".py" else _in_rules(file):
            found.setdefault(text, file.relative_to(ROOT).as_posix())
    return found


def translated(file: Path) -> dict[str, str]:
    """Each source string of a .ts file, with its translation."""
    messages = ElementTree.parse(file).iter("message") if file.exists() else ()
    return {message.findtext("source", ""): message.findtext("translation", "") for message in messages}


def write(file: Path, known: dict[str, str]) -> int:
    """Write and compile one language, and return how many strings it still lacks."""
    root = ElementTree.Element("TS", version="2.1", language=file.stem, sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    wanted = sources()
    for source, place in wanted.items():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "location", filename=f"../../../{place}")
        ElementTree.SubElement(message, "source").text = source
        state = {} if known.get(source) else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = known.get(source)
    ElementTree.indent(root, " ")
    file.parent.mkdir(exist_ok=True)
    text = ElementTree.tostring(root, encoding="unicode")
    file.write_text(f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{text}\n', encoding="utf-8")
    subprocess.run([Path(sysconfig.get_path("scripts"), "pyside6-lrelease"), "-silent", file], check=True)
    return sum(1 for source in wanted if not known.get(source))


def main(new_codes: list[str]) -> None:
    files = {*FOLDER.glob("*.ts"), *(FOLDER / f"{code}.ts" for code in new_codes)}
    for file in sorted(files):
        lacking = write(file, translated(file))
        print(f"{file.name}: {lacking} to translate")


if __name__ == "__main__":
    main(sys.argv[1:])
