"""The rules that a spreadsheet's rows name. Unknown ones never fall back on others in silence."""

from collections.abc import Sequence

from tablekeeper.errors import Unreadable
from tablekeeper.house.loading import SHIPPED, load_rules
from tablekeeper.house.rules import HouseRules
from tablekeeper.house.shelf import shelf
from tablekeeper.spreadsheets.headers import words_of
from tablekeeper.spreadsheets.notes import SpreadsheetNotes
from tablekeeper.text import quote, tr


class RuleBook:
    def __init__(self, given: Sequence[HouseRules], notes: SpreadsheetNotes) -> None:
        self._given, self._notes = given, notes
        self._known = {"": given[0] if given else load_rules()}
        self._standing_in = False

    def named(self, name: str) -> HouseRules:
        if name not in self._known:
            self._known[name] = self._find(name)
        return self._known[name]

    def _find(self, name: str) -> HouseRules:
        if found := _match(name, self._given):
            return found
        if found := _match(name, [load_rules(each) for each in SHIPPED]):
            if self._given:
                self._notes.add(tr("Rows that name the rules {name} were checked under those.", name=quote(name)))
            return found
        # One set of a house's own rules can stand for one name: its file may have been renamed since.
        if len(self._given) == 1 and not self._standing_in:
            self._standing_in = True
            facts = {"name": quote(name), "rules": quote(self._given[0].title)}
            self._notes.add(tr("Rows that name the rules {name} were checked under {rules}, as asked.", **facts))
            return self._given[0]
        own = [each for each in shelf()[0] if _match(name, [each.rules])]
        if len(own) != 1:
            raise Unreadable(tr("It names the rules {name}. Give their file with --rules.", name=quote(name)))
        self._notes.add(tr("The rules {name} were taken from {file}.", name=quote(name), file=own[0].file))
        return own[0].rules


def _match(name: str, choices: Sequence[HouseRules]) -> HouseRules | None:
    exact = [rules for rules in choices if rules.id == name]
    return next(iter(exact or [rules for rules in choices if words_of(name) == words_of(rules.id) != []]), None)
