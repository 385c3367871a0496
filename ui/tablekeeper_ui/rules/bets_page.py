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
from tablekeeper_ui.kit.forms import SignButton, button
from tablekeeper_ui.kit.layouts import clear, column, ignore_width_hint, panel, row
from tablekeeper_ui.rules.asking import confirm
from tablekeeper_ui.rules.bet_dialogs import ExamplePrices, ask_for_bet
from tablekeeper_ui.rules.editing import Editing
from tablekeeper_ui.rules.pay_table import PayTable
from tablekeeper_ui.theme import px


class BetList(DrawnList):
    def __init__(self, editing: Editing) -> None:
        super().__init__(tr("Bets"))
        self._editing = editing
        self._ids: list[str] = []

    def show_bets(self, chosen: str) -> None:
        rules = self._editing.draft.rules
        self._ids = list(rules.bets)
        texts = [f"{rules.label(each)}, {self._editing.edge(each)}" for each in self._ids]
        self.show_rows(texts, self._ids.index(chosen))

    def draw_row(self, brush: Brush, place: QRectF, index: int, chosen: bool) -> None:
        editing, bet_id = self._editing, self._ids[index]
        rules, generous = editing.draft.rules, editing.generous(bet_id)
        brush.box(place, theme.FELT_SHADE if chosen else "", theme.FELT_LINE)
        words = QRectF(place.left() + 10, place.top() + 4, place.width() - 108, 22)
        brush.text(words, rules.label(bet_id).upper(), 14, theme.LIGHT_OF.get(bet_id, theme.TEXT), LEFT, bold=True)
        brush.text(words.translated(0, 19), printed_odds(rules.bets[bet_id]), 12, theme.FELT_TEXT, LEFT)
        figure = QRectF(place.right() - 94, words.top(), 84, 22)
        brush.text(
            figure, editing.edge(bet_id), 16, theme.LIGHT_OF["banker"] if generous else theme.TEXT, RIGHT, bold=True
        )
        flagged = editing.flagged(f"bets.{bet_id}")
        note, colour = (f"! {tr('check it')}", theme.FELT_GOLD) if flagged else (tr("house edge"), theme.FELT_TEXT)
        brush.text(figure.translated(0, 19), note, 11, colour, RIGHT, bold=flagged)


class BetsPage(QWidget):
    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self._editing, self.list, self._holder = editing, BetList(editing), column()
        self.chosen = ""
        self._examples = button("", lambda: ExamplePrices(editing, partial(self._reshape, self.chosen)), "primary")
        self._moves = [
            SignButton("↑", tr("Move the bet up"), partial(self._move, -1)),
            SignButton("↓", tr("Move the bet down"), partial(self._move, 1)),
            SignButton("✕", tr("Take the bet off the layout"), self._remove),
        ]
        tools = row(
            ignore_width_hint(button(f"+  {tr('Add a bet')}", partial(ask_for_bet, editing, self._added))), *self._moves
        )
        tools.setStretch(0, 1)
        tools.setSpacing(px(5))
        felt = Cloth()
        felt.setLayout(box := column(self.list, ignore_width_hint(self._examples), tools))
        box.setContentsMargins(px(8), px(8), px(8), px(8))
        self.setLayout(both := row(felt, panel(self._holder)))
        both.setStretch(0, 33)
        both.setStretch(1, 67)
        self.list.currentRowChanged.connect(lambda index: self.choose(list(editing.draft.bets)[index]))
        editing.replaced.connect(lambda: self.choose(self.chosen))
        editing.edited.connect(self._refresh)
        self.choose("")

    def choose(self, bet_id: str) -> None:
        bets = self._editing.draft.bets
        self.chosen = bet_id if bet_id in bets else next(iter(bets))
        clear(self._holder)
        self.table = PayTable(self._editing, self.chosen)
        self._holder.addWidget(ignore_width_hint(self.table))
        self._refresh()

    def _refresh(self) -> None:
        bets = self._editing.draft.rules.bets
        self.list.show_bets(self.chosen)
        self.table.refresh()
        examples = sum(bet.example for bet in bets.values())
        self._examples.setText(trn("Confirm {n} example price*", "Confirm {n} example prices*", examples))
        self._examples.setAccessibleName(self._examples.text())
        self._examples.setVisible(bool(examples))
        index = list(bets).index(self.chosen)
        for each, possible in zip(self._moves, (index > 0, index < len(bets) - 1, len(bets) > 1), strict=True):
            each.setEnabled(possible)

    def _reshape(self, bet_id: str) -> None:
        self._editing.touch(partial(self.choose, bet_id))

    def _added(self, bet_id: str, own: bool) -> None:
        self._reshape(bet_id)
        if own:
            self.table.choose_when(0)

    def _move(self, step: int) -> None:
        self._editing.draft.move_bet(self.chosen, step)
        self._editing.touch()

    def _remove(self) -> None:
        draft = self._editing.draft

        def remove() -> None:
            index = list(draft.bets).index(self.chosen)
            del draft.bets[self.chosen]
            self._reshape(list(draft.bets)[min(index, len(draft.bets) - 1)])

        question = tr("Take {bet} off the layout?", bet=draft.rules.label(self.chosen))
        confirm(self._editing, question, tr("Its pay table goes with it."), tr("Take it off"), remove)
