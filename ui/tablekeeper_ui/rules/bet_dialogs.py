"""Adding a bet to the layout, and confirming example prices."""

from collections.abc import Callable
from copy import deepcopy
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QLabel, QLineEdit, QPushButton

from tablekeeper.betting.bets import printed_odds, read_odds
from tablekeeper.betting.odds import odds_of
from tablekeeper.errors import TablekeeperError
from tablekeeper.house.draft import Draft
from tablekeeper.house.form_fields import price_to_field, swap_decimal_marks
from tablekeeper.house.offers import Offer, offers_for
from tablekeeper.house.wording import show_percent, show_when
from tablekeeper.text import tr, trn
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.forms import button, captioned, field, label, plain_tooltip, say
from tablekeeper_ui.kit.layouts import ignore_width_hint
from tablekeeper_ui.rules.editing import Editing
from tablekeeper_ui.theme import px

_WIDTH = 1000
_OFFERS_WIDTH = 1150
_ACROSS = 5
_BETWEEN_OFFERS = 6
_BETWEEN_PRICES = 12


class AddBetDialog(Dialog):
    """Adds a bet to the draft's document. Both signals carry its id."""

    usual_bet_added = Signal(str)
    # Its first line is still to be filled in.
    own_bet_added = Signal(str)

    def __init__(self, editing: Editing) -> None:
        super().__init__(editing.screen, tr("Add a bet"), _OFFERS_WIDTH)
        self._draft = editing.draft
        self._name = field(tr("Name of the new bet"), hint=tr("Its name, as the felt prints it"))
        self.body.addWidget(label(tr("MAKE YOUR OWN"), "heading"))
        self.body.addWidget(self._name)
        offers = offers_for(self._draft.rules)
        if offers:
            self.body.addWidget(label(tr("OR TAKE A USUAL ONE, AND CHANGE ITS PRICES"), "heading"))
        grid = QGridLayout()
        grid.setSpacing(px(_BETWEEN_OFFERS))
        for index, offer in enumerate(offers):
            grid.addWidget(self._offer_button(offer), *divmod(index, _ACROSS))
        self.body.addLayout(grid)
        self.add_button(tr("Make this bet"), self._add_own, primary=True)
        self.open(self._name)

    def _offer_button(self, offer: Offer) -> QPushButton:
        first_bet = offer.source.bets[offer.bets[0]]
        summary = printed_odds(first_bet)
        if first_bet.group:
            summary = trn("{n} box", "{n} boxes", len(offer.bets))
        elif len(offer.bets) > 1:
            summary = tr("{odds}, each hand", odds=summary)
        conditions = [show_when(line.when, self._draft.rules.names) for line in first_bet.lines]
        made = button(f"{offer.name}\n{summary}", partial(self._add_usual, offer))
        made.setToolTip(plain_tooltip("\n".join(conditions)))
        return ignore_width_hint(made)

    def _add_usual(self, offer: Offer) -> None:
        self._add(partial(self._draft.add_offer, offer), self.usual_bet_added.emit)

    def _add_own(self) -> None:
        self._add(partial(self._draft.add_bet, self._name.text()), self.own_bet_added.emit)

    def _add(self, add_to_draft: Callable[[], str], announce: Callable[[str], object]) -> None:
        try:
            bet_id = add_to_draft()
        except TablekeeperError as error:
            self.say(error)
        else:
            self.dismiss()
            announce(bet_id)


class _PriceCell(NamedTuple):
    """The field for one pay line's price, and the label under it for its bet's edge."""

    bet_id: str
    line: int
    price: QLineEdit
    edge: QLabel


class ExamplePricesDialog(Dialog):
    """Every example price, with those printed beside it. Nothing changes until they are confirmed."""

    confirmed = Signal()

    def __init__(self, editing: Editing) -> None:
        super().__init__(editing.screen, tr("Enter or confirm the prices"), _WIDTH)
        self._editing = editing
        self._cells = [self._make_cell(bet_id, line) for bet_id, line in editing.draft.example_prices()]
        grid = QGridLayout()
        grid.setSpacing(px(_BETWEEN_PRICES))
        for index, cell in enumerate(self._cells):
            parts = captioned(cell.price.accessibleName(), cell.price)
            parts.addWidget(cell.edge)
            grid.addLayout(parts, *divmod(index, _ACROSS))
        advice = tr("Prices marked * are only examples. Compare each with your felt, and change any that differ.")
        self.body.addWidget(label(advice, wrap=True))
        self.body.addLayout(grid)
        self.add_button(tr("These are our prices"), self._confirm, primary=True)
        self._show_edges()
        self.open(self._cells[0].price if self._cells else None)

    def _make_cell(self, bet_id: str, line: int) -> _PriceCell:
        draft = self._editing.draft
        table = draft.bets[bet_id]
        example_mark = "*" if table["example"] else ""
        price = field(draft.rules.label(bet_id) + example_mark, price_to_field(table["lines"][line]["pays"]))
        price.textEdited.connect(lambda _: self._show_edges())
        return _PriceCell(bet_id, line, ignore_width_hint(price), ignore_width_hint(label(role="muted")))

    def _write_prices_to(self, draft: Draft) -> None:
        for cell in self._cells:
            draft.set_price(cell.bet_id, cell.line, swap_decimal_marks(cell.price.text()))
        for table in draft.bets.values():
            table["example"] = False

    def _preview(self) -> Draft:
        """A copy of the draft with the prices as they are typed so far."""
        draft = self._editing.draft
        preview = Draft(draft.base, draft.file, deepcopy(draft.document))
        self._write_prices_to(preview)
        preview.read()
        return preview

    def _show_edges(self) -> None:
        preview = self._preview()
        for cell in self._cells:
            if preview.priced(cell.bet_id):
                edge = odds_of(preview.rules.bets[cell.bet_id], self._editing.shoe).edge
                say(cell.edge, tr("Edge {edge}", edge=show_percent(edge)), "warning" if edge < 0 else "muted")
            else:
                say(cell.edge, tr("Edge {edge}", edge="?"), "warning")

    def _confirm(self) -> None:
        for cell in self._cells:
            try:
                read_odds(swap_decimal_marks(cell.price.text()))
            except TablekeeperError as error:
                self.say(f"{cell.price.accessibleName()}: {error}")
                cell.price.setFocus()
                return
        self.dismiss()
        self._write_prices_to(self._editing.draft)
        self.confirmed.emit()
