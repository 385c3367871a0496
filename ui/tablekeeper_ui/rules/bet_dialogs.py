"""Adding a bet to the layout, and confirming example prices."""

from collections.abc import Callable
from copy import deepcopy
from functools import partial

from PySide6.QtWidgets import QGridLayout, QLabel

from tablekeeper.betting.bets import printed_odds, read_odds
from tablekeeper.betting.odds import odds_of
from tablekeeper.errors import TablekeeperError
from tablekeeper.house.draft import Draft
from tablekeeper.house.typed import price_to_field, swap_marks
from tablekeeper.house.wording import show_percent, show_when
from tablekeeper.text import tr, trn
from tablekeeper_ui.kit.forms import button, captioned, field, label, plain_tooltip, set_role
from tablekeeper_ui.kit.layouts import ignore_width_hint
from tablekeeper_ui.rules.editing import Editing
from tablekeeper_ui.theme import px

_ACROSS = 5


def ask_for_bet(editing: Editing, added: Callable[[str, bool], object]) -> None:
    """`added` gets the bet's id, and whether its first line is still to be filled in."""
    dialog, draft, grid = editing.dialog(tr("Add a bet"), 1000), editing.draft, QGridLayout()
    name = field(tr("Name of the new bet"), hint=tr("Its name, as the felt prints it"))

    def add(make: Callable[[], str], own: bool) -> None:
        try:
            bet_id = make()
        except TablekeeperError as error:
            dialog.say(error)
        else:
            dialog.dismiss()
            added(bet_id, own)

    dialog.body.addWidget(label(tr("MAKE YOUR OWN"), "heading"))
    dialog.body.addWidget(name)
    if offers := draft.offers():
        dialog.body.addWidget(label(tr("OR TAKE A USUAL ONE, AND CHANGE ITS PRICES"), "heading"))
    grid.setSpacing(px(6))
    for index, offer in enumerate(offers):
        first = offer.source.bets[offer.bets[0]]
        price = trn("{n} box", "{n} boxes", len(offer.bets)) if first.group else printed_odds(first)
        made = button(f"{offer.name}\n{price}", partial(add, partial(draft.add_offer, offer), False))
        made.setToolTip(plain_tooltip("\n".join(show_when(line.when, draft.rules.names) for line in first.lines)))
        grid.addWidget(ignore_width_hint(made), index // _ACROSS, index % _ACROSS)
    dialog.body.addLayout(grid)
    dialog.add_button(tr("Make this bet"), partial(add, lambda: draft.add_bet(name.text()), True), primary=True)
    dialog.open(name)


class ExamplePrices:
    """Every example price, with those printed beside it. Nothing changes until they are confirmed."""

    def __init__(self, editing: Editing, confirmed: Callable[[], object]) -> None:
        self._editing, self._confirmed, draft = editing, confirmed, editing.draft
        self._dialog, grid = editing.dialog(tr("Enter or confirm the prices"), 1000), QGridLayout()
        self._fields = {}
        self._edges: dict[tuple[str, int], QLabel] = {}
        for index, (bet_id, line) in enumerate(draft.example_prices()):
            name = draft.rules.label(bet_id) + ("*" if draft.bets[bet_id]["example"] else "")
            price = field(name, price_to_field(draft.bets[bet_id]["lines"][line]["pays"]))
            price.textEdited.connect(lambda _: self._show_edges())
            self._fields[bet_id, line], self._edges[bet_id, line] = price, label(role="muted")
            cell = captioned(name, ignore_width_hint(price))
            cell.addWidget(ignore_width_hint(self._edges[bet_id, line]))
            grid.addLayout(cell, index // _ACROSS, index % _ACROSS)
        grid.setSpacing(px(12))
        words = tr("Prices marked * are only examples. Compare each with your felt, and change any that differ.")
        self._dialog.body.addWidget(label(words, wrap=True))
        self._dialog.body.addLayout(grid)
        self._dialog.add_button(tr("These are our prices"), lambda: self._confirm(), primary=True)
        self._show_edges()
        self._dialog.open(next(iter(self._fields.values()), None))

    def _enter(self, draft: Draft) -> None:
        for (bet_id, line), price in self._fields.items():
            draft.set_price(bet_id, line, swap_marks(price.text()))
        for table in draft.bets.values():
            table["example"] = False

    def _trial(self) -> Draft:
        draft = self._editing.draft
        trial = Draft(draft.base, draft.file, deepcopy(draft.document))
        self._enter(trial)
        trial.read()
        return trial

    def _show_edges(self) -> None:
        trial = self._trial()
        for (bet_id, _), shown in self._edges.items():
            edge = odds_of(trial.rules.bets[bet_id], self._editing.shoe).edge if trial.priced(bet_id) else None
            shown.setText(tr("Edge {edge}", edge="?" if edge is None else show_percent(edge)))
            set_role(shown, "muted" if edge is not None and edge >= 0 else "warning")

    def _confirm(self) -> None:
        for price in self._fields.values():
            try:
                read_odds(swap_marks(price.text()))
            except TablekeeperError as error:
                self._dialog.say(f"{price.accessibleName()}: {error}")
                price.setFocus()
                return
        self._dialog.dismiss()
        self._enter(self._editing.draft)
        self._confirmed()
