"""How an export tells apart rules that were edited under one name: by a fingerprint, and by a copy of them."""

import hashlib
from typing import NamedTuple

import msgspec

from tablekeeper.errors import RulesError
from tablekeeper.house.document import Document, from_document, to_document
from tablekeeper.house.loading import SHIPPED, load_rules
from tablekeeper.house.rules import HouseRules

_FINGERPRINT_DIGITS = 10
# A spreadsheet program cuts a cell at 32,767 characters.
LONGEST_TEXT = 32_000


class RulesVersion(NamedTuple):
    """The `rules_version` and `rules_text` cells of an export."""

    version: str = ""
    text: str = ""


def version_of(rules: HouseRules) -> str:
    """A fingerprint of all but the rules' name. It starts with a letter, so that no program takes it for a number."""
    return _fingerprint(to_document(rules))


def _fingerprint(document: Document) -> str:
    unnamed = {key: value for key, value in document.items() if key != "name"}
    return "v" + hashlib.sha256(msgspec.json.encode(unnamed)).hexdigest()[:_FINGERPRINT_DIGITS]


def version_cells(rules: HouseRules) -> RulesVersion:
    """Both are blank for shipped rules. Rules too long for a cell have only their fingerprint."""
    if rules.id in SHIPPED and rules == load_rules(rules.id):
        return RulesVersion()
    text = msgspec.json.encode(to_document(rules)).decode()
    return RulesVersion(version_of(rules), text if len(text) <= LONGEST_TEXT else "")


def read_copy(name: str, cells: RulesVersion) -> HouseRules | None:
    """The rules that an export holds. None if the copy is missing, or is not the one that the fingerprint names."""
    try:
        document = msgspec.json.decode(cells.text, type=dict)
        # The copy is fingerprinted as it was written, because a later release may add settings.
        return from_document(document, name) if _fingerprint(document) == cells.version else None
    except (msgspec.MsgspecError, RulesError, RecursionError):
        return None
