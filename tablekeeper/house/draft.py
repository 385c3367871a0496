"""House rules while someone edits them: a document that may, for now, have problems."""

import re
import unicodedata
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any
from zlib import crc32

import msgspec

from tablekeeper.betting.bets import MAIN_BETS
from tablekeeper.errors import Problem, Refusal, RulesError
from tablekeeper.files import data_folder, numbered_name, replacing
from tablekeeper.game.coup import Hand
from tablekeeper.house.available_rules import delete, free_name, make_folder, save
from tablekeeper.house.document import MOST_BETS, Document, from_document, read_document, section_table, to_document
from tablekeeper.house.offers import Offer
from tablekeeper.house.rules import HouseRules
from tablekeeper.house.settings import BET_LABEL, BET_SETTINGS, SETTINGS, RuleSetting
from tablekeeper.notices import warn
from tablekeeper.text import localise, quote, tr


class _UnsavedDraft(msgspec.Struct, forbid_unknown_fields=True):
    """Unsaved edits, as they wait on disk for the next start. The first release wrote no `checksum`."""

    format: int
    base_id: str
    base: dict[str, Any]
    file: str | None
    document: dict[str, Any]
    checksum: int | None = None

    def due_checksum(self) -> int:
        return crc32(msgspec.json.encode([self.format, self.base_id, self.base, self.file, self.document]))


_UNSAVED_FORMAT = 1
_LONGEST_ID_STEM = 30
_PLACE_IN_BET = re.compile(r"bets\.(\w+)(?:\.lines\[(\d+)\]|\.(\w+))?")


