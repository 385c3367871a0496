"""What `tablekeeper rules` gives with `--json`."""

from typing import Any

from tablekeeper.errors import RulesError
from tablekeeper.house.available_rules import ListedRules, list_rules
from tablekeeper.house.document import to_document
from tablekeeper.house.rules import HouseRules
from tablekeeper.house.warnings import cautions


def list_answer() -> dict[str, Any]:
    usable, broken = list_rules()
    return {"rules": list(map(_usable_json, usable)), "broken": list(map(_broken_json, broken))}


def _usable_json(listed: ListedRules) -> dict[str, Any]:
    rules = listed.rules
    file = str(listed.file) if listed.file else None
    return {"id": rules.id, "name": rules.title, "decks": rules.decks, "bets": list(rules.bets), "file": file}


def _broken_json(error: RulesError) -> dict[str, Any]:
    return {"file": error.source, "problems": [problem._asdict() for problem in error.problems]}


def show_answer(rules: HouseRules) -> dict[str, Any]:
    """Every setting, under the keys of a rules file."""
    return check_answer(rules) | to_document(rules, complete=True)


def check_answer(rules: HouseRules) -> dict[str, Any]:
    return {"rules": rules.id, "warnings": [caution._asdict() for caution in cautions(rules)]}
