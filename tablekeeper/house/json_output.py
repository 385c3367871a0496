"""What `tablekeeper rules` gives with `--json`."""

from typing import Any

from tablekeeper.house.document import to_document
from tablekeeper.house.rules import HouseRules
from tablekeeper.house.shelf import shelf
from tablekeeper.house.warnings import cautions


def list_answer() -> dict[str, Any]:
    usable, broken = shelf()
    return {
        "rules": [
            {
                "id": rules.id,
                "name": rules.title,
                "decks": rules.decks,
                "bets": list(rules.bets),
                "file": str(file) if file else None,
            }
            for rules, file in usable
        ],
        "broken": [{"file": error.source, "problems": [each._asdict() for each in error.problems]} for error in broken],
    }


def show_answer(rules: HouseRules) -> dict[str, Any]:
    """Every setting, under the keys of a rules file."""
    return check_answer(rules) | to_document(rules)


def check_answer(rules: HouseRules) -> dict[str, Any]:
    return {"rules": rules.id, "warnings": [caution._asdict() for caution in cautions(rules)]}
