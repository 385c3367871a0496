"""One bet's limits and pay lines, edited in place beside its edge."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from tablekeeper.betting.bets import Outcome
from tablekeeper.betting.conditions import When
from tablekeeper.betting.odds import line_chances
from tablekeeper.house.document import MOST_LINES, Document
from tablekeeper.house.settings import BET_SETTINGS
from tablekeeper.house.typed import price_to_field, swap_marks
from tablekeeper.house.values import YesNo
from tablekeeper.house.wording import show_percent, show_when
from tablekeeper.text import localise, tr
from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import LEFT, RIGHT, Brush, drawing_on
from tablekeeper_ui.kit.canvas import Canvas
from tablekeeper_ui.kit.choices import Dropdown
from tablekeeper_ui.kit.forms import SignButton, button, captioned, label
from tablekeeper_ui.kit.layouts import clear, column, ignore_width_hint, row, scrolling
from tablekeeper_ui.rules.conditions import ask_when
from tablekeeper_ui.rules.controls import SettingField, control_for
from tablekeeper_ui.rules.editing import Editing
from tablekeeper_ui.theme import px


def _keep_room(widget: QWidget) -> None:
    """So that nothing moves under the pointer when it comes or goes."""
    policy = widget.sizePolicy()
    policy.setRetainSizeWhenHidden(True)
    widget.setSizePolicy(policy)


class _Headline(Canvas):
    def __init__(self, editing: Editing, bet_id: str) -> None:
        super().__init__(tr("House edge"))
        self._editing, self._bet = editing, bet_id

    def minimumSizeHint(self) -> QSize:
        return QSize(0, px(54))

    def draw(self, brush: Brush) -> None:
        editing, area = self._editing, self.area
        left, right = QRectF(0, 0, area.width() - 190, 32), QRectF(area.width() - 180, 0, 180, 34)
        brush.text(left, editing.draft.rules.label(self._bet), 22, theme.GOLD, LEFT, bold=True)
        if odds := editing.odds.get(self._bet):
            shares = {"win": odds.win, "push": odds.push, "lose": 1 - odds.win - odds.push}
            text = tr("Wins {win} · pushes {push} · loses {lose}", **{k: show_percent(v) for k, v in shares.items()})
            brush.text(QRectF(0, 32, left.width(), 20), text, 13, theme.MUTED, LEFT)
        generous = editing.generous(self._bet)
        brush.text(right, editing.edge(self._bet), 30, theme.BAD if generous else theme.TEXT, RIGHT, bold=True)
        caption = tr("favours the bettor") if generous else tr("house edge")
        brush.text(QRectF(right.left(), 32, 180, 20), caption, 13, theme.BAD if generous else theme.MUTED, RIGHT)


class _WhenButton(QPushButton):
    """Its words wrap, and the line's chance is printed beside them."""

    words = chance = ""
    dead = False

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with drawing_on(self) as (brush, whole):
            area = whole.adjusted(10, 3, -10, -3)
            brush.text(area.adjusted(0, 0, -62, 0), self.words, 14, theme.TEXT, LEFT, wrap=True)
            chance = area.adjusted(area.width() - 58, 0, 0, 0)
            brush.text(chance, self.chance, 12, theme.BAD if self.dead else theme.MUTED, RIGHT, bold=self.dead)


