"""The list of house rules to choose from."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QRectF

from tablekeeper.errors import RulesError
from tablekeeper.house.draft import Draft
from tablekeeper.house.loading import SHIPPED
from tablekeeper.house.rules import HouseRules
from tablekeeper.house.shelf import shelf
from tablekeeper.text import tr, trn
from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import LEFT, Brush
from tablekeeper_ui.kit.drawn_list import DrawnList


class ShelfItem(NamedTuple):
    """Usable rules or a broken file. With neither, it is a copy that has not been saved yet."""

    rules: HouseRules | None = None
    file: Path | None = None
    error: RulesError | None = None


class _Row(NamedTuple):
    name: str
    facts: str
    state: str
    colour: str


def entries(at_table: list[HouseRules]) -> list[ShelfItem]:
    """The shelf, and any rules that only the journal holds."""
    usable, broken = shelf()
    found = [ShelfItem(rules, file) for rules, file in usable]
    found += [ShelfItem(rules) for rules in at_table if all(rules != each.rules for each in usable)]
    return found + [ShelfItem(None, Path(error.source), error) for error in broken]


class ShelfList(DrawnList):
    row_height = 66

    def __init__(self) -> None:
        super().__init__(tr("House rules"))
        self.entries: list[ShelfItem] = []
        self._rows: list[_Row] = []

    def show_entries(
        self, listed: list[ShelfItem], draft: Draft, broken: ShelfItem | None, states: list[HouseRules]
    ) -> None:
        """`states` holds the rules in use, then any that wait for the next shoe."""
        own = ShelfItem(draft.base, draft.file)
        if own not in listed or (draft.changed and not draft.file):
            own = next((each for each in listed if draft.file and each.file == draft.file and each.rules), ShelfItem())
        self.entries = listed if own in listed else [*listed, own]
        self._rows = [_row(each, draft if each == own and draft.changed else None, states) for each in self.entries]
        current = self.entries.index(next((each for each in listed if broken and each.file == broken.file), own))
        self.show_rows([f"{row.name}. {row.facts}. {row.state}" for row in self._rows], current)

    def draw_row(self, brush: Brush, place: QRectF, index: int, chosen: bool) -> None:
        row = self._rows[index]
        brush.box(place, theme.CONTROL if chosen else theme.RAISED)
        line = QRectF(place.left() + 10, place.top() + 4, place.width() - 18, 21)
        brush.text(line, row.name, 15, theme.TEXT, LEFT, bold=True)
        brush.text(line.translated(0, 18), row.facts, 12, theme.MUTED, LEFT)
        brush.text(line.translated(0, 34), row.state, 12, row.colour, LEFT, bold=row.colour != theme.MUTED)


def _row(entry: ShelfItem, edited: Draft | None, states: list[HouseRules]) -> _Row:
    rules = edited.rules if edited else entry.rules
    if rules is None:
        count = len(entry.error.problems) if entry.error else 0
        name = entry.file.name if entry.file else ""
        return _Row(name, trn("{n} problem", "{n} problems", count), f"! {tr('Cannot be used')}", theme.BAD)
    facts = f"{trn('{n} deck', '{n} decks', rules.decks)} · {trn('{n} bet', '{n} bets', len(rules.bets))}"
    if edited:
        return _Row(rules.title, facts, f"✎ {tr('Not saved yet')}", theme.GOLD)
    if rules == states[0]:
        return _Row(rules.title, facts, f"● {tr('In use')}", theme.GOOD)
    if rules in states:
        return _Row(rules.title, facts, f"→ {tr('From the next shoe')}", theme.GOOD)
    return _Row(rules.title, facts, tr("Shipped") if rules.id in SHIPPED else tr("Your own"), theme.MUTED)
