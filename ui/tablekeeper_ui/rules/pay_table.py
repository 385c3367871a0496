"""One bet's limits and pay lines, edited in place beside its edge."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from PySide6.QtCore import QMarginsF, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QWidget

from tablekeeper.betting.bets import Outcome
from tablekeeper.betting.conditions import When
from tablekeeper.betting.odds import line_chances
from tablekeeper.house.document import MOST_LINES, Document
from tablekeeper.house.form_fields import price_to_field, swap_decimal_marks
from tablekeeper.house.settings import BET_SETTINGS
from tablekeeper.house.value_kinds import YesNo
from tablekeeper.house.wording import show_percent, show_when
from tablekeeper.text import localise, tr
from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import LEFT, RIGHT, drawing_on
from tablekeeper_ui.kit.choices import Dropdown
from tablekeeper_ui.kit.forms import SignButton, button, captioned, label
from tablekeeper_ui.kit.layouts import clear, column, ignore_width_hint, row, scrolling
from tablekeeper_ui.rules.bet_headline import BetHeadline
from tablekeeper_ui.rules.conditions import ConditionsDialog
from tablekeeper_ui.rules.controls import SettingField, control_for
from tablekeeper_ui.rules.editing import Editing

_LINE_SPACING = 5
# The line's number, its conditions, its outcome and its price.
_LINE_SHARES = (0, 10, 0, 3)
_TEXT_FIELD_SHARE = 3
_FIGURE_FIELD_SHARE = 2
_DIGIT_WIDE_SPACE = "\u2007"

_WHEN_MARGINS = QMarginsF(10, 3, 10, 3)
_CHANCE_WIDTH = 58
_BEFORE_CHANCE = 4
_WHEN_SIZE = 14
_CHANCE_SIZE = 12
# A chance as small as this is shown to four places.
_TINY_CHANCE = 0.001


def _keep_room_while_hidden(widget: QWidget) -> None:
    """Keep a hidden widget's room, so that nothing moves under the pointer when it comes or goes."""
    policy = widget.sizePolicy()
    policy.setRetainSizeWhenHidden(True)
    widget.setSizePolicy(policy)


def _show_chance(chance: Fraction) -> str:
    if not chance:
        return f"! {tr('never')}"
    return show_percent(chance, places=2 if chance > _TINY_CHANCE else 4)


