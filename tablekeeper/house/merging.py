"""Laying one rules document over another that it extends."""

from collections.abc import Sequence

from tablekeeper.errors import Problem
from tablekeeper.house.document import Document
from tablekeeper.text import quote, suggest, tr

# New lines are the house's own prices, so they bring no inherited commission or example mark.
_NOT_INHERITED_WITH_NEW_LINES = ("commission", "example")


def merge_documents(documents: Sequence[Document], problems: list[Problem]) -> Document:
    """Merge documents of which each extends the next, and add to `problems` what is wrong."""
    merged: Document = {}
    for document in reversed(documents):
        merged = _merge(merged, document, problems)
    return merged


def _merge(base: Document, own: Document, problems: list[Problem]) -> Document:
    merged = base | own
    for key, table in own.items():
        if not isinstance(table, dict):
            continue
        inherited = base[key] if isinstance(base.get(key), dict) else {}
        merged[key] = _merge_bets(inherited, table, problems) if key == "bets" else inherited | table
    return merged


def _merge_bets(base: Document, own: Document, problems: list[Problem]) -> Document:
    bets = dict(base)
    for bet_id, table in own.items():
        inherited = bets.get(bet_id, {})
        if not isinstance(table, dict) or not isinstance(inherited, dict):
            bets[bet_id] = table
            continue
        remove = table.get("remove", False)
        if not isinstance(remove, bool):
            message = tr("{text} must be true or false, without quotes.", text=quote(remove))
            problems.append(Problem(f"bets.{bet_id}.remove", message))
        elif not remove:
            dropped = _NOT_INHERITED_WITH_NEW_LINES if "lines" in table else ()
            bets[bet_id] = {key: value for key, value in inherited.items() if key not in dropped} | table
        elif bet_id in bets:
            del bets[bet_id]
        else:
            message = " ".join([tr("There is no such bet to remove."), suggest(bet_id, base)])
            problems.append(Problem(f"bets.{bet_id}", message))
    return bets
