"""The source's conventions that ruff cannot check.

python tests/support/conventions.py [PATH...]    lists the lines that break one
"""

import ast
import re
import sys
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SOURCE_FOLDERS = ("tablekeeper", "ui", "packaging")
COLOUR = re.compile(r"#[0-9a-fA-F]{6}")
# A button's words end so when they hold its key, which `with_key` adds.
KEY_IN_WORDS = re.compile(r"  (Ctrl\+)?([A-Z⏎→]|F\d+|Esc)$")


def source_files():
    return sorted(file for folder in SOURCE_FOLDERS for file in (ROOT / folder).rglob("*.py"))


def _is_paired_assignment(node):
    if not isinstance(node, ast.Assign):
        return False
    return len(node.targets) > 1 or all(isinstance(side, ast.Tuple) for side in (node.targets[0], node.value))


def _nests_conditionals(node):
    return isinstance(node, ast.IfExp) and sum(isinstance(part, ast.IfExp) for part in ast.walk(node)) > 1


def _lacks_docstring(node):
    return isinstance(node, ast.ClassDef) and not node.name.startswith("_") and not ast.get_docstring(node)


def _translates_a_key(node):
    if not (isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("tr", "mark")):
        return False
    return bool(KEY_IN_WORDS.search(node.args[0].value))


def _names_a_colour(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str) and bool(COLOUR.search(node.value))


def _draws_without_describing(node):
    if not isinstance(node, ast.ClassDef):
        return False
    is_canvas = any(getattr(base, "id", "") in ("Canvas", "ScrollingCanvas", "Overlay") for base in node.bases)
    methods = {part.name for part in node.body if isinstance(part, ast.FunctionDef)}
    return is_canvas and "draw" in methods and "describe" not in methods


def _is_bare_spot(node):
    return isinstance(node, ast.Tuple) and [getattr(part, "attr", "") for part in node.elts] == ["seat", "bet"]


RULES = {
    "one assignment a statement": _is_paired_assignment,
    "no conditional expression inside another": _nests_conditionals,
    "a public class has a docstring": _lacks_docstring,
    "a shortcut key is added by code": _translates_a_key,
    "a colour belongs in the theme": _names_a_colour,
    "a drawn widget describes itself": _draws_without_describing,
    "a seat and a bet are a Spot": _is_bare_spot,
}


def breaches():
    """Each as `file:line: rule`."""
    found = []
    classes = defaultdict(list)
    for file in source_files():
        name = file.relative_to(ROOT).as_posix()
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if file.name == "theme.py" and _names_a_colour(node):
                continue
            found += [f"{name}:{node.lineno}: {rule}" for rule, breaks in RULES.items() if breaks(node)]
            if isinstance(node, ast.ClassDef):
                classes[node.name.lstrip("_")].append(f"{name}:{node.lineno}")
    for name, places in classes.items():
        if len(places) > 1:
            found += [f"{place}: the class name {name} means one thing" for place in places]
    return sorted(found)


if __name__ == "__main__":
    paths = tuple(sys.argv[1:]) or ("",)
    print(*(breach for breach in breaches() if breach.startswith(paths)), sep="\n")
