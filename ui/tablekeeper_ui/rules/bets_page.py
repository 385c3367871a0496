"""The layout's bets, printed on felt with their edges, beside the pay table of the one that is chosen."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from tablekeeper.betting.bets import printed_odds
from tablekeeper.text import tr, trn
from tablekeeper_ui import theme
from tablekeeper_ui.felt.felt import Cloth
from tablekeeper_ui.kit.brush import LEFT, RIGHT, Brush
from tablekeeper_ui.kit.drawn_list import DrawnList
from tablekeeper_ui.kit.forms import SignButton, button, relabel, sharing_button
from tablekeeper_ui.kit.layouts import Margins, clear, column, ignore_width_hint, panel, row
from tablekeeper_ui.rules.asking import confirm
from tablekeeper_ui.rules.bet_dialogs import AddBetDialog, ExamplePricesDialog
from tablekeeper_ui.rules.editing import Editing
from tablekeeper_ui.rules.pay_table import PayTable

_LIST_AND_PAY_TABLE_SHARES = (33, 67)
_FELT_MARGINS = Margins(8, 8, 8, 8)
_BETWEEN_TOOLS = 5

_ROW_INSET = 10
_ROW_TOP = 4
_LINE_HEIGHT = 22
_SECOND_LINE_OFFSET = 19
_EDGE_WIDTH = 84
_BEFORE_EDGE = 4
_NAME_SIZE = 14
_PRICE_SIZE = 12
_EDGE_SIZE = 16
_NOTE_SIZE = 11


class BetList(DrawnList):
    """A row for each bet of the draft, with its price and its house edge."""

    def __init__(self, editing: Editing) -> None:
        super().__init__(tr("Bets"))
        self._editing = editing
        self._bet_ids: list[str] = []

    def show_bets(self, chosen: str) -> None:
        rules = self._editing.draft.rules
        self._bet_ids = list(rules.bets)
        texts = [f"{rules.label(bet_id)}, {self._editing.edge_text(bet_id)}" for bet_id in self._bet_ids]
        self.show_rows(texts, self._bet_ids.index(chosen))

    def draw_row(self, brush: Brush, place: QRectF, index: int, chosen: bool) -> None:
        brush.box(place, theme.FELT_SHADE if chosen else "", theme.FELT_LINE)
        line = place.adjusted(_ROW_INSET, _ROW_TOP, -_ROW_INSET, 0)
        line.setHeight(_LINE_HEIGHT)
        bet_id = self._bet_ids[index]
        self._draw_name_and_price(brush, line.adjusted(0, 0, -_EDGE_WIDTH - _BEFORE_EDGE, 0), bet_id)
        self._draw_edge(brush, line.adjusted(line.width() - _EDGE_WIDTH, 0, 0, 0), bet_id)

    def _draw_name_and_price(self, brush: Brush, line: QRectF, bet_id: str) -> None:
        rules = self._editing.draft.rules
        colour = theme.LIGHT_OF.get(bet_id, theme.TEXT)
        brush.text(line, rules.label(bet_id).upper(), _NAME_SIZE, colour, LEFT, bold=True)
        below = line.translated(0, _SECOND_LINE_OFFSET)
        brush.text(below, printed_odds(rules.bets[bet_id]), _PRICE_SIZE, theme.FELT_TEXT, LEFT)

    def _draw_edge(self, brush: Brush, line: QRectF, bet_id: str) -> None:
        editing = self._editing
        colour = theme.LIGHT_OF["banker"] if editing.favours_bettor(bet_id) else theme.TEXT
        brush.text(line, editing.edge_text(bet_id), _EDGE_SIZE, colour, RIGHT, bold=True)
        below = line.translated(0, _SECOND_LINE_OFFSET)
        if editing.needs_checking(f"bets.{bet_id}"):
            brush.text(below, f"! {tr('check it')}", _NOTE_SIZE, theme.FELT_GOLD, RIGHT, bold=True)
        else:
            brush.text(below, tr("house edge"), _NOTE_SIZE, theme.FELT_TEXT, RIGHT)


class BetsPage(QWidget):
    """Adds, orders and removes bets, and shows the chosen one's pay table."""

    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self._editing = editing
        self._chosen = ""
        self.list = BetList(editing)
        self._pay_table_slot = column()
        self._examples_button = ignore_width_hint(button("", self._ask_about_examples, "primary"))
        add_button = sharing_button(f"+  {tr('Add a bet')}", self._ask_for_bet)
        self._up_button = SignButton("↑", tr("Move the bet up"), partial(self._move, -1))
        self._down_button = SignButton("↓", tr("Move the bet down"), partial(self._move, 1))
        self._remove_button = SignButton("✕", tr("Take the bet off the layout"), self._ask_to_remove)
        tools = row(
            add_button, self._up_button, self._down_button, self._remove_button, spacing=_BETWEEN_TOOLS, stretch=(1,)
        )
        felt = Cloth()
        felt.setLayout(column(self.list, self._examples_button, tools, margins=_FELT_MARGINS))
        self.setLayout(row(felt, panel(self._pay_table_slot), stretch=_LIST_AND_PAY_TABLE_SHARES))
        self.list.currentRowChanged.connect(lambda index: self.choose(list(editing.draft.bets)[index]))
        editing.replaced.connect(lambda: self.choose(self._chosen))
        editing.edited.connect(self._refresh)
        self.choose("")

    def choose(self, bet_id: str) -> None:
        """Show the pay table of this bet, or of the first if the draft has no such bet."""
        bets = self._editing.draft.bets
        self._chosen = bet_id if bet_id in bets else next(iter(bets))
        clear(self._pay_table_slot)
        self._pay_table = ignore_width_hint(PayTable(self._editing, self._chosen))
        self._pay_table_slot.addWidget(self._pay_table)
        self._refresh()

    def _refresh(self) -> None:
        bets = self._editing.draft.rules.bets
        self.list.show_bets(self._chosen)
        self._pay_table.refresh()
        examples = [bet for bet in bets.values() if bet.example]
        relabel(self._examples_button, trn("Confirm {n} example price*", "Confirm {n} example prices*", len(examples)))
        self._examples_button.setVisible(bool(examples))
        index = list(bets).index(self._chosen)
        self._up_button.setEnabled(index > 0)
        self._down_button.setEnabled(index < len(bets) - 1)
        self._remove_button.setEnabled(len(bets) > 1)

    def _bets_changed(self, then_choose: str) -> None:
        self._editing.document_changed(rebuild=partial(self.choose, then_choose))

    def _ask_about_examples(self) -> None:
        dialog = ExamplePricesDialog(self._editing)
        dialog.confirmed.connect(lambda: self._bets_changed(self._chosen))

    def _ask_for_bet(self) -> None:
        dialog = AddBetDialog(self._editing)
        dialog.usual_bet_added.connect(self._bets_changed)
        dialog.own_bet_added.connect(self._fill_in_new_bet)

    def _fill_in_new_bet(self, bet_id: str) -> None:
        self._bets_changed(bet_id)
        self._pay_table.choose_when(0)

    def _move(self, step: int) -> None:
        self._editing.draft.move_bet(self._chosen, step)
        self._editing.document_changed()

    def _ask_to_remove(self) -> None:
        question = tr("Take {bet} off the layout?", bet=self._editing.draft.rules.label(self._chosen))
        confirm(self._editing.screen, question, tr("Its pay table goes with it."), tr("Take it off"), self._remove)

    def _remove(self) -> None:
        bets = self._editing.draft.bets
        index = list(bets).index(self._chosen)
        del bets[self._chosen]
        nearest = list(bets)[min(index, len(bets) - 1)]
        self._bets_changed(nearest)