class _WhenButton(QPushButton):
    """A button that shows a line's conditions, wrapped, beside the chance that the line decides a coup."""

    def __init__(self) -> None:
        super().__init__()
        self._conditions = ""
        self._chance = Fraction()

    def show_line(self, conditions: str, chance: Fraction) -> None:
        self._conditions = conditions
        self._chance = chance
        self.setAccessibleName(f"{conditions}, {_show_chance(chance)}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        never = not self._chance
        with drawing_on(self) as (brush, whole):
            area = whole.marginsRemoved(_WHEN_MARGINS)
            left = area.adjusted(0, 0, -_CHANCE_WIDTH - _BEFORE_CHANCE, 0)
            right = area.adjusted(area.width() - _CHANCE_WIDTH, 0, 0, 0)
            colour = theme.BAD if never else theme.MUTED
            brush.text(left, self._conditions, _WHEN_SIZE, theme.TEXT, LEFT, wrap=True)
            brush.text(right, _show_chance(self._chance), _CHANCE_SIZE, colour, RIGHT, bold=never)


class PayTable(QWidget):
    """The form for one bet: its label, limits and commission, and a row for each pay line."""

    def __init__(self, editing: Editing, bet_id: str) -> None:
        super().__init__()
        self._editing = editing
        self._bet_id = bet_id
        self._bet_table = editing.draft.bets[bet_id]
        self._lines: list[Document] = self._bet_table["lines"]
        self._when_buttons: list[_WhenButton] = []
        self._price_fields: list[SettingField] = []
        self._headline = BetHeadline()
        self._rows = column(spacing=_LINE_SPACING)
        self._add_button = button(f"+  {tr('Add a line')}", self._add_line)
        self._share_button = self._make_share_button()
        hint = label(tr("The first line that fits the coup decides. If none fits, the bet loses."), "muted", wrap=True)
        heading = row(label(tr("PAY TABLE"), "heading"), None, self._share_button)
        foot = row(self._add_button, ignore_width_hint(hint), stretch=(0, 1))
        self._scroll_area = scrolling(column(self._rows, foot, None))
        self.setLayout(column(self._headline, self._make_settings(), heading, self._scroll_area, stretch=(0, 0, 0, 1)))
        self._build_rows()

    def _make_share_button(self) -> QPushButton:
        is_main = self._editing.draft.rules.bets[self._bet_id].main
        words = tr("Give both hands these limits") if is_main else tr("Give all side bets these limits")
        made = button(words, self._share_limits)
        _keep_room_while_hidden(made)
        return made

    def _make_settings(self) -> QHBoxLayout:
        fields = row()
        for setting in BET_SETTINGS:
            # The example mark has no tick box: only entering or confirming the price removes it.
            if isinstance(setting.kind, YesNo):
                continue
            control = control_for(self._editing, setting, self._bet_table, f"bets.{self._bet_id}.")
            if setting.key == "label" and isinstance(control, SettingField):
                control.setPlaceholderText(self._editing.draft.rules.label(self._bet_id))
            share = _TEXT_FIELD_SHARE if setting.default == "" else _FIGURE_FIELD_SHARE
            fields.addLayout(captioned(localise(setting.label), control), share)
        return fields

    def _build_rows(self) -> None:
        clear(self._rows)
        indexes = range(len(self._lines))
        self._when_buttons = [self._make_when_button(index) for index in indexes]
        self._price_fields = [self._make_price_field(index) for index in indexes]
        for index in indexes:
            self._rows.addLayout(self._make_row(index))
        self._add_button.setEnabled(len(self._lines) < MOST_LINES)

    def _make_row(self, index: int) -> QHBoxLayout:
        number = index + 1
        up = SignButton("↑", tr("Move line {number} up", number=number), partial(self._move_up, index))
        up.setEnabled(index > 0)
        remove = SignButton("✕", tr("Remove line {number}", number=number), partial(self._remove, index))
        remove.setEnabled(len(self._lines) > 1)
        return row(
            self._make_number_label(number),
            self._when_buttons[index],
            self._make_outcome_choice(index),
            self._price_fields[index],
            up,
            remove,
            spacing=_LINE_SPACING,
            stretch=_LINE_SHARES,
        )

    def _make_number_label(self, number: int) -> QLabel:
        """Padded to the width of the last line's number, so that the rows line up."""
        digits = len(str(len(self._lines)))
        return label(str(number).rjust(digits, _DIGIT_WIDE_SPACE), "heading")

    def _make_when_button(self, index: int) -> _WhenButton:
        made = _WhenButton()
        made.clicked.connect(lambda: self.choose_when(index))
        return ignore_width_hint(made)

    def _make_outcome_choice(self, index: int) -> Dropdown:
        name = tr("Result of line {number}", number=index + 1)
        outcomes = [(Outcome.WIN, tr("Pays")), (Outcome.PUSH, tr("Pushes")), (Outcome.LOSE, tr("Loses"))]
        current = self._lines[index].get("result", Outcome.WIN)
        return Dropdown(name, outcomes, current, partial(self._set_outcome, index))

    def _make_price_field(self, index: int) -> SettingField:
        number = index + 1
        made = SettingField(
            self._editing,
            place=f"bets.{self._bet_id}.lines[{number}].pays",
            name=tr("Price of line {number}", number=number),
            text=price_to_field(self._lines[index].get("pays", "")),
            typed=partial(self._set_price, index),
        )
        made.setPlaceholderText(tr("like 8 to 1"))
        _keep_room_while_hidden(made)
        return ignore_width_hint(made)

    def refresh(self) -> None:
        """Show what follows from the draft as it now is. What the user has typed is left alone."""
        draft = self._editing.draft
        bet = draft.rules.bets[self._bet_id]
        chances = line_chances(bet, self._editing.shoe)
        for when_button, line, chance in zip(self._when_buttons, bet.lines, chances, strict=True):
            when_button.show_line(show_when(line.when, draft.rules.names), chance)
        for price_field, line_table in zip(self._price_fields, self._lines, strict=True):
            price_field.setVisible("pays" in line_table)
        self._share_button.setVisible(bool(draft.other_limits(self._bet_id)))
        self._headline.show_bet(self._editing, self._bet_id)

    def _share_limits(self) -> None:
        self._editing.draft.share_limits(self._bet_id)
        self._editing.document_changed()

    def _set_price(self, index: int, text: str) -> None:
        self._editing.draft.set_price(self._bet_id, index, swap_decimal_marks(text))
        self._editing.document_changed()

    def _set_outcome(self, index: int, outcome: object) -> None:
        when = self._lines[index]["when"]
        if outcome is Outcome.WIN:
            self._lines[index] = {"when": when, "pays": swap_decimal_marks(self._price_fields[index].text())}
        else:
            self._lines[index] = {"when": when, "result": str(outcome)}
        self._editing.document_changed()

    def choose_when(self, index: int) -> None:
        """Ask for other conditions for a line."""
        when = self._editing.draft.rules.bets[self._bet_id].lines[index].when
        self._ask_when(index, when, store=lambda table: self._lines[index].update(when=table))

    def _add_line(self) -> None:
        self._ask_when(len(self._lines), {}, store=lambda table: self._lines.append({"when": table, "pays": ""}))

    def _ask_when(self, index: int, when: When, store: Callable[[Document], object]) -> None:
        """`store` gets the chosen conditions, as a rules file has them."""

        def accept(chosen: When) -> None:
            store({name: list(values) for name, values in chosen.items()})
            self._lines_changed(then_focus=index)

        bet = self._editing.draft.rules.label(self._bet_id)
        title = tr("{bet}, line {number}: when?", bet=bet, number=index + 1)
        ConditionsDialog(self._editing, title, when, accept)

    def _move_up(self, index: int) -> None:
        self._lines.insert(index - 1, self._lines.pop(index))
        self._lines_changed(then_focus=index - 1)

    def _remove(self, index: int) -> None:
        del self._lines[index]
        self._lines_changed(then_focus=min(index, len(self._lines) - 1))

    def _lines_changed(self, then_focus: int) -> None:
        self._editing.document_changed(rebuild=self._build_rows)
        has_price = "pays" in self._lines[then_focus]
        control = self._price_fields[then_focus] if has_price else self._when_buttons[then_focus]
        control.setFocus()
        # Later, once the new rows have been laid out.
        QTimer.singleShot(0, control, lambda: self._scroll_area.ensureWidgetVisible(control))
