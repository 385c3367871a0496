"""House rules while someone edits them: a document that may, for now, have problems."""

import re
import unicodedata
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from tablekeeper.betting.bets import MAIN_BETS
from tablekeeper.errors import Problem, Refusal, RulesError
from tablekeeper.files import data_folder, replacing
from tablekeeper.game.coup import Hand, Winner
from tablekeeper.house import shelf
from tablekeeper.house.document import MOST_BETS, Document, from_document, read_document, to_document
from tablekeeper.house.loading import SHIPPED, load_rules
from tablekeeper.house.rules import HouseRules
from tablekeeper.house.settings import BET_SETTINGS, SETTINGS, RuleSetting
from tablekeeper.text import localise, quote, tr


class _UnsavedDraft(msgspec.Struct):
    """Unsaved edits, as they wait on disk for the next start."""

    format: int
    base_id: str
    base: dict[str, Any]
    file: str | None
    document: dict[str, Any]


_KEPT_FORMAT = 1


class Offer(NamedTuple):
    """A shipped bet, or a group of them, that can be put on another layout."""

    name: str
    source: HouseRules
    bets: tuple[str, ...]


class Draft:
    """Change `document`, then `read` it. Rules with no `file`, such as shipped ones, are saved as a copy."""

    def __init__(self, base: HouseRules, file: Path | None = None, document: Document | None = None) -> None:
        self.base, self.file = base, file
        self.document = document or to_document(base)
        self._may_rename = file is None and document is None
        self.read()

    def read(self) -> None:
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
        section = setting.key.rpartition(".")[0]
        table: Document = self.document.setdefault(section, {}) if section else self.document
        return table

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
        found = re.match(r"bets\.(\w+)(?:\.lines\[(\d+)\]|\.(\w+))?", place)
        if not found:
            return next((localise(each.label) for each in SETTINGS if each.key == place), tr("Name of the rules"))
        label = self.rules.label(found[1])
        if found[2]:
            return tr("{bet}, line {number}", bet=label, number=found[2])
        return ", ".join([label, *(localise(each.label) for each in BET_SETTINGS if each.key == found[3])])

    def set_price(self, bet_id: str, line: int, price: str) -> None:
        """A price that the house enters is its own, and no longer an example."""
        self.bets[bet_id]["lines"][line]["pays"] = price
        self.bets[bet_id]["example"] = False

    def other_limits(self, bet_id: str) -> list[str]:
        """The bets of this one's kind, the two hands or the side bets, whose limits differ from its own."""
        bets, hands = self.rules.bets, tuple(Hand)
        kind = [each for each in bets if (each in hands if bet_id in hands else not bets[each].main)]
        if bet_id not in kind or self.problems:
            return []
        return [each for each in kind if self.rules.limits_of(bets[each]) != self.rules.limits_of(bets[bet_id])]

    def share_limits(self, bet_id: str) -> None:
        for each in self.other_limits(bet_id):
            self.bets[each].update({key: self.bets[bet_id][key] for key in ("min", "max")})

    def example_prices(self) -> list[tuple[str, int]]:
        """Each paying line, by bet and position, of the bets with example prices and of those printed with them."""
        groups = {bet.group for bet in self.rules.bets.values() if bet.example and bet.group}
        return [
            (bet.id, position)
            for bet in self.rules.bets.values()
            for position, line in enumerate(self.bets[bet.id]["lines"])
            if (bet.example or bet.group in groups) and "pays" in line
        ]

    def offers(self) -> list[Offer]:
        found: dict[str, Offer] = {}
        for source in map(load_rules, SHIPPED):
            missing = [bet for bet in source.bets.values() if bet.id not in self.bets]
            for bet in missing:
                name = localise(bet.group) or (
                    self.rules.names.of(Winner(bet.id)) if bet.main else source.label(bet.id)
                )
                together = tuple(each.id for each in missing if each is bet or (bet.group and each.group == bet.group))
                found.setdefault(name, Offer(name, source, together))
        return list(found.values())

    def add_offer(self, offer: Offer) -> str:
        self._require_room(len(offer.bets))
        tables = to_document(offer.source)["bets"]
        self.bets.update({bet_id: tables[bet_id] for bet_id in offer.bets})
        return offer.bets[0]

    def add_bet(self, label: str) -> str:
        """A side bet with one line still to be filled in. Returns its id, which is made from the label."""
        self._require_room(1)
        label = BET_SETTINGS[0].kind.read(label, self.rules.currency)
        if not label:
            raise Refusal(tr("Give the bet a name."))
        if label.casefold() in [self.rules.label(each).casefold() for each in self.bets]:
            raise Refusal(tr("A bet is already called {name}.", name=quote(label)))
        plain = unicodedata.normalize("NFKD", label.lower()).encode("ascii", "ignore").decode()
        stem = "_".join(re.findall("[a-z0-9]+", plain))[:30]
        stem = stem if stem[:1].isalpha() else f"bet_{stem}".rstrip("_")
        ids = (stem if number == 1 else f"{stem}_{number}" for number in count(1))
        bet_id = next(each for each in ids if each not in self.bets and each not in MAIN_BETS)
        defaults = {each.key: each.default for each in BET_SETTINGS}
        self.bets[bet_id] = defaults | {"label": label, "lines": [{"when": {}, "pays": ""}]}
        return bet_id

    def _require_room(self, more: int) -> None:
        if len(self.bets) + more > MOST_BETS:
            raise Refusal(tr("A layout holds at most {most} bets.", most=MOST_BETS))

    def move_bet(self, bet_id: str, step: int) -> None:
        order = [each for each in self.bets if each != bet_id]
        order.insert(max(0, list(self.bets).index(bet_id) + step), bet_id)
        self.document["bets"] = {each: self.bets[each] for each in order}

    def finished(self) -> HouseRules:
        """The rules as edited, or a `Refusal` that names the first thing to put right."""
        if self.problems:
            raise Refusal(self.describe(self.problems[0]))
        return self.rules if self.changed else self.base

    def describe(self, problem: Problem) -> str:
        return f"{self.where(problem.place)}: {problem.message}"

    def save(self) -> "Draft":
        return Draft(*shelf.save(self.finished(), self.file))

    def keep(self) -> None:
        """Hold unsaved edits on disk, so that closing the window or a power cut does not lose them."""
        if not self.changed:
            shelf.delete(_kept_file())
            return
        file = str(self.file) if self.file else None
        kept = _UnsavedDraft(_KEPT_FORMAT, self.base.id, to_document(self.base), file, self.document)
        shelf.made_folder(data_folder())
        with replacing(_kept_file()) as scratch:
            scratch.write_bytes(msgspec.json.encode(kept))


def kept_draft() -> Draft | None:
    try:
        kept = msgspec.json.decode(_kept_file().read_bytes(), type=_UnsavedDraft)
        base = from_document(kept.base, kept.base_id)
    except (OSError, msgspec.DecodeError, RulesError):
        return None
    if kept.format != _KEPT_FORMAT or kept.document.keys() != kept.base.keys():
        return None
    return Draft(base, Path(kept.file) if kept.file else None, kept.document)


def _kept_file() -> Path:
    return data_folder() / "unsaved-rules.json"


def _copy_name(rules: HouseRules) -> str:
    return shelf.free_name(tr("{name} copy", name=rules.title))