class PayTable(QWidget):
    def __init__(self, editing: Editing, bet_id: str) -> None:
        super().__init__()
        self._editing, self.bet_id, self._table = editing, bet_id, editing.draft.bets[bet_id]
        self._lines: list[Document] = self._table["lines"]
        self._headline, self._rows = _Headline(editing, bet_id), column()
        self._rows.setSpacing(px(5))
        self._whens: list[_WhenButton] = []
        self._prices: list[SettingField] = []
        self._add = button(f"+  {tr('Add a line')}", self._add_line)
        hint = ignore_width_hint(
            label(tr("The first line that fits the coup decides. If none fits, the bet loses."), "muted", wrap=True)
        )
        last = row(self._add, hint)
        last.setStretch(1, 1)
        hands = editing.draft.rules.bets[bet_id].main
        words = tr("Give both hands these limits") if hands else tr("Give all side bets these limits")
        self._share = button(words, self._share_limits)
        _keep_room(self._share)
        heading = row(label(tr("PAY TABLE"), "heading"), None, self._share)
        self._scroll = scrolling(column(self._rows, last, None))
        self.setLayout(box := column(self._headline, self._settings(), heading, self._scroll))
        box.setStretch(3, 1)
        self._fill()

    def _settings(self) -> QHBoxLayout:
        fields = row()
        for setting in BET_SETTINGS:
            # The example mark goes by entering or confirming the price, and by nothing else.
            if not isinstance(setting.kind, YesNo):
                control = control_for(self._editing, setting, self._table, f"bets.{self.bet_id}.")
                if setting.key == "label" and isinstance(control, SettingField):
                    control.setPlaceholderText(self._editing.draft.rules.label(self.bet_id))
                fields.addLayout(captioned(localise(setting.label), control), 3 if setting.default == "" else 2)
        return fields

    def _fill(self) -> None:
        clear(self._rows)
        self._whens, self._prices = [], []
        for index in range(len(self._lines)):
            self._rows.addLayout(self._line(index))
        self._add.setEnabled(len(self._lines) < MOST_LINES)

    def _line(self, index: int) -> QHBoxLayout:
        line, number, when = self._lines[index], index + 1, _WhenButton()
        when.clicked.connect(lambda: self.choose_when(index))
        outcomes = [(Outcome.WIN, tr("Pays")), (Outcome.PUSH, tr("Pushes")), (Outcome.LOSE, tr("Loses"))]
        name, result = tr("Result of line {number}", number=number), line.get("result", Outcome.WIN)
        outcome = Dropdown(name, outcomes, result, partial(self._set_outcome, index))
        place, name = f"bets.{self.bet_id}.lines[{number}].pays", tr("Price of line {number}", number=number)
        price = SettingField(
            self._editing, place, name, price_to_field(line.get("pays", "")), partial(self._set_price, index)
        )
        price.setPlaceholderText(tr("like 8 to 1"))
        _keep_room(price)
        up = SignButton("↑", tr("Move line {number} up", number=number), partial(self._move_up, index))
        remove = SignButton("✕", tr("Remove line {number}", number=number), partial(self._remove, index))
        up.setEnabled(index > 0)
        remove.setEnabled(len(self._lines) > 1)
        self._whens.append(when)
        self._prices.append(price)
        box = row(
            label(f"{number:\u2007>{len(str(len(self._lines)))}}", "heading"),
            ignore_width_hint(when),
            outcome,
            ignore_width_hint(price),
            up,
            remove,
        )
        box.setSpacing(px(5))
        box.setStretch(1, 10)
        box.setStretch(3, 3)
        return box

    def refresh(self) -> None:
        rules = self._editing.draft.rules
        bet = rules.bets[self.bet_id]
        for when, line, chance in zip(self._whens, bet.lines, line_chances(bet, self._editing.shoe), strict=True):
            when.words, when.dead = show_when(line.when, rules.names), not chance
            when.chance = show_percent(chance, 2 if chance > 0.001 else 4) if chance else f"! {tr('never')}"
            when.setAccessibleName(f"{when.words}, {when.chance}")
            when.update()
        for price, table in zip(self._prices, self._lines, strict=True):
            price.setVisible("pays" in table)
        self._share.setVisible(bool(self._editing.draft.other_limits(self.bet_id)))
        self._headline.setAccessibleDescription(self._editing.edge(self.bet_id))
        self._headline.update()

    def _share_limits(self) -> None:
        self._editing.draft.share_limits(self.bet_id)
        self._editing.touch()

    def _set_price(self, index: int, text: str) -> None:
        self._editing.draft.set_price(self.bet_id, index, swap_marks(text))
        self._editing.touch()

    def _set_outcome(self, index: int, outcome: object) -> None:
        price = {"pays": swap_marks(self._prices[index].text())} if outcome is Outcome.WIN else {"result": str(outcome)}
        self._lines[index] = {"when": self._lines[index]["when"]} | price
        self._editing.touch()

    def choose_when(self, index: int) -> None:
        when = self._editing.draft.rules.bets[self.bet_id].lines[index].when
        self._ask(index, when, lambda table: self._lines[index].update(when=table))

    def _add_line(self) -> None:
        self._ask(len(self._lines), {}, lambda table: self._lines.append({"when": table, "pays": ""}))

    def _ask(self, index: int, when: When, put: Callable[[Document], object]) -> None:
        def chosen(wanted: When) -> None:
            put({name: list(values) for name, values in wanted.items()})
            self._reshape(index)

        bet = self._editing.draft.rules.label(self.bet_id)
        ask_when(self._editing, tr("{bet}, line {number}: when?", bet=bet, number=index + 1), when, chosen)

    def _move_up(self, index: int) -> None:
        self._lines.insert(index - 1, self._lines.pop(index))
        self._reshape(index - 1)

    def _remove(self, index: int) -> None:
        del self._lines[index]
        self._reshape(min(index, len(self._lines) - 1))

    def _reshape(self, index: int) -> None:
        self._editing.touch(self._fill)
        focus = self._prices[index] if "pays" in self._lines[index] else self._whens[index]
        focus.setFocus()
        QTimer.singleShot(0, focus, lambda: self._scroll.ensureWidgetVisible(focus))
