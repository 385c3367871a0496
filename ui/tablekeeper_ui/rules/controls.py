"""The control for each kind of setting."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from tablekeeper.house.document import Document
from tablekeeper.house.form_fields import from_field, to_field
from tablekeeper.house.settings import RuleSetting
from tablekeeper.house.value_kinds import Amount, OneOf, Whole, YesNo
from tablekeeper.text import localise
from tablekeeper_ui.kit.choices import MOST_OPTIONS_SHOWN, Dropdown, OptionButtons
from tablekeeper_ui.kit.forms import set_role, tick_box
from tablekeeper_ui.kit.layouts import ignore_width_hint
from tablekeeper_ui.rules.editing import Editing


class SettingField(QLineEdit):
    """A text field whose border shows when the value at `place` has a problem."""

    def __init__(self, editing: Editing, place: str, name: str, text: str, typed: Callable[[str], object]) -> None:
        super().__init__(text)
        self._editing = editing
        self.place = place
        self.setAccessibleName(name)
        self.setCursorPosition(0)
        self.textEdited.connect(typed)
        editing.edited.connect(self._mark_problem)
        self._mark_problem()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """A figure is typed afresh, so touching it selects it: otherwise 8 typed on "9 to 1" gives 89 to 1."""
        super().focusInEvent(event)
        if event.reason() is Qt.FocusReason.MouseFocusReason and self.text()[:1].isdigit():
            QTimer.singleShot(0, self, self.selectAll)

    def _mark_problem(self) -> None:
        set_role(self, "faulty" if self._editing.has_problem(self.place) else "")


def control_for(
    editing: Editing, setting: RuleSetting, table: Document, prefix: str = "", *, wide: bool = False
) -> QWidget:
    """A control that edits a setting in `table`.

    `prefix` turns the setting's key into its place. A `wide` control has room to show all of its options at once.
    """
    key = setting.key.rpartition(".")[2]
    name = localise(setting.label)
    kind = setting.kind
    raw = table.get(key, setting.default)
    put = partial(editing.set, table, key)
    match kind:
        case OneOf(options):
            worded = [(option.value, localise(words)) for option, words in options]
            if wide:
                return OptionButtons(name, worded, raw, put)
            return ignore_width_hint(Dropdown(name, worded, raw, put))
        case Whole(low, high) if high - low < MOST_OPTIONS_SHOWN:
            numbers = [(number, str(number)) for number in range(low, high + 1)]
            return ignore_width_hint(Dropdown(name, numbers, raw, put))
        case YesNo():
            box = tick_box(name, ticked=bool(raw))
            box.toggled.connect(lambda ticked: put(ticked))
            return ignore_width_hint(box)
    place = prefix + setting.key
    field = SettingField(editing, place, name, to_field(kind, raw), lambda text: put(from_field(kind, text)))
    if isinstance(kind, Amount):
        field.setPlaceholderText(localise(kind.zero))
    return ignore_width_hint(field)
