"""The rules that a spreadsheet's rows name. Unknown ones never fall back on others in silence."""

from collections.abc import Sequence

from tablekeeper.errors import Unreadable
from tablekeeper.house.available_rules import list_rules
from tablekeeper.house.loading import SHIPPED, load_rules
from tablekeeper.house.rules import HouseRules
from tablekeeper.spreadsheets.notes import SpreadsheetNotes
from tablekeeper.spreadsheets.rules_versions import RulesVersion, read_copy, version_of
from tablekeeper.spreadsheets.words.known import words_of
from tablekeeper.text import quote, tr


class RuleBook:
    """Finds rules by name: among those that the user gave, then the shipped ones, then the house's saved ones."""

    def __init__(self, given: Sequence[HouseRules], notes: SpreadsheetNotes) -> None:
        self._given = given
        self._notes = notes
        self._known = {"": given[0] if given else load_rules()}
        self._versions: dict[tuple[str, str], HouseRules] = {}
        # The name that the user's one set of rules stands for, if any.
        self._substituted = ""

    def named(self, name: str, version: str = "", text: str = "") -> HouseRules:
        """The rules of this name. An empty name gives those for rows that name none.

        An export also says which `version` of them was played, and holds a copy as `text`. The name must be known
        all the same, so that a file never vouches for itself.
        """
        if name not in self._known:
            self._known[name] = self._find(name)
        if not (name and version):
            return self._known[name]
        if (name, version) not in self._versions:
            self._versions[name, version] = self._find_version(name, RulesVersion(version, text))
        return self._versions[name, version]

    def _find_version(self, name: str, cells: RulesVersion) -> HouseRules:
        known = self._known[name]
        for rules in (known, *self._given):
            if rules.id == known.id and version_of(rules) == cells.version:
                return rules
        facts = {"name": quote(name), "version": quote(cells.version)}
        if name == self._substituted:
            self._notes.add(tr("The rules given are not those that were played as {name}, version {version}.", **facts))
            return known
        copy = read_copy(name, cells)
        if copy is None:
            headline = tr("It names version {version} of the rules {name}, and holds no sound copy of it.", **facts)
            raise Unreadable(headline, tr("Export the journal again, or give that version’s file with --rules."))
        if copy != known:
            note = tr(
                "The rules {name} were edited. Rows of version {version} were checked under the copy in the file.",
                **facts,
            )
            self._notes.add(note)
        return copy

    def _find(self, name: str) -> HouseRules:
        if found := _match(name, self._given):
            return found
        if found := _match(name, [load_rules(shipped) for shipped in SHIPPED]):
            if self._given:
                self._notes.add(tr("Rows that name the rules {name} were checked under those.", name=quote(name)))
            return found
        if len(self._given) == 1 and not self._substituted:
            return self._substitute(name)
        return self._find_saved(name)

    def _substitute(self, name: str) -> HouseRules:
        """One set of a house's own rules can stand for one name: its file may have been renamed since."""
        self._substituted = name
        rules = self._given[0]
        note = tr(
            "Rows that name the rules {name} were checked under {rules}, as asked.",
            name=quote(name),
            rules=quote(rules.title),
        )
        self._notes.add(note)
        return rules

    def _find_saved(self, name: str) -> HouseRules:
        usable, _ = list_rules()
        found = [saved for saved in usable if _match(name, [saved.rules])]
        if len(found) != 1:
            raise Unreadable(tr("It names the rules {name}. Give their file with --rules.", name=quote(name)))
        self._notes.add(tr("The rules {name} were taken from {file}.", name=quote(name), file=found[0].file))
        return found[0].rules


def _match(name: str, choices: Sequence[HouseRules]) -> HouseRules | None:
    """The rules with exactly this id, or else with the same words in it."""
    for rules in choices:
        if rules.id == name:
            return rules
    words = words_of(name)
    return next((rules for rules in choices if words and words == words_of(rules.id)), None)
