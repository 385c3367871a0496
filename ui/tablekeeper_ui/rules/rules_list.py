"""The list of house rules to choose from."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QMarginsF, QRectF

from tablekeeper.errors import RulesError
from tablekeeper.house.available_rules import list_rules
from tablekeeper.house.draft import Draft
from tablekeeper.house.loading import SHIPPED
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr, trn
from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import LEFT, Brush
from tablekeeper_ui.kit.drawn_list import DrawnList
from tablekeeper_ui.rules.at_table import RulesAtTable

_ROW_MARGINS = QMarginsF(10, 4, 8, 0)
_LINE_HEIGHT = 21
_FACTS_OFFSET = 19
_STATE_OFFSET = 36
_NAME_SIZE = 15
_DETAIL_SIZE = 12


class RulesListItem(NamedTuple):
    """Usable rules or a broken file. With neither, it is a copy that has not been saved yet."""

    rules: HouseRules | None = None
    file: Path | None = None
    error: RulesError | None = None


class _Row(NamedTuple):
    name: str
    facts: str
    state: str
    state_colour: str


def read_rules_list(at_table: RulesAtTable) -> list[RulesListItem]:
    """The usable rules, then any that only the journal holds, then the broken files."""
    usable, errors = list_rules()
    items = [RulesListItem(rules, file) for rules, file in usable]
    usable_rules = [item.rules for item in items]
    for rules in (at_table.in_use, at_table.waiting):
        if rules and rules not in usable_rules:
            items.append(RulesListItem(rules))
    return items + [RulesListItem(file=Path(error.source), error=error) for error in errors]


class RulesList(DrawnList):
    """A row for each of `listed`, saying whether it is in use, unsaved or broken."""

    row_height = 70

    def __init__(self) -> None:
        super().__init__(tr("House rules"))
        self.listed: list[RulesListItem] = []
        self._rows: list[_Row] = []

    def show_items(
        self, items: list[RulesListItem], draft: Draft, broken: RulesListItem | None, at_table: RulesAtTable
    ) -> None:
        """Highlight the `broken` file if one is chosen, or else the draft, which gets a row if it has none."""
        drafted = _item_of(draft, items)
        self.listed = items if drafted in items else [*items, drafted]
        self._rows = [
            _unsaved_row(draft.rules) if draft.changed and item == drafted else _saved_row(item, at_table)
            for item in self.listed
        ]
        current = next((item for item in items if broken and item.file == broken.file), drafted)
        texts = [f"{row.name}. {row.facts}. {row.state}" for row in self._rows]
        self.show_rows(texts, self.listed.index(current))

    def draw_row(self, brush: Brush, place: QRectF, index: int, chosen: bool) -> None:
        row = self._rows[index]
        brush.box(place, theme.CONTROL if chosen else theme.RAISED)
        line = place.marginsRemoved(_ROW_MARGINS)
        line.setHeight(_LINE_HEIGHT)
        notable = row.state_colour != theme.MUTED
        brush.text(line, row.name, _NAME_SIZE, theme.TEXT, LEFT, bold=True, narrow=True)
        brush.text(line.translated(0, _FACTS_OFFSET), row.facts, _DETAIL_SIZE, theme.MUTED, LEFT)
        brush.text(line.translated(0, _STATE_OFFSET), row.state, _DETAIL_SIZE, row.state_colour, LEFT, bold=notable)


def _item_of(draft: Draft, items: list[RulesListItem]) -> RulesListItem:
    """The item that a draft edits, or an empty one if saving the draft would add a file."""
    if draft.file:
        return next((item for item in items if item.file == draft.file and item.rules), RulesListItem())
    original = RulesListItem(draft.base)
    return original if original in items and not draft.changed else RulesListItem()


def _facts_of(rules: HouseRules) -> str:
    decks = trn("{n} deck", "{n} decks", rules.decks)
    bets = trn("{n} bet", "{n} bets", len(rules.bets))
    return f"{decks} · {bets}"


def _unsaved_row(rules: HouseRules) -> _Row:
    return _Row(rules.title, _facts_of(rules), f"✎ {tr('Not saved yet')}", theme.GOLD)


def _saved_row(item: RulesListItem, at_table: RulesAtTable) -> _Row:
    rules = item.rules
    if rules is None:
        return _broken_row(item)
    facts = _facts_of(rules)
    if rules == at_table.in_use:
        return _Row(rules.title, facts, f"● {tr('In use')}", theme.GOOD)
    if rules == at_table.waiting:
        return _Row(rules.title, facts, f"→ {tr('From the next shoe')}", theme.GOOD)
    origin = tr("Shipped") if rules.id in SHIPPED else tr("Your own")
    return _Row(rules.title, facts, origin, theme.MUTED)


def _broken_row(item: RulesListItem) -> _Row:
    name = item.file.name if item.file else ""
    count = len(item.error.problems) if item.error else 0
    return _Row(name, trn("{n} problem", "{n} problems", count), f"! {tr('Cannot be used')}", theme.BAD)