class Draft:
    """Rules being edited: change `document`, then call `read`.

    Rules with no `file`, such as shipped ones, take a new name at their first change and are saved as a copy.
    """

    def __init__(self, base: HouseRules, file: Path | None = None, document: Document | None = None) -> None:
        self.base = base
        self.file = file
        self.document = document or to_document(base)
        self._may_rename = file is None and document is None
        self.read()

    def read(self) -> None:
        """Bring `rules`, `problems` and `changed` up to date with the document."""
        self.rules, self.problems = read_document(self.document, self.base.id)
        self.changed = bool(self.problems) or to_document(self.rules) != to_document(self.base)
        if self.changed and self._may_rename:
            self._may_rename = False
            if self.document["name"] == self.base.name:
                self.document["name"] = _copy_name(self.base)
                self.read()

    def copy(self) -> "Draft":
        return Draft(self.base, None, to_document(self.base) | {"name": _copy_name(self.base)})

    def table_of(self, setting: RuleSetting) -> Document:
        """The table of the document that holds a setting."""
        return section_table(self.document, setting)

    @property
    def bets(self) -> dict[str, Document]:
        bets: dict[str, Document] = self.document["bets"]
        return bets

    def priced(self, bet_id: str) -> bool:
        """Whether the bet's edge can be trusted, whatever else is wrong."""
        places = ("decks", f"bets.{bet_id}.lines", f"bets.{bet_id}.commission")
        return not any(problem.place.startswith(places) for problem in self.problems)

    def where(self, place: str) -> str:
        """A problem's place, as the forms name it."""
        found = _PLACE_IN_BET.match(place)
        if not found:
            return _setting_label(place, SETTINGS) or tr("Name of the rules")
        bet_id, line_number, key = found.groups()
        bet = self.rules.label(bet_id)
        if line_number:
            return tr("{bet}, line {number}", bet=bet, number=line_number)
        setting = _setting_label(key, BET_SETTINGS)
        return f"{bet}, {setting}" if setting else bet

    def set_price(self, bet_id: str, line: int, price: str) -> None:
        """A price that the house enters is its own, and no longer an example."""
        self.bets[bet_id]["lines"][line]["pays"] = price
        self.bets[bet_id]["example"] = False

    def other_limits(self, bet_id: str) -> list[str]:
        """The bets of this one's kind, the two hands or the side bets, whose limits differ from its own."""
        bets = self.rules.bets
        if bet_id in tuple(Hand):
            same_kind = [other for other in bets if other in tuple(Hand)]
        else:
            same_kind = [other for other in bets if not bets[other].main]
        if bet_id not in same_kind or self.problems:
            return []
        limits = self.rules.limits_of(bets[bet_id])
        return [other for other in same_kind if self.rules.limits_of(bets[other]) != limits]

    def share_limits(self, bet_id: str) -> None:
        """Give this bet's limits to the others of its kind."""
        for other in self.other_limits(bet_id):
            self.bets[other].update({key: self.bets[bet_id][key] for key in ("min", "max")})

    def example_prices(self) -> list[tuple[str, int]]:
        """Each paying line, by bet and position, of the bets with example prices and of those printed with them."""
        groups = {bet.group for bet in self.rules.bets.values() if bet.example and bet.group}
        return [
            (bet.id, position)
            for bet in self.rules.bets.values()
            for position, line in enumerate(self.bets[bet.id]["lines"])
            if (bet.example or bet.group in groups) and "pays" in line
        ]

    def add_offer(self, offer: Offer) -> str:
        """Add an offer's bets, and return the id of the first."""
        self._require_room(len(offer.bets))
        tables = to_document(offer.source)["bets"]
        self.bets.update({bet_id: tables[bet_id] for bet_id in offer.bets})
        return offer.bets[0]

    def add_bet(self, label: str) -> str:
        """Add a side bet with one line still to be filled in, and return its id."""
        self._require_room(1)
        label = BET_LABEL.kind.read(label, self.rules.currency)
        if not label:
            raise Refusal(tr("Give the bet a name."))
        if label.casefold() in [self.rules.label(bet_id).casefold() for bet_id in self.bets]:
            raise Refusal(tr("A bet is already called {name}.", name=quote(label)))
        bet_id = self._new_id(label)
        defaults = {setting.key: setting.default for setting in BET_SETTINGS}
        self.bets[bet_id] = defaults | {"label": label, "lines": [{"when": {}, "pays": ""}]}
        return bet_id

    def _new_id(self, label: str) -> str:
        plain = unicodedata.normalize("NFKD", label.lower()).encode("ascii", "ignore").decode()
        stem = "_".join(re.findall("[a-z0-9]+", plain))[:_LONGEST_ID_STEM]
        if not stem[:1].isalpha():
            stem = f"bet_{stem}".rstrip("_")
        ids = (stem if number == 1 else f"{stem}_{number}" for number in count(1))
        return next(bet_id for bet_id in ids if bet_id not in self.bets and bet_id not in MAIN_BETS)

    def _require_room(self, more: int) -> None:
        if len(self.bets) + more > MOST_BETS:
            raise Refusal(tr("A layout holds at most {most} bets.", most=MOST_BETS))

    def move_bet(self, bet_id: str, step: int) -> None:
        order = list(self.bets)
        position = max(0, order.index(bet_id) + step)
        order.remove(bet_id)
        order.insert(position, bet_id)
        self.document["bets"] = {moved: self.bets[moved] for moved in order}

    def finished(self) -> HouseRules:
        """The rules as edited, or a `Refusal` that names the first thing to put right."""
        if self.problems:
            raise Refusal(self.describe(self.problems[0]))
        return self.rules if self.changed else self.base

    def describe(self, problem: Problem) -> str:
        return f"{self.where(problem.place)}: {problem.message}"

    def save(self) -> "Draft":
        """Save the rules, and return a fresh draft of them."""
        saved = save(self.finished(), self.file)
        return Draft(saved.rules, saved.file)

    def keep(self) -> None:
        """Hold unsaved edits on disk, so that closing the window or a power cut does not lose them."""
        if not self.changed:
            delete(_unsaved_file())
            return
        file = str(self.file) if self.file else None
        kept = _UnsavedDraft(_UNSAVED_FORMAT, self.base.id, to_document(self.base), file, self.document)
        kept.checksum = kept.due_checksum()
        make_folder(data_folder())
        with replacing(_unsaved_file()) as scratch:
            scratch.write_bytes(msgspec.json.encode(kept))


def load_unsaved_draft() -> Draft | None:
    """The edits that were unsaved when the program last closed. If they are damaged, the user is told."""
    try:
        stored = _unsaved_file().read_bytes()
    except OSError:
        return None
    draft = _read_draft(stored)
    if draft is None:
        warn(tr("The unsaved changes to the rules are lost, because {file} is damaged.", file=_unsaved_file()))
        with suppress(OSError):
            _unsaved_file().replace(numbered_name(_unsaved_file(), "set-aside"))
    return draft


def _read_draft(stored: bytes) -> Draft | None:
    try:
        kept = msgspec.json.decode(stored, type=_UnsavedDraft)
        base = from_document(kept.base, kept.base_id)
    except (msgspec.DecodeError, UnicodeError, RulesError):
        return None
    if kept.checksum not in (None, kept.due_checksum()):
        return None
    # A section of `later` settings joins the document only when it is edited, so the base may lack it.
    if kept.format != _UNSAVED_FORMAT or not kept.base.keys() <= kept.document.keys():
        return None
    return Draft(base, Path(kept.file) if kept.file else None, kept.document)


def _unsaved_file() -> Path:
    return data_folder() / "unsaved-rules.json"


def _setting_label(key: str, settings: tuple[RuleSetting, ...]) -> str:
    return next((localise(setting.label) for setting in settings if setting.key == key), "")


def _copy_name(rules: HouseRules) -> str:
    return free_name(tr("{name} copy", name=rules.title))
